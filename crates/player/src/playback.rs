//! The step, and how time moves it.

/// Above this many tiles a second, single tiles are not followed by eye: they are not animated,
/// and nothing that would flicker is drawn for them.
pub(crate) const WATCHABLE_SPEED: f64 = 12.0;
const ARRIVAL_SECONDS: f64 = 0.28;
const REST_BEFORE_LOOPING: f64 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub(crate) step: u64,
    pub(crate) playing: bool,
    /// How far the present tile has come into place, from 0 to 1.
    pub(crate) arrival: f64,
    /// The part of a step that time has earned and that is not yet taken.
    owed: f64,
    rested: f64,
}

/// What playback runs over.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) speed: f64,
    pub(crate) first: u64,
    pub(crate) last: u64,
    pub(crate) loops: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self { step: 0, playing: false, arrival: 1.0, owed: 0.0, rested: 0.0 }
    }
}

/// Slow enough to follow each tile of a small board; a large one takes twelve seconds.
pub(crate) fn suitable_speed(steps: u64) -> f64 {
    (steps as f64 / 12.0).round().max(2.5)
}

impl Playback {
    pub(crate) fn play(&mut self, run: Run) {
        if self.playing {
            return;
        }
        if !(run.first..run.last).contains(&self.step) {
            self.seek(run.first);
        }
        // Most of the first wait is skipped, so that the press is answered at once.
        (self.playing, self.owed, self.rested) = (run.first < run.last, 0.7, 0.0);
    }

    /// One step forward arrives with an animation; any other jump is immediate.
    pub(crate) fn seek(&mut self, step: u64) {
        if step != self.step {
            self.arrival = if step == self.step + 1 { 0.0 } else { 1.0 };
            self.step = step;
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.playing || self.arrival < 1.0
    }

    pub(crate) fn advance(&mut self, seconds: f64, run: Run) {
        let pace = if self.playing { run.speed * 1.25 } else { 0.0 };
        self.arrival = (self.arrival + seconds * pace.max(1.0 / ARRIVAL_SECONDS)).min(1.0);
        if !self.playing {
            return;
        }
        if self.step < run.last {
            self.owed += seconds * run.speed;
            let taken = (self.owed as u64).min(run.last - self.step);
            self.owed = self.owed.fract();
            self.seek(self.step + taken);
            if run.speed > WATCHABLE_SPEED {
                self.arrival = 1.0;
            }
        } else {
            self.rested += seconds;
            if self.rested >= REST_BEFORE_LOOPING {
                self.rested = 0.0;
                self.seek(run.first);
            }
        }
        self.playing = run.loops || self.step < run.last;
    }
}
