//! A student's program as a process, for the search to drive.

use crate::compile::{self, Built, Submitted, Unbuilt};
use crate::confine::{self, Launch, Rights};
use crate::failure::Failure;
use crate::runner::{self, Limits};
use crate::{checks, files, progress, say};
use indicatif::ProgressBar;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use tromino_trial::{Finding, Input, Plan, Program, Run, Source};
use tromino_words::Quoted;

/// How much of the end of a program's error output is shown.
const KEPT_STDERR: usize = 1500;
/// Enough for the whole of a sanitizer's report.
const KEPT_REPORT: usize = 1 << 15;
/// The variable that `support/clock.c` reads.
const DRAW: &str = "TROMINO_DRAW";

pub(crate) struct Student<'a> {
    built: &'a Built,
    /// Where it runs, if not where we do.
    folder: Option<&'a Path>,
    time_limit: Duration,
    bar: ProgressBar,
}

impl<'a> Student<'a> {
    /// One that runs in `folder`, and shows no progress.
    pub(crate) fn unseen(built: &'a Built, folder: &'a Path, time_limit: Duration) -> Self {
        Self { built, folder: Some(folder), time_limit, bar: ProgressBar::hidden() }
    }

    fn start(&self, words: &[OsString], input: &Input, limits: Limits) -> Result<Run, Failure> {
        let (program, arguments) = words.split_first().ok_or_else(|| say::NEEDS_PROGRAM.text())?;
        let rights =
            Rights { may_start_others: self.built.is_switched, may_read: &self.built.libraries };
        let launch = match self.folder {
            Some(folder) => confine::launch(program, folder, rights),
            None => Ok(Launch { command: Command::new(program), scratch: None }),
        };
        let run = launch.and_then(|mut launch| {
            launch
                .command
                .args(arguments)
                .args(&input.arguments)
                .env(DRAW, input.draw.to_string())
                .envs(self.built.variables.clone());
            runner::run(launch, &input.stdin, limits)
        });
        let run = run.map_err(|error| {
            let words = if self.folder.is_some() { say::CANNOT_RUN_BUILT } else { say::CANNOT_RUN };
            words.with([&Quoted(&program.to_string_lossy()), &error.to_string()])
        })?;
        run.map(checks::with_stray).ok_or(Failure::Interrupted)
    }
}

impl Program for Student<'_> {
    type Error = Failure;

    async fn run(&mut self, input: &Input, bytes: u64) -> Result<Run, Failure> {
        let limits = Limits { time: self.time_limit, bytes, kept_stderr: KEPT_STDERR };
        self.start(&self.built.command, input, limits)
    }

    async fn run_strictly(&mut self, input: &Input, bytes: u64) -> Result<Option<Run>, Failure> {
        let limits = Limits { time: self.time_limit, bytes, kept_stderr: KEPT_REPORT };
        self.built.strict.as_ref().map(|strict| self.start(strict, input, limits)).transpose()
    }

    fn progress(&mut self, done: usize, total: usize, k: u32) {
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
        self.bar.set_message(format!("k = {k:<3}"));
    }
}

/// Tries the program that `command` starts.
pub(crate) fn examine(
    command: &[OsString],
    plan: &Plan,
    time_limit: Duration,
) -> Result<Finding, Failure> {
    let built = Built::of(command.into());
    search(Student { built: &built, folder: None, time_limit, bar: progress::bar(1) }, plan, None)
}

/// Builds `submitted` in a temporary folder, and tries it there. An error is never its fault.
pub(crate) fn examine_source(
    submitted: &Submitted,
    plan: &Plan,
    time_limit: Duration,
    bar: ProgressBar,
) -> Result<Finding, Failure> {
    let folder = files::temporary_folder()?;
    let may_be_for_windows = plan.format.is_none() || submitted.is_for_marking;
    let built = match compile::build(submitted, folder.path(), may_be_for_windows) {
        Ok(built) => built,
        Err(Unbuilt::Rejected(reason, line)) => {
            let mut finding = Finding::untried(Some("compile-error"), reason);
            finding.refused_line = line;
            return Ok(finding);
        }
        Err(Unbuilt::Failed(failure)) => return Err(failure),
    };
    let source =
        Source { language: submitted.language, text: &submitted.text, warnings: &built.warnings };
    let student = Student { bar, ..Student::unseen(&built, folder.path(), time_limit) };
    let mut finding = search(student, plan, Some(&source))?;
    finding.notes.extend(built.has_stand_ins.then(|| say::STAND_INS.text()));
    finding.notes.extend(built.lacks_checks.then(|| say::FEW_CHECKS.text()));
    Ok(finding)
}

fn search(mut student: Student, plan: &Plan, source: Option<&Source>) -> Result<Finding, Failure> {
    pollster::block_on(tromino_trial::examine(&mut student, plan, source))
}
