//! Mends several mistakes one after another, each time by the edit that lays most tiles right.

use super::{Bench, Test};
use crate::edits::{Change, Draft, Edit, Tier, merged};
use crate::workshop::Workshop;
use std::collections::HashSet;
use tromino_trial::FULL_MARKS;

/// So many of the edits that do best on one test go on to all of them.
const HOPEFULS: usize = 40;
/// The climb ends after so many tests in a row on which no edit helps.
const MOST_MISSES: usize = 2;
const MOST_EDITS: usize = 24;
/// Losing a right tile counts so many times as much as gaining one, since a true fix seldom does it.
const WEIGHT_OF_A_LOSS: i64 = 2;
/// Less than a tile on one 8×8 board is no gain.
pub(super) const LEAST_GAIN: i64 = 40;

/// So many edits that do just as well as the best are looked into.
const MOST_EQUALS: usize = 3;

/// Some edits, and the marks that the program has with them.
#[derive(Clone)]
pub(super) struct Foothold {
    pub(super) edits: Vec<Edit>,
    pub(super) marks: Vec<u32>,
}

impl Foothold {
    fn with(&self, edit: &Edit) -> Vec<Change> {
        merged(self.edits.iter().chain([edit]))
    }

    pub(super) fn gain(&self, marks: &[u32]) -> i64 {
        let steps =
            marks.iter().zip(&self.marks).map(|(&new, &old)| i64::from(new) - i64::from(old));
        steps.map(|step| if step < 0 { WEIGHT_OF_A_LOSS * step } else { step }).sum()
    }

    pub(super) fn passes(&self) -> bool {
        self.marks.iter().all(|&mark| mark == FULL_MARKS)
    }
}

