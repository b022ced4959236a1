//! The CSV.

use crate::{Row, say};
use tromino_words::Lang;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A spreadsheet shows a number of more digits as a power of ten.
const MOST_DIGITS: usize = 11;

/// The start of the file.
pub fn csv_heading(lang: Lang) -> String {
    format!("{BYTE_ORDER_MARK}{}\n", say::COLUMNS.get(lang))
}

/// The line of one student.
pub fn csv_line(row: &Row, lang: Lang) -> String {
    let number = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
    let count = |at: usize| number(row.counts.map(|counts| counts[at] as u32));
    let mut cells = [
        row.name.clone(),
        row.verdict.clone(),
        count(0),
        count(1),
        row.input.clone(),
        row.cause.clone(),
        row.whole_message().render(row.reader(lang)),
        row.number.clone(),
        row.program.as_ref().map(|program| program.files.join("; ")).unwrap_or_default(),
        number(row.right_up_to),
        row.line(),
        number(row.own_score()),
    ]
    .map(|cell| as_text(&cell));
    // After a tab it stays as it is written.
    if row.number.starts_with('0') || row.number.len() > MOST_DIGITS {
        cells[7].insert(0, '\t');
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// `cell` on one line, such that it drives no terminal and no spreadsheet runs it as a formula.
pub(crate) fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    let is_formula = cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
