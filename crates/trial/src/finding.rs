//! What the search found, and how it is put into words.

use crate::attempt::{IGNORES_INPUT, Terms};
use crate::boards::EXHAUSTIVE_K;
use crate::convention::{Field, Wording};
use crate::discover::Explanation;
use crate::ignoring::lines_to_read;
use crate::outgrown::Limit;
use crate::{Attempt, Convention, Ending, Fault, Language, Miss, Question, Verdict, Warning, say};
use tromino_core::{Board, Cell, Format, Origin};
use tromino_words::Text;

const MOST_WARNINGS: usize = 2;

/// What is known of a program once it has been tried.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The verdict on the whole program.
    pub verdict: Verdict,
    /// The name of the cause in reports.
    pub diagnosis: Option<&'static str>,
    /// How it was given its input.
    pub convention: Option<Convention>,
    /// Whether the outputs are too faulty to confirm that.
    pub is_guess: bool,
    /// What its own outputs have shown of how it reads a size and a hole, and answers.
    pub terms: Option<Terms>,
    /// How many inputs passed.
    pub passed: usize,
    /// How many were tried, apart from those that only served to find a convention or a cause.
    pub tried: usize,
    /// The largest k on which it was right, if it is accepted or limited, or a larger board cannot be read.
    pub max_k: Option<u32>,
    /// The last k that it is made for, if a larger board has outgrown it.
    pub stops_at: Option<u32>,
    /// Whether it is wrong only since it sets its own board, where others were asked for.
    pub falls_short: bool,
    /// The sentence to open with. It leads up to the failing input, if that is to be shown.
    pub heading: Text,
    /// The smallest failing input, and its run.
    pub failure: Option<Attempt>,
    /// What is wrong with that run, or else the heading.
    pub message: Text,
    /// The first line of the source that a compiler's words in the message name.
    pub refused_line: Option<u32>,
    /// Further paragraphs.
    pub notes: Vec<Text>,
    /// How it may want its numbers, for all that its faulty outputs show; the likeliest first.
    pub(crate) wordings: Vec<Wording>,
    /// The first wrong call, if one function was tried by itself.
    pub miss: Option<Miss>,
    /// What to ask where no board can be: calls of that function, or the one run of a program that
    /// is too faulty to show its own board, or the hole of that.
    pub(crate) own_questions: Vec<Question>,
}

impl Finding {
    pub(crate) fn new(convention: Convention) -> Self {
        let accepted = Self::bare(Verdict::Accepted, None, Text::default());
        Self { convention: Some(convention), ..accepted }
    }

    /// The finding on a program that could not be tried at all.
    pub fn untried(diagnosis: Option<&'static str>, reason: Text) -> Self {
        Self::bare(Verdict::Unreadable, diagnosis, reason)
    }

    pub(crate) fn bare(verdict: Verdict, diagnosis: Option<&'static str>, heading: Text) -> Self {
        Self {
            verdict,
            diagnosis,
            convention: None,
            is_guess: false,
            terms: None,
            passed: 0,
            tried: 0,
            max_k: None,
            stops_at: None,
            falls_short: false,
            message: heading.clone(),
            heading,
            failure: None,
            refused_line: None,
            notes: Vec::new(),
            wordings: Vec::new(),
            miss: None,
            own_questions: Vec::new(),
        }
    }

    /// The failing input, unless the program ignores its input, or that is for a `main` of ours.
    pub fn failing_input(&self) -> Option<String> {
        let is_ignored = self.convention.is_some_and(|convention| convention.fields().is_empty());
        if is_ignored || self.miss.is_some() {
            None
        } else {
            Some(self.failure.as_ref()?.input.text())
        }
    }

    /// Whether the program has a board of its own, and is too faulty to show which.
    pub fn hides_own_board(&self) -> bool {
        self.miss.is_none() && !self.own_questions.is_empty()
    }

    /// The message and the notes, as one text.
    pub fn whole_message(&self) -> Text {
        self.message_with_notes().then(&self.footnote().unwrap_or_default())
    }

    /// The same without the footnote, for a reader who counts from 0.
    pub fn message_with_notes(&self) -> Text {
        self.notes.iter().fold(self.message.clone(), |text, note| text.then(note))
    }

    /// What to add where the program counts from 0, or may do, as these words do not.
    pub fn footnote(&self) -> Option<Text> {
        let own = self.convention?;
        let names_a_hole = match &self.failure {
            Some(failure) => failure.board.is_some(),
            None => own.own_hole && own.own_k.is_some() && !own.is_random,
        };
        let may_be_from_zero = own.origin() == Origin::Zero || own.own_hole;
        (names_a_hole && may_be_from_zero).then(|| say::REPORT_FROM_ONE.text())
    }

    pub(crate) fn count(&mut self, attempt: &Attempt) {
        self.tried += 1;
        self.passed += usize::from(attempt.fault.is_none());
    }