impl<W: Workshop> Bench<'_, W> {
    /// Climbs from the nearest right recursion, if that does better, and else from the program as it is.
    pub(super) async fn climb(&mut self) -> Result<Option<Vec<Edit>>, W::Error> {
        if let Some(solved) = self.best_solution().await?.filter(|it| !it.passes())
            && let Some(edits) = self.climb_from(solved).await?
        {
            return Ok(Some(edits));
        }
        self.climb_from(self.ground()).await
    }

    pub(super) fn ground(&self) -> Foothold {
        Foothold { edits: Vec::new(), marks: self.tests.iter().map(|test| test.mark).collect() }
    }

    async fn climb_from(&mut self, mut held: Foothold) -> Result<Option<Vec<Edit>>, W::Error> {
        let most_edits = held.edits.len() + MOST_EDITS;
        let (mut round, mut misses) = (0, 0);
        while !self.is_spent() && misses <= MOST_MISSES && held.edits.len() < most_edits {
            if held.passes() {
                let tidied = self.tidied(held.edits).await?;
                let fewest = self.with_variables_spared(tidied).await?;
                held.edits = self.polished(fewest).await?;
                let known = self.tests.len();
                if self.prove(&held.edits).await? {
                    return Ok(Some(held.edits));
                }
                let tests = self.tests.clone();
                held.marks = self.table(&[merged(&held.edits)], &tests).await?.concat();
                misses += if tests.len() == known { MOST_MISSES + 1 } else { 0 };
                continue;
            }
            // A larger board shows more. Where that shows nothing, the smallest may.
            let failing: Vec<_> =
                (0..held.marks.len()).filter(|&at| held.marks[at] < FULL_MARKS).collect();
            let largest = failing.iter().filter(|&&at| {
                self.tests[at].question.k == self.tests[failing[failing.len() - 1]].question.k
            });
            let largest: Vec<_> = largest.copied().collect();
            let focus = if misses == 1 || held.marks[largest[0]] == 0 {
                failing[0]
            } else {
                largest[round % largest.len()]
            };
            let count = held.edits.len();
            for tiers in Tier::ALL.chunks(4) {
                let hopefuls = self.hopefuls(&held, focus, tiers).await?;
                self.take_the_best(&mut held, hopefuls).await?;
                if held.edits.len() > count {
                    break;
                }
            }
            misses = if held.edits.len() > count { 0 } else { misses + 1 };
            round += 1;
        }
        Ok(None)
    }

    /// The edits that do best on the test `focus`.
    async fn hopefuls(
        &mut self,
        held: &Foothold,
        focus: usize,
        tiers: &[Tier],
    ) -> Result<Vec<Edit>, W::Error> {
        let (made, test) = (merged(&held.edits), self.tests[focus].clone());
        let lines =
            self.watch(&made, &[], &test).await?.map(|tried| tried.lines).unwrap_or_default();
        let (draft, mut seen) = (Draft::new(self.outline, &made), HashSet::new());
        let mut edits: Vec<_> = tiers.iter().flat_map(|&tier| draft.edits(tier)).collect();
        edits.retain(|edit| {
            self.reaches(edit, &lines)
                && self.can_try(edit, &made)
                && seen.insert(edit.changes.clone())
        });
        let sets: Vec<_> = edits.iter().map(|edit| held.with(edit)).collect();
        let marks = self.table(&sets, &[test]).await?.concat();
        let mut better: Vec<_> =
            edits.into_iter().zip(marks).filter(|(_, mark)| *mark > held.marks[focus]).collect();
        better.sort_by_cached_key(|(edit, mark)| (std::cmp::Reverse(*mark), draft.oddness(edit)));
        // A place has many edits that come to the same, and other places must get their turn.
        let mut counts = std::collections::HashMap::new();
        better.retain(|(edit, _)| {
            let count = counts.entry(edit.changes[0].span(self.outline)).or_insert(0);
            *count += 1;
            *count <= 3
        });
        Ok(better.into_iter().take(HOPEFULS).map(|(edit, _)| edit).collect())
    }

    /// Makes the edit that gains most on all the tests, and then each other that still gains.
    async fn take_the_best(
        &mut self,
        held: &mut Foothold,
        mut hopefuls: Vec<Edit>,
    ) -> Result<(), W::Error> {
        let tests: Vec<Test> = self.tests.clone();
        let mut least = LEAST_GAIN;
        while !hopefuls.is_empty() && !held.passes() {
            let draft = Draft::new(self.outline, &merged(&held.edits));
            let sets: Vec<_> = hopefuls.iter().map(|edit| held.with(edit)).collect();
            let table = self.table(&sets, &tests).await?;
            let mut ranked: Vec<_> = hopefuls
                .into_iter()
                .zip(table)
                .filter(|(_, marks)| held.gain(marks) >= least)
                .collect();
            ranked.sort_by_cached_key(|(edit, marks)| {
                (-edit.worth(held.gain(marks)), draft.oddness(edit))
            });
            if let Some(best) = self.best_of_equals(held, &ranked).await? {
                ranked.swap(0, best);
            }
            let mut ranked = ranked.into_iter();
            let Some((best, marks)) = ranked.next() else { break };
            // A much smaller gain is likelier to be luck, and a new round will find better.
            least = least.max(held.gain(&marks) / 4);
            let others = ranked.map(|(edit, _)| edit).filter(|it| self.goes_with(it, &best));
            hopefuls = others.take(HOPEFULS / 4).collect();
            held.edits.push(best);
            held.marks = marks;
        }
        Ok(())
    }

    fn goes_with(&self, edit: &Edit, made: &Edit) -> bool {
        let spans: Vec<_> = made.changes.iter().map(|change| change.span(self.outline)).collect();
        edit.changes.iter().all(|it| !spans.contains(&it.span(self.outline)))
            && self.can_try(edit, &made.changes)
    }

    /// Edits in several places may make up for one mistake equally well, and only the true one lets
    /// the next be mended. This is the index of the one that does best with an edit of many lines after it.
    async fn best_of_equals(
        &mut self,
        held: &Foothold,
        ranked: &[(Edit, Vec<u32>)],
    ) -> Result<Option<usize>, W::Error> {
        let Some((first, marks)) = ranked.first() else { return Ok(None) };
        let is_equal = |&at: &usize| ranked[at].1 == *marks && self.goes_with(&ranked[at].0, first);
        let equals: Vec<_> = (1..ranked.len()).filter(is_equal).take(MOST_EQUALS).collect();
        let failing = marks.iter().rposition(|&mark| mark < FULL_MARKS);
        let Some(focus) = failing.filter(|_| !equals.is_empty()) else { return Ok(None) };
        let mut best = (0, None);
        for at in [0].into_iter().chain(equals) {
            let edits = [&held.edits[..], &[ranked[at].0.clone()]].concat();
            let next = Foothold { edits, marks: marks.clone() };
            let seconds = self.hopefuls(&next, focus, &[Tier::Alike]).await?;
            let sets: Vec<_> =
                seconds.iter().take(MOST_EQUALS).map(|edit| next.with(edit)).collect();
            for marks in self.table(&sets, &self.tests.clone()).await? {
                if next.gain(&marks) > best.0 {
                    best = (next.gain(&marks), Some(at));
                }
            }
        }
        Ok(best.1)
    }
}
