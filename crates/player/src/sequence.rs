//! The recursion's tiles in the order of one view: as laid, growing outward, or level by level.

use crate::settings::View;
use tromino_core::{Area, Board, Call, Cell, Corner, Tile, TileSource, Tiling, tile_count};

/// A tiling whose steps are the order in which a view shows its tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sequence {
    pub(crate) tiling: Tiling,
    pub(crate) view: View,
}

/// A call, and where it comes in the view.
#[derive(Clone, Copy)]
struct Node {
    call: Call,
    /// By level: the calls of this level that come before. Otherwise: the steps that do.
    before: u64,
}

impl Sequence {
    fn root(&self) -> Node {
        Node { call: self.tiling.root(), before: 0 }
    }

    fn depth(&self, node: Node) -> u32 {
        self.board().k() - node.call.level()
    }

    fn quadrant(&self, node: Node, corner: Corner) -> Node {
        let call = node.call.quadrant(corner);
        let order = self.tiling.order();
        let turn = u64::from(order.turn_of(corner));
        let before = match self.view {
            View::Steps => call.first_step() - 1,
            View::Levels => node.before * 4 + turn,
            // The quadrant with the hole, then the centre tile, then the other three.
            View::Growing => {
                let hole_turn = u64::from(order.turn_of(node.call.corner_of(node.call.hole())));
                let place = if turn == hole_turn { 0 } else { turn + u64::from(turn < hole_turn) };
                node.before + place * tile_count(call.level()) + u64::from(place > 0)
            }
        };
        Node { call, before }
    }

    fn centre_step(&self, node: Node) -> u64 {
        match self.view {
            View::Steps => node.call.centre_step(),
            View::Growing => node.before + tile_count(node.call.level() - 1) + 1,
            View::Levels => tile_count(self.depth(node)) + node.before + 1,
        }
    }

    /// How many tiles of this call are among the first `shown`.
    fn shown_of(&self, node: Node, shown: u64) -> u64 {
        let all = tile_count(node.call.level());
        if self.view != View::Levels {
            return shown.saturating_sub(node.before).min(all);
        }
        let whole_levels = (3 * shown + 1).ilog2() / 2;
        let Some(own_levels) = whole_levels.checked_sub(self.depth(node)) else { return 0 };
        let in_next_level = 1 << (2 * own_levels);
        let begun = (shown - tile_count(whole_levels)).saturating_sub(node.before * in_next_level);
        (tile_count(own_levels) + begun.min(in_next_level)).min(all)
    }

    /// The call whose centre tile is `step`.
    pub(crate) fn call_at(&self, step: u64) -> Option<Call> {
        let mut node = (1..=self.steps()).contains(&step).then(|| self.root())?;
        while self.centre_step(node) != step {
            let mut quadrants = Corner::ALL.into_iter().map(|corner| self.quadrant(node, corner));
            node = quadrants
                .find(|&next| self.shown_of(next, step) > self.shown_of(next, step - 1))?;
        }
        Some(node.call)
    }

    /// Tells how far the first `shown` steps have come in the blocks of side 2^`level` that meet
    /// `area`, from 0 to 1. A larger sub-board that is untouched or finished is told whole.
    pub(crate) fn progress(
        &self,
        area: Area,
        level: u32,
        shown: u64,
        tell: &mut dyn FnMut(Area, f32),
    ) {
        self.descend(self.root(), area, &mut |node| {
            let (done, all) = (self.shown_of(node, shown), tile_count(node.call.level()));
            let is_settled = done == 0 || done == all || node.call.level() <= level;
            if is_settled {
                tell(
                    node.call.area(),
                    if done == all { 1.0 } else { (done as f32 / all as f32).min(0.99) },
                );
            }
            !is_settled
        });
    }

    /// Visits the calls that meet `area`, and goes into those for which `visit` says so.
    fn descend(&self, node: Node, area: Area, visit: &mut dyn FnMut(Node) -> bool) {
        if node.call.level() > 0 && node.call.area().intersection(area).is_some() && visit(node) {
            for corner in Corner::ALL {
                self.descend(self.quadrant(node, corner), area, visit);
            }
        }
    }
}

impl TileSource for Sequence {
    fn board(&self) -> Board {
        self.tiling.board()
    }

    fn steps(&self) -> u64 {
        self.tiling.steps()
    }

    fn tile(&self, step: u64) -> Option<Tile> {
        self.call_at(step)?.centre_tile()
    }

    fn step_at(&self, cell: Cell) -> Option<u64> {
        let mut node = self.board().contains(cell).then(|| self.root())?;
        while !node.call.centre_tile()?.covers(cell) {
            node = self.quadrant(node, node.call.corner_of(cell));
        }
        Some(self.centre_step(node))
    }

    fn tiles_in(&self, area: Area, visit: &mut dyn FnMut(u64, Tile)) {
        self.descend(self.root(), area, &mut |node| {
            if let Some(tile) = node.call.centre_tile().filter(|tile| tile.touches(area)) {
                visit(self.centre_step(node), tile);
            }
            node.call.level() > 1
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tromino_core::Order;

    fn sequence(view: View) -> Sequence {
        let board = Board::new(4, Cell::new(6, 11)).unwrap();
        Sequence { tiling: Tiling::new(board, Order::CLOCKWISE), view }
    }

    #[test]
    fn every_view_shows_each_tile_once_and_counts_its_blocks() {
        for view in [View::Steps, View::Growing, View::Levels] {
            let sequence = sequence(view);
            for step in 1..=85 {
                let tile = sequence.tile(step).unwrap();
                assert_eq!(sequence.step_at(tile.elbow()), Some(step));
                sequence.progress(sequence.board().area(), 2, step, &mut |area, share| {
                    let inside = |tile: &Tile| tile.cells().iter().all(|&cell| area.contains(cell));
                    let count =
                        |last| (1..=last).filter_map(|n| sequence.tile(n)).filter(inside).count();
                    assert_eq!(share, count(step) as f32 / count(85) as f32);
                });
            }
        }
    }

    #[test]
    fn growing_finishes_each_square_around_the_princess_in_turn() {
        let sequence = sequence(View::Growing);
        for call in sequence.tiling.calls_around(sequence.board().hole()) {
            let mut tiles = (1..=tile_count(call.level())).map(|step| sequence.tile(step).unwrap());
            assert!(tiles.all(|tile| call.area().contains(tile.elbow())));
        }
    }

    #[test]
    fn levels_go_from_the_centre_down() {
        let level = |step| sequence(View::Levels).tile(step).unwrap().level().unwrap();
        assert_eq!([1, 2, 5, 6, 21, 22, 85].map(level), [4, 3, 3, 2, 2, 1, 1]);
    }
}
