use crate::args::FormatArgs;
use crate::failure::Failure;
use crate::files;
use crate::out_folder::OutFolder;
use crate::package::Problem;
use crate::say;
use crate::stream::write_answer;
use crate::trial_args::Reach;
use std::io::Write;
use tromino_words::{Text, Wording};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) out: OutFolder,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    format: FormatArgs,
}

impl Args {
    pub(crate) fn problem(&self) -> Result<Problem, Text> {
        let choice = self.format.named_choice()?;
        let max_k = self.reach.max_k()?.unwrap_or(choice.preset().max_k);
        let boards = tromino_trial::edge_cases(max_k, self.reach.seed);
        let (name, format) = (choice.preset().name, choice.format());
        Ok(Problem { name, format, max_k, boards, wording: Wording::Story })
    }
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let problem = args.problem()?;
    let Problem { format, max_k, ref boards, .. } = problem;
    let names = |number: usize| ["in", "out"].map(|ending| format!("{number}.{ending}"));
    args.out.reserve(&(1..=boards.len()).flat_map(names).collect::<Vec<_>>())?;
    for (&board, [input, output]) in boards.iter().zip((1..).map(names)) {
        args.out.write(&input, |file| write!(file, "{}", format.input_text(board)))?;
        args.out.write(&output, |file| write_answer(board, format, file))?;
    }

    let mut summary = say::WROTE_CASES.with([&boards.len(), &args.out.name(), &max_k]);
    if problem.needs_checker() {
        summary = summary.then(say::NEEDS_SPECIAL_JUDGE);
    }
    files::print(format!("{}\n", summary.render(say::lang())))
}
