//! A special judge. The protocol is never guessed: with two arguments swapped, everybody passes.

use super::check;
use crate::args::FormatArgs;
use crate::failure::{Failure, warn};
use crate::say::{self, tr};
use crate::{files, raw_args};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use tromino_core::check::Verdict;
use tromino_core::{Format, Layout};
use tromino_player::describe_report;
use tromino_player::words::Text;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, help = tr(say::PROTOCOL_HELP))]
    protocol: Protocol,
    #[arg(help = tr(say::FILES_HELP))]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: FormatArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Protocol {
    Testlib,
    Kattis,
    Hustoj,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (verdict, message) = match decide(args) {
        Ok(decision) => decision,
        Err(fault) if args.protocol == Protocol::Testlib => {
            return Ok(testlib_failure(fault.get(say::lang())));
        }
        Err(fault) => return Err(fault.into()),
    };
    let message = message.get(say::lang());
    let is_accepted = verdict == Verdict::Accepted;
    Ok(ExitCode::from(match args.protocol {
        Protocol::Testlib => {
            let (code, prefix) = match verdict {
                Verdict::Accepted => (0, "ok"),
                Verdict::Wrong => (1, "wrong answer"),
                Verdict::Presentation | Verdict::Unreadable => (2, "wrong output format"),
            };
            warn(&format!("{prefix} {message}"));
            code
        }
        Protocol::Kattis => {
            let path = args.paths[2].join("judgemessage.txt");
            std::fs::write(&path, format!("{message}\n"))
                .map_err(|error| files::cannot_write(&path, &error))?;
            if is_accepted { 42 } else { 43 }
        }
        Protocol::Hustoj => {
            warn(message);
            u8::from(!is_accepted)
        }
    }))
}

/// The student's verdict. An error is the judge's own fault, never the student's.
fn decide(args: &Args) -> Result<(Verdict, Text), Text> {
    let format = args.format.named_choice()?.format();
    let (input, answer, student) = match (args.protocol, &args.paths[..]) {
        (Protocol::Testlib, [input, student, answer, ..]) => (input, answer, student.as_path()),
        (Protocol::Kattis, [input, answer, _feedback, ..]) => (input, answer, Path::new("-")),
        (Protocol::Hustoj, [input, answer, student, ..]) => (input, answer, student.as_path()),
        (_, paths) => return Err(say::NEEDS_FILES.with(&[&(paths.len() as u64), say::FILES_HELP])),
    };
    let board = files::read_problem(input, &format)?;
    check::within_limit(board)?;
    // The tiling is judged by itself, so the answer is only required to exist.
    answer.metadata().map_err(|error| files::cannot_read(answer, &error))?;
    let Some(output) = files::read_output(student, board)? else {
        return Ok((Verdict::Wrong, say::OUTPUT_TOO_LARGE.text()));
    };
    let report = check::judge(&output, board.into(), Some(&format))?;
    if report.verdict == Verdict::Accepted
        && let Some(line) = first_unreadable_line(&output, &format)
    {
        return Ok((Verdict::Presentation, say::NOT_PLAIN_TEXT.with(&[&line])));
    }
    Ok((report.verdict, describe_report(&report, board, Some(&format)).counted_from(format.origin)))
}

/// The checker is kind to what a paste or an editor adds, but a program's own output has no excuse.
fn first_unreadable_line(output: &[u8], format: &Format) -> Option<u64> {
    let may_touch = format.layout == Layout::Grid && format.separator.as_str().is_empty();
    let is_unreadable = |line: &[u8]| {
        let is_plain = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let touches = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1] == b'-';
        !line.iter().all(is_plain) || (!may_touch && line.windows(2).any(touches))
    };
    output.split(|&byte| byte == b'\n').position(is_unreadable).map(|index| index as u64 + 1)
}

/// In this protocol the usual code of a wrong call, 2, would blame the student.
pub(crate) fn was_called_as_testlib() -> bool {
    raw_args::peek("--protocol").is_some_and(|protocol| protocol == "testlib")
}

pub(crate) fn testlib_failure(message: &str) -> ExitCode {
    warn(&format!("FAIL {}", message.trim_end()));
    ExitCode::from(3)
}
