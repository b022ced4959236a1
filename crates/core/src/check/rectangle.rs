//! Judges an answer for a region that is not a board. There is no recursion to compare it with.

use super::explain::{faulty_report, is_recognised, too_long};
use super::grid::is_filler;
use super::output::Output;
use super::reading::Reading;
use super::report::{Cause, Report};
use super::rows::Search;
use super::source_code::is_source_code;
use super::table::{Shape, Table};
use super::tokens::{PROSE, Row, Tokens, is_number};
use super::{list, patches};
use crate::{Cell, Covering, Format, Layout, Region, TileSource};
use alloc::vec::Vec;

pub(super) fn explain(output: &Output, region: Region) -> Report {
    if output.tokens.is_cut_short {
        return too_long(None);
    }
    let characters = output.by_characters();
    let mut tables = Vec::new();
    for layout in output.layouts() {
        tables.extend(search(output.text, &output.tokens, layout, region));
    }
    tables.extend(
        search(output.text, &characters, Layout::Grid, region)
            .into_iter()
            .filter(Table::is_complete),
    );
    let mut best: Option<Reading> = None;
    for table in tables.iter().filter(|table| !table.rows.is_empty()) {
        let reading = read(table, output.base_format(table.shape.layout), region);
        if reading.fault.is_none() {
            return reading.into_report(None);
        }
        let is_better =
            best.as_ref().is_none_or(|best| explained(output, &reading) > explained(output, best));
        if is_recognised(&reading) && is_better {
            best = Some(reading);
        }
    }
    if is_source_code(output.text) {
        return Report::of(Cause::SourceCode);
    }
    let is_whole = best.as_ref().is_some_and(|best| best.table.is_complete());
    if let Some((found, is_tiled)) = infer(output) {
        let is_same_size = found.area() == region.area();
        if is_same_size && is_tiled && found != region {
            return Report::of(Cause::OtherHole(found));
        } else if !is_same_size && (is_tiled || !is_whole) {
            return Report::of(Cause::OtherSize(found));
        }
    }
    best.map_or_else(Report::unreadable, |reading| faulty_report(output, reading))
}

fn search<'a>(text: &[u8], tokens: &'a Tokens, layout: Layout, region: Region) -> Vec<Table<'a>> {
    // A copy from a terminal may start with the size that was typed in.
    let size = [0, region.rows(), region.columns()];
    let shape = Shape::new(layout, region);
    Search { text, tokens, shape, inputs: Some(&[size]), hole: region.hole() }.tables()
}

/// How many cells make sense. Three columns of numbers may be a grid or a list, and in a grid
/// neighbours are alike even where they are no L. Rows that no line could hold show no such thing.
fn explained(output: &Output, reading: &Reading) -> u64 {
    let is_wrapped = output.tokens.lines.iter().all(|line| line.len < reading.table.shape.columns);
    if !reading.table.shape.is_grid() || is_wrapped {
        return 3 * merit(reading);
    }
    let cells = reading.covering.region().area().cells();
    cells.filter(|&cell| reading.table.has_like_neighbour(cell)).count() as u64
}

/// How many of its pieces are tiles where tiles may be.
fn merit(reading: &Reading) -> u64 {
    let covering = &reading.covering;
    let tiles = covering.pieces.iter().filter_map(|piece| piece.tile);
    tiles.filter(|tile| covering.flaw(tile.elbow()).is_none()).count() as u64
}

fn read<'a>(table: &'a Table<'a>, base: Format, region: Region) -> Reading<'a> {
    let reading =
        |format, (covering, fault): (Covering, _)| Reading { table, format, covering, fault };
    if !table.shape.is_grid() {
        let tiles =
            |format: &Format| table.is_complete() && list::lay(table, format, region).1.is_none();
        let valid = list::conventions(&base).into_iter().take(list::USUAL_CONVENTIONS).find(tiles);
        let format = valid.unwrap_or_else(|| list::likeliest_convention(table, &base, region));
        return reading(format, list::lay(table, &format, region));
    }
    let in_hole = region.hole().map(|hole| table.value(hole));
    let on_hole = in_hole.filter(|&token| !is_filler(token));
    let plain = patches::lay(table, region, on_hole, &is_filler);
    // A counter may start at 0, unless the hole shows 0: then zeros are what was never laid.
    let is_bare_but_zero = |token| token != 0 && is_filler(token);
    let is_zero_a_label = plain.1.is_some() && in_hole != Some(0);
    if is_zero_a_label
        && let laid @ (_, None) = patches::lay(table, region, on_hole, &is_bare_but_zero)
    {
        return reading(base, laid);
    }
    reading(base, plain)
}

