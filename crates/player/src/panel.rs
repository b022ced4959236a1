//! The text beside the board. Only the lines and columns in view are ever made.

use crate::draw::Tiles;
use crate::modes::Activity;
use crate::modes::review::Review;
use crate::words::digits;
use crate::{Export, Player};
use tromino_core::{Cell, Layout, TileSource};

/// The part of the text that is in view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The lines in view.
    pub lines: Vec<Line>,
    /// The first column and the first line in view, from 0.
    pub position: [u64; 2],
    /// The largest position.
    pub extent: [u64; 2],
    /// The characters in a column.
    pub column_width: u32,
}

/// One line of a [`Page`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The line's number, padded.
    pub number: String,
    /// The text: one span for a list, one for each number of a grid.
    pub spans: Vec<Span>,
}

/// Some text of a [`Line`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The characters.
    pub text: String,
    /// `now`, `lit`, `later`, `bad`, `hole` or nothing.
    pub mark: &'static str,
    /// The step that a click goes to.
    pub step: Option<u64>,
}

#[derive(Debug)]
pub(crate) struct Panel {
    /// The first column and line in view, from 0.
    position: [u64; 2],
    /// The characters across and lines down that fit.
    room: [u32; 2],
    /// Whether a line was just put in view on purpose, so the step is not to be followed.
    is_pinned: bool,
}

impl Default for Panel {
    fn default() -> Self {
        Self { position: [0, 0], room: [36, 20], is_pinned: false }
    }
}

impl Panel {
    pub(crate) fn show_line_once(&mut self, line: u64) {
        self.position = [0, line.saturating_sub(3)];
        self.is_pinned = true;
    }
}

/// The size of the whole text.
struct Measures {
    /// Columns and lines.
    size: [u64; 2],
    /// Columns and lines in view.
    shown: [u64; 2],
    column_width: u32,
    gutter: usize,
}

fn padded(text: String, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.len())) + &text
}

impl Player {
    /// Follows the size of the text panel, in characters and lines.
    pub fn resize_text(&mut self, room: [u32; 2]) {
        let room = room.map(|length| length.clamp(1, 400));
        if std::mem::replace(&mut self.panel.room, room) != room {
            self.panel.is_pinned = self.is_checking();
            self.reveal_in_text(self.step());
            self.mark_changed();
        }
    }

    /// The text in view. An exercise shows none.
    pub fn page(&self) -> Page {
        if self.activity.lays_tiles() || !self.settings.controls.has("text") {
            return Page::default();
        }
        let Measures { size, shown, column_width, gutter } = self.measures();
        let extent = [0, 1].map(|axis| size[axis].saturating_sub(shown[axis]));
        let position = [0, 1].map(|axis| self.panel.position[axis].min(extent[axis]));
        // One more of each is made, for the one that shows in part.
        let [columns, lines] = [0, 1]
            .map(|axis| position[axis] + 1..=size[axis].min(position[axis] + shown[axis] + 1));
        let window = |text: &str| {
            text.chars().skip(position[0] as usize).take(shown[0] as usize + 1).collect()
        };
        let (tiles, format) = (self.tiles(), self.format());
        let is_list = matches!(self.activity, Activity::Watch) && format.layout != Layout::Grid;
        let list = is_list.then(|| Export::new(Tiles::of(self.tiling()), format, lines.clone()));
        let list = list.and_then(Export::shown_text).unwrap_or_default();
        let mut list = list.as_bytes().split(|&byte| byte == b'\n');

        let spans = |line: u64| match &self.activity {
            Activity::Check(review) => {
                vec![self.output_span(
                    review,
                    line as u32,
                    window(self.output.line(line as usize - 1)),
                )]
            }
            _ if is_list => {
                let step = self.tiling().tile(line).and_then(|tile| tiles.step_at(tile.elbow()));
                let text = list.next().and_then(|line| std::str::from_utf8(line).ok());
                vec![self.span(window(text.unwrap_or_default()), step)]
            }
            _ => {
                let cells = columns.clone().map(|col| Cell::new(line as u32, col as u32));
                cells.map(|cell| self.grid_span(&tiles, cell, column_width as usize)).collect()
            }
        };
        let numbers = lines.clone().map(|line| padded(format!("{line}"), gutter));
        let lines =
            numbers.zip(lines.map(spans)).map(|(number, spans)| Line { number, spans }).collect();
        Page { lines, position, extent, column_width }
    }

    fn span(&self, text: String, step: Option<u64>) -> Span {
        let mark = match step {
            None => "",
            _ if step == self.lit_step() => "lit",
            Some(step) if step == self.step() => "now",
            Some(step) if step > self.step() => "later",
            Some(_) => "",
        };
        Span { text, mark, step }
    }

    fn grid_span(&self, tiles: &Tiles, cell: Cell, width: usize) -> Span {
        let text = padded(format!("{}", self.format().grid_value(&self.tiling(), cell)), width);
        let span = self.span(text, tiles.step_at(cell));
        if span.step.is_none() { Span { mark: "hole", ..span } } else { span }
    }

    fn output_span(&self, review: &Review, line: u32, text: String) -> Span {
        let span = self.span(text, review.step_on_line(line));
        let is_bad = review.report.as_ref().is_some_and(|report| report.line == Some(line));
        if is_bad { Span { mark: "bad", ..span } } else { span }
    }

    fn measures(&self) -> Measures {
        let (board, format) = (self.settings.board, self.format());
        let lines = format.lines(board);
        let (size, column_width) = match (&self.activity, format.layout) {
            (Activity::Check(_), _) => ([self.output.widest as u64, self.output.lines()], 1),
            (_, Layout::Grid) => {
                let mark = digits(format.hole_mark.unsigned_abs().into())
                    + u32::from(format.hole_mark < 0);
                ([lines, lines], self.number_digits().max(mark) + 1)
            }
            (_, layout) => {
                let field =
                    digits(board.side().into()) + format.separator.as_str().len().max(1) as u32;
                (
                    [
                        u64::from(if layout == Layout::Cells {
                            6 * field - 1
                        } else {
                            2 * field + 1
                        }),
                        lines,
                    ],
                    1,
                )
            }
        };
        let gutter = digits(size[1]);
        let across = self.panel.room[0].saturating_sub(gutter + 2) / column_width;
        let shown = [across.max(1), self.panel.room[1]].map(u64::from);
        Measures { size, shown, column_width, gutter: gutter as usize }
    }

    pub(crate) fn scroll_text(&mut self, top: u64, left: u64) {
        if std::mem::replace(&mut self.panel.position, [left, top]) != [left, top] {
            self.mark_changed();
        }
    }

    /// Scrolls to the text of `step`.
    pub(crate) fn reveal_in_text(&mut self, step: u64) {
        if std::mem::take(&mut self.panel.is_pinned) {
            return;
        }
        match self.tiles().tile(step) {
            Some(tile) => self.reveal_cell_in_text(tile.elbow()),
            None if step == 0 => self.panel.position = [0, 0],
            None => {}
        }
    }

    /// Scrolls to the text of the tile on `cell`, by as little as will do.
    pub(crate) fn reveal_cell_in_text(&mut self, cell: Cell) {
        let has_columns =
            matches!(self.tiles(), Tiles::Computed(_)) && self.format().layout == Layout::Grid;
        let place = [has_columns.then_some(cell.col.into()), self.line_of(cell)];
        let shown = self.measures().shown;
        for axis in 0..2 {
            if let Some(line) = place[axis] {
                let first = &mut self.panel.position[axis];
                *first = (*first).min(line - 1).max(line.saturating_sub(shown[axis]));
            }
        }
    }
}
