//! The snippets and the page that put the present board somewhere else.

use crate::draw::svg::escape;
use crate::settings::{Parts, url};
use crate::words::{Text, say};
use crate::{KEYS, Player};

/// Where the product's files are served from. Off a server there is no address to give.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Addresses {
    /// Of `tromino.js`.
    pub script: Option<String>,
    /// Of the app, without a fragment.
    pub page: Option<String>,
}

/// The choices of the embed dialog.
#[derive(Clone, Debug)]
pub(crate) struct Embed {
    pub(crate) parts: Parts,
    /// Whether each of [`Embed::SWITCHES`] is on.
    pub(crate) switches: [bool; 3],
    /// An index into [`Embed::KINDS`].
    pub(crate) kind: usize,
}

impl Embed {
    pub(crate) const SWITCHES: [&str; 3] = ["locked", "autoplay", "loop"];
    pub(crate) const KINDS: [&str; 3] = ["element", "iframe", "link"];

    /// Takes a change of the dialog's control `name`.
    pub(crate) fn edit(&mut self, name: &str, value: &str) {
        if let Some(index) = Self::SWITCHES.iter().position(|&switch| switch == name) {
            self.switches[index] = value == "true";
        } else if name == "kind" {
            self.kind = Self::KINDS.iter().position(|&kind| kind == value).unwrap_or(0);
        } else if name == "parts" {
            self.parts = Parts::parse(value).unwrap_or(self.parts);
        } else {
            self.parts = self.parts.with(name, value == "true");
        }
    }
}

impl Default for Embed {
    fn default() -> Self {
        let parts = Parts::NONE.with("hint", true).with("playback", true);
        Self { parts, switches: [false; 3], kind: 0 }
    }
}

impl Player {
    /// The present state, with the dialog's choices in place of this player's.
    fn embedded_state(&self) -> Vec<(&'static str, String)> {
        let value = |key| match Embed::SWITCHES.iter().position(|&switch| switch == key) {
            Some(index) => self.embed.switches[index].then(|| self.saved(key).unwrap_or_default()),
            None if key == "controls" => {
                (self.embed.parts != Parts::ALL).then(|| self.embed.parts.value())
            }
            None => self.saved(key),
        };
        KEYS.into_iter().filter_map(|key| Some((key, value(key)?))).collect()
    }

    /// The element's markup. `extra` is for the caller's own attributes.
    pub(crate) fn embedded_element(&self, extra: &str) -> String {
        let mut markup = format!("<tromino-board{extra}");
        for (key, value) in self.embedded_state() {
            markup += &match value.as_str() {
                "" => format!(" {key}"),
                _ => format!(" {key}=\"{}\"", escape(&value)),
            };
        }
        markup + "></tromino-board>"
    }

    /// The code to paste, and what else it needs.
    pub(crate) fn snippet(&self) -> (String, Text) {
        let Addresses { script, page } = &self.host.addresses;
        let (known, file) = match self.embed.kind {
            0 => (script, "tromino.js"),
            _ => (page, "tromino.html"),
        };
        let address = known.as_deref().unwrap_or(file);
        let link = format!("{address}#{}", url::write(&self.embedded_state()));
        let code = match self.embed.kind {
            0 => format!(
                "<script src=\"{}\"></script>\n{}",
                escape(address),
                self.embedded_element("")
            ),
            1 => format!(
                "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"640\" style=\"border:0\" \
                 allow=\"clipboard-write; fullscreen\" sandbox=\"allow-scripts allow-downloads\">\
                 </iframe>",
                escape(&link),
                say::FRAME_TITLE.get(self.lang()),
            ),
            _ => link,
        };
        (code, if known.is_none() { say::PUT_BESIDE.with(&[&file]) } else { Text::default() })
    }

    /// A page that shows the present state with nothing else: `script` is inside it.
    pub fn embedded_page(&self, script: &str) -> String {
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>Tromino</title>\n<link rel=\"icon\" href=\"data:,\">\n\
             <style>body {{ margin: 0 }}</style>\n{}\n<script>{script}</script>\n</html>\n",
            self.lang().tag(),
            self.embedded_element(" page"),
        )
    }
}
