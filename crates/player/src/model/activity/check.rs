//! The student's program's output is judged, and played in its own order.

use super::{Activity, Click, Move, Output, Panel, Review, Rules};
use crate::codec::{Linked, Options, Problem, Work};
use crate::draw::{Ink, Mark, Tiles};
use crate::words::say;
use std::rc::Rc;
use tromino_core::check::Verdict;
use tromino_core::{Board, MAX_K, TileSource};

#[derive(Clone, Debug, Default)]
pub(super) struct Check {
    problem: Problem,
    output: Rc<Output>,
    review: Rc<Review>,
    step: u64,
}

impl Check {
    fn judge(&mut self) {
        let format = self.problem.judge.chosen();
        self.review = Rc::new(Review::new(&self.output, self.problem.board, format.as_ref()));
        self.step = self.last_step();
    }

    /// Whatever was not given of the board is taken from the output.
    fn take(&mut self, output: Output, is_hole_fixed: bool) {
        let Problem { board, is_size_given, is_hole_given, ref judge } = self.problem;
        let is_open = !(is_size_given && is_hole_given);
        let own = is_open.then(|| output.own_board(judge.chosen().as_ref())).flatten();
        if let Some(own) = own.filter(|own| !is_size_given || own.k() == board.k()) {
            let hole = if is_hole_given || is_hole_fixed { board.hole() } else { own.hole() };
            self.problem.board = Board::new(own.k(), hole).unwrap_or(board);
        }
        self.output = Rc::new(output);
        self.judge();
    }
}

impl Activity for Check {
    fn rules(&self) -> &'static Rules {
        &Rules {
            largest_k: MAX_K,
            click: Click::Inspects,
            has_playback: true,
            foretells: false,
            checks: true,
            linked: Linked { any_board: false, step: false, carpets: false },
            instructions: [say::CHECK_HOW; 2],
        }
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn set_problem(&mut self, problem: Problem) {
        if !std::mem::replace(&mut self.problem, problem).is_like(&self.problem) {
            self.judge();
        }
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn last_step(&self) -> u64 {
        self.review.covering.as_ref().map_or(0, |covering| covering.steps())
    }

    fn seek(&mut self, step: u64) {
        self.step = step;
    }

    fn perform(&mut self, next: Move) -> bool {
        let Move::Output { output, is_hole_fixed } = next else { return false };
        let differs = output.text != self.output.text;
        self.take(output, is_hole_fixed);
        differs
    }

    fn tiles(&self, _: &Options) -> Tiles {
        self.review.covering.clone().map_or(Tiles::of(self.problem.tiling()), Tiles::Stored)
    }

    fn marks(&self, _: &Options) -> Vec<Mark> {
        let (Some(report), Some(covering)) = (&self.review.report, &self.review.covering) else {
            return Vec::new();
        };
        let bad_step = self.review.bad_step();
        if self.step < bad_step.unwrap_or(0) {
            return Vec::new();
        }
        let bad_tile = bad_step.and_then(|step| covering.tile(step));
        let marks = [
            covering.is_flawed().then_some(Mark::Flaws { with_gaps: self.is_finished() }),
            bad_tile
                .filter(|_| report.verdict == Verdict::Wrong)
                .map(|tile| Mark::Ring(tile, Ink::FAULT)),
            self.review.fault.map(Mark::Fault),
        ];
        marks.into_iter().flatten().collect()
    }

    fn panel(&self, _: &Options) -> Panel<'_> {
        Panel::Review(&self.output, &self.review)
    }

    fn output(&self) -> Option<&Output> {
        Some(&*self.output).filter(|output| !output.text.is_empty())
    }

    fn work(&self) -> Work {
        Work { step: self.step, output: self.output().map(Output::name), ..Work::on(&self.problem) }
    }
}
