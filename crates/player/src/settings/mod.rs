//! What an author or a link can set. Each key is an attribute, a property and a URL key.

mod format_choice;
pub mod parse;
mod parts;
pub mod url;

pub use format_choice::FormatChoice;
pub(crate) use format_choice::{applies, order_value};
pub(crate) use parts::Parts;

use crate::words::{Lang, Quoted, Text, say};
use tromino_core::{Board, Cell};

/// Every key, in the order in which keys that are set together take effect.
pub const KEYS: [&str; 27] = [
    "k",
    "hole",
    "format",
    "order",
    "centre",
    "first-number",
    "hole-mark",
    "width",
    "separator",
    "anchor",
    "shape-codes",
    "origin",
    "size",
    "mode",
    "carpets",
    "step",
    "speed",
    "loop",
    "autoplay",
    "locked",
    "view",
    "colour",
    "explain",
    "zoom",
    "controls",
    "lang",
    "theme",
];

/// Declares a setting that is one of a few names; the first is its default.
macro_rules! named_choice {
    ($kind:ident { $first:ident = $first_name:literal $(, $variant:ident = $name:literal)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) enum $kind {
            #[default]
            $first,
            $($variant),*
        }

        impl $kind {
            pub(crate) const NAMES: &[&str] = &[$first_name $(, $name)*];

            pub(crate) fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            fn parse(key: &str, value: Option<&str>) -> Result<Self, Text> {
                let index = parse::choice(key, value.unwrap_or($first_name), Self::NAMES)?;
                Ok([Self::$first $(, Self::$variant)*][index])
            }
        }
    };
}

named_choice!(Mode { Watch = "watch", Predict = "predict", Puzzle = "puzzle", Check = "check" });
named_choice!(Theme { Auto = "auto", Light = "light", Dark = "dark" });
named_choice!(View { Steps = "steps", Growing = "growing", Levels = "levels" });
named_choice!(Colouring { Plain = "plain", Depth = "depth", Shape = "shape" });

/// The settings that stay as they are set. The player keeps those that move: `step`, `zoom` and
/// `carpets`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) board: Board,
    /// Whether anyone set the size, and the hole. If not, a checked output gives its own.
    pub(crate) size_chosen: bool,
    pub(crate) hole_chosen: bool,
    pub(crate) format: FormatChoice,
    pub(crate) mode: Mode,
    /// Hundredths of a tile a second; `None` suits the speed to the board.
    pub(crate) speed: Option<u64>,
    pub(crate) repeat: Option<(u64, u64)>,
    pub(crate) autoplay: bool,
    pub(crate) locked: bool,
    pub(crate) view: View,
    pub(crate) colouring: Colouring,
    pub(crate) explain: bool,
    pub(crate) controls: Parts,
    pub(crate) lang: Option<Lang>,
    pub(crate) theme: Theme,
}

const DEFAULT_K: u32 = 3;
const DEFAULT_HOLE: Cell = Cell::new(3, 3);
const WHOLE_RUN: (u64, u64) = (0, u64::MAX);

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Board::nearest(DEFAULT_K, DEFAULT_HOLE),
            size_chosen: false,
            hole_chosen: false,
            format: FormatChoice::default(),
            mode: Mode::Watch,
            speed: None,
            repeat: None,
            autoplay: false,
            locked: false,
            view: View::Steps,
            colouring: Colouring::Plain,
            explain: false,
            controls: Parts::ALL,
            lang: None,
            theme: Theme::Auto,
        }
    }
}

pub(crate) fn is_format_key(key: &str) -> bool {
    key == "format" || FormatChoice::OVERRIDES.contains(&key)
}

impl Settings {
    /// Sets one key, or with no value puts back its default. An error changes nothing.
    pub(crate) fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Text> {
        let switch = || value.map_or(Ok(false), |value| parse::switch(key, value));
        match key {
            "k" => {
                let k = value.map_or(Ok(DEFAULT_K), parse::k)?;
                self.board = Board::nearest(k, self.board.hole());
                self.size_chosen = value.is_some();
            }
            "hole" => {
                let k = self.board.k();
                let hole = value.map_or(Ok(DEFAULT_HOLE), |value| parse::cell(key, value, k))?;
                self.board = Board::nearest(k, hole);
                self.hole_chosen = value.is_some();
            }
            "mode" => self.mode = Mode::parse(key, value)?,
            "speed" => self.speed = parse::speed(value.unwrap_or("auto"))?,
            "loop" => {
                self.repeat = match (switch(), value) {
                    (Err(_), Some(range)) => {
                        Some(parse::range(key, range, self.board.tile_count())?)
                    }
                    (on, _) => on?.then_some(WHOLE_RUN),
                }
            }
            "autoplay" => self.autoplay = switch()?,
            "locked" => self.locked = switch()?,
            "view" => self.view = View::parse(key, value)?,
            "colour" => self.colouring = Colouring::parse(key, value)?,
            "explain" => self.explain = switch()?,
            "controls" => self.controls = Parts::parse(value.unwrap_or("all"))?,
            "lang" => self.lang = value.filter(|tag| !tag.is_empty()).map(Lang::from_tag),
            "theme" => self.theme = Theme::parse(key, value)?,
            _ if is_format_key(key) => self.format.set(key, value)?,
            _ => return Err(say::UNKNOWN_KEY.with(&[&Quoted(key)])),
        }
        Ok(())
    }

    /// The value in force for one key. A switch that is off has none.
    pub(crate) fn value(&self, key: &str) -> Option<String> {
        let hole = self.board.hole();
        Some(match key {
            "k" => format!("{}", self.board.k()),
            "hole" => format!("{},{}", hole.row, hole.col),
            "mode" => self.mode.name().into(),
            "speed" => parse::hundredths_text(self.speed?),
            "loop" => match (self.repeat?, self.board.tile_count()) {
                ((from, to), last) if from < to.min(last) && (from, to) != WHOLE_RUN => {
                    format!("{from}-{}", to.min(last))
                }
                _ => String::new(),
            },
            "autoplay" => self.autoplay.then(String::new)?,
            "locked" => self.locked.then(String::new)?,
            "view" => self.view.name().into(),
            "colour" => self.colouring.name().into(),
            "explain" => self.explain.then(String::new)?,
            "controls" => self.controls.value(),
            "lang" => self.lang?.tag().into(),
            "theme" => self.theme.name().into(),
            _ if is_format_key(key) => self.format.value(key),
            _ => return None,
        })
    }

    /// The value to save for one key, if it needs saving. The board is always spelled out, but
    /// for check mode, where leaving it out means something.
    pub(crate) fn saved(&self, key: &str) -> Option<String> {
        let spelled_out = self.mode != Mode::Check;
        match key {
            "k" => self.value(key).filter(|_| spelled_out || self.size_chosen),
            "hole" => self.value(key).filter(|_| spelled_out || self.hole_chosen),
            _ if is_format_key(key) => self.format.given(key),
            _ => self.value(key).filter(|value| Self::default().value(key).as_ref() != Some(value)),
        }
    }
}
