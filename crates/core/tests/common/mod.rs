#![allow(dead_code, reason = "each test file uses its own share of these")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tromino_core::{Board, Cell, Format, Order, Preset, TileSource, Tiling, Writer};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1228);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn boards(ks: std::ops::RangeInclusive<u32>) -> impl Strategy<Value = Board> {
    ks.prop_flat_map(|k| (1..=1_u32 << k, 1..=1_u32 << k).prop_map(move |(r, c)| board(k, r, c)))
}

pub(crate) fn orders() -> impl Strategy<Value = Order> {
    prop::sample::select(Order::all().collect::<Vec<_>>())
}

pub(crate) fn presets() -> impl Strategy<Value = Format> {
    prop::sample::select(Preset::all().iter().map(|preset| preset.format).collect::<Vec<_>>())
}

pub(crate) fn board(k: u32, row: u32, col: u32) -> Board {
    Board::new(k, Cell::new(row, col)).unwrap()
}

pub(crate) fn format(name: &str) -> Format {
    Preset::named(name).unwrap().format
}

pub(crate) fn drain<const N: usize>(mut writer: Writer<impl TileSource>) -> String {
    let (mut text, mut buffer) = (Vec::new(), [0; N]);
    while let Some(chunk) = writer.fill(&mut buffer) {
        text.extend_from_slice(chunk);
    }
    String::from_utf8(text).unwrap()
}

pub(crate) fn answer(board: Board, format: Format) -> String {
    drain::<65536>(Writer::new(Tiling::new(board, format.order), format))
}

pub(crate) fn case_board(case: &serde_json::Value) -> Board {
    let number = |value: &serde_json::Value| value.as_u64().unwrap() as u32;
    board(number(&case["k"]), number(&case["hole"][0]), number(&case["hole"][1]))
}
