use super::check;
use crate::compile::{self, Submitted};
use crate::failure::Failure;
use crate::say::{self, tr};
use crate::trial_args::TrialArgs;
use crate::{confine, files, progress, runner, student, suspects, workshop};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use tromino_core::{Format, Origin};
use tromino_repair::{Repair, ReportJson, may_change_verdict};
use tromino_trial::{Fault, Finding, Verdict};
use tromino_words::{Quoted, Text};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(conflicts_with = "program", help = tr(say::SOURCE_HELP))]
    source: Option<PathBuf>,
    #[arg(last = true, help = tr(say::PROGRAM_HELP))]
    program: Vec<OsString>,
    #[arg(long, help = tr(say::JSON_HELP))]
    json: bool,
    #[arg(long, conflicts_with_all = ["program", "verdict_only"], help = tr(say::FIX_HELP))]
    fix: bool,
    #[arg(long, help = tr(say::VERDICT_ONLY_HELP))]
    verdict_only: bool,
    #[arg(long, help = tr(say::UNCONFINED_HELP))]
    unconfined: bool,
    #[command(flatten)]
    trial: TrialArgs,
}

/// Adds the flags that would change the verdict.
fn with_flags(mut finding: Finding) -> Finding {
    finding.notes.extend(finding.stops_at.map(|k| say::IF_IT_STOPS_THERE.with([&k])));
    if finding.is_guess && finding.verdict == Verdict::Wrong && finding.failing_input().is_some() {
        finding.notes.push(say::FORMAT_SETS_INPUT.text());
    }
    finding
}

pub(crate) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (plan, time_limit) = (args.trial.plan()?, args.trial.time_limit()?);
    runner::catch_interrupts();
    if args.source.is_some() && !args.unconfined {
        confine::turn_on();
    }
    let submitted = args.source.as_deref().map(read).transpose()?;
    let mut finding = match &submitted {
        None => student::examine(&args.program, &plan, time_limit)?,
        Some(submitted) => student::examine_source(submitted, &plan, time_limit, progress::bar(1))?,
    };
    let is_settled = !may_change_verdict(&finding) && !finding.is_guess;
    let tell = |finding: &Finding| files::print_verdict(explain(finding, plan.format.as_ref()));
    if is_settled && !args.json {
        tell(&with_flags(finding.clone()))?;
    }
    let searched = submitted.as_ref().filter(|_| !args.verdict_only);
    let repair = match searched
        .map(|it| workshop::search(it, &plan, time_limit, &mut finding, workshop::bar()))
    {
        None | Some(Err(Failure::Interrupted)) => Repair::default(),
        Some(found) => found?,
    };
    let finding = with_flags(finding);
    if args.json {
        files::print_verdict(files::json_line(&ReportJson::new(&finding, &repair, say::lang())))?;
    } else if !is_settled {
        tell(&finding)?;
    }
    if let Some((path, submitted)) = args.source.as_ref().zip(searched).filter(|_| !args.json) {
        files::print_verdict(suspects::describe(
            &repair,
            &path.to_string_lossy(),
            &submitted.text,
            args.fix,
        ))?;
    }
    Ok(match finding.verdict {
        Verdict::Accepted => ExitCode::SUCCESS,
        Verdict::Limited => ExitCode::from(3),
        _ => ExitCode::FAILURE,
    })
}

fn read(source: &Path) -> Result<Submitted, Text> {
    let language = compile::language_of(source).ok_or_else(|| {
        say::NOT_SOURCE.with([&Quoted(&source.to_string_lossy())]).then(say::AFTER_DASHES)
    })?;
    compile::read(source, language)
}

pub(super) fn explain(finding: &Finding, format: Option<&Format>) -> String {
    let origin = format.map_or(Origin::One, |format| format.origin);
    let words = |text: &Text| text.render(say::lang().counting_from(origin));
    let mut paragraphs = vec![words(&match finding.verdict {
        Verdict::Limited => say::LIMITED.text().then(&finding.heading),
        _ => finding.heading.clone(),
    })];
    paragraphs.extend(finding.failing_input());
    if let Some(failure) = &finding.failure {
        if let Some((report, board)) =
            failure.report().filter(|report| report.cause.is_some()).zip(failure.board)
        {
            paragraphs.push(check::explain(report, board.into(), format, origin));
        } else {
            paragraphs.push(words(&finding.message));
            let gave_nothing = matches!(failure.fault, Some(Fault::Ending | Fault::NoBoard));
            if gave_nothing && !failure.run.stderr.is_empty() {
                paragraphs.push(format!("{}\n{}", tr(say::ITS_STDERR), failure.run.stderr));
            }
        }
    }
    let footnote = if origin == Origin::One { finding.footnote() } else { None };
    paragraphs.extend(finding.notes.iter().chain(&footnote).map(words));
    let paragraphs: Vec<_> = paragraphs.iter().map(|paragraph| paragraph.trim_end()).collect();
    paragraphs.join("\n\n") + "\n"
}
