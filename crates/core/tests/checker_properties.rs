//! What holds of the checker for every board, format and text.

mod common;

use common::*;
use proptest::prelude::*;
use tromino_core::check::{Verdict, check, infer_board, infer_region};
use tromino_core::*;

prop_compose! {
    fn variants()(
        mut format in presets(), order in orders(), first_number in 0..3_u32, hole_mark in -1..1,
        width in 0..6_u8, zero: bool, separator in prop::sample::select(vec!["", " ", ", ", "\t"]),
    ) -> Format {
        (format.order, format.first_number) = (order, first_number);
        (format.hole_mark, format.width) = (hole_mark, width);
        format.origin = if zero { Origin::Zero } else { Origin::One };
        format.separator = Separator::new(separator).unwrap();
        format
    }
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    let words = ["0", "1", "2", "3", "4", "-1", " ", " ", "\n", "\n", "x", "[", ".", "9999999999"];
    let word = prop::sample::select(words.to_vec());
    let numeric = prop::collection::vec(word, 0..80).prop_map(|words| words.concat().into_bytes());
    prop_oneof![any::<Vec<u8>>(), numeric]
}

#[test]
fn a_hole_that_is_a_space_is_found_wherever_it_is() {
    for k in 2..=5 {
        for hole in Board::nearest(k, Cell::new(1, 1)).area().cells() {
            let board = Board::nearest(k, hole);
            let tiles: Vec<_> = Tiling::new(board, Order::Z).tiles().collect();
            let covering = Covering::from_tiles(board, &tiles).unwrap();
            let letter = |step: u64| char::from(b'A' + (step % 26) as u8);
            let (mut touching, mut spaced) = (String::new(), String::new());
            for cell in board.area().cells() {
                let (step, end) = (covering.step_at(cell), cell.col == board.side());
                touching.push(step.map_or(' ', letter));
                spaced += &format!("{:>4}", step.map_or(String::new(), |step| step.to_string()));
                touching.extend(end.then_some('\n'));
                spaced.extend(end.then_some('\n'));
            }
            let parted = touching
                .lines()
                .map(|line| line.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n");
            for text in [parted.collect(), touching, spaced] {
                assert_eq!(infer_board(text.as_bytes(), None, 10), Some(board), "\n{text}");
                let report = check(text.as_bytes(), board, None).unwrap();
                assert_eq!(report.verdict, Verdict::Accepted, "{hole:?}\n{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_we_write_is_accepted(format in prop_oneof![presets(), variants()], board in boards(0..=6)) {
        let report = check(answer(board, format).as_bytes(), board, Some(&format)).unwrap();
        prop_assert_eq!((report.verdict, report.cause), (Verdict::Accepted, None));
        prop_assert_eq!(report.covering.unwrap().steps(), board.tile_count());
    }

    #[test]
    fn a_stored_tiling_is_written_like_a_computed_one(format in variants(), board in boards(0..=4)) {
        let tiles: Vec<_> = Tiling::new(board, format.order).tiles().collect();
        let stored = Covering::from_tiles(board, &tiles).unwrap();
        prop_assert_eq!(drain::<512>(Writer::new(stored, format)), answer(board, format));
    }

    #[test]
    fn any_single_corruption_is_caught(
        format in presets(), board in boards(1..=6), at: prop::sample::Index, kind in 0..4,
        digit in 1..10_u8,
    ) {
        let mut text = answer(board, format).into_bytes();
        let mut lines: Vec<_> = text.split_inclusive(|&b| b == b'\n').map(<[u8]>::to_vec).collect();
        let digits: Vec<_> = (0..text.len()).filter(|&i| text[i].is_ascii_digit()).collect();
        let (place, line) = (*at.get(&digits), at.index(lines.len()));
        match kind {
            0 => text[place] = b'0' + (text[place] - b'0' + digit) % 10,
            1 => drop(text.remove(place)),
            2 => drop(lines.remove(line)),
            _ => lines.insert(line, lines[line].clone()),
        }
        let text = if kind < 2 { text } else { lines.concat() };
        let report = check(&text, board, Some(&format)).unwrap();
        prop_assert_ne!(report.verdict, Verdict::Accepted);
    }

    #[test]
    fn what_noise_is_called_a_tiling_is_one(
        text in noise(), format in prop::option::of(variants()), board in boards(0..=3),
    ) {
        let report = check(&text, board, format.as_ref()).unwrap();
        prop_assert!(report.cell.is_none_or(|cell| board.contains(cell)));
        if report.valid_tiling {
            let covering = report.covering.unwrap();
            let tiles = (1..=covering.steps()).map(|step| covering.tile(step).unwrap());
            let mut cells: Vec<Cell> = tiles.flat_map(Tile::cells).chain([board.hole()]).collect();
            cells.sort();
            prop_assert!(cells.into_iter().eq(board.area().cells()));
        }
        // Most of its cells are in the text.
        if let Some(region) = infer_region(&text, format.as_ref(), 4) {
            prop_assert!(region.cell_count() <= 2 * text.len() as u64);
        }
    }

    #[test]
    fn noise_after_an_answer_does_not_hide_its_board(
        words in "[a-z]{5,12}( [a-z]{5,12}){0,3}", format in presets(), board in boards(2..=4),
    ) {
        let text = answer(board, format) + &words;
        prop_assert_eq!(infer_board(text.as_bytes(), Some(&format), 10), Some(board));
        let report = check(text.as_bytes(), board, Some(&format)).unwrap();
        prop_assert_eq!(report.diagnosis(), Some("extra-text"));
    }
}
