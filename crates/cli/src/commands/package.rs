use super::cases;
use crate::failure::Failure;
use crate::files;
use crate::package::{self, Problem, System};
use crate::say::{self, tr};
use std::io::Write;
use tromino_core::{Accepts, Layout, Preset};
use tromino_words::{Text, Wording};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long = "for", value_name = "SYSTEM", help = tr(say::SYSTEM_HELP))]
    system: System,
    #[arg(long, value_name = "WORDING", value_parser = ["story", "plain"], help = tr(say::WORDING_HELP))]
    wording: Option<String>,
    #[command(flatten)]
    cases: cases::Args,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let (mut problem, out) = (args.cases.problem()?, &args.cases.out);
    if args.wording.as_deref() == Some("plain") {
        problem.wording = Wording::Plain;
    }
    let Problem { format, max_k, .. } = problem;
    let numbers_may_touch = format.layout == Layout::Grid && format.separator.as_str().is_empty();
    if max_k > package::MAX_K {
        return Err(say::PACKAGE_TOO_LARGE.with([&package::MAX_K]).into());
    } else if numbers_may_touch && problem.needs_checker() {
        return Err(say::CHECKER_NEEDS_SEPARATOR.text().into());
    }
    let (files, advice) = package::package(args.system, &problem)
        .map_err(|error| files::cannot_write(out.name().as_ref(), &error))?;
    out.reserve(&files.iter().map(|file| file.0.clone()).collect::<Vec<_>>())?;
    for (name, contents) in &files {
        out.write(name, |file| file.write_all(contents))?;
    }
    let summary = say::WROTE_CASES.with([&problem.boards.len(), &out.name(), &max_k]);
    let summary = summary.then(&cautions(&problem));
    files::print(format!("{}\n", summary.then(&advice).render(say::lang())))
}

/// What a variant does that its teacher may not have meant.
fn cautions(problem: &Problem) -> Text {
    let (format, mut text) = (&problem.format, Text::default());
    let Some(Preset { format: usual, .. }) = Preset::named(problem.name) else { return text };
    if problem.needs_checker() && format.order != usual.order {
        text = text.then(say::ORDER_IS_NOT_ASKED);
    }
    let is_free = problem.needs_checker() && format.accepts != Accepts::AnyCounted;
    if is_free && format.first_number > usual.first_number.max(1) {
        text = text.then(say::NUMBER_IS_NOT_ASKED);
    }
    if problem.has_a_tile_with_the_mark() {
        text = text.then(&say::MARK_IS_A_TILES.with([&i64::from(format.hole_mark)]));
    }
    text
}
