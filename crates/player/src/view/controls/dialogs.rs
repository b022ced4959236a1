//! The dialogs. Only the open one is worked out.

use super::{Display, Property};
use crate::codec::{Key, Named, Part};
use crate::model::{Control, Dialog, EmbedKind, Outcome, Place, ReadyMade};
use crate::say;
use crate::view::embed;
use crate::view::export::{self, Export};
use tromino_core::Order;
use tromino_words::{FormatChoice, Text, applies, four, order_value};

impl Display<'_> {
    pub(super) fn dialogs(&mut self) {
        let (model, open) = (self.model, self.model.dialogs.open);
        match open {
            Some(Dialog::Export) => self.export(),
            Some(Dialog::Embed) => self.embed(),
            Some(Dialog::Format) => self.overrides(),
            Some(Dialog::Find) => {
                self.bind("follow", Property::Checked(model.follows));
                self.text("find-problem", &model.fields.complaints(&[Place::Find]));
            }
            Some(Dialog::Help) => {
                self.value("lang", &model.options.lang.map_or("", |lang| lang.tag()));
                self.value("wording", &model.options.wording.name());
                self.value("theme", &model.options.theme.name());
            }
            None => {}
        }
        let has_preview = open == Some(Dialog::Embed) && export::unrefused(model).is_ok();
        let preview = has_preview.then(|| embed::preview(model));
        self.bind("preview", Property::Markup(preview.unwrap_or_default()));
        for &dialog in Dialog::ALL {
            self.bind(&format!("{}-dialog", dialog.name()), Property::Open(open == Some(dialog)));
        }
    }

    /// Shows the dialog's body, or in its place why there is none.
    fn body(&mut self, dialog: &str) {
        let refusal = export::unrefused(self.model).err();
        self.shown(&format!("{dialog}-body"), refusal.is_none());
        self.shown(&format!("{dialog}-refusal"), refusal.is_some());
        self.text(&format!("{dialog}-refusal-text"), &refusal.unwrap_or_default());
        self.other_readings(&format!("{dialog}-refusal-judges"));
    }

    /// How a copy or download went, of a text that `is_shown` or not.
    pub(super) fn outcome(&mut self, id: &str, is_shown: bool) {
        let said = match self.model.dialogs.outcome {
            Some(Outcome::Copied) => say::COPIED.text(),
            Some(Outcome::NotCopied) if is_shown => say::NOT_COPIED.text(),
            Some(Outcome::NotCopied) => say::LONG_NOT_COPIED.text(),
            Some(Outcome::Downloaded) => say::DOWNLOADED.text(),
            Some(Outcome::PerhapsDownloaded) => say::PERHAPS_DOWNLOADED.text(),
            Some(Outcome::Cancelled) => say::CANCELLED.text(),
            Some(Outcome::Writing(_)) | None => Text::default(),
        };
        self.text(id, &said);
    }

    fn export(&mut self) {
        let model = self.model;
        self.body("export");
        let problem = export::problem(model);
        let preset = problem.judge.preset();
        let judges = self.judges(&problem.judge, false);
        self.picker("export-format", judges, &preset.name);
        let (offers_range, (from, to)) = (export::offers_range(model), export::range(model));
        self.shown("range", offers_range);
        self.field("from", Control::From, &from);
        self.field("to", Control::To, &to);
        let places: &[Place] = if offers_range { &[Place::Range] } else { &[] };
        self.text("export-problem", &model.fields.complaints(places));

        let export = export::offered(model);
        let is_shown = export.as_ref().is_ok_and(|export| export.is_short());
        self.shown("export-text", is_shown);
        // A range is taken as its field is left, which may be by a click on one of these.
        self.shown("copy-text", offers_range || export.as_ref().is_ok_and(Export::can_be_copied));
        self.shown("download-text", offers_range || export.is_ok());
        self.outcome("export-outcome", is_shown);
        let listing = model.follows_listing().then(|| say::PICTURES_FOLLOW_CODE.text());
        let warning = export::warning(model).or(export::other_input(model)).or(listing);
        self.text("export-warning", &warning.unwrap_or_default());
        let summary = match &export {
            Ok(export) => {
                let board = model.problem().board;
                let judge = super::problem::judge_name(&problem.judge);
                let mut size = say::EXPORT_SIZE.with([&board, &judge, &export.lines()]);
                let input = problem.input_line();
                if !input.is_empty() {
                    size = size.then(&say::FOR_INPUT.with([&input]));
                }
                if offers_range && export.lines() < board.tile_count() {
                    size = size.then(&say::ONLY_PART.with([&from, &to, &board.tile_count()]));
                }
                match (is_shown, export.can_be_copied()) {
                    (true, _) => size,
                    (_, true) => size.then(say::TOO_LONG_TO_SHOW),
                    _ => size.then(say::TOO_LONG_TO_COPY),
                }
            }
            Err(refusal) => Text::clone(refusal),
        };
        self.text("export-summary", &summary);
        let text = export.ok().and_then(|export| export.shown_text());
        self.value("export-text", &text.unwrap_or_default());

        self.shown("job", matches!(model.dialogs.outcome, Some(Outcome::Writing(_))));
        if let Some(Outcome::Writing(progress)) = model.dialogs.outcome {
            self.attribute("progress", "value", &progress);
        }
    }

    fn embed(&mut self) {
        let draft = &self.model.dialogs.draft;
        self.choice("ready", ReadyMade::NAMES, draft.ready_made.map_or("", Named::name));
        for &part in Part::ALL {
            let is_on = draft.parts().has(part);
            self.bind(&format!("embed-{}", part.name()), Property::Checked(is_on));
        }
        for key in ["locked", "autoplay", "loop"] {
            self.bind(&format!("embed-{key}"), Property::Checked(draft.get(key).is_some()));
        }
        self.value("embed-lang", &draft.get("lang").unwrap_or_default());
        self.value("embed-wording", &draft.get("wording").unwrap_or_default());
        self.value("embed-theme", &draft.get("theme").unwrap_or_default());
        self.bind("embed-keeps-tiles", Property::Checked(draft.keeps_tiles));
        self.shown("keeps-tiles", draft.is_exercise());
        self.shown("preview-note", draft.is_exercise() && !draft.keeps_tiles);
        self.text("preview-note", say::STARTS_BARE);
        self.named_choice("kind", draft.kind());
        self.shown("script-offer", draft.kind() == EmbedKind::Element);
        self.body("embed");
        self.outcome("embed-outcome", true);
        let snippet = export::unrefused(self.model).map(|()| embed::snippet(self.model));
        let (code, mut note) = snippet.unwrap_or_default();
        if draft.is_exercise() && draft.kind() == EmbedKind::Element && !code.is_empty() {
            note = say::ELEMENT_KEEPS_NOTHING.text().then(&note);
        }
        self.value("snippet", &code);
        self.text("snippet-note", &note);
    }

    fn overrides(&mut self) {
        let choice = &self.model.problem().judge;
        for key in FormatChoice::OVERRIDES.into_iter().filter_map(Key::named) {
            let (id, value) = (format!("set-{}", key.name), choice.value(key.name));
            if key.name == "order" {
                let order = |order: Order| self.item(&order_value(order), &four(order.quadrants()));
                let orders = Order::all().take(24).map(order).collect();
                self.picker(&id, orders, &value);
            } else {
                self.field(&id, Control::Setting(key), &value);
            }
            self.flag(&id, "disabled", !applies(key.name, choice.format().layout));
        }
        let complaints = self.model.fields.complaints(&[Place::Overrides]);
        self.usable("reset-format", choice.is_adjusted() || !complaints.is_empty());
        self.text("format-problem", &complaints);
    }
}
