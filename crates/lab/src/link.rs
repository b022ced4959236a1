//! The part of the lab's URL after `#`.

use crate::LONGEST_SOURCE;
use tromino_player::url;

const STAGE_KEYS: [&str; 3] = ["stage", "language", "only"];

/// The app's keys, those of a stage, and `source` for a program to start from.
pub(crate) struct Link {
    settings: Vec<(&'static str, String)>,
    /// Empty if the link gives no program.
    pub(crate) source: String,
    /// Whether the link's program was longer than `source`.
    pub(crate) is_cut: bool,
    /// Whether it was just pasted into Check, so that no earlier edit of it may take its place.
    pub(crate) is_pasted: bool,
    has_changed: bool,
}

impl Link {
    pub(crate) fn read(fragment: &str) -> Self {
        let source = url::value(fragment, "source").unwrap_or_default();
        let mut units: Vec<u16> = source.encode_utf16().collect();
        let mut settings = url::read(fragment);
        settings
            .extend(STAGE_KEYS.iter().filter_map(|&key| Some((key, url::value(fragment, key)?))));
        let is_cut = units.len() > LONGEST_SOURCE;
        units.truncate(LONGEST_SOURCE);
        let source = String::from_utf16_lossy(&units);
        // This key leaves the address at once, so that a reload shows the edits.
        let is_pasted = url::value(fragment, "pasted").is_some();
        Self { settings, source, is_cut, is_pasted, has_changed: is_pasted }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.settings.iter().rfind(|setting| setting.0 == key).map(|setting| &*setting.1)
    }

    /// Changes `key` if the link has it, so that a reload does not undo the reader's choice.
    pub(crate) fn update(&mut self, key: &str, value: &str) {
        for setting in self.settings.iter_mut().filter(|setting| setting.0 == key) {
            setting.1 = value.into();
            self.has_changed = true;
        }
    }

    pub(crate) fn remove_source(&mut self) {
        self.has_changed |= !self.source.is_empty();
        self.source.clear();
    }

    /// The fragment, if it has changed since the last call.
    pub(crate) fn take_change(&mut self) -> Option<String> {
        if !std::mem::take(&mut self.has_changed) {
            return None;
        }
        let mut pairs = self.settings.clone();
        if !self.source.is_empty() {
            pairs.push(("source", self.source.clone()));
        }
        Some(url::write(&pairs))
    }
}
