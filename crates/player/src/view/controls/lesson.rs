//! The panel beside the board: the answer, the explanation or an exercise.

use super::{Display, Item, Property};
use crate::codec::{Named, Part};
use crate::draw::{Colouring, Ink};
use crate::model::activity::{Exercise, Panel};
use crate::view::{explain, text};
use crate::words::{Square, Word, say};
use tromino_core::{Corner, Sequence, TileSource, Walk};

impl Display<'_> {
    pub(super) fn lesson(&mut self) {
        let (model, options) = (self.model, &self.model.options);
        let panel = model.activity().panel(options);
        let name = match &panel {
            Panel::Answer => "answer",
            Panel::Explanation(_) => "explain",
            Panel::Exercise(_) => "exercise",
            Panel::Review(..) => "review",
        };
        self.attribute("root", "data-panel", &name);
        let has_tabs =
            matches!(panel, Panel::Answer | Panel::Explanation(_)) && self.has(Part::Explain);
        let is_explained = matches!(panel, Panel::Explanation(_));
        // A link may set a view or colours without the explanation. They too can then be changed.
        let is_varied = (options.walk, options.colouring) != Default::default();
        self.shown("tabs", has_tabs);
        self.shown("lesson", is_explained || (has_tabs && is_varied));
        self.shown("why", is_explained);
        self.shown("calls", is_explained && options.walk == Walk::Recursion);
        self.shown("text", text::is_shown(model));
        self.shown("exercise", matches!(panel, Panel::Exercise(_)));
        self.shown("review", matches!(panel, Panel::Review(..)));
        self.choice("tab", &["answer", "explain"], name);
        self.named_choice("view", options.walk);
        self.value("colour", &options.colouring.name());
        self.colour_key(!matches!(panel, Panel::Exercise(_)));
        match panel {
            Panel::Answer => {}
            Panel::Explanation(sequence) => self.explanation(&sequence),
            Panel::Exercise(exercise) => self.exercise(&exercise),
            Panel::Review(output, review) => {
                self.output(output);
                self.review(review);
            }
        }
    }

    fn exercise(&mut self, exercise: &Exercise) {
        let (model, is_finished) = (self.model, self.model.activity().is_finished());
        self.text("standing", &exercise.standing);
        self.text("feedback", &exercise.feedback);
        let tone = match (exercise.is_bad, is_finished) {
            (true, _) => "bad",
            (_, true) => "good",
            _ => "",
        };
        self.attribute("outcome", "data-tone", &tone);
        // The URL holds carpets and a step, but no score.
        self.shown("score-note", model.is_unsaved && model.activity().work().tally.is_some());
        self.text("score-note", say::SCORE_UNSAVED);
        self.usable("ask-hint", !is_finished);
        for (id, ability) in [("skip", exercise.can_skip), ("finish", exercise.can_finish)] {
            self.shown(id, ability.is_some());
            self.usable(id, ability == Some(true));
        }
        // Where a try cannot be taken back, Undo would seem to promise it, so it waits for a use.
        let (can_undo, can_redo) = (model.desk().can_undo(), model.desk().can_redo());
        for (id, is_usable) in [("undo", can_undo), ("redo", can_redo)] {
            self.shown(id, is_usable || exercise.can_finish.is_some());
            self.usable(id, is_usable);
        }
        let is_by_shape = model.activity().colouring(&model.options) == Colouring::Shape;
        self.flag("carpets", "data-by-shape", is_by_shape);
        self.choice("gap", &["0", "1", "2", "3"], &(model.pointing.gap as u32).to_string());
    }

    fn explanation(&mut self, sequence: &Sequence) {
        let (model, tiling) = (self.model, sequence.tiling());
        self.usable("over", !model.activity().is_finished());
        self.usable("out", !model.activity().is_finished());
        // Words that change sixty times a second cannot be read, and would only flicker.
        if model.is_racing() {
            return;
        }
        self.text("why", &explain::sentence(sequence, model.step()));
        let frames = explain::stack(tiling, model.step()).into_iter().zip(0_u32..);
        let frames = frames.map(|(call, depth)| self.item(&depth, &explain::describe_frame(call)));
        self.bind("stack", Property::Items(frames.collect()));
        let code = explain::pseudocode(tiling, model.step());
        let code = code.iter().map(|(line, mark)| self.item(mark, line));
        self.bind("code", Property::Items(code.collect()));
    }

    /// The legend of the colours, when they mean something. An exercise's buttons are its legend.
    fn colour_key(&mut self, is_wanted: bool) {
        let model = self.model;
        let (format, k) = (model.problem().format(), model.tiles().board().k());
        let swatch = |colour: usize, text: &dyn Word| self.item(&Ink::tile(colour).name(), text);
        let items: Vec<Item> = match model.activity().colouring(&model.options) {
            Colouring::Shape if is_wanted => (Corner::ALL.iter())
                .map(|&gap| {
                    let code = u32::from(format.shape_codes.code(gap));
                    swatch(gap as usize, &say::SHAPE_CODE.with(&[&code, &gap]))
                })
                .collect(),
            Colouring::Depth if is_wanted => (0..k.min(Ink::TILE_COLOURS as u32))
                .map(|first| {
                    let text = match first + (Ink::TILE_COLOURS as u32) < k {
                        true => say::DEPTHS.with(&[&first, &(first + Ink::TILE_COLOURS as u32)]),
                        false => say::DEPTH.with(&[&first, &Square(1 << (k - first))]),
                    };
                    swatch(first as usize, &text)
                })
                .collect(),
            _ => Vec::new(),
        };
        self.shown("key", !items.is_empty());
        self.bind("key", Property::Items(items));
    }
}
