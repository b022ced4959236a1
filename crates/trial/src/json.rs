//! The finding, for programs.

use crate::convention::Closing;
use crate::{Convention, Finding};
use serde::Serialize;
use tromino_core::Cell;
use tromino_words::Lang;

/// What `tromino test --json` gives: the checker's report, and the input that it is about.
#[derive(Debug, Serialize)]
pub struct FindingJson {
    verdict: &'static str,
    valid_tiling: bool,
    diagnosis: Option<&'static str>,
    line: Option<u32>,
    cell: Option<[u32; 2]>,
    message: String,
    k: Option<u32>,
    hole: Option<[u32; 2]>,
    input: Option<String>,
    runs: usize,
    max_k: Option<u32>,
    convention: Option<ConventionJson>,
}

#[derive(Debug, Serialize)]
struct ConventionJson {
    from: &'static str,
    fields: Vec<&'static str>,
    origin: Option<u32>,
    closing_zero: bool,
}

impl FindingJson {
    /// The finding, with its message in `lang`.
    pub fn new(finding: &Finding, lang: Lang) -> Self {
        let pair = |cell: Cell| [cell.row, cell.col];
        let failure = finding.failure.as_ref();
        let report = failure.and_then(|failure| failure.report());
        let board = failure.and_then(|failure| failure.board);
        Self {
            verdict: finding.verdict.name(),
            valid_tiling: report
                .map_or(finding.verdict.is_faultless(), |report| report.valid_tiling),
            diagnosis: finding.diagnosis,
            line: report.and_then(|report| report.line),
            cell: report.and_then(|report| report.cell).map(pair),
            message: finding.whole_message().render(lang),
            k: board.map(|board| board.k()),
            hole: board.map(|board| pair(board.hole())),
            input: finding.failing_input(),
            runs: finding.tried,
            max_k: finding.max_k,
            convention: finding.convention.as_ref().map(ConventionJson::new),
        }
    }
}

impl ConventionJson {
    fn new(convention: &Convention) -> Self {
        Self {
            from: if convention.wording.as_arguments { "arguments" } else { "stdin" },
            fields: convention.fields().into_iter().map(|field| field.names().0).collect(),
            origin: (!convention.own_hole).then_some(convention.coordinates.origin as u32),
            closing_zero: convention.wording.closing == Closing::Zero,
        }
    }
}
