//! Every cause that the checker names is proved again here, from the cells alone.

mod common;

use common::*;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use tromino_core::check::{Cause, Misreading, NumberingFault, Report, Verdict, check};
use tromino_core::*;

type Spot = [i64; 2];
const QUADRANTS: [Spot; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];
/// How many numbers of [`Solver::cover`] can be mistyped.
const TOKENS: usize = 48;

/// A student's recursion, which fills a grid and prints a list at once. Cells count from 1.
#[derive(Default)]
struct Solver {
    /// Which of its numbers is mistyped, and by how much.
    slip: Option<(usize, i64)>,
    grid: BTreeMap<Spot, i64>,
    list: Vec<[i64; 3]>,
    tiles: i64,
}

impl Solver {
    fn run(board: Board, slip: Option<(usize, i64)>) -> Self {
        let mut solver = Self { slip, ..Self::default() };
        solver.cover([1, 1], board.side().into(), spot(board.hole()));
        solver
    }

    fn cover(&mut self, corner: Spot, side: i64, hole: Spot) {
        if side == 1 {
            return;
        }
        let (half, slip) = (side / 2, self.slip);
        self.tiles += 1;
        let label = self.tiles;
        let mut calls = Vec::new();
        for (index, quadrant) in QUADRANTS.into_iter().enumerate() {
            let off = |token| slip.filter(|slip| slip.0 == 12 * index + token).map_or(0, |s| s.1);
            let both =
                |token, value: &dyn Fn(usize) -> i64| [0, 1].map(|i| value(i) + off(token + i));
            let middle = both(0, &|i| corner[i] + half);
            let inner = |i: usize| corner[i] + half - 1 + quadrant[i];
            let has_hole = [0, 1].iter().all(|&i| i64::from(hole[i] >= middle[i]) == quadrant[i]);
            if has_hole {
                let [row, col] = both(2, &|i| corner[i] + half - quadrant[i]);
                self.list.push([row, col, index as i64 + 1 + off(4)]);
            } else {
                self.grid.insert(both(5, &inner), label + off(7));
            }
            let own = both(8, &|i| if has_hole { hole[i] } else { inner(i) });
            calls.push((both(10, &|i| corner[i] + quadrant[i] * half), own));
        }
        calls.into_iter().for_each(|(corner, hole)| self.cover(corner, half, hole));
    }

    fn list_text(&self) -> String {
        self.list.iter().map(|[row, col, code]| format!("{row} {col} {code}\n")).collect()
    }

    fn grid_text(&self, side: i64) -> String {
        let row = |row| (1..=side).map(|col| self.at([row, col]).to_string()).collect::<Vec<_>>();
        (1..=side).map(|number| row(number).join(" ") + "\n").collect()
    }

    fn at(&self, spot: Spot) -> i64 {
        self.grid.get(&spot).copied().unwrap_or(0)
    }

