//! One student's result.

use crate::names::Person;
use crate::roll::Doubt;
use crate::{HandIn, Program, say};
use serde::{Deserialize, Serialize};
use tromino_core::{Origin, TileSource};
use tromino_player::Player;
use tromino_repair::Suspect;
use tromino_trial::{Finding, Verdict};
use tromino_words::{FormatChoice, Lang, Message, Reader, Text};

/// For a program that is right on every size, and is not accepted for its spacing.
const BEST_UNACCEPTED: u32 = 90;
/// A larger board cannot be made out on a page.
const LARGEST_DRAWN_K: u32 = 5;
const PICTURE_PIXELS: f64 = 320.0;

/// What a whole class is held to.
#[derive(Clone, Debug)]
pub struct Terms {
    /// The judge, if there is one.
    pub judge: FormatChoice,
    /// The largest k that is tried.
    pub largest_k: u32,
}

impl Terms {
    fn origin(&self) -> Origin {
        self.judge.chosen().map_or(Origin::One, |format| format.origin)
    }
}

/// All that is said of one student.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    pub(crate) name: String,
    pub(crate) number: String,
    /// The verdict's name. It is empty if the program could not be tried here, and `missing` with no hand-in.
    pub(crate) verdict: String,
    /// How many inputs passed, and how many were tried.
    pub(crate) counts: Option<[usize; 2]>,
    pub(crate) input: String,
    pub(crate) cause: String,
    /// It leads up to the input.
    pub(crate) heading: Text,
    pub(crate) message: Text,
    /// What is said of the files.
    pub(crate) note: Text,
    /// Which of them were not read or tried.
    #[serde(default)]
    pub(crate) unread: Text,
    /// Whether its words and its picture count cells from 0, as the judge does.
    #[serde(default)]
    pub(crate) counts_from_zero: bool,
    /// Why the teacher should check whose it is. That follows the class list, and is no part of the feedback.
    #[serde(skip)]
    pub(crate) doubt: Doubt,
    pub(crate) program: Option<Program>,
    /// The largest k up to which every input passed.
    pub(crate) right_up_to: Option<u32>,
    pub(crate) score: Option<u32>,
    /// Each with its reason, unless that is the one before's.
    pub(crate) suspects: Vec<(u32, Text)>,
    /// Whether a change to those lines is proved to be enough, or that nothing is.
    pub(crate) standing: Text,
    /// The kind of mistake, if one is proved.
    pub(crate) mistake: Text,
    /// The failing output, as SVG.
    pub(crate) picture: String,
}

impl Row {
    pub(crate) fn of_missing(Person { name, number }: &Person, message: &'static Message) -> Self {
        let (name, number, message) = (name.clone(), number.clone(), message.text());
        Self { name, number, verdict: "missing".into(), message, ..Self::default() }
    }

    /// For a student of the list who may have handed in a file that another's row has.
    pub(crate) fn of_unsure(person: &Person, message: Text) -> Self {
        let verdict = Verdict::Unreadable.name().into();
        Self { verdict, message, ..Self::of_missing(person, say::MISSING) }
    }

    /// For a hand-in that has no program.
    pub fn of_nothing(hand_in: &HandIn) -> Self {
        Self {
            verdict: Verdict::Unreadable.name().into(),
            counts: Some([0, 0]),
            ..Self::bare(hand_in, None)
        }
    }

    /// For a program that could not be tried here, through no fault of its own.
    pub fn of_untried(hand_in: &HandIn, program: &Program, reason: &Text) -> Self {
        Self { message: say::NOT_MARKED.text().then(reason), ..Self::bare(hand_in, Some(program)) }
    }

    fn bare(hand_in: &HandIn, program: Option<&Program>) -> Self {
        let mut note = hand_in.note.clone();
        if program.is_some_and(|program| program.is_from_report) {
            note = note.then(say::FROM_A_REPORT);
        } else if program.is_some_and(|program| program.files.len() > 1) {
            note = note.then(say::JOINED);
        }
        Self {
            name: hand_in.name.clone(),
            number: hand_in.number.clone(),
            note,
            unread: hand_in.unread.clone(),
            doubt: hand_in.doubt.clone(),
            program: program.cloned(),
            ..Self::default()
        }
    }

    /// For one of the hand-in's programs, of which `finding` is known.
    pub fn new(hand_in: &HandIn, program: &Program, finding: &Finding, terms: &Terms) -> Self {
        // With no convention, or one that no output bears out, no input is known to be its own kind.
        let is_unknown =
            finding.is_guess && finding.failure.as_ref().is_some_and(|it| it.board.is_none());
        let input = finding.convention.and(finding.failing_input()).filter(|_| !is_unknown);
        let lead = if is_unknown { say::FAILS_ON_ALL.text() } else { Text::default() };
        let counts_from_zero = terms.origin() == Origin::Zero;
        let mut message =
            if counts_from_zero { finding.message_with_notes() } else { finding.whole_message() };
        // The lines in a message about the output are not those of the source, as the suspects' are.
        let report = finding.failure.as_ref().and_then(|failure| failure.report());
        if report.is_some_and(|report| report.covering.is_some()) {
            message = say::IN_OUTPUT.with([&message]);
        }
        let right_up_to = right_up_to(finding, terms);
        let share = right_up_to.map(|k| 100 * k.min(terms.largest_k) / terms.largest_k);
        Self {
            verdict: finding.verdict.name().into(),
            counts: Some([finding.passed, finding.tried]),
            heading: if input.is_some() { finding.heading.clone() } else { Text::default() },
            input: input.unwrap_or_default(),
            cause: finding.diagnosis.unwrap_or_default().into(),
            message: lead.then(&message),
            right_up_to,
            counts_from_zero,
            score: if finding.verdict == Verdict::Accepted {
                share
            } else {
                share.map(|it| it.min(BEST_UNACCEPTED))
            },
            suspects: finding.refused_line.iter().map(|&line| (line, Text::default())).collect(),
            picture: picture(finding, terms).unwrap_or_default(),
            ..Self::bare(hand_in, Some(program))
        }
    }

