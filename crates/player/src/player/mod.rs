//! The state of one board, and what can be asked of it.

mod commands;
mod configure;
mod edits;
mod events;
mod picture;
mod pointing;

pub use events::{Event, EventKind};

use crate::draw::Tiles;
use crate::draw::camera::Camera;
use crate::embed::Embed;
use crate::modes::Activity;
use crate::modes::review::{self, Output};
use crate::panel::Panel;
use crate::playback::{Playback, Run, WATCHABLE_SPEED, suitable_speed};
use crate::settings::{Mode, Settings, Theme, View};
use crate::words::{Lang, Text};
use crate::{Action, Addresses, ReportJson, TileJson, Viewport, json};
use pointing::Pointing;
use tromino_core::Sequence;
use tromino_core::{Area, Board, Cell, Format, Layout, TileSource, Tiling, Walk};

/// What the surrounding page and device prefer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Host {
    /// The language, unless `lang` is set.
    pub lang: Lang,
    /// Whether the page is dark, for `theme="auto"`.
    pub dark: bool,
    /// Whether the reader asked for less motion.
    pub reduced_motion: bool,
    /// Where the product's files are.
    pub addresses: Addresses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Export,
    Embed,
    Format,
    Find,
    Help,
}

/// The name of each `Dialog`, in its order. The markup's id is the name and `-dialog`.
pub const DIALOGS: [&str; 5] = ["export", "embed", "format", "find", "help"];

/// One board with everything around it.
#[derive(Debug)]
pub struct Player {
    pub(crate) settings: Settings,
    pub(crate) host: Host,
    pub(crate) playback: Playback,
    pub(crate) activity: Activity,
    /// The pasted output, kept while another mode is visited.
    pub(crate) output: Output,
    pub(crate) camera: Camera,
    pub(crate) follows: bool,
    pub(crate) pointing: Pointing,
    pub(crate) panel: Panel,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) embed: Embed,
    /// The steps to export, if not all.
    pub(crate) range: Option<(u64, u64)>,
    /// What was wrong with the last input.
    pub(crate) notice: Text,
    /// What a screen reader is to say.
    pub(crate) announcement: Text,
    seconds_unannounced: f64,
    events: Vec<Event>,
    changed: bool,
}

impl Default for Player {
    fn default() -> Self {
        let settings = Settings::default();
        Self {
            camera: Camera::new(settings.board.side()),
            settings,
            host: Host::default(),
            playback: Playback::default(),
            activity: Activity::Watch,
            output: Output::default(),
            follows: false,
            pointing: Pointing::default(),
            panel: Panel::default(),
            dialog: None,
            embed: Embed::default(),
            range: None,
            notice: Text::default(),
            announcement: Text::default(),
            seconds_unannounced: 0.0,
            events: Vec::new(),
            changed: true,
        }
    }
}

impl Player {
    /// Carries out what a reader did. A bad value is shown as a notice and changes nothing.
    pub fn apply(&mut self, action: Action) {
        self.observing(|player| match action {
            Action::Command(command) => player.command(command),
            Action::Edit(name, value) => player.edit(&name, &value),
            Action::Pointer(phase, pointer) => player.pointer(phase, pointer),
            Action::Wheel(at, distance) => player.wheel(at, distance),
            Action::MoveCursor(across, down) => player.move_cursor(across, down),
            Action::Pan(across, down) => player.pan(across, down),
            Action::Light(step) => player.light(step),
            Action::ScrollText(top, left) => player.scroll_text(top, left),
            Action::Output(text) => player.take_output(text),
        });
    }

    /// Lets time pass.
    pub fn tick(&mut self, seconds: f64) {
        self.observing(|player| {
            let before = player.playback.clone();
            player.playback.advance(seconds, player.run());
            player.seconds_unannounced += seconds;
            player.changed |= before.arrival < 1.0 || before.playing != player.playback.playing;
        });
    }

    /// Whether [`Self::tick`] has anything to move.
    pub fn is_moving(&self) -> bool {
        self.playback.is_moving()
    }

    /// Whether the run is playing.
    pub fn is_playing(&self) -> bool {
        self.playback.playing
    }

    /// Whether a pasted or dropped text is an output to check.
    pub fn is_checking(&self) -> bool {
        self.settings.mode == Mode::Check
    }

    /// The size of the canvas.
    pub fn viewport(&self) -> Viewport {
        self.camera.viewport
    }

    /// Whether anything shows differently since [`Self::mark_shown`].
    pub fn has_changed(&self) -> bool {
        self.changed
    }

    /// Notes that the present state is on screen.
    pub fn mark_shown(&mut self) {
        self.changed = false;
    }

    /// Asks for the state to be shown again.
    pub fn mark_changed(&mut self) {
        self.changed = true;
    }

    /// Follows the page around the player.
    pub fn set_host(&mut self, host: Host) {
        self.changed |= host != self.host;
        self.host = host;
    }

    /// Follows the size of the canvas.
    pub fn resize(&mut self, viewport: Viewport) {
        self.changed |= viewport != self.camera.viewport;
        self.camera.resize(viewport);
    }

