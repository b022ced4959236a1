use crate::floor::Floor;
use crate::{Area, Board, Cell, Covering, Obstacle, Region, Tile, TileSource, slab};
use alloc::{vec, vec::Vec};

/// A tiling of any rectangle that has one: slabs of 2×3 blocks, and then a core around the hole.
///
/// The core is at most 11×11, and only it is searched.
///
/// ```
/// # use tromino_core::{Cell, Construction, Region, TileSource};
/// let region = Region::new(7, 100, Some(Cell::new(4, 50))).unwrap();
/// assert_eq!(Construction::new(region).unwrap().steps(), 233);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Construction {
    covering: Covering,
    slabs: Vec<Area>,
    core: Option<Area>,
    /// For each step.
    places: Vec<Place>,
    reading_numbers: Vec<u32>,
}

/// Where a tile of a [`Construction`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// In a 2×3 block.
    Block {
        /// The index of its slab.
        slab: u8,
        /// Its colour, if the slab's blocks were coloured like a chessboard.
        is_dark: bool,
    },
    /// In the core.
    Core,
}

impl Construction {
    /// The tiling of `region`, or why it has none.
    ///
    /// # Panics
    ///
    /// If the region is a [`Board`] too large for a [`Covering`]. A board has its `Tiling`.
    pub fn new(region: Region) -> Result<Self, Obstacle> {
        region.obstacle().map_or(Ok(()), Err)?;
        let mut covering = Covering::of(region, &[]).expect("it is small enough to store");
        let ((slabs, core), mut places) = (slab::peel(region), Vec::new());
        let mut lay = |tile, place| {
            places.push(place);
            covering.lay(tile, places.len() as u32);
        };
        for (&area, slab) in slabs.iter().zip(0..) {
            slab::blocks(area, &mut |block, is_dark| {
                slab::tiles_of(block)
                    .into_iter()
                    .for_each(|tile| lay(tile, Place::Block { slab, is_dark }));
            });
        }
        if let Some(core) = core {
            for tile in Floor::bare(region.part(core)).completion().unwrap_or_default() {
                let top_left = tile.top_left.moved(core.first.row - 1, core.first.col - 1);
                lay(Tile { top_left, ..tile }, Place::Core);
            }
        }
        let (mut reading_numbers, mut count) = (vec![0; places.len()], 0);
        for step in region.area().cells().filter_map(|cell| covering.step_at(cell)) {
            if let number @ 0 = &mut reading_numbers[step as usize - 1] {
                count += 1;
                *number = count;
            }
        }
        Ok(Self { covering, slabs, core, places, reading_numbers })
    }

    /// The slabs, in the order in which they are taken off and filled.
    pub fn slabs(&self) -> &[Area] {
        &self.slabs
    }

    /// What the slabs leave, if anything.
    pub fn core(&self) -> Option<Area> {
        self.core
    }

    /// Where the tile of `step` lies.
    pub fn place(&self, step: u64) -> Option<Place> {
        self.places.get(usize::try_from(step).ok()?.checked_sub(1)?).copied()
    }
}

impl TileSource for Construction {
    fn board(&self) -> Board {
        self.covering.board()
    }

    fn region(&self) -> Region {
        self.covering.region()
    }

    fn steps(&self) -> u64 {
        self.covering.steps()
    }

    fn tile(&self, step: u64) -> Option<Tile> {
        self.covering.tile(step)
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        self.covering.step_at(cell)
    }

    fn reading_number(&self, tile: Tile) -> u64 {
        self.step_at(tile.elbow()).map_or(0, |step| self.reading_numbers[step as usize - 1].into())
    }
}