    /// This row, and the same under the name and number of each of the `partners`.
    pub fn with_partners(self, partners: Vec<[String; 2]>) -> Vec<Self> {
        let copy = |[name, number]: [String; 2]| Self { name, number, ..self.clone() };
        let mut rows: Vec<_> = partners.into_iter().map(copy).collect();
        rows.insert(0, self);
        rows
    }

    /// Adds the lines at fault, and what has been shown of them.
    pub fn blame(&mut self, suspects: &[Suspect], standing: Text) {
        self.standing = standing;
        let Some(first) = suspects.first() else { return };
        let told = |it: &Suspect| {
            (it.line, if it.is_sequel { Text::default() } else { it.message.clone() })
        };
        self.suspects = suspects.iter().map(told).collect();
        self.mistake = first.kind.clone();
    }

    /// Whether it should count in place of `other`, for another program of the same student.
    pub fn is_better_than(&self, other: &Self) -> bool {
        // A program that is still to be tried may be better than any that is not accepted.
        let rank = |row: &Self| {
            (row.is_accepted(), row.is_untried(), row.score, row.counts.map(|it| it[0]))
        };
        rank(self) > rank(other)
    }

    /// Whether no other program could do better.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted.name()
    }

    /// Whether it has no verdict, since the program could not be tried here.
    pub fn is_untried(&self) -> bool {
        self.verdict.is_empty()
    }

    /// Whether there is a hand-in, and it has been looked at.
    pub(crate) fn has_feedback(&self) -> bool {
        self.counts.is_some() || self.program.is_some()
    }

    /// Whether its turn is still to come.
    pub(crate) fn is_waiting(&self) -> bool {
        self.is_untried() && !self.has_feedback()
    }

    /// Where the first suspect is, as the student would look for it.
    pub(crate) fn line(&self) -> String {
        let first = self.program.as_ref().zip(self.suspects.first());
        first.map(|(program, suspect)| program.place(suspect.0)).unwrap_or_default()
    }

    /// The message, and what is said of the files.
    pub fn whole_message(&self) -> Text {
        // In a page, the compiler's words are the first suspect's reason.
        let complaint = self.suspects.first().filter(|_| self.cause == "compile-error");
        let complaint = complaint.map(|it| it.1.clone()).unwrap_or_default();
        self.message.clone().then(&complaint).then(&self.of_files()).then(&self.doubt.words)
    }

    /// The score, unless it may be another student's.
    pub(crate) fn own_score(&self) -> Option<u32> {
        self.score.filter(|_| !self.doubt.voids_score)
    }

    /// What is said of the files.
    pub(crate) fn of_files(&self) -> Text {
        self.note.clone().then(&self.unread)
    }

    /// Who its words are put for.
    pub(crate) fn reader(&self, lang: Lang) -> Reader {
        lang.counting_from(if self.counts_from_zero { Origin::Zero } else { Origin::One })
    }
}

/// `None` where no program was judged, so that the teacher looks at it.
fn right_up_to(finding: &Finding, terms: &Terms) -> Option<u32> {
    let takes_any_board =
        finding.convention.is_some_and(|it| it.own_k().is_none() && !it.has_own_hole());
    let failed_k =
        finding.failure.as_ref().and_then(|failure| failure.board).map(|board| board.k());
    match finding.verdict {
        Verdict::Unreadable => None,
        Verdict::Accepted => Some(terms.largest_k),
        Verdict::Presentation => finding.max_k.or(Some(terms.largest_k)),
        // One board of its own says nothing of any size, so a person must look.
        _ if !takes_any_board && finding.failure.is_none() && finding.passed > 0 => None,
        Verdict::Limited => finding.max_k,
        Verdict::Wrong => {
            Some(failed_k.filter(|_| takes_any_board).map_or(0, |k| k.saturating_sub(1)))
        }
    }
}

fn picture(finding: &Finding, terms: &Terms) -> Option<String> {
    let failure = finding.failure.as_ref()?;
    let board = failure.board.filter(|board| board.k() <= LARGEST_DRAWN_K)?;
    failure
        .report()?
        .covering
        .as_ref()
        .filter(|covering| covering.board().k() <= LARGEST_DRAWN_K)?;
    let mut picture = Player::picture_of(
        &failure.run.stdout,
        board.into(),
        terms.judge.clone(),
        Lang::English.into(),
    );
    // As in the messages.
    picture.reader.origin = terms.origin();
    Some(picture.svg(PICTURE_PIXELS, false))
}
