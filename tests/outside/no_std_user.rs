//! A new `no_std` crate, with no allocator, that depends on `tromino-core`.

#![no_std]

use tromino_core::{Board, Cell, Preset, Tiling, Writer};

pub fn pta_answer(k: u32, hole: Cell, buffer: &mut [u8; 512]) -> Option<&[u8]> {
    let format = Preset::named("pta")?.format;
    Writer::new(Tiling::new(Board::new(k, hole).ok()?, format.order), format).fill(buffer)
}

#[test]
fn writes_the_published_sample() {
    let sample = b"   0   2   3   3\n   2   2   1   3\n   5   1   1   4\n   5   5   4   4\n";
    assert_eq!(pta_answer(2, Cell::new(1, 1), &mut [0; 512]), Some(&sample[..]));
}
