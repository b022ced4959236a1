//! Finds the answer's rows among the tokens, passing over prompts and other text.

mod blank;
mod lines;
mod reflowed;
mod worded;

use super::table::{Shape, Table};
use super::tokens::{Row, Token, Tokens, is_number};
use crate::Cell;
use alloc::{borrow::Cow, vec, vec::Vec};
use lines::Labels;

pub(super) struct Search<'a, 'e> {
    pub(super) text: &'e [u8],
    pub(super) tokens: &'a Tokens,
    pub(super) shape: Shape,
    /// The ways to write the input, which a copy from a terminal shows before the answer. `None`
    /// if it is not known.
    pub(super) inputs: Option<&'e [[u32; 3]]>,
    /// The hole that was asked for, if that is known.
    pub(super) hole: Option<Cell>,
}

impl<'a> Search<'a, '_> {
    /// The tables of this shape that the tokens may hold, likeliest first.
    pub(super) fn tables(&self) -> Vec<Table<'a>> {
        let Tokens { lines, has_words, first_decorated_line, .. } = self.tokens;
        let is_full = |line: &Row| line.len == self.shape.columns;
        if !has_words && lines.len() == self.shape.rows && lines.iter().all(is_full) {
            return vec![Table::new(self.shape, self.all(), lines.into(), *first_decorated_line)];
        }
        let mut tables = Vec::new();
        if self.shape.is_grid() && *has_words {
            self.add_by_lines(Labels::Any, &mut tables);
        }
        self.add_by_lines(Labels::Numbers, &mut tables);
        // A few numbers among words are no answer, where the text is mostly another table.
        let plain = lines.iter().filter(|&&line| line.len > 1 && self.is_plain(line));
        let numbers: usize = plain.map(|line| line.len as usize).sum();
        // Twice the answer and an input: over 35 numbers for a 4×4 grid.
        let has_larger_table = numbers > 2 * self.shape.size() + 3;
        if has_larger_table {
            return tables;
        }
        let is_found = tables.iter().any(Table::is_complete);
        if !is_found {
            self.add_worded(&mut tables);
        }
        // Just as many numbers as an answer has are that answer, wherever the lines break.
        let is_exact = !has_words && self.tokens.all.len() == self.shape.size();
        if is_exact {
            tables.splice(..0, self.reflowed());
        } else if !is_found {
            tables.extend(self.reflowed());
        }
        tables
    }

    fn all(&self) -> Cow<'a, [Token]> {
        Cow::Borrowed(&self.tokens.all)
    }

    fn values(&self, row: Row) -> &'a [Token] {
        row.of(&self.tokens.all)
    }

    fn is_plain(&self, row: Row) -> bool {
        !self.tokens.has_words || self.values(row).iter().all(|&token| is_number(token))
    }

    /// Whether these may be the input's numbers, or the hole's alone.
    fn is_echo(&self, values: &[Token]) -> bool {
        let same = |input: &[u32]| input.iter().map(|&n| i64::from(n)).eq(values.iter().copied());
        let is_input = |input: &[u32; 3]| same(input) || same(&input[1..]);
        values.len() <= 3 && self.inputs.is_none_or(|inputs| inputs.iter().any(is_input))
    }

    /// The first line that has something besides these rows.
    fn extra_line(&self, used: &[Row]) -> Option<u32> {
        let mut lines = self.tokens.lines.iter().enumerate();
        let unused = lines.find(|&(index, line)| used.get(index) != Some(line));
        self.or_decorated(unused.map(|(_, line)| line.line))
    }

    fn or_decorated(&self, line: Option<u32>) -> Option<u32> {
        line.into_iter().chain(self.tokens.first_decorated_line).min()
    }
}
