//! A table laid on a board, under one convention.

use super::output::Output;
use super::report::{Cause, Fault, Report};
use super::table::Table;
use super::tokens::{as_written, is_number};
use super::{grid, list};
use crate::covering::Piece;
use crate::{Board, Covering, Format, Layout, TileSource};

pub(super) struct Reading<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) format: Format,
    pub(super) covering: Covering,
    /// `None` for a valid tiling.
    pub(super) fault: Option<Fault>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(table: &'a Table<'a>, format: Format, board: Board) -> Self {
        let (covering, fault) = match format.layout {
            Layout::Grid => grid::lay(table, &format, board),
            Layout::Shapes | Layout::Cells => list::lay(table, &format, board.into()),
        };
        Self { table, format, covering, fault }
    }

    /// The table as a valid tiling of a board of this size: around its hole if it can be read so,
    /// and else around another.
    pub(super) fn tiling(output: &Output, table: &'a Table<'a>, board: Board) -> Option<Self> {
        let base = output.base_format(table.shape.layout);
        let valid = |format, hole| {
            let reading = Self::new(table, format, Board::nearest(board.k(), hole));
            reading.fault.is_none().then_some(reading)
        };
        if !table.is_complete() {
            return None;
        }
        if let Some(reading) = valid(base, board.hole()) {
            return Some(reading);
        }
        if base.layout == Layout::Grid {
            let others = grid::possible_holes(table, board).into_iter();
            return others.filter(|&hole| hole != board.hole()).find_map(|hole| valid(base, hole));
        }
        // Nearly any one line is a tile under some shape codes, which proves nothing to a judge.
        let proves_little = board.k() == 1 && output.format.is_some();
        let tried = if proves_little { list::USUAL_CONVENTIONS } else { usize::MAX };
        let mut other = None;
        for (index, format) in list::conventions(&base).into_iter().take(tried).enumerate() {
            let Some(hole) = list::hole_left(table, &format, board.k()) else { continue };
            if hole == board.hole() || (index == 0 && output.is_judges(base.layout)) {
                return valid(format, hole);
            }
            if other.is_none() && !proves_little {
                other = Some((format, hole));
            }
        }
        other.and_then(|(format, hole)| valid(format, hole))
    }

    pub(super) fn into_report(mut self, fault: Option<Fault>) -> Report {
        let has_numbers = self.covering.pieces.iter().any(|piece| is_number(piece.label));
        for (piece, step) in self.covering.pieces.iter_mut().zip(1..) {
            // A tile that has a letter in the text goes by its step.
            let stand_in = if has_numbers && piece.tile.is_none() { Piece::MISTYPED } else { step };
            piece.label = as_written(piece.label).unwrap_or(stand_in);
        }
        let mut report = Report::new(fault);
        if matches!(report.cause, Some(Cause::Flaw(_)))
            && let Some((misfit, line)) = self.table.misfit(self.covering.region().hole())
        {
            report.misfit = Some(misfit);
            report.line = line.or(report.line);
        }
        Report {
            extra_text: self.table.extra_line.is_some(),
            covering: Some(self.covering),
            format: Some(self.format),
            ..report
        }
    }
}
