//! The dialogs, and what is chosen in them.

use crate::codec::{Named, Part, Parts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Export,
    Embed,
    Format,
    Find,
    Help,
}

/// The markup's id is the name and `-dialog`.
impl Named for Dialog {
    const ALL: &[Self] = &[Self::Export, Self::Embed, Self::Format, Self::Find, Self::Help];
    const NAMES: &[&str] = &["export", "embed", "format", "find", "help"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EmbedKind {
    Element,
    Iframe,
    Link,
}

impl Named for EmbedKind {
    const ALL: &[Self] = &[Self::Element, Self::Iframe, Self::Link];
    const NAMES: &[&str] = &["element", "iframe", "link"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EmbedSwitch {
    Locked,
    Autoplay,
    Loop,
}

impl Named for EmbedSwitch {
    const ALL: &[Self] = &[Self::Locked, Self::Autoplay, Self::Loop];
    const NAMES: &[&str] = &["locked", "autoplay", "loop"];
}

/// How a copy or a download is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The text is on the clipboard.
    Copied,
    /// The text is selected instead.
    NotCopied,
    /// This much of a download is written, from 0 to 1.
    Writing(f64),
    /// The browser was given the file.
    Downloaded,
    /// So was that of a frame, which may drop it without a word.
    PerhapsDownloaded,
    /// The reader stopped the download.
    Cancelled,
}

#[derive(Debug)]
pub(crate) struct Dialogs {
    pub(crate) open: Option<Dialog>,
    pub(crate) outcome: Option<Outcome>,
    /// The first and last step to export, where they were typed.
    pub(crate) range: [Option<u64>; 2],
    pub(crate) embed_parts: Parts,
    /// Whether each [`EmbedSwitch`] is on.
    pub(crate) embed_switches: [bool; 3],
    pub(crate) embed_kind: EmbedKind,
}

impl Default for Dialogs {
    fn default() -> Self {
        Self {
            open: None,
            outcome: None,
            range: [None; 2],
            embed_parts: Parts::NONE.with(Part::Hint, true).with(Part::Playback, true),
            embed_switches: [false; 3],
            embed_kind: EmbedKind::Element,
        }
    }
}
