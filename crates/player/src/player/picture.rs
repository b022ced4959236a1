//! What the canvas shows.

use super::Player;
use crate::draw::{Camera, Colouring, Ink, Mark, Picture, Region, Scene, draw};
use crate::explain;
use crate::modes::{Activity, fitting};
use crate::settings::Mode;
use crate::words::say;
use tromino_core::check::Verdict;
use tromino_core::{TileSource, Walk};

impl Player {
    /// What the canvas shows.
    pub fn picture(&self) -> Picture {
        let mut picture = self.bare_picture(self.playback.arrival as f32);
        if let Some(tile) = self.preview() {
            let fits = fitting(Some(tile), &picture.tiles, self.step()).is_ok();
            picture.marks.push(Mark::Preview { tile, fits });
        } else if let Some(tile) = self.lit_step().and_then(|step| picture.tiles.tile(step)) {
            picture.marks.push(Mark::Ring(tile, Ink::MUTED));
            if self.pointing.cell.is_none() {
                picture.marks.push(Mark::Locator(tile.area(), Ink::MUTED));
            }
        }
        picture.marks.extend(self.pointing.stroke.iter().copied().map(Mark::Stroke));
        picture.marks.extend(self.pointing.cursor().map(Mark::Cursor));
        picture
    }

    /// Which part of the picture is in view.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The present view for a slide: still, without the pointer, and cropped to the board.
    /// `ratio` is its pixels to a CSS pixel.
    pub fn still(&self, ratio: f64) -> Scene {
        draw(&self.bare_picture(1.0), &self.camera.cropped(ratio))
    }

    fn bare_picture(&self, arrival: f32) -> Picture {
        let (tiles, board, laid) = (self.tiles(), self.settings.board, self.step());
        let mut marks = self.lesson_marks();
        let is_at_rest = self.is_finished() && self.explained().is_none();
        if let Some(tile) = tiles.tile(laid).filter(|_| !is_at_rest && !self.is_racing()) {
            marks.extend((arrival >= 0.6).then_some(Mark::Ring(tile, Ink::ACCENT)));
            marks.push(Mark::Locator(tile.area(), Ink::ACCENT));
        }
        Picture {
            region: Region { hole: Some(self.princess()), ..tiles.board().into() },
            colouring: match self.settings.mode {
                Mode::Puzzle => Colouring::Shape,
                _ => [Colouring::Plain, Colouring::Depth, Colouring::Shape]
                    [self.settings.colouring as usize],
            },
            format: self.format(),
            title: say::PICTURE.with(&[&board, &board.hole(), &laid]).get(self.lang()).into(),
            lang: self.lang(),
            tiles,
            laid,
            arrival,
            marks,
        }
    }

    fn lesson_marks(&self) -> Vec<Mark> {
        let (mut marks, step) = (Vec::new(), self.step());
        match &self.activity {
            Activity::Watch => {
                if let Some(sequence) = self.explained().filter(|_| !self.is_racing()) {
                    let call = explain::present_call(&sequence, step);
                    marks.extend(
                        (sequence.walk() != Walk::ByLevel).then_some(Mark::Spotlight(call)),
                    );
                    marks.push(Mark::Call { call, with_new_holes: step > 0 });
                }
            }
            Activity::Predict(predict) => {
                if let Some(call) = predict.hint {
                    marks.extend([
                        Mark::Spotlight(call),
                        Mark::Call { call, with_new_holes: false },
                    ]);
                }
                marks.extend(predict.miss.map(|tile| Mark::Ring(tile, Ink::FAULT)));
            }
            Activity::Puzzle(puzzle) => {
                marks.extend(puzzle.hint.map(|tile| Mark::Ring(tile, Ink::ACCENT)));
                marks.extend((puzzle.ways == 0).then_some(Mark::Border(Ink::FAULT)));
            }
            Activity::Check(review) => {
                if let (Some(report), Some(covering)) = (&review.report, &review.covering)
                    && step >= review.bad_step().unwrap_or(0)
                {
                    let flaws = Mark::Flaws { with_gaps: self.is_finished() };
                    marks.extend(covering.is_flawed().then_some(flaws));
                    let bad = review.bad_step().filter(|_| report.verdict == Verdict::Wrong);
                    let bad = bad.and_then(|step| covering.tile(step));
                    marks.extend(bad.map(|tile| Mark::Ring(tile, Ink::FAULT)));
                    marks.extend(report.fault_cell(self.settings.board).map(Mark::Fault));
                }
            }
        }
        marks
    }
}
