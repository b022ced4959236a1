//! A student's output, and the tables in it that may be the answer.

use super::rows::Search;
use super::table::{Shape, Table};
use super::tokens::{Cutting, Tokens};
use super::touching::{self, Digits};
use super::{gapped, list};
use crate::{Board, Format, Layout, Preset, Separator};
use alloc::vec::Vec;

pub(super) struct Output<'a> {
    /// The text, in an encoding that extends ASCII.
    pub(super) text: &'a [u8],
    /// The chosen judge's format.
    pub(super) format: Option<&'a Format>,
    pub(super) tokens: Tokens,
    cutting: Cutting,
}

/// Which line before the answer is taken for the input, as a terminal shows it.
#[derive(Clone, Copy)]
pub(super) enum Echo {
    OfBoard,
    /// The board's hole is not known.
    OfAnyHole,
    Absent,
}

impl<'a> Output<'a> {
    /// Reads as much of `text` as an answer for side 2^`k` could be.
    pub(super) fn new(text: &'a [u8], k: u32, format: Option<&'a Format>) -> Self {
        let separator = format.map_or(Separator::NONE, |format| format.separator);
        let cutting = Cutting { separator, width: None, cells: 1 << (2 * k) };
        Self { text, format, tokens: Tokens::new(text, cutting), cutting }
    }

    /// The tokens, if each character is one.
    pub(super) fn by_characters(&self) -> Tokens {
        Tokens::new(self.text, Cutting { width: Some(1), ..self.cutting })
    }

    /// The format to read `layout` with: the judge's, or else the default.
    pub(super) fn base_format(&self, layout: Layout) -> Format {
        Format { layout, ..self.format.copied().unwrap_or(Preset::all()[0].format) }
    }

    /// The three layouts, the judge's first.
    pub(super) fn layouts(&self) -> [Layout; 3] {
        match self.format.map(|format| format.layout) {
            None | Some(Layout::Grid) => [Layout::Grid, Layout::Shapes, Layout::Cells],
            Some(Layout::Shapes) => [Layout::Shapes, Layout::Grid, Layout::Cells],
            Some(Layout::Cells) => [Layout::Cells, Layout::Grid, Layout::Shapes],
        }
    }

    pub(super) fn is_judges(&self, layout: Layout) -> bool {
        self.format.is_some_and(|format| format.layout == layout)
    }

    /// The tables that may be the answer for `board`, likeliest first.
    pub(super) fn tables(&self, layout: Layout, board: Board, echo: Echo) -> Vec<Table<'_>> {
        let formats = self.format.into_iter().chain(Preset::all().iter().map(|one| &one.format));
        let mut inputs: Vec<_> = formats.map(|format| format.input_numbers(board)).collect();
        let (row, col) = (board.hole().row - 1, board.hole().col - 1);
        inputs.extend([[board.k(), row, col], [board.side(), row, col]]);
        // On 2×2 an input can look like a tile, and a plain fault beats an unlikely reading.
        if layout == Layout::Shapes && board.k() == 1 {
            let format = self.base_format(layout);
            inputs.retain(|input| !list::is_tile_on(&input.map(i64::from), &format, board));
        }
        let shape = Shape::new(layout, board.into());
        let (inputs, hole) = match echo {
            Echo::OfBoard => (Some(&inputs[..]), Some(board.hole())),
            Echo::OfAnyHole => (None, None),
            Echo::Absent => (Some(&[][..]), Some(board.hole())),
        };

        // Lines of three numbers are shapes, though two of them have as many as three cells.
        let is_too_tall = layout == Layout::Grid && self.tokens.lines.len() > 4 * shape.rows;
        let is_unlikely = (layout == Layout::Cells || is_too_tall) && !self.is_judges(layout);
        if is_unlikely && self.tokens.lines.iter().all(|line| line.len == 3) {
            return Vec::new();
        }
        if layout == Layout::Grid && self.tokens.has_words && gapped::is_larger(self.text, shape) {
            return Vec::new();
        }
        let mut tables =
            Search { text: self.text, tokens: &self.tokens, shape, inputs, hole }.tables();
        let may_touch = layout == Layout::Grid && board.k() > 0;
        if !may_touch || tables.iter().any(Table::is_complete_as_written) {
            return tables;
        }
        if self.tokens.has_words {
            tables.splice(..0, gapped::table(self.text, shape, self.cutting));
        }
        let outgrows = self.format.is_some_and(|format| touching::is_ambiguous(format, board));
        let digits =
            || Some(Digits::new(self.text, board, self.format)?.table(&self.base_format(layout)));
        let by_digits = if outgrows { digits() } else { None };
        if by_digits.as_ref().is_none_or(|table| !table.is_complete())
            && let width @ Some(_) = touching::field_width(self.text, shape.rows)
        {
            let fields = Tokens::new(self.text, Cutting { width, ..self.cutting });
            for table in (Search { text: self.text, tokens: &fields, shape, inputs, hole }).tables()
            {
                tables.push(Table { touching: true, ..table.into_owned() });
            }
        }
        if !tables.iter().any(Table::is_complete_as_written) {
            tables.extend(by_digits.or_else(digits));
        }
        tables
    }
}
