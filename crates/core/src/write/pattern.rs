use crate::{Board, Call, Cell, Corner, Tile, TileSource, Tiling, tile_count};

pub(super) const LEVEL: u32 = 5;
pub(super) const SIDE: usize = 1 << LEVEL;
const TILES: usize = tile_count(LEVEL) as usize;

/// The four ways to cover a 32×32 block whose hole is in a corner.
///
/// Every sub-board that lacks the princess has its hole in a corner, so nearly all of a large
/// answer is these four patterns, moved. Writers copy from them instead of recursing.
#[derive(Clone)]
pub(super) struct Patterns {
    /// Present when the source is the recursion's tiling and larger than a block.
    tiling: Option<Tiling>,
    by_hole: [Pattern; 4],
}

#[derive(Clone)]
pub(super) struct Pattern {
    pub(super) tiles: [BlockTile; TILES],
    /// The step within the block that covers each cell, or 0 for its hole.
    pub(super) steps: [[u16; SIDE]; SIDE],
}

/// A tile, placed from the top left of its block.
#[derive(Clone, Copy)]
pub(super) struct BlockTile {
    pub(super) down: u8,
    pub(super) right: u8,
    pub(super) gap: Corner,
}

impl Patterns {
    pub(super) fn new(tiling: Option<Tiling>) -> Self {
        let tiling = tiling.filter(|tiling| tiling.board().k() > LEVEL);
        let unset = BlockTile { down: 0, right: 0, gap: Corner::TopLeft };
        let blank = Pattern { tiles: [unset; TILES], steps: [[0; SIDE]; SIDE] };
        let mut by_hole = core::array::from_fn(|_| blank.clone());
        if let Some(tiling) = tiling {
            for (corner, pattern) in Corner::ALL.into_iter().zip(&mut by_hole) {
                let far = SIDE as u32 - 1;
                let hole = Cell::new(1, 1).moved(corner.down() * far, corner.right() * far);
                Pattern::record(pattern, Tiling::new(Board::nearest(LEVEL, hole), tiling.order()));
            }
        }
        Self { tiling, by_hole }
    }

    /// The block that lays `step`, if it follows a pattern.
    pub(super) fn at_step(&self, step: u64) -> Option<(Call, &Pattern)> {
        self.following(self.tiling?.stack(step).find(|call| call.level() == LEVEL)?)
    }

    /// The block that holds `cell`, if it follows a pattern.
    pub(super) fn at_cell(&self, cell: Cell) -> Option<(Call, &Pattern)> {
        let mut call = self.tiling?.root();
        while call.level() > LEVEL {
            call = call.quadrant(call.corner_of(cell));
        }
        self.following(call)
    }

    fn following(&self, block: Call) -> Option<(Call, &Pattern)> {
        let (area, hole) = (block.area(), block.hole());
        let in_corner = (hole.row == area.first.row || hole.row == area.last.row)
            && (hole.col == area.first.col || hole.col == area.last.col);
        in_corner.then(|| (block, &self.by_hole[block.corner_of(hole) as usize]))
    }
}

impl Pattern {
    fn record(&mut self, block: Tiling) {
        let mut laid = 0;
        block.root().cover(&mut |tile: Tile| {
            let (down, right) = (tile.top_left.row as u8 - 1, tile.top_left.col as u8 - 1);
            self.tiles[laid] = BlockTile { down, right, gap: tile.gap };
            laid += 1;
            for cell in tile.cells() {
                self.steps[cell.row as usize - 1][cell.col as usize - 1] = laid as u16;
            }
        });
    }
}
