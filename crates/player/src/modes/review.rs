//! Check mode: a student's output, and what the checker made of it.

use crate::words::{Text, say};
use std::rc::Rc;
use tromino_core::check::{self, Report};
use tromino_core::{Board, Covering, Format, TileSource};

/// The longest output that the browser checks.
pub const MAX_CHECKED_BYTES: usize = 32 << 20;
const MAX_K: u32 = 10;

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

/// A pasted text, indexed by line.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) text: String,
    line_starts: Vec<u32>,
    /// The length of the longest line, in bytes.
    pub(crate) widest: usize,
}

impl Output {
    pub(crate) fn new(text: String) -> Self {
        let ending = if text.as_bytes().contains(&b'\n') { b'\n' } else { b'\r' };
        let (mut line_starts, mut start, mut widest) = (Vec::new(), 0, 0);
        for line in text.as_bytes().split_inclusive(|&byte| byte == ending) {
            line_starts.push(start as u32);
            start += line.len();
            widest = widest.max(line.len());
        }
        Self { text, line_starts, widest }
    }

    pub(crate) fn lines(&self) -> u64 {
        self.line_starts.len() as u64
    }

    /// The line with this index, from 0.
    pub(crate) fn line(&self, index: usize) -> &str {
        let at =
            |index| self.line_starts.get(index).map_or(self.text.len(), |&at: &u32| at as usize);
        self.text.get(at(index)..at(index + 1)).unwrap_or_default().trim_ascii_end()
    }

    /// The board that this text seems to be an answer for.
    pub(crate) fn own_board(&self, format: Option<&Format>) -> Option<Board> {
        check::infer_board(self.text.as_bytes(), format, MAX_K)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Review {
    /// Without its covering, which is kept beside it.
    pub(crate) report: Option<Report>,
    pub(crate) covering: Option<Rc<Covering>>,
    pub(crate) message: Text,
    /// The output's own board, when it is not the one that was checked.
    pub(crate) other_board: Option<Board>,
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
            message: crate::describe_report(&report, board, format),
            other_board: own_board.filter(|&own| own != board),
            is_list: covering.as_ref().is_some_and(ascends),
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

    /// The step of a list's first bad line.
    pub(crate) fn bad_step(&self) -> Option<u64> {
        self.step_on_line(self.report.as_ref()?.line?)
    }
}
