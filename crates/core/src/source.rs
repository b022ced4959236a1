use crate::{Area, Board, Cell, Region, Tile, Tiling};

/// Tiles in the order they are laid, whether computed or stored. Steps count from 1.
///
/// Writers and pictures take any source. A stored one may be unfinished or broken.
pub trait TileSource {
    /// The board that is being covered, or that encloses its [`Self::region`].
    fn board(&self) -> Board;

    /// The cells that are being covered.
    fn region(&self) -> Region {
        self.board().into()
    }

    /// How many steps there are.
    fn steps(&self) -> u64;

    /// The tile laid at `step`, if there is such a step and it lays an L on the board.
    fn tile(&self, step: u64) -> Option<Tile>;

    /// The step that covers `cell`, if any does.
    fn step_at(&self, cell: Cell) -> Option<u64>;

    /// Visits, once and with its step, each tile that has a cell in `area`.
    fn tiles_in(&self, area: Area, visit: &mut dyn FnMut(u64, Tile)) {
        let Some(area) = area.intersection(self.region().area()) else { return };
        for cell in area.cells() {
            let Some(step) = self.step_at(cell) else { continue };
            let Some(tile) = self.tile(step) else { continue };
            let shows = |&other: &Cell| area.contains(other) && self.step_at(other) == Some(step);
            if tile.cells().into_iter().find(shows) == Some(cell) {
                visit(step, tile);
            }
        }
    }

    /// The number of `tile` when tiles are numbered as they first appear, reading row by row.
    fn reading_number(&self, tile: Tile) -> u64 {
        let first = tile.cells()[0];
        let mut earlier = 0;
        let rows = Area::new(Cell::new(1, 1), Cell::new(first.row, self.region().columns()));
        self.tiles_in(rows, &mut |_, other| earlier += u64::from(other.cells()[0] < first));
        earlier + 1
    }

    /// The recursion's tiling, if that is what this is. Writers have a faster path for it.
    fn as_tiling(&self) -> Option<Tiling> {
        None
    }
}
