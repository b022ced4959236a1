//! Attributes, properties and URL keys, in and out.

use super::{EventKind, Player};
use crate::modes::review::{MAX_CHECKED_BYTES, Output, Review, too_much_text};
use crate::modes::{Activity, puzzle};
use crate::settings::{Mode, Settings, parse};
use crate::words::{Quoted, Text, say};
use crate::{Command, Host, KEYS};
use tromino_core::check::Verdict;
use tromino_core::{Board, TileSource};

impl Player {
    /// A player that starts with these settings. Starting sends no events, but for an error.
    pub fn new(host: Host, settings: &[(&str, Option<&str>)]) -> Self {
        let mut player = Self { host, ..Self::default() };
        let outcome = player.configure(settings);
        player.events.clear();
        player.announcement = Text::default();
        player.playback.arrival = 1.0;
        if let Err(problem) = outcome {
            player.complain(problem);
        }
        player
    }

    /// Sets keys together, in any order; `None` puts back a key's default. Good values take
    /// effect even when the result tells of bad ones.
    pub fn configure(&mut self, settings: &[(&str, Option<&str>)]) -> Result<(), Text> {
        self.observing(|player| player.set_together(settings))
    }

    /// The value in force for `key`. A switch that is off has none.
    pub fn value(&self, key: &str) -> Option<String> {
        match (key, &self.activity) {
            ("step", _) => Some(format!("{}", self.step())),
            ("speed", _) => Some(parse::hundredths_text((self.speed() * 100.0).round() as u64)),
            ("carpets", Activity::Puzzle(puzzle)) => puzzle.saved(),
            ("zoom", _) => self.camera.is_zoomed().then(|| {
                let [col, row] = self.camera.centre().map(|line| line as u32 + 1);
                format!("{row},{col},{}", self.camera.span().round() as u32)
            }),
            _ => self.settings.value(key),
        }
    }

    /// The settings that give this state again.
    pub fn state(&self) -> Vec<(&'static str, String)> {
        KEYS.into_iter().filter_map(|key| Some((key, self.saved(key)?))).collect()
    }

    pub(crate) fn saved(&self, key: &str) -> Option<String> {
        let has_own_steps = matches!(self.settings.mode, Mode::Puzzle | Mode::Check);
        match key {
            "step" => self.value(key).filter(|_| self.step() > 0 && !has_own_steps),
            "carpets" | "zoom" => self.value(key),
            _ => self.settings.saved(key),
        }
    }

    pub(super) fn set_together(&mut self, settings: &[(&str, Option<&str>)]) -> Result<(), Text> {
        let before = (self.settings.clone(), self.is_finished() && self.step() > 0);
        let given = |key: &str| settings.iter().rfind(|pair| pair.0 == key).map(|pair| pair.1);
        let mut problems = Text::default();
        let mut note = |outcome: Result<(), Text>| {
            if let Err(problem) = outcome {
                problems = std::mem::take(&mut problems).then(&problem);
            }
        };
        for (key, _) in settings.iter().filter(|pair| !KEYS.contains(&pair.0)) {
            note(Err(say::UNKNOWN_KEY.with(&[&Quoted(key)])));
        }
        for key in KEYS {
            if let Some(value) = given(key) {
                note(self.set_one(key, value));
            }
            // The keys after `mode` are judged against the new board and activity.
            if key == "mode" {
                note(self.fit_puzzle(&before.0, given("k").is_some()));
                self.adopt(&before.0, before.1);
            }
        }
        if given("autoplay").is_some() && self.settings.autoplay {
            self.command(if self.host.reduced_motion { Command::Last } else { Command::Play });
        }
        self.changed = true;
        if problems != Text::default() {
            return Err(problems);
        }
        self.notice = problems;
        Ok(())
    }

