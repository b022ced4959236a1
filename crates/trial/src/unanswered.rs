//! The finding on a program that showed no board, however it was given its input.

use crate::attempt::IGNORES_INPUT;
use crate::convention::Field;
use crate::discover::possible_wordings;
use crate::probe::Probe;
use crate::source::Hints;
use crate::{Attempt, Convention, Finding, Language, Question, Verdict, ignoring, pause, say};

/// The size, the row and the column.
const NUMBERS_OF_A_BOARD: usize = 3;

pub(crate) fn finding(mut probes: Vec<Probe>, hints: Hints, language: Option<Language>) -> Finding {
    probes.retain(|probe| !probe.wording.is_odd() || probe.wording.suits(hints));
    let wordings = possible_wordings(&probes, hints);
    Finding { wordings, ..judge(probes, hints, language) }
}

fn judge(mut probes: Vec<Probe>, hints: Hints, language: Option<Language>) -> Finding {
    if let Some(k) = ignoring::own_faulty_k(&probes) {
        // The size is not told, since rows with spaces for bare cells may pass for another's.
        let words = say::OWN_BOARD_IS_FAULTY.text();
        let mut finding = Finding::bare(Verdict::Wrong, Some(IGNORES_INPUT), words);
        finding.tried = 1;
        finding.own_questions = vec![Question::new(probes[0].input.clone(), Vec::new(), k)];
        finding.notes.push(say::IGNORES_INPUT.text().then(say::NO_OTHER_BOARD));
        finding.notes.push(ignoring::lines_to_read(Field::Side, language));
        return finding;
    }
    // A program that reads no more than a board was given one as it wants it, in some wording.
    let mut taken = probes.iter().filter(|probe| !probe.run.refuses_input()).peekable();
    let always_crashes = taken.peek().is_some() && taken.all(|probe| probe.run.has_crashed());
    let is_to_blame =
        always_crashes && hints.reads.is_some_and(|count| count <= NUMBERS_OF_A_BOARD);

    let always_fails = probes.iter().all(|probe| !probe.run.ending.is_clean());
    probes.retain(|probe| always_fails || probe.run.ending.is_clean());
    // The run that printed most got furthest, so its wording is likeliest to be the right one.
    let likelihood = |probe: &Probe| {
        let (wording, run) = (probe.wording, &probe.run);
        let is_as_written = is_to_blame && wording.suits(hints) && wording.size == hints.size;
        (!run.refuses_input(), is_as_written, run.stdout.len(), run.stderr.len())
    };
    let mut finding = Finding::untried(None, say::NO_CONVENTION.text());
    if let Some(furthest) = probes.into_iter().rev().max_by_key(likelihood) {
        let convention = Convention::guessed(furthest.wording, hints.reads == Some(0));
        let asked = convention.coordinates.board(furthest.k, furthest.pair);
        let attempt = Attempt { asked, ..Attempt::of_probe(furthest) };
        if is_to_blame {
            finding = Finding::new(convention);
            finding.count(&attempt);
            finding.fail(attempt, None);
            finding.heading = match hints.reads {
                Some(0) => say::FAILS_ALONE.text(),
                _ => say::ALWAYS_FAILS.text(),
            };
            finding.is_guess = true;
            return finding;
        }
        finding.diagnosis = attempt.diagnosis().filter(|_| !attempt.run.ending.is_clean());
        finding.message = attempt.describe(None);
        if hints.reads == Some(0) && !attempt.run.lacks_equipment() {
            finding.own_questions = vec![Question::new(attempt.input.clone(), Vec::new(), 2)];
        }
        if pause::is_the_cause(&attempt, None) {
            finding.notes.push(say::PAUSE.text());
        }
        finding.failure = Some(attempt);
    }
    if finding.failure.as_ref().is_none_or(|failure| !failure.run.lacks_equipment()) {
        finding.notes.push(say::MAY_READ_OTHERWISE.text());
    }
    finding
}
