//! Goes through a program's statements, and keeps track of what is in scope.

use super::scope::{Home, Variable, not_numbers};
use super::{Function, Outline, Role};
use crate::patch::{Patch, holds};
use crate::syntax::{Base, Declared, Kind, Node, Span, Tree, Type};
use std::collections::{BTreeMap, BTreeSet};
use tromino_trial::Language;

/// Each may lead into another, and so deeper into our stack.
const MOST_MACROS: usize = 24;

pub(super) struct Walker<'a> {
    pub(super) tree: &'a Tree,
    pub(super) outline: Outline,
    /// The outermost first.
    pub(super) variables: Vec<Variable<'a>>,
    /// The local copies that would be in scope.
    pub(super) copies: Vec<usize>,
    pub(super) home: Home,
    /// Every field, function and macro.
    pub(super) declarations: BTreeMap<&'a str, Type>,
    pub(super) not_numbers: BTreeSet<&'a str>,
    pub(super) function: usize,
    /// The names in the present function, and its parts of things, such as `hole.row` or `at[0]`.
    pub(super) mentioned: BTreeSet<&'a str>,
    pub(super) parts: Vec<&'a Node>,
    /// The names in any macro.
    pub(super) in_macros: BTreeSet<&'a str>,
    pub(super) seen_macros: BTreeSet<&'a str>,
    pub(super) is_in_macro: bool,
    pub(super) is_constant: bool,
    /// How many sites enclose this place.
    pub(super) nesting: usize,
    pub(super) groups: usize,
    classes: Vec<&'a str>,
}

pub(super) fn names_in<'a>(tree: &'a Tree, node: &'a Node) -> impl Iterator<Item = &'a str> {
    node.all().filter(|node| node.kind == Kind::Name).map(|node| tree.text(&node.span))
}

