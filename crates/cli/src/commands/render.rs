use crate::args::{BoardArgs, FormatArgs};
use crate::failure::Failure;
use crate::files;
use crate::key_flags::{KeyFlags, Picture};
use crate::say::{self, tr};
use tromino_player::{
    Action, Figure, Palette, Player, Viewport, describe_obstacle, parse, to_svg, to_tikz,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "N", default_value = "800", help = tr(say::PIXELS_HELP))]
    pixels: String,
    #[arg(long, help = tr(say::TIKZ_HELP))]
    tikz: bool,
    #[arg(long, help = tr(say::BLACK_AND_WHITE_HELP))]
    black_and_white: bool,
    #[arg(long, help = tr(say::NO_CROWN_HELP))]
    no_crown: bool,
    #[arg(long, help = tr(say::NO_BACKGROUND_HELP))]
    no_background: bool,
    #[arg(long, help = tr(say::NO_NUMBERS_HELP))]
    no_numbers: bool,
    #[arg(long, help = tr(say::NO_RULERS_HELP))]
    no_rulers: bool,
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
        describe_obstacle(board).map_or(Ok(()), |why| {
            Err(Failure::NoTiling(why.counted_from(origin).then(say::DRAW_WHY)))
        })?;
    }
    let (size, hole) = (parse::size_value(board), parse::hole_value(board));
    let mut settings = args.format.settings();
    settings.extend([
        ("board", Some(size.as_str())),
        ("hole", Some(&hole)),
        ("step", Some("end")),
        // Any LaTeX can set English.
        ("lang", Some(if args.tikz { "en" } else { say::lang().tag() })),
    ]);
    settings.extend(args.picture.settings());
    let side = parse::number("--pixels", &args.pixels, 100, 4000)? as f64;
    let mut player = Player::default();
    player.apply(Action::Resize(Viewport { width: side, height: side, ratio: 1.0 }));
    player.configure(&settings)?;
    let figure = Figure {
        is_black_and_white: args.black_and_white,
        omits_crown: args.no_crown,
        omits_background: args.no_background,
        omits_numbers: args.no_numbers,
        omits_rulers: args.no_rulers,
    };
    let (scene, palette) = figure.make(player.still(1.0), Palette::new(player.is_dark()));
    files::print(if args.tikz { to_tikz } else { to_svg }(&scene, &palette))
}
