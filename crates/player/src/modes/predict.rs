//! The student lays the tile that the algorithm lays next.

use super::{fitting, with_cells};
use crate::words::{Square, Text, say};
use tromino_core::{Call, Tile, TileSource, Tiling};

#[derive(Debug, Default)]
pub(crate) struct Predict {
    /// Tiles that were right first time.
    pub(crate) score: u64,
    pub(crate) feedback: Text,
    /// The last wrong try, which stays drawn.
    pub(crate) miss: Option<Tile>,
    /// The sub-board to outline as a hint.
    pub(crate) hint: Option<Call>,
    /// The furthest step seen. Only the tile after it can score, and only until it is `spoiled`.
    furthest: u64,
    spoiled: bool,
    wrong_tries: u8,
}

impl Predict {
    /// Notes that the board now shows `step`, however it got there.
    pub(crate) fn arrive(&mut self, step: u64) {
        if step > self.furthest {
            (self.furthest, self.spoiled) = (step, false);
        }
        (self.miss, self.hint, self.wrong_tries) = (None, None, 0);
    }

    /// Judges a try at the tile after `step`, and tells whether to go on to the next.
    pub(crate) fn attempt(&mut self, tile: Option<Tile>, tiling: Tiling, step: u64) -> bool {
        let Some(answer) = tiling.tile(step + 1) else { return false };
        if tile == Some(answer) {
            self.score += u64::from(step == self.furthest && !self.spoiled);
            self.feedback = say::RIGHT.text();
            return true;
        }
        self.feedback = match (tile, fitting(tile, &tiling, step)) {
            (Some(tile), _) if tile.top_left() == answer.top_left() => say::GAP_FACES_HOLE.text(),
            (_, Err(why)) => why,
            (_, Ok(tile)) => match tile.level() {
                Some(level) => say::OTHER_BOARD_FIRST.with(&[&Square(1 << level)]),
                None => say::NOT_A_CENTRE.text(),
            },
        };
        self.miss = tile;
        self.wrong_tries += 1;
        self.spoiled |= step == self.furthest;
        match self.wrong_tries {
            1 => {}
            2 => self.add_hint(tiling, step),
            _ => {
                self.feedback =
                    self.feedback.clone().then(&with_cells(say::PREDICT_ANSWER, answer));
            }
        }
        self.wrong_tries > 2
    }

    /// A hint that is asked for costs the tile's point, as a wrong try does.
    pub(crate) fn ask_hint(&mut self, tiling: Tiling, step: u64) {
        self.spoiled |= step == self.furthest;
        self.feedback = Text::default();
        self.add_hint(tiling, step);
    }

    fn add_hint(&mut self, tiling: Tiling, step: u64) {
        self.hint = tiling.stack(step + 1).last();
        if let Some(call) = self.hint {
            let hint = say::PREDICT_HINT.with(&[&Square(call.side()), &call.hole()]);
            self.feedback = self.feedback.clone().then(&hint);
        }
    }
}
