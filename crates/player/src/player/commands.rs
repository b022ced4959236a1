//! What the buttons and shortcuts do.

use super::{Dialog, Player};
use crate::modes::Activity;
use crate::modes::puzzle::Puzzle;
use crate::settings::FormatChoice;
use crate::words::{Text, say};
use crate::{Command, explain};
use tromino_core::{Area, TileSource};

const ZOOM_STEP: f64 = 2.0;

impl Player {
    pub(super) fn command(&mut self, command: Command) {
        self.changed = true;
        let (step, is_puzzle) = (self.step(), matches!(self.activity, Activity::Puzzle(_)));
        match command {
            Command::Play if is_puzzle => {}
            Command::Play => self.playback.play(self.run()),
            Command::Pause => self.pause(),
            Command::PlayOrPause if self.activity.lays_tiles() => self.command(Command::Activate),
            Command::PlayOrPause if self.playback.playing => self.pause(),
            Command::PlayOrPause => self.command(Command::Play),
            Command::First => self.stop_at(0),
            Command::Back => self.stop_at(step.saturating_sub(1)),
            Command::Next => self.stop_at(step + 1),
            Command::Last => self.stop_at(self.last_step()),
            Command::StepOver | Command::StepOut if !self.shows_calls() => {}
            Command::StepOver => self.stop_at(explain::step_over(self.tiling(), step)),
            Command::StepOut => self.stop_at(explain::step_out(self.tiling(), step)),
            Command::Explain => self.settings.explain ^= true,

            Command::ZoomIn => self.zoom(ZOOM_STEP),
            Command::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Command::Fit => self.camera.fit(),
            Command::GoToPrincess => self.go_to(Area::new(self.princess(), self.princess())),
            Command::GoToTile => self.go_to_tile(),
            Command::GoToFault => self.fault_area().into_iter().for_each(|area| self.go_to(area)),

            Command::ShowCursor => self.move_cursor(0, 0),
            Command::HideCursor => self.pointing.hide_cursor(),
            Command::Activate => self.activate_cursor(),
            Command::Turn => {
                self.pointing.gap = self.pointing.gap.clockwise();
                self.announcement = say::CARPET_GAP.with(&[&self.pointing.gap]);
            }
            Command::Lift => {
                let cell = self.pointing.cursor().or(self.pointing.cell);
                self.in_puzzle(|puzzle| _ = cell.map(|cell| puzzle.lift(cell)));
            }
            Command::Undo => self.in_puzzle(Puzzle::undo),
            Command::Redo => self.in_puzzle(Puzzle::redo),
            Command::Finish => self.in_puzzle(Puzzle::finish),
            Command::Hint => self.hint(),
            Command::Restart if is_puzzle => self.in_puzzle(Puzzle::clear),
            Command::Restart => self.restart(),

            Command::SwitchJudge | Command::SwitchBoard => self.take_suggestion(command),
            Command::ResetFormat => {
                self.set_format(FormatChoice::only(Some(self.settings.format.preset())));
            }
            Command::Dismiss => self.notice = Text::default(),
            Command::OpenExport => self.open(Some(Dialog::Export)),
            Command::OpenEmbed => self.open(Some(Dialog::Embed)),
            Command::OpenFormat => self.open(Some(Dialog::Format)),
            Command::OpenFind => self.open(Some(Dialog::Find)),
            Command::OpenHelp => self.open(Some(Dialog::Help)),
            Command::CloseDialog => self.open(None),
        }
    }

    /// Goes to `step`, or as near as there is. A puzzle's step is the number of its carpets.
    pub(super) fn seek(&mut self, step: u64) {
        match &mut self.activity {
            Activity::Puzzle(_) => return,
            Activity::Predict(predict) => predict.feedback = Text::default(),
            _ => {}
        }
        self.playback.seek(step.min(self.last_step()));
    }

    pub(super) fn stop_at(&mut self, step: u64) {
        self.playback.playing = false;
        self.seek(step);
    }

    fn pause(&mut self) {
        if std::mem::take(&mut self.playback.playing) {
            self.announce_step();
        }
    }

    /// Zooms about the keyboard's cursor if there is one, else about the middle.
    fn zoom(&mut self, factor: f64) {
        let cursor = self.pointing.cursor().filter(|&cell| self.camera.visible().contains(cell));
        let middle = |[left, top, side]: [f64; 3]| [left + side / 2.0, top + side / 2.0];
        self.camera.zoom_by(factor, cursor.map(|cell| middle(self.cell_place(cell))));
    }

    pub(super) fn go_to(&mut self, area: Area) {
        self.camera.go_to(area, self.number_digits());
        self.pointing.place_cursor(area.first);
        self.dialog = None;
    }

    /// Before the first step the tile to come is shown, unless that would give an exercise away.
    pub(super) fn go_to_tile(&mut self) {
        let step = if self.activity.lays_tiles() { self.step() } else { self.step().max(1) };
        if let Some(tile) = self.tiles().tile(step) {
            self.go_to(tile.area());
        }
    }

    pub(super) fn in_puzzle(&mut self, change: impl FnOnce(&mut Puzzle)) {
        if let Activity::Puzzle(puzzle) = &mut self.activity {
            change(puzzle);
            self.playback.seek(puzzle.covering.steps());
        }
    }

    fn hint(&mut self) {
        let (tiling, step) = (self.tiling(), self.step());
        match &mut self.activity {
            Activity::Predict(predict) => predict.ask_hint(tiling, step),
            Activity::Puzzle(puzzle) => {
                puzzle.ask_hint();
                self.pointing.gap = puzzle.hint.map_or(self.pointing.gap, |tile| tile.gap());
            }
            _ => {}
        }
    }

    fn take_suggestion(&mut self, command: Command) {
        let Activity::Check(review) = &self.activity else { return };
        let judge = review.report.as_ref().and_then(|report| report.accepted_by);
        match (command, judge, review.other_board) {
            (Command::SwitchJudge, Some(_), _) => self.set_format(FormatChoice::only(judge)),
            (Command::SwitchBoard, _, Some(board)) => self.set_board(board),
            _ => {}
        }
    }

    fn open(&mut self, dialog: Option<Dialog>) {
        if dialog.is_some() {
            self.pause();
        }
        if dialog == Some(Dialog::Embed) {
            let settings = &self.settings;
            let own = [settings.locked, settings.autoplay, settings.repeat.is_some()];
            self.embed.switches.iter_mut().zip(own).for_each(|(switch, on)| *switch |= on);
        }
        self.notice = Text::default();
        self.dialog = dialog;
    }
}
