use crate::{Area, Cell};
use core::fmt;

/// The largest k. Its tile count is the last below 2^53, so every number is exact in JSON.
pub const MAX_K: u32 = 27;

/// `Covering::MAX_K`, which [`BoardError`] names even without the `alloc` feature.
pub(crate) const MAX_STORED_K: u32 = 12;

/// How many tiles cover a board of side 2^`level`: (4^level − 1)/3. `level` is at most 31.
#[inline]
pub const fn tile_count(level: u32) -> u64 {
    0x5555_5555_5555_5555 & ((1 << (2 * level)) - 1)
}

/// A board of side 2^k with one hole, where the princess stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    k: u32,
    hole: Cell,
}

/// Why a board is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// k is above [`MAX_K`] or, for the checker, above `Covering::MAX_K`.
    TooLarge,
    /// The hole is not a cell of the board.
    HoleOffBoard,
}

impl Board {
    /// The board of side 2^`k` with its hole at `hole`.
    pub const fn new(k: u32, hole: Cell) -> Result<Self, BoardError> {
        let board = Self { k, hole };
        if k > MAX_K {
            Err(BoardError::TooLarge)
        } else if !board.contains(hole) {
            Err(BoardError::HoleOffBoard)
        } else {
            Ok(board)
        }
    }

    /// The board nearest to the one asked for: `k` and `hole` are moved into range.
    pub fn nearest(k: u32, hole: Cell) -> Self {
        let k = k.min(MAX_K);
        Self { k, hole: Cell::new(hole.row.clamp(1, 1 << k), hole.col.clamp(1, 1 << k)) }
    }

    /// The exponent of the side.
    pub const fn k(self) -> u32 {
        self.k
    }

    /// The one cell that stays uncovered.
    pub const fn hole(self) -> Cell {
        self.hole
    }

    /// The number of rows, and of columns.
    #[inline]
    pub const fn side(self) -> u32 {
        1 << self.k
    }

    /// How many tiles cover the board.
    pub const fn tile_count(self) -> u64 {
        tile_count(self.k)
    }

    /// The whole board.
    #[inline]
    pub const fn area(self) -> Area {
        Area::new(Cell::new(1, 1), Cell::new(self.side(), self.side()))
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.area().contains(cell)
    }

    /// The board whose cells are this one's blocks of side 2^`level`. Each tile of its tiling is
    /// an exact union of this board's tiles.
    pub fn coarser(self, level: u32) -> Self {
        Self { k: self.k.saturating_sub(level), hole: self.hole.block(level) }
    }

    /// Where `cell` comes in reading order, from 0.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        ((cell.row as usize - 1) << self.k) + cell.col as usize - 1
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Callers match on this one variant for both limits, so it names both.
            Self::TooLarge => {
                write!(out, "k is too large: boards stop at {MAX_K}, checking at {MAX_STORED_K}")
            }
            Self::HoleOffBoard => out.write_str("hole off the board"),
        }
    }
}

impl core::error::Error for BoardError {}
