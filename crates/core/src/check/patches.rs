//! Lays a grid on the board: neighbouring cells with one label are one piece.

use super::labels;
use super::report::{Cause, Fault};
use super::table::{Table, neighbours};
use super::tokens::{BLANK, Token};
use crate::covering::Piece;
use crate::{Cell, Covering, Flaw, Region, Tile, TileSource};
use alloc::vec::Vec;

/// Lays the pieces in the order of their labels, and finds the first fault. `on_hole` is what the
/// hole shows, if that could be a tile's label.
pub(super) fn lay(
    table: &Table,
    region: Region,
    on_hole: Option<Token>,
    is_blank: &dyn Fn(Token) -> bool,
) -> (Covering, Option<Fault>) {
    let mut covering = Covering::empty(region);
    let (board, mut cells) = (covering.board(), Vec::new());
    for cell in region.area().cells() {
        let index = board.index(cell);
        if covering.steps[index] != 0 || Some(cell) == region.hole() {
            continue;
        }
        let label = table.value(cell);
        if label == BLANK || is_blank(label) {
            continue;
        }
        flood(table, &mut covering, cell, &mut cells);
        let tile = match cells[..] {
            [a, b, c] => Tile::from_cells([a, b, c]),
            [a, b] if Some(label) == on_hole => Tile::from_cells([a, b, board.hole()]),
            _ => None,
        };
        if tile.is_some() && cells.len() == 2 {
            covering.steps[board.index(board.hole())] = covering.steps[index];
        }
        covering.pieces.push(Piece { tile, line: table.line_of(cell).unwrap_or(0), label });
    }
    labels::sort_pieces(&mut covering);
    let over_hole = on_hole.is_some() && table.has_like_neighbour(board.hole());
    let fault = mark_flaws(table, &mut covering, over_hole);
    (covering, fault)
}

/// Gives the next step to every cell that joins `start` through equal labels.
fn flood(table: &Table, covering: &mut Covering, start: Cell, cells: &mut Vec<Cell>) {
    let (board, step) = (covering.board(), covering.pieces.len() as u32 + 1);
    let (region, label) = (covering.region(), table.value(start));
    cells.clear();
    cells.push(start);
    covering.steps[board.index(start)] = step;
    let mut done = 0;
    while let Some(&cell) = cells.get(done) {
        for other in neighbours(cell) {
            if table.value(other) == label && region.contains(other) && Some(other) != region.hole()
            {
                let owner = &mut covering.steps[board.index(other)];
                if *owner == 0 {
                    *owner = step;
                    cells.push(other);
                }
            }
        }
        done += 1;
    }
}

/// Marks every flawed cell, and returns the first fault in reading order.
pub(super) fn mark_flaws(table: &Table, covering: &mut Covering, over_hole: bool) -> Option<Fault> {
    let (board, region) = (covering.board(), covering.region());
    let (hole, mut first) = (region.hole(), None);
    for cell in region.area().cells() {
        let index = board.index(cell);
        let piece = covering.steps[index].checked_sub(1).map(|step| covering.pieces[step as usize]);
        let flaw = match piece {
            Some(Piece { tile: None, .. }) => Flaw::BadShape,
            Some(Piece { tile: Some(tile), .. }) if hole.is_some_and(|hole| tile.covers(hole)) => {
                Flaw::HoleCovered
            }
            Some(_) => continue,
            None if Some(cell) != hole => Flaw::Uncovered,
            None if over_hole => Flaw::HoleCovered,
            None => continue,
        };
        covering.mark(cell, flaw);
        let line = table.line_of(cell);
        first = first.or(Some(Fault { cause: Cause::Flaw(flaw), line, cell: Some(cell) }));
    }
    let mut rows = table.rows.iter().zip(1..);
    let too_long = rows.find(|&(row, number)| row.len > region.columns() || number > region.rows());
    let first_row = first.and_then(|fault: Fault| fault.cell).map_or(u32::MAX, |cell| cell.row);
    match too_long {
        Some((row, number)) if number <= first_row => {
            Some(Fault { cause: Cause::Flaw(Flaw::OffBoard), line: Some(row.line), cell: None })
        }
        _ => first,
    }
}
