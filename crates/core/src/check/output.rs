//! A student's output, and the ways to read it as tiles.

use super::report::Fault;
use super::scan::Scan;
use super::table::{self, Table, Wanted};
use super::touching::{self, Stretches};
use super::{grid, list};
use crate::{Board, Covering, Encoding, Format, Layout, Preset, Separator, decode};
use alloc::{borrow::Cow, string::String, vec::Vec};

pub(super) struct Output<'a> {
    /// The text in an encoding that extends ASCII.
    pub(super) text: &'a [u8],
    /// The chosen judge's format.
    pub(super) format: Option<&'a Format>,
    pub(super) scan: Scan,
    limit: usize,
}

/// A table laid on a board under one convention.
pub(super) struct Reading<'a> {
    pub(super) table: Table<'a>,
    pub(super) format: Format,
    pub(super) covering: Covering,
    /// `None` for a valid tiling.
    pub(super) fault: Option<Fault>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(table: Table<'a>, format: Format, board: Board) -> Self {
        let (covering, fault) = match format.layout {
            Layout::Grid => grid::lay(&table, &format, board),
            Layout::Shapes | Layout::Cells => list::lay(&table, &format, board),
        };
        Self { table, format, covering, fault }
    }
}

impl<'a> Output<'a> {
    pub(super) fn new(text: &'a [u8], board: Board, format: Option<&'a Format>) -> Self {
        // Room for the answer to the next larger board, or to 256×256 when 8 is taken for k.
        // It bounds the memory that a runaway program's output takes.
        let limit = (9 << (2 * board.k().min(11))) + (1 << 18);
        let scan = Scan::new(text, separator(format), limit, false);
        Self { text, format, scan, limit }
    }

    /// The format to read with: the judge's, or else the default.
    pub(super) fn base_format(&self) -> Format {
        self.format.copied().unwrap_or(Preset::all()[0].format)
    }

    /// The three layouts, the judge's first.
    pub(super) fn layouts(&self) -> [Layout; 3] {
        match self.base_format().layout {
            Layout::Shapes => [Layout::Shapes, Layout::Grid, Layout::Cells],
            Layout::Grid => [Layout::Grid, Layout::Shapes, Layout::Cells],
            Layout::Cells => [Layout::Cells, Layout::Grid, Layout::Shapes],
        }
    }

    /// The formats that the text might be in: the judge's, then the presets'.
    pub(super) fn formats(&self) -> impl Iterator<Item = &Format> {
        self.format.into_iter().chain(Preset::all().iter().map(|preset| &preset.format))
    }

    /// The tables that may be the answer in `layout`, likeliest first.
    pub(super) fn tables(&self, layout: Layout, board: Board) -> Vec<Table<'_>> {
        let input: Vec<_> = self.formats().map(|format| format.input_numbers(board)).collect();
        let wanted = Wanted { input: &input, ..wanted(layout, board) };
        let mut tables = table::candidates(&self.scan, wanted);
        let is_clean = |table: &Table| table.is_complete(wanted) && table.extra_line.is_none();
        if layout != Layout::Grid || tables.first().is_some_and(is_clean) {
            return tables;
        }
        if self.scan.first_text_line.is_some() {
            let with_signs = Scan::new(self.text, separator(self.format), self.limit, true);
            let complete = table::candidates(&with_signs, wanted).into_iter();
            tables
                .extend(complete.filter(|table| table.is_complete(wanted)).map(Table::into_owned));
        }
        let stretches = Stretches::new(self.text, wanted.rows);
        tables.extend(stretches.cut_by_width());
        let is_read = tables.iter().any(|table| table.is_complete(wanted));
        let suspects =
            self.formats().take(if is_read { self.format.iter().len() } else { usize::MAX });
        let mut ambiguous = suspects.filter(|format| touching::is_ambiguous(format, board));
        tables.extend(ambiguous.find_map(|format| stretches.known_variant(format, board)));
        tables
    }

    /// The text as a valid tiling of `board` in `layout`. A list is tried under its first
    /// `conventions` only.
    pub(super) fn tiling(
        &self,
        layout: Layout,
        board: Board,
        conventions: usize,
    ) -> Option<Reading<'_>> {
        let base = Format { layout, ..self.base_format() };
        self.tables(layout, board).into_iter().find_map(|table| {
            let format = if layout == Layout::Grid || conventions == 1 {
                base
            } else {
                let mut tried = list::conventions(layout, &base).into_iter().take(conventions);
                tried.find(|format| {
                    list::hole_left(&table, format, board.k()) == Some(board.hole())
                })?
            };
            Some(Reading::new(table, format, board)).filter(|reading| reading.fault.is_none())
        })
    }

    /// The text as a valid tiling of `board` under any convention, the judge's own first.
    pub(super) fn any_tiling(&self, board: Board) -> Option<Reading<'_>> {
        let own = self.format.and_then(|format| self.tiling(format.layout, board, 1));
        let skip_own = |&layout: &Layout| {
            layout != Layout::Grid || self.format.is_none_or(|format| format.layout != layout)
        };
        let mut layouts = self.layouts().into_iter().filter(skip_own);
        // On a single cell the empty list is an answer, but not to a judge that wants a grid.
        let is_answer = |reading: &Reading| {
            !reading.table.rows.is_empty() || (self.format.is_none() && self.scan.lines.is_empty())
        };
        own.or_else(|| {
            layouts.find_map(|layout| self.tiling(layout, board, usize::MAX).filter(is_answer))
        })
    }
}

/// The text in an encoding that extends ASCII, which is all that reading numbers needs.
pub(super) fn with_ascii_digits(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::detect(bytes) {
        (Encoding::Utf8 | Encoding::Legacy, text) => Cow::Borrowed(text),
        _ => Cow::Owned(decode(bytes).collect::<String>().into_bytes()),
    }
}

pub(super) fn wanted(layout: Layout, board: Board) -> Wanted<'static> {
    let (columns, rows) = match layout {
        Layout::Shapes => (3, board.tile_count() as usize),
        Layout::Cells => (6, board.tile_count() as usize),
        Layout::Grid => (board.side(), board.side() as usize),
    };
    Wanted { columns, rows, is_grid: layout == Layout::Grid, input: &[] }
}

fn separator(format: Option<&Format>) -> Separator {
    format.map_or(Separator::SPACE, |format| format.separator)
}
