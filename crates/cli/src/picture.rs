//! A small board as text, with its faults marked.

use crate::say::{self, tr};
use tromino_core::check::{Cause, Report};
use tromino_core::{Cell, Origin, Region, TileSource};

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
    let content = |cell| match covering.step_at(cell).and_then(|step| covering.label(step)) {
        _ if Some(cell) == princess => "@".into(),
        Some(label) => label.to_string(),
        None => ".".into(),
    };
    let width = board.area().cells().map(|cell| content(cell).len()).max()?.max(2);
    let (lines, ruled) = (1..=board.columns(), |line: u32| line - 1 + origin as u32);
    let mut picture: String =
        lines.clone().map(|col| format!(" {:>width$} ", ruled(col))).collect();
    picture = format!("    {}\n   +{}\n", picture.trim_end(), "-".repeat(picture.len()));
    for row in 1..=board.rows() {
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
