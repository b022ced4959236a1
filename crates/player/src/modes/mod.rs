//! What the student does in each mode besides watching.

pub(crate) mod predict;
pub(crate) mod puzzle;
pub(crate) mod review;

use crate::settings::Mode;
use crate::words::{Message, Text, say};
use predict::Predict;
use puzzle::Puzzle;
use review::Review;
use tromino_core::{Board, Tile, TileSource};

#[derive(Debug)]
pub(crate) enum Activity {
    Watch,
    Predict(Predict),
    Puzzle(Puzzle),
    Check(Box<Review>),
}

impl Activity {
    pub(crate) fn start(mode: Mode, board: Board) -> Self {
        match mode {
            Mode::Watch => Self::Watch,
            Mode::Predict => Self::Predict(Predict::default()),
            Mode::Puzzle => Self::Puzzle(Puzzle::new(board)),
            Mode::Check => Self::Check(Box::default()),
        }
    }

    /// Whether a click lays a tile, rather than moving the princess.
    pub(crate) fn lays_tiles(&self) -> bool {
        matches!(self, Self::Predict(_) | Self::Puzzle(_))
    }
}

/// The tile, if it can go on the board after the first `laid` steps; otherwise why not.
pub(crate) fn fitting(tile: Option<Tile>, tiles: &dyn TileSource, laid: u64) -> Result<Tile, Text> {
    let board = tiles.board();
    let tile = tile.filter(|tile| board.contains(tile.area().last));
    let tile = tile.ok_or_else(|| say::OVER_EDGE.text())?;
    if tile.covers(board.hole()) {
        return Err(say::ON_PRINCESS.text());
    }
    match tile.cells().iter().find(|&&cell| tiles.step_at(cell).is_some_and(|step| step <= laid)) {
        Some(taken) => Err(say::ON_CARPET.with(&[taken])),
        None => Ok(tile),
    }
}

fn with_cells(message: &Message, tile: Tile) -> Text {
    let [a, b, c] = tile.cells();
    message.with(&[&a, &b, &c])
}
