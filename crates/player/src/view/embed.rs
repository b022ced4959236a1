//! The snippets and the page that put the present board somewhere else.

use crate::codec::{Named, url};
use crate::model::{EmbedKind, Model};
use crate::say;
use std::net::Ipv4Addr;
use tromino_draw::escape;
use tromino_words::Text;

/// The markup of a board with the keys of `link`, and `extra` attributes.
pub fn element(link: &[(&str, String)], extra: &str) -> String {
    let mut markup = format!("<tromino-board{extra}");
    for (key, value) in link {
        markup += &match value.as_str() {
            "" => format!(" {key}"),
            _ => format!(" {key}=\"{}\"", escape(value)),
        };
    }
    markup + "></tromino-board>"
}

/// The preview's markup. It stays the same while the reader plays with it.
pub(crate) fn preview(model: &Model) -> String {
    let (link, revision) = &model.dialogs.draft.previewed;
    element(link, &format!(" data-preview=\"{revision}\""))
}

/// The host of `address`, if only this computer or its own network knows it.
fn local_host(address: &str) -> Option<&str> {
    let authority = address.split('/').nth(2)?;
    let host = match authority.rsplit_once(':') {
        Some((host, _port)) if !authority.ends_with(']') => host,
        _ => authority,
    };
    let is_local = match host.parse::<Ipv4Addr>() {
        Ok(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified(),
        Err(_) if host.starts_with('[') => {
            ["[::1]", "[fc", "[fd", "[fe80"].iter().any(|start| host.starts_with(start))
        }
        Err(_) => {
            !host.contains('.') || [".local", ".localhost"].iter().any(|end| host.ends_with(end))
        }
    };
    is_local.then_some(host)
}

pub(crate) fn page_name(model: &Model) -> String {
    let draft = &model.dialogs.draft;
    let parts = ["k", "board", "hole", "mode"].into_iter().filter_map(|key| draft.get(key));
    let parts = parts.chain(draft.ready_made.map(|ready_made| ready_made.name()));
    let prefix = if draft.get("k").is_some() { "k" } else { "" };
    format!("tromino-{prefix}{}", parts.collect::<Vec<_>>().join("-").replace(',', "-"))
}

/// The code to paste, and what else it needs.
pub(crate) fn snippet(model: &Model) -> (String, Text) {
    let (draft, keys) = (&model.dialogs.draft, model.dialogs.draft.link());
    let kind = draft.kind();
    let (known, file) = match kind {
        EmbedKind::Element => (&model.host.script_address, "tromino.js"),
        _ => (&model.host.page_address, "tromino.html"),
    };
    let address = known.as_deref().unwrap_or(file);
    let link = format!("{address}#{}", url::write(&keys));
    let code = match kind {
        EmbedKind::Element => {
            format!("<script src=\"{}\"></script>\n{}", escape(address), element(&keys, ""))
        }
        EmbedKind::Iframe => format!(
            "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"640\" style=\"border:0;max-height:100vh\" \
             allow=\"clipboard-write; fullscreen\" \
             sandbox=\"allow-scripts allow-downloads allow-modals allow-same-origin\"></iframe>",
            escape(&link),
            say::FRAME_TITLE.get(model.lang()),
        ),
        EmbedKind::Link => link,
    };
    let note = match local_host(address) {
        Some(host) => say::LOCAL_ADDRESS.with([&host, &file]),
        None if known.is_none() => say::PUT_BESIDE.with([&file]),
        None if kind != EmbedKind::Element && !model.host.is_page => say::GUESSED_ADDRESS.text(),
        None => Text::default(),
    };
    (code, note)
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
        element(&model.dialogs.draft.link(), " page"),
    );
    [before, "</script>\n</html>\n".into()]
}
