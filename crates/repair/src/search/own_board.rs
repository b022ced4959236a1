//! Gives other holes to a program that has its hole in its source.

use super::{Bench, Test};
use crate::edits::Change;
use crate::outline::{Role, Site};
use crate::switched::Sighting;
use crate::term::number;
use crate::workshop::Workshop;
use tromino_core::Board;
use tromino_core::check::infer_board;
use tromino_trial::Question;

/// Two numbers are the hole if moving them gains so many marks on two boards, about a tile of 8×8.
const LEAST_GAIN: u32 = 50;
/// A board with less than a quarter of its tiles right shows nothing of where its hole is.
const LEAST_MARK: u32 = 250;
const MOST_HOLES: usize = 64;

/// A question, and what puts the hole there.
type Asked = (Question, Vec<Change>);

/// Pairs from 0 to the side: all of them up to 8×8, and then an even spread.
fn some_holes(k: u32) -> impl Iterator<Item = [u32; 2]> {
    let lines = 0..=1 << k;
    let step = (lines.clone().count().pow(2) / MOST_HOLES) | 1;
    lines.clone().flat_map(move |row| lines.clone().map(move |col| [row, col])).step_by(step)
}

fn setting(pairs: &[[usize; 2]], hole: [u32; 2]) -> Vec<Change> {
    let sites = pairs.iter().flat_map(|pair| pair.iter().zip(hole));
    sites.map(|(&site, line)| Change::Term(site, vec![line.to_string()])).collect()
}

/// The gain on all boards but the worst, where the very fault that is sought may show.
fn gain_of_moving(marks: &[u32], unmoved: &[Test]) -> u32 {
    let gain = |(&mark, test): (&u32, &Test)| {
        if mark < LEAST_MARK { 0 } else { i64::from(mark) - i64::from(test.mark) }
    };
    let gains = || marks.iter().zip(unmoved).map(gain);
    (gains().sum::<i64>() - gains().min().unwrap_or(0)).try_into().unwrap_or(0)
}

