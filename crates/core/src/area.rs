use crate::Cell;

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top-left cell.
    pub first: Cell,
    /// The bottom-right cell.
    pub last: Cell,
}

impl Area {
    /// The rectangle from `first` to `last`.
    pub const fn new(first: Cell, last: Cell) -> Self {
        Self { first, last }
    }

    /// The number of its rows.
    pub const fn rows(self) -> u32 {
        self.last.row.saturating_add(1).saturating_sub(self.first.row)
    }

    /// The number of its columns.
    pub const fn columns(self) -> u32 {
        self.transposed().rows()
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.first.transposed(), self.last.transposed())
    }

    /// Whether `cell` lies inside.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.first.row <= cell.row
            && cell.row <= self.last.row
            && self.first.col <= cell.col
            && cell.col <= self.last.col
    }

    /// The cells that lie in both rectangles, if there are any.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let first =
            Cell::new(self.first.row.max(other.first.row), self.first.col.max(other.first.col));
        let last = Cell::new(self.last.row.min(other.last.row), self.last.col.min(other.last.col));
        (first.row <= last.row && first.col <= last.col).then_some(Self { first, last })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut upcoming = self.contains(self.first).then_some(self.first);
        core::iter::from_fn(move || {
            let cell = upcoming?;
            upcoming = if cell.col < self.last.col {
                Some(cell.moved(0, 1))
            } else {
                (cell.row < self.last.row).then(|| Cell::new(cell.row + 1, self.first.col))
            };
            Some(cell)
        })
    }
}