    fn set_one(&mut self, key: &str, value: Option<&str>) -> Result<(), Text> {
        match (key, value) {
            ("step", _) => self.seek(parse::step(key, value.unwrap_or("0"), self.last_step())?),
            ("carpets", _) => {
                if let Activity::Puzzle(puzzle) = &mut self.activity {
                    puzzle.restore(value.unwrap_or_default())?;
                    self.playback.step = puzzle.covering.steps();
                }
            }
            ("zoom", None) => self.camera.fit(),
            ("zoom", Some(value)) => match parse::numbers(value).as_deref() {
                Some(&[row, col, span]) if row.min(col).min(span) > 0 => {
                    self.camera.look_at([col as f64 - 0.5, row as f64 - 0.5], span as f64);
                }
                _ => return Err(parse::bad_value(key, value, say::A_ZOOM)),
            },
            _ => self.settings.set(key, value)?,
        }
        Ok(())
    }

    /// Entering the puzzle shrinks a large board. Asking for one there is refused.
    fn fit_puzzle(&mut self, before: &Settings, k_was_given: bool) -> Result<(), Text> {
        let asked = self.settings.board;
        if self.settings.mode != Mode::Puzzle || asked.k() <= puzzle::MAX_K {
            return Ok(());
        }
        let was_puzzle = before.mode == Mode::Puzzle;
        self.settings.board =
            if was_puzzle { before.board } else { Board::nearest(puzzle::MAX_K, asked.hole()) };
        if k_was_given { Err(say::PUZZLE_TOO_LARGE.with(&[&asked.k()])) } else { Ok(()) }
    }

    /// Brings the activity, the step and the view into line with settings that have changed.
    pub(super) fn adopt(&mut self, before: &Settings, was_finished: bool) {
        let Settings { mode, board, .. } = self.settings;
        let is_new_board = board != before.board;
        let is_new_format = self.settings.format.chosen() != before.format.chosen();
        let is_new_order = self.format().order != before.format.format().order;
        let starts_over = mode != before.mode
            || (mode == Mode::Predict && (is_new_board || is_new_order))
            || (mode == Mode::Puzzle && is_new_board);
        if starts_over {
            self.restart();
        } else if mode == Mode::Check && (is_new_board || is_new_format) {
            self.review();
        } else if is_new_board {
            let last = self.last_step();
            self.playback.step = if was_finished { last } else { self.step().min(last) };
        }
        if board.k() != before.board.k() {
            self.range = None;
        }
        self.show_board();
    }

    pub(super) fn restart(&mut self) {
        self.activity = Activity::start(self.settings.mode, self.settings.board);
        self.playback = Default::default();
        if self.settings.mode == Mode::Check {
            self.review();
        }
    }

    pub(super) fn take_output(&mut self, text: String) {
        if text.len() > MAX_CHECKED_BYTES {
            return self.complain(too_much_text());
        }
        self.output = Output::new(text);
        self.notice = Text::default();
        self.settings.mode = Mode::Check;
        let Settings { board, size_chosen, hole_chosen, .. } = self.settings;
        let is_open = !(size_chosen && hole_chosen);
        let own = is_open.then(|| self.output.own_board(self.settings.format.chosen().as_ref()));
        if let Some(own) = own.flatten().filter(|own| !size_chosen || own.k() == board.k()) {
            let hole = if hole_chosen || self.settings.locked { board.hole() } else { own.hole() };
            self.settings.board = Board::new(own.k(), hole).unwrap_or(board);
        }
        self.review();
    }

    fn review(&mut self) {
        let format = self.settings.format.chosen();
        let review = Review::new(&self.output, self.settings.board, format.as_ref());
        let verdict = review.report.as_ref().map(|report| (report.verdict, report.line));
        let message = review.message.clone();
        self.activity = Activity::Check(Box::new(review));
        self.playback = Default::default();
        self.playback.step = self.last_step();
        self.changed = true;
        self.show_board();
        self.panel.show_line_once(verdict.and_then(|verdict| verdict.1).unwrap_or(1).into());
        if matches!(verdict, Some((Verdict::Accepted, _))) {
            self.send(EventKind::Complete, Some(&message));
        }
    }

    fn show_board(&mut self) {
        let board = self.tiles().board();
        self.camera.set_side(board.side());
        self.pointing.keep_on(board);
    }
}
