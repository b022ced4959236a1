//! What the student is told. Every value in a sentence was seen in a run.

mod facts;
mod proved;
mod watching;

pub(crate) use facts::facts;
pub(crate) use proved::suspects;

use crate::outline::Outline;
use crate::patch::{Patch, in_order, line_around, patched};
use crate::say;
use crate::search::LONGEST_SOURCE;
use crate::syntax::Span;
use std::ops::Range;
use tromino_words::Text;

/// What a search has found.
#[derive(Clone, Debug, Default)]
pub struct Repair {
    /// The lines to look at, the first mistake's first.
    pub suspects: Vec<Suspect>,
    /// The whole source with the change, if that was built and has passed.
    pub fixed: Option<String>,
    /// The lines that differ in it.
    pub changes: Vec<ChangedLines>,
    /// Whether the program is faulty, and no change was found that makes it pass.
    pub is_unproved: bool,
    /// Whether the source is too long to be searched.
    pub is_too_long: bool,
}

/// A line, and what is said of it.
#[derive(Clone, Debug)]
pub struct Suspect {
    /// The line of source, from 1.
    pub line: u32,
    /// The bytes of that line that it is about, if not all.
    pub columns: Range<usize>,
    /// What happens there. What stands between backticks is code.
    pub message: Text,
    /// Whether changing the suspects' lines alone makes the program pass.
    pub is_proved: bool,
    /// Whether it is one more line of the mistake that the suspect before it tells of.
    pub is_sequel: bool,
    /// The kind of mistake in a few words, if one is proved.
    pub kind: Text,
    pub(crate) moment: Option<Moment>,
}

/// When a suspect first shows, in the run on the failing input.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// The arguments of the call that is running.
    pub(crate) call: Vec<(String, i64)>,
    /// The wrong argument of the call that it is making, if that is what is wrong.
    pub(crate) argument: Option<(String, i64)>,
}

/// Some lines of the source, and those that take their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangedLines {
    /// The first of them, from 1.
    pub line: u32,
    /// As they are.
    pub old: Vec<String>,
    /// As they are in the source that passes.
    pub new: Vec<String>,
}

impl Suspect {
    /// A line at which something was seen to happen, which need not be the cause.
    pub(crate) fn new(line: u32, message: Text) -> Self {
        let (columns, kind) = Default::default();
        Self { line, columns, message, is_proved: false, is_sequel: false, kind, moment: None }
    }

    pub(crate) fn proved(outline: &Outline, span: &Span, message: Text) -> Self {
        let line = line_around(&outline.source, span.start);
        let columns = span.start - line.start..span.end.min(line.end) - line.start;
        Self { columns, is_proved: true, ..Self::new(outline.line(span.start), message) }
    }
}

impl Repair {
    /// What has been shown of the suspects, or that nothing has.
    pub fn standing(&self) -> Text {
        let is_an_addition = matches!(&self.changes[..], [only] if only.old.is_empty());
        let changed: usize = self.changes.iter().map(|lines| lines.old.len().max(1)).sum();
        match &self.suspects[..] {
            _ if self.is_too_long => say::TOO_LONG_TO_SEARCH.with([&(LONGEST_SOURCE / 1000)]),
            // Branches change places, or a variable gets a copy further up.
            suspects if changed > suspects.len() => say::MISTAKE_IS_PROVED.text(),
            [_] if is_an_addition => say::GAP_IS_PROVED.text(),
            [_] if self.fixed.is_some() => say::LINE_IS_PROVED.text(),
            _ if self.fixed.is_some() => say::LINES_ARE_PROVED.text(),
            [] if self.is_unproved => say::NOTHING_PROVED.text(),
            _ if self.is_unproved => say::NOTHING_PROVED.text().then(say::WHERE_NOT_WHY),
            _ => Text::default(),
        }
    }

    pub(crate) fn proved(outline: &Outline, suspects: Vec<Suspect>, patches: &[Patch]) -> Self {
        let source = &outline.source;
        let mut stretches: Vec<Span> = Vec::new();
        for patch in in_order(patches) {
            let lines = line_around(source, patch.span.start).start
                ..line_around(source, patch.span.end).end;
            match stretches.last_mut().filter(|last| last.end >= lines.start) {
                Some(last) => last.end = lines.end,
                None => stretches.push(lines),
            }
        }
        let changed = |stretch: Span| {
            let lines = |text: &str| text.lines().map(Into::into).collect::<Vec<String>>();
            let (mut old, mut new) = (
                lines(&source[stretch.clone()]),
                lines(&patched(source, stretch.clone(), patches)),
            );
            let same = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
            for lines in [&mut old, &mut new] {
                lines.drain(..same);
            }
            while !old.is_empty() && old.last() == new.last() {
                old.pop();
                new.pop();
            }
            ChangedLines { line: outline.line(stretch.start) + same as u32, old, new }
        };
        let fixed = Some(patched(source, 0..source.len(), patches));
        Self {
            suspects,
            fixed,
            changes: stretches.into_iter().map(changed).collect(),
            ..Self::default()
        }
    }
}
