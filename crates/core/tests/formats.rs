//! Judges' inputs and outputs, against published samples and recorded hashes.

mod common;

use common::*;
use proptest::prelude::*;
use sha2::{Digest, Sha256};
use tromino_core::*;

#[test]
fn published_samples() {
    let samples = [
        (
            "luogu-p1228",
            "3\n3 3\n",
            "5 5 1/2 2 4/1 1 4/1 4 3/4 1 2/4 4 1/2 7 3/1 5 4/1 8 3/3 6 3/4 8 1/7 2 2/5 1 4/6 3 2/\
             8 1 2/8 4 1/7 7 1/6 6 1/5 8 3/8 5 2/8 8 1/",
        ),
        (
            "dbsdfz",
            "3 3 3",
            "4 4 4/2 2 1/1 1 1/1 3 2/3 1 3/3 3 4/2 6 2/1 5 1/1 7 2/3 5 2/3 7 4/6 2 3/5 1 1/5 3 3/\
             7 1 3/7 3 4/6 6 4/5 5 4/5 7 2/7 5 3/7 7 4/",
        ),
        ("pta", "1 1 4", "   0   2   3   3/   2   2   1   3/   5   1   1   4/   5   5   4   4/"),
        ("luogu-b2163", "2\n2 2", "2 2 3 3/2 0 1 3/4 1 1 5/4 4 5 5/"),
        ("noip2007", "4 2 2", "  2  2  3  3/  2 -1  1  3/  4  1  1  5/  4  4  5  5/"),
        ("hackerrank", "2\n1 1", "2 3 3 2 3 3/1 2 2 1 2 2/1 3 1 4 2 4/3 1 4 1 4 2/3 4 4 3 4 4/"),
    ];
    for (name, input, output) in samples {
        let board = format(name).read_input(input.as_bytes()).unwrap();
        assert_eq!(answer(board, format(name)), output.replace('/', "\n"), "{name}");
    }
}

#[test]
fn recorded_answers() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("cases/answers.json")).unwrap();
    assert_eq!(cases.len(), 54);
    for case in cases {
        let (format, board) = (format(case["format"].as_str().unwrap()), case_board(&case));
        let input = case["input"].as_str().unwrap();
        assert_eq!(format.read_input(input.as_bytes()), Ok(board), "{case}");
        assert_eq!(format.input_text(board).to_string(), input, "{case}");
        let text = answer(board, format);
        assert_eq!(text.len(), case["bytes"], "{case}");
        assert_eq!(format!("{:x}", Sha256::digest(text)), case["sha256"], "{case}");
    }
}

#[test]
fn ordinary_inputs_read_like_clean_ones() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut inputs: Vec<Vec<u8>> = vec![
        utf16("\u{FEFF}3\r\n3 6\r\n", u16::to_le_bytes),
        utf16("\u{FEFF}３\n3 6", u16::to_be_bytes),
        utf16("3\n3 6", u16::to_le_bytes),
        b"\xA3\xB3\xA1\xA1\xA3\xB3\xA3\xAC\xA3\xB6".to_vec(),
        b"3\xA03\xA06".to_vec(),
    ];
    let texts =
        ["\u{FEFF}3\n3 6", "\n\n3 \r\n\r\n3\t6 \r\n", "3,3,6", "３\u{3000}３，６", "3\u{A0}(3, 6)"];
    inputs.extend(texts.map(|text| text.as_bytes().to_vec()));
    for input in inputs {
        assert_eq!(format("luogu-p1228").read_input(&input), Ok(board(3, 3, 6)), "{input:?}");
    }
}

#[test]
fn bad_inputs_name_the_value() {
    let error =
        |name, input: &str| format(name).read_input(input.as_bytes()).unwrap_err().to_string();
    assert_eq!(error("pta", "1 1 6"), r#"BadSide("6")"#);
    assert_eq!(error("dbsdfz", "28 1 1"), r#"BadK("28")"#);
    assert_eq!(error("dbsdfz", "3 1.5 1"), r#"NotANumber("1.5")"#);
    assert_eq!(error("dbsdfz", "3 1"), "Count(2)");
    assert_eq!(error("dbsdfz", "3 1 1 1"), "Count(4)");
    assert_eq!(error("pta", "0 1 4"), r#"OffBoard { axis: Row, value: "0", first: 1, last: 4 }"#);
    assert!(error("baekjoon-14601", "2 5 1").contains("Column"));
    assert!(error("dbsdfz", &format!("3 1 {}", "9".repeat(99))).contains("999…"));
}

/// The answer by the standard library's formatting, one tile or cell at a time.
fn plain_lines(tiling: Tiling, format: Format, lines: std::ops::RangeInclusive<u64>) -> String {
    let separator = format.separator.as_str();
    let line = |line: u64| {
        if format.layout == Layout::Grid {
            let value = |col| format.grid_value(&tiling, Cell::new(line as u32, col));
            let field = |col| format!("{:>1$}", value(col), usize::from(format.width));
            return (1..=tiling.board().side()).map(field).collect::<Vec<_>>().join(separator);
        }
        let tile = tiling.tile(line).unwrap();
        let pair = |cell: Cell| [cell.row, cell.col].map(|n| n - 1 + format.origin as u32);
        let numbers = match format.layout {
            Layout::Cells => tile.cells().map(pair).concat(),
            _ => {
                let [row, col] = pair(tile.corner(format.anchor.corner(tile.gap())));
                vec![row, col, format.shape_codes.code(tile.gap()).into()]
            }
        };
        let words: Vec<_> = numbers.iter().map(u32::to_string).collect();
        words.join(if separator.is_empty() { " " } else { separator })
    };
    lines.map(|number| line(number) + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_lines_of_any_format_match_plain_formatting(
        mut format in presets(), order in orders(), board in boards(1..=27), pick: u64,
        width in prop_oneof![0..12_u8, any::<u8>()], hole_mark: i32, zero: bool,
        first_number in prop_oneof![0..2_u32, any::<u32>()],
        separator in prop::sample::select(vec!["", " ", "\t", " | "]),
    ) {
        (format.order, format.width) = (order, width);
        (format.hole_mark, format.first_number) = (hole_mark, first_number);
        format.separator = Separator::new(separator).unwrap();
        format.origin = if zero { Origin::Zero } else { Origin::One };
        let is_grid = format.layout == Layout::Grid;
        let board = if is_grid { board.coarser(board.k().saturating_sub(8)) } else { board };
        let first = pick % format.lines(board) + 1;
        let lines = first..=format.lines(board).min(first + if is_grid { 2 } else { 800 });
        let tiling = Tiling::new(board, order);
        let written = drain::<512>(Writer::for_lines(tiling, format, lines.clone()));
        prop_assert_eq!(written, plain_lines(tiling, format, lines));
    }

    #[test]
    fn inputs_read_back(format in presets(), board in boards(0..=27)) {
        let text = format.input_text(board).to_string();
        prop_assert_eq!(format.read_input(text.as_bytes()), Ok(board));
    }
}
