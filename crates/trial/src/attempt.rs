//! Runs the program on one board, and judges what comes of it.

use crate::discover::Explanation;
use crate::probe::{Probe, board_shown};
use crate::{Convention, Ending, Input, Program, Run, Verdict, say};
use tromino_core::check::{self, Cause, Report, check};
use tromino_core::{Board, Covering, Flaw, Format, TileSource};
use tromino_words::{Text, describe_report};

pub(crate) const IGNORES_INPUT: &str = "ignores-input";

/// One run, judged.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The board that it was judged on, if one is known.
    pub board: Option<Board>,
    /// The board that was asked for, if any. A program with a hole of its own heeds at most its size.
    pub asked: Option<Board>,
    /// What the program was given.
    pub input: Input,
    /// What it did.
    pub run: Run,
    /// What is wrong, if anything.
    pub fault: Option<Fault>,
}

/// What is wrong with a run.
#[derive(Clone, Debug)]
pub enum Fault {
    /// It did not end well: see [`Run::ending`].
    Ending,
    /// The output shows no board, and none was asked for.
    NoBoard,
    /// The output is for a board of the program's own, not for the judge's.
    IgnoresInput,
    /// The one line of a 2×2 board's list is not its tile.
    WrongLine,
    /// An index was outside its array: see [`Run::stray`].
    Stray,
    /// It passes only while what it has not set happens to be zero. This run had garbage there.
    Unset,
    /// The checker does not accept the output.
    Output(Box<Report>),
}

/// The terms on which every run of one program is judged.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub(crate) convention: Convention,
    pub(crate) format: Option<Format>,
    output_limit: u64,
    /// Whether the program numbers a tile 0, so that its 2×2 board may be all zeros.
    has_tile_zero: bool,
    /// Whether it ends with an error code even after a tiling, as `void main` does.
    has_stray_codes: bool,
}

impl Terms {
    pub(crate) fn of(convention: Convention, output_limit: u64) -> Self {
        Self {
            convention,
            format: None,
            output_limit,
            has_tile_zero: false,
            has_stray_codes: false,
        }
    }

    pub(crate) fn of_judge(format: Format, output_limit: u64) -> Self {
        Self { format: Some(format), ..Self::of(Convention::of(&format), output_limit) }
    }

    pub(crate) fn of_program(found: &Explanation, output_limit: u64) -> Self {
        let mut coverings = found.tilings.iter().filter_map(|report| report.covering.as_ref());
        let is_stray = |probe: &Probe| {
            matches!(probe.run.ending, Ending::Exited(1..)) && probe.is_some_tiling()
        };
        Self {
            has_tile_zero: coverings.any(has_tile_zero),
            has_stray_codes: found.probes.iter().any(is_stray),
            ..Self::of(found.convention, output_limit)
        }
    }

    pub(crate) async fn attempt<P: Program>(
        &self,
        program: &mut P,
        asked: Board,
    ) -> Result<Attempt, P::Error> {
        let input = self.convention.input(asked);
        let run = program.run(&input, self.output_limit).await?;
        Ok(self.judged(asked, input, run))
    }

    pub(crate) async fn attempt_strictly<P: Program>(
        &self,
        program: &mut P,
        asked: Board,
    ) -> Result<Option<Attempt>, P::Error> {
        let input = self.convention.input(asked);
        let run = program.run_strictly(&input, self.output_limit).await?;
        Ok(run.map(|run| self.judged(asked, input, run)))
    }

    fn judged(&self, asked: Board, input: Input, run: Run) -> Attempt {
        let board = match self.convention {
            Convention { own_hole: false, .. } => Some(asked),
            Convention { own_k: Some(_), .. } => board_shown(&run.stdout),
            _ => board_shown(&run.stdout).map(|shown| Board::nearest(asked.k(), shown.hole())),
        };
        let output_fault = || match board {
            Some(board) => self.judge(&run, board),
            None => Some(self.why_no_board(&run, asked)),
        };
        let fault = match run.ending {
            Ending::Exited(0) => output_fault(),
            _ if run.has_crashed() => Some(Fault::Ending),
            Ending::Exited(_) if self.has_stray_codes => output_fault(),
            // Only a judge cares what `main` returns after a right answer.
            Ending::Exited(_) if self.format.is_none() => output_fault().map(|_| Fault::Ending),
            _ => Some(Fault::Ending),
        };
        let mut attempt = Attempt { board, asked: Some(asked), input, run, fault };
        if attempt.is_tiled() && attempt.run.stray.is_some() {
            attempt.fault = Some(Fault::Stray);
        }
        attempt
    }

    /// Numbers that run together hide the hole of a program that picks its own.
    fn why_no_board(&self, run: &Run, asked: Board) -> Fault {
        match self.judge(run, asked) {
            Some(Fault::Output(report)) if report.cause == Some(Cause::RunTogether) => {
                Fault::Output(report)
            }
            _ => Fault::NoBoard,
        }
    }

