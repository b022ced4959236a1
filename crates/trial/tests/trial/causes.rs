//! Causes that one output cannot prove.

use crate::student::*;
use serde_json::{Value, json};
use tromino_core::{Cell, Tile, Tiling};
use tromino_trial::{Allowance, Ending, Input};

const JUDGE: &str = "luogu-b2163";

/// The report on a program that tiles around `misplace(side, row, col)`, all from 0.
fn misplacing(misplace: impl Fn(usize, usize, usize) -> [usize; 2]) -> Value {
    test(judged(JUDGE, 4), |input| {
        let [k, row, col] = scan(&input.stdin)?;
        let [row, col] = misplace(1 << k, row.checked_sub(1)?, col.checked_sub(1)?);
        prints(RIGHT.grid(1 << k, row, col)?)
    })
}

fn answer(input: &Input) -> Option<String> {
    let [k, row, col] = scan(&input.stdin)?;
    RIGHT.grid(1 << k, row - 1, col - 1)
}

/// What a right program for `judge` prints.
fn answer_for(judge: &str, input: &Input) -> Option<String> {
    let own = format(judge);
    let board = tromino_words::read_input(&own, input.stdin.as_bytes()).ok()?;
    let mut writer = tromino_core::Writer::new(Tiling::new(board, own.order), own);
    let (mut text, mut buffer) = (Vec::new(), [0; 8192]);
    while let Some(chunk) = writer.fill(&mut buffer) {
        text.extend(chunk);
    }
    String::from_utf8(text).ok()
}

#[test]
fn a_misreading_is_named_when_several_inputs_agree() {
    assert_eq!(misplacing(|_, row, col| [col, row])["diagnosis"], "transposed");
    assert_eq!(misplacing(|side, row, col| [side - 1 - row, col])["diagnosis"], "flipped");
    assert_eq!(misplacing(|_, row, col| [row + 1, col + 1])["diagnosis"], "off-by-one");
}

#[test]
fn a_presentation_fault_is_remembered_while_the_search_goes_on() {
    let prompts = |input: &Input| prints(format!("Input:\n{}", answer(input)?));
    let report = test(judged(JUDGE, 3), prompts);
    assert_has(
        &report,
        json!({"verdict": "presentation", "diagnosis": "extra-text", "k": 1, "runs": 84}),
    );

    let report =
        test(judged(JUDGE, 3), |input| (input.stdin != "3\n2 2\n").then(|| prompts(input))?);
    assert_has(&report, json!({"verdict": "wrong", "diagnosis": "crash", "k": 3, "hole": [2, 2]}));
    assert_says(&report, "presentation error too");
}

#[test]
fn spacing_that_makes_a_large_board_illegible_is_shown_on_the_smallest() {
    let on_one_line = |input: &Input| prints(answer_for("pta", input)?.replace('\n', ""));
    let report = test(judged("pta", 6), on_one_line);
    assert_has(
        &report,
        json!({"verdict": "presentation", "diagnosis": "spacing", "k": 1, "max_k": 5}),
    );
    assert_says(&report, "end the line after each row");
}

#[test]
fn a_pause_is_named_only_when_it_is_the_cause() {
    let names_it = |before: &str, prompt: &[u8], end: Ending| {
        let report = test(judged(JUDGE, 2), |input| {
            Some(ending(
                end.clone(),
                [before.as_bytes(), answer(input)?.as_bytes(), prompt].concat(),
            ))
        });
        report["message"].as_str().unwrap().contains("system(\"pause\")")
    };
    let english = b"Press any key to continue . . . \r\n";
    let gbk = b"\xC7\xEB\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8. . . \r\n";
    assert!(names_it("", english, Ending::Exited(0)));
    assert!(names_it("", gbk, Ending::Exited(0)));
    assert!(names_it("", gbk, Ending::TimedOut(Allowance::Work)));
    assert!(!names_it("Input:\n", english, Ending::Exited(0)));
    assert!(!names_it("", b"Done.\n", Ending::Exited(0)));
}

#[test]
fn a_slip_that_looks_like_a_misreading_once_is_only_another_hole() {
    let report = misplacing(|side, row, col| if side == 2 { [col, row] } else { [row, col] });
    assert_has(&report, json!({"diagnosis": "other-hole", "k": 1}));
}