impl<'a> Walker<'a> {
    pub(super) fn new(tree: &'a Tree, outline: Outline) -> Self {
        let classes = tree.root.all().filter(|node| node.kind == Kind::Class);
        let members = classes.flat_map(|class| &class.children);
        let members = members.flat_map(|member| match member.kind {
            Kind::Declaration => &member.children[..],
            _ => std::slice::from_ref(member),
        });
        let declared = |node: &'a Node| match node.kind {
            Kind::Variable(it) | Kind::Function(it) => Some((tree.text(&node.mark), it.of)),
            _ => None,
        };
        let is_arithmetic = |body: &Node| {
            matches!(body.kind, Kind::Number | Kind::Group | Kind::Binary)
                && !body.all().any(|node| is_for_a_stream(tree, node))
        };
        let macros = tree.macros.iter().filter(|each| is_arithmetic(&each.body));
        let macros = macros.map(|each| (&*each.name, Type::plain(Base::Whole)));
        Self {
            tree,
            variables: Vec::new(),
            copies: Vec::new(),
            home: Home::File,
            declarations: members.filter_map(declared).chain(macros).collect(),
            not_numbers: if outline.is_python() { not_numbers(tree) } else { BTreeSet::new() },
            outline,
            function: 0,
            mentioned: BTreeSet::new(),
            parts: Vec::new(),
            in_macros: tree.macros.iter().flat_map(|each| names_in(tree, &each.body)).collect(),
            seen_macros: BTreeSet::new(),
            is_in_macro: false,
            is_constant: false,
            nesting: 0,
            groups: 0,
            classes: Vec::new(),
        }
    }

    pub(super) fn finish(mut self) -> Outline {
        let root = &self.tree.root;
        if self.outline.is_python() {
            self.declare_globals(root);
            self.read_through(root);
            self.block(root);
            self.add_templates(root);
        } else {
            root.children.iter().for_each(|member| self.statement(member));
        }
        self.outline
    }

    pub(super) fn text(&self, span: &Span) -> &'a str {
        self.tree.text(span)
    }

    /// A Python function sees the file's variables, wherever they are set.
    fn declare_globals(&mut self, node: &'a Node) {
        if node.kind == Kind::Assign {
            self.declare_targets(&node.children[0]);
        }
        let outside = |child: &&Node| !matches!(child.kind, Kind::Function(_) | Kind::Class);
        node.children.iter().filter(outside).for_each(|child| self.declare_globals(child));
    }

    pub(super) fn declare_targets(&mut self, target: &'a Node) {
        match target.kind {
            Kind::Name if self.outline.is_python() => {
                self.declare_in_python(self.text(&target.span));
            }
            Kind::List | Kind::Group => {
                target.children.iter().for_each(|it| self.declare_targets(it));
            }
            _ => {}
        }
    }

    fn read_through(&mut self, body: &'a Node) {
        self.mentioned = names_in(self.tree, body).collect();
        let is_part = |node: &&Node| match (node.kind, &node.children[..]) {
            (Kind::Member, [whole]) => whole.kind == Kind::Name,
            (Kind::Index, [whole, index]) => whole.kind == Kind::Name && index.kind == Kind::Number,
            _ => false,
        };
        let called = body.all().filter(|node| node.kind == Kind::Call);
        let called: Vec<_> = called.map(|call| &call.children[0].span).collect();
        self.parts = body.all().filter(is_part).filter(|it| !called.contains(&&it.span)).collect();
    }

    /// Runs `visit`, and then forgets the variables that it has declared.
    pub(super) fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let (variables, copies) = (self.variables.len(), self.copies.len());
        visit(self);
        self.variables.truncate(variables);
        self.copies.truncate(copies);
    }

    pub(super) fn statement(&mut self, node: &'a Node) {
        let is_python = self.outline.is_python();
        match node.kind {
            Kind::Class => self.class(node),
            Kind::Function(declared) => self.function(node, declared),
            // Python's variables outlive their block.
            Kind::Block if is_python => self.block(node),
            Kind::Block => self.scoped(|walker| walker.block(node)),
            Kind::If | Kind::Loop if is_python => self.compound(node),
            Kind::If | Kind::Loop => self.scoped(|walker| walker.compound(node)),
            Kind::Declaration => node.children.iter().for_each(|it| self.statement(it)),
            Kind::Variable(declared) => self.declaration(node, declared),
            Kind::Simple => self.simple(node),
            Kind::Jump => self.row(&node.children),
            _ => self.row(std::slice::from_ref(node)),
        }
    }

    fn compound(&mut self, node: &'a Node) {
        self.add_body(node);
        for part in &node.children {
            self.statement(part);
            if part.kind == Kind::Simple {
                self.add_gap_after(part, part, true);
            }
        }
    }

    fn block(&mut self, block: &'a Node) {
        self.add_first_gap(block);
        for statement in &block.children {
            self.statement(statement);
            self.add_copy(statement, block);
            self.add_gap_after(statement, block, false);
        }
        self.add_reorderings(block);
    }

    fn class(&mut self, class: &'a Node) {
        let outer = std::mem::replace(&mut self.home, Home::Class);
        self.classes.push(self.text(&class.mark));
        self.scoped(|walker| {
            // A method sees the fields that come after it.
            let (fields, others): (Vec<_>, Vec<_>) =
                class.children.iter().partition(|member| member.kind == Kind::Declaration);
            fields.into_iter().chain(others).for_each(|member| walker.statement(member));
        });
        self.classes.pop();
        self.home = outer;
    }

    pub(super) fn function(&mut self, node: &'a Node, declared: Declared) {
        let Some((body, parameters)) = node.children.split_last() else { return };
        let name = self.text(&node.mark);
        if name == "main" {
            self.outline.main_class = self.classes.join("$");
        }
        let outer = (self.home, self.function, self.mentioned.clone(), self.parts.clone());
        (self.home, self.function) = (Home::Function, self.outline.functions.len());
        self.read_through(body);
        self.scoped(|walker| {
            let parameters = parameters.iter().map(|it| walker.parameter(it)).collect();
            let leaving = match declared.of {
                _ if walker.outline.is_python() => Some("return"),
                Type { base: Base::Nothing, depth: 0 } => Some("return;"),
                Type { base: Base::Whole, depth: 0 } => Some("return 0;"),
                _ => None,
            };
            walker.outline.functions.push(Function {
                name: name.into(),
                name_span: node.mark.clone(),
                span: node.span.clone(),
                is_called: walker.tree.root.all().any(|other| {
                    let is_use = matches!(other.kind, Kind::Name | Kind::Member);
                    is_use && walker.text(&other.mark) == name && !holds(&node.span, &other.span)
                }),
                parameters,
                is_recursive: walker.comes_back(body, name),
                leaving,
            });
            walker.add_globals(body);
            walker.block(body);
            walker.add_templates(body);
        });
        (self.home, self.function, self.mentioned, self.parts) = outer;
    }

    /// Declares it, and gives its name and whether it is a whole number.
    fn parameter(&mut self, node: &'a Node) -> (String, bool) {
        let name = self.text(&node.mark);
        match node.kind {
            Kind::Variable(_) if self.outline.is_python() => self.declare_in_python(name),
            Kind::Variable(declared) => self.declare(name, declared),
            _ => return (String::new(), false),
        }
        let of = self.variable(name).map(|variable| variable.declared.of);
        (name.into(), of == Some(Type::plain(Base::Whole)))
    }

    /// Whether the function `name` with this `body` calls itself, or a helper that calls it.
    fn comes_back(&self, body: &Node, name: &str) -> bool {
        let is_go_between = |helper: &Node| {
            matches!(helper.kind, Kind::Function(_))
                && self.calls(body, self.text(&helper.mark))
                && self.calls(helper, name)
        };
        self.calls(body, name) || self.tree.root.all().any(is_go_between)
    }

    /// Whether `node` calls the function `name`, by itself or in a macro.
    pub(super) fn calls(&self, node: &Node, name: &str) -> bool {
        let is_call =
            |node: &Node| node.kind == Kind::Call && self.text(&node.children[0].mark) == name;
        let is_macro = |node: &Node| {
            let mut macros = self.tree.macros.iter();
            node.kind == Kind::Name
                && macros.any(|it| it.name == self.text(&node.span) && it.body.all().any(is_call))
        };
        node.all().any(|node| is_call(node) || is_macro(node))
    }

    fn declaration(&mut self, node: &'a Node, mut declared: Declared) {
        let name = self.text(&node.mark);
        let language = self.outline.language;
        let value = node.children.last().filter(|value| value.kind != Kind::Length);
        if declared.of.base == Base::Inferred {
            declared.of = value.map(|value| self.type_of(value)).unwrap_or_default();
        }
        let is_early = self.home != Home::Function || declared.is_static;
        let is_fixed = declared.is_constant && declared.of.depth == 0;
        let (outer, group) = (self.is_constant, self.new_group());
        for part in &node.children {
            let has_variable = names_in(self.tree, part)
                .any(|name| self.variable(name).is_some_and(|it| !it.declared.is_constant));
            if part.kind == Kind::Length {
                self.is_constant = !has_variable;
                self.expression(&part.children[0], &Role::Length, group);
            } else if !declared.is_reference {
                self.is_constant =
                    !has_variable && (is_fixed || (is_early && language == Language::C));
                self.expression(part, &Role::Value(name.into()), group);
            }
        }
        self.is_constant = outer;
        let is_ended = self.tree.code[node.span.end..].trim_start().starts_with([',', ';']);
        if value.is_none() && !is_early && is_ended {
            self.add_first_value(node, declared);
        }
        self.declare(name, declared);
    }

    /// Java lets no switch read a variable that may be unset.
    fn add_first_value(&mut self, node: &'a Node, declared: Declared) {
        if self.outline.language != Language::Java {
            return self.add_setting(node, declared);
        }
        let value = match declared.of {
            Type { base: Base::Truth, depth: 0 } => " = false",
            of if of.is_scalar() => " = 0",
            _ => " = null",
        };
        if !declared.is_constant {
            self.outline.stand_ins.push(Patch::at(node.span.end, value));
        }
    }

    /// The first use of a macro gives its body a scope.
    pub(super) fn enter_macro(&mut self, name: &'a str) {
        let Some(found) = self.tree.macros.iter().find(|each| each.name == name) else { return };
        if self.seen_macros.len() >= MOST_MACROS || !self.seen_macros.insert(name) {
            return;
        }
        let outer = (self.is_in_macro, self.is_constant, self.nesting);
        let is_free_of_variables =
            names_in(self.tree, &found.body).all(|it| self.variable(it).is_none());
        self.is_in_macro = true;
        self.is_constant = found.parameters.is_empty() && is_free_of_variables;
        self.nesting = 0;
        self.scoped(|walker| {
            for parameter in &found.parameters {
                walker.declare(
                    parameter,
                    Declared { of: Type::plain(Base::Whole), ..Declared::default() },
                );
            }
            walker.statement(&found.body);
        });
        (self.is_in_macro, self.is_constant, self.nesting) = outer;
    }
}

fn is_for_a_stream(tree: &Tree, node: &Node) -> bool {
    node.kind == Kind::Text || matches!(tree.text(&node.span), "cin" | "cout")
}
