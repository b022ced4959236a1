//! Keeps what matters in view in the text beside the board.

use crate::model::Model;
use crate::model::activity::Panel;
use crate::view::text;
use tromino_core::TileSource;

pub(super) fn resize(model: &mut Model, room: [u32; 2]) {
    let room = room.map(|length| length.clamp(1, 400));
    if std::mem::replace(&mut model.scroll.room, room) != room {
        show_afresh(model);
    }
}

/// A checked output is shown from its fault, and any other text at the present step.
pub(super) fn show_afresh(model: &mut Model) {
    match model.activity().panel(&model.options) {
        Panel::Review(_, review) if model.activity().is_finished() => {
            let line = review.bad_line().unwrap_or(1);
            model.scroll.position = [0, line.saturating_sub(3).into()];
        }
        _ => show_step(model),
    }
}

pub(super) fn show_step(model: &mut Model) {
    match model.tiles().tile(model.step()) {
        Some(tile) => model.scroll.position = text::position_showing(model, tile.elbow()),
        None if model.step() == 0 => model.scroll.position = [0, 0],
        None => {}
    }
}
