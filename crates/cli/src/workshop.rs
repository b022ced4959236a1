//! Builds and runs changed copies of a student's source, for the search for its wrong line.

use crate::compile::{self, Built, Submitted};
use crate::failure::Failure;
use crate::student::{self, Student};
use crate::{files, progress, say};
use indicatif::ProgressBar;
use std::time::Duration;
use tempfile::TempDir;
use tromino_repair::{MOST_RUNS, Repair, Workshop};
use tromino_trial::{Finding, Input, Plan, Program, Run, Source};

/// For one run of the switched build, which makes some hundred trials.
const BATCH_TIME: Duration = Duration::from_secs(20);
const BATCH_BYTES: u64 = 64 << 20;

struct Processes<'a> {
    submitted: &'a Submitted,
    time_limit: Duration,
    folder: TempDir,
    switched: Built,
    bar: ProgressBar,
}

impl Workshop for Processes<'_> {
    type Error = Failure;

    async fn examine(&mut self, source: &str, plan: &Plan) -> Result<Finding, Failure> {
        let changed = self.submitted.with_text(source);
        student::examine_source(&changed, plan, self.time_limit, ProgressBar::hidden())
    }

    async fn build(&mut self, source: &str) -> Result<Vec<u32>, Failure> {
        self.folder = files::temporary_folder()?;
        Ok(match compile::build_switched(&self.submitted.with_text(source), self.folder.path())? {
            Ok(built) => {
                self.switched = built;
                Vec::new()
            }
            Err(lines) => lines,
        })
    }

    async fn run(&mut self, input: &Input) -> Result<Run, Failure> {
        Student::unseen(&self.switched, self.folder.path(), BATCH_TIME)
            .run(input, BATCH_BYTES)
            .await
    }

    fn can_fork(&self) -> bool {
        cfg!(unix)
    }

    fn progress(&mut self, spent: u32) {
        self.bar.set_position(spent.into());
    }
}

/// The bar for one search.
pub(crate) fn bar() -> ProgressBar {
    let message = say::SEARCHING.with([&MOST_RUNS]).render(say::lang());
    progress::bar(MOST_RUNS.into()).with_message(message + " ")
}

/// Looks for the wrong line of `submitted`. That may change the `finding`.
pub(crate) fn search(
    submitted: &Submitted,
    plan: &Plan,
    time_limit: Duration,
    finding: &mut Finding,
    bar: ProgressBar,
) -> Result<Repair, Failure> {
    let (folder, switched) = (files::temporary_folder()?, Built::of(Vec::new()));
    let mut workshop = Processes { submitted, time_limit, folder, switched, bar };
    let source = Source { language: submitted.language, text: &submitted.text, warnings: &[] };
    pollster::block_on(tromino_repair::search(
        &mut workshop,
        &source,
        submitted.own.clone(),
        plan,
        finding,
    ))
}
