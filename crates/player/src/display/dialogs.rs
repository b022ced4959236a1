//! The dialogs. Only the open one is worked out.

use super::{Display, Property};
use crate::embed::Embed;
use crate::player::Dialog;
use crate::settings::{Parts, applies, order_value};
use crate::words::{Text, four, say};
use crate::{DIALOGS, FormatChoice};
use tromino_core::Order;

impl Display<'_> {
    pub(super) fn dialogs(&mut self) {
        let open = self.player.dialog;
        match open {
            Some(Dialog::Export) => self.export(),
            Some(Dialog::Embed) => self.embed(),
            Some(Dialog::Format) => self.overrides(),
            Some(Dialog::Find) => self.bind("follow", Property::Checked(self.player.follows)),
            Some(Dialog::Help) => {
                let settings = &self.player.settings;
                self.value("lang", &settings.lang.map_or("", |lang| lang.tag()));
                self.value("theme", &settings.theme.name());
            }
            None => {}
        }
        let preview = (open == Some(Dialog::Embed)).then(|| self.player.embedded_element(""));
        self.bind("preview", Property::Markup(preview.unwrap_or_default()));
        for (index, name) in DIALOGS.into_iter().enumerate() {
            let is_open = open.is_some_and(|dialog| dialog as usize == index);
            if is_open {
                self.text(&format!("{name}-problem"), &self.player.notice);
            }
            self.bind(&format!("{name}-dialog"), Property::Open(is_open));
        }
    }

    fn export(&mut self) {
        let player = self.player;
        let preset = player.settings.format.preset();
        self.bind("export-format", Property::Items(self.judges(false)));
        self.value("export-format", &preset.name);
        self.shown("range", player.offers_range());
        self.value("from", &player.export_range().0);
        self.value("to", &player.export_range().1);

        let export = player.offered_export();
        let is_shown = export.as_ref().is_ok_and(|export| export.is_short());
        self.shown("export-text", is_shown);
        self.shown("copy-text", is_shown);
        self.shown("download-text", export.is_ok());
        let summary = match &export {
            Ok(export) => {
                let size = say::EXPORT_SIZE.with(&[
                    &player.settings.board,
                    &preset.judge,
                    &export.lines(),
                ]);
                if is_shown { size } else { size.then(say::TOO_LONG_TO_SHOW) }
            }
            Err(refusal) => Text::clone(refusal),
        };
        self.text("export-summary", &summary);
        self.value(
            "export-text",
            &export.ok().and_then(|export| export.shown_text()).unwrap_or_default(),
        );
    }

    fn embed(&mut self) {
        let embed = &self.player.embed;
        for part in Parts::NAMES {
            self.bind(&format!("embed-{part}"), Property::Checked(embed.parts.has(part)));
        }
        for (switch, is_on) in Embed::SWITCHES.into_iter().zip(embed.switches) {
            self.bind(&format!("embed-{switch}"), Property::Checked(is_on));
        }
        self.choice("kind", &Embed::KINDS, embed.kind);
        let (code, note) = self.player.snippet();
        self.value("snippet", &code);
        self.text("snippet-note", &note);
    }

    fn overrides(&mut self) {
        let choice = &self.player.settings.format;
        let order = |order: Order| self.item(&order_value(order), &four(order.quadrants()));
        self.bind("set-order", Property::Items(Order::all().take(24).map(order).collect()));
        for key in FormatChoice::OVERRIDES {
            let id = format!("set-{key}");
            self.value(&id, &choice.value(key));
            self.flag(&id, "disabled", !applies(key, choice.format().layout));
        }
        self.usable("reset-format", choice.is_adjusted());
    }
}
