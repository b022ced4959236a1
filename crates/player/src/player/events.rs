//! What follows from a change: events for the page, words for a screen reader, and the view
//! keeping up with the step.

use super::Player;
use crate::draw::camera::centre_of;
use crate::modes::Activity;
use crate::words::{Text, say};
use crate::{EventDetail, explain, json};
use tromino_core::TileSource;

/// The kinds of event that the element sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A setting changed.
    Change,
    /// The step changed.
    Step,
    /// The board is covered, or a checked output is accepted.
    Complete,
    /// A value was refused.
    Error,
}

/// Something to tell the page.
#[derive(Debug)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// The state after it.
    pub detail: EventDetail,
}

impl EventKind {
    /// The DOM event's type.
    pub fn name(self) -> &'static str {
        ["tromino-change", "tromino-step", "tromino-complete", "tromino-error"][self as usize]
    }
}

/// Up to this speed a screen reader is told every step; above it, one a second.
const SPOKEN_SPEED: f64 = 3.0;

impl Player {
    /// The events since the last call, oldest first.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Shows what was wrong with an input, and tells the page.
    pub fn complain(&mut self, problem: Text) {
        self.send(EventKind::Error, Some(&problem));
        self.notice = problem;
        self.changed = true;
    }

    pub(super) fn send(&mut self, kind: EventKind, message: Option<&Text>) {
        let board = self.settings.board;
        let score = match &self.activity {
            Activity::Predict(predict) => Some(predict.score),
            Activity::Puzzle(puzzle) => Some(puzzle.score()),
            _ => None,
        };
        let detail = EventDetail {
            k: board.k(),
            hole: json::pair(board.hole()),
            format: self.settings.format.preset().name,
            step: self.step(),
            mode: self.settings.mode.name(),
            score,
            total: score.map(|_| board.tile_count()),
            message: message.map(|text| text.get(self.lang()).into()),
        };
        self.events.push(Event { kind, detail });
    }

    /// Makes a change, and then does whatever follows from it.
    pub(super) fn observing<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.settings.clone(), self.step(), self.is_finished());
        let result = change(self);
        self.follow_up(before.0 != self.settings, before.1 != self.step(), before.2);
        result
    }

    fn follow_up(&mut self, settings_changed: bool, step_changed: bool, was_finished: bool) {
        self.changed |= settings_changed || step_changed;
        if self.host.reduced_motion {
            self.playback.arrival = 1.0;
        }
        if settings_changed {
            self.send(EventKind::Change, None);
        }
        if step_changed {
            if let Activity::Predict(predict) = &mut self.activity {
                predict.arrive(self.playback.step);
            }
            self.send(EventKind::Step, None);
            self.keep_tile_in_view();
            self.announce_step();
        }
        if step_changed || settings_changed {
            self.reveal_in_text(self.step());
        }
        if self.is_finished() && !was_finished && step_changed && !self.is_checking() {
            self.send(EventKind::Complete, None);
        }
    }

    /// The view stays wide enough to hold a second or two of the run, or it would flash.
    pub(super) fn keep_tile_in_view(&mut self) {
        let Some(tile) = self.tiles().tile(self.step()).filter(|_| self.follows) else { return };
        let calm_span = (self.speed() * 24.0).sqrt();
        if self.playback.playing && self.camera.span() < calm_span {
            self.camera.look_at(centre_of(tile.area()), calm_span);
        }
        self.camera.reveal(tile.area());
    }

    pub(super) fn announce_step(&mut self) {
        let is_hurried = self.playback.playing && self.speed() > SPOKEN_SPEED;
        // An exercise speaks through its feedback.
        if self.activity.lays_tiles() || (is_hurried && self.seconds_unannounced < 1.0) {
            return;
        }
        self.seconds_unannounced = 0.0;
        let (tiles, step, last) = (self.tiles(), self.step(), self.last_step());
        self.announcement = match tiles.tile(step) {
            Some(tile) if !is_hurried => {
                let number = tiles.number_at(tile.elbow(), &self.format()).unwrap_or_default();
                let [a, b, c] = tile.cells();
                let text = say::STEP_LAYS.with(&[&step, &last, &number, &a, &b, &c]);
                let why = self.explained().map(|sequence| explain::sentence(&sequence, step));
                why.iter().fold(text, |text, why| text.then(why))
            }
            _ => say::STEP_OF.with(&[&step, &last]),
        };
    }
}
