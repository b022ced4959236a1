//! The controls of a page, which this only reads.

mod programs;
mod results;
mod stage;

use crate::job::{EXAMPLE, LANGUAGES};
use crate::{Effect, Page, Progress, say};
use tromino_core::Preset;
use tromino_player::{Binding, Bindings, Property};
use tromino_repair::{Diagnosis, MOST_RUNS, recognise};
use tromino_store::Kept;
use tromino_trial::Language;
use tromino_words::{Lang, Square, Text};

impl Page {
    /// The document's title.
    pub fn title(&self) -> &'static str {
        if self.course.is_some() { say::STAGES_TITLE } else { say::PAGE_TITLE }.get(self.lang)
    }

    /// What the controls show.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut out = Bindings::new(self.lang);
        out.bind("root", Property::Labels(self.lang.into()));
        out.flag("root", "data-dark", self.is_dark);
        out.text("other-language", &if self.lang == Lang::English { "中" } else { "En" });
        // In a course page's frame it would lead the student away.
        let leads_on = !self.is_framed && self.course.is_none();
        out.link("app", leads_on.then(|| self.link_to("index.html", &[])));
        out.link("to-stages", leads_on.then(|| self.link_to("lab.html", &[("stage", "1".into())])));
        let for_java = self.is_java().then_some("");
        out.link("to-check", self.output.as_deref().or(for_java).map(|it| self.check_link(it)));
        out.attribute("to-check", "target", &if self.is_framed { "_blank" } else { "_self" });
        out.shown("notice", !self.notice.is_empty());
        out.text("notice-text", &self.notice);
        let warning = match self.course.as_ref().map_or(self.program.kept, |course| course.kept) {
            Kept::Nowhere => say::UNSAVED.text(),
            Kept::InTab => say::KEPT_IN_TAB.text(),
            Kept::Lasting => Text::default(),
        };
        out.note("unsaved", &warning);
        self.bind_choices(&mut out);
        self.bind_status(&mut out);
        programs::bind(self, &mut out);
        out.flag("root", "data-stage", self.course.is_some());
        out.text("title", if self.course.is_some() { say::COURSE } else { say::LAB });
        out.text("clear", if self.course.is_some() { say::START_AGAIN } else { say::CLEAR });
        out.shown("findings", self.findings.is_some());
        out.flag("findings", "data-stale", self.current_findings().is_none());
        self.bind_change(&mut out);
        let results = self.findings.iter().flat_map(|found| results::bindings(found, self.lang));
        let stage = self.course.iter().flat_map(|course| stage::bindings(self, course));
        out.finish().into_iter().chain(results).chain(stage).collect()
    }

    fn is_java(&self) -> bool {
        self.course.is_none() && self.program.job.language() == Language::Java
    }

    /// What the editor shows beside its text.
    pub(crate) fn editor(&self) -> Vec<Effect> {
        let (job, name) = (self.job(), say::SOURCE.get(self.lang).into());
        let mut effects =
            vec![Effect::Configure(job.language.clone(), name, *job.own_lines().start())];
        match self.current_findings() {
            Some(findings) => effects.extend(results::editor(findings, self.lang)),
            // The marks stay, and move with their lines, while the student fixes them.
            None if self.findings.is_some() => effects.push(Effect::Follow(None)),
            None => effects.extend([Effect::Mark(Vec::new()), Effect::Follow(None)]),
        }
        effects
    }

    fn bind_change(&self, out: &mut Bindings) {
        let repair = self.findings.as_ref().map(|findings| &findings.diagnosis.repair);
        let has_change = repair.is_some_and(|repair| repair.fixed.is_some());
        let is_open = has_change && self.findings.as_ref().is_some_and(|it| it.shows_change);
        out.shown("show-change", has_change);
        out.text("show-change", if is_open { say::HIDE_CHANGE } else { say::SHOW_CHANGE });
        out.attribute("show-change", "aria-expanded", &if is_open { "true" } else { "false" });
        out.shown("change", is_open);
        out.shown("apply", self.is_mended() || self.current_findings().is_some());
        out.text("apply", if self.is_mended() { say::TAKE_BACK } else { say::APPLY });
    }

    fn bind_choices(&self, out: &mut Bindings) {
        let job = &self.program.job;
        let recognised = say::RECOGNISED.with([&recognise(&job.source).name()]);
        let mut languages = vec![out.item(&"", &recognised)];
        languages.extend(LANGUAGES.map(|language| out.item(&language.key(), &language.name())));
        out.picker("language", languages, &job.named_language().map_or("", |_| &job.language));

        let mut judges = vec![out.item(&"", say::ANY_JUDGE)];
        judges.extend(Preset::all().iter().map(|preset| out.item(&preset.name, &preset.judge)));
        out.picker("judge", judges, &job.format);
    }

    fn bind_status(&self, out: &mut Bindings) {
        let progress = self.running.as_ref().map(|running| running.1);
        let share = match progress {
            Some(Progress::Fetching(done, total) | Progress::Trying(done, total, _)) => {
                Some(f64::from(done) / f64::from(total.max(1)))
            }
            Some(Progress::Searching(runs)) => Some(f64::from(runs) / f64::from(MOST_RUNS)),
            _ => None,
        };
        let is_faultless =
            self.findings.as_ref().is_some_and(|it| it.diagnosis.finding.verdict.is_faultless());
        let status = self.status.clone().unwrap_or_else(|| match progress {
            Some(Progress::Searching(_)) if is_faultless => say::LOOKING_FURTHER.text(),
            Some(progress) => describe(progress),
            None if self.current_findings().is_some() => Text::default(),
            None if self.is_mended() => say::APPLIED.text(),
            None if self.findings.is_some() && !self.is_java() => say::STALE.text(),
            None if self.is_java() => Diagnosis::of_java().finding.heading,
            None if self.course.is_some() => {
                self.course.as_ref().map(stage::status).unwrap_or_default()
            }
            None if self.program.job.source.is_empty() => say::EMPTY.text(),
            None if self.program.job.source == EXAMPLE => match &*self.program.job.format {
                "" => say::START.text(),
                _ => say::START_WITH_JUDGE.text(),
            },
            None => say::READY.text(),
        });
        out.shown("state", !status.is_empty());
        // Hundreds of counts a second are for the eye only.
        out.attribute("status", "aria-live", &if share.is_some() { "off" } else { "polite" });
        out.prose("status", &status);
        for id in ["run", "check"] {
            out.text(id, if progress.is_some() { say::STOP } else { say::RUN });
        }
        out.shown("progress", progress.is_some());
        out.bind("progress", Property::Attribute("value", share.map(|share| share.to_string())));
    }
}

fn describe(progress: Progress) -> Text {
    match progress {
        Progress::Fetching(done, total) => {
            let [done, total] = [done, total].map(|bytes| format!("{:.1}", f64::from(bytes) / 1e6));
            say::FETCHING.with([&done, &total])
        }
        Progress::Starting => say::STARTING.text(),
        Progress::Compiling => say::COMPILING.text(),
        Progress::Probing => say::PROBING.text(),
        Progress::Searching(runs) => say::SEARCHING.with([&runs, &MOST_RUNS]),
        Progress::Trying(done, total, k) => {
            say::TRYING.with([&(done + 1), &total, &Square(1 << k)])
        }
    }
}
