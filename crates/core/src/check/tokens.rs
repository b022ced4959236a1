//! Cuts a text into numbers and words, line by line.

use crate::Separator;
use alloc::vec::Vec;

/// A number as itself, or a short word packed below all numbers. Tokens are equal when their
/// texts are.
pub(super) type Token = i64;

/// A cell in which nothing is printed.
pub(super) const BLANK: Token = i64::MIN;
/// Text that cannot be a label: a long word, a colon, a fraction.
pub(super) const PROSE: Token = i64::MIN + 1;

/// In bytes, enough for `yellow` or 公主.
const LONGEST_LABEL: usize = 6;
/// Numbers from this up have too many digits to keep, and a digest stands for each.
const LONG_NUMBERS: i64 = 10_i64.pow(MOST_DIGITS as u32);
const MOST_DIGITS: usize = 18;

pub(super) const fn is_number(token: Token) -> bool {
    token > i64::MIN / 2
}

/// The number that the text has, if the token is one and it is not too long to keep.
pub(super) fn as_written(token: Token) -> Option<i64> {
    (token.unsigned_abs() < LONG_NUMBERS as u64).then_some(token)
}

/// Whether the token is a word that ends in one of these characters.
pub(super) fn is_sign_of(token: Token, signs: &[u8]) -> bool {
    !is_number(token) && signs.contains(&(token as u8))
}

/// Some consecutive tokens, and their line in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) start: u32,
    pub(super) len: u32,
    pub(super) line: u32,
}

impl Row {
    pub(super) fn of(self, tokens: &[Token]) -> &[Token] {
        &tokens[self.start as usize..][..self.len as usize]
    }
}

#[derive(Default)]
pub(super) struct Tokens {
    pub(super) all: Vec<Token>,
    /// The lines that have any.
    pub(super) lines: Vec<Row>,
    pub(super) has_words: bool,
    /// Words are slow to read, so they have the lower limit that lines have.
    words: usize,
    /// The first line with something that was passed over and is not spacing, such as a bracket.
    pub(super) first_decorated_line: Option<u32>,
    /// The first line on which a minus sign is all that parts two numbers.
    pub(super) first_glued_line: Option<u32>,
    /// Whether the text was too long to read to its end.
    pub(super) is_cut_short: bool,
}

/// How to cut a text.
#[derive(Clone, Copy)]
pub(super) struct Cutting {
    /// Punctuation that is part of the answer.
    pub(super) separator: Separator,
    /// The width of a field, where cells may touch.
    pub(super) width: Option<usize>,
    /// The cells of the board, which bound how much is read.
    pub(super) cells: usize,
}

/// The lines of `text`, numbered from 1. A lone carriage return ends a line too, in a text that
/// has no line feed.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = (&[u8], u32)> {
    let ending = line_ending(text);
    text.split(move |&byte| byte == ending).zip(1..)
}

fn line_ending(text: &[u8]) -> u8 {
    if text.contains(&b'\n') { b'\n' } else { b'\r' }
}

enum Piece {
    Token(Token),
    /// A whole number written as `2.` or `2.0`.
    Float(i64),
    Space,
    Punctuation,
}

impl Tokens {
    pub(super) fn new(text: &[u8], cutting: Cutting) -> Self {
        // Room for the next larger board's answer, or for a small board printed at every step.
        let (most_tokens, most_lines) = (4 * cutting.cells + (1 << 21), cutting.cells + (1 << 20));
        let ending = line_ending(text);
        let mut tokens = Self::default();
        let (mut rest, mut line) = (text, 1);
        while !rest.is_empty() {
            let start = tokens.all.len();
            let after = tokens.read_line(rest, ending, line, cutting, most_tokens);
            if tokens.has_words && ends_in_colon(rest[..rest.len() - after.len()].trim_ascii_end())
            {
                tokens.silence_prompt(start);
            }
            rest = after;
            if tokens.all.len() > most_tokens || tokens.lines.len().max(tokens.words) > most_lines {
                return Self { is_cut_short: true, ..Self::default() };
            }
            let len = (tokens.all.len() - start) as u32;
            if len > 0 {
                tokens.lines.push(Row { start: start as u32, len, line });
            }
            line = line.saturating_add(1);
        }
        tokens
    }