    /// The cells that join `start` through its label.
    fn patch(&self, start: Spot, board: Board) -> BTreeSet<Spot> {
        let (mut patch, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(cell @ [row, col]) = next.pop() {
            if is_on(board, cell) && self.at(cell) == self.at(start) && patch.insert(cell) {
                next.extend([[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]);
            }
        }
        patch
    }

    /// Whether each patch is an L, or else each of the recursion's tiles has one label.
    fn grid_tiles(&self, board: Board) -> bool {
        let is_tile = |cell| {
            let mut patch = self.patch(cell, board);
            patch.remove(&spot(board.hole()));
            is_l(&patch)
        };
        let right = Self::run(board, None);
        let has_one_label =
            |cell| right.patch(cell, board).iter().all(|&o| self.at(o) == self.at(cell));
        to_cover(board).into_iter().all(is_tile) || to_cover(board).into_iter().all(has_one_label)
    }

    /// Each line's cells as `format` means them; none if its code is no shape.
    fn list_cells(&self, format: &Format) -> Vec<Vec<Spot>> {
        let cells = |&[row, col, code]: &[i64; 3]| {
            let gap = QUADRANTS[format.shape_codes.gap(code)? as usize];
            let back = if format.anchor == Anchor::Elbow { gap.map(|at| 1 - at) } else { [0, 0] };
            let shift = 1 - format.origin as i64;
            let place = |at: Spot| [row + shift - back[0] + at[0], col + shift - back[1] + at[1]];
            Some(QUADRANTS.into_iter().filter(|&at| at != gap).map(place).collect())
        };
        self.list.iter().map(|line| cells(line).unwrap_or_default()).collect()
    }
}

fn spot(cell: Cell) -> Spot {
    [cell.row.into(), cell.col.into()]
}

fn is_on(board: Board, spot: Spot) -> bool {
    spot.iter().all(|line| (1..=board.side().into()).contains(line))
}

fn to_cover(board: Board) -> Vec<Spot> {
    board.area().cells().filter(|&cell| cell != board.hole()).map(spot).collect()
}

fn is_l(patch: &BTreeSet<Spot>) -> bool {
    let lines = |axis: usize| patch.iter().map(|spot| spot[axis]).collect::<BTreeSet<_>>().len();
    patch.len() == 3 && lines(0) == 2 && lines(1) == 2
}

fn list_tiles(lines: &[Vec<Spot>], board: Board) -> bool {
    let mut cells = lines.concat();
    cells.sort_unstable();
    cells == to_cover(board) && lines.iter().all(|line| !line.is_empty())
}

fn is_related(how: Misreading, asked: Board, found: Board) -> bool {
    let ([row, col], hole) = (spot(asked.hole()), spot(found.hole()));
    match how {
        Misreading::WrongSize => asked.k() != found.k(),
        _ if asked.k() != found.k() || asked == found => false,
        Misreading::Transposed => hole == [col, row],
        Misreading::Flipped => hole == [i64::from(asked.side()) + 1 - row, col],
        Misreading::OffByOne => hole == [row + 1, col + 1] || hole == [row - 1, col - 1],
        _ => true,
    }
}

fn is_true_of_list(report: &Report, solver: &Solver, asked: Board) -> bool {
    let as_printed = list_tiles(&solver.list_cells(&format("luogu-p1228")), asked);
    let Some(format) = report.format else { return !as_printed && report.cause.is_none() };
    let lines = solver.list_cells(&format);
    let at = report.line.map_or(lines.len(), |line| line as usize - 1);
    let (earlier, line) = (lines[..at].concat(), lines.get(at).cloned().unwrap_or_default());
    let (cell, wanted) = (report.cell.map_or([0, 0], spot), to_cover(asked));
    let is_first = earlier.iter().all(|cell| wanted.contains(cell))
        && earlier.iter().collect::<BTreeSet<_>>().len() == 3 * at;
    // A copy from a terminal begins with the input, so such a line may be passed over.
    let [row, col] = spot(asked.hole());
    let sizes = [asked.k(), asked.side()].map(i64::from);
    let is_first = is_first || sizes.iter().any(|&size| solver.list[0] == [size, row, col]);
    match report.cause {
        None => list_tiles(&lines, asked),
        _ if as_printed => false,
        Some(Cause::CountsFrom(_) | Cause::OtherFormat(_)) => list_tiles(&lines, asked),
        Some(Cause::Misread(how, found)) => {
            is_related(how, asked, found) && list_tiles(&lines, found)
        }
        Some(Cause::Flaw(flaw)) if is_first => match flaw {
            Flaw::Overlap => line.contains(&cell) && earlier.contains(&cell),
            Flaw::Uncovered => wanted.contains(&cell) && !lines.concat().contains(&cell),
            Flaw::HoleCovered => line.contains(&spot(asked.hole())),
            Flaw::OffBoard => line.iter().any(|&cell| !is_on(asked, cell)),
            _ => line.is_empty(),
        },
        _ => false,
    }
}

fn is_true_of_grid(report: &Report, solver: &Solver, asked: Board) -> bool {
    let (cell, hole) = (report.cell.map_or([0, 0], spot), spot(asked.hole()));
    let is_right = solver.grid_text(asked.side().into())
        == Solver::run(asked, None).grid_text(asked.side().into());
    let labels = || to_cover(asked).into_iter().map(|cell| solver.at(cell));
    match report.cause {
        None if report.verdict == Verdict::Unreadable => !solver.grid_tiles(asked),
        None => solver.grid_tiles(asked),
        _ if is_right => false,
        Some(Cause::Misread(how, found)) => {
            is_related(how, asked, found) && solver.grid_tiles(found)
        }
        Some(Cause::Flaw(Flaw::Uncovered)) => cell != hole && solver.at(cell) == 0,
        Some(Cause::Flaw(Flaw::HoleCovered)) => {
            solver.patch(hole, asked).len() > 1 && solver.at(hole) != 0
        }
        Some(Cause::Flaw(Flaw::BadShape)) => {
            let mut patch = solver.patch(cell, asked);
            patch.remove(&hole);
            !is_l(&patch) || labels().filter(|&label| label == solver.at(cell)).count() > 3
        }
        _ if !solver.grid_tiles(asked) => false,
        Some(Cause::HoleMark(mark)) => mark == Some(solver.at(hole)) && mark != Some(0),
        Some(Cause::Numbering(NumberingFault::StartsAt(first))) => labels().min() == Some(first),
        Some(Cause::Numbering(NumberingFault::Repeated(label))) => {
            labels().filter(|&other| other == label).count() > 3
        }
        _ => false,
    }
}

/// Checks both outputs of `solver`, with their judge and with none, and gives the diagnoses.
fn prove(solver: &Solver, asked: Board) -> Vec<&'static str> {
    let (list, grid) = (solver.list_text(), solver.grid_text(asked.side().into()));
    let mut diagnoses = Vec::new();
    for (text, name) in [(&list, "luogu-p1228"), (&grid, "luogu-b2163")] {
        for judge in [Some(format(name)), None] {
            let report = check(text.as_bytes(), asked, judge.as_ref()).unwrap();
            let is_true = match name {
                "luogu-p1228" => is_true_of_list(&report, solver, asked),
                _ => is_true_of_grid(&report, solver, asked),
            };
            let Report { cause, line, cell, .. } = report;
            let (slip, judge) = (solver.slip, judge.map(|_| name));
            assert!(is_true, "{cause:?} {line:?} {cell:?}\n{asked:?} {slip:?} {judge:?}\n{text}");
            diagnoses.extend(report.diagnosis());
        }
    }
    diagnoses
}

fn every_board(k: u32) -> impl Iterator<Item = Board> {
    board(k, 1, 1).area().cells().map(move |hole| Board::nearest(k, hole))
}

#[test]
fn a_tiling_around_another_hole_is_named_by_its_exact_relation() {
    let mut seen = BTreeSet::new();
    for k in 1..=3 {
        for found in every_board(k) {
            let solver = Solver::run(found, None);
            seen.extend(every_board(k).flat_map(|asked| prove(&solver, asked)));
        }
    }
    let named = ["flipped", "hole-covered", "off-by-one", "other-hole", "transposed"];
    assert!(named.iter().all(|name| seen.contains(name)), "{seen:?}");
}

#[test]
fn every_slip_on_the_smallest_boards_gets_a_true_cause() {
    let mut seen = BTreeSet::new();
    for asked in every_board(1).chain(every_board(2)) {
        for slip in (0..TOKENS).flat_map(|token| [(token, -1), (token, 1)]) {
            seen.extend(prove(&Solver::run(asked, Some(slip)), asked));
        }
    }
    let named = ["bad-shape", "hole-covered", "off-board", "overlap", "uncovered"];
    assert!(named.iter().all(|name| seen.contains(name)), "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_slip_on_a_larger_board_gets_a_true_cause(
        asked in boards(3..=4), token in 0..TOKENS, by in prop::sample::select(vec![-1, 1]),
    ) {
        prove(&Solver::run(asked, Some((token, by))), asked);
    }

    #[test]
    fn an_order_that_is_named_gives_the_output_again(asked in boards(2..=4), order in orders()) {
        let (judge, mut own) = (format("pta"), format("pta"));
        own.order = order;
        let text = answer(asked, own);
        own.order = match check(text.as_bytes(), asked, Some(&judge)).unwrap().cause {
            Some(Cause::QuadrantOrder(Some(named))) => named,
            None => judge.order,
            other => panic!("{other:?}"),
        };
        prop_assert_eq!(answer(asked, own), text);
    }
}
