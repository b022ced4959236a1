//! The pointer and the keyboard's cursor on the board.

use super::Player;
use crate::draw::MARKER_RADIUS;
use crate::draw::camera::{Point, centre_of, each_axis, within};
use crate::gesture::{Gesture, Grip, Motion, distance};
use crate::modes::Activity;
use crate::words::{Text, say};
use crate::{Command, Phase, Pointer};
use tromino_core::{Area, Board, Cell, Corner, Tile, TileSource};

#[derive(Debug)]
pub(crate) struct Pointing {
    /// The cell that is being pointed at, by any means.
    pub(crate) cell: Option<Cell>,
    /// The orientation of the carpet in hand.
    pub(crate) gap: Corner,
    /// The cells that a drag has drawn over.
    pub(crate) stroke: Vec<Cell>,
    /// The step whose text is being pointed at.
    text_step: Option<u64>,
    cursor: Option<Cell>,
    shows_cursor: bool,
    gesture: Gesture,
}

impl Default for Pointing {
    fn default() -> Self {
        Self {
            cell: None,
            gap: Corner::TopLeft,
            stroke: Vec::new(),
            text_step: None,
            cursor: None,
            shows_cursor: false,
            gesture: Gesture::default(),
        }
    }
}

impl Pointing {
    /// The keyboard's cursor, while it shows.
    pub(crate) fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|_| self.shows_cursor)
    }

    pub(super) fn place_cursor(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        self.cell = self.cursor();
    }

    pub(super) fn hide_cursor(&mut self) {
        if std::mem::take(&mut self.shows_cursor) {
            self.cell = None;
        }
    }

    pub(super) fn keep_on(&mut self, board: Board) {
        self.cursor = self.cursor.map(|cell| Board::nearest(board.k(), cell).hole());
        self.cell = self.cell.filter(|&cell| board.contains(cell));
        self.stroke.retain(|&cell| board.contains(cell));
    }
}

impl Player {
    /// Whether a finger that lands at `at` has something to drag, so that the page must not scroll.
    pub fn takes_touch(&self, at: [f64; 2]) -> bool {
        self.camera.is_zoomed() || self.grip(at) != Grip::Board
    }

    /// Whether a click lays a tile, rather than moving the princess.
    pub fn lays_tiles(&self) -> bool {
        self.activity.lays_tiles()
    }

    /// Whether the wheel, turned this way, would change the view.
    pub fn takes_wheel(&self, distance: f64) -> bool {
        self.camera.is_zoomed() || (distance < 0.0 && self.camera.can_zoom_in())
    }

