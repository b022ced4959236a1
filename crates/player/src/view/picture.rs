//! What the canvas shows.

use crate::codec::misfit;
use crate::draw::{Ink, Mark, Picture, Region, Scene, draw};
use crate::model::Model;
use crate::model::activity::Panel;
use crate::words::say;
use tromino_core::{Origin, Tile, TileSource};

pub(crate) fn picture(model: &Model) -> Picture {
    let (mut picture, pointing) = (board(model, model.clock.arrival as f32), &model.pointing);
    if let Some(tile) = preview(model) {
        let misfit = misfit(Some(tile), model.problem().board, &|cell| model.is_covered(cell));
        picture.marks.push(Mark::Preview { tile, fits: misfit.is_none() });
    } else if let Some(tile) = lit_step(model).and_then(|step| picture.tiles.tile(step)) {
        picture.marks.push(Mark::Ring(tile, Ink::MUTED));
        if pointing.cell.is_none() {
            picture.marks.push(Mark::Locator(tile.area(), Ink::MUTED));
        }
    }
    picture.marks.extend(pointing.stroke.iter().copied().map(Mark::Stroke));
    picture.marks.extend(pointing.shown_cursor().map(Mark::Cursor));
    picture
}

pub(crate) fn still(model: &Model, ratio: f64) -> Scene {
    draw(&board(model, 1.0), &model.camera.cropped(ratio))
}

/// The step whose tile or text is being pointed at.
pub(crate) fn lit_step(model: &Model) -> Option<u64> {
    let on_board = model.pointing.cell.and_then(|cell| model.tiles().step_at(cell));
    model.pointing.text_step.or(on_board.filter(|&step| step <= model.step()))
}

/// The picture without what is being pointed at.
fn board(model: &Model, arrival: f32) -> Picture {
    let (activity, options, board) = (model.activity(), &model.options, model.problem().board);
    let (tiles, laid) = (model.tiles(), model.step());
    let mut marks = activity.marks(options);
    let is_explained = matches!(activity.panel(options), Panel::Explanation(_));
    if model.is_racing() {
        // Marks that moved with every frame would only flicker.
        marks.retain(|mark| !matches!(mark, Mark::Spotlight(_) | Mark::Call { .. }));
    } else if let Some(tile) = tiles.tile(laid).filter(|_| is_explained || !activity.is_finished())
    {
        marks.extend((arrival >= 0.6).then_some(Mark::Ring(tile, Ink::ACCENT)));
        marks.push(Mark::Locator(tile.area(), Ink::ACCENT));
    }
    Picture {
        region: Region { hole: Some(model.princess()), ..tiles.board().into() },
        colouring: activity.colouring(options),
        format: model.problem().format(),
        title: say::PICTURE.with(&[&board, &board.hole(), &laid]).get(model.lang()).into(),
        origin: Origin::One,
        lang: model.lang(),
        tiles,
        laid,
        arrival,
        marks,
    }
}

/// The carpet that a click would lay.
fn preview(model: &Model) -> Option<Tile> {
    let cell = model.pointing.cell.filter(|_| !model.activity().is_finished())?;
    let Panel::Exercise(exercise) = model.activity().panel(&model.options) else { return None };
    let tile = Tile::with_elbow(cell, model.pointing.gap)?;
    // A wrong try stays marked as one while the pointer rests on it.
    (exercise.miss != Some(tile) && !model.is_covered(cell) && cell != model.princess())
        .then_some(tile)
}
