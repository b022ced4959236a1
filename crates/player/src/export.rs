//! The answer as text, for a field, the clipboard or a download.

use crate::draw::Tiles;
use crate::modes::Activity;
use crate::words::{Text, say};
use crate::{FormatChoice, Player};
use std::ops::RangeInclusive;
use tromino_core::{Format, Layout, TileSource, Tiling, Writer, tile_count};

/// The largest answer that the browser exports whole, and the largest that it shows in a field.
const MAX_K: u32 = 12;
const MAX_SHOWN_K: u32 = 8;

/// An answer that is being written, chunk by chunk.
pub struct Export {
    writer: Writer<Tiles>,
    lines: u64,
    is_short: bool,
    /// The name for its file, without an extension.
    pub name: String,
}

impl Export {
    /// The size of buffer that [`Self::next_chunk`] takes.
    pub const CHUNK: usize = 1 << 16;

    pub(crate) fn new(tiles: Tiles, format: Format, lines: RangeInclusive<u64>) -> Self {
        let k = tiles.board().k();
        let writer = Writer::for_lines(tiles, format, lines);
        let lines = writer.lines_left();
        let is_short = match format.layout {
            Layout::Grid => k <= MAX_SHOWN_K,
            _ => lines <= tile_count(MAX_SHOWN_K),
        };
        Self { writer, lines, is_short, name: String::new() }
    }

    /// The next piece of the text, which is ASCII; `None` at the end.
    pub fn next_chunk<'a>(&mut self, buffer: &'a mut [u8; Self::CHUNK]) -> Option<&'a [u8]> {
        self.writer.fill(buffer)
    }

    /// How much is written, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.writer.lines_left() as f64 / self.lines.max(1) as f64
    }

    /// The whole text, if it is short enough to show in a field.
    pub fn shown_text(mut self) -> Option<String> {
        let mut text = self.is_short.then(String::new)?;
        let mut buffer = [0; 4096];
        while let Some(chunk) = self.writer.fill(&mut buffer) {
            text += std::str::from_utf8(chunk).ok()?;
        }
        Some(text)
    }

    pub(crate) fn is_short(&self) -> bool {
        self.is_short
    }

    pub(crate) fn lines(&self) -> u64 {
        self.lines
    }
}

impl Player {
    /// The whole answer, in the preset called `format` or else the chosen format. A solved
    /// puzzle's answer is the student's own.
    pub fn whole_answer(&self, format: Option<&str>) -> Result<Export, Text> {
        self.export(&self.format_named(format)?, None)
    }

    /// What the export dialog offers, or why it offers nothing.
    pub fn offered_export(&self) -> Result<Export, Text> {
        match &self.activity {
            Activity::Puzzle(puzzle) if !puzzle.is_solved() => Err(say::EXPORT_AFTER_PUZZLE.text()),
            Activity::Predict(_) if !self.is_finished() => Err(say::EXPORT_AFTER_PREDICT.text()),
            _ => {
                self.export(&self.settings.format, self.offers_range().then(|| self.export_range()))
            }
        }
    }

    /// A name for files made from this board.
    pub fn file_name(&self) -> String {
        let (k, hole) = (self.settings.board.k(), self.settings.board.hole());
        format!("tromino-k{k}-{}-{}", hole.row, hole.col)
    }

    pub(crate) fn format_named(&self, name: Option<&str>) -> Result<FormatChoice, Text> {
        if name.is_none() {
            return Ok(self.settings.format.clone());
        }
        let mut choice = FormatChoice::default();
        choice.set("format", name)?;
        Ok(choice)
    }

    pub(crate) fn offers_range(&self) -> bool {
        self.settings.board.k() > MAX_SHOWN_K && self.format().layout != Layout::Grid
    }

    /// The steps to export: those chosen, or else all.
    pub(crate) fn export_range(&self) -> (u64, u64) {
        self.range.unwrap_or((1, self.settings.board.tile_count()))
    }

    fn export(&self, choice: &FormatChoice, range: Option<(u64, u64)>) -> Result<Export, Text> {
        let (format, board) = (choice.format(), self.settings.board);
        let whole = (1, format.lines(board));
        let (from, to) = range.unwrap_or(whole);
        if format.layout == Layout::Grid && board.k() > MAX_K {
            return Err(say::TOO_LONG_GRID.with(&[&board.k()]));
        } else if to.saturating_sub(from) >= tile_count(MAX_K) {
            return Err(say::TOO_LONG_LIST.with(&[&board.k(), &tile_count(MAX_K)]));
        }
        let tiles = match &self.activity {
            Activity::Puzzle(puzzle) if puzzle.is_solved() => self.tiles(),
            _ => Tiles::of(Tiling::new(board, format.order)),
        };
        let steps = if (from, to) == whole { String::new() } else { format!("-steps-{from}-{to}") };
        let name = format!("{}-{}{steps}", self.file_name(), choice.preset().name);
        Ok(Export { name, ..Export::new(tiles, format, from..=to) })
    }
}
