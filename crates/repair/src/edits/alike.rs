//! One misunderstanding on several lines: the same edit in every place of one kind.

use super::{Change, Draft, Edit};
use crate::mistake::Mistake;
use crate::outline::{Role, Sort};
use crate::term::{
    Term, compared_with, is_operand, normal_form, number, plus, renamed, spliced, sums, words,
};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A sum, by its site and its words.
type Place = (usize, Range<usize>);

/// What makes the sums of one function alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Text(String),
    Role(Role),
    TextAndRole(String, Role),
    ComparedWith(String),
}

impl Draft<'_> {
    pub(super) fn alike_edits(&self) -> Vec<Edit> {
        let mut edits = self.local_copies();
        for (likeness, places) in self.kinds_of_sums() {
            edits.extend(self.edits_to_all(&likeness, &places));
        }
        for function in 0..self.outline.functions.len() {
            edits.extend(self.renamings(function));
            edits.extend(self.exchanged_conditions(function));
            edits.extend(self.own_holes(function));
            edits.extend(self.corners_in_tests(function));
            edits.extend(self.ends_from_starts(function));
        }
        edits.extend(self.crossed_everywhere());
        edits.extend(self.corners_everywhere());
        edits
    }

    /// Every `>` of a function made `>=`, and the like. Else a right half would be blamed for them.
    pub(super) fn other_boundaries(&self) -> Vec<Edit> {
        let twins = [(">", ">="), (">=", ">"), ("<", "<="), ("<=", "<")];
        let edit = |function: usize, twin: (&str, &str)| {
            let own = self.sites().filter(|(_, site, _)| site.function == function);
            let comparing = own.filter(|(.., term)| term.iter().any(|word| word == twin.0));
            let terms = comparing.map(|(site, _, term)| (site, renamed(term, &[twin])));
            Edit::of_terms(Mistake::Slip, terms)
        };
        let functions = 0..self.outline.functions.len();
        functions.flat_map(|function| twins.map(|twin| edit(function, twin))).collect()
    }

    /// Leaves out every `freopen`, since the input's and the output's come as a pair.
    pub(super) fn without_files(&self) -> Edit {
        let removals =
            self.variants(|it| it == Mistake::Needless).into_iter().flat_map(|it| it.changes);
        let opens_a_file =
            |change: &Change| self.outline.source[change.span(self.outline)].starts_with("freopen");
        Edit { mistake: Mistake::Needless, changes: removals.filter(opens_a_file).collect() }
    }

    fn kinds_of_sums(&self) -> Vec<(Likeness, Vec<Place>)> {
        let mut kinds: BTreeMap<(usize, Likeness), Vec<Place>> = BTreeMap::new();
        for (index, site, term) in self.sites().filter(|(_, site, _)| !site.is_constant) {
            for range in &sums(term) {
                let text = normal_form(&term[range.clone()]);
                let mut likenesses = vec![Likeness::Text(text.clone())];
                if let Some(other) = compared_with(term, range) {
                    likenesses.push(Likeness::ComparedWith(normal_form(other)));
                } else if range.len() == term.len() && !site.is_truth {
                    likenesses.extend([
                        Likeness::Role(site.role.clone()),
                        Likeness::TextAndRole(text, site.role.clone()),
                    ]);
                }
                for likeness in likenesses {
                    kinds
                        .entry((site.function, likeness))
                        .or_default()
                        .push((index, range.clone()));
                }
            }
        }
        kinds
            .into_iter()
            .filter(|(_, places)| places.len() > 1)
            .map(|((_, likeness), places)| (likeness, places))
            .collect()
    }

    /// The edit that gives each of `places` what `change` makes of it, if anything.
    fn to_all(
        &self,
        mistake: Mistake,
        places: &[Place],
        change: impl Fn(&[String]) -> Option<Term>,
    ) -> Edit {
        let mut terms: BTreeMap<usize, Term> = BTreeMap::new();
        let mut places = places.to_vec();
        // From the right, so that the others keep their places. An outer sum takes in its inner ones.
        places.sort_by_key(|(site, range)| (*site, range.start));
        places.dedup_by(|inner, outer| inner.0 == outer.0 && inner.1.start < outer.1.end);
        for (site, range) in places.into_iter().rev() {
            if let Some(new) = change(&self.terms[site][range.clone()]) {
                let term = terms.entry(site).or_insert_with(|| self.terms[site].clone());
                *term = spliced(term, range, &new);
            }
        }
        Edit::of_terms(mistake, terms.into_iter().filter(|(site, term)| *term != self.terms[*site]))
    }

    fn edits_to_all(&self, likeness: &Likeness, places: &[Place]) -> Vec<Edit> {
        let (site, first) =
            (&self.outline.sites[places[0].0], &self.terms[places[0].0][places[0].1.clone()]);
        let mut edits = Vec::new();
        for &name in &self.kin[places[0].0] {
            let lacks = |sum: &[String]| !sum.iter().any(|word| word == name);
            edits.push(
                self.to_all(Mistake::LeftOut, places, |sum| {
                    lacks(sum).then(|| plus(sum, "+", name))
                }),
            );
            // An argument that is passed on as it came is seldom at fault.
            edits.push(self.to_all(Mistake::LeftOut, places, |sum| {
                (lacks(sum) && !self.is_parameter(site.function, sum)).then(|| plus(sum, "+", name))
            }));
        }
        if matches!(likeness, Likeness::Text(_) | Likeness::TextAndRole(..)) {
            let others = self.with_a_slip(site, first).into_iter().chain(self.nearly(first));
            edits.extend(
                others.map(|new| self.to_all(Mistake::WrongSum, places, |_| Some(new.clone()))),
            );
            return edits;
        }
        for sign in ["+", "-"] {
            edits.push(self.to_all(Mistake::WrongSum, places, |sum| Some(plus(sum, sign, "1"))));
        }
        let words = places.iter().flat_map(|(site, range)| &self.terms[*site][range.clone()]);
        for old in words.filter(|word| is_operand(word)).collect::<BTreeSet<_>>() {
            let rename = |new| {
                self.to_all(Mistake::WrongSum, places, |sum| Some(renamed(sum, &[(old, new)])))
            };
            edits.extend(self.kin[places[0].0].iter().copied().map(rename));
        }
        edits
    }

    fn is_parameter(&self, function: usize, sum: &[String]) -> bool {
        self.outline.functions[function].parameters.iter().any(|(name, _)| sum == [name.clone()])
    }

    /// The edit that changes these words in every site that `is_chosen`.
    fn rename(
        &self,
        mistake: Mistake,
        names: &[(&str, &str)],
        is_chosen: impl Fn(usize) -> bool,
    ) -> Edit {
        let chosen = self.sites().filter(|&(index, ..)| is_chosen(index));
        let terms = chosen.map(|(index, _, term)| (index, renamed(term, names)));
        Edit::of_terms(mistake, terms.filter(|(index, term)| *term != self.terms[*index]))
    }

    /// One variable for another, in a whole function or its tests, and one comparison for another.
    fn renamings(&self, function: usize) -> Vec<Edit> {
        let site = |index: usize| &self.outline.sites[index];
        let is_own = |index| site(index).function == function && !site(index).is_constant;
        let own = self.sites().filter(|&(index, ..)| is_own(index));
        let names: BTreeSet<_> =
            own.flat_map(|(index, ..)| self.kin[index].iter().copied()).collect();
        let mut edits = Vec::new();
        for (&old, &new) in names.iter().flat_map(|old| names.iter().map(move |new| (old, new))) {
            let can_name = |index: usize| is_own(index) && self.kin[index].contains(&new);
            edits.push(self.rename(Mistake::WrongSum, &[(old, new)], can_name));
            edits.push(
                self.rename(Mistake::WrongSum, &[(old, new)], |it| {
                    can_name(it) && site(it).is_truth
                }),
            );
            if old < new {
                let both = [(old, new), (new, old)];
                edits.push(
                    self.rename(Mistake::Crossed, &both, |it| is_own(it) && site(it).is_truth),
                );
                edits.push(
                    self.rename(Mistake::Crossed, &both, |it| is_own(it) && !site(it).is_truth),
                );
            }
        }
        for signs in [[("<", "<="), (">=", ">")], [("<=", "<"), (">", ">=")]] {
            for signs in [&signs[..], &signs[..1], &signs[1..]] {
                edits.push(self.rename(Mistake::WrongSum, signs, is_own));
            }
        }
        edits
    }

    /// The later reads of a shared variable, from a local copy.
    fn local_copies(&self) -> Vec<Edit> {
        let copies = self.outline.copies.iter().enumerate();
        let edits = copies.map(|(index, copy)| {
            let has_copy = |site: usize| {
                let mut operands = self.outline.sites[site].operands.iter();
                operands.any(|operand| operand.sort == Sort::Copy && operand.text == copy.name)
            };
            let mut edit =
                self.rename(Mistake::SharedVariable, &[(&copy.shared, &copy.name)], has_copy);
            edit.changes.push(Change::Copy(index));
            edit
        });
        edits.collect()
    }

    fn exchanged_conditions(&self, function: usize) -> Vec<Edit> {
        let is_test =
            |site: &crate::outline::Site| site.function == function && site.role == Role::Condition;
        let tests: Vec<_> = self.sites().filter(|(_, site, _)| is_test(site)).collect();
        let mut edits = Vec::new();
        for (at, &(one, _, first)) in tests.iter().enumerate() {
            for &(other, _, second) in tests.iter().skip(at + 1).take(3) {
                edits.push(Edit::of_terms(
                    Mistake::Exchanged,
                    [(one, second.clone()), (other, first.clone())],
                ));
            }
        }
        edits
    }

    /// Each loop that starts at a corner and has an end without it, as in `i = top; i < size`. The
    /// corner is added to that end, or else to a parameter, since the end may be the whole board's.
    fn ends_from_starts(&self, function: usize) -> Vec<Edit> {
        let mut sites: Vec<_> = self.sites().filter(|it| it.1.function == function).collect();
        sites.sort_by_key(|(_, site, _)| site.span.start);
        let loops = sites.windows(2).filter_map(|pair| {
            let ((_, first, start), (index, second, end)) = (pair[0], pair[1]);
            let is_loop = match (&first.role, &second.role) {
                (Role::Value(counter), Role::Condition) => end.first() == Some(counter),
                (Role::Argument(name, 0), Role::Argument(_, 1)) => name == "range",
                _ => false,
            };
            let [corner] = &start[..] else { return None };
            let lacks_corner = number(corner).is_none() && !end.contains(corner);
            let bound = sums(end).into_iter().rfind(|it| it.end == end.len())?;
            (is_loop && lacks_corner).then_some((index, end, bound, corner))
        });
        let edit = |size: Option<&String>| {
            let ends = loops.clone().map(|(index, end, bound, corner)| {
                let size = size.map_or(&end[bound.clone()], std::slice::from_ref);
                (index, spliced(end, bound, &plus(size, "+", corner)))
            });
            Edit::of_terms(Mistake::LeftOut, ends)
        };
        let parameters = self.outline.functions[function].parameters.iter();
        let sizes = parameters.filter(|(_, is_whole)| *is_whole).map(|(name, _)| Some(name));
        [None].into_iter().chain(sizes).map(edit).collect()
    }

    /// Two neighbouring parameters, added to all that two others are compared with: `row < half` and
    /// `col < half` lack the corner.
    fn corners_in_tests(&self, function: usize) -> Vec<Edit> {
        let parameters = self.outline.functions[function].parameters.iter();
        let names: Vec<_> = parameters.map(|(name, _)| name.clone()).collect();
        let mut edits = Vec::new();
        for corner in names.windows(2) {
            for hole in names.windows(2).filter(|it| !it.iter().any(|name| corner.contains(name))) {
                let own = self.sites().filter(|(_, site, _)| site.function == function);
                let terms = own.map(|(site, _, term)| (site, with_corner(term, corner, hole)));
                let changed = terms.filter(|(site, term)| *term != self.terms[*site]);
                edits.push(Edit::of_terms(Mistake::LeftOut, changed));
            }
        }
        edits
    }

    /// Two neighbouring arguments or indexes, crossed in every call or store of a function.
    fn crossed_everywhere(&self) -> Vec<Edit> {
        let mut kinds: BTreeMap<_, Vec<(usize, Term)>> = BTreeMap::new();
        for pair in self.outline.groups().iter().flat_map(|group| group.windows(2)) {
            let site = &self.outline.sites[pair[0]];
            let crossed =
                [(pair[0], self.terms[pair[1]].clone()), (pair[1], self.terms[pair[0]].clone())];
            if crossed[0].1 != crossed[1].1 {
                kinds.entry((site.function, &site.role)).or_default().extend(crossed);
            }
        }
        kinds.into_values().map(|terms| Edit::of_terms(Mistake::Crossed, terms)).collect()
    }

    /// Two neighbouring parameters, added to two neighbouring values of every like call or store that
    /// lacks them.
    fn corners_everywhere(&self) -> Vec<Edit> {
        let mut kinds: BTreeMap<_, Vec<(usize, Term)>> = BTreeMap::new();
        for pair in self.pairs() {
            let site = &self.outline.sites[pair[0]];
            let parameters = &self.outline.functions[site.function].parameters;
            for (at, corner) in parameters.windows(2).enumerate() {
                for (&index, (name, _)) in pair.iter().zip(corner) {
                    let term = &self.terms[index];
                    let lacks_it = !term.contains(name) && !self.is_parameter(site.function, term);
                    let added = (lacks_it && self.kin[index].contains(&&**name))
                        .then(|| (index, plus(term, "+", name)));
                    kinds.entry((site.function, &site.role, at)).or_default().extend(added);
                }
            }
        }
        kinds.into_values().map(|terms| Edit::of_terms(Mistake::LeftOut, terms)).collect()
    }

    /// Where every recursive call passes on two arguments unchanged, and two others are a corner:
    /// the hole for the quadrant that has it, and the cell at the centre for the rest.
    fn own_holes(&self, index: usize) -> Vec<Edit> {
        let function = &self.outline.functions[index];
        let is_recursive = |group: &Vec<usize>| {
            let site = &self.outline.sites[group[0]];
            site.function == index
                && matches!(&site.role, Role::Argument(name, _) if *name == function.name)
        };
        let calls: Vec<_> = self.outline.groups().into_iter().filter(is_recursive).collect();
        let count = calls.iter().map(Vec::len).min().unwrap_or(0);
        let values = |at: usize| calls.iter().map(move |call| &self.terms[call[at]]);
        let is_kept = |at| {
            values(at)
                .all(|term| self.is_parameter(index, term) && *term == self.terms[calls[0][at]])
        };
        let middle = |at| {
            values(at)
                .find(|term| !self.is_parameter(index, term))
                .filter(|_| values(at).any(|term| self.is_parameter(index, term)))
        };
        let mut edits = Vec::new();
        for (hole, corner) in
            (1..count).flat_map(|hole| (1..count).map(move |corner| (hole - 1, corner - 1)))
        {
            let (Some(row), Some(column)) = (middle(corner), middle(corner + 1)) else { continue };
            if is_kept(hole) && is_kept(hole + 1) {
                let terms = calls
                    .iter()
                    .flat_map(|call| self.own_hole(&call[hole..], &call[corner..], [row, column]));
                edits.push(Edit::of_terms(Mistake::SameHole, terms));
            }
        }
        edits
    }

    /// The new row and column of one call's hole. `middles` are those of the far quadrants' corners.
    fn own_hole(
        &self,
        hole: &[usize],
        corner: &[usize],
        middles: [&Term; 2],
    ) -> [(usize, Term); 2] {
        let is_python = self.outline.is_python();
        let is_far = |axis: usize| self.terms[corner[axis]] == *middles[axis];
        let [in_rows, in_columns] = [0, 1].map(|axis| {
            [
                &self.terms[hole[axis]][..],
                &words(if is_far(axis) { ">=" } else { "<" }),
                middles[axis],
            ]
            .concat()
        });
        let has_it = [in_rows, words(if is_python { "and" } else { "&&" }), in_columns].concat();
        [0, 1].map(|axis| {
            let centre =
                if is_far(axis) { middles[axis].clone() } else { plus(middles[axis], "-", "1") };
            let (has_it, old) = (has_it.clone(), self.terms[hole[axis]].clone());
            let parts = match is_python {
                true => [old, words("if"), has_it, words("else"), centre],
                false => [has_it, words("?"), old, words(":"), centre],
            };
            (hole[axis], parts.concat())
        })
    }
}

/// `test`, with the corner's row added to each sum that faces the hole's row, and so for the column.
fn with_corner(test: &Term, corner: &[String], hole: &[String]) -> Term {
    let mut ranges = sums(test);
    // From the right, so that the others keep their places.
    ranges.sort_by_key(|range| std::cmp::Reverse(range.start));
    let mut term = test.clone();
    for range in ranges {
        let faced = compared_with(test, &range);
        let axis = hole.chunks(1).position(|name| Some(name) == faced);
        let sum = &test[range.clone()];
        if let Some(name) = axis.map(|axis| &corner[axis]).filter(|name| !sum.contains(name))
            && term.get(range.clone()) == Some(sum)
        {
            term = spliced(&term, range, &plus(sum, "+", name));
        }
    }
    term
}
