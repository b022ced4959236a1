/// A corner of a square, and so also one of its quadrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// Top left.
    TopLeft,
    /// Top right.
    TopRight,
    /// Bottom left.
    BottomLeft,
    /// Bottom right.
    BottomRight,
}

impl Corner {
    /// The four corners in reading order, which is also their order `as usize`.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    #[inline]
    pub(crate) const fn new(bottom: bool, right: bool) -> Self {
        Self::ALL[bottom as usize * 2 + right as usize]
    }

    /// 1 for the two bottom corners, else 0.
    #[inline]
    pub const fn down(self) -> u32 {
        self as u32 >> 1
    }

    /// 1 for the two right corners, else 0.
    #[inline]
    pub const fn right(self) -> u32 {
        self as u32 & 1
    }

    /// The corner diagonally across.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The next corner clockwise.
    pub const fn clockwise(self) -> Self {
        Self::new(self.right() == 1, self.down() == 0)
    }
}
