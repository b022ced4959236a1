//! Reads grids whose numbers touch, as `%4d` prints them from 1000 on.

use super::report::{Cause, Fault, Misreading};
use super::scan::{self, Row, SIGN};
use super::table::Table;
use crate::{Board, Cell, Format, Layout, Order, Tiling, Writer};
use alloc::{borrow::Cow, vec::Vec};

/// The lines of a text that have a long stretch of digits, spaces and minus signs.
pub(super) struct Stretches<'a> {
    rows: Vec<Stretch<'a>>,
    extra_line: Option<u32>,
    side: usize,
}

struct Stretch<'a> {
    bytes: &'a [u8],
    line: u32,
    /// Whether text is glued after it, and none before.
    leads_line: bool,
}

/// Whether some number of this board outgrows the field, with nothing to show where it ends.
pub(super) fn is_ambiguous(format: &Format, board: Board) -> bool {
    let last = board.tile_count() + u64::from(format.first_number);
    let digits = last.saturating_sub(1).checked_ilog10().unwrap_or(0) + 1;
    let widest = digits.max(format.hole_mark.unsigned_abs().checked_ilog10().unwrap_or(0) + 2);
    let widest = if format.hole_mark == 0 { digits } else { widest };
    format.layout == Layout::Grid && format.separator.len == 0 && widest > u32::from(format.width)
}

impl<'a> Stretches<'a> {
    pub(super) fn new(text: &'a [u8], side: usize) -> Self {
        let mut found = Self { rows: Vec::new(), extra_line: None, side };
        for (line, number) in scan::lines(text) {
            let line = line.trim_ascii_end();
            let pieces = line.split(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b'-'));
            let bytes = pieces.max_by_key(|piece| piece.len()).unwrap_or(line).trim_ascii_end();
            let is_row = bytes.iter().filter(|byte| byte.is_ascii_digit()).count() >= side;
            if is_row && found.rows.len() <= 2 * side {
                let leads_line = bytes.len() < line.len() && line.starts_with(bytes);
                found.rows.push(Stretch { bytes, line: number, leads_line });
            }
            if !line.is_empty() && (!is_row || bytes.len() < line.len()) {
                found.extra_line = found.extra_line.or(Some(number));
            }
        }
        found
    }

    /// The table that cutting each row into equal fields gives.
    pub(super) fn cut_by_width<'t>(&self) -> Option<Table<'t>> {
        let width = self.rows.get(self.rows.len() / 2)?.bytes.len().div_ceil(self.side);
        let row_len = width * self.side;
        let (mut numbers, mut rows) = (Vec::new(), Vec::new());
        let mut extra_line = self.extra_line;
        for stretch in &self.rows {
            let spare = stretch.bytes.len().saturating_sub(row_len);
            let has_text = extra_line.is_some_and(|line| line <= stretch.line);
            let bytes = match (spare, stretch.leads_line) {
                (1.., _) if !has_text => return None,
                (1.., true) => &stretch.bytes[..row_len],
                _ => &stretch.bytes[spare..],
            };
            if bytes.len() + width <= row_len {
                extra_line = extra_line.or(Some(stretch.line));
                continue;
            }
            // Cut from the right: pasting often trims the first line's leading spaces.
            let start = numbers.len() as u32;
            for field in bytes.rchunks(width).rev() {
                numbers.push(field_value(field)?);
            }
            rows.push(Row { start, len: self.side as u32, line: stretch.line });
        }
        Some(Table { numbers: Cow::Owned(numbers), rows, extra_line, touching: true })
    }

    /// The table of the usual variant of `format`'s answer that has just these digits.
    pub(super) fn known_variant<'t>(&self, format: &Format, board: Board) -> Option<Table<'t>> {
        let rows = self.last_rows()?;
        let boards = misread_boards(board).map(|(_, board)| board);
        for board in [board].into_iter().chain(boards) {
            for order in [format.order].into_iter().chain(Order::all()) {
                for first_number in [format.first_number, u32::from(format.first_number == 0)] {
                    for hole_mark in [format.hole_mark, -i32::from(format.hole_mark == 0)] {
                        let variant = Format { order, first_number, hole_mark, ..*format };
                        if first_difference(rows, &variant, board).is_none() {
                            return Some(self.table_of(rows, &variant, board));
                        }
                    }
                }
            }
        }
        None
    }

    /// Where the digits first leave the right answer, if these rows look like a grid at all.
    pub(super) fn difference(&self, format: &Format, board: Board) -> Option<Fault> {
        let rows = self.last_rows().unwrap_or(&self.rows);
        let (row, digits_before) = first_difference(rows, format, board)?;
        let tiling = Tiling::new(board, format.order);
        let mut digits = 0;
        let col = (1..board.side()).find(|&col| {
            let value = format.grid_value(&tiling, Cell::new(row as u32 + 1, col));
            digits += value.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1;
            digits += usize::from(value < 0);
            digits > digits_before
        });
        let cell = Cell::new(row as u32 + 1, col.unwrap_or(board.side()));
        let line = Some(rows.get(row).or(rows.last())?.line);
        Some(Fault { cause: Cause::Differs, line, cell: Some(cell) })
    }

    pub(super) fn has_extra_text(&self) -> bool {
        self.extra_line.is_some()
    }

    fn last_rows(&self) -> Option<&[Stretch<'a>]> {
        self.rows.get(self.rows.len().checked_sub(self.side)?..)
    }

    fn table_of(&self, stretches: &[Stretch], format: &Format, board: Board) -> Table<'static> {
        let tiling = Tiling::new(board, format.order);
        let mut numbers = alloc::vec![i64::from(format.hole_mark); self.side * self.side];
        for (tile, step) in tiling.tiles().zip(1..) {
            let number = format.number(&tiling, step, tile) as i64;
            tile.cells().into_iter().for_each(|cell| numbers[board.index(cell)] = number);
        }
        let len = board.side();
        let row =
            |(stretch, index): (&Stretch, u32)| Row { start: index * len, len, line: stretch.line };
        let skipped = (self.rows.len() > self.side).then(|| self.rows[0].line);
        Table {
            numbers: Cow::Owned(numbers),
            rows: stretches.iter().zip(0..).map(row).collect(),
            extra_line: skipped.or(self.extra_line),
            touching: true,
        }
    }
}

