//! The text that a student's program printed.

use super::review::MAX_K;
use std::hash::{DefaultHasher, Hasher};
use tromino_core::{Board, Format, check};

/// A longer text, in bytes, would make its field slow. It is read in the text panel instead.
pub const LONGEST_EDITED_OUTPUT: usize = 100_000;

/// A pasted text, indexed by line.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) text: String,
    line_starts: Vec<u32>,
    /// The length of the longest line, in bytes.
    pub(crate) widest: usize,
    hash: u64,
}

impl Output {
    pub(crate) fn new(text: String) -> Self {
        let ending = if text.as_bytes().contains(&b'\n') { b'\n' } else { b'\r' };
        let (mut line_starts, mut start, mut widest) = (Vec::new(), 0, 0);
        for line in text.as_bytes().split_inclusive(|&byte| byte == ending) {
            line_starts.push(start as u32);
            start += line.len();
            widest = widest.max(line.len());
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Self { text, line_starts, widest, hash: hasher.finish() }
    }

    /// The name to keep it under, which another text does not have.
    pub(crate) fn name(&self) -> String {
        format!("tromino-output-{}", self.hash)
    }

    pub(crate) fn is_long(&self) -> bool {
        self.text.len() > LONGEST_EDITED_OUTPUT
    }

    pub(crate) fn lines(&self) -> u64 {
        self.line_starts.len() as u64
    }

    /// The line with this index, from 0.
    pub(crate) fn line(&self, index: usize) -> &str {
        let at =
            |index| self.line_starts.get(index).map_or(self.text.len(), |&at: &u32| at as usize);
        self.text.get(at(index)..at(index + 1)).unwrap_or_default().trim_ascii_end()
    }

    /// The board that this text seems to be an answer for.
    pub(crate) fn own_board(&self, format: Option<&Format>) -> Option<Board> {
        check::infer_board(self.text.as_bytes(), format, MAX_K)
    }
}
