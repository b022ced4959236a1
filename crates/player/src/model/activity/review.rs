//! What the checker made of a student's output.

use super::Output;
use crate::words::{Text, describe_report, say};
use std::rc::Rc;
use tromino_core::check::{self, Report};
use tromino_core::{Board, Cell, Covering, Format, TileSource};

/// The longest output that the browser checks.
pub const MAX_CHECKED_BYTES: usize = 32 << 20;
pub(super) const MAX_K: u32 = 10;

/// The refusal of an output over [`MAX_CHECKED_BYTES`].
pub fn too_much_text() -> Text {
    say::CHECK_TEXT_LIMIT.text()
}

/// Runs the checker within the browser's limits.
pub(crate) fn check(text: &str, board: Board, format: Option<&Format>) -> Result<Report, Text> {
    if text.len() > MAX_CHECKED_BYTES {
        return Err(too_much_text());
    }
    let report = (board.k() <= MAX_K).then(|| check::check(text.as_bytes(), board, format).ok());
    report.flatten().ok_or_else(|| say::CHECK_BOARD_LIMIT.with(&[&board.k()]))
}

#[derive(Debug, Default)]
pub(crate) struct Review {
    /// Without its covering, which is kept beside it.
    pub(crate) report: Option<Report>,
    pub(crate) covering: Option<Rc<Covering>>,
    pub(crate) message: Text,
    /// The output's own board, when it is not the one that was checked.
    pub(crate) other_board: Option<Board>,
    /// The cell to mark.
    pub(crate) fault: Option<Cell>,
    /// Whether each tile has a line to itself.
    is_list: bool,
}

impl Review {
    pub(crate) fn new(output: &Output, board: Board, format: Option<&Format>) -> Self {
        if output.text.trim().is_empty() {
            return Self::default();
        }
        let mut report = match check(&output.text, board, format) {
            Ok(report) => report,
            Err(message) => return Self { message, ..Self::default() },
        };
        let covering = report.covering.take().map(Rc::new);
        let ascends =
            |tiles: &Rc<Covering>| (1..tiles.steps()).all(|n| tiles.line(n) < tiles.line(n + 1));
        let own_board = (!report.valid_tiling).then(|| output.own_board(format)).flatten();
        Self {
            message: describe_report(&report, board, format),
            other_board: own_board.filter(|&own| own != board),
            is_list: covering.as_ref().is_some_and(ascends),
            fault: report.fault_cell(board),
            report: Some(report),
            covering,
        }
    }

    /// The step of a list that is on `line`.
    pub(crate) fn step_on_line(&self, line: u32) -> Option<u64> {
        let covering = self.covering.as_ref().filter(|_| self.is_list)?;
        let (mut low, mut high) = (1, covering.steps());
        while low < high {
            let middle = (low + high) / 2;
            if covering.line(middle)? < line { low = middle + 1 } else { high = middle }
        }
        (covering.line(low)? == line).then_some(low)
    }

    pub(crate) fn bad_line(&self) -> Option<u32> {
        self.report.as_ref()?.line
    }

    /// The step of a list's first bad line.
    pub(crate) fn bad_step(&self) -> Option<u64> {
        self.step_on_line(self.bad_line()?)
    }
}
