//! What a board shows, as plain data. Equal pictures draw alike.

use super::{Ink, Tiles};
use crate::words::{Lang, Text};
use tromino_core::{Area, Call, Cell, Format, Obstacle, Origin, Region, Tile, TileSource};

/// Everything on the canvas, apart from where the camera is.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub(crate) region: Region,
    pub(crate) tiles: Tiles,
    /// How many of the tiles are laid.
    pub(crate) laid: u64,
    /// How far the last of those has come into place, from 0 to 1.
    pub(crate) arrival: f32,
    pub(crate) colouring: Colouring,
    /// Numbers the tiles that have no labels of their own.
    pub(crate) format: Format,
    /// What the rulers count from.
    pub(crate) origin: Origin,
    /// Drawn over the tiles, in this order.
    pub(crate) marks: Vec<Mark>,
    /// What it shows, in words.
    pub(crate) title: String,
    pub(crate) lang: Lang,
}

/// What a tile's colour tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colouring {
    /// Nothing: it only sets neighbours apart.
    #[default]
    Plain,
    Depth,
    Shape,
}

/// Something that is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A heavy outline.
    Ring(Tile, Ink),
    /// A small circle, if the area is too small or too far away to make out.
    Locator(Area, Ink),
    /// A line around the whole board.
    Border(Ink),
    /// A veil over all but a call's sub-board.
    Spotlight(Call),
    /// A call's sub-board with its quadrants, and its hole or the holes of all four.
    Call { call: Call, with_new_holes: bool },
    /// What is wrong with the laid tiles, and the cells that none covers.
    Flaws { with_gaps: bool },
    /// The cell where something first goes wrong.
    Fault(Cell),
    /// The tile that a click would lay.
    Preview { tile: Tile, fits: bool },
    /// The tile that a hint says to lay, or to lift.
    Hint { tile: Tile, lifts: bool },
    /// A tile that a program has laid.
    Carpet(Tile),
    /// What a program has put in a cell, which `is_loose` while it is part of no tile.
    Label { cell: Cell, label: i64, is_loose: bool },
    /// A line around some cells.
    Outline(Area, Ink),
    /// What shows that there is no tiling.
    Obstacle(Obstacle),
    /// Every cell where the princess leaves a board that can be tiled.
    Standing,
    /// A cell that a drag has drawn over.
    Stroke(Cell),
    /// The keyboard's cursor.
    Cursor(Cell),
}

impl Picture {
    /// This picture with rulers that count from 0, if `origin` or its own format does.
    pub fn counted_from(self, origin: Origin) -> Self {
        if origin == self.origin || origin == Origin::One {
            return self;
        }
        let title = Text::default().then(&self.title).counted_from(origin).get(self.lang).into();
        Self { origin, title, ..self }
    }

    pub(super) fn is_covered(&self, cell: Cell) -> bool {
        self.tiles.step_at(cell).is_some_and(|step| step <= self.laid)
    }
}