    /// Reads the first line of `text`, and returns the others.
    #[inline(always)]
    fn read_line<'t>(
        &mut self,
        text: &'t [u8],
        ending: u8,
        line: u32,
        cutting: Cutting,
        most_tokens: usize,
    ) -> &'t [u8] {
        let (start, mut at) = (self.all.len(), 0);
        // A prompt makes a line longer than a row, and shifts its fields out of their columns.
        let is_shifted = cutting.width.is_some_and(|width| {
            let line = text.split(|&byte| byte == ending).next().unwrap_or(text);
            line.trim_ascii_end().len() > width * cutting.cells.isqrt()
        });
        while let Some(&byte) = text.get(at) {
            if byte == ending || self.all.len() > most_tokens {
                return &text[at + 1..];
            }
            if byte == b' ' && cutting.width.is_none() {
                at += 1;
                continue;
            }
            let (piece, len) = match cutting.width {
                None => first_piece(&text[at..]),
                Some(width) => {
                    let follows_field = text[..at].last().is_some_and(u8::is_ascii_digit);
                    let is_in_column = !is_shifted && at.is_multiple_of(width);
                    first_field(&text[at..], follows_field || is_in_column, width)
                }
            };
            at += len;
            match piece {
                Piece::Token(token) if is_number(token) => {
                    if byte == b'-' && text[..at - len].last().is_some_and(u8::is_ascii_digit) {
                        self.first_glued_line.get_or_insert(line);
                    }
                    self.all.push(token);
                }
                Piece::Token(PROSE) if self.all[start..].ends_with(&[PROSE]) => self.words += 1,
                Piece::Token(word) => {
                    self.has_words = true;
                    self.words += 1;
                    self.all.push(word);
                }
                Piece::Float(number) => {
                    self.first_decorated_line.get_or_insert(line);
                    self.all.push(number);
                }
                Piece::Punctuation if !cutting.separator.bytes.contains(&byte) => {
                    self.first_decorated_line.get_or_insert(line);
                }
                Piece::Punctuation | Piece::Space => {}
            }
        }
        &[]
    }

    /// Makes prose of the last line, which begins at `start`, from its first word on. The numbers
    /// before that may end an answer.
    fn silence_prompt(&mut self, start: usize) {
        if let Some(word) = self.all[start..].iter().position(|&token| !is_number(token)) {
            self.all.truncate(start + word);
            self.all.push(PROSE);
        }
    }

    /// The line that has the token at `index`.
    pub(super) fn line_at(&self, index: usize) -> Row {
        self.lines[self.lines.partition_point(|line| line.start as usize <= index) - 1]
    }
}

/// As a prompt does: in a plain one, or a full-width one in UTF-8 or GBK.
fn ends_in_colon(text: &[u8]) -> bool {
    [b":", "：".as_bytes(), b"\xA3\xBA"].iter().any(|colon| text.ends_with(colon))
}

#[inline(always)]
fn first_piece(text: &[u8]) -> (Piece, usize) {
    match text {
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => number(text),
        _ => other_piece(text),
    }
}

