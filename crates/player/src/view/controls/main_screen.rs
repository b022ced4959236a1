//! What stands around the board in every mode: the toolbar, the instructions, notices and zoom.

use super::{Display, Property};
use crate::codec::{Part, url};
use crate::model::activity::Panel;
use crate::view::spoken;
use crate::words::say;

impl Display<'_> {
    /// A link to the lab, if there is one, that opens it with `source` unless that is empty.
    pub(super) fn lab_link(&mut self, id: &str, source: Option<&str>) {
        let (model, wanted) = (self.model, ["lang", "theme", "format"]);
        let address = model.host.lab_address.as_ref().zip(source).map(|(address, source)| {
            let mut pairs = model.settings().link();
            pairs.retain(|pair| wanted[..2 + usize::from(!source.is_empty())].contains(&pair.0));
            pairs.extend((!source.is_empty()).then(|| ("source", source.into())));
            format!("{address}#{}", url::write(&pairs))
        });
        self.shown(id, address.is_some());
        self.bind(id, Property::Attribute("href", address));
    }

    pub(super) fn main_screen(&mut self) {
        let model = self.model;
        let (options, board) = (&model.options, model.problem().board);
        self.bind("root", Property::Language(self.lang));
        self.flag("root", "data-dark", model.is_dark());
        self.flag("root", "data-huge", board.k() > 13);
        let has_any = |parts: &[Part]| options.controls.has_any(parts);
        let has_fields = has_any(&[Part::Size, Part::Hole]) || model.shows_input();
        let is_answer = matches!(model.activity().panel(options), Panel::Answer);
        self.shown("side", !is_answer || has_fields || has_any(&[Part::Text, Part::Explain]));
        self.shown("problem", has_fields);
        self.shown("top", has_any(&[Part::Modes, Part::Export, Part::Embed, Part::Help]));
        for (id, part) in [
            ("modes", Part::Modes),
            ("open-export", Part::Export),
            ("open-embed", Part::Embed),
            ("fullscreen", Part::Help),
            ("open-help", Part::Help),
            ("hint", Part::Hint),
            ("readout", Part::Zoom),
            ("zoomers", Part::Zoom),
        ] {
            self.shown(id, self.has(part));
        }
        self.named_choice("mode", model.mode);
        self.lab_link("open-lab", self.has(Part::Modes).then_some(""));

        self.text("hint", model.rules().instructions[usize::from(options.locked)]);
        self.shown("notice", !model.notice.is_empty() && model.dialogs.open.is_none());
        self.text("notice-text", &model.notice);
        self.text("announcement", &model.announcement);
        self.attribute("board", "aria-label", &say::BOARD_NAME.with(&[&board, &board.hole()]));
        self.attribute("board", "data-pointer", &self.pointer_shape());

        // An exercise has Undo among its own buttons.
        let has_undo =
            !model.lays_tiles() && (has_fields || model.rules().checks || self.has(Part::Zoom));
        self.shown("status", has_undo || self.has(Part::Zoom));
        self.shown("take-back", has_undo && model.desk().can_undo());
        self.shown("put-back", has_undo && model.desk().can_redo());
        let pointed = model.pointing.cell.map(|cell| spoken::cell(model, cell));
        self.text("readout", &pointed.unwrap_or_default());
        self.usable("zoom-in", model.camera.can_zoom_in());
        self.usable("zoom-out", model.camera.is_zoomed());
        self.usable("fit", model.camera.is_zoomed());
    }

    /// The CSS cursor over the canvas.
    fn pointer_shape(&self) -> &'static str {
        let model = self.model;
        match model.pointing.cell {
            _ if model.pointing.gesture.dragged().is_some() => "grabbing",
            Some(cell) if model.moves_princess() && cell == model.princess() => "grab",
            Some(_) if model.moves_princess() || model.lays_tiles() => "pointer",
            _ => "default",
        }
    }
}
