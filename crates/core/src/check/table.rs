//! Picks the rows of the answer out of a scan, passing over prompts and other text.

use super::scan::{Line, Row, Scan};
use alloc::{borrow::Cow, vec::Vec};

/// Rows of numbers that may be the answer.
#[derive(Default)]
pub(super) struct Table<'a> {
    pub(super) numbers: Cow<'a, [i64]>,
    pub(super) rows: Vec<Row>,
    /// The first line that has something besides the table, if any has.
    pub(super) extra_line: Option<u32>,
    /// Whether neighbouring numbers touch, and had to be told apart by other means.
    pub(super) touching: bool,
}

/// The table that a right answer is.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub(super) columns: u32,
    pub(super) rows: usize,
    pub(super) is_grid: bool,
    /// The problem's input, which a copy from a terminal shows before the answer.
    pub(super) input: &'a [[u32; 3]],
}

impl Table<'_> {
    pub(super) fn values(&self, row: Row) -> &[i64] {
        &self.numbers[row.start as usize..][..row.len as usize]
    }

    pub(super) fn full_rows(&self, wanted: Wanted) -> usize {
        self.rows.iter().filter(|row| row.len == wanted.columns).count()
    }

    pub(super) fn is_complete(&self, wanted: Wanted) -> bool {
        self.rows.len() == wanted.rows && self.full_rows(wanted) == wanted.rows
    }

    pub(super) fn into_owned<'any>(self) -> Table<'any> {
        Table { numbers: Cow::Owned(self.numbers.into_owned()), ..self }
    }
}

/// The tables that `scan` may hold, likeliest first. Only the first can be incomplete.
pub(super) fn candidates<'a>(scan: &'a Scan, wanted: Wanted) -> Vec<Table<'a>> {
    let search = Search { scan, wanted };
    let mut tables = Vec::new();
    let likeliest = search.likeliest_rows();
    if !likeliest.is_empty() || wanted.rows == 0 {
        tables.push(search.table(likeliest));
    }
    if tables.first().is_some_and(|table| table.is_complete(wanted) && table.extra_line.is_none()) {
        return tables;
    }
    for rows in search.complete_selections() {
        if tables.iter().all(|table| table.rows != rows) {
            tables.push(search.table(rows));
        }
    }
    if !tables.iter().any(|table| table.is_complete(wanted)) {
        tables.extend(search.reflowed());
    }
    tables
}

struct Search<'a, 'w> {
    scan: &'a Scan,
    wanted: Wanted<'w>,
}