    /// The CSS cursor over the canvas.
    pub(crate) fn pointer_shape(&self) -> &'static str {
        let is_free = !self.settings.locked || self.activity.lays_tiles();
        match self.pointing.cell {
            _ if self.pointing.gesture.dragged().is_some() => "grabbing",
            Some(cell) if is_free && cell == self.princess() && !self.activity.lays_tiles() => {
                "grab"
            }
            Some(_) if is_free => "pointer",
            _ => "default",
        }
    }

    fn grip(&self, at: Point) -> Grip {
        let (hole, lens) = (self.princess(), self.camera.lens());
        let is_on_princess = self.camera.cell_at(at) == Some(hole)
            || distance(at, lens.to_screen(centre_of(Area::new(hole, hole))))
                <= MARKER_RADIUS * 1.5;
        match self.activity.lays_tiles() {
            true if self.camera.is_zoomed() || !lens.shows(at) => Grip::Board,
            true => Grip::Stroke,
            false if is_on_princess && !self.settings.locked => Grip::Princess,
            false => Grip::Board,
        }
    }

    pub(super) fn pointer(&mut self, phase: Phase, pointer: Pointer) {
        let grip = self.grip(pointer.at);
        let Some(motion) = self.pointing.gesture.track(phase, pointer, grip) else { return };
        let pointed = self.pointing.cell;
        match motion {
            Motion::Hover(at) => {
                self.pointing.stroke.clear();
                self.point_at(at.and_then(|at| self.camera.cell_at(at)));
            }
            Motion::Press(at) => {
                self.pointing.shows_cursor = false;
                self.pointing.cell = self.camera.cell_at(at);
            }
            Motion::Click(at) => {
                self.camera.cell_at(at).into_iter().for_each(|cell| self.activate(cell));
                // A finger does not hover, so no preview stays behind.
                self.pointing.cell =
                    self.pointing.cell.filter(|_| !pointer.is_touch || self.settings.locked);
            }
            Motion::Drag { grip, from, to } => self.drag(grip, from, to),
            Motion::Drop(grip) => self.release(grip, pointer),
            Motion::Pinch { from, to, factor } => {
                self.camera.zoom_by(factor, Some(from));
                self.camera.pan_by(each_axis(|axis| to[axis] - from[axis]));
            }
        }
        self.changed |= !matches!(motion, Motion::Hover(_)) || pointed != self.pointing.cell;
    }

    fn drag(&mut self, grip: Grip, from: Point, to: Point) {
        self.pointing.cell = None;
        match grip {
            Grip::Board => {
                self.follows &= !self.camera.is_zoomed();
                self.camera.pan_by(each_axis(|axis| to[axis] - from[axis]));
            }
            Grip::Princess => self.move_princess(self.camera.nearest_cell(to)),
            Grip::Stroke => {
                let stroke = &mut self.pointing.stroke;
                for cell in [from, to].into_iter().filter_map(|at| self.camera.cell_at(at)) {
                    // Going back over the stroke takes it back.
                    let kept =
                        stroke.iter().position(|&drawn| drawn == cell).unwrap_or(stroke.len());
                    stroke.truncate(kept.min(3));
                    stroke.push(cell);
                }
            }
        }
    }

    fn release(&mut self, grip: Grip, pointer: Pointer) {
        if let (Grip::Stroke, &[a, b, c]) = (grip, &self.pointing.stroke[..])
            && let Some(tile) = Tile::from_cells([a, b, c])
        {
            self.pointing.gap = tile.gap();
            self.lay(Some(tile));
        }
        self.pointing.stroke.clear();
        self.pointing.cell = self.camera.cell_at(pointer.at).filter(|_| !pointer.is_touch);
    }

    pub(super) fn wheel(&mut self, at: Point, distance: f64) {
        let notch = 1.0 + within(distance.abs(), 0.0, 400.0) / 300.0;
        self.camera.zoom_by(if distance < 0.0 { notch } else { 1.0 / notch }, Some(at));
        self.pointing.cell = self.camera.cell_at(at);
        self.changed = true;
    }

    pub(super) fn pan(&mut self, across: i32, down: i32) {
        let stride = self.camera.span() * self.camera.lens().scale / 5.0;
        self.camera.pan_by([across, down].map(|direction| -f64::from(direction) * stride));
        self.changed = true;
    }

    /// Moves by one drawn square. A cursor that was hidden only appears.
    pub(super) fn move_cursor(&mut self, across: i32, down: i32) {
        let visible = self.camera.visible();
        let mut known = self.pointing.cursor.into_iter().chain([self.princess()]);
        let middle = Cell::new(
            visible.first.row.midpoint(visible.last.row),
            visible.first.col.midpoint(visible.last.col),
        );
        let from = known.find(|&cell| visible.contains(cell)).unwrap_or(middle);
        let stride = i32::from(self.pointing.shows_cursor) << self.camera.block_level();
        let to = Cell::new(
            from.row.saturating_add_signed(down.signum() * stride),
            from.col.saturating_add_signed(across.signum() * stride),
        );
        let cell = Board::nearest(self.tiles().board().k(), to).hole();
        (self.pointing.cursor, self.pointing.shows_cursor) = (Some(cell), true);
        self.camera.reveal(Area::new(cell, cell));
        self.point_at(Some(cell));
        self.announcement = self.describe_cell(cell);
        self.changed = true;
    }

    fn point_at(&mut self, cell: Option<Cell>) {
        self.pointing.cell = cell.or(self.pointing.cursor());
        if let Some(cell) = cell.filter(|_| !self.playback.playing) {
            self.reveal_cell_in_text(cell);
        }
    }

    pub(super) fn light(&mut self, step: Option<u64>) {
        self.changed |= step != self.pointing.text_step;
        self.pointing.text_step = step;
    }

    pub(super) fn activate_cursor(&mut self) {
        match self.pointing.cursor() {
            Some(cell) => self.activate(cell),
            None => self.move_cursor(0, 0),
        }
    }

    /// A click, a tap or Enter on `cell`.
    fn activate(&mut self, cell: Cell) {
        self.pointing.cursor = Some(cell);
        if self.activity.lays_tiles() {
            let mut lifted = false;
            self.in_puzzle(|puzzle| lifted = puzzle.lift(cell));
            if !lifted {
                self.lay(Tile::with_elbow(cell, self.pointing.gap));
            }
            return;
        }
        if !self.settings.locked {
            self.move_princess(cell);
            self.announcement = self.describe_cell(cell);
        }
        if self.step() == 0 {
            self.command(Command::Play);
        }
    }

    fn move_princess(&mut self, cell: Cell) {
        if self.tiles().board().k() == self.settings.board.k() {
            self.set_board(Board::nearest(self.settings.board.k(), cell));
        }
    }

    fn lay(&mut self, tile: Option<Tile>) {
        let (tiling, step) = (self.tiling(), self.step());
        self.in_puzzle(|puzzle| puzzle.lay(tile));
        if let Activity::Predict(predict) = &mut self.activity
            && predict.attempt(tile, tiling, step)
        {
            self.playback.seek(step + 1);
        }
    }

    /// The carpet that a click would lay.
    pub(crate) fn preview(&self) -> Option<Tile> {
        let cell =
            self.pointing.cell.filter(|_| self.activity.lays_tiles() && !self.is_finished())?;
        let tile = Tile::with_elbow(cell, self.pointing.gap)?;
        // A wrong try stays marked as one while the pointer rests on it.
        let is_miss = matches!(&self.activity, Activity::Predict(own) if own.miss == Some(tile));
        (!is_miss && !self.is_covered(cell) && cell != self.princess()).then_some(tile)
    }

    /// The step whose tile or text is being pointed at.
    pub(crate) fn lit_step(&self) -> Option<u64> {
        let on_board = self.pointing.cell.and_then(|cell| self.tiles().step_at(cell));
        self.pointing.text_step.or(on_board.filter(|&step| step <= self.step()))
    }

    /// A cell's row, column, tile number and line. An exercise does not tell what is to come.
    pub(crate) fn describe_cell(&self, cell: Cell) -> Text {
        let is_told = self.is_covered(cell) || matches!(self.activity, Activity::Watch);
        let number = self.tiles().number_at(cell, &self.format()).filter(|_| is_told);
        let content = match (number, self.line_of(cell)) {
            _ if cell == self.princess() => say::THE_PRINCESS.text(),
            (Some(number), _) if self.activity.lays_tiles() => say::TILE.with(&[&number]),
            (Some(number), Some(line)) if self.is_covered(cell) => {
                say::TILE_ON_LINE.with(&[&number, &line])
            }
            (Some(number), Some(line)) => say::TILE_TO_COME.with(&[&number, &line]),
            _ => say::EMPTY_CELL.text(),
        };
        say::AT_CELL.with(&[&cell.row, &cell.col, &content])
    }
}
