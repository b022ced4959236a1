//! Tries boards, smallest first, and looks into the first that fails.

use crate::attempt::Terms;
use crate::discover::{Discovery, Explanation, discover};
use crate::source::Hints;
use crate::{Attempt, Convention, Fault, Finding, Part, Program, Source, Verdict};
use crate::{boards, ignoring, misreading, other_judge, outgrown, parts, pause};
use crate::{say, strict, unanswered};
use tromino_core::{Board, Covering, Format, Size};

/// How far the search goes when nobody says.
const USUAL_MAX_K: u32 = 8;

/// What a program is held to.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The judge's format. With none, the program's own convention is found, and any tiling passes.
    pub format: Option<Format>,
    /// The largest k that it must get right. With none, it may stop short of the larger boards.
    pub max_k: Option<u32>,
    /// The seed of the random holes.
    pub seed: u64,
    /// How many bytes a run may print.
    pub output_limit: u64,
    /// Whether to go on after a failure, to count the inputs that pass.
    pub count_all: bool,
    /// The one function to try, if the program is not whole yet. It needs a judge.
    pub part: Option<Part>,
    /// With no judge, how the program reads and answers, if a mended copy of it has shown that.
    pub terms: Option<Terms>,
}

impl Plan {
    /// The largest k that is tried.
    pub fn largest_k(&self) -> u32 {
        self.max_k.unwrap_or(USUAL_MAX_K).clamp(1, Covering::MAX_K)
    }

    fn boards(&self) -> Vec<Board> {
        boards::thorough(1..=self.largest_k(), self.seed)
    }

    fn may_stop_short(&self) -> bool {
        self.format.is_none() && self.max_k.is_none()
    }
}

/// Finds the smallest input that `program` gets wrong. The only errors are the program's own.
pub async fn examine<P: Program>(
    program: &mut P,
    plan: &Plan,
    source: Option<&Source<'_>>,
) -> Result<Finding, P::Error> {
    if let Some((part, format)) = plan.part.zip(plan.format) {
        return parts::examine(program, part, &format, plan.output_limit).await;
    }
    let language = source.map(|source| source.language);
    let hints = source.map_or(Hints::NONE, Hints::of);
    let mut finding = match (plan.format, plan.terms) {
        (Some(format), _) => {
            let terms = Terms::of_judge(format, plan.output_limit);
            let mut finding = search(program, plan, &terms, &plan.boards()).await?;
            ignoring::blame_if_so(program, &mut finding, language).await?;
            let note = other_judge::note(program, &terms, &finding, plan.output_limit).await?;
            finding.notes.extend(note);
            let never_passes = finding.passed == 0 && finding.verdict == Verdict::Wrong;
            finding
                .notes
                .extend((hints.has_commas && never_passes).then(|| say::WANTS_COMMAS.text()));
            finding
        }
        (None, Some(terms)) => {
            let mut finding = search(program, plan, &terms, &plan.boards()).await?;
            let reading = terms.convention.describe(false);
            finding.notes.extend(reading.map(|text| text.then(say::AS_MENDED)));
            finding
        }
        (None, None) => match discover(program, hints).await? {
            Discovery::Found(found) => {
                let terms = Terms::of_program(&found, plan.output_limit);
                let boards = boards_for(&found, plan);
                let mut finding = search(program, plan, &terms, &boards).await?;
                finding.state_convention(&found, language);
                let reads_all = found.convention.own_k.is_none() && !found.convention.own_hole;
                finding.terms = (reads_all && !found.is_guess).then_some(terms);
                if found.is_guess && hints.size == Size::K {
                    // Else a slip in its power of two is mended by having it read the side.
                    finding.wordings.sort_by_key(|wording| wording.size != Size::K);
                }
                if finding.verdict == Verdict::Limited && !plan.may_stop_short() {
                    finding.fall_short_of(plan.largest_k(), plan.boards().len());
                }
                finding
            }
            Discovery::Nothing(probes) => unanswered::finding(probes, hints, language),
        },
    };
    finding.heed(source.map_or(&[], |source| source.warnings));
    Ok(finding)
}

