//! The controls that every mode has: the problem, the judge, playback and zoom.

use super::{Display, Item, Property};
use crate::modes::puzzle;
use crate::parse::hundredths_text;
use crate::settings::Mode;
use crate::words::{Square, Text, digits, say};
use tromino_core::{Axes, Corner, Layout, MAX_K, Numbering, Preset, TileSource};

impl Display<'_> {
    pub(super) fn main_screen(&mut self) {
        let player = self.player;
        let settings = &player.settings;
        self.attribute("root", "lang", &self.lang.tag());
        self.attribute("root", "data-mode", &settings.mode.name());
        self.attribute("root", "data-hide", &settings.controls.others().list());
        self.flag("root", "data-dark", player.is_dark());
        self.flag("root", "data-explain", player.explained().is_some());
        let has = |parts: &[&str]| parts.iter().any(|part| settings.controls.has(part));
        let has_side = settings.mode != Mode::Watch
            || has(&["size", "hole", "format", "text", "explain"])
            || settings.explain;
        self.flag("root", "data-huge", settings.board.k() > 13);
        self.shown("side", has_side);
        self.shown("top", has(&["modes", "export", "embed", "help"]));
        self.shown("problem", has(&["size", "hole", "format"]));
        self.choice("mode", Mode::NAMES, settings.mode as usize);

        let hint = match settings.mode {
            Mode::Watch if settings.locked => say::PRESS_PLAY,
            Mode::Watch => say::CLICK_TO_START,
            Mode::Predict => say::PREDICT_HOW,
            Mode::Puzzle => say::PUZZLE_HOW,
            Mode::Check => say::CHECK_HOW,
        };
        self.text("hint", hint);
        self.shown("notice", player.notice != Text::default() && player.dialog.is_none());
        self.text("notice-text", &player.notice);
        self.text("announcement", &player.announcement);
        self.attribute(
            "board",
            "aria-label",
            &say::BOARD_NAME.with(&[&settings.board, &settings.board.hole()]),
        );
        self.attribute("board", "data-pointer", &player.pointer_shape());
        let pointed = player.pointing.cell.map(|cell| player.describe_cell(cell));
        self.text("readout", &pointed.unwrap_or_default());
        self.usable("zoom-in", player.camera.can_zoom_in());
        self.usable("zoom-out", player.camera.is_zoomed());
        self.usable("fit", player.camera.is_zoomed());

        self.problem();
        self.judge();
        self.transport();
    }

    fn problem(&mut self) {
        let settings = &self.player.settings;
        let board = settings.board;
        let largest = if settings.mode == Mode::Puzzle { puzzle::MAX_K } else { MAX_K };
        let size = |k: u32| match k {
            ..=13 => self.item(&k, &format!("{}, k={k}", self.say(&Square(1 << k)))),
            _ => self.item(&k, &format!("k={k}")),
        };
        self.bind("k", Property::Items((0..=largest).map(size).collect()));
        self.value("k", &board.k());
        for (id, line) in [("row", board.hole().row), ("col", board.hole().col)] {
            self.value(id, &line);
            self.attribute(id, "max", &board.side());
            self.flag(id, "readonly", settings.locked);
        }
        let input = format!("{}", self.player.format().input_text(board));
        let on_one_line: String =
            input.trim_ascii().chars().map(|c| if c == '\n' { ' ' } else { c }).collect();
        self.value("input", &on_one_line);
        self.flag("input", "readonly", settings.locked);
    }

    pub(super) fn judges(&self, offers_any: bool) -> Vec<Item> {
        let choice = &self.player.settings.format;
        let judge = |preset: &Preset| match choice.is_adjusted() && preset == choice.preset() {
            true => self.item(&preset.name, &say::ADJUSTED.with(&[&preset.judge])),
            false => self.item(&preset.name, &preset.judge),
        };
        let any = offers_any.then(|| self.item(&"", say::ANY_JUDGE));
        any.into_iter().chain(Preset::all().iter().map(judge)).collect()
    }

    fn judge(&mut self) {
        let (settings, format) = (&self.player.settings, self.player.format());
        let is_check = self.player.is_checking();
        let is_any = is_check && settings.format.chosen().is_none();
        self.bind("format", Property::Items(self.judges(is_check)));
        self.value("format", &if is_any { "" } else { settings.format.preset().name });
        self.shown("legend", !is_any);

        let mut legend = match format.layout {
            Layout::Shapes => say::LEGEND_ELBOW.text(),
            Layout::Cells => say::LEGEND_CELLS.text(),
            _ => say::LEGEND_GRID.with(&[&i64::from(format.hole_mark)]),
        };
        if format.numbering == Numbering::Reading {
            legend = legend.then(say::LEGEND_READING);
        }
        if format.axes == Axes::XyFromBottom {
            legend = legend.then(say::LEGEND_FROM_BOTTOM);
        }
        self.text("legend-text", &legend);
        self.shown("legend-shapes", format.layout == Layout::Shapes);
        for gap in Corner::ALL {
            let (id, code) =
                (format!("shape-{}", gap as u32), u32::from(format.shape_codes.code(gap)));
            self.attribute(&id, "data-code", &code);
            self.attribute(&id, "data-dot", &(format.anchor.corner(gap) as u32));
            self.attribute(&id, "aria-label", &say::SHAPE_CODE.with(&[&code, &gap]));
        }
    }

    fn transport(&mut self) {
        let player = self.player;
        let (step, last) = (player.step(), player.last_step());
        let verb = if player.playback.playing { say::PAUSE } else { say::PLAY };
        self.attribute("play", "aria-label", verb);
        self.attribute("play", "title", verb);
        self.flag("play", "data-playing", player.playback.playing);
        self.usable("play", last > 0);
        for (id, is_usable) in
            [("first", step > 0), ("back", step > 0), ("next", step < last), ("last", step < last)]
        {
            self.usable(id, is_usable);
        }
        let (position, positions) = player.scrub_position();
        self.attribute("scrub", "max", &positions);
        self.value("scrub", &position);
        self.attribute("scrub", "aria-valuetext", &say::STEP_OF.with(&[&step, &last]));
        self.value("step", &step);
        self.attribute("step", "size", &digits(last).max(2));
        self.text("steps", &last);

        let most = player.tiles().steps().max(20) * 100;
        let tenfold = std::iter::successors(Some(10_000), |&speed: &u64| speed.checked_mul(10));
        let mut speeds = vec![50, 100, 200, 500, 1000];
        speeds.extend(tenfold.take_while(|&speed| speed <= most));
        speeds.extend(player.settings.speed.filter(|speed| !speeds.contains(speed)));
        let mut items = vec![self.item(&"auto", say::AUTO_SPEED)];
        for speed in speeds {
            let value = hundredths_text(speed);
            let is_long = speed >= 100_000_000 && speed == 10_u64.pow(speed.ilog10());
            let short = if is_long { format!("10^{}", speed.ilog10() - 2) } else { value.clone() };
            items.push(self.item(&value, &say::TILES_A_SECOND.with(&[&short])));
        }
        self.bind("speed", Property::Items(items));
        self.value("speed", &player.settings.speed.map_or("auto".into(), hundredths_text));
    }
}
