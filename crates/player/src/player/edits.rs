//! What the fields, pickers and switches do.

use super::Player;
use crate::settings::{FormatChoice, parse};
use crate::words::{Text, say};
use crate::{explain, read_input};
use tromino_core::{Area, Board, Cell, Corner, TileSource};

/// The scrub bar has no more positions than this, however long the run is.
const SCRUB_POSITIONS: u64 = 1_000_000;

impl Player {
    pub(super) fn edit(&mut self, name: &str, value: &str) {
        self.changed = true;
        match self.try_edit(name, value) {
            Ok(()) => self.notice = Text::default(),
            Err(problem) => self.complain(problem),
        }
    }

    fn try_edit(&mut self, name: &str, value: &str) -> Result<(), Text> {
        let (board, lang) = (self.settings.board, self.lang());
        let number = |label: &str, least: u64, greatest: u64| {
            let label = crate::words::label(label).map_or(label, |label| label.get(lang));
            parse::number(label, value, least as i64, greatest as i64).map(|number| number as u64)
        };
        let line = |label| number(label, 1, board.side().into()).map(|line| line as u32);
        let at = |row, col| Board::nearest(board.k(), Cell::new(row, col));
        match name {
            "row" | "col" | "input" if self.settings.locked => return Err(say::FIXED.text()),
            "row" => self.set_board(at(line("row")?, board.hole().col)),
            "col" => self.set_board(at(board.hole().row, line("column")?)),
            "input" => {
                let asked = read_input(&self.format(), value.as_bytes())?;
                let (k, Cell { row, col }) = (format!("{}", asked.k()), asked.hole());
                self.set_together(&[("k", Some(&k)), ("hole", Some(&format!("{row},{col}")))])?;
            }
            "format" if value.is_empty() => self.set_format(FormatChoice::default()),
            "format" => self.set_format(self.format_named(Some(value))?),
            "step" => self.stop_at(parse::step(name, value, self.last_step())?),
            "scrub" => self.stop_at(self.scrubbed_step(number("scrub", 0, SCRUB_POSITIONS)?)),
            "go-step" => {
                self.stop_at(number("step", 0, self.last_step())?);
                self.go_to_tile();
            }
            "go-cell" => {
                let cell = parse::cell(say::CELL.get(lang), value, self.tiles().board().k())?;
                self.go_to(Area::new(cell, cell));
                self.pointing.cell = Some(cell);
            }
            "frame" => {
                let call = explain::stack(self.tiling(), self.step())
                    .into_iter()
                    .nth(number(name, 0, 99)? as usize);
                call.into_iter().for_each(|call| self.camera.zoom_to(call.area()));
            }
            "follow" => {
                self.follows = value == "true";
                if self.follows && !self.camera.is_zoomed() {
                    self.go_to_tile();
                }
                self.keep_tile_in_view();
            }
            "gap" => self.pointing.gap = Corner::ALL[number(name, 0, 3)? as usize],
            "from" => {
                let from = number(name, 1, board.tile_count())?;
                self.range = Some((from, self.export_range().1.max(from)));
            }
            "to" => {
                let from = self.export_range().0;
                self.range = Some((from, number(name, from, board.tile_count())?));
            }
            _ => match name.strip_prefix("embed-") {
                Some(choice) => self.embed.edit(choice, value),
                None => self.set_together(&[(name, Some(value))])?,
            },
        }
        Ok(())
    }

    /// The scrub bar's position and its last one.
    pub(crate) fn scrub_position(&self) -> (u64, u64) {
        let last = self.last_step();
        let positions = last.min(SCRUB_POSITIONS);
        ((self.step() as f64 / last.max(1) as f64 * positions as f64).round() as u64, positions)
    }

    fn scrubbed_step(&self, position: u64) -> u64 {
        let positions = self.scrub_position().1.max(1);
        (position as f64 / positions as f64 * self.last_step() as f64).round() as u64
    }

    pub(super) fn set_board(&mut self, board: Board) {
        let (before, was_finished) = (self.settings.clone(), self.is_finished() && self.step() > 0);
        self.settings.board = board;
        (self.settings.size_chosen, self.settings.hole_chosen) = (true, true);
        self.notice = Text::default();
        self.adopt(&before, was_finished);
    }

    pub(super) fn set_format(&mut self, format: FormatChoice) {
        let before = self.settings.clone();
        self.settings.format = format;
        self.adopt(&before, false);
    }
}
