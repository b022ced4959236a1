//! The page's state, and the only code that changes it.

mod door;
mod editing;
mod staging;

use crate::course::Course;
use crate::findings::Findings;
use crate::job::{EXAMPLE, with_plain_line_ends};
use crate::link::Link;
use crate::saving::{Library, Program};
use crate::{Action, Arrival, Effect, Extent, Job, Progress, say, too_long};
use tromino_player::Preferences;
use tromino_repair::Diagnosis;
use tromino_store::Store;
use tromino_words::{Lang, Text};

/// What the browser tells a new page.
pub struct Host {
    /// The URL's fragment.
    pub fragment: String,
    /// Whether the page is in a frame of another.
    pub is_framed: bool,
    /// A text that no other page has.
    pub page_id: String,
}

/// The lab's page.
pub struct Page {
    /// The language that it speaks.
    pub lang: Lang,
    /// Whether its theme is the dark one.
    pub is_dark: bool,
    pub(crate) is_framed: bool,
    link: Link,
    pub(crate) library: Library,
    pub(crate) program: Program,
    /// Present while a stage shows, in place of that program.
    pub(crate) course: Option<Course>,
    /// What was given in place of a program, and is for Check.
    pub(crate) output: Option<String>,
    history: String,
    /// The other kept programs, each source once.
    pub(crate) others: Vec<Program>,
    pub(crate) is_list_open: bool,
    /// The program that the reader is asked about.
    pub(crate) to_remove: Option<Job>,
    pub(crate) running: Option<(Job, Progress)>,
    pub(crate) findings: Option<Findings>,
    /// Takes the place of the usual status until the next change.
    pub(crate) status: Option<Text>,
    pub(crate) notice: Text,
    effects: Vec<Effect>,
    /// What the editor was last told to show.
    told: Vec<Effect>,
}

impl Page {
    /// Opens the program that belongs to this tab and this link.
    pub fn open(store: Store, Host { fragment, is_framed, page_id }: Host) -> Self {
        let link = Link::read(&fragment);
        let library = Library::new(store, &link.source, page_id, is_framed);
        let program = library.resume().filter(|_| !link.is_pasted).unwrap_or_else(|| {
            let source = if link.source.is_empty() { EXAMPLE } else { &link.source };
            let mut program = Program::default();
            program.job.source = with_plain_line_ends(source);
            program
        });
        let mut page = Self {
            lang: Lang::default(),
            is_dark: false,
            is_framed,
            course: Course::open(&link, &library.store),
            output: None,
            link,
            library,
            program: Program::default(),
            history: String::new(),
            others: Vec::new(),
            is_list_open: false,
            to_remove: None,
            running: None,
            findings: None,
            status: None,
            notice: Text::default(),
            effects: Vec::new(),
            told: Vec::new(),
        };
        if page.course.is_some() {
            page.load_stage();
        } else {
            page.load(program);
            if page.link.is_pasted {
                page.save();
            }
        }
        page.status = page.link.is_cut.then(too_long);
        page
    }

