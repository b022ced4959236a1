//! The parts that the tests' programs are made of.

use serde_json::Value;
use std::convert::Infallible;
use tromino_core::{Format, Preset};
use tromino_trial::{Ending, FindingJson, Input, Language, Plan, Program, Run, Source, examine};
use tromino_words::Lang;

pub(crate) const FLAGLESS: Plan = Plan {
    format: None,
    max_k: None,
    seed: 1,
    output_limit: 1 << 24,
    count_all: false,
    part: None,
    terms: None,
};

/// Far enough to show most things, and quick.
pub(crate) const SMALL: Plan = Plan { max_k: Some(3), ..FLAGLESS };

pub(crate) fn format(name: &str) -> Format {
    Preset::named(name).unwrap().format
}

pub(crate) fn judged(name: &str, max_k: u32) -> Plan {
    Plan { format: Some(format(name)), max_k: Some(max_k), ..FLAGLESS }
}

/// A program, and what it does in a strict run. Either crashes where it returns `None`.
struct Function<F, S>(F, Option<S>);

fn or_crash(run: Option<Run>) -> Run {
    run.unwrap_or_else(|| ending(Ending::Crashed("signal: 11".into()), ""))
}

impl<F: Behaviour, S: Behaviour> Program for Function<F, S> {
    type Error = Infallible;

    async fn run(&mut self, input: &Input, _: u64) -> Result<Run, Infallible> {
        Ok(or_crash((self.0)(input)))
    }

    async fn run_strictly(&mut self, input: &Input, _: u64) -> Result<Option<Run>, Infallible> {
        Ok(self.1.as_mut().map(|strict| or_crash(strict(input))))
    }
}

trait Behaviour: FnMut(&Input) -> Option<Run> {}
impl<F: FnMut(&Input) -> Option<Run>> Behaviour for F {}
type Plain = fn(&Input) -> Option<Run>;

fn report(
    mut program: impl Program<Error = Infallible>,
    plan: Plan,
    source: Option<&Source>,
) -> Value {
    let Ok(finding) = pollster::block_on(examine(&mut program, &plan, source));
    serde_json::to_value(FindingJson::new(&finding, Lang::English)).unwrap()
}

pub(crate) fn test(plan: Plan, program: impl FnMut(&Input) -> Option<Run>) -> Value {
    report(Function(program, None::<Plain>), plan, None)
}

pub(crate) fn test_strictly(
    plan: Plan,
    usual: impl FnMut(&Input) -> Option<Run>,
    strict: impl FnMut(&Input) -> Option<Run>,
) -> Value {
    report(Function(usual, Some(strict)), plan, None)
}

pub(crate) fn test_source(
    (language, text): (Language, &str),
    program: impl FnMut(&Input) -> Option<Run>,
) -> Value {
    report(
        Function(program, None::<Plain>),
        FLAGLESS,
        Some(&Source { language, text, warnings: &[] }),
    )
}

/// A run that Python ends with this error.
pub(crate) fn raises(error: &str, stdout: impl Into<Vec<u8>>) -> Option<Run> {
    Some(Run { stderr: format!("Traceback:\n{error}\n"), ..ending(Ending::Exited(1), stdout) })
}

pub(crate) fn times_out() -> Option<Run> {
    Some(ending(Ending::TimedOut(tromino_trial::Allowance::Work), ""))
}

pub(crate) fn ending(ending: Ending, stdout: impl Into<Vec<u8>>) -> Run {
    Run { ending, stdout: stdout.into(), stderr: String::new(), stray: None }
}

pub(crate) fn prints(stdout: impl Into<Vec<u8>>) -> Option<Run> {
    Some(ending(Ending::Exited(0), stdout))
}

/// The first numbers of `text`, as `scanf` reads them.
pub(crate) fn scan<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers = text.split_whitespace().map_while(|word| word.parse().ok());
    numbers.take(N).collect::<Vec<_>>().try_into().ok()
}

/// The textbook's program, with everything counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Textbook {
    pub(crate) first_tile: usize,
    /// The width of its array, if that is not the board's.
    pub(crate) array_width: Option<usize>,
    /// The side of the sub-boards that give their last quadrant a wrong hole.
    pub(crate) slips_at: Option<usize>,
}

pub(crate) const RIGHT: Textbook = Textbook { first_tile: 1, array_width: None, slips_at: None };

impl Textbook {
    pub(crate) fn grid(self, side: usize, row: usize, col: usize) -> Option<String> {
        self.grid_with(side, row, col, |label| format!("{label} "))
    }

    pub(crate) fn grid_with(
        self,
        side: usize,
        row: usize,
        col: usize,
        show: impl Fn(usize) -> String,
    ) -> Option<String> {
        let width = self.array_width.unwrap_or(side);
        let mut array = vec![0; side * (width + 1)];
        for (cells, label) in self.tiles(side, row, col)?.into_iter().zip(self.first_tile..) {
            cells.into_iter().for_each(|[row, col]| array[row * width + col] = label);
        }
        let line = |row| (0..side).map(|col| show(array[row * width + col])).collect::<String>();
        Some((0..side).map(|row| line(row) + "\n").collect())
    }

    /// Each tile's cells, unless the input is no board.
    pub(crate) fn tiles(self, side: usize, row: usize, col: usize) -> Option<Vec<Vec<[usize; 2]>>> {
        let mut tiles = Vec::new();
        let is_board = side.is_power_of_two() && row < side && col < side;
        is_board.then(|| self.cover([0, 0], side, [row, col], &mut tiles))?;
        Some(tiles)
    }

    fn cover(
        self,
        [top, left]: [usize; 2],
        side: usize,
        hole: [usize; 2],
        tiles: &mut Vec<Vec<[usize; 2]>>,
    ) {
        if side == 1 {
            return;
        }
        let (half, tile) = (side / 2, tiles.len());
        tiles.push(Vec::new());
        for [down, right] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            let mut next = hole;
            if [hole[0] >= top + half, hole[1] >= left + half] != [down == 1, right == 1] {
                next = [top + half - 1 + down, left + half - 1 + right];
                tiles[tile].push(next);
                next[1] += usize::from(self.slips_at == Some(side) && down + right == 2);
            }
            self.cover([top + down * half, left + right * half], half, next, tiles);
        }
    }

    /// The whole program, which reads k, row and column.
    pub(crate) fn run(self, input: &Input) -> Option<Run> {
        let [k, row, col] = scan(&input.stdin)?;
        prints(self.grid(1 << k, row, col)?)
    }
}

#[track_caller]
pub(crate) fn assert_has(report: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key} of {report}");
    }
}

#[track_caller]
pub(crate) fn assert_says(report: &Value, words: &str) {
    assert!(report["message"].as_str().unwrap().contains(words), "{report}");
}
