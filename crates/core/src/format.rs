use crate::{Board, Cell, Corner, Order, Tile, TileSource};

/// How a judge words the problem: its input, its output and what it accepts.
///
/// Start from a [`Preset`](crate::Preset) and change any field; every combination is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Format {
    /// Where the input gives the size.
    pub input: InputShape,
    /// How the input gives the size.
    pub size: Size,
    /// How the input gives the hole.
    pub axes: Axes,
    /// Where coordinates start, in the input and in a list.
    pub origin: Origin,
    /// What the output looks like.
    pub layout: Layout,
    /// The order in which tiles are laid.
    pub order: Order,
    /// Which cell a line of [`Layout::Shapes`] names.
    pub anchor: Anchor,
    /// The codes of [`Layout::Shapes`].
    pub shape_codes: ShapeCodes,
    /// How a grid numbers its tiles.
    pub numbering: Numbering,
    /// The number of a grid's first tile.
    pub first_number: u32,
    /// What a grid shows in the hole.
    pub hole_mark: i32,
    /// The least width of a grid's number, as in C's `%4d`.
    pub width: u8,
    /// What stands between two numbers of a line. A list has at least a space.
    pub separator: Separator,
    /// Which answers the judge takes.
    pub accepts: Accepts,
    /// Whether an exact judge passes over spaces at the end of a line.
    pub trims_lines: bool,
}

/// Where the input gives the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputShape {
    /// On a line of its own, above the hole.
    SizeAbove,
    /// Before the hole, on one line.
    SizeFirst,
    /// After the hole, on one line.
    SizeLast,
}

/// How the input gives the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// As the exponent k.
    K,
    /// As the side 2^k.
    Side,
}

/// How the input gives the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Axes {
    /// The row from the top, then the column.
    RowColumn,
    /// The column, then the row from the bottom.
    XyFromBottom,
}

/// The number of the first row and column. `as u32` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Counting from 0.
    Zero,
    /// Counting from 1.
    One,
}

/// What the output looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A line `r c s` for each tile: one cell and a shape code.
    Shapes,
    /// A line `r c r c r c` for each tile.
    Cells,
    /// The board, with a tile's number in each cell.
    Grid,
}

/// The cell that stands for a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Anchor {
    /// Where the L bends.
    Elbow,
    /// The top left of its 2×2 box.
    Box,
}

impl Anchor {
    /// The corner of the box that is named, for a tile with this `gap`.
    #[inline]
    pub const fn corner(self, gap: Corner) -> Corner {
        match self {
            Self::Elbow => gap.opposite(),
            Self::Box => Corner::TopLeft,
        }
    }
}

/// How a grid numbers its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// As they are laid.
    Steps,
    /// As they first appear, reading row by row.
    Reading,
}

/// Which answers a judge takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accepts {
    /// Only the recursion's answer, as written.
    Exact,
    /// Every valid tiling, in any order and with any distinct labels.
    Any,
    /// Every valid tiling whose labels run from the first number without a gap.
    AnyCounted,
    /// Every valid tiling with distinct labels up to a cap, on boards small enough for it.
    AnyUpTo(u32),
}

/// Four distinct digits, for the gap at top left, top right, bottom left and bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeCodes([u8; 4]);

impl ShapeCodes {
    /// The codes, unless one is above 9 or used twice.
    pub const fn new(codes: [u8; 4]) -> Option<Self> {
        let [a, b, c, d] = codes;
        let digits = a < 10 && b < 10 && c < 10 && d < 10;
        if digits && (1_u32 << a | 1 << b | 1 << c | 1 << d).count_ones() == 4 {
            Some(Self(codes))
        } else {
            None
        }
    }

    /// The code of a tile with this `gap`.
    #[inline]
    pub const fn code(self, gap: Corner) -> u8 {
        self.0[gap as usize]
    }

    /// The gap that `code` stands for.
    #[inline]
    pub fn gap(self, code: i64) -> Option<Corner> {
        Corner::ALL.into_iter().find(|&gap| i64::from(self.code(gap)) == code)
    }
}

/// Up to three characters between numbers, out of space, tab and `, ; | &`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Separator {
    pub(crate) bytes: [u8; 4],
    pub(crate) len: u8,
}

impl Separator {
    /// Nothing between numbers.
    pub const NONE: Self = Self::new("").unwrap();
    /// One space.
    pub const SPACE: Self = Self::new(" ").unwrap();

    /// The separator `text`, unless it is too long or has another character.
    pub const fn new(text: &str) -> Option<Self> {
        let mut bytes = [0; 4];
        let mut len = 0;
        while len < text.len() {
            bytes[len] = text.as_bytes()[len];
            if len == 3 || !matches!(bytes[len], b' ' | b'\t' | b',' | b';' | b'|' | b'&') {
                return None;
            }
            len += 1;
        }
        Some(Self { bytes, len: len as u8 })
    }

    /// The characters.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }
}

impl Format {
    /// The number that the grid shows for `tile`, which `source` lays at `step`.
    pub fn number(&self, source: &dyn TileSource, step: u64, tile: Tile) -> u64 {
        let place = match self.numbering {
            Numbering::Steps => step,
            Numbering::Reading => source.reading_number(tile),
        };
        place.saturating_sub(1) + u64::from(self.first_number)
    }

    /// What the grid shows in `cell`: its tile's number, or the hole mark if nothing covers it.
    pub fn grid_value(&self, source: &dyn TileSource, cell: Cell) -> i64 {
        let number = |step| Some(self.number(source, step, source.tile(step)?) as i64);
        source.step_at(cell).and_then(number).unwrap_or(i64::from(self.hole_mark))
    }

    /// How many lines the whole answer for `board` has.
    pub fn lines(&self, board: Board) -> u64 {
        match self.layout {
            Layout::Grid => u64::from(board.side()),
            Layout::Shapes | Layout::Cells => board.tile_count(),
        }
    }
}
