//! The other forms of a statement, and the changes that need a build of their own.

use super::scope::Home;
use super::walk::{Walker, names_in};
use super::{Choice, LocalCopy, Role, Variant};
use crate::mistake::Mistake;
use crate::patch::{Patch, line_around, new_line_like};
use crate::switched::JAVA_SWITCHES;
use crate::syntax::{Base, Declared, Kind, Node, Span, Type};
use tromino_trial::Language;

const PAUSES: [&str; 5] = ["system", "sleep", "usleep", "Sleep", "getch"];
const PRINTS: [&str; 4] = ["printf", "print", "cout", "write"];

fn other_signs(sign: &str) -> &'static [&'static str] {
    match sign {
        "++" => &["--"],
        "--" => &["++"],
        "=" => &["+="],
        "+=" => &["-=", "=", "*="],
        "-=" => &["+=", "="],
        "*=" => &["+=", "/="],
        "/=" => &["*=", "-="],
        "%=" => &["/="],
        "<<=" => &[">>="],
        ">>=" => &["<<="],
        _ => &[],
    }
}

impl Variant {
    fn new(mistake: Mistake, subject: &Span, patches: impl Into<Vec<Patch>>) -> Self {
        Self { mistake, patches: patches.into(), subject: subject.clone() }
    }
}

impl<'a> Walker<'a> {
    fn add_choice(&mut self, span: &Span, is_statement: bool, variants: Vec<Variant>) {
        let is_in_code = self.home == Home::Function || self.outline.is_python();
        if is_in_code && !self.is_in_macro && !variants.is_empty() {
            self.outline.choices.push(Choice { span: span.clone(), is_statement, variants });
        }
    }

    pub(super) fn simple(&mut self, statement: &'a Node) {
        let action = &statement.children[0];
        let called = action.children.first().filter(|_| action.kind == Kind::Call);
        let name = called.map_or("", |function| self.text(&function.mark));
        match (self.outline.language, called) {
            (Language::Java, Some(function)) if matches!(name, "exit" | "sleep") => {
                let stand_in = format!("{JAVA_SWITCHES}.{name}");
                return self.outline.stand_ins.push(Patch::new(function.span.clone(), stand_in));
            }
            (Language::Java, _) if matches!(name, "this" | "super") => return,
            (Language::C | Language::Cpp, _) if PAUSES.contains(&name) => {
                return self.outline.stand_ins.push(Patch::new(action.span.clone(), ""));
            }
            (Language::C | Language::Cpp, Some(function)) if name == "memset" => {
                self.outline.stand_ins.push(Patch::new(function.span.clone(), "tromino_fill"));
            }
            _ => {}
        }
        let group = self.new_group();
        self.inside(action, &Role::Item(0), group);
        let sets_constant = action.kind == Kind::Assign && {
            let target = self.variable(self.text(&action.children[0].mark));
            target.is_some_and(|variable| variable.declared.is_constant)
        };
        if !sets_constant {
            let variants = self.other_forms(statement, action, name);
            self.add_choice(&statement.span, true, variants);
        }
    }

    fn other_forms(&self, statement: &Node, action: &Node, called: &str) -> Vec<Variant> {
        let whole = &action.span;
        let before = self.tree.code[..statement.span.start].trim_end();
        let nothing = match self.outline.language {
            Language::Python => "pass",
            _ if before.ends_with([';', '{', '}']) => "",
            _ => "{}",
        };
        let removal = Patch::new(statement.span.clone(), nothing);
        let mut variants = vec![Variant::new(Mistake::Needless, whole, [removal])];
        if action.kind == Kind::Binary && self.text(&action.mark) == "==" {
            let sign = Patch::new(action.mark.clone(), "=");
            variants.push(Variant::new(Mistake::EqualSigns, whole, [sign]));
        }
        let is_scan = called.starts_with("scanf");
        let read: Vec<&Node> = match action.kind {
            _ if is_scan => action.children.iter().skip(2).collect(),
            Kind::Binary if self.text(&action.mark) == ">>" => {
                let reads = action.all().filter(|it| self.text(&it.mark) == ">>");
                reads.filter_map(|read| read.children.get(1)).collect()
            }
            _ => Vec::new(),
        };
        let numbers = read.iter().filter(|it| is_scan && self.type_of(it).is_scalar());
        let addresses: Vec<_> = numbers.map(|it| Patch::at(it.span.start, "&")).collect();
        if !addresses.is_empty() {
            variants.push(Variant::new(Mistake::NoAddress, whole, addresses));
        }
        for target in read.iter().filter_map(|it| it.all().find(|node| node.kind == Kind::Name)) {
            let is_whole = self.type_of(target) == Type::plain(Base::Whole);
            let others = self
                .settable()
                .into_iter()
                .filter(|name| is_whole && name != self.text(&target.span));
            let into = |name| {
                Variant::new(Mistake::WrongChange, whole, [Patch::new(target.span.clone(), name)])
            };
            variants.extend(others.map(into));
        }
        for pair in read.windows(2) {
            variants.push(Variant::new(Mistake::Crossed, whole, self.exchange(pair[0], pair[1])));
        }
        let prints = action.all().any(|node| PRINTS.contains(&self.text(&node.mark)));
        if prints {
            let backslashes = self.backslashes(action);
            if !backslashes.is_empty() {
                variants.push(Variant::new(Mistake::WrongSlash, whole, backslashes));
            }
            variants.extend(
                self.spacings(action).map(|it| Variant::new(Mistake::Spacing, whole, [it])),
            );
        }
        variants
    }

