//! The reader watches the recursion lay its tiles.

use super::{Activity, Click, Panel, Rules};
use crate::codec::{Linked, Options, Problem};
use crate::draw::{Colouring, Mark, Tiles};
use crate::listing::{self, Program};
use crate::words::say;
use std::cell::OnceCell;
use std::rc::Rc;
use tromino_core::{Format, MAX_K, Sequence, Tiling, Walk};

#[derive(Clone, Debug, Default)]
pub(super) struct Watch {
    problem: Problem,
    step: u64,
    /// How many of a listing's steps have run, when the reader went there by line.
    count: Option<usize>,
    /// The run of each listing on this board, once it has been shown.
    programs: Rc<[OnceCell<Program>; 3]>,
}

impl Watch {
    fn sequence(&self, options: &Options) -> Sequence {
        let walk = if options.code.is_some() { Walk::Recursion } else { options.walk };
        Sequence::new(Tiling::new(self.problem.board, self.format(options).order), walk)
    }
}

impl Activity for Watch {
    fn rules(&self) -> &'static Rules {
        &Rules {
            largest_k: MAX_K,
            click: Click::MovesPrincess,
            has_playback: true,
            foretells: true,
            checks: false,
            linked: Linked { any_board: true, step: true, carpets: false },
            instructions: [say::CLICK_TO_START, say::TAP_TO_START],
        }
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    /// A finished board stays finished.
    fn set_problem(&mut self, problem: Problem) {
        let (was_finished, last) =
            (self.is_finished() && self.step > 0, problem.board.tile_count());
        self.step = if was_finished { last } else { self.step.min(last) };
        if problem.board != self.problem.board {
            (self.count, self.programs) = Default::default();
        }
        self.problem = problem;
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn seek(&mut self, step: u64) {
        (self.step, self.count) = (step, None);
    }

    fn program(&self, options: &Options) -> Option<(&Program, usize)> {
        let (code, board) = (options.code?, self.problem.board);
        let source = listing::source(code).filter(|_| board.k() <= listing::MAX_K)?;
        let program = self.programs[code as usize].get_or_init(|| Program::run(source, board));
        Some((program, self.count.unwrap_or_else(|| program.count_at(self.step))))
    }

    fn seek_in_program(&mut self, options: &Options, count: usize) {
        if let Some((program, _)) = self.program(options) {
            (self.step, self.count) = (program.tiles_after(count), Some(count));
        }
    }

    fn format(&self, options: &Options) -> Format {
        options.code.and_then(listing::source).map_or(self.problem.format(), |_| listing::format())
    }

    fn tiles(&self, options: &Options) -> Tiles {
        Tiles::Computed(self.sequence(options))
    }

    fn colouring(&self, options: &Options) -> Colouring {
        options.colouring
    }

    fn marks(&self, options: &Options) -> Vec<Mark> {
        if !options.explain {
            return Vec::new();
        }
        let sequence = self.sequence(options);
        let call = sequence.call_at(self.step).unwrap_or(sequence.tiling().root());
        // A level is all over the board, and so is the end, so none of the board is dimmed.
        let is_local = sequence.walk() != Walk::ByLevel && !self.is_finished();
        let spotlight = is_local.then_some(Mark::Spotlight(call));
        spotlight.into_iter().chain([Mark::Call { call, with_new_holes: self.step > 0 }]).collect()
    }

    fn panel(&self, options: &Options) -> Panel<'_> {
        if options.explain { Panel::Explanation(self.sequence(options)) } else { Panel::Answer }
    }
}
