//! The snippets and the page that put the present board somewhere else.

use crate::codec::url;
use crate::draw::svg::escape;
use crate::model::{EmbedKind, Model};
use crate::words::{Text, say};

/// The present state, with the dialog's choices in place of this board's.
fn link(model: &Model) -> Vec<(&'static str, String)> {
    let (mut settings, [locked, autoplay, loops]) =
        (model.settings(), model.dialogs.embed_switches);
    let options = &mut settings.options;
    (options.locked, options.autoplay) = (locked, autoplay);
    options.repeat = options.repeat.switched(loops);
    options.controls = model.dialogs.embed_parts;
    settings.link()
}

/// The element's markup. `extra` is for the caller's own attributes.
pub(crate) fn element(model: &Model, extra: &str) -> String {
    let mut markup = format!("<tromino-board{extra}");
    for (key, value) in link(model) {
        markup += &match value.as_str() {
            "" => format!(" {key}"),
            _ => format!(" {key}=\"{}\"", escape(&value)),
        };
    }
    markup + "></tromino-board>"
}

/// The code to paste, and what else it needs.
pub(crate) fn snippet(model: &Model) -> (String, Text) {
    let kind = model.dialogs.embed_kind;
    let (known, file) = match kind {
        EmbedKind::Element => (&model.host.script_address, "tromino.js"),
        _ => (&model.host.page_address, "tromino.html"),
    };
    let address = known.as_deref().unwrap_or(file);
    let link = format!("{address}#{}", url::write(&link(model)));
    let code = match kind {
        EmbedKind::Element => {
            format!("<script src=\"{}\"></script>\n{}", escape(address), element(model, ""))
        }
        EmbedKind::Iframe => format!(
            "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"640\" style=\"border:0\" \
             allow=\"clipboard-write; fullscreen\" sandbox=\"allow-scripts allow-downloads\">\
             </iframe>",
            escape(&link),
            say::FRAME_TITLE.get(model.lang()),
        ),
        EmbedKind::Link => link,
    };
    (code, if known.is_none() { say::PUT_BESIDE.with(&[&file]) } else { Text::default() })
}

/// A page that shows the present state with nothing else: what comes before the script's own
/// text, and what comes after.
pub(crate) fn page(model: &Model) -> [String; 2] {
    let before = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>Tromino</title>\n<link rel=\"icon\" href=\"data:,\">\n\
         <style>body {{ margin: 0 }}</style>\n{}\n<script>",
        model.lang().tag(),
        element(model, " page"),
    );
    [before, "</script>\n</html>\n".into()]
}