    /// A `\` for the `/` of each `/n` and `/t` that `action` prints.
    fn backslashes(&self, action: &Node) -> Vec<Patch> {
        let mut patches = Vec::new();
        for text in action.all().filter(|node| node.kind == Kind::Text) {
            let written = &self.outline.source[text.span.clone()];
            for (at, _) in written.match_indices("/n").chain(written.match_indices("/t")) {
                let slash = text.span.start + at;
                patches.push(Patch::new(slash..slash + 1, "\\"));
            }
        }
        patches
    }

    /// A space or a line end after what `action` prints.
    fn spacings(&self, action: &Node) -> impl Iterator<Item = Patch> {
        let last_text = action.all().filter(|node| node.kind == Kind::Text).last();
        let (place, endings): (_, &[&str]) = match last_text {
            _ if self.text(&action.mark) == "<<" => {
                (action.span.end, &[" << \"\\n\"", " << \" \""])
            }
            Some(text) if self.text(&text.span).ends_with(['"', '\'']) => {
                (text.span.end - 1, &["\\n", " "])
            }
            _ => (0, &[]),
        };
        endings.iter().map(move |&ending| Patch::at(place, ending))
    }

    fn exchange(&self, one: &Node, other: &Node) -> [Patch; 2] {
        let text = |node: &Node| &self.outline.source[node.span.clone()];
        [Patch::new(one.span.clone(), text(other)), Patch::new(other.span.clone(), text(one))]
    }

    /// `change` sets `target`, or steps it.
    pub(super) fn add_changes(&mut self, change: &'a Node, target: &'a Node) {
        let (whole, sign) = (&change.span, self.text(&change.mark));
        let is_whole = |node: &&Node| {
            let is_constant =
                self.variable(self.text(&node.mark)).is_some_and(|it| it.declared.is_constant);
            self.type_of(node) == Type::plain(Base::Whole)
                && node.kind != Kind::Index
                && !is_constant
        };
        let targets = if target.kind == Kind::List {
            &target.children[..]
        } else {
            std::slice::from_ref(target)
        };
        let targets: Vec<_> = targets.iter().filter(is_whole).collect();
        if sign == "&" || targets.is_empty() {
            return;
        }
        let mut patches: Vec<_> =
            other_signs(sign).iter().map(|&other| Patch::new(change.mark.clone(), other)).collect();
        let own = self.text(&target.span);
        match change.kind {
            Kind::Prefix => patches.push(Patch::new(whole.clone(), format!("{own}{sign}"))),
            Kind::Postfix => patches.push(Patch::new(whole.clone(), format!("{sign}{own}"))),
            _ => {}
        }
        for target in &targets {
            let others = self.settable().into_iter().filter(|name| name != self.text(&target.span));
            patches.extend(others.map(|name| Patch::new(target.span.clone(), name)));
        }
        let wrong_change = |patch| Variant::new(Mistake::WrongChange, whole, [patch]);
        let mut variants: Vec<_> = patches.into_iter().map(wrong_change).collect();
        if let [one, other] = targets[..] {
            variants.push(Variant::new(Mistake::Crossed, whole, self.exchange(one, other)));
        }
        let is_tested = self.tree.code[..whole.start].trim_end().ends_with(['(', '&', '|']);
        if sign == "=" && is_tested && matches!(self.outline.language, Language::C | Language::Cpp)
        {
            let equals = Patch::new(change.mark.clone(), "==");
            variants.insert(0, Variant::new(Mistake::EqualSigns, whole, [equals]));
        }
        self.add_choice(whole, false, variants);
    }

