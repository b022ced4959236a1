//! The values that programs receive, from the element and from the command alike.

use crate::describe_report;
use crate::words::Lang;
use serde::Serialize;
use tromino_core::check::{Report, Verdict};
use tromino_core::{Board, Cell, Format, TileSource};

pub(crate) fn pair(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

/// What `tileAt` and `tromino locate` give.
#[derive(Debug, Serialize)]
pub struct TileJson {
    pub(crate) step: u64,
    pub(crate) number: i64,
    pub(crate) cells: [[u32; 2]; 3],
}

impl TileJson {
    /// The tile that `source` lays at `step`, numbered as `format` does.
    pub fn new(source: &dyn TileSource, format: &Format, step: u64) -> Option<Self> {
        let tile = source.tile(step)?;
        let number = format.number(source, step, tile) as i64;
        Some(Self { step, number, cells: tile.cells().map(pair) })
    }
}

/// What `check` and `tromino check --json` give.
#[derive(Debug, Serialize)]
pub struct ReportJson {
    verdict: &'static str,
    valid_tiling: bool,
    diagnosis: Option<&'static str>,
    line: Option<u32>,
    cell: Option<[u32; 2]>,
    message: String,
}

impl ReportJson {
    /// The report on `board` for the judge with this `format`, its message in `lang`.
    pub fn new(report: &Report, board: Board, format: Option<&Format>, lang: Lang) -> Self {
        Self {
            verdict: report.verdict.name(),
            valid_tiling: report.valid_tiling,
            diagnosis: report.diagnosis(),
            line: report.line,
            cell: report.cell.map(pair),
            message: describe_report(report, board, format).get(lang).into(),
        }
    }

    /// The report on a program's runs: all accepted, or one that ended with no output to judge.
    pub fn of_runs(diagnosis: Option<&'static str>, message: String) -> Self {
        let valid_tiling = diagnosis.is_none();
        let verdict = if valid_tiling { Verdict::Accepted } else { Verdict::Wrong }.name();
        Self { verdict, valid_tiling, diagnosis, line: None, cell: None, message }
    }
}

/// The `detail` of the element's events.
#[derive(Debug, Serialize)]
pub struct EventDetail {
    pub(crate) k: u32,
    pub(crate) hole: [u32; 2],
    pub(crate) format: &'static str,
    pub(crate) step: u64,
    pub(crate) mode: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) total: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<String>,
}
