use crate::{Board, Call, Cell, Corner, Format, Layout, Tile, TileSource, Tiling, tile_count};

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

/// A tile as a format needs it, placed from the top left of its block.
#[derive(Clone, Copy)]
pub(super) struct BlockTile {
    /// With `right`, the cell that a line of shapes names; for other layouts, the box's top left.
    pub(super) down: u8,
    pub(super) right: u8,
    pub(super) gap: Corner,
    /// The digit of its shape code.
    pub(super) code: u8,
}

impl BlockTile {
    pub(super) fn new(tile: Tile, block_start: Cell, format: &Format) -> Self {
        let is_named = format.layout == Layout::Shapes;
        let cell =
            tile.corner(if is_named { format.anchor.corner(tile.gap) } else { Corner::TopLeft });
        Self {
            down: (cell.row - block_start.row) as u8,
            right: (cell.col - block_start.col) as u8,
            gap: tile.gap,
            code: b'0' + format.shape_codes.code(tile.gap),
        }
    }
}

impl Patterns {
    pub(super) fn new(tiling: Option<Tiling>, format: &Format) -> Self {
        let tiling = tiling.filter(|tiling| tiling.board().k() > LEVEL);
        let unset = BlockTile { down: 0, right: 0, gap: Corner::TopLeft, code: 0 };
        let blank = Pattern { tiles: [unset; TILES], steps: [[0; SIDE]; SIDE] };
        let mut by_hole = core::array::from_fn(|_| blank.clone());
        if let Some(tiling) = tiling {
            for (corner, pattern) in Corner::ALL.into_iter().zip(&mut by_hole) {
                let far = SIDE as u32 - 1;
                let hole = Cell::new(1, 1).moved(corner.down() * far, corner.right() * far);
                pattern.record(Tiling::new(Board::nearest(LEVEL, hole), tiling.order()), format);
            }
        }
        Self { tiling, by_hole }
    }

    /// The block that lays `step`, if it follows a pattern.
    pub(super) fn at_step(&self, step: u64) -> Option<(Call, &Pattern)> {
        self.following(self.tiling?.stack(step).find(|call| call.level() == LEVEL)?)
    }

    /// Visits the blocks along a row from `cell` on, while they follow a pattern and `visit` asks
    /// for more.
    pub(super) fn along_row(
        &self,
        cell: Cell,
        visit: &mut dyn FnMut(Tiling, Call, &Pattern) -> bool,
    ) {
        let Some(tiling) = self.tiling else { return };
        blocks_along_row(tiling.root(), cell, &mut |block| {
            self.following(block).is_some_and(|(block, pattern)| visit(tiling, block, pattern))
        });
    }

    #[inline]
    fn following(&self, block: Call) -> Option<(Call, &Pattern)> {
        let (area, hole) = (block.area(), block.hole());
        let in_corner = (hole.row == area.first.row || hole.row == area.last.row)
            && (hole.col == area.first.col || hole.col == area.last.col);
        in_corner.then(|| (block, &self.by_hole[block.corner_of(hole) as usize]))
    }
}

impl Pattern {
    fn record(&mut self, block: Tiling, format: &Format) {
        let mut laid = 0;
        block.root().cover(&mut |tile: Tile| {
            self.tiles[laid] = BlockTile::new(tile, Cell::new(1, 1), format);
            laid += 1;
            for cell in tile.cells() {
                self.steps[cell.row as usize - 1][cell.col as usize - 1] = laid as u16;
            }
        });
    }
}

fn blocks_along_row(call: Call, from: Cell, visit: &mut impl FnMut(Call) -> bool) -> bool {
    if call.level() == LEVEL {
        return visit(call);
    }
    let first = call.corner_of(from);
    let to_its_right = Corner::new(first.down() == 1, true);
    blocks_along_row(call.quadrant(first), from, visit)
        && (first == to_its_right || blocks_along_row(call.quadrant(to_its_right), from, visit))
}
