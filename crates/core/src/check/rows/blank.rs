//! Puts back a hole that is printed as space.

use crate::Cell;
use crate::check::table::Table;
use crate::check::tokens::{self, BLANK, Row};
use alloc::vec::Vec;

/// A grid with one row a cell short, whose hole may be printed as space: the cell is put back
/// where the row then lines up best with those beside it. Many places may be as good, and then
/// the `hole` comes first, and next the gap that the `text` shows.
pub(super) fn with_blank_cell<'any>(
    table: &Table,
    text: &[u8],
    hole: Option<Cell>,
) -> Vec<Table<'any>> {
    let side = table.shape.columns;
    let is_all_else_full =
        table.rows.len() == table.shape.rows && table.full_rows + 1 == side as usize;
    let short = match table.rows.iter().position(|row| row.len + 1 == side) {
        Some(short) if table.shape.is_grid() && is_all_else_full => short,
        _ => return Vec::new(),
    };
    let (values, number) = (table.values(table.rows[short]), short as u32 + 1);
    let matches = |token, col| {
        let is_like = |row| i32::from(table.value(Cell::new(row, col)) == token);
        is_like(number - 1) + is_like(number + 1)
    };
    // Each place is one further right, which moves one token back a column.
    let mut gains = alloc::vec![0];
    for (&token, col) in values.iter().zip(1..) {
        gains.push(gains[gains.len() - 1] + matches(token, col) - matches(token, col + 1));
    }
    let best = gains.iter().max();
    let beside = table.rows[if short == 0 { table.rows.len() - 1 } else { short - 1 }];
    let gap = gap_shown(text, [table.rows[short], beside]);
    let is_shown = |place: usize| gap.is_some_and(|gap| gap.place == place);
    let is_likely = |&place: &usize| {
        gains.get(place) == best || (is_shown(place) && gap.is_some_and(|gap| gap.is_written))
    };
    let mut places: Vec<_> = (0..gains.len()).filter(is_likely).collect();
    let is_hole = |place: usize| hole == Some(Cell::new(number, place as u32 + 1));
    places.sort_by_key(|&place| (!is_hole(place), !is_shown(place)));
    let filled = places.into_iter().take(4).map(|place| {
        let (mut tokens, mut rows) = (table.tokens.to_vec(), table.rows.to_vec());
        rows[short] = Row { start: tokens.len() as u32, len: side, ..rows[short] };
        for part in [&values[..place], &[BLANK], &values[place..]] {
            tokens.extend_from_slice(part);
        }
        let whole = Table::new(table.shape, tokens.into(), rows.into(), table.extra_line);
        Table { has_added_cell: true, ..whole }
    });
    filled.collect()
}

#[derive(Clone, Copy)]
struct Gap {
    place: usize,
    /// Whether the two lines are as long, so that it is not merely the end of a shorter one.
    is_written: bool,
}

/// The first cell of the `full` row that has nothing at its place in the `short` one.
fn gap_shown(text: &[u8], [short, full]: [Row; 2]) -> Option<Gap> {
    let line = |row: Row| Some(tokens::lines(text).nth(row.line as usize - 1)?.0);
    let (short, line) = (line(short)?, line(full)?);
    let is_ink = |line: &[u8], at: usize| line.get(at).is_some_and(u8::is_ascii_graphic);
    let ink: Vec<_> = (0..line.len()).filter(|&at| is_ink(line, at)).collect();
    let do_touch = ink.len() == full.len as usize;
    let mut cells = ink.chunk_by(|one, next| !do_touch && one + 1 == *next);
    let place = cells.position(|cell| !cell.iter().any(|&at| is_ink(short, at)))?;
    Some(Gap { place, is_written: short.len() == line.len() })
}
