//! The flags that subcommands share. Values are read by the player's parsers, so that a flag and
//! an attribute of one name take the same values and get the same messages.

use crate::say::{self, tr};
use clap::Args;
use tromino_core::Board;
use tromino_player::words::Text;
use tromino_player::{FormatChoice, parse};

#[derive(Args)]
pub(crate) struct BoardArgs {
    #[arg(long, requires = "hole", allow_hyphen_values = true, help = tr(say::K_HELP))]
    k: Option<String>,
    #[arg(long, requires = "k", value_name = "R,C", allow_hyphen_values = true, help = tr(say::HOLE_HELP))]
    hole: Option<String>,
}

impl BoardArgs {
    pub(crate) fn given(&self) -> Result<Option<Board>, Text> {
        self.k.as_ref().zip(self.hole.as_ref()).map(|(k, hole)| parse::board(k, hole)).transpose()
    }

    pub(crate) fn required(&self) -> Result<Board, Text> {
        self.given()?.ok_or_else(|| say::NEEDS_BOARD.text())
    }
}

#[derive(Args)]
pub(crate) struct FormatArgs {
    #[arg(long, value_name = "F", help = tr(say::FORMAT_HELP))]
    format: Option<String>,
    #[command(flatten, next_help_heading = tr(say::OVERRIDES))]
    overrides: Overrides,
}

#[derive(Args)]
struct Overrides {
    #[arg(long, value_name = "tl,tr,bl,br", help = tr(say::ORDER_HELP))]
    order: Option<String>,
    #[arg(long, alias = "center", value_name = "first|last", help = tr(say::CENTRE_HELP))]
    centre: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true, help = tr(say::FIRST_NUMBER_HELP))]
    first_number: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true, help = tr(say::HOLE_MARK_HELP))]
    hole_mark: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true, help = tr(say::WIDTH_HELP))]
    width: Option<String>,
    #[arg(long, value_name = "TEXT", help = tr(say::SEPARATOR_HELP))]
    separator: Option<String>,
    #[arg(long, value_name = "elbow|box", help = tr(say::ANCHOR_HELP))]
    anchor: Option<String>,
    #[arg(long, value_name = "1,2,3,4", help = tr(say::SHAPE_CODES_HELP))]
    shape_codes: Option<String>,
    #[arg(long, value_name = "0|1", help = tr(say::ORIGIN_HELP))]
    origin: Option<String>,
    #[arg(long, value_name = "k|side", help = tr(say::SIZE_HELP))]
    size: Option<String>,
}

impl FormatArgs {
    /// Each flag's name and value.
    pub(crate) fn settings(&self) -> Vec<(&'static str, Option<&str>)> {
        let own = &self.overrides;
        let settings = [
            ("format", &self.format),
            ("order", &own.order),
            ("centre", &own.centre),
            ("first-number", &own.first_number),
            ("hole-mark", &own.hole_mark),
            ("width", &own.width),
            ("separator", &own.separator),
            ("anchor", &own.anchor),
            ("shape-codes", &own.shape_codes),
            ("origin", &own.origin),
            ("size", &own.size),
        ];
        settings.map(|(key, value)| (key, value.as_deref())).into()
    }

    pub(crate) fn choice(&self) -> Result<FormatChoice, Text> {
        let mut choice = FormatChoice::default();
        self.settings().into_iter().try_for_each(|(key, value)| choice.set(key, value))?;
        match choice.idle_override() {
            Some(flag) => Err(say::IDLE_OVERRIDE.with(&[&flag, &choice.preset().name])),
            None => Ok(choice),
        }
    }

    /// For a command whose result would mislead if the judge were only assumed.
    pub(crate) fn named_choice(&self) -> Result<FormatChoice, Text> {
        self.format.as_ref().map_or_else(|| Err(say::NEEDS_FORMAT.text()), |_| self.choice())
    }
}