    fn judge(&self, run: &Run, board: Board) -> Option<Fault> {
        let Ok(report) = check(&run.stdout, board, self.format.as_ref()) else {
            return Some(Fault::NoBoard);
        };
        let is_tile_zero = self.has_tile_zero
            && board.k() == 1
            && report.cause == Some(Cause::Flaw(Flaw::Uncovered))
            && report.covering.as_ref().is_some_and(|covering| covering.steps() == 0);
        (report.verdict != check::Verdict::Accepted && !is_tile_zero)
            .then(|| Fault::Output(report.into()))
    }
}

fn has_tile_zero(covering: &Covering) -> bool {
    (1..=covering.steps()).any(|step| covering.label(step) == Some(0))
}

impl Attempt {
    /// A probe that led to no board.
    pub(crate) fn of_probe(probe: Probe) -> Self {
        let fault = if probe.run.ending.is_clean() { Fault::NoBoard } else { Fault::Ending };
        Self { board: None, asked: None, input: probe.input, run: probe.run, fault: Some(fault) }
    }

    /// The checker's report, if there is output and it is at fault.
    pub fn report(&self) -> Option<&Report> {
        let Some(Fault::Output(report)) = &self.fault else { return None };
        (!self.is_silent()).then_some(report)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match &self.fault {
            None => Verdict::Accepted,
            Some(Fault::Output(report)) if report.verdict == check::Verdict::Presentation => {
                Verdict::Presentation
            }
            Some(_) if self.run.lacks_equipment() => Verdict::Unreadable,
            // It has taken other inputs, or the judge's is the only kind, so no answer is a wrong one.
            Some(_) => Verdict::Wrong,
        }
    }

    /// Whether the answer is right, if perhaps untidy.
    pub(crate) fn is_tiled(&self) -> bool {
        matches!(self.verdict(), Verdict::Accepted | Verdict::Presentation)
    }

    /// Whether it printed something in which the checker finds no answer.
    pub(crate) fn is_illegible(&self) -> bool {
        self.report().is_some_and(|report| report.verdict == check::Verdict::Unreadable)
    }

    fn is_silent(&self) -> bool {
        self.run.stdout.trim_ascii().is_empty()
    }

    pub(crate) fn diagnosis(&self) -> Option<&'static str> {
        match (self.fault.as_ref()?, &self.run.ending) {
            _ if self.run.lacks_equipment() => None,
            (Fault::Output(_) | Fault::NoBoard, _) if self.is_silent() => Some("no-output"),
            (Fault::Output(report), _) => report.diagnosis(),
            (Fault::NoBoard, _) => None,
            (Fault::Stray, _) => Some("out-of-bounds"),
            (Fault::Unset, _) => Some("unset-variable"),
            (Fault::WrongLine, _) => Some("bad-shape"),
            (Fault::IgnoresInput, _) => Some(IGNORES_INPUT),
            (Fault::Ending, Ending::TimedOut(_)) => Some("timeout"),
            (Fault::Ending, Ending::Flooded(_)) => Some("output-limit"),
            (Fault::Ending, _) => Some("crash"),
        }
    }

    /// What to add if Python has unpacked the input's first line as if it were all.
    fn of_the_first_line(&self) -> Text {
        let counts: Vec<_> = self.input.stdin.lines().map(|it| it.split(' ').count()).collect();
        let Some(error) = self.run.exception().filter(|_| counts.len() > 1) else {
            return Text::default();
        };
        let (all, first) = (counts.iter().sum::<usize>(), counts[0]);
        let is_so = error.ends_with(&format!("to unpack (expected {all}, got {first})"));
        if is_so { say::ON_SEVERAL_LINES.with([&counts.len()]) } else { Text::default() }
    }

    /// What is wrong, in words, for the judge with this `format` if one was named.
    pub(crate) fn describe(&self, format: Option<&Format>) -> Text {
        match (&self.fault, self.board) {
            (None, _) => Text::default(),
            (Some(Fault::Output(_) | Fault::NoBoard), _) if self.is_silent() => say::SILENT.text(),
            (Some(Fault::Output(report)), Some(board)) => describe_report(report, board, format),
            (Some(Fault::Output(_)), None) => say::RUN_TOGETHER.text(),
            (Some(Fault::Ending), _) => self.run.describe_ending().then(&self.of_the_first_line()),
            (Some(Fault::Stray), _) => self.run.stray.unwrap_or_default().describe(),
            (Some(Fault::Unset), _) => say::UNSET.text(),
            (Some(Fault::WrongLine), _) => say::WRONG_LINE.text(),
            (Some(Fault::IgnoresInput), _) => say::IGNORES_INPUT.text(),
            (Some(_), _) => say::NO_BOARD.text(),
        }
    }
}
