//! Lays a numbered grid on the board: neighbouring cells with one label are one piece.

use super::labels::{self, follows};
use super::report::{Cause, Fault};
use super::scan::SIGN;
use super::table::Table;
use crate::covering::Piece;
use crate::{Board, Cell, Covering, Flaw, Format, Order, Tile, TileSource};
use alloc::vec::Vec;

/// What the table shows in `cell`; [`SIGN`] where it shows nothing.
pub(super) fn value(table: &Table, cell: Cell) -> i64 {
    let row = table.rows.get(cell.row as usize - 1);
    row.and_then(|&row| table.values(row).get(cell.col as usize - 1)).copied().unwrap_or(SIGN)
}

pub(super) fn line_of(table: &Table, cell: Cell) -> Option<u32> {
    table.rows.get(cell.row as usize - 1).map(|row| row.line)
}

/// Lays the grid, its pieces in the order of their labels, and finds the first fault.
pub(super) fn lay(table: &Table, format: &Format, board: Board) -> (Covering, Option<Fault>) {
    let first = i64::from(format.first_number);
    let numbers = first..first + board.tile_count() as i64;
    let is_mark = |value| value == 0 || value == -1 || value == i64::from(format.hole_mark);
    let laid =
        lay_labels(table, board, &is_mark, &|value| is_mark(value) && !numbers.contains(&value));

    // Three zeros in an L are the first tile of a counter that starts at 0, or else a tile that
    // was never laid.
    if laid.1.is_some() && laid.0.pieces.len() as u64 + 1 == board.tile_count() {
        let (covering, fault) = lay_labels(table, board, &is_mark, &|_| false);
        let is_recursion = |skip| Order::all().any(|order| follows(&covering, order, skip));
        let from_zero = fault.is_none() && labels::consecutive_from(&covering) == Some(0);
        if from_zero && (is_recursion(0) || !is_recursion(1)) {
            return (covering, None);
        }
    }
    laid
}

/// The cells that could be the hole of this grid, at most four.
pub(super) fn possible_holes(table: &Table, board: Board) -> Vec<Cell> {
    let stands_alone =
        |cell: Cell| neighbours(cell, board).all(|other| value(table, other) != value(table, cell));
    let tests: [&dyn Fn(Cell) -> bool; 3] =
        [&|cell| value(table, cell) < 0, &|cell| value(table, cell) == 0, &stands_alone];
    for test in tests {
        let mut holes: Vec<Cell> =
            board.area().cells().filter(|&cell| test(cell)).take(4).collect();
        if let Some(alone) = holes.iter().position(|&cell| stands_alone(cell)) {
            holes.swap(0, alone);
        }
        if !holes.is_empty() {
            return holes;
        }
    }
    Vec::new()
}

#[inline]
fn neighbours(Cell { row, col }: Cell, board: Board) -> impl Iterator<Item = Cell> {
    [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
        .map(|(row, col)| Cell::new(row, col))
        .into_iter()
        .filter(move |&cell| board.contains(cell))
}

fn lay_labels(
    table: &Table,
    board: Board,
    is_mark: &dyn Fn(i64) -> bool,
    is_blank: &dyn Fn(i64) -> bool,
) -> (Covering, Option<Fault>) {
    let in_hole = value(table, board.hole());
    let mut covering = Covering::empty(board);
    let mut cells = Vec::new();
    for (index, cell) in board.area().cells().enumerate() {
        if covering.steps[index] != 0 || cell == board.hole() {
            continue;
        }
        let label = value(table, cell);
        if label == SIGN || is_blank(label) {
            continue;
        }
        flood(table, &mut covering, cell, &mut cells);
        let tile = match cells[..] {
            [a, b, c] => Tile::from_cells([a, b, c]),
            [a, b] if label == in_hole => Tile::from_cells([a, b, board.hole()]),
            _ => None,
        };
        if tile.is_some() && cells.len() == 2 {
            covering.steps[board.index(board.hole())] = covering.steps[index];
        }
        covering.pieces.push(Piece { tile, line: line_of(table, cell).unwrap_or(0), label });
    }
    labels::sort_pieces(&mut covering);
    let over_hole = covering.pieces.iter().any(|piece| piece.label == in_hole && !is_mark(in_hole));
    let fault = mark_flaws(table, &mut covering, over_hole);
    (covering, fault)
}

/// Gives the next step to every cell that joins `start` through equal labels.
fn flood(table: &Table, covering: &mut Covering, start: Cell, cells: &mut Vec<Cell>) {
    let (board, step) = (covering.board(), covering.pieces.len() as u32 + 1);
    let label = value(table, start);
    cells.clear();
    cells.push(start);
    covering.steps[board.index(start)] = step;
    let mut done = 0;
    while let Some(&cell) = cells.get(done) {
        for other in neighbours(cell, board) {
            let owner = &mut covering.steps[board.index(other)];
            if *owner == 0 && other != board.hole() && value(table, other) == label {
                *owner = step;
                cells.push(other);
            }
        }
        done += 1;
    }
}

/// Marks every flawed cell, and returns the first fault in reading order.
fn mark_flaws(table: &Table, covering: &mut Covering, over_hole: bool) -> Option<Fault> {
    let board = covering.board();
    let mut first = None;
    for (index, cell) in board.area().cells().enumerate() {
        let piece = covering.steps[index].checked_sub(1).map(|step| covering.pieces[step as usize]);
        let flaw = match piece {
            Some(Piece { tile: None, .. }) => Flaw::BadShape,
            Some(Piece { tile: Some(tile), .. }) if tile.covers(board.hole()) => Flaw::HoleCovered,
            Some(_) => continue,
            None if cell != board.hole() => Flaw::Uncovered,
            None if over_hole => Flaw::HoleCovered,
            None => continue,
        };
        covering.mark(cell, flaw);
        let line = line_of(table, cell);
        first = first.or(Some(Fault { cause: Cause::Flaw(flaw), line, cell: Some(cell) }));
    }
    let mut rows = table.rows.iter().zip(1..);
    let too_long = rows.find(|&(row, number)| row.len > board.side() || number > board.side());
    let first_row = first.and_then(|fault: Fault| fault.cell).map_or(u32::MAX, |cell| cell.row);
    match too_long {
        Some((row, number)) if number <= first_row => {
            Some(Fault { cause: Cause::Flaw(Flaw::OffBoard), line: Some(row.line), cell: None })
        }
        _ => first,
    }
}
