//! The usual answer, with a line for each row.

use super::Search;
use super::blank::with_blank_cell;
use crate::Cell;
use crate::check::table::Table;
use crate::check::tokens::{PROSE, Row, Token, is_number, is_sign_of};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// What may stand in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Labels {
    Numbers,
    Any,
}

impl Labels {
    fn take(self, values: &[Token]) -> bool {
        values.iter().all(|&token| is_number(token) || (self == Self::Any && token != PROSE))
    }
}

impl<'a> Search<'a, '_> {
    pub(super) fn add_by_lines(&self, labels: Labels, tables: &mut Vec<Table<'a>>) {
        let lines = &self.tokens.lines;
        let is_full =
            |&index: &usize| lines[index].len == self.shape.columns && self.is_row(index, labels);
        let (Some(first), Some(last)) =
            ((0..lines.len()).find(is_full), (0..lines.len()).rfind(is_full))
        else {
            let is_ragged = |line: &Row| line.len > 1 && self.is_plain(*line);
            let ragged: Vec<Row> = lines.iter().copied().filter(is_ragged).collect();
            if labels == Labels::Numbers && (ragged.len() > 1 || self.shape.rows == 0) {
                self.add(ragged, tables);
            }
            return;
        };
        // A grid may be printed several times, so its last unbroken stretch is tried by itself.
        let unbroken = (first..last).rev().take_while(is_full).last().unwrap_or(last);
        let has_several = self.shape.is_grid() && unbroken != first;
        let starts: &[usize] = if has_several { &[unbroken, first] } else { &[first] };
        for &start in starts {
            for is_front_first in [true, false] {
                let rows = self.stretch(start..=last, labels, is_front_first);
                if start == first || rows.len() == self.shape.rows {
                    self.add(rows, tables);
                }
            }
        }
    }

    /// Whether a line is all labels. Words are labels only if the next line or the last has one
    /// of them in the same column, as in any tiling and in no sentence.
    fn is_row(&self, index: usize, labels: Labels) -> bool {
        let lines = &self.tokens.lines;
        let values = self.values(lines[index]);
        let shares_a_column = |other: Option<&Row>| {
            let other = other.map_or(&[][..], |&other| self.values(other));
            values.iter().zip(other).any(|(a, b)| a == b)
                || values.iter().rev().zip(other.iter().rev()).any(|(a, b)| a == b)
        };
        let is_beside_like = |step: isize| {
            let next = index.wrapping_add_signed(step);
            let past_rule = if self.is_rule(next) { next.wrapping_add_signed(step) } else { next };
            shares_a_column(lines.get(past_rule))
        };
        self.is_plain(lines[index])
            || (labels.take(values)
                && !self.is_rule(index)
                && [-1, 1].into_iter().any(is_beside_like))
    }

    /// Whether there is such a line, and it is one that may be drawn between rows.
    fn is_rule(&self, index: usize) -> bool {
        self.tokens.lines.get(index).is_some_and(|&line| {
            let values = self.values(line);
            let is_stroke = values[0] == PROSE || is_sign_of(values[0], b"*-=~+");
            is_stroke && values.iter().all(|&sign| sign == values[0])
        })
    }

    /// The rows within `range`, less a heading if they are one too many, and with what stands at
    /// their ends if they are too few.
    fn stretch(&self, range: RangeInclusive<usize>, labels: Labels, front_first: bool) -> Vec<Row> {
        let (lines, wanted) = (&self.tokens.lines, self.shape.rows);
        let inside = range.clone().filter(|&index| self.is_row(index, labels));
        let mut rows: Vec<Row> = inside.map(|index| lines[index]).collect();
        let is_grid = self.shape.is_grid();
        let is_one_over = rows.len() > wanted && (!is_grid || rows.len() % wanted == 1);
        if is_one_over && self.is_heading(&rows) {
            rows.remove(0);
        }
        for is_front in [front_first, !front_first] {
            let is_enough =
                if is_grid { rows.len().is_multiple_of(wanted) } else { rows.len() >= wanted };
            if is_enough {
                break;
            }
            let beside = if is_front { range.start().wrapping_sub(1) } else { range.end() + 1 };
            if let Some(row) = self.end_row(beside, labels, is_front) {
                rows.insert(if is_front { 0 } else { rows.len() }, row);
            }
        }
        if is_grid && rows.len().is_multiple_of(wanted) {
            rows.drain(..rows.len() - wanted);
        }
        rows
    }

    /// Whether the first row is the input typed in, or a grid's column numbers.
    fn is_heading(&self, rows: &[Row]) -> bool {
        let values = self.values(rows[0]);
        if rows.get(1).is_some_and(|&second| self.values(second) == values) {
            return false;
        }
        let counts_from = |first| values.iter().copied().eq(first..first + values.len() as i64);
        self.is_echo(values) || (self.shape.is_grid() && (counts_from(0) || counts_from(1)))
    }

    /// The row that the line before or after the others gives: all of it, or what text is glued to.
    fn end_row(&self, index: usize, labels: Labels, is_front: bool) -> Option<Row> {
        let (line, columns) = (*self.tokens.lines.get(index)?, self.shape.columns);
        let row = if line.len > columns && !self.is_plain(line) {
            let start = line.start + if is_front { line.len - columns } else { 0 };
            let row = Row { start, len: columns, ..line };
            labels.take(self.values(row)).then_some(row)?
        } else if self.is_row(index, labels) && line.len >= (columns - 1).min(2) {
            line
        } else {
            return None;
        };
        let is_input = is_front && self.inputs.is_some() && self.is_echo(self.values(row));
        // A 4×4 grid's first row that lacks a cell may have the input's numbers by chance.
        let is_short_row = self.shape.is_grid() && row.len == 3 && columns == 4;
        (!is_input || is_short_row).then_some(row)
    }

    /// Adds the table of these rows, unless it is there already.
    pub(super) fn add(&self, rows: Vec<Row>, tables: &mut Vec<Table<'a>>) {
        if tables.iter().any(|table| *table.rows == *rows) {
            return;
        }
        let extra_line = self.extra_line(&rows);
        let table = Table::new(self.shape, self.all(), rows.into(), extra_line);
        if !self.shape.is_grid() || !is_prose(&table) {
            tables.extend(with_blank_cell(&table, self.text, self.hole));
            tables.push(table);
        }
    }
}

/// Whether a grid has several words, and they do not lie in patches.
pub(super) fn is_prose(table: &Table) -> bool {
    let (mut cells, mut words, mut lone) = (0, 0, 0);
    for (&row, number) in table.rows.iter().zip(1..) {
        for (&token, col) in table.values(row).iter().zip(1..) {
            cells += 1;
            if !is_number(token) {
                words += 1;
                lone += usize::from(!table.has_like_neighbour(Cell::new(number, col)));
            }
        }
    }
    // Lone words fill over a quarter of the cells, or are well over half of the words: 5 of 7.
    words > 1 && (lone * 4 > cells || lone * 2 > words + 2)
}
