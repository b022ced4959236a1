mod outputs;

use crate::compile::Submitted;
use crate::failure::{Failure, warn};
use crate::say::{self, tr};
use crate::trial_args::TrialArgs;
use crate::{confine, files, handed_in, progress, runner, student, workshop};
use indicatif::ProgressBar;
use outputs::{OutputArgs, Outputs};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;
use tromino_marking::{Class, HandIn, Program, Row, Terms, decode, refuse_workbook};
use tromino_repair::{Repair, may_change_verdict};
use tromino_trial::{Finding, Language, Plan};

const LONGEST_CLASS_LIST: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FOLDER_OR_ZIP", help = tr(say::SUBMISSIONS_HELP))]
    class: PathBuf,
    #[arg(long, value_name = "FILE", help = tr(say::CLASS_LIST_HELP))]
    class_list: Option<PathBuf>,
    #[command(flatten)]
    outputs: OutputArgs,
    #[arg(long, help = tr(say::VERDICT_ONLY_HELP))]
    verdict_only: bool,
    #[arg(long, help = tr(say::UNCONFINED_HELP))]
    unconfined: bool,
    #[command(flatten)]
    trial: TrialArgs,
}

/// How each student is marked.
struct Marker {
    plan: Plan,
    terms: Terms,
    time_limit: Duration,
    wants_lines: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let plan = Plan { count_all: true, ..args.trial.plan()? };
    let terms =
        Terms { judge: args.trial.judge()?.unwrap_or_default(), largest_k: plan.largest_k() };
    let marker = Marker {
        plan,
        terms,
        time_limit: args.trial.time_limit()?,
        wants_lines: !args.verdict_only,
    };
    args.outputs.keep_apart_from([&args.class].into_iter().chain(&args.class_list))?;
    let ours: Vec<_> = args.outputs.paths().chain(&args.class_list).collect();
    let mut class = handed_in::open(&args.class, &ours)?;
    if let Some(path) = &args.class_list {
        let bytes = files::read_limited(path, LONGEST_CLASS_LIST)?;
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(refuse_workbook(&path.display().to_string()).into());
        }
        let warning = class.compare_with(&decode(&bytes))?;
        if !warning.is_empty() {
            warn(&warning.render(say::lang()));
        }
    }
    if !args.unconfined && !confine::turn_on() {
        return Err(say::CANNOT_CONFINE.text().into());
    }
    let mut outputs = Outputs::create(&args.outputs)?;
    runner::catch_interrupts();
    let marked = marker.mark_all(&mut class, &mut outputs);
    let untried = outputs.untried.clone();
    let summary = outputs.finish(&class)?;
    marked?;
    if io::stderr().is_terminal() {
        warn(&format!("\n{}", summary.trim_end()));
    }
    match untried.first() {
        Some(reason) => Err(say::SOME_NOT_MARKED.with([&untried.len()]).then(reason).into()),
        None => Ok(()),
    }
}

impl Marker {
    /// Each core takes the next student, whose files are read only then.
    fn mark_all(&self, class: &mut Class, outputs: &mut Outputs) -> Result<(), Failure> {
        let count = class.count();
        let queue = Mutex::new((0..count, class));
        let next = || {
            let (indexes, class) = &mut *queue.lock().ok()?;
            let index = indexes.next().filter(|_| !runner::is_interrupted())?;
            Some((index, class.hand_in(index), class.partners(index)))
        };
        let bar = progress::bar(count as u64);
        thread::scope(|threads| {
            let (sender, rows) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let sender = sender.clone();
                threads.spawn(move || {
                    std::iter::from_fn(next).try_for_each(|(index, hand_in, partners)| {
                        self.mark(&hand_in).and_then(|row| sender.send((index, row, partners)).ok())
                    })
                });
            }
            drop(sender);
            rows.into_iter().try_for_each(|(index, row, partners)| {
                bar.inc(1);
                bar.set_message(format!("{}/{count} ", bar.position()));
                outputs.add(index, &row.with_partners(partners))
            })
        })?;
        if runner::is_interrupted() { Err(Failure::Interrupted) } else { Ok(()) }
    }

    /// The row of the best program, unless we were told to stop. Whatever is wrong with one hand-in
    /// costs only its own row.
    fn mark(&self, hand_in: &HandIn) -> Option<Row> {
        let mut best: Option<(Row, Option<(&Program, Finding)>)> = None;
        for program in &hand_in.programs {
            let marked = match self.examine(program) {
                Ok((finding, Some(repair))) => {
                    (self.row(hand_in, program, &finding, &repair), None)
                }
                Ok((finding, None)) => {
                    (Row::new(hand_in, program, &finding, &self.terms), Some((program, finding)))
                }
                Err(Failure::Refused(reason)) => (Row::of_untried(hand_in, program, &reason), None),
                Err(_) => return None,
            };
            best = best.filter(|best| !marked.0.is_better_than(&best.0)).or(Some(marked));
            if best.as_ref().is_some_and(|best| best.0.is_accepted()) {
                break;
            }
        }
        Some(match best {
            None => Row::of_nothing(hand_in),
            Some((row, Some((program, mut finding)))) if self.wants_lines => {
                let repair = self.search(program, &mut finding);
                repair.map_or(row, |repair| self.row(hand_in, program, &finding, &repair))
            }
            Some((row, _)) => row,
        })
    }

    fn row(&self, hand_in: &HandIn, program: &Program, finding: &Finding, repair: &Repair) -> Row {
        let mut row = Row::new(hand_in, program, finding, &self.terms);
        row.blame(&repair.suspects, repair.standing());
        row
    }

    /// The verdict, and the repair if the search had to be made for that.
    fn examine(&self, program: &Program) -> Result<(Finding, Option<Repair>), Failure> {
        let mut finding = student::examine_source(
            &submitted(program),
            &self.plan,
            self.time_limit,
            ProgressBar::hidden(),
        )?;
        let repair =
            may_change_verdict(&finding).then(|| self.search(program, &mut finding)).transpose()?;
        Ok((finding, repair))
    }

    fn search(&self, program: &Program, finding: &mut Finding) -> Result<Repair, Failure> {
        workshop::search(
            &submitted(program),
            &self.plan,
            self.time_limit,
            finding,
            ProgressBar::hidden(),
        )
    }
}

fn submitted(program: &Program) -> Submitted {
    let language = Language::with_key(&program.language).unwrap_or(Language::C);
    let mut submitted = Submitted::of_text(language, &program.source);
    submitted.name = program.file_name().map(Into::into);
    submitted.is_for_marking = true;
    submitted
}
