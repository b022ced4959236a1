//! Finding how a program reads its input.

use crate::student::*;
use serde_json::json;
use std::time::Duration;
use tromino_trial::{Ending, Input};

#[test]
fn every_ordinary_convention_is_found_for_a_right_and_a_faulty_program() {
    for choices in 0..32 {
        let [size_last, is_side, from_one, column_first, as_arguments] =
            [1, 2, 4, 8, 16].map(|bit| choices & bit != 0);
        let program = |textbook: Textbook, input: &Input| {
            let text = if as_arguments { input.arguments.join(" ") } else { input.stdin.clone() };
            let mut numbers: [usize; 3] = scan(&text)?;
            numbers.rotate_right(usize::from(size_last));
            let [size, first, second] = numbers;
            let [row, col] = if column_first { [second, first] } else { [first, second] };
            let [row, col] = [row, col].map(|line| line.wrapping_sub(usize::from(from_one)));
            let grid = textbook.grid(if is_side { size } else { 1 << size }, row, col)?;
            prints(format!("Size and hole? {grid}"))
        };
        let mut fields = [if is_side { "side" } else { "k" }, "row", "column"];
        fields[1..].rotate_left(usize::from(column_first));
        fields.rotate_left(usize::from(size_last));
        let from = if as_arguments { "arguments" } else { "stdin" };
        let convention = json!({"from": from, "fields": fields, "origin": u8::from(from_one), "closing_zero": false});

        let right = test(SMALL, |input| program(RIGHT, input));
        assert_has(&right, json!({"verdict": "accepted", "runs": 84, "convention": convention}));
        let faulty = test(SMALL, |input| program(Textbook { slips_at: Some(4), ..RIGHT }, input));
        assert_has(&faulty, json!({"verdict": "wrong", "k": 2, "convention": convention}));
    }
}

#[test]
fn rows_may_count_from_the_bottom() {
    let report = test(SMALL, |input| {
        let [k, x, y] = scan(&input.stdin)?;
        prints(RIGHT.grid(1 << k, (1_usize << k).checked_sub(y)?, x.checked_sub(1)?)?)
    });
    assert_eq!(report["convention"]["fields"], json!(["k", "column", "row_from_bottom"]));
    assert_eq!(report["verdict"], "accepted");
}

#[test]
fn a_program_that_reads_by_lines_gets_its_lines() {
    for wanted in ["#\n#\n#\n", "# # #\n", "#\n#,#\n", "# #\n# #\n", "yes\n#\n#\n#\nno\n"] {
        let report = test(SMALL, |input| {
            let is_digit = |character: char| character.is_ascii_digit();
            (input.stdin.replace(is_digit, "#") == wanted).then_some(())?;
            let numbers = input.stdin.rsplit(|character| !is_digit(character));
            let [col, row, k] = scan(&numbers.collect::<Vec<_>>().join(" "))?;
            prints(RIGHT.grid(1 << k, row, col)?)
        });
        assert_has(&report, json!({"verdict": "accepted", "runs": 84}));
    }
}

#[test]
fn a_program_that_asks_again_gets_a_closing_zero() {
    let report = test(SMALL, |input| match scan(&input.stdin) {
        Some([side, row, col, 0]) => prints(format!("Side? {}Side? ", RIGHT.grid(side, row, col)?)),
        _ => Some(ending(Ending::Flooded(1 << 20), "Side? ".repeat(100))),
    });
    assert_eq!(report["convention"]["closing_zero"], true);
    assert_eq!(report["verdict"], "accepted");
}

#[test]
fn a_program_with_a_size_of_its_own_is_tried_on_every_hole_of_it() {
    let report = test(FLAGLESS, |input| {
        let [row, col] = scan(&input.stdin)?;
        prints(RIGHT.grid(8, row, col)?)
    });
    assert_has(&report, json!({"verdict": "accepted", "runs": 64, "diagnosis": null}));
    assert_says(&report, "only this size was tried");
}

#[test]
fn a_program_that_cannot_be_driven_is_not_called_wrong() {
    let menu = test(FLAGLESS, |_| prints("1. Tile\n2. Quit\n"));
    assert_has(&menu, json!({"verdict": "unreadable", "diagnosis": null, "convention": null}));
    assert_has(&test(FLAGLESS, |_| None), json!({"verdict": "unreadable", "diagnosis": "crash"}));
}

#[test]
fn a_program_that_always_hangs_is_run_only_a_few_times() {
    let mut runs = 0;
    let report = test(FLAGLESS, |_| {
        runs += 1;
        Some(ending(Ending::TimedOut(Duration::from_secs(5)), ""))
    });
    assert_eq!((&report["diagnosis"], runs), (&json!("timeout"), 6));
}

#[test]
fn only_a_judge_minds_the_exit_code_after_a_right_answer() {
    let void_main = |input: &Input| {
        let [k, row, col] = scan(&input.stdin)?;
        Some(ending(
            Ending::Exited(10),
            RIGHT.grid(1 << k, row.checked_sub(1)?, col.checked_sub(1)?)?,
        ))
    };
    let report = test(SMALL, void_main);
    assert_eq!(report["verdict"], "accepted");
    assert_says(&report, "exit code 10");
    assert_eq!(test(judged("luogu-b2163", 3), void_main)["diagnosis"], "crash");
}
