//! A small board as text, with its faults marked.

use crate::say::{self, tr};
use tromino_core::check::{Cause, Report};
use tromino_core::{Cell, Origin, Region, TileSource};
use tromino_draw::{Ink, Mark, Picture};

const MAX_K: u32 = 4;

/// The student's tiles by their labels, if there is a fault to point at and room to draw it.
pub(crate) fn draw(report: &Report, asked: Region, origin: Origin) -> Option<String> {
    let covering = report.covering.as_ref().filter(|covering| covering.board().k() <= MAX_K)?;
    let board = covering.region();
    let first_fault = match report.cause? {
        Cause::Misread(_, found) => Some(found.hole()),
        Cause::Flaw(_) => report.cell,
        _ => Some(report.cell?),
    };
    let princess = if board.area() == asked.area() { asked.hole() } else { board.hole() };
    let content = |cell| match covering.step_at(cell).map(|step| covering.label(step)) {
        _ if Some(cell) == princess => "@".into(),
        Some(label) => label.map_or("?".into(), |label| label.to_string()),
        None => ".".into(),
    };
    let width = board.area().cells().map(|cell| content(cell).len()).max()?.max(2);
    let field = |cell| {
        let [open, close] = match covering.flaw(cell) {
            _ if Some(cell) == first_fault => ['>', '<'],
            Some(_) => ['[', ']'],
            None => [' ', ' '],
        };
        format!("{open}{:>width$}{close}", content(cell))
    };
    Some(format!("{}{}\n", ruled(board, origin, width, field), tr(say::PICTURE_KEY)))
}

/// A stage's picture of one sub-board.
pub(crate) fn sketch(picture: &Picture) -> String {
    let field = |cell: Cell| {
        let (mut sign, mut brackets) =
            (if Some(cell) == picture.region.hole() { '@' } else { '.' }, [' ', ' ']);
        for &mark in &picture.marks {
            match mark {
                Mark::Spotlight(call) if !call.area().contains(cell) => sign = ' ',
                Mark::Tile(tile) if tile.covers(cell) => sign = '#',
                Mark::Call { with_new_holes: true, .. } if sign == '#' => brackets = ['(', ')'],
                Mark::Outline(area, Ink::ACCENT) if area.contains(cell) => brackets = ['(', ')'],
                Mark::Outline(area, Ink::FAULT) if area.contains(cell) => brackets = ['[', ']'],
                Mark::Fault(wrong) if wrong == cell => brackets = ['[', ']'],
                _ => {}
            }
        }
        format!("{}{sign:>2}{}", brackets[0], brackets[1])
    };
    format!("{}{}\n", ruled(picture.region, picture.reader.origin, 2, field), tr(say::SKETCH_KEY))
}

/// Each cell's `field`, whose content has this `width`, with the numbers of the rows and columns.
fn ruled(board: Region, origin: Origin, width: usize, field: impl Fn(Cell) -> String) -> String {
    let (columns, number) = (1..=board.columns(), |line: u32| line - 1 + origin as u32);
    let ruler: String = columns.clone().map(|col| format!(" {:>width$} ", number(col))).collect();
    let mut picture = format!("    {}\n   +{}\n", ruler.trim_end(), "-".repeat(ruler.len()));
    for row in 1..=board.rows() {
        let fields: String = columns.clone().map(|col| field(Cell::new(row, col))).collect();
        picture += &format!("{:>2} |{}\n", number(row), fields.trim_end());
    }
    picture
}
