//! Counts the ways to finish a board of at most 8×8.
//!
//! The first free cell in reading order must be covered by one of four tiles, and those reach at
//! most a row and a cell ahead. So it is enough to count, cell by cell, the ways to arrive at each
//! pattern of the next ten cells.

use crate::{Board, Cell, Corner, Covering, Tile, TileSource};
use alloc::{vec, vec::Vec};

const MAX_K: u32 = 3;

impl Covering {
    /// In how many ways more tiles can cover the cells that are still bare. `None` if the board is
    /// too large to count, as any above 8×8 is, or if a tile is flawed.
    pub fn ways_to_finish(&self) -> Option<u64> {
        Floor::of(self).map(Floor::ways)
    }

    /// A tile after which [`Self::ways_to_finish`] is still above 0, if there is one.
    pub fn safe_tile(&self) -> Option<Tile> {
        Floor::of(self)?.safe_tile()
    }

    /// At a dead end, a tile to take away, and whether the board can then be finished. It is the
    /// latest of which that is so, or else the first after which it could not be.
    pub fn tile_to_lift(&self) -> Option<(Tile, bool)> {
        let floor = Floor::of(self).filter(|floor| floor.ways() == 0)?;
        let latest_first = || (1..=self.steps()).rev().filter_map(|step| self.tile(step));
        if let Some(tile) = latest_first().find(|&tile| floor.without(tile).ways() > 0) {
            return Some((tile, true));
        }
        let mut earlier = floor;
        let is_first_fatal = |&tile: &Tile| {
            earlier = earlier.without(tile);
            earlier.ways() > 0
        };
        latest_first().find(is_first_fatal).map(|tile| (tile, false))
    }
}

/// The free and taken cells of a board.
#[derive(Clone, Copy)]
struct Floor {
    board: Board,
    /// One bit for each cell, in reading order.
    taken: u64,
}

impl Floor {
    fn of(covering: &Covering) -> Option<Self> {
        let board = covering.board();
        if board.k() > MAX_K || covering.is_flawed() {
            return None;
        }
        let mut floor = Self { board, taken: 0 };
        floor.taken = floor.bit(board.hole());
        let tiles = (1..=covering.steps()).filter_map(|step| covering.tile(step));
        Some(tiles.fold(floor, Self::with))
    }

    fn bit(self, cell: Cell) -> u64 {
        1 << ((cell.row - 1) * self.board.side() + cell.col - 1)
    }

    fn bits(self, tile: Tile) -> u64 {
        tile.cells().iter().map(|&cell| self.bit(cell)).sum()
    }

    fn with(self, tile: Tile) -> Self {
        Self { taken: self.taken | self.bits(tile), ..self }
    }

    fn without(self, tile: Tile) -> Self {
        Self { taken: self.taken & !self.bits(tile), ..self }
    }

    /// The tiles on free cells whose first cell, in reading order, is `cell`.
    fn tiles_starting(self, cell: Cell) -> impl Iterator<Item = Tile> {
        Corner::ALL.into_iter().filter_map(move |gap| {
            let left = cell.col - u32::from(gap == Corner::TopLeft);
            let tile = Tile::new(Cell::new(cell.row, left), gap)?;
            (self.board.contains(tile.area().last) && self.bits(tile) & self.taken == 0)
                .then_some(tile)
        })
    }

    fn ways(self) -> u64 {
        let patterns = 4 << self.board.side();
        let mut ways = vec![0; patterns];
        ways[0] = 1;
        for (index, cell) in self.board.area().cells().enumerate() {
            let shapes: Vec<_> =
                self.tiles_starting(cell).map(|tile| (self.bits(tile) >> index) as usize).collect();
            let mut next = vec![0; patterns];
            for (pattern, &count) in ways.iter().enumerate().filter(|(_, count)| **count > 0) {
                if pattern & 1 == 1 || self.taken & self.bit(cell) != 0 {
                    next[pattern >> 1] += count;
                }
                for shape in shapes.iter().filter(|&shape| shape & pattern == 0) {
                    next[(pattern | shape) >> 1] += count;
                }
            }
            ways = next;
        }
        ways[0]
    }

    /// A tile after which the board can still be finished.
    fn safe_tile(self) -> Option<Tile> {
        let first_free =
            self.board.area().cells().find(|&cell| self.taken & self.bit(cell) == 0)?;
        self.tiles_starting(first_free).find(|&tile| self.with(tile).ways() > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ways(k: u32, hole: Cell) -> u64 {
        let bare = Covering::from_tiles(Board::new(k, hole).unwrap(), &[]).unwrap();
        bare.ways_to_finish().unwrap()
    }

    /// The figures of OEIS A233807.
    #[test]
    fn published_counts() {
        let counts = [(1, 1), (3, 3), (2, 3)].map(|(row, col)| ways(3, Cell::new(row, col)));
        assert_eq!(counts, [30_355, 14_177, 5_853]);
        let over_all_holes = |k| -> u64 {
            Board::nearest(k, Cell::new(1, 1)).area().cells().map(|hole| ways(k, hole)).sum()
        };
        assert_eq!([0, 1, 2, 3].map(over_all_holes), [1, 4, 16, 943_096]);
    }
}
