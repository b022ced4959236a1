//! A cell or a step in words, for the line under the board and for a screen reader.

use super::explain;
use super::text::line_of;
use crate::model::Model;
use crate::model::activity::Panel;
use crate::say;
use tromino_core::{Cell, TileSource};
use tromino_words::Text;

/// A cell's row, column, tile number and line. An exercise does not tell what is to come.
pub(crate) fn cell(model: &Model, cell: Cell) -> Text {
    let is_covered = model.is_covered(cell);
    let is_told = model.tiles().step_at(cell) <= Some(model.activity().last_told_step());
    let number = if is_told { model.tiles().number_at(cell, &model.format()) } else { None };
    let content = match (number, line_of(model, cell)) {
        _ if Some(cell) == model.princess() => say::THE_PRINCESS.text(),
        _ if model.program().is_some() && !is_covered => say::NOT_WRITTEN.text(),
        (Some(number), _) if model.lays_tiles() || model.program().is_some() => {
            say::TILE.with([&number])
        }
        (Some(number), Some(line)) if is_covered => say::TILE_ON_LINE.with([&number, &line]),
        (Some(number), Some(line)) => say::TILE_TO_COME.with([&number, &line]),
        (None, Some(line)) if is_covered => say::NO_NUMBER_ON_LINE.with([&line]),
        _ => say::EMPTY_CELL.text(),
    };
    say::AT_CELL.with([
        &model.reader().line_number(cell.row),
        &model.reader().line_number(cell.col),
        &content,
    ])
}

/// The present step, with its tile and the reason for it unless `is_hurried`.
pub(crate) fn step(model: &Model, is_hurried: bool) -> Text {
    if is_hurried {
        return say::STEP_OF.with([&model.step(), &model.activity().last_step()]);
    }
    match model.activity().panel(&model.options) {
        Panel::Explanation(sequence) if model.program().is_some() => {
            explain::sentence(model, &sequence)
        }
        Panel::Explanation(sequence) if model.step() > 0 => {
            laying(model).then(&explain::sentence(model, &sequence))
        }
        _ => laying(model),
    }
}

/// The present step and its tile.
pub(crate) fn laying(model: &Model) -> Text {
    let (tiles, step, last) = (model.tiles(), model.step(), model.activity().last_step());
    let Some(tile) = tiles.tile(step) else { return say::STEP_OF.with([&step, &last]) };
    let number = tiles.number_at(tile.elbow(), &model.format()).unwrap_or_default();
    let [a, b, c] = tile.cells();
    say::STEP_LAYS.with([&step, &last, &number, &a, &b, &c])
}