    /// The board that is set.
    pub fn board(&self) -> Board {
        self.settings.board
    }

    /// How many tiles are laid.
    pub fn step(&self) -> u64 {
        self.playback.step
    }

    /// Tiles a second.
    pub fn speed(&self) -> f64 {
        let set = self.settings.speed.map(|hundredths| hundredths as f64 / 100.0);
        set.unwrap_or_else(|| suitable_speed(self.last_step()))
    }

    /// The language in force.
    pub fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or(self.host.lang)
    }

    /// Whether the dark theme is in force.
    pub fn is_dark(&self) -> bool {
        self.settings.theme == Theme::Dark || (self.settings.theme == Theme::Auto && self.host.dark)
    }

    /// The tile that covers `cell` in the end: the student's, where they lay or paste their own.
    pub fn tile_at(&self, cell: Cell) -> Option<TileJson> {
        let (tiles, format) = (self.tiles(), self.format());
        let Tiles::Stored(covering) = &tiles else {
            return TileJson::new(&self.tiling(), &format, self.tiling().step_at(cell)?);
        };
        let step = covering.step_at(cell)?;
        let cells = covering.tile(step)?.cells().map(json::pair);
        Some(TileJson { step, number: covering.label(step)?, cells })
    }

    /// The left, top and side of `cell` on the canvas, in CSS pixels.
    pub fn cell_place(&self, cell: Cell) -> [f64; 3] {
        let ([left, top], _) = self.camera.lens().bounds(Area::new(cell, cell));
        [left, top, self.camera.lens().scale]
    }

    /// Checks `text` against this board, for the preset called `format` or else the chosen one.
    pub fn check(&self, text: &str, format: Option<&str>) -> Result<ReportJson, Text> {
        let (board, format) = (self.settings.board, self.format_named(format)?.chosen());
        let report = review::check(text, board, format.as_ref())?;
        Ok(ReportJson::new(&report, board, format.as_ref(), self.lang()))
    }

    pub(crate) fn format(&self) -> Format {
        self.settings.format.format()
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::new(self.settings.board, self.format().order)
    }

    fn sequence(&self) -> Sequence {
        let walks = [Walk::Recursion, Walk::Growing, Walk::ByLevel];
        Sequence::new(self.tiling(), walks[self.settings.view as usize])
    }

    pub(crate) fn tiles(&self) -> Tiles {
        match &self.activity {
            Activity::Watch => Tiles::Computed(self.sequence()),
            Activity::Puzzle(puzzle) => Tiles::Stored(puzzle.covering.clone()),
            Activity::Check(review) => {
                review.covering.clone().map_or(Tiles::of(self.tiling()), Tiles::Stored)
            }
            Activity::Predict(_) => Tiles::of(self.tiling()),
        }
    }

    pub(crate) fn last_step(&self) -> u64 {
        match &self.activity {
            Activity::Check(review) if review.covering.is_none() => 0,
            _ => self.tiles().steps(),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        match &self.activity {
            Activity::Puzzle(puzzle) => puzzle.is_solved(),
            _ => self.step() == self.last_step(),
        }
    }

    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.tiles().step_at(cell).is_some_and(|step| step <= self.step())
    }

    /// The line of the text that holds `cell`.
    pub(crate) fn line_of(&self, cell: Cell) -> Option<u64> {
        match self.tiles() {
            Tiles::Stored(covering) => covering.line(covering.step_at(cell)?).map(u64::from),
            _ if self.format().layout == Layout::Grid => Some(cell.row.into()),
            _ => self.tiling().step_at(cell),
        }
    }

    /// Whether tiles go by too fast to follow one by one.
    pub(crate) fn is_racing(&self) -> bool {
        self.playback.playing && self.speed() > WATCHABLE_SPEED
    }

    /// Where the princess is drawn. A student's tiling of another size has its own hole.
    pub(crate) fn princess(&self) -> Cell {
        let (set, shown) = (self.settings.board, self.tiles().board());
        if set.k() == shown.k() { set.hole() } else { shown.hole() }
    }

    /// The run that is being explained, while the explanation is open.
    pub(crate) fn explained(&self) -> Option<Sequence> {
        let is_open = self.settings.explain && self.settings.mode == Mode::Watch;
        is_open.then(|| self.sequence())
    }

    pub(crate) fn shows_calls(&self) -> bool {
        self.settings.mode == Mode::Watch && self.settings.view == View::Steps
    }

    /// The digits of the largest number on the board.
    pub(crate) fn number_digits(&self) -> u32 {
        self.tiles().number_digits(&self.format())
    }

    /// Where the checker's first fault is.
    pub(crate) fn fault_area(&self) -> Option<Area> {
        let Activity::Check(review) = &self.activity else { return None };
        let cell = review.report.as_ref()?.fault_cell(self.settings.board)?;
        Some(Area::new(cell, cell))
    }

    fn run(&self) -> Run {
        let end = self.last_step();
        let (first, last) = self.settings.repeat.filter(|range| range.0 < end).unwrap_or((0, end));
        Run {
            speed: self.speed(),
            first,
            last: last.min(end),
            loops: self.settings.repeat.is_some(),
        }
    }
}