impl<'a> Search<'a, '_> {
    fn table(&self, rows: Vec<Row>) -> Table<'a> {
        let extra_line = self.extra_line(&rows);
        Table { numbers: Cow::Borrowed(&self.scan.numbers), rows, extra_line, touching: false }
    }

    fn extra_line(&self, used: &[Row]) -> Option<u32> {
        let mut lines = self.scan.lines.iter().enumerate();
        let unused = lines.find(|(index, line)| used.get(*index) != Some(&line.all));
        let unused = unused.map(|(_, line)| line.all.line);
        unused.into_iter().chain(self.scan.first_text_line).min()
    }

    fn is_plain_row(&self, line: &Line) -> bool {
        !line.has_words && line.all.len == self.wanted.columns
    }

    fn is_echo(&self, row: Row) -> bool {
        let values = self.scan.values(row);
        let same = |input: &[u32]| input.iter().map(|&n| i64::from(n)).eq(values.iter().copied());
        self.wanted.input.iter().any(|input| same(input) || same(&input[1..]))
    }

    /// The numbers of a line that could be a row of the answer, whatever words they stand among.
    fn row_within(&self, line: &Line) -> Option<Row> {
        let columns = self.wanted.columns;
        let end_of = |row: Row| Row { start: row.start + row.len - columns, len: columns, ..row };
        if line.all.len == columns || (line.has_words && line.tail == columns) {
            Some(end_of(line.all))
        } else if !line.has_words {
            None
        } else if line.longest.len < columns {
            // As in "step 7: x=1 y=2 shape=3".
            (line.all.len == columns + 1).then(|| end_of(line.all))
        } else if line.tail < columns && line.longest.start == line.all.start {
            Some(Row { len: columns, ..line.longest })
        } else {
            Some(end_of(line.longest))
        }
    }

    /// The rows to find fault with: the stretch of plain rows, and what is glued to its ends.
    fn likeliest_rows(&self) -> Vec<Row> {
        let lines = &self.scan.lines[..];
        let is_plain = |line: &Line| self.is_plain_row(line);
        let (Some(first), Some(last)) =
            (lines.iter().position(is_plain), lines.iter().rposition(is_plain))
        else {
            return self.rows_when_none_is_plain();
        };
        let body = lines[first..=last].iter().filter(|line| !line.has_words);
        let mut rows: Vec<Row> = body.map(|line| line.all).collect();
        if rows.len() > self.wanted.rows && self.is_echo(rows[0]) {
            rows.remove(0);
        }
        let neighbour = |line: &Line, glued: bool| match line.has_words {
            true => self.row_within(line).filter(|_| glued),
            false => Some(line.all).filter(|row| row.len > 1),
        };
        if let (Some(line), true) = (lines[..first].last(), rows.len() < self.wanted.rows) {
            let row = neighbour(line, line.tail >= self.wanted.columns);
            if let Some(row) = row.filter(|&row| !self.is_echo(row)) {
                rows.insert(0, row);
            }
        }
        if let (Some(line), true) = (lines.get(last + 1), rows.len() < self.wanted.rows) {
            rows.extend(neighbour(line, line.longest.start == line.all.start));
        }
        rows
    }

    fn rows_when_none_is_plain(&self) -> Vec<Row> {
        let lines = self.scan.lines.iter();
        let worded: Vec<Row> = lines.clone().filter_map(|line| self.row_within(line)).collect();
        // One line with three numbers in it is more likely an error message than an answer.
        if worded.len() >= self.wanted.rows.clamp(1, 2) && self.wanted.rows > 0 {
            return worded;
        }
        let plain = lines.filter(|line| !line.has_words && line.all.len > 1);
        let ragged: Vec<Row> = plain.map(|line| line.all).collect();
        if ragged.len() > 1 { ragged } else { Vec::new() }
    }

    /// Other ways to pick just as many full rows as are wanted.
    fn complete_selections(&self) -> Vec<Vec<Row>> {
        let count = self.wanted.rows;
        let mut rows = Vec::new();
        let mut plain = Vec::new();
        // A plain row is never passed over as text: in a list it is a tile too many.
        let mut must_keep: Option<(usize, usize)> = None;
        for line in &self.scan.lines {
            let Some(row) = self.row_within(line) else { continue };
            if !line.has_words {
                plain.push(row);
                if rows.len() > 2 || !self.is_echo(row) {
                    must_keep = Some((must_keep.map_or(rows.len(), |kept| kept.0), rows.len()));
                }
            }
            rows.push(row);
        }
        let mut selections = Vec::new();
        if let Some(spare) = rows.len().checked_sub(count) {
            for skip in [spare, 0, 1, 2] {
                let keeps = |(first, last)| skip <= first && last < skip + count;
                if skip <= spare && must_keep.is_none_or(keeps) {
                    selections.push(rows[skip..skip + count].to_vec());
                }
            }
        }
        // A program may print the board after every step; the last one is its answer.
        let boards = self.wanted.is_grid && plain.len().is_multiple_of(count);
        if plain.len() == count || (boards && !plain.is_empty()) {
            selections.push(plain[plain.len() - count..].to_vec());
        }
        selections
    }

    /// The answer when its line breaks fall elsewhere, as in a Python list on one line.
    fn reflowed(&self) -> Option<Table<'a>> {
        let columns = self.wanted.columns;
        let mut runs: Vec<Row> = (self.scan.lines.iter())
            .filter(|line| !line.has_words || line.longest.len >= columns)
            .map(|line| line.longest)
            .collect();
        let total: usize = runs.iter().map(|run| run.len as usize).sum();
        let mut spare = total.checked_sub(self.wanted.rows * columns as usize)?;
        // Whole lines before the answer may be an echo, or prompts with numbers in them.
        while spare > 0 && spare <= 6 && runs.len() > 1 && runs[1].len > columns {
            spare = spare.checked_sub(runs.remove(0).len as usize)?;
        }
        if spare > 0 {
            return None;
        }
        let (mut numbers, mut rows) = (Vec::new(), Vec::new());
        for &run in &runs {
            for &value in self.scan.values(run) {
                let start = numbers.len() as u32;
                if start.is_multiple_of(columns) {
                    rows.push(Row { start, len: columns, line: run.line });
                }
                numbers.push(value);
            }
        }
        let extra_line = self.extra_line(&runs);
        Some(Table { numbers: Cow::Owned(numbers), rows, extra_line, touching: false })
    }
}
