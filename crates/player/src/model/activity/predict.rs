//! The student lays the tile that the algorithm lays next.

use super::exercise::{Card, board_name, with_cells};
use super::{Activity, Click, Context, Effort, Exercise, Move, Panel, Progress, Rules, Saved};
use crate::bindings::Bindings;
use crate::codec::{Linked, Options, Problem, misfit};
use crate::say;
use serde::{Deserialize, Serialize};
use tromino_core::{Call, Cell, Tile, TileSource};
use tromino_draw::{Ink, Mark, Tiles};
use tromino_words::{Message, Square, Text, describe_order};

/// After this many wrong tries comes a hint, and after one more the answer.
const TRIES_BEFORE_HINT: u8 = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Predict {
    problem: Problem,
    step: u64,
    tally: Tally,
    feedback: Text,
    /// The last wrong try, which stays drawn.
    miss: Option<Tile>,
    /// The sub-board to outline as a hint.
    hint: Option<Call>,
}

/// How a prediction has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Tally {
    /// The furthest step seen. Only the tile after it can score, and only until it `is_spoiled`.
    furthest: u64,
    is_spoiled: bool,
    /// At the present tile.
    wrong_tries: u8,
    /// Tiles that were right first time.
    score: u64,
    /// Tiles that a link or the page went past, so that the student never had a try at them.
    passed_over: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedPredict {
    step: u64,
    tally: Option<Tally>,
}

impl Saved for SavedPredict {
    fn effort(&self) -> Effort {
        let Tally { furthest, is_spoiled, wrong_tries, score, passed_over } =
            self.tally.unwrap_or_default();
        [furthest - passed_over, score, furthest + u64::from(is_spoiled) + u64::from(wrong_tries)]
    }

    fn exercise(&self, problem: &Problem) -> Option<String> {
        let order = problem.format().order;
        let [a, b, c, d] = order.quadrants().map(|corner| corner as u8);
        Some(format!("predict {} {a}{b}{c}{d}{}", board_name(problem.board), order.centre() as u8))
    }

    fn fits(&self, problem: &Problem) -> bool {
        let tally = self.tally.unwrap_or_default();
        tally.score.saturating_add(tally.passed_over).max(self.step) <= tally.furthest
            && tally.furthest <= problem.tiling().map_or(0, |tiling| tiling.steps())
            && tally.wrong_tries <= TRIES_BEFORE_HINT
    }
}

impl Predict {
    fn has_begun(&self) -> bool {
        self.tally != Tally::default()
    }

    fn restart(&mut self, problem: Problem) {
        *self = Self { problem, ..Self::default() };
    }

    fn arrive(&mut self, step: u64, feedback: Text) {
        if step > self.tally.furthest {
            (self.tally.furthest, self.tally.is_spoiled) = (step, false);
        }
        (self.step, self.feedback) = (step, feedback);
        (self.miss, self.hint, self.tally.wrong_tries) = (None, None, 0);
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.problem
            .tiling()
            .and_then(|tiling| tiling.step_at(cell))
            .is_some_and(|step| step <= self.step)
    }

    fn is_on_board(&self, tile: Tile) -> bool {
        self.problem.board.contains(tile.area().last)
    }

    fn attempt(&mut self, tile: Tile) {
        let Some(answer) = self.problem.tiling().and_then(|tiling| tiling.tile(self.step + 1))
        else {
            return;
        };
        if tile == answer {
            self.tally.score +=
                u64::from(self.step == self.tally.furthest && !self.tally.is_spoiled);
            return self.arrive(self.step + 1, say::RIGHT.text());
        }
        self.feedback = self.why_not(tile, answer);
        self.miss = Some(tile);
        self.tally.wrong_tries += 1;
        self.spoil();
        if self.tally.wrong_tries > TRIES_BEFORE_HINT {
            let feedback = self.feedback.clone().then(&with_cells(say::PREDICT_ANSWER, answer));
            self.arrive(self.step + 1, feedback);
        } else if self.tally.wrong_tries == TRIES_BEFORE_HINT {
            self.add_hint();
        }
    }

    fn why_not(&self, tile: Tile, answer: Tile) -> Text {
        if tile.top_left() == answer.top_left() {
            return say::GAP_FACES_HOLE.text();
        }
        misfit(Some(tile), self.problem.board, &|cell| self.is_covered(cell)).unwrap_or_else(|| {
            match tile.level() {
                Some(level) => say::OTHER_BOARD_FIRST.with([&Square(1 << level)]),
                None => say::NOT_A_CENTRE.text(),
            }
        })
    }

    fn spoil(&mut self) {
        self.tally.is_spoiled |= self.step == self.tally.furthest;
    }

    fn add_hint(&mut self) {
        self.hint = self.problem.tiling().and_then(|tiling| tiling.stack(self.step + 1).last());
        if let Some(call) = self.hint {
            let hint = say::PREDICT_HINT.with([&Square(call.side()), &call.hole()]);
            self.feedback = self.feedback.clone().then(&hint);
        }
    }

    /// What is said after the last try's feedback.
    fn summary(&self) -> Option<Text> {
        let (Tally { score, passed_over, .. }, total) = (self.tally, self.last_step());
        Some(match (self.is_finished(), passed_over) {
            _ if self.problem.tiling().is_none() => say::PREDICT_NEEDS_SQUARE.text(),
            _ if total == 0 => say::WHY_NOTHING.text(),
            (true, 0) => say::PREDICT_DONE.with([&score, &total]),
            (true, _) if passed_over == total => say::ALL_PASSED_OVER.text(),
            (true, _) => {
                say::PREDICT_DONE_IN_PART.with([&score, &(total - passed_over), &passed_over])
            }
            (false, 1..) if self.feedback.is_empty() => {
                say::PASSED_OVER.with([&passed_over, &total])
            }
            _ => return None,
        })
    }
}

