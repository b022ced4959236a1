//! The board that is being made ready in the Embed dialog, as the keys of its link.

use super::activity::{self, Click};
use crate::codec::{KEYS, Key, Mode, Named, Parts, Stage, needs_zoom};
use tromino_core::Region;

pub(crate) type Link = Vec<(&'static str, String)>;

const PROGRESS: [&str; 2] = ["step", "carpets"];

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
pub(crate) enum ReadyMade {
    Demo,
    Picture,
    Exercise,
    App,
}

impl Named for ReadyMade {
    const ALL: &[Self] = &[Self::Demo, Self::Picture, Self::Exercise, Self::App];
    const NAMES: &[&str] = &["demo", "picture", "exercise", "app"];
}

#[derive(Debug, Default)]
pub(crate) struct Draft {
    pub(crate) chosen_kind: Option<EmbedKind>,
    /// Whether an exercise starts with the tiles that are laid.
    pub(crate) keeps_tiles: bool,
    pub(crate) ready_made: Option<ReadyMade>,
    /// The last that was chosen, even if its controls have been changed since.
    begun_as: Option<ReadyMade>,
    /// What the preview was last made from, and how often that has been.
    pub(crate) previewed: (Link, u32),
    keys: Link,
    /// The board that the dialog was opened on, with what the reader has changed in the preview.
    source: Link,
    needs_zoom: bool,
    /// What was ticked or picked in the dialog. It outlasts that.
    chosen: Vec<(&'static str, Option<String>)>,
}

fn value<'a>(link: &'a Link, key: &str) -> Option<&'a str> {
    link.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str())
}

fn set(link: &mut Link, key: &'static str, text: Option<&str>) {
    link.retain(|pair| pair.0 != key);
    link.extend(text.map(|text| (key, text.into())));
}

fn mode_of(link: &Link) -> Mode {
    value(link, "mode").and_then(|name| Mode::named("", name).ok()).unwrap_or_default()
}

impl ReadyMade {
    /// The keys that would make it something else than its name says.
    fn unwanted(self) -> &'static [&'static str] {
        match self {
            Self::Demo | Self::App => &[],
            Self::Picture => &["autoplay", "loop", "speed", "explain", "code", "tree"],
            Self::Exercise => &[
                "autoplay", "loop", "speed", "explain", "code", "tree", "zoom", "view", "colour",
                "where",
            ],
        }
    }
}

impl Draft {
    pub(crate) fn open(&mut self, link: Link, board: Region) {
        let is_like_last = !self.source.is_empty() && mode_of(&link) == mode_of(&self.source);
        let is_watched = mode_of(&link) == Mode::Watch;
        let controls = self.parts().text();
        (self.source, self.needs_zoom) = (link, needs_zoom(board));
        match self.ready_made {
            _ if !is_like_last && is_watched => self.choose(ReadyMade::Demo),
            _ if !is_like_last => self.choose(ReadyMade::Exercise),
            Some(ready_made) => self.choose(ready_made),
            None => {
                self.choose(self.begun_as.unwrap_or(ReadyMade::App));
                self.choose_controls(&controls);
            }
        }
        self.preview();
    }

    /// Starts from the board itself, so that nothing of an earlier choice stays.
    pub(crate) fn choose(&mut self, ready_made: ReadyMade) {
        self.keys = self.source.clone();
        for (key, text) in &self.chosen {
            set(&mut self.keys, key, text.as_deref());
        }
        let own = mode_of(&self.source);
        let for_laying = if self.needs_zoom { "hint zoom" } else { "hint" };
        let (mode, controls) = match (ready_made, own) {
            (ReadyMade::Demo, _) if self.needs_zoom => {
                (Mode::Watch, Some("hint playback zoom text explain"))
            }
            (ReadyMade::Demo, _) => (Mode::Watch, Some("hint playback text explain")),
            (ReadyMade::Picture, _) => (Mode::Watch, Some("none")),
            (ReadyMade::Exercise, Mode::Watch | Mode::Predict) if self.has_recursion() => {
                (Mode::Predict, Some(for_laying))
            }
            (ReadyMade::Exercise, Mode::Watch | Mode::Predict | Mode::Puzzle) => {
                (Mode::Puzzle, Some(for_laying))
            }
            (ReadyMade::Exercise, _) if self.needs_zoom => {
                (own, Some("format hint playback zoom text"))
            }
            (ReadyMade::Exercise, _) => (own, Some("format hint playback text")),
            (ReadyMade::App, _) => (own, None),
        };
        let is_stale = |key| mode != own && PROGRESS.contains(&key);
        self.keys.retain(|pair| !is_stale(pair.0) && !ready_made.unwanted().contains(&pair.0));
        set(&mut self.keys, "mode", (mode != Mode::Watch).then(|| mode.name()));
        set(&mut self.keys, "controls", controls);
        if ready_made == ReadyMade::Picture {
            let step = self.get("step").unwrap_or("end").to_string();
            set(&mut self.keys, "step", Some(&step));
            set(&mut self.keys, "locked", Some(""));
        }
        (self.ready_made, self.begun_as) = (Some(ready_made), Some(ready_made));
    }

    pub(crate) fn choose_controls(&mut self, controls: &str) {
        set(&mut self.keys, "controls", Some(controls));
        self.ready_made = None;
    }

    pub(crate) fn choose_key(&mut self, key: &'static str, text: Option<&str>) {
        set(&mut self.keys, key, text);
        self.chosen.retain(|pair| pair.0 != key);
        self.chosen.push((key, text.map(String::from)));
    }

    /// Takes what the reader has made of the preview. A run that plays by itself keeps its start.
    pub(crate) fn follow_preview(&mut self, link: Link) {
        let earlier = std::mem::replace(&mut self.keys, link);
        if value(&earlier, "autoplay").is_some() {
            set(&mut self.keys, "step", value(&earlier, "step"));
        }
        let is_own_run = self.ready_made != Some(ReadyMade::Picture)
            && mode_of(&self.keys) == mode_of(&self.source);
        let carries_over = |key: &&Key| match key.stage() {
            Stage::Problem => true,
            Stage::Progress => is_own_run,
            Stage::Mode | Stage::Options => false,
        };
        for key in KEYS.iter().filter(carries_over) {
            set(&mut self.source, key.name, value(&self.keys, key.name));
        }
    }

    /// Makes the preview anew.
    pub(crate) fn preview(&mut self) {
        self.previewed = (self.link(), self.previewed.1 + 1);
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        value(&self.keys, key)
    }

    pub(crate) fn parts(&self) -> Parts {
        self.get("controls").and_then(|text| Parts::parse(text).ok()).unwrap_or_default()
    }

    fn has_recursion(&self) -> bool {
        self.get("board").is_none() && self.get("hole") != Some("none")
    }

    pub(crate) fn is_exercise(&self) -> bool {
        activity::start(mode_of(&self.keys)).rules().click == Click::LaysTile
    }

    /// Unless one was chosen, an exercise gets a kind that keeps a student's work over a reload.
    pub(crate) fn kind(&self) -> EmbedKind {
        let usual = if self.is_exercise() { EmbedKind::Iframe } else { EmbedKind::Element };
        self.chosen_kind.unwrap_or(usual)
    }

    /// What is handed over.
    pub(crate) fn link(&self) -> Link {
        let is_bare = self.is_exercise() && !self.keeps_tiles;
        let keys =
            KEYS.iter().map(|key| key.name).filter(|key| !(is_bare && PROGRESS.contains(key)));
        keys.filter_map(|key| Some((key, self.get(key)?.into()))).collect()
    }
}
