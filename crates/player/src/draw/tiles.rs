use crate::words::digits;
use std::rc::Rc;
use tromino_core::{Area, Board, Cell, Covering, Format, Sequence, Tile, TileSource, Tiling, Walk};

/// The tiles on show: the recursion's, or a student's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tiles {
    Computed(Sequence),
    Stored(Rc<Covering>),
}

impl Tiles {
    pub(crate) fn of(tiling: Tiling) -> Self {
        Self::Computed(Sequence::new(tiling, Walk::Recursion))
    }

    fn source(&self) -> &dyn TileSource {
        match self {
            Self::Computed(sequence) => sequence,
            Self::Stored(covering) => &**covering,
        }
    }

    /// The number that the board shows in a covered `cell`. Views do not change it.
    pub(crate) fn number_at(&self, cell: Cell, format: &Format) -> Option<i64> {
        match self {
            Self::Computed(sequence) => {
                let tiling = sequence.tiling();
                let step = tiling.step_at(cell)?;
                Some(format.number(&tiling, step, tiling.tile(step)?) as i64)
            }
            Self::Stored(covering) => covering.label(covering.step_at(cell)?),
        }
    }

    /// The digits of the largest number on the board.
    pub(crate) fn number_digits(&self, format: &Format) -> u32 {
        digits(match self {
            Self::Stored(covering) => covering.label(covering.steps()).unwrap_or(0).unsigned_abs(),
            Self::Computed(_) => (self.steps() + u64::from(format.first_number)).saturating_sub(1),
        })
    }
}

impl TileSource for Tiles {
    fn board(&self) -> Board {
        self.source().board()
    }

    fn steps(&self) -> u64 {
        self.source().steps()
    }

    fn tile(&self, step: u64) -> Option<Tile> {
        self.source().tile(step)
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        self.source().step_at(cell)
    }

    fn tiles_in(&self, area: Area, visit: &mut dyn FnMut(u64, Tile)) {
        self.source().tiles_in(area, visit);
    }

    fn reading_number(&self, tile: Tile) -> u64 {
        self.source().reading_number(tile)
    }

    fn as_tiling(&self) -> Option<Tiling> {
        self.source().as_tiling()
    }
}