    pub(crate) fn pass(&mut self, attempt: &Attempt) {
        let Some(board) = attempt.board else { return };
        self.max_k = Some(board.k());
        let sample = if board.k() > EXHAUSTIVE_K { say::THEN_A_SAMPLE } else { say::EVERY_HOLE };
        let is_random = self.convention.is_some_and(|own| own.is_random);
        self.say(match self.convention.map(|own| (own.own_k, own.own_hole)) {
            Some((Some(_), _)) if is_random => say::RIGHT_IN_DRAWS.with([&self.passed, &board]),
            Some((Some(_), true)) => say::OWN_BOARD_IS_RIGHT.with([&board, &board.hole()]),
            Some((Some(_), false)) => say::RIGHT_ON_OWN_SIZE.with([&self.passed, &board]),
            Some((None, true)) => say::RIGHT_AROUND_OWN_HOLES.with([&board]),
            _ => say::ALL_PASS.with([&self.passed, &board.k()]).then(sample),
        });
        if self.notes.is_empty()
            && let Ending::Exited(code @ 1..) = attempt.run.ending
        {
            self.notes.push(say::EXITS_WITH.with([&u32::from(code)]));
        }
    }

    fn say(&mut self, heading: Text) {
        self.message = heading.clone();
        self.heading = heading;
    }

    /// The program is right on the `smaller` boards before this one, which is past its `limit`.
    pub(crate) fn stop_short(&mut self, limit: &Limit, board: Board, smaller: usize) {
        self.verdict = Verdict::Limited;
        self.diagnosis = Some(limit.diagnosis());
        (self.passed, self.tried) = (smaller, smaller);
        let last = Board::nearest(board.k() - 1, Cell::new(1, 1));
        let right = match self.convention {
            Some(Convention { own_hole: true, .. }) => say::RIGHT_AROUND_OWN_HOLES.with([&last]),
            _ => say::RIGHT_UP_TO.with([&last, &smaller]),
        };
        self.say(right.then(&limit.describe(board)));
    }

    /// The program sets its own board, where `total` boards up to `k` were asked for.
    pub(crate) fn fall_short_of(&mut self, k: u32, total: usize) {
        self.verdict = Verdict::Wrong;
        self.falls_short = true;
        self.max_k = None;
        self.tried = total.max(self.tried + 1);
        self.say(say::FALLS_SHORT.with([&k]).then(&self.heading));
    }

    pub(crate) fn fail(&mut self, failure: Attempt, format: Option<&Format>) {
        self.verdict = failure.verdict();
        self.diagnosis = failure.diagnosis();
        self.max_k = None;
        self.message = failure.describe(format);
        self.heading = match (failure.board, self.convention) {
            (Some(board), Some(Convention { own_k: Some(_), own_hole: true, .. })) => {
                say::OWN_BOARD.with([&board, &board.hole()])
            }
            (Some(board), Some(Convention { own_hole: true, .. })) => {
                say::FAILS_AROUND_OWN.with([&board.k(), &board.hole()])
            }
            (Some(board), _) => say::FAILS_ON.with([&board.k(), &board.hole()]),
            (None, _) => say::FAILS.text(),
        };
        if !matches!(failure.fault, Some(Fault::Stray)) {
            self.notes.extend(failure.run.stray.map(|stray| stray.describe()));
        }
        self.failure = Some(failure);
    }

    /// Adds what the compiler warned of, unless the program is right all the same.
    pub(crate) fn heed(&mut self, warnings: &[Warning]) {
        if self.verdict.is_faultless() {
            return;
        }
        let missing = warnings.iter().find(|warning| warning.is_missing_address());
        if let Some(warning) = missing.filter(|_| self.diagnosis == Some("crash")) {
            if self.convention.is_none() {
                self.heading = say::ALWAYS_FAILS.text();
                self.notes.clear();
            }
            self.verdict = Verdict::Wrong;
            self.message = self.message.clone().then(&say::MISSING_ADDRESS.with([&warning.line]));
            return;
        }
        let note = |warning: &Warning| match warning.message.contains("empty body") {
            true => say::EMPTY_BODY.with([&warning.line]),
            false => say::WARNS.with([&warning.line, &warning.message]),
        };
        self.notes.extend(warnings.iter().take(MOST_WARNINGS).map(note));
    }

    /// Says how the program was found to read its input, and what was left untried for that.
    pub(crate) fn state_convention(&mut self, found: &Explanation, language: Option<Language>) {
        let convention = found.convention;
        let text = convention.describe(found.is_guess).unwrap_or_default();
        self.is_guess = found.is_guess;
        if !convention.own_hole {
            self.wordings = [&[convention.wording], &found.rivals[..]].concat();
        }
        self.notes.push(match (convention.own_k, convention.own_hole) {
            (Some(_), _) if convention.is_random => {
                text.then(say::RANDOM_HOLE).then(say::ONLY_THIS_SIZE)
            }
            _ if convention.is_random => text.then(say::RANDOM_HOLE),
            (None, false) => text,
            (Some(_), false) => text.then(say::ONLY_THIS_SIZE),
            (None, true) => text.then(say::ONLY_OWN_HOLES),
            (Some(_), true) => say::IGNORES_INPUT.text().then(say::NO_OTHER_BOARD),
        });
        if self.verdict == Verdict::Accepted && (convention.own_k.is_some() || convention.own_hole)
        {
            self.verdict = Verdict::Limited;
            self.diagnosis = Some("own-size");
        }
        if convention.own_hole {
            self.diagnosis = Some(IGNORES_INPUT);
            let size = if convention.fields().contains(&Field::K) { Field::K } else { Field::Side };
            self.notes.push(lines_to_read(size, language));
        }
    }
}
