/// A cell: row and column, from 1, top-left first. Cells sort in reading order.
///
/// ```
/// # use tromino_core::Cell;
/// assert!(Cell::new(1, 8) < Cell::new(2, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row; 1 is the top.
    pub row: u32,
    /// The column; 1 is the left.
    pub col: u32,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The block that holds this cell, when cells are grouped into blocks of side 2^`level`.
    ///
    /// ```
    /// # use tromino_core::Cell;
    /// assert_eq!(Cell::new(4, 5).block(2), Cell::new(1, 2));
    /// ```
    pub fn block(self, level: u32) -> Self {
        let group = |line: u32| line.saturating_sub(1).checked_shr(level).unwrap_or(0) + 1;
        Self::new(group(self.row), group(self.col))
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    #[inline]
    pub(crate) const fn moved(self, down: u32, right: u32) -> Self {
        Self::new(self.row + down, self.col + right)
    }
}