#[test]
fn an_exit_code_that_right_answers_have_too_is_no_crash() {
    let report = test(SMALL, |input| {
        let stdout = Textbook { slips_at: Some(8), ..RIGHT }.run(input)?.stdout;
        Some(ending(Ending::Exited(8), stdout))
    });
    assert_has(&report, json!({"verdict": "wrong", "k": 3}));
    assert_ne!(report["diagnosis"], "crash");
}

#[test]
fn a_program_is_not_accepted_for_surviving_an_input_that_it_cannot_read() {
    // As `scanf("%d%d%d", &k, row, col)` does, it crashes as soon as it gets a hole.
    let report = test(SMALL, |input| {
        let [k] = scan(&input.stdin)?;
        scan::<2>(&input.stdin).is_none().then(|| prints(RIGHT.grid(1 << k, 0, 0)?))?
    });
    assert_has(&report, json!({"verdict": "unreadable", "diagnosis": "crash"}));

    // With no number to read, its size is whatever was in memory.
    let report = test(SMALL, |input| match scan::<1>(&input.stdin) {
        Some(_) => prints("0"),
        None => prints(RIGHT.grid(2, 0, 0)?),
    });
    assert_eq!(report["verdict"], "unreadable");
}

#[test]
fn one_wrong_shape_code_is_not_taken_for_another_judges_codes() {
    let report = test(judged("luogu-p1228", 3), |input| {
        let format = format("luogu-p1228");
        let board = format.read_input(input.stdin.as_bytes()).ok()?;
        let line = |tile: Tile| {
            let Cell { row, col } = tile.elbow();
            format!("{row} {col} {}\n", [1, 2, 3, 1][tile.gap() as usize])
        };
        prints(Tiling::new(board, format.order).tiles().map(line).collect::<String>())
    });
    assert_has(&report, json!({"verdict": "wrong", "diagnosis": "bad-shape", "k": 1}));
}

#[test]
fn an_exception_is_quoted_with_no_advice() {
    let report = test(judged(JUDGE, 2), |_| raises("ValueError: not enough values", ""));
    assert_eq!(
        report["message"],
        "The program ended with an error: ValueError: not enough values."
    );
}

#[test]
fn an_exception_after_a_right_answer_is_a_crash_unless_it_only_wants_more_input() {
    for (error, verdict) in [("IndexError: list index", "wrong"), ("EOFError: EOF", "accepted")] {
        assert_eq!(
            test(SMALL, |input| raises(error, RIGHT.run(input)?.stdout))["verdict"],
            verdict
        );
    }
}

#[test]
fn a_missing_module_is_not_the_programs_fault() {
    let lacks = |_: &Input| raises("ModuleNotFoundError: No module named 'numpy'", "");
    for report in
        [test(judged(JUDGE, 2), lacks), test_source((tromino_trial::Language::Python, ""), lacks)]
    {
        assert_has(&report, json!({"verdict": "unreadable", "diagnosis": null}));
    }
}

#[test]
fn at_a_judge_no_answer_is_a_wrong_one() {
    let silent = test(judged(JUDGE, 2), |_| prints("\n"));
    assert_has(&silent, json!({"verdict": "wrong", "diagnosis": "no-output"}));
    assert_eq!(test(judged(JUDGE, 2), |_| prints("Hello"))["verdict"], "wrong");
}

#[test]
fn text_in_place_of_a_number_is_traced_to_input() {
    let error = "TypeError: '<' not supported between instances of 'str' and 'int'";
    let report = test(judged("pta", 2), |_| {
        let ending = tromino_trial::Ending::Exited(1);
        Some(tromino_trial::Run { ending, stderr: error.into(), ..prints("")? })
    });
    assert_says(&report, "`int(…)` makes a number");
}

#[test]
fn a_program_for_another_judge_is_told_which() {
    for (own, chosen) in [("pta", "luogu-p1228"), ("luogu-p1228", "pta")] {
        let report = test(judged(chosen, 3), |input| prints(answer_for(own, input)?));
        assert_eq!(report["verdict"], "wrong");
        assert_says(&report, &format!("({own}) wants"));
    }

    // It reads this judge's input well, and fails only on the smallest board.
    let report = test(judged(JUDGE, 3), |input| {
        prints(if input.stdin.starts_with('1') { String::new() } else { answer(input)? })
    });
    assert_has(&report, json!({"verdict": "wrong", "k": 1}));
    assert!(!report.to_string().contains("another judge"), "{report}");
}
