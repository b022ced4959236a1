//! Finds the whole numbers in a text, line by line, and notes what else stands among them.

use crate::Separator;
use alloc::vec::Vec;

/// Stands in for a lone character, such as `*`, where a grid has its hole.
pub(super) const SIGN: i64 = i64::MIN;

#[derive(Default)]
pub(super) struct Scan {
    pub(super) numbers: Vec<i64>,
    /// The lines that have numbers.
    pub(super) lines: Vec<Line>,
    /// The first line with a word, a bracket or anything else but numbers and spacing.
    pub(super) first_text_line: Option<u32>,
}

/// Some consecutive numbers of a scan, all on one line of the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) start: u32,
    pub(super) len: u32,
    pub(super) line: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub(super) all: Row,
    /// Words split a line's numbers into runs. This is the longest, the last of equals.
    pub(super) longest: Row,
    /// How many numbers follow the last word.
    pub(super) tail: u32,
    pub(super) has_words: bool,
}

enum Token {
    Number(i64),
    /// A whole number written as `2.` or `2.0`.
    Float(i64),
    Space,
    Punctuation,
    Word,
}

/// The lines of `text`, numbered from 1. A lone carriage return ends a line too, in a text that
/// has no line feed.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = (&[u8], u32)> {
    let ending = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.split(move |&byte| byte == ending).zip(1..)
}

impl Scan {
    /// Reads at most about `limit` numbers. With `signs`, a lone character counts as [`SIGN`].
    pub(super) fn new(text: &[u8], separator: Separator, limit: usize, signs: bool) -> Self {
        let mut scan = Self::default();
        for (bytes, number) in lines(text) {
            if scan.numbers.len() > limit {
                break;
            }
            scan.read_line(bytes, number, separator, limit, signs);
        }
        scan
    }

    /// Forgets all else, and reads one line.
    pub(super) fn of_line(&mut self, bytes: &[u8], line: u32, separator: Separator) -> &Self {
        const MORE_THAN_ANY_TILE: usize = 8;
        self.numbers.clear();
        self.lines.clear();
        self.read_line(bytes, line, separator, MORE_THAN_ANY_TILE, false);
        self
    }

    fn read_line(&mut self, mut rest: &[u8], line: u32, sep: Separator, limit: usize, signs: bool) {
        let mut run = Row { start: self.numbers.len() as u32, len: 0, line };
        let mut found = Line { all: run, ..Line::default() };
        let mut has_text = false;
        while !rest.is_empty() && self.numbers.len() <= limit {
            if rest[0] == b' ' {
                rest = &rest[1..];
                continue;
            }
            let (token, len) = first_token(rest);
            let (bytes, after) = rest.split_at(len);
            rest = after;
            let value = match token {
                Token::Number(value) => value,
                Token::Float(value) => {
                    has_text = true;
                    value
                }
                Token::Word if signs && is_sign(bytes) => SIGN,
                Token::Word => {
                    found.has_words = true;
                    run = Row { start: self.numbers.len() as u32, len: 0, line };
                    continue;
                }
                Token::Punctuation => {
                    has_text |= !sep.bytes.contains(&bytes[0]);
                    continue;
                }
                Token::Space => continue,
            };
            self.numbers.push(value);
            run.len += 1;
            if run.len >= found.longest.len {
                found.longest = run;
            }
        }
        if has_text || found.has_words {
            self.first_text_line = self.first_text_line.or(Some(line));
        }
        found.tail = run.len;
        found.all.len = self.numbers.len() as u32 - found.all.start;
        if found.all.len > 0 {
            self.lines.push(found);
        }
    }

    pub(super) fn values(&self, row: Row) -> &[i64] {
        &self.numbers[row.start as usize..][..row.len as usize]
    }
}

/// One ASCII character, or up to two others, as in 公主.
fn is_sign(word: &[u8]) -> bool {
    if word[0].is_ascii() { word.len() == 1 && word != b":" } else { word.len() <= 6 }
}

fn is_punctuation(byte: u8) -> bool {
    b",;|&()[]{}\"'".contains(&byte)
}

#[inline(always)]
fn first_token(text: &[u8]) -> (Token, usize) {
    match text {
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => number(text),
        // Ctrl-Z ends some Windows files; no-break spaces come with text copied from a page.
        [b'\t' | b'\r' | 0x0B | 0x0C | 0x1A, ..] => (Token::Space, 1),
        [0xC2, 0xA0, ..] => (Token::Space, 2),
        [0xE3, 0x80, 0x80, ..] => (Token::Space, 3),
        [0x1B, b'[', colour @ ..] => {
            let end = colour.iter().position(u8::is_ascii_alphabetic);
            (Token::Punctuation, end.map_or(text.len(), |end| end + 3))
        }
        [byte, ..] if is_punctuation(*byte) => (Token::Punctuation, 1),
        _ => {
            let goes_on = |&&byte: &&u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
            let rest = if goes_on(&&text[0]) { &text[1..] } else { &[] };
            (Token::Word, 1 + rest.iter().take_while(goes_on).count())
        }
    }
}

#[inline(always)]
fn number(text: &[u8]) -> (Token, usize) {
    let negative = text[0] == b'-';
    let mut len = usize::from(negative);
    let mut value = 0_i64;
    while let Some(digit @ b'0'..=b'9') = text.get(len) {
        value = if value < i64::MAX / 10 { value * 10 + i64::from(digit - b'0') } else { i64::MAX };
        len += 1;
    }
    let value = if negative { -value } else { value };
    let Some([b'.', fraction @ ..]) = text.get(len..) else { return (Token::Number(value), len) };
    let places = fraction.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let whole = fraction[..places].iter().all(|&digit| digit == b'0');
    (if whole { Token::Float(value) } else { Token::Word }, len + 1 + places)
}
