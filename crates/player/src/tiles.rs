use crate::sequence::Sequence;
use crate::settings::View;
use std::rc::Rc;
use tromino_core::{Area, Board, Cell, Covering, Format, Tile, TileSource, Tiling};

/// The tiles on show: the recursion's, or a student's own.
#[derive(Clone, Debug)]
pub(crate) enum Tiles {
    Computed(Sequence),
    Stored(Rc<Covering>),
}

impl Tiles {
    pub(crate) fn of(tiling: Tiling) -> Self {
        Self::Computed(Sequence { tiling, view: View::Steps })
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
                let step = sequence.tiling.step_at(cell)?;
                Some(format.number(&sequence.tiling, step, sequence.tiling.tile(step)?) as i64)
            }
            Self::Stored(covering) => covering.label(covering.step_at(cell)?),
        }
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
        match self.as_tiling() {
            Some(tiling) => tiling.tile(step),
            None => self.source().tile(step),
        }
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        self.source().step_at(cell)
    }

    fn tiles_in(&self, area: Area, visit: &mut dyn FnMut(u64, Tile)) {
        self.source().tiles_in(area, visit);
    }

    fn reading_number(&self, tile: Tile) -> u64 {
        match self {
            Self::Computed(sequence) => sequence.tiling.reading_number(tile),
            Self::Stored(covering) => covering.reading_number(tile),
        }
    }

    fn as_tiling(&self) -> Option<Tiling> {
        match self {
            Self::Computed(Sequence { tiling, view: View::Steps }) => Some(*tiling),
            _ => None,
        }
    }
}
