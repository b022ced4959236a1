use crate::board::MAX_STORED_K;
use crate::{Board, Cell, Region, Tile, TileSource};
use alloc::{vec, vec::Vec};

/// Tiles that someone laid by hand or by program: stored, and perhaps unfinished or broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Covering {
    region: Region,
    /// Encloses the region, and gives each cell its index.
    board: Board,
    pub(crate) pieces: Vec<Piece>,
    /// For each cell in reading order, the first step that covers it, or 0.
    pub(crate) steps: Vec<u32>,
    /// For each cell; empty until there is a flaw.
    flaws: Vec<Option<Flaw>>,
}

/// What one step lays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// `None` when it is not an L on the board.
    pub(crate) tile: Option<Tile>,
    pub(crate) line: u32,
    pub(crate) label: i64,
}

impl Piece {
    /// The label of a word that makes no tile, in a grid of numbers.
    pub(crate) const MISTYPED: i64 = i64::MIN;
}

/// What is wrong at a cell or a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Two tiles cover one cell.
    Overlap,
    /// No tile covers a cell.
    Uncovered,
    /// A tile covers the hole.
    HoleCovered,
    /// A tile reaches over the edge.
    OffBoard,
    /// A tile is not an L.
    BadShape,
}

impl Covering {
    /// The largest k that is stored: a board of 16 million cells.
    pub const MAX_K: u32 = MAX_STORED_K;

    /// Lays `tiles` in turn, unless the board is too large to store.
    pub fn from_tiles(board: Board, tiles: &[Tile]) -> Option<Self> {
        Self::of(board.into(), tiles)
    }

    /// The same, on any region.
    pub fn of(region: Region, tiles: &[Tile]) -> Option<Self> {
        if region.enclosing().k() > Self::MAX_K {
            return None;
        }
        let mut covering = Self::empty(region);
        for (&tile, line) in tiles.iter().zip(1..) {
            covering.lay(tile, line);
        }
        Some(covering)
    }

    /// The number that the text gave to `step`: a grid's label, or else the step itself. A
    /// mistyped number has none.
    pub fn label(&self, step: u64) -> Option<i64> {
        self.piece(step).map(|piece| piece.label).filter(|&label| label != Piece::MISTYPED)
    }

    /// The line of the text, from 1, where `step` first appears.
    pub fn line(&self, step: u64) -> Option<u32> {
        self.piece(step).map(|piece| piece.line)
    }

    /// What is wrong at `cell`, if anything.
    #[inline]
    pub fn flaw(&self, cell: Cell) -> Option<Flaw> {
        *self.flaws.get(self.index(cell)?)?
    }

    /// Whether any cell has a flaw.
    pub fn is_flawed(&self) -> bool {
        !self.flaws.is_empty()
    }

    pub(crate) fn empty(region: Region) -> Self {
        let board = region.enclosing();
        let steps = vec![0; 1 << (2 * board.k())];
        Self { region, board, pieces: Vec::new(), steps, flaws: Vec::new() }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        self.region.contains(cell).then(|| self.board.index(cell))
    }

    fn piece(&self, step: u64) -> Option<&Piece> {
        self.pieces.get(usize::try_from(step).ok()?.checked_sub(1)?)
    }

    /// Lays a tile as the next step, and tells what is wrong with it.
    pub(crate) fn lay(&mut self, tile: Tile, line: u32) -> Option<(Flaw, Option<Cell>)> {
        if !self.region.contains(tile.area().last) {
            self.lay_misfit(&tile.cells(), Flaw::OffBoard, line);
            return Some((Flaw::OffBoard, None));
        }
        let step = self.push(Some(tile), line);
        let mut fault = None;
        for cell in tile.cells() {
            let owner = &mut self.steps[self.board.index(cell)];
            let was_bare = *owner == 0;
            if was_bare {
                *owner = step;
            }
            if Some(cell) == self.region.hole() {
                self.mark(cell, Flaw::HoleCovered);
                fault = Some((Flaw::HoleCovered, Some(cell)));
            } else if !was_bare {
                self.mark(cell, Flaw::Overlap);
                fault = fault.or(Some((Flaw::Overlap, Some(cell))));
            }
        }
        fault
    }

    /// Lays, as the next step, cells that are not an L on the board.
    pub(crate) fn lay_misfit(&mut self, cells: &[Cell], flaw: Flaw, line: u32) {
        let step = self.push(None, line);
        for &cell in cells {
            let Some(index) = self.index(cell) else { continue };
            if self.steps[index] == 0 {
                self.steps[index] = step;
            }
            self.mark(cell, flaw);
        }
    }

    fn push(&mut self, tile: Option<Tile>, line: u32) -> u32 {
        let step = self.pieces.len() as u32 + 1;
        self.pieces.push(Piece { tile, line, label: i64::from(step) });
        step
    }

    pub(crate) fn mark(&mut self, cell: Cell, flaw: Flaw) {
        if self.flaws.is_empty() {
            self.flaws = vec![None; self.steps.len()];
        }
        self.flaws[self.board.index(cell)] = Some(flaw);
    }

    /// Marks the cells that nothing covers, and returns the first.
    pub(crate) fn mark_uncovered(&mut self) -> Option<Cell> {
        let mut first = None;
        for cell in self.region.area().cells() {
            if self.steps[self.board.index(cell)] == 0 && Some(cell) != self.region.hole() {
                self.mark(cell, Flaw::Uncovered);
                first = first.or(Some(cell));
            }
        }
        first
    }
}

impl TileSource for Covering {
    fn board(&self) -> Board {
        self.board
    }

    fn region(&self) -> Region {
        self.region
    }

    fn steps(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn tile(&self, step: u64) -> Option<Tile> {
        self.piece(step)?.tile
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        let step = self.steps[self.index(cell)?];
        (step != 0).then_some(u64::from(step))
    }
}
