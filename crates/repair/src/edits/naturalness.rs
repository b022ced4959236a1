//! Which of several edits that pass is the one that the student meant.

use super::{Change, Draft, Edit};
use crate::mistake::Mistake;
use crate::patch::holds;
use crate::term::{Term, is_operand, normal_form, sums};

/// A sum that stands in so many other places is no slip, and more do not make it surer.
const FAMILIAR: usize = 2;
/// A new hole is the cell that was just laid, and that outweighs any familiar sum.
const SAME_CELL: i32 = 3;

impl Draft<'_> {
    /// Least for the likeliest: by the kind of mistake, then by how much the program becomes like itself.
    pub(crate) fn oddness(&self, edit: &Edit) -> impl Ord + use<> {
        let kind = if edit.mistake == Mistake::WrongChange { Mistake::Slip } else { edit.mistake };
        (kind, -self.likeness(edit), edit.changes.len())
    }

    /// How much more like itself the program becomes.
    pub(crate) fn likeness(&self, edit: &Edit) -> i32 {
        edit.changes.iter().map(|change| self.gain(change, &edit.changes)).sum()
    }

    fn gain(&self, change: &Change, all: &[Change]) -> i32 {
        match change {
            Change::Term(site, term) => {
                let old = self.familiarity(*site, &self.terms[*site]) + self.echoes(*site, &[]);
                self.familiarity(*site, term) + self.echoes(*site, all) - old
            }
            // A block that has no such statement is likeliest to lack one; else it is among its like.
            Change::Insert { gap, template, .. } => {
                let (gap, examples) =
                    (&self.outline.gaps[*gap], &self.outline.templates[*template].examples);
                let has_one = examples.iter().any(|span| holds(&gap.block, span));
                if has_one { examples.contains(&gap.after).into() } else { 2 }
            }
            _ => 0,
        }
    }

    /// How well `term` would fit at `site`: its sums stand elsewhere, like sites have it too, and it
    /// uses variables that would else go unused.
    fn familiarity(&self, site: usize, term: &Term) -> i32 {
        let own = &self.outline.sites[site];
        let others = || {
            self.sites()
                .filter(move |&(index, other, _)| index != site && other.function == own.function)
        };
        let elsewhere = |sum: &[String]| {
            let form = normal_form(sum);
            others().filter(|&(other, ..)| self.forms[other].contains(&form)).take(FAMILIAR).count()
        };
        let long = sums(term).into_iter().filter(|range| range.len() > 1);
        let known: usize = long.map(|range| elsewhere(&term[range])).sum();
        let is_usual = others()
            .any(|(_, other, value)| other.role == own.role && value == term && !own.is_truth);
        let is_needed =
            |word: &&String| is_operand(word) && !others().any(|(.., term)| term.contains(word));
        let is_twice = |at: usize| is_operand(&term[at]) && term[..at].contains(&term[at]);
        let repeats = (0..term.len()).filter(|&at| is_twice(at)).count();
        let fit = known + usize::from(is_usual) + term.iter().filter(is_needed).count();
        fit as i32 - repeats as i32
    }

    /// Whether, with `changes`, the values of this call or store are just those of another, and whether
    /// it makes a row and a column that a line nearby has too.
    fn echoes(&self, site: usize, changes: &[Change]) -> i32 {
        let Some(own) = self.groups.iter().find(|group| group.len() > 1 && group.contains(&site))
        else {
            return 0;
        };
        let term = |&site: &usize| {
            let changed = changes.iter().find_map(|change| match change {
                Change::Term(other, term) if *other == site => Some(term),
                _ => None,
            });
            changed.unwrap_or(&self.terms[site])
        };
        let terms = |group: &[usize]| group.iter().map(term).collect::<Vec<_>>();
        let line = |group: &[usize]| self.outline.line(self.outline.sites[group[0]].span.start);
        let others = || self.groups.iter().filter(|&group| group != own);
        let has_twin = others().any(|group| terms(group) == terms(own));
        let pairs: Vec<_> = own.windows(2).filter(|pair| pair.contains(&site)).map(terms).collect();
        let alike =
            others().filter(|group| group.windows(2).any(|pair| pairs.contains(&terms(pair))));
        let nearness = match alike.map(|group| line(group).abs_diff(line(own))).min() {
            Some(0) => SAME_CELL + 1,
            Some(1) => SAME_CELL,
            _ => 0,
        };
        i32::from(has_twin) + nearness
    }
}
