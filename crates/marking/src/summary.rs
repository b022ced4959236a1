//! The class's most common faults, for the next lecture.

use crate::feedback::verdict;
use crate::{Row, say};
use tromino_words::{Lang, Text};

/// Counts of the rows that it has been given.
#[derive(Default)]
pub struct Summary {
    verdicts: Vec<(Text, usize)>,
    faults: Vec<(Text, usize)>,
}

fn count(counts: &mut Vec<(Text, usize)>, name: Text) {
    match counts.iter_mut().find(|count| count.0 == name) {
        Some(count) => count.1 += 1,
        None => counts.push((name, 1)),
    }
    counts.sort_by_key(|count| std::cmp::Reverse(count.1));
}

/// A cause that names its mistake, or the mistake that is proved, or else how the fault shows.
pub(crate) fn fault(row: &Row) -> Text {
    let shown = match row.cause.as_str() {
        "off-by-one" => say::FAULT_ORIGIN,
        "transposed" => say::FAULT_TRANSPOSED,
        "quadrant-order" => say::FAULT_ORDER,
        "extra-text" => say::FAULT_SPACING,
        _ if !row.mistake.is_empty() => return row.mistake.clone(),
        // A row with no counts has no work of its own that was tried.
        _ if row.is_accepted() || row.counts.is_none() => return Text::default(),
        _ if row.program.is_none() => say::FAULT_NO_PROGRAM,
        "compile-error" => say::FAULT_COMPILE,
        "ignores-input" | "own-size" | "refuses-size" => say::FAULT_OWN_BOARD,
        _ if row.verdict == "unreadable" => say::FAULT_NO_BOARD,
        "spacing" | "run-together" | "not-a-number" => say::FAULT_SPACING,
        "numbering" | "other-tiling" | "other-format" => say::FAULT_FORMAT,
        "flipped" | "other-hole" => say::FAULT_HOLE,
        "wrong-size" => say::FAULT_SIZE,
        "out-of-bounds" => say::FAULT_BOUNDS,
        "unset-variable" => say::FAULT_UNSET,
        "crash" => say::FAULT_CRASH,
        "timeout" | "output-limit" | "too-long" => say::FAULT_ENDLESS,
        "no-output" => say::FAULT_SILENT,
        _ => say::FAULT_TILING,
    };
    shown.text()
}

impl Summary {
    /// Counts `row`.
    pub fn add(&mut self, row: &Row) {
        count(&mut self.verdicts, verdict(row));
        if !fault(row).is_empty() {
            count(&mut self.faults, fault(row));
        }
    }

    /// Each list that is not empty, with its heading, the commonest first.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (Text, &[(Text, usize)])> {
        let lists =
            [(say::VERDICTS.text(), &self.verdicts[..]), (say::FAULTS.text(), &self.faults[..])];
        lists.into_iter().filter(|list| !list.1.is_empty())
    }

    /// As plain text.
    pub fn text(&self, lang: Lang) -> String {
        let list = |(heading, counts): (Text, &[(Text, usize)])| {
            let lines =
                counts.iter().map(|(name, count)| format!("{count:5}  {}\n", name.render(lang)));
            format!("{}\n{}", heading.render(lang), lines.collect::<String>())
        };
        self.lists().map(list).collect::<Vec<_>>().join("\n")
    }
}
