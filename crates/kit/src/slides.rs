//! The steps, one to a page, for slides that advance by click.

use crate::say;
use crate::sheets::{Sheets, picture};
use std::ops::RangeInclusive;
use tromino_player::words::Text;
use tromino_player::{Action, Figure, FormatChoice, Player, escape};

const MOST_PAGES: u64 = 200;

pub(crate) fn count(range: &RangeInclusive<u64>) -> Result<u64, Text> {
    let pages = range.end() - range.start() + 1;
    if pages > MOST_PAGES {
        Err(say::TOO_MANY_PAGES.with(&[&pages, &MOST_PAGES]))
    } else {
        Ok(pages)
    }
}

pub(crate) fn slides(
    shown: &Player,
    range: RangeInclusive<u64>,
    figure: Figure,
) -> Result<Sheets, Text> {
    count(&range)?;
    let mut player = shown.fork(Some(700.0));
    if shown.can_explain() && shown.value("code").is_some_and(|code| code != "pseudo") {
        // The listing's order and numbers are the textbook's, whichever judge is chosen.
        player.configure(&FormatChoice::OVERRIDES.map(|key| (key, None)))?;
        player.configure(&[("format", Some("textbook"))])?;
    }
    // A listing's sentences are of lines that a slide does not show.
    player.configure(&[("explain", Some("")), ("code", None)])?;
    let slide = |step| {
        player.apply(Action::GoToStep(step));
        let [heading, sentence] =
            [player.step_in_words(), player.explanation()].map(|text| escape(&text));
        let board = picture(&player, figure);
        format!(
            "<section class=\"slide\">{board}<div><h2>{heading}</h2><p>{sentence}</p></div></section>"
        )
    };
    let name = format!("{}-steps", shown.file_names()[0]);
    Ok(Sheets {
        name,
        markup: range.map(slide).collect(),
        paper: "@page { size: 320mm 180mm; margin: 0 }",
    })
}
