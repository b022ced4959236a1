//! The student covers the board freely.

use super::{fitting, with_cells};
use crate::settings::parse;
use crate::words::{Text, say};
use std::rc::Rc;
use tromino_core::{Board, Cell, Corner, Covering, Tile, TileSource};

pub(crate) const MAX_K: u32 = 3;

#[derive(Debug)]
pub(crate) struct Puzzle {
    pub(crate) covering: Rc<Covering>,
    pub(crate) ways: u64,
    pub(crate) hint: Option<Tile>,
    pub(crate) feedback: Text,
    now: Position,
    past: Vec<Position>,
    undone: Vec<Position>,
}

#[derive(Clone, Debug, Default)]
struct Position {
    tiles: Vec<Tile>,
    /// How many of them "finish it" laid.
    given: usize,
}

impl Puzzle {
    /// An empty puzzle; a board above [`MAX_K`] is shrunk.
    pub(crate) fn new(board: Board) -> Self {
        let board = Board::nearest(board.k().min(MAX_K), board.hole());
        Self {
            covering: stored(board, &[]),
            ways: stored(board, &[]).ways_to_finish().unwrap_or(0),
            hint: None,
            feedback: Text::default(),
            now: Position::default(),
            past: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.covering.steps() == self.covering.board().tile_count()
    }

    /// How many carpets the student laid.
    pub(crate) fn score(&self) -> u64 {
        self.now.tiles.len().saturating_sub(self.now.given) as u64
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn lay(&mut self, tile: Option<Tile>) {
        self.feedback = match fitting(tile, &*self.covering, u64::MAX) {
            Ok(tile) => {
                self.change(|position| position.tiles.push(tile));
                with_cells(say::CARPET_LAID, tile)
            }
            Err(why) => why,
        };
    }

    /// Lifts the carpet on `cell`, and tells whether there was one.
    pub(crate) fn lift(&mut self, cell: Cell) -> bool {
        let covered = self.covering.step_at(cell).is_some();
        if covered {
            self.change(|position| position.tiles.retain(|tile| !tile.covers(cell)));
            self.feedback = say::CARPET_LIFTED.text();
        }
        covered
    }

    pub(crate) fn clear(&mut self) {
        if !self.now.tiles.is_empty() {
            self.change(|position| *position = Position::default());
        }
    }

    pub(crate) fn undo(&mut self) {
        if let Some(position) = self.past.pop() {
            self.undone.push(std::mem::replace(&mut self.now, position));
            self.refresh();
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(position) = self.undone.pop() {
            self.past.push(std::mem::replace(&mut self.now, position));
            self.refresh();
        }
    }

    pub(crate) fn ask_hint(&mut self) {
        self.hint = self.covering.safe_tile();
        self.feedback =
            self.hint.map(|tile| with_cells(say::PUZZLE_HINT, tile)).unwrap_or_default();
    }

    /// Completes the student's own start, if that can be done.
    pub(crate) fn finish(&mut self) {
        let board = self.covering.board();
        if self.ways > 0 && !self.is_solved() {
            self.change(|position| {
                while let Some(tile) = stored(board, &position.tiles).safe_tile() {
                    position.tiles.push(tile);
                    position.given += 1;
                }
            });
        }
    }

    /// The value of `carpets`: for each, three digits, the elbow's row and column and the gap,
    /// from 1 (top left) to 4 (bottom right).
    pub(crate) fn saved(&self) -> Option<String> {
        let digits = |tile: &Tile| {
            format!("{}{}{}", tile.elbow().row, tile.elbow().col, tile.gap() as u32 + 1)
        };
        let carpets: Vec<_> = self.now.tiles.iter().map(digits).collect();
        (!carpets.is_empty()).then(|| carpets.join(","))
    }

    pub(crate) fn restore(&mut self, value: &str) -> Result<(), Text> {
        let bad = || parse::bad_value("carpets", value, say::SOME_CARPETS);
        let mut restored = Self::new(self.covering.board());
        for digits in parse::numbers(value).ok_or_else(bad)? {
            let digits = u32::try_from(digits).map_err(|_| bad())?;
            let gap = Corner::ALL.get((digits as usize % 10).wrapping_sub(1)).ok_or_else(bad)?;
            let tile = Tile::with_elbow(Cell::new(digits / 100, digits / 10 % 10), *gap);
            let tile = fitting(tile, &*restored.covering, u64::MAX).map_err(|_| bad())?;
            restored.change(|position| position.tiles.push(tile));
        }
        *self = restored;
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Position)) {
        self.past.push(self.now.clone());
        self.undone.clear();
        change(&mut self.now);
        self.refresh();
    }

    fn refresh(&mut self) {
        let board = self.covering.board();
        self.covering = stored(board, &self.now.tiles);
        self.ways = self.covering.ways_to_finish().unwrap_or(0);
        (self.hint, self.feedback) = (None, Text::default());
    }
}

fn stored(board: Board, tiles: &[Tile]) -> Rc<Covering> {
    const { assert!(MAX_K <= Covering::MAX_K) };
    Rc::new(Covering::from_tiles(board, tiles).expect("a puzzle is small enough to store"))
}