    /// Carries out one action.
    pub fn apply(&mut self, action: Action) {
        if let Some(action) = self.apply_in_stage(action) {
            self.carry_out(action);
        }
        // The line of a program that has since been changed is of no use, and Run must be at hand.
        if self.is_searching() && self.current_findings().is_none() {
            self.running = None;
            self.effects.push(Effect::Stop);
        }
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Edit(source, history, extent) => {
                self.history = history;
                self.edit(source, self.program.job.language.clone(), extent);
            }
            Action::File(text) => match self.arrival(&text, true) {
                Arrival::Output => self.send_to_check(text),
                _ => self.replace(with_plain_line_ends(&text)),
            },
            Action::Output(text) => self.send_to_check(text),
            Action::TooLong => (self.status, self.output) = (Some(too_long()), Some(String::new())),
            Action::NotText => (self.status, self.output) = (Some(say::NOT_TEXT.text()), None),
            Action::Clear => self.clear(),
            Action::Copied => self.status = Some(say::COPIED.text()),
            Action::Stage(_) | Action::Hint | Action::Restore => {}
            Action::Example => {
                self.leave_link();
                self.replace(EXAMPLE.into());
            }
            Action::Language(name) => {
                self.edit(self.program.job.source.clone(), name, Extent::Part);
            }
            Action::Judge(name) => {
                self.link.update("format", &name);
                self.program.job.format = name;
                self.save();
            }
            Action::OtherLang => {
                self.lang = if self.lang == Lang::English { Lang::Chinese } else { Lang::English };
                self.prefer("lang", self.lang.tag());
            }
            Action::OtherTheme => {
                self.is_dark = !self.is_dark;
                self.prefer("theme", if self.is_dark { "dark" } else { "light" });
            }
            Action::RunOrStop if self.running.is_some() => self.stop(say::STOPPED.text()),
            Action::Run | Action::RunOrStop => {
                let job = self.job();
                (self.findings, self.status) = (None, None);
                self.running = Some((job.clone(), Progress::Starting));
                let is_guessed = job.stage.is_none() && self.program.job.named_language().is_none();
                self.effects.extend([
                    Effect::Stop,
                    Effect::Run(job, is_guessed),
                    Effect::ScrollTo("state"),
                ]);
            }
            Action::Progress(progress) => {
                if let Some(running) = &mut self.running {
                    running.1 = progress;
                }
            }
            Action::Finish(diagnosis) => self.finish(*diagnosis),
            Action::ShowChange => {
                self.findings.iter_mut().for_each(|it| it.shows_change ^= true);
                self.effects.push(Effect::ScrollTo("change"));
            }
            Action::Apply => self.apply_change(),
            Action::Fail(reason) => self.stop(say::FAILED.with([&reason])),
            Action::Step(_) | Action::StepBy(_) | Action::Moment | Action::ShowTiling => {
                self.move_replay(&action);
            }
            Action::ShowList(is_open) => {
                self.is_list_open = is_open;
                self.list_others();
            }
            Action::Choose(id) => self.choose(&id),
            Action::AskToRemove(id) => {
                let found = self.others.iter().find(|other| other.id == id);
                self.to_remove = found.map(|program| program.job.clone());
            }
            Action::Remove(is_sure) => {
                if let Some(job) = self.to_remove.take()
                    && is_sure
                {
                    self.library.remove(&job.source);
                    self.save_again();
                    self.list_others();
                }
            }
            Action::Dismiss => self.notice = Text::default(),
            Action::Refresh => self.list_others(),
            Action::Leave => self.library.leave(),
        }
    }

    /// What the script has to do, after all that has happened since the last call.
    pub fn effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(self.link.take_change().map(Effect::Address));
        let wanted = self.editor();
        effects.extend(wanted.iter().filter(|effect| !self.told.contains(effect)).cloned());
        self.told = wanted;
        // A reason under a line moves the lines below it, so scrolling comes last.
        effects.sort_by_key(|effect| matches!(effect, Effect::Reveal(_) | Effect::ScrollTo(_)));
        effects
    }

    /// The picture at this width, as SVG, unless the page has it already.
    pub fn new_picture(&mut self, pixels: impl FnOnce() -> f64) -> Option<String> {
        self.findings.as_mut()?.new_picture(self.lang, self.is_dark, pixels())
    }

    /// The findings, unless the program or the judge has changed since.
    pub(crate) fn current_findings(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|findings| findings.job == self.job())
    }

    /// What a run would now be of.
    pub(crate) fn job(&self) -> Job {
        self.course.as_ref().map_or_else(|| self.program.job.with_language(), Course::job)
    }

    fn prefer(&mut self, key: &'static str, value: &str) {
        Preferences::choose(&self.library.store, key, value);
        self.link.update(key, value);
        self.report_on_store();
    }

    fn is_searching(&self) -> bool {
        self.running.is_some() && self.findings.as_ref().is_some_and(|it| it.diagnosis.is_pending)
    }

    fn finish(&mut self, mut diagnosis: Diagnosis) {
        let running = if diagnosis.is_pending { self.running.clone() } else { self.running.take() };
        let Some((job, _)) = running else { return };
        self.finish_stage(&job, &mut diagnosis);
        let line = diagnosis.repair.suspects.first().map(|suspect| suspect.line);
        let mut findings = Findings::new(job, diagnosis);
        // A reader who has begun to look through the replay stays there.
        let earlier = self.findings.take();
        let same_run = earlier.as_ref().filter(|it| it.replayed() == findings.replayed());
        findings.chosen_step = same_run.and_then(|it| it.chosen_step).or(findings.moment());
        self.findings = Some(findings);
        if earlier.is_none() || (line.is_some() && self.current_findings().is_some()) {
            self.effects.push(Effect::Reveal(self.current_findings().and(line)));
        }
    }

    /// Whether the editor has the source that the findings' change makes.
    pub(crate) fn is_mended(&self) -> bool {
        let fixed = self.findings.as_ref().and_then(|it| it.diagnosis.repair.fixed.as_ref());
        fixed == Some(&self.job().source)
    }

    /// Never over an edit of the student's own.
    fn apply_change(&mut self) {
        let Some(Findings { job, diagnosis, .. }) = &self.findings else { return };
        let version = match self.current_findings() {
            Some(_) => diagnosis.repair.fixed.as_ref(),
            None => self.is_mended().then_some(&job.source),
        };
        if let Some(source) = version.and_then(|it| job.own_part(it)).map(String::from) {
            self.effects.extend([Effect::Mend(source.clone()), Effect::Mark(Vec::new())]);
            // A stage keeps only the first word of an edit, which must be the editor's, with its history.
            if self.course.is_none() {
                self.history.clear();
                self.edit(source, self.program.job.language.clone(), Extent::Part);
            }
        }
    }

    fn stop(&mut self, reason: Text) {
        (self.running, self.status) = (None, Some(reason));
        self.effects.push(Effect::Stop);
    }

    fn move_replay(&mut self, action: &Action) {
        let Some(findings) = &mut self.findings else { return };
        match *action {
            Action::Step(step) => findings.go_to(step),
            Action::StepBy(steps) => {
                findings.go_to(findings.step().unwrap_or(0).saturating_add_signed(steps));
            }
            Action::Moment => findings.go_to(findings.moment().unwrap_or(0)),
            _ => findings.chosen_step = None,
        }
    }
}
