use super::parse::{bad_value, words};
use crate::words::{Text, say};

/// The parts of the widget that show: the value of `controls`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts(u16);

impl Parts {
    pub(crate) const NAMES: [&str; 13] = [
        "modes", "size", "hole", "format", "hint", "playback", "speed", "zoom", "text", "explain",
        "export", "embed", "help",
    ];
    pub(crate) const ALL: Self = Self((1 << Self::NAMES.len()) - 1);
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn parse(value: &str) -> Result<Self, Text> {
        let mut parts = Self::NONE;
        let names = words(value);
        for name in &names {
            parts.0 |= match name.as_str() {
                "all" => Self::ALL.0,
                "none" => 0,
                _ if Self::bit(name) != 0 => Self::bit(name),
                _ => {
                    let wanted = say::SOME_OF.with(&[&Self::NAMES.join(", ")]);
                    return Err(bad_value("controls", name, &wanted));
                }
            };
        }
        // A bare `controls` means all of them, as on a video.
        Ok(if names.is_empty() { Self::ALL } else { parts })
    }

    fn bit(name: &str) -> u16 {
        Self::NAMES.iter().position(|&part| part == name).map_or(0, |index| 1 << index)
    }

    pub(crate) fn has(self, name: &str) -> bool {
        self.0 & Self::bit(name) != 0
    }

    pub(crate) fn with(self, name: &str, shown: bool) -> Self {
        Self(if shown { self.0 | Self::bit(name) } else { self.0 & !Self::bit(name) })
    }

    pub(crate) fn others(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }

    /// The names, with spaces between.
    pub(crate) fn list(self) -> String {
        Self::NAMES.into_iter().filter(|name| self.has(name)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn value(self) -> String {
        match self {
            Self::ALL => "all".into(),
            Self::NONE => "none".into(),
            _ => self.list(),
        }
    }
}
