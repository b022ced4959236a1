//! A small board as text, with its faults marked.

use crate::say::{self, tr};
use tromino_core::check::{Cause, Report};
use tromino_core::{Board, Cell, Origin, TileSource};

const MAX_K: u32 = 4;

/// The student's tiles by their labels, if there is a fault to point at and room to draw it.
pub(crate) fn draw(report: &Report, asked: Board, origin: Origin) -> Option<String> {
    let covering = report.covering.as_ref().filter(|covering| covering.board().k() <= MAX_K)?;
    let board = covering.board();
    let first_fault = match report.cause? {
        Cause::Misread(_, found) => Some(found.hole()),
        Cause::Flaw(_) => report.cell,
        _ => Some(report.cell?),
    };
    let princess = if board.k() == asked.k() { asked.hole() } else { board.hole() };
    let content = |cell| match covering.step_at(cell).and_then(|step| covering.label(step)) {
        _ if cell == princess => "@".into(),
        Some(label) => label.to_string(),
        None => ".".into(),
    };
    let width = board.area().cells().map(|cell| content(cell).len()).max()?.max(2);
    let (lines, ruled) = (1..=board.side(), |line: u32| line - 1 + origin as u32);
    let mut picture: String =
        lines.clone().map(|col| format!(" {:>width$} ", ruled(col))).collect();
    picture = format!("    {}\n   +{}\n", picture.trim_end(), "-".repeat(picture.len()));
    for row in lines.clone() {
        let field = |cell| {
            let [open, close] = match covering.flaw(cell) {
                _ if Some(cell) == first_fault => ['>', '<'],
                Some(_) => ['[', ']'],
                None => [' ', ' '],
            };
            format!("{open}{:>width$}{close}", content(cell))
        };
        let fields: String = lines.clone().map(|col| field(Cell::new(row, col))).collect();
        picture += &format!("{:>2} |{}\n", ruled(row), fields.trim_end());
    }
    Some(format!("{picture}{}\n", tr(say::PICTURE_KEY)))
}