/// The boards that a program solves when it misreads the hole in one of the usual ways.
pub(super) fn misread_boards(board: Board) -> impl Iterator<Item = (Misreading, Board)> {
    let Cell { row, col } = board.hole();
    let flip = |line| board.side() + 1 - line;
    [
        (Misreading::Transposed, Cell::new(col, row)),
        (Misreading::Flipped, Cell::new(flip(row), col)),
        (Misreading::OffByOne, Cell::new(row + 1, col + 1)),
        (Misreading::OffByOne, Cell::new(row - 1, col - 1)),
        // Swapped, where the judge counts rows from the bottom.
        (Misreading::Transposed, Cell::new(col, flip(row))),
        (Misreading::Transposed, Cell::new(flip(col), flip(row))),
    ]
    .into_iter()
    .filter(move |&(_, hole)| hole != board.hole())
    .filter_map(move |(how, hole)| Some((how, Board::new(board.k(), hole).ok()?)))
}

fn field_value(field: &[u8]) -> Option<i64> {
    match field.trim_ascii() {
        [] => Some(SIGN),
        text => core::str::from_utf8(text).ok()?.parse().ok(),
    }
}

/// The first row whose digits are not the answer's, from 0, and how many of them agree.
fn first_difference(rows: &[Stretch], format: &Format, board: Board) -> Option<(usize, usize)> {
    let digits_of = |row: usize| {
        let bytes = rows.get(row).map_or(&[][..], |stretch| stretch.bytes);
        bytes.iter().copied().filter(|&byte| byte != b' ')
    };
    let mut writer = Writer::new(Tiling::new(board, format.order), *format);
    let mut buffer = [0; 1024];
    let (mut row, mut agreed, mut digits) = (0, 0, digits_of(0));
    while let Some(chunk) = writer.fill(&mut buffer) {
        for &expected in chunk.iter().filter(|&&byte| byte != b' ') {
            if digits.next().unwrap_or(b'\n') != expected {
                return Some((row, agreed));
            }
            agreed += 1;
            if expected == b'\n' {
                (row, agreed, digits) = (row + 1, 0, digits_of(row + 1));
            }
        }
    }
    None
}
