use crate::{Call, MAX_K, Tile, TileSource, Tiling};

/// The tiles of a [`Tiling`], in order: O(1) amortised for each, and no heap.
#[derive(Clone, Debug)]
pub struct Tiles {
    stack: [Call; MAX_K as usize + 1],
    depth: usize,
    step: u64,
    last_step: u64,
}

impl Tiles {
    pub(crate) fn new(tiling: Tiling, step: u64) -> Self {
        let stack = [tiling.root(); MAX_K as usize + 1];
        Self { stack, depth: 0, step, last_step: tiling.steps() }
    }
}

impl Iterator for Tiles {
    type Item = Tile;

    fn next(&mut self) -> Option<Tile> {
        if self.step > self.last_step {
            return None;
        }
        while self.stack[self.depth].last_step() < self.step {
            self.depth -= 1;
        }
        while let Some(quadrant) = self.stack[self.depth].quadrant_at_step(self.step) {
            self.depth += 1;
            self.stack[self.depth] = quadrant;
        }
        self.step += 1;
        self.stack[self.depth].centre_tile()
    }
}

impl core::iter::FusedIterator for Tiles {}