/// The region whose grid the text holds, and whether that is a tiling rather than most of one.
pub(super) fn infer(output: &Output) -> Option<(Region, bool)> {
    let mut best: Option<(Region, bool, u64)> = None;
    for tokens in [&output.tokens, &output.by_characters()] {
        let Some((run, width)) = grid_lines(tokens) else { continue };
        let first = run.iter().take_while(|row| row.len != width).count();
        let end = run.len() - run.iter().rev().take_while(|row| row.len != width).count();
        // An odd line at an end is a faulty row or no row. A full one goes only if it is a heading.
        let before = first.saturating_sub(1);
        let after_heading = first + usize::from(has_heading(tokens, &run[first..end.max(first)]));
        for range in [first..end, after_heading..end, before..end, first..end + 1] {
            let Some(rows) = run.get(range) else { continue };
            let Ok(bare) = Region::new(rows.len() as u32, width, None) else { continue };
            if bare.rows().min(bare.columns()) < 2 || bare.rows() > Region::MAX_SIDE {
                continue;
            }
            let table =
                Table::new(Shape::new(Layout::Grid, bare), (&tokens.all).into(), rows.into(), None);
            let region = bare.with_hole(hole_of(&table, bare));
            let reading = read(&table, output.base_format(Layout::Grid), region);
            let (is_tiled, tiles) = (reading.fault.is_none(), merit(&reading));
            let is_most_of_text = 2 * table.shape.size() >= tokens.all.len() || tiles > 2;
            let is_better = best.is_none_or(|best| (is_tiled, tiles) > (best.1, best.2));
            // A few faulty rows among many like them are a part of some larger grid.
            let is_most_of_run = 2 * rows.len() > run.len();
            let is_mostly_tiled = 2 * tiles > region.tile_count() && (is_tiled || is_most_of_run);
            if is_mostly_tiled && is_most_of_text && is_better {
                best = Some((region, is_tiled, tiles));
            }
        }
    }
    best.map(|best| (best.0, best.1))
}

/// Whether the first of these rows numbers the columns, or gives the size of the others.
fn has_heading(tokens: &Tokens, rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let values = first.of(&tokens.all);
    let counts_from = |start| values.iter().copied().eq(start..start + i64::from(first.len));
    let is_size = values.starts_with(&[rows.len() as i64 - 1, first.len.into()]);
    values != second.of(&tokens.all) && (counts_from(0) || counts_from(1) || is_size)
}

/// The longest stretch of lines that look alike, and their usual length. A line of another length
/// does not end it, or a part of a mistyped grid would pass for a whole one.
fn grid_lines(tokens: &Tokens) -> Option<(&[Row], u32)> {
    let kind = |row: &Row| {
        let values = row.of(&tokens.all);
        (!values.contains(&PROSE)).then(|| is_number(values[0]))
    };
    let are_alike = |a: &Row, b: &Row| a.len == b.len || (kind(a).is_some() && kind(a) == kind(b));
    let size = |run: &&[Row]| run.iter().map(|row| row.len).sum::<u32>();
    let run = tokens.lines.chunk_by(are_alike).max_by_key(size);
    let run = run.filter(|run| run.len() <= 2 * Region::MAX_SIDE as usize)?;
    let tokens_in = |len: &u32| run.iter().filter(|row| row.len == *len).count() as u32 * len;
    Some((run, (2..=Region::MAX_SIDE).max_by_key(tokens_in)?))
}

/// The cell that stands alone, and if there are several, a filler. If 3 divides the cells, none.
fn hole_of(table: &Table, bare: Region) -> Option<Cell> {
    if bare.cell_count().is_multiple_of(3) {
        return None;
    }
    let alone = || bare.area().cells().filter(|&cell| !table.has_like_neighbour(cell));
    alone().find(|&cell| is_filler(table.value(cell))).or_else(|| alone().next())
}
