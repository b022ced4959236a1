use crate::{Area, Board, Cell, Centre, Corner, Order, Tile, tile_count};

/// One call of the recursion: a square sub-board with one hole, and the steps that cover it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    top_left: Cell,
    level: u32,
    hole: Cell,
    steps_before: u64,
    order: Order,
}

impl Call {
    /// The textbook recursion: hands every tile of this sub-board to `lay`, in order.
    pub fn cover(self, lay: &mut impl FnMut(Tile)) {
        let Some(centre) = self.centre_tile() else {
            return; // A single cell is its own hole.
        };
        if self.order.centre() == Centre::First {
            lay(centre);
        }
        for corner in self.order.quadrants() {
            self.quadrant(corner).cover(lay);
        }
        if self.order.centre() == Centre::Last {
            lay(centre);
        }
    }

    /// The tile at the centre, with its gap toward the hole. A single cell has none.
    #[inline]
    pub fn centre_tile(self) -> Option<Tile> {
        let reach = (self.side() / 2).checked_sub(1)?;
        Some(Tile { top_left: self.top_left.moved(reach, reach), gap: self.corner_of(self.hole) })
    }

    /// The call for one quadrant. Its hole is this call's, or else the cell that the centre tile
    /// takes from it. A single cell gives itself.
    #[inline]
    pub fn quadrant(self, corner: Corner) -> Self {
        let Some(centre) = self.centre_tile() else { return self };
        let (level, half) = (self.level - 1, self.side() / 2);
        Self {
            top_left: self.top_left.moved(corner.down() * half, corner.right() * half),
            level,
            hole: if corner == centre.gap { self.hole } else { centre.corner(corner) },
            steps_before: self.steps_before
                + u64::from(self.order.centre() == Centre::First)
                + u64::from(self.order.turn_of(corner)) * tile_count(level),
            order: self.order,
        }
    }

    pub(crate) fn root(board: Board, order: Order) -> Self {
        let top_left = Cell::new(1, 1);
        Self { top_left, level: board.k(), hole: board.hole(), steps_before: 0, order }
    }

    /// The sub-board has side 2^level.
    pub const fn level(self) -> u32 {
        self.level
    }

    /// The sub-board's side.
    #[inline]
    pub const fn side(self) -> u32 {
        1 << self.level
    }

    /// The sub-board.
    #[inline]
    pub const fn area(self) -> Area {
        Area::new(self.top_left, self.top_left.moved(self.side() - 1, self.side() - 1))
    }

    /// The cell that this call leaves uncovered.
    pub const fn hole(self) -> Cell {
        self.hole
    }

    /// The first step of this call. Its steps are consecutive.
    pub const fn first_step(self) -> u64 {
        self.steps_before + 1
    }

    /// The last step of this call.
    pub const fn last_step(self) -> u64 {
        self.steps_before + tile_count(self.level)
    }

    /// The step that lays the centre tile.
    #[inline]
    pub const fn centre_step(self) -> u64 {
        match self.order.centre() {
            Centre::First => self.first_step(),
            Centre::Last => self.last_step(),
        }
    }

    /// The quadrant that holds `cell`, a cell of this sub-board.
    #[inline]
    pub fn corner_of(self, cell: Cell) -> Corner {
        let far = self.top_left.moved(self.side() / 2, self.side() / 2);
        Corner::new(cell.row >= far.row, cell.col >= far.col)
    }

    /// The quadrant that lays `step`, one of this call's steps; `None` for the centre tile.
    #[inline]
    pub(crate) fn quadrant_at_step(self, step: u64) -> Option<Self> {
        if step == self.centre_step() {
            return None;
        }
        let offset = step - self.first_step() - u64::from(self.order.centre() == Centre::First);
        // Three comparisons are several times quicker than a 64-bit division.
        let is_past =
            |quadrants: u64| usize::from(offset >= quadrants * tile_count(self.level - 1));
        Some(self.quadrant_in_turn(is_past(1) + is_past(2) + is_past(3)))
    }

    #[inline]
    pub(crate) fn quadrant_in_turn(self, turn: usize) -> Self {
        self.quadrant(self.order.quadrants()[turn])
    }
}
