//! The picture of a player, as shapes that any painter can draw. It costs what is on screen,
//! whatever the size of the board.

mod batch;
mod blocks;
mod carpets;
mod lattice;
mod marks;
mod princess;
mod rulers;
mod shape;

pub(crate) use princess::MARKER_RADIUS;
pub use shape::{Align, Rect, Segment, Shape};

use crate::camera::Camera;
use crate::tiles::Tiles;
use crate::words::say;
use crate::{Ink, Player, Viewport};
use lattice::Lattice;

/// A picture, in device pixels. Its three layers are painted in turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The width of the picture.
    pub width: f32,
    /// Its height.
    pub height: f32,
    /// What it shows, in words.
    pub title: String,
    /// The background and the rulers.
    pub under: Vec<Shape>,
    /// The board, clipped to `window`.
    pub inside: Vec<Shape>,
    /// Markers, which may overhang the board.
    pub over: Vec<Shape>,
    /// Where the board shows.
    pub window: Rect,
}

impl Scene {
    /// The font of all text.
    pub const FONT: &str = "system-ui, sans-serif";
}

/// A scene in the making.
struct Stage<'a> {
    player: &'a Player,
    tiles: Tiles,
    cells: Lattice,
    /// The squares that are drawn: the cells, or blocks of them.
    squares: Lattice,
    /// How far the present tile has come into place.
    arrival: f32,
    inside: Vec<Shape>,
    over: Vec<Shape>,
}

impl Player {
    /// What the canvas shows.
    pub fn scene(&self) -> Scene {
        let mut stage = Stage::new(self, &self.camera, self.playback.arrival as f32);
        stage.draw_board();
        stage.draw_pointing();
        stage.finish(&self.camera)
    }

    /// The present view for a slide: still, without the pointer, and cropped to the board.
    /// `ratio` is its pixels to a CSS pixel.
    pub fn picture(&self, ratio: f64) -> Scene {
        let mut camera = self.camera.clone();
        let Viewport { mut width, mut height, .. } = camera.viewport;
        if !camera.is_zoomed() {
            (width, height) = camera.snug_size();
        }
        camera.resize(Viewport { width, height, ratio });
        let mut stage = Stage::new(self, &camera, 1.0);
        stage.draw_board();
        stage.finish(&camera)
    }
}

impl<'a> Stage<'a> {
    fn new(player: &'a Player, camera: &Camera, arrival: f32) -> Self {
        let (cells, squares) =
            (Lattice::new(camera, 0), Lattice::new(camera, camera.block_level()));
        let (inside, over) = (Vec::new(), Vec::new());
        Self { player, tiles: player.tiles(), cells, squares, arrival, inside, over }
    }

    fn draw_board(&mut self) {
        self.inside.push(Shape::rects(vec![self.cells.window()], Ink::BOARD));
        self.draw_grid_lines();
        if self.squares.level == 0 {
            self.draw_carpets();
        } else {
            self.draw_blocks();
        }
        self.draw_scale_note();
        self.draw_princess();
        self.draw_lesson();
        self.draw_flaws();
        self.draw_present_tile();
    }

    fn finish(mut self, camera: &Camera) -> Scene {
        self.draw_princess_marker();
        let [width, height] = self.cells.spot([camera.viewport.width, camera.viewport.height]);
        let window = self.cells.window();
        let mut under = vec![
            Shape::rects(vec![Rect { x: 0.0, y: 0.0, width, height }], Ink::BACKGROUND),
            Shape::rects(vec![window.inset(-self.cells.pixels(1.0))], Ink::GRID),
        ];
        rulers::draw(&self.cells, &mut under);
        let board = self.player.settings.board;
        let title = say::PICTURE.with(&[&board, &board.hole(), &self.player.step()]);
        let title = title.get(self.player.lang()).into();
        Scene { width, height, title, under, inside: self.inside, over: self.over, window }
    }
}
