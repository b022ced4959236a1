//! Works out which board an output is for.

use super::grid;
use super::output::{Echo, Output};
use super::reading::Reading;
use super::table::Table;
use super::tokens::{BLANK, is_number, is_sign_of};
use crate::{Board, Cell, Layout, TileSource};
use alloc::vec::Vec;

pub(super) fn board(output: &Output, max_k: u32) -> Option<Board> {
    let (table, blank) = weightiest(output, max_k, None)?;
    if let Some(reading) = Reading::tiling(output, &table, blank) {
        return Some(reading.covering.board());
    }
    if table.shape.is_grid() {
        return Some(Board::nearest(blank.k(), hole_of_grid(&table, blank)?));
    }
    // A grid's tiles may be listed beside it, in a form that is no answer. A 2×2 grid may be chance.
    let grids = if blank.k() > 1 {
        output.tables(Layout::Grid, blank, Echo::OfAnyHole)
    } else {
        Vec::new()
    };
    let reading = grids.iter().find_map(|grid| Reading::tiling(output, grid, blank))?;
    Some(reading.covering.board())
}

/// The table that explains most of the text, and a board of its size.
pub(super) fn weightiest<'a>(
    output: &'a Output,
    max_k: u32,
    except_k: Option<u32>,
) -> Option<(Table<'a>, Board)> {
    let numbers = output.tokens.all.iter().filter(|&&token| is_number(token)).count();
    let mut best: Option<(Table, Board)> = None;
    for k in (0..=max_k).rev().filter(|&k| Some(k) != except_k && could_have_size(output, k)) {
        let blank = Board::nearest(k, Cell::new(1, 1));
        // A list and one word after it have just as many tokens as a grid.
        let is_list = k > 1 && lines_like_tiles(output) as u64 >= blank.tile_count();
        for layout in output.layouts() {
            if is_list && layout == Layout::Grid {
                continue;
            }
            for table in output.tables(layout, blank, Echo::OfAnyHole) {
                let (rows, wanted) = (table.rows.len(), table.shape.rows);
                // From over half to twice the rows: 5 to 16 for a grid of 8.
                let is_about_whole = 2 * table.full_rows > wanted && rows <= 2 * wanted;
                // A prompt's few numbers pass for a small answer, and any lone number for a cell.
                let is_most_of_text = k > 1 || 2 * table.shape.size() >= numbers;
                let is_likely = match k {
                    0 => numbers == 1 && grid::is_filler(table.value(blank.hole())),
                    1 => table.shape.is_grid() || table.extra_line.is_none(),
                    _ => true,
                };
                let is_better = best.as_ref().is_none_or(|best| table.weight() > best.0.weight());
                if is_about_whole && is_most_of_text && is_likely && is_better {
                    best = Some((table, blank));
                }
            }
            if let Some((table, _)) = &best
                && table.is_complete()
                && table.extra_line.is_none()
            {
                return best;
            }
        }
    }
    best
}

fn lines_like_tiles(output: &Output) -> usize {
    let tokens = &output.tokens;
    let lines = tokens.lines.iter().filter(|line| matches!(line.len, 3 | 6));
    lines.filter(|line| line.of(&tokens.all).iter().all(|&token| is_number(token))).count()
}

/// A quick test that spares a long text the search for most sizes.
fn could_have_size(output: &Output, k: u32) -> bool {
    /// Lines or words that prompts may add, so that 60 lines may still hold a 2×2 board.
    const FOR_PROMPTS: usize = 64;
    let (tokens, side) = (&output.tokens, 1_usize << k);
    let is_about = |count, wanted| 2 * count >= wanted && count <= 2 * wanted + FOR_PROMPTS;
    let typical_line = || tokens.line_at(tokens.all.len() / 2).len as usize;
    !tokens.all.is_empty()
        && output.text.len() + 1 >= side * side / 2
        && (is_about(tokens.lines.len(), side)
            || is_about(tokens.lines.len(), side * side / 3)
            || is_about(tokens.all.len(), side * side)
            || typical_line().abs_diff(side) <= 2)
}

/// The hole of a grid that is not a tiling, if one cell alone is marked as that. One of several
/// bare cells may as well be a cell that was left uncovered.
pub(super) fn hole_of_grid(table: &Table, blank: Board) -> Option<Cell> {
    // Beside a lone 0, a missing number or a letter may well be a typing mistake.
    let cells = || blank.area().cells();
    let has_zero = only(cells().filter(|&cell| table.value(cell) == 0)).is_some();
    let may_be_hole = |cell| !has_zero || table.value(cell) != BLANK;
    let is_bare = |cell| grid::is_filler(table.value(cell)) && may_be_hole(cell);
    let is_sign =
        |cell| table.value(cell) < 0 && !table.has_like_neighbour(cell) && may_be_hole(cell);
    let is_marked = |&cell: &Cell| is_sign_of(table.value(cell), b"#@*");
    match only(cells().filter(|&cell| is_sign(cell))) {
        Some(sign) if has_zero && !is_number(table.value(sign)) => None,
        Some(sign) => Some(sign),
        // Among letters and spaces, many cells stand alone.
        None => only(cells().filter(|cell| !has_zero && is_marked(cell)))
            .or_else(|| only(cells().filter(|&cell| is_bare(cell)))),
    }
}

/// The item, if there is just one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
