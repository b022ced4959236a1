//! Judges each table of an output, and explains the best.

use super::output::{Echo, Output};
use super::reading::Reading;
use super::report::{Cause, Fault, Misreading, Report, Verdict};
use super::source_code::is_source_code;
use super::table::Table;
use super::tokens::{Row, is_number};
use super::{conform, infer, list, spacing, stray};
use crate::{Board, Covering, Format, Layout, Preset, TileSource};
use alloc::vec::Vec;

pub(super) fn explain(output: &Output, board: Board) -> Report {
    if output.tokens.is_cut_short {
        return too_long(output.format);
    }
    let (mut faulty, mut misread) = (Vec::new(), None);
    for layout in output.layouts() {
        let mut tables = output.tables(layout, board, Echo::OfBoard);
        tables.retain(|table| !table.rows.is_empty() || is_nothing_an_answer(output, layout));
        // Any three small numbers among other text may pass for the one tile of 2×2.
        if board.k() == 1 && layout != Layout::Grid && output.is_judges(Layout::Grid) {
            tables.retain(|table| table.extra_line.is_none());
        }
        for reading in tables.iter().filter_map(|table| Reading::tiling(output, table, board)) {
            if reading.covering.board() == board {
                return judge_tiling(output, reading);
            }
            if !is_one_tile_turned(output, &reading, board) {
                misread.get_or_insert_with(|| other_board(output, reading, board));
            }
        }
        let is_wanted = output.format.is_none() || output.is_judges(layout);
        if is_wanted && let Some(report) = tiling_despite_echo(output, layout, board) {
            return report;
        }
        if output.is_judges(layout)
            && let Some(report) = misread
        {
            return report;
        }
        if is_wanted {
            faulty.append(&mut tables);
        }
        if let Some(report) = faulty.iter().filter(|table| table.is_complete()).find_map(doubt) {
            return report;
        }
    }
    if let Some(report) = misread {
        return report;
    }
    if is_source_code(output.text) {
        return Report::of(Cause::SourceCode);
    }
    let best = faulty.iter().rev().max_by_key(|table| table.weight());
    // The corner of a larger grid may fill a table, though no line is a row of the board.
    let has_a_row = || output.tokens.lines.iter().any(|line| line.len == board.side());
    let has_whole_table =
        faulty.iter().any(Table::is_complete) && (!output.is_judges(Layout::Grid) || has_a_row());
    other_size(output, board, best.map_or(0, Table::weight))
        .or_else(|| faulty.iter().find_map(doubt))
        .or_else(|| if has_whole_table { None } else { odd_side(output) })
        .or_else(|| first_fault(output, best?, board))
        .unwrap_or_else(Report::unreadable)
}

/// Numbers after a prompt are taken for the input if they can be, but may be the first row too.
fn tiling_despite_echo(output: &Output, layout: Layout, board: Board) -> Option<Report> {
    /// No larger k is a shape's code.
    const LARGEST_K: u32 = 4;
    if !output.tokens.has_words || !(1..=LARGEST_K).contains(&board.k()) {
        return None;
    }
    let tables = output.tables(layout, board, Echo::Absent);
    let mut readings = tables.iter().filter_map(|table| Reading::tiling(output, table, board));
    Some(judge_tiling(output, readings.find(|reading| reading.covering.board() == board)?))
}

pub(super) fn too_long(format: Option<&Format>) -> Report {
    let verdict = if format.is_some() { Verdict::Wrong } else { Verdict::Unreadable };
    Report { verdict, ..Report::of(Cause::TooLong) }
}

/// On a single cell the empty list is an answer, but not to a judge that wants a grid.
fn is_nothing_an_answer(output: &Output, layout: Layout) -> bool {
    let has_numbers = || output.tokens.all.iter().any(|&token| is_number(token));
    output.is_judges(layout) || (output.format.is_none() && !has_numbers())
}

fn judge_tiling(output: &Output, reading: Reading) -> Report {
    let Some(format) = output.format else { return reading.into_report(None) };
    let Some(fault) = conform::content_fault(&reading, format) else {
        let fault = spacing::fault(&reading, format, output);
        return reading.into_report(fault);
    };
    let takes_it = |preset: &&Preset| conform::is_taken(&reading, &preset.format);
    let spaced_alike =
        |preset: &&Preset| spacing::fault(&reading, &preset.format, output).is_none();
    let judges: Vec<_> = Preset::all().iter().filter(takes_it).collect();
    let accepted_by = judges.iter().copied().find(spaced_alike).or(judges.first().copied());
    Report { accepted_by, ..reading.into_report(Some(fault)) }
}

