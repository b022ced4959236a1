//! The panels of each mode: the explanation, the exercises and the checker.

use super::{Display, Item, Property};
use crate::modes::Activity;
use crate::modes::review::Review;
use crate::settings::{Colouring, View};
use crate::words::{Square, Text, Word, say};
use crate::{Ink, describe_verdict, explain};
use tromino_core::{Corner, TileSource};

impl Display<'_> {
    pub(super) fn lesson(&mut self) {
        let player = self.player;
        self.colour_key();
        match &player.activity {
            Activity::Watch => self.explanation(),
            Activity::Check(review) => self.review(review),
            Activity::Predict(predict) => {
                let total = player.last_step();
                let feedback = match player.is_finished() {
                    true => predict
                        .feedback
                        .clone()
                        .then(&say::PREDICT_DONE.with(&[&predict.score, &total])),
                    false => predict.feedback.clone(),
                };
                let score = say::SCORE.with(&[&predict.score, &total]);
                self.exercise(&score, &feedback, predict.miss.is_some());
                self.usable("skip", !player.is_finished());
            }
            Activity::Puzzle(puzzle) => {
                let feedback = match puzzle.ways {
                    0 => say::DEAD_END.text(),
                    _ if puzzle.is_solved() => say::PUZZLE_DONE.text(),
                    _ => puzzle.feedback.clone(),
                };
                self.exercise(&say::WAYS.with(&[&puzzle.ways]), &feedback, puzzle.ways == 0);
                self.usable("undo", puzzle.can_undo());
                self.usable("redo", puzzle.can_redo());
                self.usable("finish", puzzle.ways > 0 && !puzzle.is_solved());
            }
        }
    }

    fn exercise(&mut self, standing: &Text, feedback: &Text, is_bad: bool) {
        let is_finished = self.player.is_finished();
        self.text("standing", standing);
        self.text("feedback", feedback);
        self.attribute(
            "outcome",
            "data-tone",
            &if is_bad {
                "bad"
            } else if is_finished {
                "good"
            } else {
                ""
            },
        );
        self.usable("ask-hint", !is_finished);
        self.choice("gap", &["0", "1", "2", "3"], self.player.pointing.gap as usize);
    }

    fn explanation(&mut self) {
        let (player, settings) = (self.player, &self.player.settings);
        self.choice("tab", &["answer", "explain"], usize::from(settings.explain));
        let Some(sequence) = player.explained() else { return };
        let (tiling, step) = (sequence.tiling(), player.step());
        self.choice("view", View::NAMES, settings.view as usize);
        self.value("colour", &settings.colouring.name());
        self.shown("calls", player.shows_calls());
        self.usable("over", !player.is_finished());
        self.usable("out", !player.is_finished());
        // Words that change sixty times a second cannot be read, and would only flicker.
        if player.is_racing() {
            return;
        }
        self.text("why", &explain::sentence(&sequence, step));
        let frames = explain::stack(tiling, step).into_iter().zip(0_u32..);
        let frames = frames.map(|(call, depth)| self.item(&depth, &explain::describe_frame(call)));
        self.bind("stack", Property::Items(frames.collect()));
        let code = explain::pseudocode(tiling, step);
        self.bind(
            "code",
            Property::Items(code.iter().map(|(line, mark)| self.item(mark, line)).collect()),
        );
    }

    /// The legend of the colours, when they mean something.
    fn colour_key(&mut self) {
        let (format, k) = (self.player.format(), self.player.tiles().board().k());
        let swatch = |colour: usize, text: &dyn Word| self.item(&Ink::tile(colour).name(), text);
        let items: Vec<Item> = match self.player.settings.colouring {
            Colouring::Plain => Vec::new(),
            Colouring::Shape => (Corner::ALL.iter())
                .map(|&gap| {
                    let code = u32::from(format.shape_codes.code(gap));
                    swatch(gap as usize, &say::SHAPE_CODE.with(&[&code, &gap]))
                })
                .collect(),
            Colouring::Depth => (0..k.min(Ink::TILE_COLOURS as u32))
                .map(|first| {
                    let text = match first + (Ink::TILE_COLOURS as u32) < k {
                        true => say::DEPTHS.with(&[&first, &(first + Ink::TILE_COLOURS as u32)]),
                        false => say::DEPTH.with(&[&first, &Square(1 << (k - first))]),
                    };
                    swatch(first as usize, &text)
                })
                .collect(),
        };
        self.shown("key", !items.is_empty());
        self.bind("key", Property::Items(items));
    }

    fn review(&mut self, review: &Review) {
        let report = review.report.as_ref();
        let verdict = report.map(|report| report.verdict);
        self.shown("report", review.message != Text::default());
        self.attribute("report", "data-tone", &verdict.map_or("wrong", |verdict| verdict.name()));
        self.text(
            "verdict",
            &verdict.map(|verdict| describe_verdict(verdict).text()).unwrap_or_default(),
        );
        self.text("message", &review.message);
        let judge = report.and_then(|report| report.accepted_by);
        self.shown("switch-judge", judge.is_some());
        self.text(
            "switch-judge",
            &say::SWITCH_JUDGE.with(&[&judge.map_or("", |judge| judge.judge)]),
        );
        let board = review.other_board.filter(|_| !self.player.settings.locked);
        self.shown("switch-board", board.is_some());
        let board = board.unwrap_or(self.player.settings.board);
        self.text("switch-board", &say::SWITCH_BOARD.with(&[&board, &board.hole()]));
        self.shown(
            "go-fault",
            self.player.fault_area().is_some() && self.player.settings.board.k() > 4,
        );
        self.flag("root", "data-output", !self.player.output.text.is_empty());
    }
}
