//! Tries one function of a program that is being written in stages.
//!
//! A `main` of ours reads the number of cases, and for each `top left size row col q`. It calls the
//! function, prints what came of that, and then prints `@@`.

mod miss;

pub use miss::Miss;

use crate::{Attempt, Fault, Finding, Input, Program, Question, Run, Verdict, say};
use tromino_core::{Board, Call, Cell, Corner, Format, Layout, Order, Tiling};

/// Every sub-board of this board is tried.
const K: u32 = 3;
/// A 4×4 sub-board shows a mistake best, so those come first.
const LEVELS: [u32; 3] = [2, 3, 1];
const END_OF_A_CASE: &str = "@@";
/// Our `main` prints this after a tile's line, to see whether that line was ended.
const AFTER_A_LINE: &str = "~";
/// Our `main` sets the counter to one less before each tile.
const TILE_NUMBER: i64 = 5;
/// The search for the wrong line gets so many lists of so many cases.
const QUESTIONS: usize = 5;
const CASES_OF_A_QUESTION: usize = 16;

/// A function that can be tried by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// `quadrant` returns the number of the hole's quadrant.
    Quadrant,
    /// `centre` lays the centre tile: in the board, or by printing the judge's line.
    Centre,
    /// `enter` calls `cover` for one quadrant. Our `cover` prints its arguments.
    Enter,
}

/// One call of such a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// The function.
    pub part: Part,
    /// Its sub-board and hole.
    pub call: Call,
    /// The quadrant to enter, or else the hole's.
    pub corner: Corner,
}

impl Part {
    fn cases(self) -> Vec<Case> {
        let mut holes: Vec<_> = Board::nearest(K, Cell::new(1, 1)).area().cells().collect();
        // Begin where `top` is not `left`, and neither is the first.
        holes.sort_by_key(|hole| (hole.row <= 4, hole.col));
        let mut cases: Vec<Case> = Vec::new();
        for (level, &hole) in
            LEVELS.iter().flat_map(|&level| holes.iter().map(move |it| (level, it)))
        {
            let calls = Tiling::new(Board::nearest(K, hole), Order::Z).calls_around(hole);
            for call in calls.filter(|call| call.level() == level) {
                let own = call.corner_of(hole);
                let is_known = |it: &Case| it.call.area() == call.area() && it.corner == own;
                let corners = match self {
                    Self::Enter => &Corner::ALL[..],
                    Self::Centre if cases.iter().any(is_known) => &[],
                    _ => &[own],
                };
                cases.extend(corners.iter().map(|&corner| Case { part: self, call, corner }));
            }
        }
        cases
    }
}

/// The row and the column of `cell`, as a program for this judge counts them.
fn numbers(cell: Cell, format: &Format) -> [i64; 2] {
    [cell.row, cell.col].map(|line| i64::from(line) - 1 + format.origin as i64)
}

fn joined(numbers: impl IntoIterator<Item = i64>, between: &str) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(between)
}

/// The arguments of `cover` for `call`.
fn arguments(call: Call, format: &Format) -> Vec<i64> {
    let side = [i64::from(call.side())];
    [&numbers(call.area().first, format)[..], &side, &numbers(call.hole(), format)].concat()
}

impl Case {
    /// The board that has its sub-board and its hole.
    pub fn board(self) -> Board {
        Board::nearest(K, self.call.hole())
    }

