//! Check's panel: the student's output, and the report on it.

use super::review::{Basis, next_board};
use super::{Check, Context};
use crate::bindings::Bindings;
use crate::say;
use tromino_store::Kept;
use tromino_words::{Text, describe_input, describe_verdict, is_java, princess};

/// What a long output shows of itself in its field.
const GLIMPSE_CHARACTERS: usize = 2000;

impl Check {
    pub(super) fn show_output(&self, bindings: &mut Bindings, context: &Context) {
        let (output, problem) = (&self.output, &self.problem);
        let mut note = Text::default();
        if output.is_long() {
            bindings
                .value("output", &output.text.chars().take(GLIMPSE_CHARACTERS).collect::<String>());
            note = say::OUTPUT_IS_LONG.text();
        } else {
            bindings.value("output", &output.text);
        }
        if output.text.is_empty() && context.is_input_typed {
            let names = describe_input(&problem.format());
            note = match problem.judge.chosen() {
                Some(_) => say::RUN_ON_INPUT.with([&problem.input_line(), &names]),
                None => say::RUN_ON_BOARD.with([&problem.board, &princess(problem.board), &names]),
            };
        }
        match context.safety.output {
            _ if output.text.is_empty() => {}
            Kept::Nowhere => note = note.then(say::OUTPUT_UNSAVED),
            Kept::InTab => note = note.then(say::KEPT_IN_TAB),
            Kept::Lasting => {}
        }
        bindings.flag("output", "readonly", output.is_long());
        bindings.note("output-note", &note);
        bindings.shown("clear", !output.text.is_empty());
    }

    pub(super) fn show_task(&self, bindings: &mut Bindings) {
        let megabytes = (self.output.text.len() as f64 / f64::from(1 << 20) * 10.0).round() / 10.0;
        let (state, offer) = match self.is_stopped {
            true => (say::NOT_CHECKED.text(), say::CHECK_IT),
            false => (say::CHECKING.with([&megabytes]), say::STOP),
        };
        bindings.shown("task", self.task.is_some());
        bindings.shown("task-progress", !self.is_stopped);
        bindings.text("task-state", &state);
        bindings.text("stop-task", offer);
    }

    pub(super) fn show_report(&self, bindings: &mut Bindings, context: &Context) {
        let (review, verdict, problem) = (&self.review, self.review.verdict(), &self.problem);
        bindings.shown("report", !review.message.is_empty());
        let (tone, heading) = match verdict {
            Some(verdict) => {
                let format = problem.tiling().and(problem.judge.chosen());
                (verdict.name(), describe_verdict(verdict, format.as_ref()).text())
            }
            None if review.basis == Basis::Unknown => ("", say::WHICH_BOARD.text()),
            None => ("wrong", Text::default()),
        };
        bindings.attribute("report", "data-tone", &tone);
        bindings.text("verdict", &heading);
        bindings.text("message", &review.message);
        let judge = review.other_judge();
        bindings.shown("switch-judge", judge.is_some());
        if let Some(judge) = judge {
            bindings.text("switch-judge", &say::SWITCH_JUDGE.with([&judge.judge]));
        }
        let board = if context.options.locked { None } else { review.other_board() };
        bindings.shown("switch-board", board.is_some());
        if let Some(board) = board {
            let offer =
                if review.basis == Basis::Unknown { say::THIS_BOARD } else { say::SWITCH_BOARD };
            bindings.text("switch-board", &offer.with([&board, &princess(board)]));
        }
        bindings.link("to-lab", self.lab_link(context));
        bindings.shown("go-fault", review.fault().is_some() && problem.board.enclosing().k() > 4);
    }

    fn is_for_lab(&self) -> bool {
        self.review.is_source_code && !self.output.is_long() && !is_java(&self.output.text)
    }

    fn lab_link(&self, context: &Context) -> Option<String> {
        if self.is_for_lab() { (context.lab_link)(&self.output.text) } else { None }
    }

    /// What the verdict does not show, and the way to find that out.
    pub(super) fn show_caveat(&self, bindings: &mut Bindings, context: &Context) {
        let (review, problem) = (&self.review, &self.problem);
        let mut caveat = Text::default();
        if review.basis == Basis::Output {
            caveat = say::BOARD_FROM_OUTPUT.with([&problem.board, &princess(problem.board)]);
        }
        // No judge has an input for a rectangle.
        let board = problem.board.as_board();
        if review.basis == Basis::Output && board.is_some() {
            caveat = caveat.then(say::GIVE_THE_INPUT);
        }
        if review.is_accepted() && board.is_some() {
            caveat = caveat.then(say::ONE_BOARD_ONLY);
        }
        if self.is_for_lab() && self.lab_link(context).is_none() {
            caveat = say::WHERE_THE_LAB_IS.text();
        } else if review.is_source_code && is_java(&self.output.text) {
            caveat = say::JAVA_RUNS_ELSEWHERE.text();
        }
        bindings.note("caveat", &caveat);
        bindings.shown(
            "next-board",
            review.is_accepted()
                && board.is_some()
                && context.shows_input
                && !context.options.locked,
        );
        let next = problem.on(next_board(problem.board.enclosing()));
        // With no judge, a program may want its numbers in any order.
        let offer = match problem.judge.chosen() {
            Some(_) => say::NEXT_INPUT.with([&next.input_line()]),
            None => say::NEXT_BOARD.with([&next.board, &princess(next.board)]),
        };
        bindings.text("next-board", &offer);
    }
}
