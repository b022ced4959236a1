//! A finished run, and which part of it shows.

use crate::Job;
use tromino_core::{Origin, TileSource};
use tromino_draw::Picture;
use tromino_player::Player;
use tromino_player::trace::{Event, Step, Trace};
use tromino_repair::{Diagnosis, Replay, StepKind};
use tromino_stages::picture_of_miss;
use tromino_trial::Input;
use tromino_words::{FormatChoice, Lang, Text};

/// Of a program's output, in bytes: all of 32×32.
const LONGEST_SHOWN: usize = 8000;

pub(crate) struct Findings {
    pub(crate) job: Job,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) trace: Option<Trace>,
    /// The step that the reader went to. Until then the output shows, or else the replay's end.
    pub(crate) chosen_step: Option<usize>,
    pub(crate) shows_change: bool,
    /// The step, language, theme and width of the picture that was last handed out.
    drawn: Option<(Option<usize>, Lang, bool, f64)>,
}

impl Findings {
    pub(crate) fn new(job: Job, diagnosis: Diagnosis) -> Self {
        let trace = diagnosis.replay.as_ref().map(trace);
        Self { job, diagnosis, trace, chosen_step: None, shows_change: false, drawn: None }
    }

    /// The step at which the first suspect shows.
    pub(crate) fn moment(&self) -> Option<usize> {
        self.diagnosis.replay.as_ref()?.moment
    }

    /// The input of the replay, and its length.
    pub(crate) fn replayed(&self) -> Option<(&Input, usize)> {
        self.diagnosis.replay.as_ref().map(|replay| (&replay.input, replay.steps.len()))
    }

    /// The page counts rows and columns as the program does.
    pub(crate) fn origin(&self) -> Origin {
        let judge = self.diagnosis.judge.filter(|_| self.job.stage.is_some());
        let of_stage = judge.map(|judge| judge.format.origin);
        of_stage.or(self.trace.as_ref().map(|trace| trace.origin)).unwrap_or(Origin::One)
    }

    pub(crate) fn steps(&self) -> usize {
        self.trace.as_ref().map_or(0, |trace| trace.steps.len())
    }

    /// The side of the board that the failing run printed, if that can be drawn.
    pub(crate) fn printed_side(&self) -> Option<u32> {
        let failure = self.diagnosis.finding.failure.as_ref()?;
        failure.board?;
        Some(failure.report()?.covering.as_ref()?.board().side())
    }

    /// The start of what the run in the picture printed, as it printed it.
    pub(crate) fn printed(&self) -> Option<String> {
        if self.diagnosis.finding.miss.is_some() {
            return None;
        }
        let failed = self.diagnosis.finding.failure.as_ref().map(|failure| &failure.run.stdout);
        let bytes = failed.or(self.diagnosis.replay.as_ref().map(|replay| &replay.stdout))?;
        let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_SHOWN)]);
        let rest = if bytes.len() > LONGEST_SHOWN { "…" } else { "" };
        (!bytes.is_empty()).then(|| format!("{}{rest}", shown.trim_end()))
    }

    /// The step that shows, if the replay does.
    pub(crate) fn step(&self) -> Option<usize> {
        match self.chosen_step {
            _ if self.steps() == 0 => None,
            None if self.printed_side().is_none() => Some(self.steps()),
            chosen => chosen,
        }
    }

    pub(crate) fn go_to(&mut self, step: usize) {
        self.chosen_step = Some(step.min(self.steps()));
    }

    /// The picture as SVG, unless the page has it already. A large one takes long to draw.
    pub(crate) fn new_picture(&mut self, lang: Lang, is_dark: bool, pixels: f64) -> Option<String> {
        let wanted = Some((self.step(), lang, is_dark, pixels));
        if std::mem::replace(&mut self.drawn, wanted) == wanted {
            return None;
        }
        let picture = match (&self.trace, self.step(), &self.diagnosis.finding.miss) {
            (Some(trace), Some(step), _) => trace.view(step, lang).picture,
            (_, _, Some(miss)) => picture_of_miss(
                miss,
                &self.diagnosis.judge?.format,
                lang.counting_from(self.origin()),
            ),
            _ => self.printed_picture(lang)?,
        };
        Some(picture.svg(pixels, is_dark))
    }

    /// The student's own tiling of the failing input with its faults marked, as Check draws it.
    fn printed_picture(&self, lang: Lang) -> Option<Picture> {
        self.printed_side()?;
        let failure = self.diagnosis.finding.failure.as_ref()?;
        let judge = FormatChoice::only(self.diagnosis.judge);
        let mut picture =
            Player::picture_of(&failure.run.stdout, failure.board?.into(), judge, lang.into());
        if self.origin() == Origin::Zero {
            picture.reader.origin = Origin::Zero;
        }
        Some(picture)
    }
}

/// A student's run, in the form in which the player shows its own listings.
fn trace(replay: &Replay) -> Trace {
    let steps = replay.steps.iter().map(|step| {
        let event = match step.kind.clone() {
            StepKind::Line => Event::Line,
            StepKind::Call(function, arguments, area) => Event::Call { function, arguments, area },
            StepKind::Lay(cells, label) => Event::Lay { cells, label },
            StepKind::Return => Event::Return,
        };
        Step { line: step.line, event, is_wrong: step.is_wrong, why: Text::default() }
    });
    Trace { board: replay.board, origin: replay.origin, steps: steps.collect() }
}
