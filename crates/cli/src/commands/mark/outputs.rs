//! The gradebook, the feedback and the summary, written as the rows come in.

use crate::failure::Failure;
use crate::files;
use crate::say::{self, tr};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Write;
use std::path::{self, Path, PathBuf};
use tromino_marking::{Class, FeedbackZip, Row, Summary, csv_heading, csv_line};
use tromino_words::Text;

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    #[arg(long, value_name = "FILE", help = tr(say::CSV_HELP))]
    out: Option<PathBuf>,
    #[arg(long, value_name = "FILE.zip", help = tr(say::FEEDBACK_HELP))]
    feedback: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr(say::SUMMARY_HELP))]
    summary: Option<PathBuf>,
    #[arg(long, help = tr(say::FORCE_HELP))]
    force: bool,
}

impl OutputArgs {
    pub(super) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.out, &self.feedback, &self.summary].into_iter().flatten()
    }

    /// Even `--force` must not write over one of the `inputs`, or one output over another.
    pub(super) fn keep_apart_from<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a PathBuf>,
    ) -> Result<(), Text> {
        let mut seen = BTreeSet::new();
        let real = |path: &PathBuf| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        match inputs.chain(self.paths()).find(|path| !seen.insert(real(path))) {
            Some(path) => Err(say::NAMED_TWICE.with([&path.display().to_string()])),
            None => Ok(()),
        }
    }
}

pub(super) struct Outputs<'a> {
    sheet: Option<(&'a Path, File)>,
    feedback: Option<(&'a Path, FeedbackZip<File>)>,
    summary_file: Option<(&'a Path, File)>,
    summary: Summary,
    /// The lines that wait for an earlier student's, and the index of the next to write.
    waiting: BTreeMap<usize, String>,
    next: usize,
    /// Why, for each student whom this machine could not mark.
    pub(super) untried: Vec<Text>,
}

impl<'a> Outputs<'a> {
    pub(super) fn create(args: &'a OutputArgs) -> Result<Self, Failure> {
        if let Some(path) = args.paths().find(|path| !args.force && path.symlink_metadata().is_ok())
        {
            return Err(say::CSV_EXISTS.with([&path.display().to_string()]).into());
        }
        let create = |path: &'a Option<PathBuf>| {
            let open = |path: &'a Path| {
                let file = if args.force { File::create(path) } else { File::create_new(path) };
                Ok::<_, Text>((path, file.map_err(|it| files::cannot_write(path, &it))?))
            };
            path.as_deref().map(open).transpose()
        };
        let mut outputs = Self {
            sheet: create(&args.out)?,
            feedback: create(&args.feedback)?.map(|(path, file)| (path, FeedbackZip::new(file))),
            summary_file: create(&args.summary)?,
            summary: Summary::default(),
            waiting: BTreeMap::new(),
            next: 0,
            untried: Vec::new(),
        };
        outputs.write(&csv_heading(say::lang()))?;
        Ok(outputs)
    }

    fn write(&mut self, text: &str) -> Result<(), Failure> {
        match &mut self.sheet {
            Some((path, file)) => {
                Ok(file.write_all(text.as_bytes()).map_err(|it| files::cannot_write(path, &it))?)
            }
            None => files::print(text),
        }
    }

    /// Adds the `rows` of those who handed in the work with this `index`.
    pub(super) fn add(&mut self, index: usize, rows: &[Row]) -> Result<(), Failure> {
        for row in rows {
            self.summary.add(row);
            self.untried.extend(row.is_untried().then(|| row.whole_message()));
            if let Some((path, zip)) = &mut self.feedback {
                zip.add(row, say::lang()).map_err(|error| files::cannot_write(path, &error))?;
            }
        }
        self.waiting.insert(index, rows.iter().map(|row| csv_line(row, say::lang())).collect());
        while let Some(line) = self.waiting.remove(&self.next) {
            self.write(&line)?;
            self.next += 1;
        }
        Ok(())
    }

    /// Adds a row that has no feedback.
    fn list(&mut self, row: &Row) -> Result<(), Failure> {
        self.summary.add(row);
        self.write(&csv_line(row, say::lang()))
    }

    /// Ends each file, and gives the summary. Everybody gets a row, after an interrupt too.
    pub(super) fn finish(mut self, class: &Class) -> Result<String, Failure> {
        for index in self.next..class.count() {
            match self.waiting.remove(&index) {
                Some(line) => self.write(&line)?,
                None => {
                    let rows = class.waiting(index).with_partners(class.partners(index));
                    rows.iter().try_for_each(|row| self.list(row))?;
                }
            }
        }
        class.missing().iter().try_for_each(|row| self.list(row))?;
        if let Some((path, zip)) = self.feedback {
            zip.finish().map_err(|error| files::cannot_write(path, &error))?;
        }
        let summary = self.summary.text(say::lang());
        if let Some((path, mut file)) = self.summary_file {
            file.write_all(summary.as_bytes())
                .map_err(|error| files::cannot_write(path, &error))?;
        }
        Ok(summary)
    }
}
