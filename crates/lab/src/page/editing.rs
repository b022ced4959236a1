//! Which program is in the editor, and when it is saved.

use super::Page;
use super::staging::replacing;
use crate::saving::Program;
use crate::{Effect, Extent, Job, LONGEST_SOURCE, say, too_long};
use std::collections::BTreeSet;
use tromino_core::Preset;
use tromino_store::{Kept, Place};

/// In fewer lines than this, one key can change most of them.
const FEWEST_LINES_TO_COMPARE: usize = 5;

impl Page {
    pub(super) fn load(&mut self, program: Program) {
        self.history = self.library.history(&program);
        self.program = program;
        let job = &mut self.program.job;
        let judge = Preset::named(self.link.get("format").unwrap_or(&job.format));
        job.format = judge.map_or("", |judge| judge.name).into();
        self.effects.push(Effect::Load(job.source.clone(), self.history.clone()));
        self.told.clear();
        self.library.show(&self.program);
        self.save_again();
        self.list_others();
    }

    pub(super) fn choose(&mut self, id: &str) {
        self.is_list_open = false;
        if let Some(program) = self.others.iter().find(|other| other.id == id).cloned() {
            self.leave_link();
            (self.running, self.findings, self.status) = (None, None, None);
            self.effects.push(Effect::Stop);
            self.load(program);
        }
    }

    /// What is edited from now on is not the link's program, which stays as it is.
    pub(super) fn leave_link(&mut self) {
        if self.program.id.is_empty() && self.program.job.is_work() {
            self.save();
        }
        self.link.remove_source();
        self.library.link = None;
    }

    /// What was in the editor stays among the programs.
    pub(super) fn clear(&mut self) {
        self.leave_link();
        let job = Job { format: self.program.job.format.clone(), ..Job::default() };
        (self.program, self.running, self.findings) = (self.library.start(job), None, None);
        self.history.clear();
        self.effects.extend([Effect::Stop, Effect::Replace(String::new())]);
        self.save();
        self.list_others();
    }

    pub(super) fn replace(&mut self, source: String) {
        if source.encode_utf16().count() > LONGEST_SOURCE {
            self.status = Some(too_long());
            return;
        }
        if self.course.is_some() {
            return self.effects.extend(replacing(&source));
        }
        if source != self.program.job.source {
            self.history.clear();
            self.effects.extend(replacing(&source));
        }
        self.edit(source, String::new(), Extent::Whole);
    }

    pub(super) fn edit(&mut self, source: String, language: String, extent: Extent) {
        self.output = None;
        if let Some(course) = &mut self.course {
            course.edit(&self.library.store, &source, &self.history);
            self.status = None;
            return self.report_on_store();
        }
        let old = &self.program.job;
        let job = Job { source, language, ..old.clone() };
        let is_another = old.source != job.source
            && (extent == Extent::Whole
                || (old.is_work() && is_mostly_gone(&old.source, &job.source)));
        if is_another {
            self.program = self.library.start(job);
        } else {
            self.program.job = job;
        }
        self.save();
        if is_another {
            self.list_others();
        }
    }

    pub(super) fn save(&mut self) {
        let id = self.program.id.clone();
        self.library.save(&mut self.program, &self.history);
        self.status = None;
        if self.program.id != id {
            self.list_others();
        }
        self.report_on_store();
    }

    /// There may be room by now for a program that was not kept.
    pub(super) fn save_again(&mut self) {
        if self.program.kept < Kept::Lasting {
            self.save();
        }
    }

    pub(super) fn list_others(&mut self) {
        let mut sources = BTreeSet::from([self.program.job.source.clone()]);
        self.others = self.library.programs();
        self.others.retain(|other| other.job.is_work() && sources.insert(other.job.source.clone()));
        self.report_on_store();
    }

    pub(super) fn report_on_store(&mut self) {
        let places = [&self.library.store.tab, &self.library.store.lasting];
        if places.map(Place::report_unreadable).contains(&true) {
            self.notice = std::mem::take(&mut self.notice).then(say::UNREADABLE);
        }
        if places.map(Place::has_made_room).contains(&true) {
            self.notice = std::mem::take(&mut self.notice).then(say::MADE_ROOM);
        }
    }
}

/// Whether one edit has left under half of the lines of `old`, which must then be kept.
fn is_mostly_gone(old: &str, new: &str) -> bool {
    let lines = |source| str::lines(source).map(str::trim).collect::<BTreeSet<_>>();
    let (before, after) = (lines(old), lines(new));
    let shared = before.intersection(&after).count();
    before.len() >= FEWEST_LINES_TO_COMPARE && 2 * shared < before.len()
}