    /// Each text that our `main` may print for a right function.
    fn answers(self, format: &Format) -> Vec<String> {
        let Some(tile) = self.call.centre_tile() else { return Vec::new() };
        let [a, b, c] = tile.cells().map(|cell| numbers(cell, format).to_vec());
        let answers = match (self.part, format.layout) {
            (Part::Quadrant, _) => vec![vec![self.corner as i64]],
            (Part::Enter, _) => vec![arguments(self.call.quadrant(self.corner), format)],
            (Part::Centre, Layout::Grid) => {
                let number = vec![TILE_NUMBER];
                vec![[&number, &a, &number, &b, &number, &c, &number].map(Vec::clone).concat()]
            }
            (Part::Centre, Layout::Cells) => {
                let orders = [
                    [&a, &b, &c],
                    [&a, &c, &b],
                    [&b, &a, &c],
                    [&b, &c, &a],
                    [&c, &a, &b],
                    [&c, &b, &a],
                ];
                orders.map(|cells| cells.map(Vec::clone).concat()).into()
            }
            (Part::Centre, _) => {
                let [row, col] = numbers(tile.corner(format.anchor.corner(tile.gap())), format);
                vec![vec![row, col, format.shape_codes.code(tile.gap()).into()]]
            }
        };
        answers.into_iter().map(|answer| joined(answer, " ")).collect()
    }
}

fn question(cases: &[Case], format: &Format) -> Question {
    let line =
        |it: &Case| format!("{} {}\n", joined(arguments(it.call, format), " "), it.corner as u32);
    let stdin = format!("{}\n{}", cases.len(), cases.iter().map(line).collect::<String>());
    let answers = cases.iter().map(|case| case.answers(format)).collect();
    Question { answers, ..Question::new(Input { stdin, ..Input::default() }, Vec::new(), K + 1) }
}

/// What was printed for each case that came to its end, with single spaces.
pub(crate) fn results(run: &Run) -> Vec<String> {
    let text = format!("\n{}", String::from_utf8_lossy(&run.stdout));
    let text = text.replace(&format!("\n{AFTER_A_LINE}"), "\n");
    let tidy = |piece: &str| piece.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut results: Vec<_> = text.split(END_OF_A_CASE).map(tidy).collect();
    results.pop();
    results
}

fn first_miss(cases: &[Case], asked: &Question, run: &Run) -> Option<Miss> {
    let results = results(run);
    let is_right = |at: usize| results.get(at).is_some_and(|it| asked.answers[at].contains(it));
    let at = (0..cases.len()).find(|&at| !is_right(at))?;
    Some(Miss { case: cases[at], printed: results.get(at).cloned() })
}

pub(crate) async fn examine<P: Program>(
    program: &mut P,
    part: Part,
    format: &Format,
    output_limit: u64,
) -> Result<Finding, P::Error> {
    let cases = part.cases();
    let asked = question(&cases, format);
    let mut run = program.run(&asked.input, output_limit).await?;
    let (mut miss, mut is_luck) = (first_miss(&cases, &asked, &run), false);
    if miss.is_none()
        && let Some(strict) = program.run_strictly(&asked.input, output_limit).await?
    {
        (miss, is_luck) = (first_miss(&cases, &asked, &strict), true);
        run = strict;
    }
    let Some(miss) = miss else {
        return Ok(Finding::bare(
            Verdict::Accepted,
            None,
            say::ALL_CALLS_RIGHT.with([&cases.len()]),
        ));
    };
    let mut finding = Finding::bare(Verdict::Wrong, None, miss.describe(format, &run));
    finding.notes.extend(is_luck.then(|| say::UNSET.text()));
    finding.notes.extend(run.stray.map(|stray| stray.describe()));
    // A step that shares no factor with 4 comes to every quadrant.
    let step = (cases.len() / CASES_OF_A_QUESTION) | 1;
    let sample = |first| cases.iter().copied().skip(first).step_by(step).collect::<Vec<_>>();
    let samples = (0..QUESTIONS).map(|first| question(&sample(first), format));
    finding.own_questions = [question(&[miss.case], format)].into_iter().chain(samples).collect();
    let failure =
        Attempt { board: None, asked: None, input: asked.input, run, fault: Some(Fault::Ending) };
    finding.diagnosis = if miss.printed.is_none() { failure.diagnosis() } else { None };
    (finding.failure, finding.miss) = (Some(failure), Some(miss));
    Ok(finding)
}
