//! The student covers the board freely.

use super::{Activity, Click, Exercise, Move, Panel, Rules, with_cells};
use crate::codec::{Linked, Options, Problem, Work, misfit, read_carpets, write_carpets};
use crate::draw::{Colouring, Ink, Mark, Tiles};
use crate::words::{Message, Text, say};
use std::rc::Rc;
use tromino_core::{Cell, Covering, Tile, TileSource};

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    problem: Problem,
    covering: Rc<Covering>,
    ways: u64,
    /// The carpets that "finish it" laid.
    given: Vec<Tile>,
    /// The tile to lay, or at a dead end the one to lift.
    hint: Option<Tile>,
    feedback: Text,
}

impl Puzzle {
    pub(super) fn new(problem: Problem) -> Self {
        Self::with(problem, &[], Vec::new())
    }

    fn with(problem: Problem, carpets: &[Tile], mut given: Vec<Tile>) -> Self {
        let covering = Covering::from_tiles(problem.board, carpets).expect("a puzzle is small");
        given.retain(|tile| carpets.contains(tile));
        let ways = covering.ways_to_finish().unwrap_or(0);
        Self {
            problem,
            covering: Rc::new(covering),
            ways,
            given,
            hint: None,
            feedback: Text::default(),
        }
    }

    /// Tells whether these are other carpets than before.
    fn cover_with(&mut self, carpets: &[Tile], feedback: Text) -> bool {
        let differs = carpets != self.carpets();
        *self = Self { feedback, ..Self::with(self.problem.clone(), carpets, self.given.clone()) };
        differs
    }

    fn lay(&mut self, tile: Option<Tile>) -> bool {
        let is_covered = |cell| self.covering.step_at(cell).is_some();
        match (misfit(tile, self.problem.board, &is_covered), tile) {
            (None, Some(tile)) => {
                let carpets = [self.carpets(), vec![tile]].concat();
                self.cover_with(&carpets, with_cells(say::CARPET_LAID, tile))
            }
            (why, _) => {
                self.feedback = why.unwrap_or_default();
                false
            }
        }
    }

    fn lift(&mut self, cell: Cell) -> bool {
        let mut carpets = self.carpets();
        carpets.retain(|tile| !tile.covers(cell));
        self.covering.step_at(cell).is_some()
            && self.cover_with(&carpets, say::CARPET_LIFTED.text())
    }

    fn advice(&self) -> Option<(Option<Tile>, Text)> {
        if let Some(tile) = self.covering.safe_tile() {
            return Some((Some(tile), with_cells(say::PUZZLE_HINT, tile)));
        }
        let (tile, is_enough) = self.covering.tile_to_lift()?;
        let then = if is_enough { say::LIFT_IS_ENOUGH } else { say::LIFT_MORE };
        Some((Some(tile), with_cells(say::LIFT_HINT, tile).then(then)))
    }

    /// Completes the student's own start, if that can be done.
    fn finish(&mut self) -> bool {
        let before = self.step();
        while let Some(tile) = self.covering.safe_tile() {
            self.given.push(tile);
            self.lay(Some(tile));
        }
        self.step() > before
    }
}

impl Activity for Puzzle {
    fn rules(&self) -> &'static Rules {
        &Rules {
            // The largest board whose ways to finish the core counts.
            largest_k: 3,
            click: Click::LaysTile,
            has_playback: false,
            foretells: false,
            checks: false,
            linked: Linked { any_board: true, step: false, carpets: true },
            instructions: [say::PUZZLE_HOW, say::PUZZLE_BY_TAP],
        }
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn set_problem(&mut self, problem: Problem) {
        if problem.board == self.problem.board {
            self.problem = problem;
        } else {
            *self = Self::new(problem);
        }
    }

    fn step(&self) -> u64 {
        self.covering.steps()
    }

    fn perform(&mut self, next: Move) -> bool {
        match next {
            Move::Pick(cell, tile) => self.lift(cell) || self.lay(tile),
            Move::Lay(tile) => self.lay(Some(tile)),
            Move::Lift(cell) => self.lift(cell),
            Move::Finish => self.finish(),
            Move::Restart => self.cover_with(&[], Text::default()),
            Move::Carpets(carpets) => self.cover_with(&carpets, Text::default()),
            Move::Hint => {
                (self.hint, self.feedback) = self.advice().unwrap_or_default();
                false
            }
            _ => false,
        }
    }

    fn tiles(&self, _: &Options) -> Tiles {
        Tiles::Stored(self.covering.clone())
    }

    fn colouring(&self, _: &Options) -> Colouring {
        Colouring::Shape
    }

    fn marks(&self, _: &Options) -> Vec<Mark> {
        let hint = self.hint.map(|tile| Mark::Hint { tile, lifts: self.ways == 0 });
        hint.into_iter().chain((self.ways == 0).then_some(Mark::Border(Ink::FAULT))).collect()
    }

    fn panel(&self, _: &Options) -> Panel<'_> {
        Panel::Exercise(Exercise {
            score: self.step().saturating_sub(self.given.len() as u64),
            standing: match self.is_finished() {
                true => say::SOLVED.text(),
                false => say::WAYS.with(&[&self.ways]),
            },
            feedback: match self.ways {
                0 if self.hint.is_none() => say::DEAD_END.text(),
                _ if self.is_finished() => say::PUZZLE_DONE.text(),
                _ => self.feedback.clone(),
            },
            rule: Text::default(),
            is_bad: self.ways == 0,
            hinted: self.hint.filter(|_| self.ways > 0),
            miss: None,
            can_skip: None,
            can_finish: Some(self.ways > 0 && !self.is_finished()),
        })
    }

    fn secret(&self) -> Option<&'static Message> {
        (!self.is_finished()).then_some(say::EXPORT_AFTER_PUZZLE)
    }

    fn own_answer(&self) -> Option<Tiles> {
        self.is_finished().then(|| Tiles::Stored(self.covering.clone()))
    }

    fn carpets(&self) -> Vec<Tile> {
        (1..=self.step()).filter_map(|step| self.covering.tile(step)).collect()
    }

    fn work(&self) -> Work {
        let (carpets, given_carpets) = (write_carpets(&self.carpets()), write_carpets(&self.given));
        let Cell { row, col } = self.problem.board.hole();
        let exercise = format!("puzzle {} {row},{col}", self.problem.board.k());
        Work { exercise, carpets, given_carpets, ..Work::on(&self.problem) }
    }

    fn resume(&mut self, work: &Work) {
        let read = |text| read_carpets(text, self.problem.board).unwrap_or_default();
        *self = Self::with(self.problem.clone(), &read(&work.carpets), read(&work.given_carpets));
    }
}
