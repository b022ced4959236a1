//! The inputs that programs are tried on, smallest first.

use std::ops::RangeInclusive;
use tromino_core::{Board, Cell};

/// Up to here every hole is tried. Many wrong programs are right on all 8×8 boards.
pub(crate) const EXHAUSTIVE_K: u32 = 4;
const RANDOM_HOLES: usize = 4;
/// The 64 draws of 8×8 miss a slip that spoils one draw in nine once in 2,000 times.
pub(crate) const MOST_DRAWN_K: u32 = 3;

fn corners(side: u32) -> [Cell; 4] {
    [(1, 1), (1, side), (side, 1), (side, side)].map(|(row, col)| Cell::new(row, col))
}

fn centres(side: u32) -> [Cell; 4] {
    corners(2).map(|cell| Cell::new(side / 2 + cell.row - 1, side / 2 + cell.col - 1))
}

/// Off both diagonals, so that swapping row and column always shows.
fn random_hole(side: u32, random: &mut fastrand::Rng) -> Cell {
    loop {
        let hole = Cell::new(random.u32(1..=side), random.u32(1..=side));
        if side == 2 || (hole.row != hole.col && hole.row + hole.col != side + 1) {
            return hole;
        }
    }
}

/// For the search. No judge asks for k = 0, so a program need not handle it.
pub(crate) fn thorough(sizes: RangeInclusive<u32>, seed: u64) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut boards = Vec::new();
    for k in sizes {
        let whole = Board::nearest(k, Cell::new(1, 1));
        let holes: Vec<Cell> = if k <= EXHAUSTIVE_K {
            whole.area().cells().collect()
        } else {
            let random = (0..RANDOM_HOLES).map(|_| random_hole(whole.side(), &mut random));
            corners(whole.side()).into_iter().chain(centres(whole.side())).chain(random).collect()
        };
        boards.extend(holes.into_iter().map(|hole| Board::nearest(k, hole)));
    }
    boards
}

/// For a program that picks its hole at random: a board for each draw.
pub(crate) fn draws(k: u32) -> Vec<Board> {
    if k <= MOST_DRAWN_K { thorough(k..=k, 0) } else { witnesses(k).into() }
}

/// For a second opinion: a hole in each quadrant, from 4×4 up off both diagonals.
pub(crate) fn witnesses(k: u32) -> [Board; 4] {
    let side = 1 << k;
    [(1, 2), (2, side), (side - 1, 1), (side, side - 1)]
        .map(|(row, col)| Board::nearest(k, Cell::new(row, col)))
}

/// A judge's test data: every 2×2 board, the four corners and centres of 16×16, a random hole at
/// each size, and a corner and a centre at the largest.
pub fn edge_cases(max_k: u32, seed: u64) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut boards = Vec::new();
    for k in 1..=max_k {
        let side = 1 << k;
        let mut holes = vec![random_hole(side, &mut random)];
        if k == 1 || k == EXHAUSTIVE_K.min(max_k) {
            holes.extend(corners(side).into_iter().chain(centres(side)));
        } else if k == max_k {
            holes.extend([corners(side)[3], centres(side)[1]]);
        }
        holes.sort();
        holes.dedup();
        boards.extend(holes.into_iter().map(|hole| Board::nearest(k, hole)));
    }
    boards
}
