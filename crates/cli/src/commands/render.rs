use crate::args::{BoardArgs, FormatArgs};
use crate::failure::Failure;
use crate::files;
use crate::say::{self, tr};
use tromino_player::{Palette, Player, Viewport, parse, to_svg};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "N", default_value = "end", help = tr(say::SHOWN_STEP_HELP))]
    step: String,
    #[arg(long, value_name = "N", default_value = "800", help = tr(say::PIXELS_HELP))]
    pixels: String,
    #[arg(long, value_name = "light|dark", help = tr(say::THEME_HELP))]
    theme: Option<String>,
    #[arg(long, alias = "color", value_name = "plain|depth|shape", help = tr(say::COLOUR_HELP))]
    colour: Option<String>,
    #[arg(long, value_name = "steps|growing|levels", help = tr(say::VIEW_HELP))]
    view: Option<String>,
    #[arg(long, help = tr(say::EXPLAIN_HELP))]
    explain: bool,
    #[arg(long, value_name = "R,C,N", help = tr(say::ZOOM_HELP))]
    zoom: Option<String>,
    #[command(flatten)]
    format: FormatArgs,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    args.format.choice()?;
    let board = args.board.required()?;
    let (k, hole) = (board.k().to_string(), format!("{},{}", board.hole().row, board.hole().col));
    let mut settings = args.format.settings();
    settings.extend([
        ("k", Some(k.as_str())),
        ("hole", Some(&hole)),
        ("step", Some(&args.step)),
        ("theme", args.theme.as_deref()),
        ("colour", args.colour.as_deref()),
        ("view", args.view.as_deref()),
        ("explain", args.explain.then_some("")),
        ("zoom", args.zoom.as_deref()),
        ("lang", Some(say::lang().tag())),
    ]);
    let side = parse::number("--pixels", &args.pixels, 100, 4000)? as f64;
    let mut player = Player::default();
    player.resize(Viewport { width: side, height: side, ratio: 1.0 });
    player.configure(&settings)?;
    files::print(to_svg(&player.still(1.0), &Palette::new(player.is_dark())))
}