impl<W: Workshop> Bench<'_, W> {
    fn is_outside(&self, site: &Site) -> bool {
        !self.outline.functions[site.function].is_recursive
            && !site.is_truth
            && site.role != Role::Length
    }

    /// Each two values outside the recursion that may be the hole, with any others that are the same.
    fn handles(&self, seen: &[Sighting]) -> Vec<Vec<[usize; 2]>> {
        let sites = &self.outline.sites;
        // An index that is `seen` to vary clears or prints the board.
        let is_sweeping = |site: usize| {
            let mut values = seen.iter().filter(|it| it.site == site).map(|it| it.old);
            let first = values.next();
            values.any(|it| Some(it) != first)
        };
        let mut outside: Vec<_> = (0..sites.len())
            .filter(|&it| self.is_outside(&sites[it]) && !sites[it].is_constant && !is_sweeping(it))
            .collect();
        outside.sort_by_key(|&site| sites[site].span.start);
        let are_neighbours = |pair: &[usize; 2]| {
            let are_set = pair.iter().all(|&site| matches!(sites[site].role, Role::Value(_)));
            are_set || sites[pair[0]].group == sites[pair[1]].group
        };
        let pairs: Vec<_> =
            outside.windows(2).map(|two| [two[0], two[1]]).filter(are_neighbours).collect();
        let terms = |pair: &[usize; 2]| pair.map(|site| &sites[site].term);
        let alike =
            |pair| pairs.iter().copied().filter(|other| terms(other) == terms(pair)).collect();
        let mut handles: Vec<Vec<_>> =
            pairs.iter().flat_map(|pair| [vec![*pair], alike(pair)]).collect();
        handles.dedup();
        handles
    }

    /// Adds a test for each hole, if some two values can be shown to be the hole.
    pub(super) async fn move_the_hole(&mut self) -> Result<(), W::Error> {
        let Question { input, k, .. } = self.tests[0].question.clone();
        let side = 1 << k;
        let probes = [[1, side - 1], [side - 1, 1], [side / 2 + 1, side - 1]];
        let sites = self.outline.sites.iter().enumerate();
        let indexes = sites.filter(|(_, site)| {
            self.is_outside(site) && site.is_idle() && matches!(site.role, Role::Index(..))
        });
        let indexes: Vec<_> =
            indexes.map(|(at, site)| Change::Term(at, site.term.clone())).collect();
        let own_run = self.watch(&[], &indexes, &self.tests[0].clone()).await?;
        let own = own_run.as_ref().and_then(|tried| infer_board(&tried.run.stdout, None, k));
        let seen = own_run.map(|tried| tried.sightings).unwrap_or_default();
        let loose = probes.map(|hole| {
            let mut question = Question::loose(input.clone(), k, hole);
            // On a small board the hole that it has is often among a probe's meanings.
            question.boards.retain(|&board| Some(board) != own);
            (question, Vec::new())
        });
        let unmoved = self.survey(loose.into()).await?;
        let mut best = (2 * LEAST_GAIN, Vec::new());
        for pairs in self.handles(&seen) {
            let sets = probes.map(|hole| setting(&pairs, hole));
            let marks = self
                .marks(&sets.iter().map(Vec::as_slice).zip(&unmoved).collect::<Vec<_>>())
                .await?;
            let gain = gain_of_moving(&marks, &unmoved);
            if gain > best.0 {
                best = (gain, pairs);
            }
        }
        let sites = &self.outline.sites;
        if best.1.is_empty() || k < 2 {
            // Else an edit could pass by moving the hole to where the program is right.
            let is_set = |site: &&Site| {
                !self.outline.functions[site.function].is_recursive
                    && matches!(&site.term[..], [word] if number(word).is_some())
            };
            self.spared.extend(sites.iter().filter(is_set).map(|site| site.span.clone()));
            return Ok(());
        }
        self.spared.extend(best.1.iter().flatten().map(|&site| sites[site].span.clone()));
        let asked = if self.tests[0].fails() {
            self.inner_holes(&best.1)
        } else {
            self.every_hole(&best.1, &probes).await?
        };
        let tests = self.survey(asked).await?;
        self.tests.extend(tests);
        Ok(())
    }

    /// Those that are on the board whatever the two values mean, which a faulty program does not show.
    fn inner_holes(&self, pairs: &[[usize; 2]]) -> Vec<Asked> {
        let Question { input, k, .. } = &self.tests[0].question;
        let holes = some_holes(*k).filter(|hole| hole.iter().all(|it| (1..1 << k).contains(it)));
        holes.map(|hole| (Question::loose(input.clone(), *k, hole), setting(pairs, hole))).collect()
    }

    /// With the meaning of the two values under which the `probes` do best.
    async fn every_hole(
        &mut self,
        pairs: &[[usize; 2]],
        probes: &[[u32; 2]],
    ) -> Result<Vec<Asked>, W::Error> {
        let Question { input, k, .. } = self.tests[0].question.clone();
        let ask = |meaning: usize, hole: [u32; 2]| {
            let boards = vec![tromino_trial::meant_board(meaning, k, hole)?];
            Some((Question::new(input.clone(), boards, k), setting(pairs, hole)))
        };
        let mut best = (0, 0);
        for meaning in 0..tromino_trial::MEANINGS {
            let tests =
                self.survey(probes.iter().filter_map(|&hole| ask(meaning, hole)).collect()).await?;
            let total = tests.iter().map(|test| test.mark).sum();
            best = if total > best.0 { (total, meaning) } else { best };
        }
        Ok(some_holes(k).filter_map(|hole| ask(best.1, hole)).collect())
    }

    /// The first board with another hole on which the unchanged program fails.
    pub(super) fn moved_failure(&self) -> Option<Board> {
        let is_moved = |test: &&Test| test.fails() && !test.setting.is_empty();
        self.tests.iter().find(is_moved).map(|test| test.question.boards[0])
    }
}