/// The boards that a program with this convention can be asked for.
fn boards_for(found: &Explanation, plan: &Plan) -> Vec<Board> {
    let Convention { own_k, own_hole, is_random, .. } = found.convention;
    let least = if own_hole { ignoring::telling_k(&found.probes).unwrap_or(1) } else { 1 };
    let sizes = least..=plan.largest_k().max(least);
    let mut boards = match (own_k, own_hole) {
        (None, false) => plan.boards(),
        (Some(k), false) => boards::thorough(k..=k, plan.seed),
        (None, true) if is_random => sizes.flat_map(boards::draws).collect(),
        (Some(_), true) if is_random => boards::draws(boards::MOST_DRAWN_K),
        (None, true) => sizes.map(|k| boards::witnesses(k)[0]).collect(),
        (Some(_), true) => vec![boards::witnesses(least)[0]],
    };
    // An input is never called failing that the program may not have been written to take.
    if found.is_guess {
        boards.retain(|&board| found.convention.suits_either_origin(board));
    }
    boards
}

async fn search<P: Program>(
    program: &mut P,
    plan: &Plan,
    terms: &Terms,
    boards: &[Board],
) -> Result<Finding, P::Error> {
    let mut finding = Finding::new(terms.convention);
    // The first presentation fault. The search goes on, since a wrong tiling matters more.
    let mut untidy = None;
    let mut last_right: Option<(Board, Attempt)> = None;
    for (index, &board) in boards.iter().enumerate() {
        program.progress(index, boards.len(), board.k());
        let mut attempt = terms.attempt(program, board).await?;
        let is_open = finding.verdict == Verdict::Accepted;
        if is_open && attempt.is_tiled() {
            attempt = strict::failure(program, terms, board, &attempt).await?.unwrap_or(attempt);
        }
        finding.count(&attempt);
        let is_costly = attempt.run.ending.is_stopped();
        if is_open && attempt.is_tiled() {
            if attempt.fault.is_some() {
                untidy.get_or_insert_with(|| attempt.clone());
            }
            finding.pass(&attempt);
            last_right = Some((board, attempt));
        } else if is_open {
            let mut failure = strict::rerun(program, terms, board, attempt).await?;
            let limit = match last_right.as_ref().filter(|last| last.0.k() < board.k()) {
                Some((_, passed)) => {
                    outgrown::limit(program, terms, board, [passed, &failure]).await?
                }
                None => None,
            };
            finding.stops_at = limit.as_ref().map(|_| board.k() - 1);
            match limit {
                Some(limit) if plan.may_stop_short() => {
                    finding.stop_short(&limit, board, index);
                    break;
                }
                Some(limit) => {
                    if failure.run.stray.is_some() {
                        failure.fault = Some(Fault::Stray);
                    }
                    look_into(program, plan, terms, failure, &mut finding).await?;
                    finding.notes.push(limit.after_smaller(board));
                }
                None => look_into(program, plan, terms, failure, &mut finding).await?,
            }
        }
        if finding.verdict != Verdict::Accepted && (is_costly || !plan.count_all) {
            break;
        }
    }
    match untidy {
        Some(attempt) if finding.verdict == Verdict::Accepted => {
            look_into(program, plan, terms, attempt, &mut finding).await?;
        }
        Some(attempt) => match finding.failure.as_ref().and_then(|it| it.board.zip(Some(it))) {
            // Where a board cannot be read for its spacing, the smallest shows that best.
            Some((board, later))
                if later.is_illegible() && attempt.diagnosis() == Some("spacing") =>
            {
                finding.notes.clear();
                look_into(program, plan, terms, attempt, &mut finding).await?;
                finding.notes.push(say::ILLEGIBLE_LATER.with([&board]));
                (finding.max_k, finding.stops_at) = (Some(board.k() - 1), None);
            }
            later => {
                if let Some((board, _)) = later {
                    finding.heading = say::WRONG_ON.with([&board.k(), &board.hole()]);
                }
                finding
                    .notes
                    .push(say::ALSO_UNTIDY.with([&attempt.describe(plan.format.as_ref())]));
            }
        },
        None => {}
    }
    Ok(finding)
}

/// Makes `failure` the finding, with the causes that take more than one output to prove.
async fn look_into<P: Program>(
    program: &mut P,
    plan: &Plan,
    terms: &Terms,
    mut failure: Attempt,
    finding: &mut Finding,
) -> Result<(), P::Error> {
    let format = plan.format.as_ref();
    finding.notes.extend(misreading::confirm(program, terms, &mut failure).await?);
    misreading::confirm_convention(program, terms, &mut failure).await?;
    if pause::is_the_cause(&failure, format) {
        finding.notes.push(say::PAUSE.text());
    }
    finding.fail(failure, format);
    Ok(())
}
