//! A few small inputs on which changed programs can be compared, by how nearly right they are.

use crate::convention::{Coordinates, Wording};
use crate::probe::board_shown;
use crate::{Ending, Finding, Input, Run, boards, parts};
use std::collections::{BTreeMap, BTreeSet};
use tromino_core::check::{Cause, Verdict, check};
use tromino_core::{Board, Cell, Covering, Flaw, Format, Order, TileSource, Tiling};

/// The mark of a run that passes. One that lays every tile, and not as the judge wants, has less.
pub const FULL_MARKS: u32 = ALL_TILES + 100;
const ALL_TILES: u32 = 1000;
/// A larger board is too slow to run thousands of times.
const LARGEST_K: u32 = 6;
/// On 8×8: some on each side of each middle line, and on both. None is in the first row or column.
const HOLES: [(u32, u32); 8] = [(3, 6), (5, 2), (4, 4), (5, 5), (2, 8), (7, 4), (2, 5), (8, 7)];

/// An input, and what a right output for it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What the program is given.
    pub input: Input,
    /// The output is for any of these, the likeliest first. If there are none, it is for a board of
    /// the program's own.
    pub boards: Vec<Board>,
    /// The least k of that board.
    pub k: u32,
    /// For calls of one function, in place of a board: each text that may be printed for each.
    pub(crate) answers: Vec<Vec<String>>,
}

/// How many things two coordinates can mean.
pub const MEANINGS: usize = 8;

/// The board of side 2^`k` whose hole is `pair` under one of the [`MEANINGS`], the commonest first.
pub fn meant_board(meaning: usize, k: u32, pair: [u32; 2]) -> Option<Board> {
    Coordinates::all().nth(meaning)?.board(k, pair)
}

impl Question {
    /// For a whole program.
    pub fn new(input: Input, boards: Vec<Board>, k: u32) -> Self {
        Self { input, boards, k, answers: Vec::new() }
    }

    /// Whether it tries one function by itself.
    pub fn is_for_a_part(&self) -> bool {
        !self.answers.is_empty()
    }

    /// For a program that was given the hole `pair`, and may count from 0 or 1 and either way round.
    pub fn loose(input: Input, k: u32, pair: [u32; 2]) -> Self {
        let boards = (0..MEANINGS).filter_map(|meaning| meant_board(meaning, k, pair));
        Self::new(input, boards.collect(), k)
    }

    /// From 0 for a crash, through the share of right tiles, to [`FULL_MARKS`].
    pub fn mark(&self, run: &Run, format: Option<&Format>) -> u32 {
        let Ending::Exited(code) = run.ending else { return 0 };
        if self.is_for_a_part() {
            let results = parts::results(run);
            let right = self.answers.iter().zip(&results).filter(|(all, one)| all.contains(one));
            return FULL_MARKS * right.count() as u32 / self.answers.len() as u32;
        }
        let shown = if self.boards.len() == 1 { None } else { board_shown(&run.stdout) };
        let is_allowed = |shown: &Board| match self.boards[..] {
            [] => shown.k() >= self.k,
            _ => self.boards.contains(shown),
        };
        // The first two differ in what they count from.
        let boards = shown
            .filter(is_allowed)
            .map_or(self.boards.iter().take(2).copied().collect(), |it| vec![it]);
        let best = boards.into_iter().map(|board| mark(run, board, format)).max().unwrap_or(1);
        best - u32::from(code != 0 && format.is_some())
    }

    /// Whether the tiles seem to have their sub-board's size for a label: there are about k labels, and
    /// the smallest sub-boards' is on most cells. That shows a tiling, but is seldom what was meant.
    pub fn is_labelled_by_size(&self, run: &Run) -> bool {
        let board =
            if let [board] = self.boards[..] { Some(board) } else { board_shown(&run.stdout) };
        let report = board.and_then(|board| check(&run.stdout, board, None).ok());
        let Some(covering) = report.and_then(|report| report.covering) else { return false };
        let (board, mut counts) = (covering.board(), BTreeMap::new());
        for label in board.area().cells().filter_map(|cell| covering.label(covering.step_at(cell)?))
        {
            *counts.entry(label).or_insert(0) += 1;
        }
        let is_on_most = |&count: &u32| 2 * count > board.side().pow(2);
        (2..=board.k() as usize).contains(&counts.len()) && counts.values().any(is_on_most)
    }
}

