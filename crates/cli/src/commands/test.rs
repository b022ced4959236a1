use super::check;
use crate::args::FormatArgs;
use crate::failure::Failure;
use crate::runner::{self, Ending, Limits};
use crate::say::{self, tr};
use crate::{files, progress, trials};
use serde::Serialize;
use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;
use tromino_core::check::Verdict;
use tromino_core::{Board, Covering, Format};
use tromino_player::words::{Quoted, Text};
use tromino_player::{FormatChoice, ReportJson, parse};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(last = true, required = true, help = tr(say::PROGRAM_HELP))]
    program: Vec<OsString>,
    #[arg(long, help = tr(say::JSON_HELP))]
    json: bool,
    #[arg(long, value_name = "SECONDS", default_value = "5", help = tr(say::TIME_LIMIT_HELP))]
    time_limit: String,
    #[arg(long, value_name = "MB", default_value = "256", help = tr(say::SIZE_LIMIT_HELP))]
    size_limit: String,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    format: FormatArgs,
}

/// How far the generated inputs go.
#[derive(clap::Args)]
pub(crate) struct Reach {
    #[arg(long, value_name = "K", help = tr(say::MAX_K_HELP))]
    max_k: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 1, help = tr(say::SEED_HELP))]
    pub(crate) seed: u64,
}

impl Reach {
    pub(crate) fn max_k(&self, choice: &FormatChoice) -> Result<u32, Text> {
        let Some(value) = &self.max_k else { return Ok(choice.preset().max_k) };
        parse::number("--max-k", value, 1, Covering::MAX_K.into()).map(|k| k as u32)
    }
}

/// The checker's report, and the input that it is about.
#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    report: ReportJson,
    k: Option<u32>,
    hole: Option<[u32; 2]>,
    input: Option<String>,
    runs: usize,
}

/// What went wrong in one run, for a program and for a person.
struct Finding(ReportJson, String);

pub(crate) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let choice = args.format.named_choice()?;
    let (format, max_k, limits) = (choice.format(), args.reach.max_k(&choice)?, limits(args)?);
    let boards = trials::thorough(max_k, args.reach.seed);
    let bar = progress::bar(boards.len() as u64);
    runner::catch_interrupts();
    for (&board, runs) in boards.iter().zip(1..) {
        bar.set_message(format!("k = {:<3}", board.k()));
        let input = format.input_text(board).to_string();
        let ending = runner::run(&args.program, &input, limits).map_err(|error| {
            say::CANNOT_RUN.with(&[&Quoted(&args.program[0].to_string_lossy()), &error.to_string()])
        })?;
        if let Ending::Interrupted = ending {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        if let Some(Finding(report, explanation)) = examine(ending, board, &format, args)? {
            bar.finish_and_clear();
            let heading = say::FAILS_ON.with(&[&board.k(), &board.hole()]);
            let text = format!("{}\n\n{input}\n{explanation}", heading.get(say::lang()));
            let (k, hole) = (Some(board.k()), Some([board.hole().row, board.hole().col]));
            let outcome = Outcome { report, k, hole, input: Some(input), runs };
            files::print_verdict(if args.json { files::json_line(&outcome) } else { text })?;
            return Ok(ExitCode::FAILURE);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let message = say::ALL_PASS.with(&[&(boards.len() as u64), &max_k]).get(say::lang()).to_owned();
    let report = ReportJson::of_runs(None, message.clone());
    let outcome = Outcome { report, k: None, hole: None, input: None, runs: boards.len() };
    files::print_verdict(if args.json { files::json_line(&outcome) } else { message + "\n" })?;
    Ok(ExitCode::SUCCESS)
}

fn limits(args: &Args) -> Result<Limits, Text> {
    let seconds = args.time_limit.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    let seconds = seconds.ok_or_else(|| say::BAD_SECONDS.with(&[&Quoted(&args.time_limit)]))?;
    let megabytes =
        parse::number("--size-limit", &args.size_limit, 1, files::MAX_OUTPUT_BYTES as i64 >> 20)?;
    Ok(Limits { time: Duration::from_secs_f64(seconds), bytes: (megabytes as u64) << 20 })
}

fn examine(
    ending: Ending,
    board: Board,
    format: &Format,
    args: &Args,
) -> Result<Option<Finding>, Text> {
    let (diagnosis, message, stderr) = match ending {
        Ending::Finished(output) => {
            let report = check::judge(&output, board, Some(format))?;
            return Ok((report.verdict != Verdict::Accepted).then(|| {
                let json = ReportJson::new(&report, board, Some(format), say::lang());
                Finding(json, check::explain(&report, board, Some(format)))
            }));
        }
        Ending::Crashed { status, stderr } => {
            ("crash", say::CRASHED.with(&[&status.to_string()]), stderr)
        }
        Ending::PrintedTooMuch => {
            ("output-limit", say::FLOODED.with(&[&args.size_limit]), String::new())
        }
        Ending::TimedOut | Ending::Interrupted => {
            ("timeout", say::HUNG.with(&[&args.time_limit]), String::new())
        }
    };
    let message = message.get(say::lang());
    let mut explanation = format!("{message}\n");
    if !stderr.trim().is_empty() {
        // The program's text must not drive the terminal.
        let plain = stderr.replace(|c: char| c.is_control() && c != '\n', " ");
        explanation += &format!("\n{}\n{}\n", tr(say::ITS_STDERR), plain.trim_end());
    }
    Ok(Some(Finding(ReportJson::of_runs(Some(diagnosis), message.into()), explanation)))
}