/// A list that leaves the hole's neighbour has one line wrong, and that line is better named.
fn is_one_tile_turned(output: &Output, reading: &Reading, asked: Board) -> bool {
    let found = reading.covering.board();
    let square = |board: Board| [board.hole().row, board.hole().col].map(|line| line.div_ceil(2));
    square(found) == square(asked)
        && reading.format.layout != Layout::Grid
        && output.format.is_none_or(|format| *format == reading.format)
        && Misreading::between(asked, found, output.format) == Misreading::OtherHole
}

fn other_board(output: &Output, reading: Reading, asked: Board) -> Report {
    let found = reading.covering.board();
    let cause = Cause::Misread(Misreading::between(asked, found, output.format), found);
    reading.into_report(Some(Fault::anywhere(cause)))
}

fn doubt(table: &Table) -> Option<Report> {
    let (fault, format) = table.doubt?;
    let extra_text = table.extra_line.is_some();
    Some(Report { extra_text, format: Some(format), ..Report::new(Some(fault)) })
}

/// A whole answer of another size, which explains the text no worse than `least_weight`.
fn other_size(output: &Output, asked: Board, least_weight: usize) -> Option<Report> {
    let max_k = (asked.k() + 2).clamp(8, Covering::MAX_K);
    let (table, blank) = infer::weightiest(output, max_k, Some(asked.k()))?;
    if !table.is_complete() || table.doubt.is_some() || table.weight() < least_weight {
        return None;
    }
    let as_faulty_grid = || {
        let is_square = table.shape.is_grid() && table.rows.is_sorted_by(|a, b| a.line < b.line);
        let hole = infer::hole_of_grid(&table, blank).unwrap_or(blank.hole());
        let board = Board::nearest(blank.k(), hole);
        is_square.then(|| Reading::new(&table, output.base_format(Layout::Grid), board))
    };
    let reading = Reading::tiling(output, &table, blank).or_else(as_faulty_grid)?;
    Some(other_board(output, reading, asked))
}

/// A grid whose side is not a power of two. Three lines of three numbers are more likely a list,
/// unless the judge wants a grid.
fn odd_side(output: &Output) -> Option<Report> {
    let tokens = &output.tokens;
    let least = if output.is_judges(Layout::Grid) { 3 } else { 4 };
    let is_row = |line: &&Row| {
        line.len >= least && line.of(&tokens.all).iter().all(|&token| is_number(token))
    };
    let side = tokens.lines.iter().rfind(is_row)?.len;
    let rows = tokens.lines.iter().filter(|line| line.len >= side).count();
    let may_be_grid = output.format.is_none_or(|format| format.layout == Layout::Grid);
    let is_square =
        rows == side as usize && tokens.lines.iter().filter(is_row).all(|line| line.len == side);
    (may_be_grid && is_square && !side.is_power_of_two()).then(|| Report::of(Cause::GridSide(side)))
}

fn first_fault(output: &Output, table: &Table, board: Board) -> Option<Report> {
    let mut format = output.base_format(table.shape.layout);
    if output.format.is_none() && !table.shape.is_grid() {
        format = list::likeliest_convention(table, &format, board.into());
    }
    let reading = Reading::new(table, format, board);
    if output.format.is_none() && !is_recognised(&reading) {
        return None;
    }
    reading.fault.map(|_| faulty_report(output, reading))
}

pub(super) fn faulty_report(output: &Output, reading: Reading) -> Report {
    let fault = stray::fault(&reading, &output.tokens).or(reading.fault);
    reading.into_report(fault)
}

/// Whether a faulty table is surely meant in its layout. With no judge to say so, one that hardly
/// fits may be a right answer in some layout that is not known here.
pub(super) fn is_recognised(Reading { table, covering, .. }: &Reading) -> bool {
    let rows = table.rows.len();
    if table.shape.is_grid() {
        let is_square = table.rows.iter().all(|row| row.len as usize == rows);
        let is_half_full = 2 * table.full_rows >= rows;
        return is_half_full || is_square;
    }
    let tiles = covering.pieces.iter().filter(|piece| piece.tile.is_some()).count();
    let is_mostly_tiles = 2 * tiles > rows;
    let is_twice_too_long = rows >= 2 * (table.shape.rows + 1);
    table.is_complete() || (is_mostly_tiles && !is_twice_too_long)
}
