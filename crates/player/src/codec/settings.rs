//! What an author or a link can set, as typed values.

use super::{FormatChoice, KEYS, Mode, Options};
use tromino_core::{Board, Cell, Format, Tile, Tiling};

/// The value of every key, with what is needed to read and write them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) mode: Mode,
    pub(crate) problem: Problem,
    pub(crate) carpets: Vec<Tile>,
    pub(crate) step: u64,
    pub(crate) zoom: Option<Zoom>,
    pub(crate) options: Options,
    /// The board that `carpets` must fit.
    pub(crate) carpeted_board: Board,
    pub(crate) last_step: u64,
    pub(crate) linked: Linked,
}

/// A board, and the judge that its answer is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) board: Board,
    pub(crate) judge: FormatChoice,
    /// Whether anyone set the size, and the hole, or they were only taken over.
    pub(crate) is_size_given: bool,
    pub(crate) is_hole_given: bool,
}

/// A view of part of the board, to the nearest cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zoom {
    pub(crate) middle: Cell,
    /// The cells across the view's shorter side.
    pub(crate) span: u32,
}

/// What a mode's link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Linked {
    /// The board, even if nobody gave it.
    pub(crate) any_board: bool,
    pub(crate) step: bool,
    pub(crate) carpets: bool,
}

impl Settings {
    /// The keys and values that give these settings again.
    pub(crate) fn link(&self) -> Vec<(&'static str, String)> {
        KEYS.iter().filter_map(|key| key.linked(self)).collect()
    }
}

impl Default for Problem {
    fn default() -> Self {
        let (board, judge) = (Board::nearest(3, Cell::new(3, 3)), FormatChoice::default());
        Self { board, judge, is_size_given: false, is_hole_given: false }
    }
}

impl Problem {
    pub(crate) fn format(&self) -> Format {
        self.judge.format()
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::new(self.board, self.format().order)
    }

    /// The judge's input for this board, on one line.
    pub(crate) fn input_line(&self) -> String {
        self.format().input_text(self.board).to_string().trim().replace('\n', " ")
    }

    /// Whether both have one board and one judge, whoever gave them.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.board == other.board && self.judge == other.judge
    }

    /// This problem on a board that someone gave.
    pub(crate) fn on(&self, board: Board) -> Self {
        Self { board, judge: self.judge.clone(), is_size_given: true, is_hole_given: true }
    }

    pub(crate) fn for_judge(&self, judge: FormatChoice) -> Self {
        Self { judge, ..*self }
    }

    pub(crate) fn shrunk_to(self, largest_k: u32) -> Self {
        Self { board: Board::nearest(self.board.k().min(largest_k), self.board.hole()), ..self }
    }
}
