//! The lab's two steps: the verdict with its replay, and then the search for the wrong line.

use crate::machine::{Machine, Runner};
use crate::portability::{missing_header, windows_only};
use crate::recording::Ending;
use crate::replay::{Replay, TracedRun};
use crate::{Repair, ReportJson, Suspect, say, search};
use std::ops::Range;
use tromino_core::check::infer_board;
use tromino_core::{Board, Cell, Format, Preset};
use tromino_trial::{Finding, Part, Plan, Source, Warning, examine};
use tromino_words::{Lang, Text, Word};

/// The holes of 8×8 that are traced: some on each side of each middle line, and on both.
const TRACED_HOLES: [(u32, u32); 8] =
    [(3, 6), (5, 2), (4, 4), (5, 5), (1, 8), (7, 4), (2, 5), (8, 7)];

/// A judge's larger boards would take too long in a browser.
const LARGEST_K: u32 = 10;
/// Tracing stops after so many runs that time out.
const MOST_TIMEOUTS: usize = 2;
/// So many runs show what a program's arguments mean.
const MOST_TRACES: usize = 10;

/// All that was found out about a program.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// The verdict, and the smallest input that fails.
    pub finding: Finding,
    /// The judge that it had to please.
    pub judge: Option<&'static Preset>,
    /// The lines to look at, and the change that mends them.
    pub repair: Repair,
    /// One of its runs, step by step.
    pub replay: Option<Replay>,
    /// Where that run was stopped, if it did not end well.
    bad_ending: Option<Suspect>,
    /// Whether [`Self::search`] is still to come.
    pub is_pending: bool,
}

/// What a program in a page is held to.
#[derive(Clone, Debug, Default)]
pub struct Assignment {
    /// The judge to please. With none, any tiling will do.
    pub judge: Option<&'static Preset>,
    /// A course's own format, in place of the judge's.
    pub variant: Option<Format>,
    /// The largest k, in place of the judge's.
    pub max_k: Option<u32>,
    /// The one function to try, if the program is not whole yet.
    pub part: Option<Part>,
    /// The bytes of the source that the student wrote, if not all.
    pub own: Option<Range<usize>>,
    /// Whether to go on after a failure, to count the inputs that pass.
    pub count_all: bool,
}

impl Assignment {
    /// The inputs that it is tried on.
    pub fn plan(&self) -> Plan {
        Plan {
            format: self.variant.or(self.judge.map(|judge| judge.format)),
            max_k: self.max_k.or(self.judge.map(|judge| judge.max_k)).map(|k| k.min(LARGEST_K)),
            seed: 1,
            output_limit: 0,
            count_all: self.count_all,
            part: self.part,
            terms: None,
        }
    }
}

impl Diagnosis {
    fn untried(diagnosis: Option<&'static str>, reason: Text, suspects: Vec<Suspect>) -> Self {
        let (finding, repair) =
            (Finding::untried(diagnosis, reason), Repair { suspects, ..Repair::default() });
        Self { finding, judge: None, repair, replay: None, bad_ending: None, is_pending: false }
    }

    /// The report, with its messages in `lang`.
    pub fn report(&self, lang: Lang) -> ReportJson {
        ReportJson::new(&self.finding, &self.repair, lang)
    }

    /// Looks for the wrong line of `source`, the program that this is about.
    pub async fn search<M: Machine>(
        &mut self,
        machine: &mut M,
        source: &Source<'_>,
        assignment: &Assignment,
        lang: Lang,
    ) -> Result<(), M::Error> {
        let plan = assignment.plan();
        let mut runner = Runner::new(machine, source.language, lang);
        runner.is_searching = true;
        let (before, was_a_guess) = (self.finding.verdict, self.finding.is_guess);
        let mut repair =
            search(&mut runner, source, assignment.own.clone(), &plan, &mut self.finding).await?;
        if repair.fixed.is_none() && repair.suspects.is_empty() && self.finding.verdict == before {
            repair.suspects =
                self.repair.suspects.drain(..).chain(self.bad_ending.take()).collect();
        }
        if was_a_guess && !self.finding.is_guess {
            self.finding.notes.extend(missing_header(source));
            let mut runs = trace_runs(&mut runner, &self.finding).await?;
            self.replay = Replay::of(&mut runs, plan.format, self.finding.convention);
        }
        if let Some((replay, suspect)) = self.replay.as_mut().zip(repair.suspects.first()) {
            replay.find_moment(suspect);
        }
        (self.repair, self.is_pending) = (repair, false);
        Ok(())
    }

    /// For a language that has no compiler here.
    pub fn of_java() -> Self {
        Self::untried(None, say::NO_JAVA.text(), Vec::new())
    }

