use crate::args::{BoardArgs, FormatArgs};
use crate::failure::{Failure, ensure_tiling};
use crate::files;
use crate::key_flags::{KeyFlags, Picture};
use crate::say::{self, tr};
use tromino_player::{Action, Palette, Player, Viewport, parse, to_svg};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "N", default_value = "800", help = tr(say::PIXELS_HELP))]
    pixels: String,
    #[command(flatten)]
    picture: KeyFlags<Picture>,
    #[command(flatten)]
    format: FormatArgs,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let origin = args.format.choice()?.format().origin;
    let board = args.board.required()?;
    // The picture of why there is no tiling has to be asked for.
    if !args.picture.settings().any(|setting| matches!(setting, ("where", _) | ("step", Some("0"))))
    {
        ensure_tiling(board, origin)?;
    }
    let (size, hole) = (parse::size_value(board), parse::hole_value(board));
    let mut settings = args.format.settings();
    settings.extend([
        ("board", Some(size.as_str())),
        ("hole", Some(&hole)),
        ("step", Some("end")),
        ("lang", Some(say::lang().tag())),
    ]);
    settings.extend(args.picture.settings());
    let side = parse::number("--pixels", &args.pixels, 100, 4000)? as f64;
    let mut player = Player::default();
    player.apply(Action::Resize(Viewport { width: side, height: side, ratio: 1.0 }));
    player.configure(&settings)?;
    files::print(to_svg(&player.still(1.0), &Palette::new(player.is_dark())))
}
