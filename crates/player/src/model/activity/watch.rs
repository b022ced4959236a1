//! The reader watches the recursion lay its tiles.

use super::{Activity, Click, Panel, Rules};
use crate::codec::{Linked, Options, Problem};
use crate::draw::{Colouring, Mark, Tiles};
use crate::words::say;
use tromino_core::{MAX_K, Sequence, Walk};

#[derive(Clone, Debug, Default)]
pub(super) struct Watch {
    problem: Problem,
    step: u64,
}

impl Watch {
    fn sequence(&self, options: &Options) -> Sequence {
        Sequence::new(self.problem.tiling(), options.walk)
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
            instructions: [say::CLICK_TO_START, say::PRESS_PLAY],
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
        self.problem = problem;
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn seek(&mut self, step: u64) {
        self.step = step;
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
        let call = self.sequence(options).call_at(self.step);
        let call = call.unwrap_or(self.problem.tiling().root());
        // A level is all over the board, so none of the board is dimmed.
        let spotlight = (options.walk != Walk::ByLevel).then_some(Mark::Spotlight(call));
        spotlight.into_iter().chain([Mark::Call { call, with_new_holes: self.step > 0 }]).collect()
    }

    fn panel(&self, options: &Options) -> Panel<'_> {
        if options.explain { Panel::Explanation(self.sequence(options)) } else { Panel::Answer }
    }
}