    /// If `statement` sets a variable that the recursive calls share.
    pub(super) fn add_copy(&mut self, statement: &'a Node, block: &'a Node) {
        let function = &self.outline.functions[self.function];
        let action = statement.children.first().filter(|_| statement.kind == Kind::Simple);
        let sets = |node: &&Node| matches!(node.kind, Kind::Assign | Kind::Prefix | Kind::Postfix);
        let Some(target) = action.filter(sets).map(|action| &action.children[0]) else { return };
        let (shared, name) = (self.text(&target.span), self.text(&target.mark));
        let is_own = target.kind == Kind::Name
            && if self.outline.is_python() {
                !self.text(&function.span).contains("global")
                    && !self.text(&function.span).contains("nonlocal")
            } else {
                self.variable(name).is_some_and(|it| {
                    it.home == Home::Function && !it.declared.is_static && !it.declared.is_reference
                })
            };
        let is_whole =
            target.kind != Kind::Index && self.type_of(target) == Type::plain(Base::Whole);
        let is_read_later = self.tree.code[statement.span.end..block.span.end].contains(shared);
        let is_copied = self.copies.iter().any(|&copy| self.outline.copies[copy].shared == shared);
        if !function.is_recursive
            || is_own
            || !is_whole
            || !is_read_later
            || is_copied
            || self.is_in_macro
        {
            return;
        }
        let name = format!("own_{name}");
        let text = match self.outline.language {
            Language::Python => format!("{name} = {shared}"),
            _ => format!("int {name} = {shared};"),
        };
        let (place, [before, _]) = self.place_after(statement, false);
        self.outline.stand_ins.push(Patch::at(statement.span.end, text.clone()));
        self.copies.push(self.outline.copies.len());
        let declaration = Patch::at(place, before + &text);
        self.outline.copies.push(LocalCopy { shared: shared.into(), name, declaration });
    }

    /// Each two neighbours that make recursive calls, the other way round.
    pub(super) fn add_reorderings(&mut self, block: &'a Node) {
        let name = self.outline.functions[self.function].name.clone();
        for pair in block.children.windows(2) {
            if pair.iter().all(|statement| self.calls(statement, &name)) {
                let subject =
                    pair[0].span.start..line_around(&self.outline.source, pair[0].span.start).end;
                let patches = self.exchange(&pair[0], &pair[1]);
                self.outline.rewrites.push(Variant::new(Mistake::Order, &subject, patches));
            }
        }
    }

    /// A first value for a local variable that has none.
    pub(super) fn add_setting(&mut self, variable: &'a Node, declared: Declared) {
        let has_variable_length = variable.children.iter().any(|length| {
            names_in(self.tree, length)
                .any(|it| self.variable(it).is_some_and(|it| !it.declared.is_constant))
        });
        let value = match variable.children.len() {
            0 if declared.of.is_scalar() => " = 0",
            1.. if !has_variable_length => " = {0}",
            _ => return,
        };
        let patch = Patch::at(variable.span.end, value);
        self.outline.rewrites.push(Variant::new(Mistake::Unset, &variable.mark, [patch]));
    }

    /// An `if` or a loop without the `;` that is its whole body.
    pub(super) fn add_body(&mut self, compound: &'a Node) {
        let Some(body) = compound.children.last().filter(|it| self.text(&it.span) == ";") else {
            return;
        };
        let patch = Patch::new(body.span.clone(), "");
        self.outline.rewrites.push(Variant::new(Mistake::EmptyBody, &body.span, [patch]));
    }

    /// `global` for each of the file's variables that a Python function sets.
    pub(super) fn add_globals(&mut self, body: &'a Node) {
        let Some(first) = body.children.first().filter(|_| self.outline.is_python()) else {
            return;
        };
        let targets = body.all().filter(|node| node.kind == Kind::Assign).map(|it| &it.children[0]);
        for target in targets.filter(|target| target.kind == Kind::Name) {
            let name = self.text(&target.span);
            if self.variable(name).is_some_and(|variable| variable.home == Home::File) {
                let line = format!(
                    "global {name}{}",
                    new_line_like(&self.outline.source, first.span.start)
                );
                let patch = Patch::at(first.span.start, line);
                self.outline.rewrites.push(Variant::new(Mistake::NoGlobal, &target.span, [patch]));
            }
        }
    }

    /// `[row] * n` in Python, with a new row each time.
    pub(super) fn add_own_rows(&mut self, list: &'a Node) {
        let [row] = &list.children[..] else { return };
        let is_repeat = |node: &&Node| {
            node.kind == Kind::Binary
                && self.text(&node.mark) == "*"
                && node.children[0].span == list.span
        };
        let has_list = row.all().any(|node| node.kind == Kind::List);
        let Some(repeat) = self.tree.root.all().find(is_repeat).filter(|_| has_list) else {
            return;
        };
        let [row, count] = [row, &repeat.children[1]].map(|node| self.text(&node.span));
        let patch = Patch::new(repeat.span.clone(), format!("[{row} for _ in range({count})]"));
        self.outline.rewrites.push(Variant::new(Mistake::SharedRows, &repeat.span, [patch]));
    }
}
