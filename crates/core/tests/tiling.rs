//! The computed tiling against a plain recursive solver that shares no code with it.

mod common;

use common::*;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use tromino_core::*;

type Cells = Vec<(u32, u32)>;

fn solve(top: u32, left: u32, side: u32, hole: (u32, u32), order: Order, out: &mut Vec<Cells>) {
    if side == 1 {
        return;
    }
    let half = side / 2;
    let quadrants = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
        let (row, col) = (top + down * half, left + right * half);
        let inside = (row..row + half).contains(&hole.0) && (col..col + half).contains(&hole.1);
        (row, col, if inside { hole } else { (top + half - 1 + down, left + half - 1 + right) })
    });
    let centre: Cells = quadrants.iter().map(|q| q.2).filter(|&cell| cell != hole).collect();
    if order.centre() == Centre::First {
        out.push(centre.clone());
    }
    for corner in order.quadrants() {
        let (row, col, hole) = quadrants[corner as usize];
        solve(row, col, half, hole, order, out);
    }
    if order.centre() == Centre::Last {
        out.push(centre);
    }
}

fn cells(tile: Tile) -> Cells {
    tile.cells().iter().map(|cell| (cell.row, cell.col)).collect()
}

fn agrees_with_plain_solver(board: Board, order: Order) {
    let mut expected = Vec::new();
    solve(1, 1, board.side(), (board.hole().row, board.hole().col), order, &mut expected);
    let tiling = Tiling::new(board, order);
    assert_eq!(tiling.tiles().map(cells).collect::<Vec<_>>(), expected);
    let mut recursed = Vec::new();
    tiling.root().cover(&mut |tile| recursed.push(cells(tile)));
    assert_eq!(recursed, expected);

    let mut by_first_cell = BTreeMap::new();
    for (tile, step) in tiling.tiles().zip(1..) {
        assert_eq!(tiling.tile(step), Some(tile));
        assert!(tile.cells().iter().all(|&cell| tiling.step_at(cell) == Some(step)));
        by_first_cell.insert(tile.cells()[0], tile);
    }
    assert!(by_first_cell.into_values().zip(1..).all(|(t, n)| tiling.reading_number(t) == n));
    assert_eq!(tiling.step_at(board.hole()), None);
    assert_eq!((tiling.tile(0), tiling.tile(board.tile_count() + 1)), (None, None));
}

#[test]
fn every_hole_up_to_k_5() {
    let orders: Vec<_> = Order::all().collect();
    assert_eq!(orders.len(), 48);
    for k in 0..=5 {
        for (hole, &order) in board(k, 1, 1).area().cells().zip(orders.iter().cycle()) {
            agrees_with_plain_solver(board(k, hole.row, hole.col), order);
        }
    }
}

#[test]
fn boards_are_checked_once() {
    assert_eq!(Board::new(28, Cell::new(1, 1)), Err(BoardError::TooLarge));
    assert_eq!(Board::new(u32::MAX, Cell::new(1, 1)), Err(BoardError::TooLarge));
    assert_eq!(Board::new(3, Cell::new(0, 1)), Err(BoardError::HoleOffBoard));
    assert_eq!(Board::new(3, Cell::new(1, 9)), Err(BoardError::HoleOffBoard));
    assert_eq!(board(27, 1, 1).tile_count(), 6_004_799_503_160_661);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_holes_above(board in boards(6..=8), order in orders()) {
        agrees_with_plain_solver(board, order);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn step_and_cell_agree_on_any_board(board in boards(1..=27), order in orders(), pick: u64) {
        let tiling = Tiling::new(board, order);
        let first = pick % board.tile_count() + 1;
        for (tile, step) in tiling.tiles_from(first).zip(first..).take(30) {
            prop_assert_eq!(tiling.tile(step), Some(tile));
            prop_assert!(tile.cells().iter().all(|&cell| tiling.step_at(cell) == Some(step)));
            prop_assert_eq!(tile.level(), tiling.stack(step).last().map(Call::level));
            prop_assert_eq!(Tile::from_cells(tile.cells()), Some(tile));
        }
    }

    #[test]
    fn a_rectangle_has_the_tiles_of_its_cells(
        board in boards(0..=27), order in orders(), at: (u32, u32), size in (0..12_u32, 0..12_u32),
    ) {
        let first = Cell::new(at.0 % board.side() + 1, at.1 % board.side() + 1);
        let area = Area::new(first, Cell::new(first.row + size.0, first.col + size.1));
        let tiling = Tiling::new(board, order);
        let mut steps = Vec::new();
        tiling.tiles_in(area, &mut |step, _| steps.push(step));
        steps.sort_unstable();
        let expected: BTreeSet<_> = area.cells().filter_map(|cell| tiling.step_at(cell)).collect();
        prop_assert_eq!(steps, Vec::from_iter(expected));
    }

    #[test]
    fn a_coarser_tile_is_a_union_of_tiles(board in boards(1..=27), level in 0..27_u32, pick: u64) {
        let tile = Tiling::new(board, Order::Z).tile(pick % board.tile_count() + 1).unwrap();
        let coarse = Tiling::new(board.coarser(level), Order::Z);
        let [a, b, c] = tile.cells().map(|cell| coarse.step_at(cell.block(level)));
        prop_assert!(a == b && b == c);
    }
}
