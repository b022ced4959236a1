use crate::Laid;
use std::rc::Rc;
use tromino_core::{
    Area, Board, Cell, Construction, Covering, Format, Order, Region, Sequence, Tile, TileSource,
    Tiling, Walk,
};
use tromino_words::digits;

/// The tiles on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tiles {
    /// The recursion's.
    Computed(Sequence),
    /// Those of any other region that has a tiling.
    Built(Rc<Construction>),
    /// A student's own.
    Stored(Rc<Laid>),
    /// None, for a region that has no tiling.
    Bare(Region),
}

impl Tiles {
    /// The tiles of `tiling`, in the recursion's order.
    pub fn of(tiling: Tiling) -> Self {
        Self::Computed(Sequence::new(tiling, Walk::Recursion))
    }

    /// Our answer for `region`. The recursion visits in this `order`.
    pub fn answer(region: Region, order: Order) -> Self {
        match region.as_board() {
            Some(board) => Self::of(Tiling::new(board, order)),
            None => Construction::new(region)
                .map_or(Self::Bare(region), |built| Self::Built(built.into())),
        }
    }

    /// A student's own.
    pub fn stored(covering: &Covering) -> Self {
        Self::Stored(Rc::new(covering.into()))
    }

    fn source(&self) -> Option<&dyn TileSource> {
        match self {
            Self::Computed(sequence) => Some(sequence),
            Self::Built(construction) => Some(&**construction),
            Self::Stored(covering) => Some(&**covering),
            Self::Bare(_) => None,
        }
    }

    /// The number that the board shows in a covered `cell`. Views do not change it.
    pub fn number_at(&self, cell: Cell, format: &Format) -> Option<i64> {
        match self {
            Self::Computed(sequence) => {
                let tiling = sequence.tiling();
                let step = tiling.step_at(cell)?;
                Some(format.number(&tiling, step, tiling.tile(step)?) as i64)
            }
            Self::Stored(covering) => covering.label(covering.step_at(cell)?),
            _ => self.step_at(cell).map(|_| format.grid_value(self, cell)),
        }
    }

    /// The digits of the largest number on the board.
    pub fn number_digits(&self, format: &Format) -> u32 {
        digits(match self {
            Self::Stored(covering) => {
                let last = (1..=covering.steps()).rev().find_map(|step| covering.label(step));
                last.unwrap_or(0).unsigned_abs()
            }
            _ => (self.steps() + u64::from(format.first_number)).saturating_sub(1),
        })
    }
}

impl TileSource for Tiles {
    fn board(&self) -> Board {
        self.region().enclosing()
    }

    fn region(&self) -> Region {
        match self {
            Self::Computed(sequence) => sequence.region(),
            Self::Built(construction) => construction.region(),
            Self::Stored(covering) => covering.region(),
            Self::Bare(region) => *region,
        }
    }

    fn steps(&self) -> u64 {
        self.source().map_or(0, TileSource::steps)
    }

    fn tile(&self, step: u64) -> Option<Tile> {
        self.source()?.tile(step)
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        self.source()?.step_at(cell)
    }

    fn tiles_in(&self, area: Area, visit: &mut dyn FnMut(u64, Tile)) {
        if let Some(source) = self.source() {
            source.tiles_in(area, visit);
        }
    }

    fn reading_number(&self, tile: Tile) -> u64 {
        self.source().map_or(0, |source| source.reading_number(tile))
    }

    fn as_tiling(&self) -> Option<Tiling> {
        self.source()?.as_tiling()
    }
}
