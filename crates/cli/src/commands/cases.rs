use crate::args::FormatArgs;
use crate::failure::Failure;
use crate::files;
use crate::say::{self, tr};
use crate::stream::write_answer;
use crate::trial_args::Reach;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tromino_core::Accepts;
use tromino_player::words::Text;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "DIR", help = tr(say::OUT_HELP))]
    out: PathBuf,
    #[arg(long, help = tr(say::FORCE_HELP))]
    force: bool,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    format: FormatArgs,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let choice = args.format.named_choice()?;
    let (format, max_k) = (choice.format(), args.reach.max_k()?.unwrap_or(choice.preset().max_k));
    let boards = tromino_trial::edge_cases(max_k, args.reach.seed);
    let paths =
        |number: usize| ["in", "out"].map(|ending| args.out.join(format!("{number}.{ending}")));
    let taken = (1..=boards.len()).flat_map(paths).find(|path| path.symlink_metadata().is_ok());
    if let (Some(path), false) = (taken, args.force) {
        return Err(say::EXISTS.with(&[&path.display().to_string()]).into());
    }
    fs::create_dir_all(&args.out).map_err(|error| files::cannot_write(&args.out, &error))?;
    for (&board, [input, output]) in boards.iter().zip((1..).map(paths)) {
        write_file(&input, |file| write!(file, "{}", format.input_text(board)))?;
        write_file(&output, |file| write_answer(board, format, file))?;
    }
    let mut summary =
        say::WROTE_CASES.with(&[&(boards.len() as u64), &args.out.display().to_string(), &max_k]);
    if format.accepts != Accepts::Exact {
        summary = summary.then(say::NEEDS_SPECIAL_JUDGE);
    }
    files::print(format!("{}\n", summary.get(say::lang())))
}

fn write_file(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), Text> {
    File::create(path)
        .and_then(|mut file| write(&mut file))
        .map_err(|error| files::cannot_write(path, &error))
}
