//! What the choices of the Embed dialog do.

use crate::codec::{Named, url};
use crate::model::{Control, Draft, EmbedKind, ReadyMade};
use tromino_words::Text;

pub(super) fn edit(draft: &mut Draft, control: Control, text: &str) -> Result<(), Text> {
    let is_on = text == "true";
    match control {
        Control::Preview => {
            draft.follow_preview(url::read(text));
            return Ok(());
        }
        Control::EmbedKind => {
            draft.chosen_kind = Some(EmbedKind::named("kind", text)?);
            return Ok(());
        }
        Control::EmbedReadyMade => draft.choose(ReadyMade::named("ready", text)?),
        Control::EmbedKeepsTiles => draft.keeps_tiles = is_on,
        Control::EmbedPart(part) => draft.choose_controls(&draft.parts().with(part, is_on).text()),
        Control::EmbedKey(key) => match text {
            "" | "false" => draft.choose_key(key.name, None),
            "true" => draft.choose_key(key.name, Some("")),
            _ => draft.choose_key(key.name, Some(text)),
        },
        _ => {}
    }
    draft.preview();
    Ok(())
}
