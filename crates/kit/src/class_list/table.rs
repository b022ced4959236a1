//! Cuts a pasted class list into cells.

use super::headings::{Block, blocks};
use super::is_number;

pub(super) type Row = Vec<String>;

/// The rows that are not blank.
pub(super) fn rows(text: &str) -> Vec<Row> {
    let lines = || text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    // "Lovelace, Ada" is one name, so a sign splits columns only in headings or beside numbers.
    let splits = |sign: char| {
        let is_table = |line: &str| {
            let cells: Row = line.split(sign).map(tidy).collect();
            cells.len() > 1
                && (cells.iter().any(|cell| is_number(cell)) || !blocks(&cells).is_empty())
        };
        lines().any(is_table)
    };
    let rows = if text.contains('\t') {
        delimited(text, '\t')
    } else if let Some(sign) = [',', ';', '，'].into_iter().find(|&sign| splits(sign)) {
        delimited(&text.replace(sign, ","), ',')
    } else if let Some(headings) = spaced_headings(&lines().map(words).collect::<Vec<_>>()) {
        lines().map(|line| spaced(line, headings)).collect()
    } else {
        lines().map(|line| vec![tidy(line)]).collect()
    };
    rows.into_iter().filter(|row| !row.concat().is_empty()).collect()
}

/// "Test Student" has a heading in it too, so further down one heading needs a row with a number under it.
fn spaced_headings(lines: &[Row]) -> Option<&Row> {
    let has_number = |cells: &Row| cells.iter().any(|cell| is_number(cell));
    let is_headings = |&(at, cells): &(usize, &Row)| {
        let blocks = blocks(cells);
        let columns: Vec<_> = blocks.iter().flat_map(Block::columns).collect();
        let is_plain = columns.len() > 1
            || (at == 0 && columns.iter().any(|&column| !cells[column].is_ascii()))
            || lines.get(at + 1).is_some_and(has_number);
        let has_names = blocks.iter().any(|block| !block.names.is_empty());
        cells.len() > 1 && has_names && is_plain && !has_number(cells)
    };
    lines.iter().enumerate().find(is_headings).map(|line| line.1)
}

fn tidy(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn delimited(text: &str, sign: char) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(sign as u8).has_headers(false).flexible(true);
    // A stray quotation mark would swallow the lines after it.
    reader.quoting(text.matches('"').count().is_multiple_of(2));
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    rows.map(|row| row.iter().map(tidy).collect()).collect()
}

/// A heading of two words, such as `Student ID` or `姓 名`, is one.
fn words(line: &str) -> Row {
    let mut cells = Row::new();
    for word in line.split_whitespace() {
        let joined = cells.last().map(|last| format!("{last} {word}"));
        let is_one_language = |text: &String| text.is_ascii() || text.chars().count() == 3;
        match joined.filter(|joined| {
            is_one_language(joined) && !blocks(std::slice::from_ref(joined)).is_empty()
        }) {
            Some(joined) => *cells.last_mut().expect("it was joined to one") = joined,
            None => cells.push(word.into()),
        }
    }
    cells
}

/// A name may have spaces in it, so the words that a line has too many of are its name's.
fn spaced(line: &str, headings: &[String]) -> Row {
    let mut cells = words(line);
    let spare = cells.len().saturating_sub(headings.len());
    if let Some(&column) = blocks(headings).first().and_then(|block| block.names.first())
        && spare > 0
    {
        let name = cells[column..=column + spare].join(" ");
        cells.splice(column..=column + spare, [name]);
    }
    cells
}