impl Activity for Predict {
    fn rules(&self) -> &'static Rules {
        &Rules {
            click: Click::LaysTile,
            has_playback: false,
            takes_output: false,
            linked: Linked { any_board: true, step: true, carpets: false },
            controls: &["exercise", "skip", "rule"],
        }
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn set_problem(&mut self, problem: Problem) {
        if problem.tiling() == self.problem.tiling() {
            self.problem = problem;
        } else {
            self.restart(problem);
        }
    }

    fn holds_judge(&self) -> bool {
        self.has_begun()
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn last_step(&self) -> u64 {
        self.problem.tiling().map_or(0, |tiling| tiling.steps())
    }

    fn is_finished(&self) -> bool {
        self.problem.tiling().is_some_and(|tiling| tiling.steps() == self.step)
    }

    fn tiles(&self, _: &Options) -> Tiles {
        self.problem.tiling().map_or(Tiles::Bare(self.problem.board), Tiles::of)
    }

    fn seek(&mut self, step: u64) {
        if step != self.step {
            self.tally.passed_over += step.saturating_sub(self.tally.furthest);
            self.arrive(step, Text::default());
        }
    }

    /// A try cannot be undone, or every tile would be right first time.
    fn perform(&mut self, next: Move) -> bool {
        match next {
            Move::Restart => {
                let had_begun = self.has_begun();
                self.restart(self.problem.clone());
                return had_begun;
            }
            Move::Rewind => {
                let had_tiles = self.step > 0;
                self.arrive(0, Text::default());
                return had_tiles;
            }
            _ if self.step == self.last_step() => {}
            // A click on a laid tile is no try at the next one.
            Move::Pick(cell, _) if self.is_covered(cell) => {}
            // Nor is a slip of the hand.
            Move::Pick(cell, _) if Some(cell) == self.problem.board.hole() => {
                self.feedback = say::ON_PRINCESS.text();
            }
            Move::Pick(_, tile) if !tile.is_some_and(|tile| self.is_on_board(tile)) => {
                self.feedback = say::OVER_EDGE.text();
            }
            Move::Pick(_, Some(tile)) | Move::Lay(tile) => self.attempt(tile),
            Move::Skip => self.arrive(self.step + 1, Text::default()),
            Move::Hint => {
                self.spoil();
                self.feedback = Text::default();
                self.add_hint();
            }
            _ => {}
        }
        false
    }

    fn marks(&self, _: &Options) -> Vec<Mark> {
        let hint = |call| [Mark::Spotlight(call), Mark::Call { call, with_new_holes: false }];
        let miss = self.miss.map(|tile| Mark::Ring(tile, Ink::FAULT));
        self.hint.into_iter().flat_map(hint).chain(miss).collect()
    }

    fn panel(&self, _: &Options) -> Panel<'_> {
        let (score, total) = (self.tally.score, self.last_step());
        Panel::Exercise(Exercise { score, total, hinted: None, miss: self.miss })
    }

    fn instructions(&self, _: &Options, is_touch: bool) -> &'static Message {
        if is_touch { say::PREDICT_BY_TAP } else { say::PREDICT_HOW }
    }

    fn controls(&self, bindings: &mut Bindings, context: &Context) {
        let (Tally { score, passed_over, .. }, total) = (self.tally, self.last_step());
        let card = Card {
            standing: match passed_over {
                _ if self.problem.tiling().is_none() => Text::default(),
                0 => say::SCORE.with([&score, &total]),
                _ => say::SCORE_IN_PART.with([&score, &(total - passed_over), &passed_over]),
            },
            feedback: self.feedback.clone().then(&self.summary().unwrap_or_default()),
            is_bad: self.miss.is_some(),
            is_finished: self.is_finished(),
            what_counts: say::PREDICT_COUNTS,
            if_unsaved: self.has_begun().then_some(say::SCORE_UNSAVED),
        };
        card.show(bindings, context);
        let rule = match self.problem.tiling() {
            Some(tiling) if !card.is_finished => {
                say::PREDICT_ORDER.with([&describe_order(tiling.order())])
            }
            _ => Text::default(),
        };
        bindings.note("rule", &rule);
        bindings.shown("skip", true);
        bindings.usable("skip", self.step < total);
        bindings.usable("ask-hint", self.step < total);
        // A try cannot be taken back, and an idle Undo would seem to promise that it can.
        // Redo must not take Undo's place under a double click.
        for id in ["undo", "redo"] {
            bindings.shown(id, context.can_undo || context.can_redo);
        }
        bindings.flag("shapes", "data-by-shape", false);
    }

    fn secret(&self) -> Option<&'static Message> {
        (!self.is_finished()).then_some(say::EXPORT_AFTER_PREDICT)
    }

    fn progress(&self) -> Progress {
        Progress::Predict(SavedPredict {
            step: self.step,
            tally: self.has_begun().then_some(self.tally),
        })
    }

    fn resume(&mut self, progress: &Progress) {
        if let Progress::Predict(saved) = progress {
            self.restart(self.problem.clone());
            (self.step, self.tally) = (saved.step, saved.tally.unwrap_or_default());
        }
    }

    fn leads_to(&self, later: &Progress) -> bool {
        matches!(later, Progress::Predict(saved) if self.step <= saved.step)
    }
}
