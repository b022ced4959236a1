//! Everything that Tromino says, in English and Simplified Chinese.

pub mod complaint;
mod labels;
mod obstacle;
pub(crate) mod say;
mod verdict;

pub use labels::label;
pub use obstacle::describe_obstacle;
pub use verdict::{
    describe_input, describe_layout, describe_order, describe_report, describe_verdict,
};

use crate::decimal::Decimal;
use std::fmt::Write;
use tromino_core::{Area, Board, Cell, Corner, Excerpt, Origin, Region};

/// A language that Tromino speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Lang {
    /// The language for a tag or locale such as `zh-CN` or `zh_TW.UTF-8`; English if unknown.
    pub fn from_tag(tag: &str) -> Self {
        let mut primary = tag.trim().as_bytes().split(|byte| !byte.is_ascii_alphabetic());
        let is_chinese = primary.next().is_some_and(|code| code.eq_ignore_ascii_case(b"zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    /// The tag for HTML's `lang`.
    pub fn tag(self) -> &'static str {
        ["en", "zh-CN"][self as usize]
    }
}

/// One entry of the message table. `{0}` to `{9}` stand for its arguments.
#[derive(Clone, Copy, Debug)]
pub struct Message([&'static str; 2]);

/// A message with its arguments filled in, kept in both languages so that the reader can switch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text([String; 2]);

/// What can be an argument of a message.
pub trait Word {
    /// Appends this to `out`, as it is said in `lang`.
    fn write(&self, lang: Lang, out: &mut String);
}

/// Declares messages as `NAME: "English", "中文";`. A translation that is missing, or that loses
/// an argument, fails the build.
///
/// ```compile_fail
/// tromino_player::messages! { ROW: "row {0}", "行"; }
/// ```
#[macro_export]
macro_rules! messages {
    ($($name:ident: $english:expr, $chinese:expr;)*) => {
        $(pub(crate) const $name: &$crate::words::Message =
            &$crate::words::Message::new($english, $chinese);)*
    };
}

/// Declares `LABELS`, messages that markup asks for by name, as `"name": "English", "中文";`.
#[macro_export]
macro_rules! labels {
    ($($name:literal: $english:literal, $chinese:literal;)*) => {
        pub(crate) static LABELS: &[(&str, $crate::words::Message)] =
            &[$(($name, $crate::words::Message::new($english, $chinese))),*];
    };
}

const fn arguments_used(text: &str) -> u32 {
    let (mut rest, mut used) = (text.as_bytes(), 0);
    while let [_, tail @ ..] = rest {
        if let [b'{', digit @ b'0'..=b'9', b'}', ..] = rest {
            used |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    used
}

impl Message {
    /// An entry; see [`messages!`].
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        assert!(!english.is_empty() && !chinese.is_ascii(), "a translation is missing");
        assert!(arguments_used(english) == arguments_used(chinese), "the arguments differ");
        Self([english, chinese])
    }

    /// The words of a message that has no arguments.
    pub fn get(&self, lang: Lang) -> &'static str {
        self.0[lang as usize]
    }

    /// The message as text, for one that has no arguments.
    pub fn text(&self) -> Text {
        self.with(&[])
    }

    /// The message with its arguments filled in.
    pub fn with(&self, arguments: &[&dyn Word]) -> Text {
        Text([Lang::English, Lang::Chinese].map(|lang| {
            let mut out = String::new();
            let mut characters = self.get(lang).chars();
            while let Some(character) = characters.next() {
                match (character, characters.as_str().as_bytes()) {
                    ('{', &[digit @ b'0'..=b'9', b'}', ..]) => {
                        if let Some(argument) = arguments.get(usize::from(digit - b'0')) {
                            argument.write(lang, &mut out);
                        }
                        characters.nth(1);
                    }
                    _ => out.push(character),
                }
            }
            out
        }))
    }
}

impl Text {
    /// The words in one language.
    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0[0].is_empty()
    }

    /// This text with each cell in it, such as `(1,2)`, counted from `origin`.
    pub fn counted_from(&self, origin: Origin) -> Self {
        if origin == Origin::One {
            return self.clone();
        }
        let recount = |after_bracket: &str| {
            let (pair, rest) = after_bracket.split_once(')')?;
            let (row, col) = pair.split_once(',')?;
            let [row, col] = [row, col].map(|line| line.parse::<u32>().ok()?.checked_sub(1));
            Some(format!("{},{}){rest}", row?, col?))
        };
        Self(self.0.each_ref().map(|text| {
            let pieces =
                text.split('(').map(|piece| recount(piece).unwrap_or_else(|| piece.into()));
            pieces.collect::<Vec<_>>().join("(")
        }))
    }

    /// This text with another sentence after it.
    pub fn then(mut self, sentence: &dyn Word) -> Self {
        if !self.is_empty() {
            self.0[0].push(' ');
        }
        sentence.write(Lang::English, &mut self.0[0]);
        sentence.write(Lang::Chinese, &mut self.0[1]);
        self
    }
}

impl Word for Text {
    fn write(&self, lang: Lang, out: &mut String) {
        out.push_str(self.get(lang));
    }
}

impl Word for Message {
    fn write(&self, lang: Lang, out: &mut String) {
        out.push_str(self.get(lang));
    }
}

macro_rules! said_as_displayed {
    ($($kind:ty),*) => {$(
        impl Word for $kind {
            fn write(&self, _: Lang, out: &mut String) {
                // Writing to a string cannot fail.
                let _ = write!(out, "{self}");
            }
        }
    )*};
}

said_as_displayed!(u32, u64, i64, Decimal, &str, String, Excerpt);

impl Word for Cell {
    fn write(&self, _: Lang, out: &mut String) {
        let _ = write!(out, "({},{})", self.row, self.col);
    }
}

/// A board is said as its size, `8×8`.
impl Word for Board {
    fn write(&self, lang: Lang, out: &mut String) {
        Square(self.side()).write(lang, out);
    }
}

impl Word for Region {
    fn write(&self, lang: Lang, out: &mut String) {
        self.area().write(lang, out);
    }
}

impl Word for Area {
    fn write(&self, _: Lang, out: &mut String) {
        let _ = write!(out, "{}×{}", self.rows(), self.columns());
    }
}

/// Where the princess is, or that there is none.
pub fn princess(region: Region) -> Text {
    region.hole().map_or(say::NO_PRINCESS.text(), |hole| say::PRINCESS_AT.with(&[&hole]))
}

/// The size of a square with this side.
pub(crate) struct Square(pub(crate) u32);

impl Word for Square {
    fn write(&self, _: Lang, out: &mut String) {
        let _ = write!(out, "{0}×{0}", self.0);
    }
}

/// A base with its exponent raised, as in 4³.
pub(crate) struct Power(pub(crate) u32, pub(crate) u32);

impl Word for Power {
    fn write(&self, lang: Lang, out: &mut String) {
        self.0.write(lang, out);
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
        out.extend(self.1.to_string().bytes().filter_map(raised));
    }
}

/// So many tiles.
pub(crate) fn tiles(count: u64) -> Text {
    if count == 1 { say::ONE_TILE.text() } else { say::TILES.with(&[&count]) }
}

impl Word for Corner {
    fn write(&self, lang: Lang, out: &mut String) {
        let names = [say::TOP_LEFT, say::TOP_RIGHT, say::BOTTOM_LEFT, say::BOTTOM_RIGHT];
        names[*self as usize].write(lang, out);
    }
}

/// How many digits `number` is written with.
pub(crate) fn digits(number: u64) -> u32 {
    number.max(1).ilog10() + 1
}

/// A list of four, with the language's own commas.
pub fn four([a, b, c, d]: [impl Word; 4]) -> Text {
    say::FOUR.with(&[&a, &b, &c, &d])
}

/// Something a user wrote, in quotes, cut short and with no control characters.
pub struct Quoted<'a>(pub &'a str);

impl Word for Quoted<'_> {
    fn write(&self, _: Lang, out: &mut String) {
        out.push('“');
        for (index, character) in self.0.chars().take(41).enumerate() {
            out.push(match character {
                _ if index == 40 => '…',
                _ if character.is_control() => ' ',
                _ => character,
            });
        }
        out.push('”');
    }
}
