//! The latest work on each exercise, so that coming back to one, by any way, finds it.

use crate::codec::Work;

const MOST_EXERCISES: usize = 60;

/// Both lists have the latest first.
#[derive(Debug, Default)]
pub(crate) struct Shelf {
    /// What was done here and is not saved yet.
    unsaved: Vec<Work>,
    /// What the browser held when it was last read.
    pub(crate) saved: Vec<Work>,
}

impl Shelf {
    pub(crate) fn find(&self, exercise: &str) -> Option<&Work> {
        self.unsaved.iter().chain(&self.saved).find(|work| work.exercise == exercise)
    }

    /// Work that was started again is put too, so that the old does not come back.
    pub(crate) fn put(&mut self, work: Work) {
        self.unsaved = latest_of_each([work].iter().chain(&self.unsaved));
    }

    /// What to save, given what other tabs have saved meanwhile.
    pub(crate) fn joined_with(&self, stored: &[Work]) -> Vec<Work> {
        latest_of_each(self.unsaved.iter().chain(stored))
    }

    pub(crate) fn note_saved(&mut self, saved: Vec<Work>) {
        *self = Self { unsaved: Vec::new(), saved };
    }
}

fn latest_of_each<'a>(works: impl Iterator<Item = &'a Work>) -> Vec<Work> {
    let mut kept: Vec<Work> = Vec::new();
    for work in works {
        if kept.len() < MOST_EXERCISES && kept.iter().all(|later| later.exercise != work.exercise) {
            kept.push(work.clone());
        }
    }
    kept
}
