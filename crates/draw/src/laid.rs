//! A student's own tiles, as plain numbers, so that another thread can work them out and send them.

use serde::{Deserialize, Serialize};
use tromino_core::{Board, Cell, Corner, Covering, Flaw, Region, Tile, TileSource};

const FLAWS: [Flaw; 5] =
    [Flaw::Overlap, Flaw::Uncovered, Flaw::HoleCovered, Flaw::OffBoard, Flaw::BadShape];

/// A [`Region`] that can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentRegion {
    rows: u32,
    columns: u32,
    hole: Option<[u32; 2]>,
}

/// What there is to show of a [`Covering`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Laid {
    region: SentRegion,
    pieces: Vec<Piece>,
    /// For each cell in reading order, the first step that covers it, or 0.
    steps: Vec<u32>,
    /// For each cell, its flaw's place in [`FLAWS`] from 1, or 0. Empty if there are none.
    flaws: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Piece {
    /// The elbow's row and column, and the gap.
    tile: Option<(u32, u32, u8)>,
    line: u32,
    label: Option<i64>,
}

impl From<Region> for SentRegion {
    fn from(region: Region) -> Self {
        let hole = region.hole().map(|hole| [hole.row, hole.col]);
        Self { rows: region.rows(), columns: region.columns(), hole }
    }
}

impl From<SentRegion> for Region {
    fn from(SentRegion { rows, columns, hole }: SentRegion) -> Self {
        let hole = hole.map(|[row, col]| Cell::new(row, col));
        Self::new(rows, columns, hole).expect("it was made from a region")
    }
}

impl From<&Covering> for Laid {
    fn from(covering: &Covering) -> Self {
        let cells = || covering.region().area().cells();
        let piece = |step| Piece {
            tile: covering
                .tile(step)
                .map(|tile| (tile.elbow().row, tile.elbow().col, tile.gap() as u8)),
            line: covering.line(step).unwrap_or(0),
            label: covering.label(step),
        };
        let flaw = |cell| {
            let place = FLAWS.iter().position(|&flaw| Some(flaw) == covering.flaw(cell));
            place.map_or(0, |place| place as u8 + 1)
        };
        Self {
            region: covering.region().into(),
            pieces: (1..=covering.steps()).map(piece).collect(),
            steps: cells().map(|cell| covering.step_at(cell).unwrap_or(0) as u32).collect(),
            flaws: if covering.is_flawed() { cells().map(flaw).collect() } else { Vec::new() },
        }
    }
}

impl Laid {
    /// As [`Covering::label`].
    pub fn label(&self, step: u64) -> Option<i64> {
        self.piece(step)?.label
    }

    /// As [`Covering::line`].
    pub fn line(&self, step: u64) -> Option<u32> {
        self.piece(step).map(|piece| piece.line)
    }

    /// Whether any cell has a flaw.
    pub fn is_flawed(&self) -> bool {
        !self.flaws.is_empty()
    }

    pub(crate) fn flaw(&self, cell: Cell) -> Option<Flaw> {
        let place = self.flaws.get(self.index(cell)?)?.checked_sub(1)?;
        Some(FLAWS[usize::from(place)])
    }

    fn piece(&self, step: u64) -> Option<&Piece> {
        self.pieces.get(usize::try_from(step).ok()?.checked_sub(1)?)
    }

    fn index(&self, Cell { row, col }: Cell) -> Option<usize> {
        let SentRegion { rows, columns, .. } = self.region;
        let is_inside = (1..=rows).contains(&row) && (1..=columns).contains(&col);
        is_inside.then(|| ((row - 1) * columns + col - 1) as usize)
    }
}

impl TileSource for Laid {
    fn board(&self) -> Board {
        self.region().enclosing()
    }

    fn region(&self) -> Region {
        self.region.into()
    }

    fn steps(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn tile(&self, step: u64) -> Option<Tile> {
        let (row, col, gap) = self.piece(step)?.tile?;
        Tile::with_elbow(Cell::new(row, col), Corner::ALL[usize::from(gap)])
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        Some(self.steps[self.index(cell)?].into()).filter(|&step| step != 0)
    }
}