    /// For a program that does not compile.
    pub fn of_complaints(complaints: &[Warning]) -> Self {
        let says = |words| complaints.iter().any(|each| each.message.contains(words));
        let is_full_width = |each: &Warning| names_a_full_width_sign(&each.message);
        let mut reason = say::DOES_NOT_COMPILE.text();
        if says("exceptions disabled") {
            reason = say::NO_EXCEPTIONS.text();
        } else if says("maximum memory too small")
            || says("array is too large")
            || says("out of memory")
        {
            reason = say::ARRAYS_TOO_LARGE.text();
        } else if says("there is no main") {
            reason = say::NO_MAIN.text();
        } else if says("file not found") {
            reason = reason.then(say::ONE_FILE_ONLY);
        } else if complaints.iter().any(is_full_width) {
            reason = reason.then(say::FULL_WIDTH);
        }
        let words = |each: &Warning| each.message.text();
        let (mut placed, unplaced): (Vec<_>, Vec<_>) =
            complaints.iter().partition(|each| each.line > 0);
        // What follows the first error of a line is mostly its echo.
        if let Some(first) = placed.iter().find(|each| is_full_width(each)).map(|each| each.line) {
            // So is what follows a sign that the compiler cannot read.
            placed.retain(|each| each.line <= first || is_full_width(each));
        }
        placed.dedup_by_key(|each| each.line);
        let suspects = placed.into_iter().map(|each| Suspect::new(each.line, words(each)));
        let mut diagnosis = Self::untried(Some("compile-error"), reason, suspects.collect());
        diagnosis.is_pending = says("there is no main");
        diagnosis.finding.notes.extend(unplaced.into_iter().take(3).map(words));
        diagnosis
    }
}

/// What to add to a compiler's line of `error`, if anything.
pub fn advice_on(error: &str) -> Text {
    if names_a_full_width_sign(error) { say::FULL_WIDTH.text() } else { Text::default() }
}

/// A compiler gives such a sign's code, or quotes it as part of a name or a number.
fn names_a_full_width_sign(message: &str) -> bool {
    let mut signs = ('\u{3000}'..='\u{3002}').chain('\u{FF01}'..='\u{FF5E}');
    signs.any(|sign| {
        message.contains(&format!("U+{:04X}", u32::from(sign))) || message.contains(sign)
    })
}

/// Finds the smallest input that a built program gets wrong.
pub async fn diagnose<M: Machine>(
    machine: &mut M,
    source: &Source<'_>,
    assignment: &Assignment,
    lang: Lang,
) -> Result<Diagnosis, M::Error> {
    let (judge, plan) = (assignment.judge, assignment.plan());
    let mut runner = Runner::new(machine, source.language, lang);
    let mut finding = examine(&mut runner, &plan, Some(source)).await?;
    if let Some(outcome) = runner.missing_module.take().filter(|_| !finding.verdict.is_faultless())
    {
        let suspects = outcome.bad_ending().into_iter().collect();
        return Ok(Diagnosis::untried(None, say::NO_MODULE.text(), suspects));
    }
    finding.notes.extend(windows_only(source).filter(|_| judge.is_some()));
    finding.notes.extend(missing_header(source));
    let mut runs = trace_runs(&mut runner, &finding).await?;
    let shown = runs.first().filter(|_| !finding.verdict.is_faultless());
    let bad_ending = shown.and_then(|run| run.outcome.bad_ending());
    let replay = if plan.part.is_some() {
        None
    } else {
        Replay::of(&mut runs, plan.format, finding.convention)
    };
    let is_pending = crate::is_worth_a_search(&finding);
    Ok(Diagnosis { finding, judge, repair: Repair::default(), replay, bad_ending, is_pending })
}

/// The run to show comes first.
async fn trace_runs<M: Machine>(
    runner: &mut Runner<'_, M>,
    finding: &Finding,
) -> Result<Vec<TracedRun>, M::Error> {
    let Some(convention) = finding.convention else {
        let input =
            finding.failure.as_ref().map(|failure| failure.input.clone()).unwrap_or_default();
        let outcome = runner.trace(&input, 1).await?;
        return Ok(vec![TracedRun::new(input, 1, None, outcome)]);
    };
    let boards = |k: u32| -> Vec<Board> {
        let blank = Board::nearest(k, Cell::new(1, 1));
        let holes = match k {
            ..3 => blank.area().cells().collect(),
            _ => TRACED_HOLES.map(|(row, col)| Cell::new(row << (k - 3), col << (k - 3))).to_vec(),
        };
        holes.into_iter().map(|hole| Board::nearest(k, hole)).collect()
    };
    let largest = finding.max_k.unwrap_or(3).min(3);
    let sizes = convention.own_k().map_or(vec![largest, 2, 1], |k| vec![k]);
    let mut asked: Vec<_> =
        sizes.into_iter().flat_map(boards).map(|board| (board, convention.input(board))).collect();
    // The very input that failed, with its draw, even if the run showed no board.
    if let Some(failure) = finding.failure.as_ref() {
        let board = failure.board.or(failure.asked);
        asked.splice(..0, board.map(|board| (board, failure.input.clone())));
    }
    asked.truncate(MOST_TRACES);
    let (mut runs, mut timeouts): (Vec<TracedRun>, _) = (Vec::new(), 0);
    for (board, input) in asked {
        let is_repeat = |run: &TracedRun| {
            run.input == input || (convention.has_own_hole() && run.k == board.k())
        };
        if timeouts == MOST_TIMEOUTS || runs.iter().any(is_repeat) {
            continue;
        }
        let outcome = runner.trace(&input, board.k()).await?;
        timeouts += usize::from(outcome.ending == Ending::Time);
        let own = if convention.has_own_hole() {
            infer_board(&outcome.stdout, None, LARGEST_K)
        } else {
            Some(board)
        };
        runs.push(TracedRun::new(input, own.unwrap_or(board).k(), own, outcome));
    }
    Ok(runs)
}
