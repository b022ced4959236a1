//! Looks for the change that makes a program pass.

mod bench;
mod climb;
mod driver;
mod own_board;
mod polish;
mod single;
mod solve;

pub(crate) use bench::{Bench, Test};

use crate::edits::{Draft, Edit, Tier, merged, patches};
use crate::explain::{self, Repair};
use crate::mistake::Mistake;
use crate::outline::Outline;
use crate::say;
use crate::workshop::Workshop;
use std::ops::Range;
use tromino_trial::{Finding, Plan, Source, Verdict};

/// The search ends after so many runs on small boards. A slow run counts as several.
pub const MOST_RUNS: u32 = 60_000;
/// And after so many changed sources have been built and tried in full.
const MOST_BUILDS: u32 = 12;
/// In bytes. No program for this exercise comes near it, and a longer one is slow to read and build.
pub(crate) const LONGEST_SOURCE: usize = 30_000;

/// Whether [`search`] has anything to do.
pub fn is_worth_a_search(finding: &Finding) -> bool {
    match finding.verdict {
        Verdict::Accepted => false,
        _ if finding.falls_short => false,
        Verdict::Limited => matches!(finding.diagnosis, Some("out-of-bounds" | "ignores-input")),
        _ => true,
    }
}

/// Whether [`search`] may change the verdict: only it can give other boards to a program that has no
/// input or no `main`.
pub fn may_change_verdict(finding: &Finding) -> bool {
    let is_idle = matches!(finding.diagnosis, None | Some("compile-error"));
    match finding.convention {
        Some(convention) => finding.verdict == Verdict::Limited && convention.has_own_hole(),
        None => finding.verdict == Verdict::Unreadable && is_idle,
    }
}

/// Finds the lines at fault in `source`, of which `finding` is known. If the program has no input or
/// no `main`, this gives it other boards, and may change the verdict for what they show. If only
/// some bytes are the student's `own`, no others are changed. If its way of reading was a guess, the
/// mended program settles that, and the finding is made anew.
pub async fn search<W: Workshop>(
    workshop: &mut W,
    source: &Source<'_>,
    own: Option<Range<usize>>,
    plan: &Plan,
    finding: &mut Finding,
) -> Result<Repair, W::Error> {
    if !is_worth_a_search(finding) {
        return Ok(Repair::default());
    }
    if source.text.len() > LONGEST_SOURCE {
        return Ok(Repair { is_too_long: true, ..Repair::default() });
    }
    let (asked, plan) = (plan, &Plan { count_all: false, ..*plan });
    let outline = Outline::of(source.text, source.language);
    if finding.convention.is_none()
        && let Some(repair) = driver::supply_main(workshop, &outline, plan, finding).await?
    {
        return Ok(repair);
    }
    if finding.diagnosis == Some("compile-error") {
        return Ok(Repair::default());
    }
    let mut bench = Bench::new(workshop, &outline, plan, finding.clone());
    bench.spared.extend(own.into_iter().flat_map(|own| [0..own.start, own.end..source.text.len()]));
    let edits = bench.mend().await?;
    if edits.is_some() && finding.is_guess {
        bench.settle_guess(asked).await?;
        *finding = bench.finding.clone();
    }
    let repair = bench.conclude(edits).await?;
    if let Some(board) = bench.moved_failure().filter(|_| repair.fixed.is_some()) {
        finding.notes.push(say::HOLE_WAS_MOVED.text());
        if finding.verdict == Verdict::Limited {
            (finding.verdict, finding.max_k) = (Verdict::Wrong, None);
            finding.heading = say::WRONG_ON_OTHERS.with([&board.hole()]);
            finding.message = finding.heading.clone();
        }
    }
    Ok(repair)
}

impl<W: Workshop> Bench<'_, W> {
    /// The edits that are proved to make the program pass, if any are found.
    async fn mend(&mut self) -> Result<Option<Vec<Edit>>, W::Error> {
        let edits = self.find_edits().await?;
        Ok(edits.map(|edits| edits.into_iter().chain(self.enlargement.take()).collect()))
    }

    async fn find_edits(&mut self) -> Result<Option<Vec<Edit>>, W::Error> {
        let draft = Draft::new(self.outline, &[]);
        let rewrites = match (self.finding.stops_at, self.finding.diagnosis) {
            (Some(_), Some("out-of-bounds")) => self.enlargements(),
            (_, Some("quadrant-order")) => draft.variants(|it| it == Mistake::Order),
            (_, Some("unset-variable")) => draft.variants(|it| it == Mistake::Unset),
            _ if self.finding.verdict == Verdict::Limited => Vec::new(),
            _ => draft.variants(|it| it == Mistake::EmptyBody),
        };
        if let Some(edit) = self.first_proved(rewrites).await? {
            return Ok(Some(vec![edit]));
        }
        let quizzes = self.finding.quizzes(self.plan.largest_k());
        let is_limited = self.finding.verdict == Verdict::Limited;
        if quizzes.is_empty()
            || (is_limited && self.finding.stops_at.is_some())
            || !self.build().await?
        {
            return Ok(None);
        }
        // With no verdict the program may be right, and a large change could make another of it.
        let is_blamed = self.finding.verdict != Verdict::Unreadable;
        let mut likeliest = None;
        for quiz in quizzes {
            if self.is_spent() {
                break;
            }
            self.set_tests(quiz).await?;
            let tiers = if likeliest.is_none() && is_blamed { &Tier::ALL } else { &Tier::ALL[..2] };
            if let Some(edit) = self.single_edit(tiers).await? {
                return Ok(Some(vec![edit]));
            }
            if let Some(edits) = self.solve(is_blamed).await? {
                return Ok(Some(edits));
            }
            likeliest.get_or_insert(std::mem::take(&mut self.tests));
        }
        self.tests = likeliest.unwrap_or_default();
        if !self.tests.iter().any(Test::fails) {
            return Ok(None);
        }
        if is_blamed && let Some(edits) = self.climb().await? {
            return Ok(Some(edits));
        }
        let mut constants = draft.edits(Tier::Word);
        constants.retain(|edit| edit.changes.iter().all(|change| change.needs_build(self.outline)));
        constants.retain(|edit| is_blamed && !is_limited && !self.is_a_length(edit));
        Ok(self.first_proved(constants).await?.map(|edit| vec![edit]))
    }

    fn is_a_length(&self, edit: &Edit) -> bool {
        let mut sites =
            self.outline.sites.iter().filter(|site| site.role == crate::outline::Role::Length);
        sites.any(|site| edit.changes.iter().any(|change| change.span(self.outline) == site.span))
    }

    async fn conclude(&mut self, edits: Option<Vec<Edit>>) -> Result<Repair, W::Error> {
        let Some(edits) = edits else {
            let is_faulty = !self.finding.verdict.is_faultless();
            let suspects = if is_faulty { explain::facts(self).await? } else { Vec::new() };
            // At a judge, that it ignores its input is the cause, whatever else is wrong.
            let is_explained =
                self.plan.format.is_some() && self.finding.diagnosis == Some("ignores-input");
            let is_blamed = self.finding.verdict == Verdict::Wrong && !is_explained;
            return Ok(Repair { suspects, is_unproved: is_blamed, ..Repair::default() });
        };
        let suspects = explain::suspects(self, &edits).await?;
        Ok(Repair::proved(self.outline, suspects, &patches(&merged(&edits), self.outline)))
    }
}