fn other_piece(text: &[u8]) -> (Piece, usize) {
    if let Some(gap) = gap(text) {
        return gap;
    }
    let goes_on = |len: usize| {
        let is_like_first = match (text[0], &text[len..]) {
            (_, [] | [b'-', b'0'..=b'9', ..]) => false,
            // A label such as `L7`.
            (first, [b'0'..=b'9', ..]) => {
                first.is_ascii_alphabetic() && (len == 1 || text[len - 1].is_ascii_digit())
            }
            (first, [next, ..]) => is_letter(first) == is_letter(*next),
        };
        is_like_first && gap(&text[len..]).is_none() && !ends_in_colon(&text[..len])
    };
    let len = (1..text.len()).find(|&len| !goes_on(len)).unwrap_or(text.len());
    (Piece::Token(word(&text[..len])), len)
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// What stands between tokens, if `text` starts with that.
fn gap(text: &[u8]) -> Option<(Piece, usize)> {
    Some(match text {
        // Ctrl-Z ends some Windows files; no-break spaces come with text copied from a page.
        [b' ' | b'\t' | b'\n' | b'\r' | 0x0B | 0x0C | 0x1A, ..] => (Piece::Space, 1),
        [0xC2, 0xA0, ..] => (Piece::Space, 2),
        [0xE3, 0x80, 0x80, ..] => (Piece::Space, 3),
        [0x1B, b'[', colour @ ..] => {
            let codes = colour.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
            let has_letter = colour.get(codes).is_some_and(u8::is_ascii_alphabetic);
            (Piece::Punctuation, 2 + codes + usize::from(has_letter))
        }
        // The characters that draw boxes.
        [0xE2, 0x94 | 0x95, 0x80..=0xBF, ..] => (Piece::Punctuation, 3),
        [
            b',' | b';' | b'|' | b'&' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'"' | b'\'',
            ..,
        ] => (Piece::Punctuation, 1),
        _ => return None,
    })
}

fn word(bytes: &[u8]) -> Token {
    if bytes.len() > LONGEST_LABEL || ends_in_colon(bytes) {
        return PROSE;
    }
    i64::MIN + bytes.iter().fold(1, |packed, &byte| packed << 8 | i64::from(byte))
}

#[inline(always)]
fn number(text: &[u8]) -> (Piece, usize) {
    let sign_len = usize::from(text[0] == b'-');
    let (mut len, mut size) = (sign_len, 0_i64);
    while let Some(digit @ b'0'..=b'9') = text.get(len) {
        size = size.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
        len += 1;
    }
    if len - sign_len > MOST_DIGITS {
        size = digest(&text[sign_len..len]);
    }
    let value = if sign_len == 1 { -size } else { size };
    let fraction = match &text[len..] {
        [b'.', fraction @ ..] => fraction,
        // One letter among digits, as in `2O`, is a slip. More are a word that is glued on.
        [letter, after @ ..]
            if letter.is_ascii_alphabetic() && !after.first().copied().is_some_and(is_letter) =>
        {
            len += 1 + after.iter().take_while(|byte| byte.is_ascii_digit()).count();
            return (Piece::Token(word(&text[..len])), len);
        }
        _ => return (Piece::Token(value), len),
    };
    let places = fraction.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_whole = fraction[..places].iter().all(|&digit| digit == b'0');
    (if is_whole { Piece::Float(value) } else { Piece::Token(PROSE) }, len + 1 + places)
}

fn digest(digits: &[u8]) -> i64 {
    let mix = |hash: u64, &digit: &u8| {
        (hash.rotate_left(23) ^ u64::from(digit)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    LONG_NUMBERS + (digits.iter().fold(0, mix) >> 4) as i64
}

/// As `first_piece`, for fields of one `width` that may touch.
fn first_field(text: &[u8], starts_field: bool, width: usize) -> (Piece, usize) {
    if width == 1 {
        let len = (text[0].leading_ones() as usize).clamp(1, text.len());
        // A legacy code page has no such lengths, and its bytes must not swallow a line's end.
        let character =
            if str::from_utf8(&text[..len]).is_ok() { &text[..len] } else { &text[..1] };
        return match (text, gap(text)) {
            ([b' ', next, ..], _) if !matches!(next, b'\r' | b'\n') => (Piece::Token(BLANK), 1),
            ([b'-', b'1', ..], _) => (Piece::Token(-1), 2),
            (_, Some(gap)) => gap,
            _ => first_piece(character),
        };
    }
    // The hole's letter may touch a number that fills the next field.
    let is_full = |field: &[u8]| field.iter().all(u8::is_ascii_digit);
    if text[0].is_ascii_alphabetic() && text.get(1..=width).is_some_and(is_full) {
        return first_piece(&text[..1]);
    }
    let (piece, len) = first_piece(&text[..text.len().min(width + 1)]);
    match piece {
        Piece::Token(token) if is_number(token) && len > width => {
            // A number that starts within a field is padded on its left, and ends with the field.
            let to_field_end = || {
                let digits = text[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                (digits % width + 1).max(1 + usize::from(text[0] == b'-'))
            };
            number(&text[..if starts_field { width } else { to_field_end() }])
        }
        _ => first_piece(text),
    }
}
