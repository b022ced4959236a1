//! Reads a grid of letters in which several cells are spaces. Only their places show its rows.

use super::table::{Shape, Table};
use super::tokens::{self, BLANK, Cutting, Row, Token, Tokens};
use alloc::vec::Vec;

/// Two lines of two characters may be anything.
const LEAST_SIDE: usize = 4;
/// Nobody letters a larger board.
const LARGER_SIDES: [usize; 3] = [4, 8, 16];

pub(super) fn table<'any>(text: &[u8], shape: Shape, cutting: Cutting) -> Option<Table<'any>> {
    let side = shape.rows;
    if side < LEAST_SIDE {
        return None;
    }
    let (step, lines) =
        [2, 1].into_iter().find_map(|step| Some((step, block(text, side, step)?)))?;
    let token = |byte: u8| Tokens::new(&[byte], cutting).all.first().copied().unwrap_or(BLANK);
    let token_of_ascii: Vec<Token> = (0..128).map(token).collect();
    let cells = lines.iter().flat_map(|(line, _)| line.iter().step_by(step));
    let cells: Vec<Token> = cells.map(|&byte| token_of_ascii[usize::from(byte)]).collect();
    cells.iter().filter(|&&cell| cell == BLANK).nth(1)?;
    let len = side as u32;
    let rows = lines.iter().zip(0..).map(|(&(_, line), row)| Row { start: row * len, len, line });
    Some(Table { touching: true, ..Table::new(shape, cells.into(), rows.collect(), None) })
}

/// Whether the text has such a grid that is larger than `shape`, in which a few letters may pass for
/// a small board.
pub(super) fn is_larger(text: &[u8], shape: Shape) -> bool {
    let is_gapped = |side: usize, step: usize| {
        let lines = block(text, side, step).unwrap_or_default();
        let cells = lines.iter().flat_map(|(line, _)| line.iter().step_by(step));
        cells.filter(|&&cell| cell == b' ').nth(1).is_some()
    };
    let mut larger = LARGER_SIDES.into_iter().filter(|&side| side > shape.rows);
    larger.any(|side| is_gapped(side, 2) || is_gapped(side, 1))
}

/// The last `side` lines in a row that have `side` letters or spaces, one in each `step` characters.
fn block(text: &[u8], side: usize, step: usize) -> Option<Vec<(&[u8], u32)>> {
    let is_row = |line: &[u8]| {
        let fits = |(at, byte): (usize, &u8)| {
            *byte == b' ' || (at % step == 0 && byte.is_ascii_graphic() && !byte.is_ascii_digit())
        };
        line.len().div_ceil(step) == side && line.iter().enumerate().all(fits)
    };
    let lines =
        tokens::lines(text).map(|(line, at)| (line.strip_suffix(b"\r").unwrap_or(line), at));
    let mut rows: Vec<_> = lines.filter(|(line, _)| is_row(line)).collect();
    let rows = rows.split_off(rows.len().checked_sub(side)?);
    let do_letters_touch = |line: &[u8]| line.windows(2).any(|pair| !pair.contains(&b' '));
    // Else they are smaller boards with spaces between their cells.
    let is_one_board = step > 1 || rows.iter().any(|(line, _)| do_letters_touch(line));
    (is_one_board && rows.windows(2).all(|pair| pair[0].1 + 1 == pair[1].1)).then_some(rows)
}
