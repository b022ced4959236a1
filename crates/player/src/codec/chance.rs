//! The hole that a seed gives. Worksheets and exercises that are handed out depend on it, so it
//! must never change.

use tromino_core::{Cell, Region};

/// A cell of `size` for `seed`: one that leaves a board that can be tiled, if there is one.
pub fn drawn_hole(size: Region, seed: &str) -> Cell {
    // FNV-1a, and then SplitMix64.
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let mut state = seed.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    let mut line = |lines: u32| {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ bits >> 31) % u64::from(lines)) as u32 + 1
    };
    let mut cell = Cell::new(1, 1);
    // Where any cell will do, over a third of them will.
    for _ in 0..100 {
        cell = Cell::new(line(size.rows()), line(size.columns()));
        if size.allows_hole(cell) {
            break;
        }
    }
    cell
}
