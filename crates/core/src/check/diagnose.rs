//! Tries the explanations in turn; the first that is proved wins.

use super::output::{Output, Reading, wanted};
use super::report::{Cause, Fault, Misreading, Report};
use super::touching::{self, Stretches};
use super::{conform, grid, list};
use crate::{Board, Cell, Covering, Format, Layout, Preset, TileSource};
use alloc::vec::Vec;

/// The judge's own convention and the presets', each from 0 and from 1.
const USUAL_CONVENTIONS: usize = 6;

pub(super) fn diagnose(text: &[u8], board: Board, chosen: Option<&Format>) -> Report {
    if let Some(&format) = chosen.filter(|format| format.layout != Layout::Grid)
        && let Some(covering) = list::lay_clean(text, &format, board)
    {
        let reading = Reading { table: Default::default(), format, covering, fault: None };
        return judge_tiling(reading, text, chosen);
    }
    let output = &Output::new(text, board, chosen);
    if let Some(reading) = output.any_tiling(board) {
        return judge_tiling(reading, text, chosen);
    }
    let report = misread_input(output, board).or_else(|| first_fault(output, board));
    report.unwrap_or_else(Report::unreadable)
}

fn judge_tiling(reading: Reading, text: &[u8], chosen: Option<&Format>) -> Report {
    let content = match chosen {
        Some(format) => conform::content_fault(&reading, format),
        None => conform::repeated_label(&reading),
    };
    let takes_it = |preset: &&Preset| conform::content_fault(&reading, &preset.format).is_none();
    let spaced_alike =
        |preset: &&Preset| conform::presentation_fault(&reading, &preset.format, text).is_none();
    let judges = Preset::all().iter().filter(|_| content.is_some()).filter(takes_it);
    let accepted_by = judges.clone().find(spaced_alike).or_else(|| judges.clone().next());
    let fault = content.or_else(|| conform::presentation_fault(&reading, chosen?, text));
    let extra_text = reading.table.extra_line.is_some();
    Report { accepted_by, ..Report::new(fault, Some(reading.covering), extra_text) }
}

/// A tiling of another board: the program is sound, but read its input wrongly.
fn misread_input(output: &Output, board: Board) -> Option<Report> {
    let max_k = (board.k() + 2).clamp(8, Covering::MAX_K);
    boards_suggested(output, max_k)
        .into_iter()
        .find_map(|found| {
            let how = match found.k() == board.k() {
                true => touching::misread_boards(board).find(|misread| misread.1 == found)?.0,
                false => Misreading::WrongSize,
            };
            report_misread(output, how, found)
        })
        .or_else(|| {
            // Digits that run together do not show their hole, so each misreading is tried.
            output.format.filter(|format| touching::is_ambiguous(format, board))?;
            touching::misread_boards(board)
                .find_map(|(how, found)| report_misread(output, how, found))
        })
}

fn report_misread(output: &Output, how: Misreading, found: Board) -> Option<Report> {
    let reading = match output.format {
        Some(format) => output.tiling(format.layout, found, 1),
        None => output
            .layouts()
            .into_iter()
            .find_map(|layout| output.tiling(layout, found, USUAL_CONVENTIONS)),
    }?;
    let fault = Fault::anywhere(Cause::Misread(how, found));
    Some(Report::new(Some(fault), Some(reading.covering), reading.table.extra_line.is_some()))
}

/// The boards that the text could be a whole answer for, going by its size.
pub(super) fn boards_suggested(output: &Output, max_k: u32) -> Vec<Board> {
    let mut boards = Vec::new();
    let (numbers, lines) = (output.scan.numbers.len(), output.scan.lines.len());
    for k in (0..=max_k).rev() {
        let blank = Board::nearest(k, Cell::new(1, 1));
        for layout in output.layouts() {
            // The answer must be most of the text, or any two lines would pass for a 2×2 board.
            let wanted = wanted(layout, blank);
            let size = wanted.rows * wanted.columns as usize;
            let is_about = |have: usize, want: usize| have + 1 >= want && have <= want + want / 2;
            let by_lines = layout == Layout::Grid && k > 1 && is_about(lines, wanted.rows);
            if size == 0 || numbers == 0 || !(is_about(numbers, size) || by_lines) {
                continue;
            }
            for table in
                output.tables(layout, blank).iter().filter(|table| table.is_complete(wanted))
            {
                let holes = if layout == Layout::Grid {
                    grid::possible_holes(table, blank)
                } else {
                    let conventions = list::conventions(layout, &output.base_format());
                    let usual = conventions.iter().take(USUAL_CONVENTIONS);
                    usual.filter_map(|format| list::hole_left(table, format, k)).collect()
                };
                // A lone number is a board only if it is a hole's mark.
                let holes =
                    holes.into_iter().filter(|&hole| k > 0 || grid::value(table, hole) <= 0);
                boards.extend(holes.map(|hole| Board::nearest(k, hole)));
            }
        }
    }
    boards.dedup();
    boards
}

fn first_fault(output: &Output, board: Board) -> Option<Report> {
    let layouts = output.layouts();
    let tried = if output.format.is_some() { &layouts[..1] } else { &layouts[..] };
    let mut best = None;
    for &layout in tried {
        for table in output.tables(layout, board) {
            let full_rows = table.full_rows(wanted(layout, board));
            if best.as_ref().is_none_or(|&(most, _, _)| full_rows > most) {
                best = Some((full_rows, layout, table));
            }
        }
    }
    let is_legible = best.as_ref().is_some_and(|best| 2 * best.0 > board.side() as usize);
    if let Some(format) = output.format.filter(|format| touching::is_ambiguous(format, board)) {
        let stretches = Stretches::new(output.text, board.side() as usize);
        if let (false, Some(fault)) = (is_legible, stretches.difference(format, board)) {
            return Some(Report::new(Some(fault), None, stretches.has_extra_text()));
        }
    }
    let (_, layout, table) = best?;
    let format = match output.format {
        Some(format) => *format,
        None if layout == Layout::Grid => Format { layout, ..output.base_format() },
        None => {
            let conventions = list::conventions(layout, &output.base_format());
            let flaws = |format: &Format| flawed_cells(&list::lay(&table, format, board).0);
            conventions.into_iter().take(USUAL_CONVENTIONS).min_by_key(flaws)?
        }
    };
    let Reading { table, covering, fault, .. } = Reading::new(table, format, board);
    Some(Report::new(Some(fault?), Some(covering), table.extra_line.is_some()))
}

fn flawed_cells(covering: &Covering) -> usize {
    covering.board().area().cells().filter(|&cell| covering.flaw(cell).is_some()).count()
}