fn mark(run: &Run, board: Board, format: Option<&Format>) -> u32 {
    let Ok(report) = check(&run.stdout, board, format) else { return 1 };
    // A program that counts its tiles from 0 prints only zeros for 2×2.
    let may_be_tile_zero = format.is_none()
        && board.k() == 1
        && report.cause == Some(Cause::Flaw(Flaw::Uncovered))
        && report.covering.as_ref().is_some_and(|covering| covering.steps() == 0);
    match (report.verdict, &report.covering) {
        _ if may_be_tile_zero => FULL_MARKS,
        (Verdict::Accepted, _) => FULL_MARKS,
        (Verdict::Presentation, _) => ALL_TILES + 60,
        // To this judge most of those tiles are wrong, and mending one code of two must be a gain.
        _ if matches!(report.cause, Some(Cause::OtherFormat(_))) => ALL_TILES / 4,
        _ if report.valid_tiling => ALL_TILES + 30,
        (_, Some(covering)) if covering.board().k() == board.k() => 10 + share(covering, board),
        _ => 1,
    }
}

/// How much of the recursion's tiling is there, of [`ALL_TILES`]. Two cells of a tile count a third.
fn share(covering: &Covering, board: Board) -> u32 {
    let laid: BTreeSet<_> = (1..=covering.steps())
        .filter_map(|step| covering.tile(step))
        .map(|it| it.cells())
        .collect();
    let mut sizes = BTreeMap::new();
    for step in board.area().cells().filter_map(|cell| covering.step_at(cell)) {
        *sizes.entry(step).or_insert(0) += 1;
    }
    let thirds = Tiling::new(board, Order::Z).tiles().map(|tile| {
        let [a, b, c] =
            tile.cells().map(|cell| covering.step_at(cell).filter(|step| sizes[step] <= 3));
        let has_two = (a.is_some() && (a == b || a == c)) || (b.is_some() && b == c);
        if laid.contains(&tile.cells()) { 3 } else { u64::from(has_two) }
    });
    let spare = (laid.len() as u64).saturating_sub(board.tile_count());
    (thirds.sum::<u64>().saturating_sub(spare) * u64::from(ALL_TILES) / (3 * board.tile_count()))
        as u32
}

fn small_boards(k: u32) -> Vec<Board> {
    match k {
        ..3 => boards::thorough(k..=k, 0),
        _ => HOLES
            .map(|(row, col)| Board::nearest(k, Cell::new(row << (k - 3), col << (k - 3))))
            .into(),
    }
}

fn loose_quiz(wording: &Wording) -> Vec<Question> {
    let pairs =
        |k| small_boards(k).into_iter().map(move |it| (k, [it.hole().row - 1, it.hole().col - 1]));
    let on_either_board = (1..=3).flat_map(pairs).filter(|(_, pair)| !pair.contains(&0));
    on_either_board.map(|(k, pair)| Question::loose(wording.input(k, pair), k, pair)).collect()
}

impl Finding {
    /// The question of the failing input, if that is small and surely one that the program should take.
    pub fn failed_question(&self) -> Option<Question> {
        if self.miss.is_some() {
            return self.own_questions.first().cloned();
        }
        let (failure, convention) = self.failure.as_ref().zip(self.convention)?;
        let (input, k) = (failure.input.clone(), failure.board.map_or(2, Board::k));
        let boards = if convention.own_hole { Vec::new() } else { vec![failure.board?] };
        (k <= LARGEST_K).then_some(Question::new(input, boards, k))
    }

    /// Lists of questions, each the smallest first. There are several where the program may read
    /// its input in several ways, and the likeliest comes first.
    pub fn quizzes(&self, largest_k: u32) -> Vec<Vec<Question>> {
        if !self.own_questions.is_empty() {
            return vec![self.own_questions.clone()];
        }
        let mut quizzes: Vec<_> = self.wordings.iter().map(loose_quiz).collect();
        let Some(convention) = self.convention.filter(|it| !self.is_guess || it.own_hole) else {
            return quizzes;
        };
        let last = self.stops_at.unwrap_or(largest_k).min(3);
        let sizes = convention.own_k.map_or(1..=last, |k| k..=k);
        let boards = sizes.filter(|&k| k <= LARGEST_K).flat_map(small_boards);
        let ask = |board: Board| Question::new(convention.input(board), vec![board], board.k());
        let mut questions: Vec<_> = self.failed_question().into_iter().collect();
        if !convention.own_hole {
            let others: Vec<_> = boards.map(ask).filter(|it| !questions.contains(it)).collect();
            questions.extend(others);
            questions.sort_by_key(|question| question.k);
        } else if questions.is_empty() {
            let board = Board::nearest(
                convention.own_k.or(self.max_k).unwrap_or(3).min(3),
                Cell::new(1, 1),
            );
            questions.push(Question {
                boards: Vec::new(),
                k: convention.own_k.unwrap_or(board.k()),
                ..ask(board)
            });
        }
        quizzes.insert(0, questions);
        quizzes
    }
}
