//! Causes that one output cannot prove.

use crate::student::*;
use serde_json::{Value, json};
use std::time::Duration;
use tromino_trial::{Ending, Input};

const JUDGE: &str = "luogu-b2163";

/// The report on a program that tiles around `misplace(side, row, col)`, all from 0.
fn misplacing(misplace: impl Fn(usize, usize, usize) -> [usize; 2]) -> Value {
    test(judged(JUDGE, 4), |input| {
        let [k, row, col] = scan(&input.stdin)?;
        let [row, col] = misplace(1 << k, row - 1, col - 1);
        prints(RIGHT.grid(1 << k, row, col)?)
    })
}

fn answer(input: &Input) -> Option<String> {
    let [k, row, col] = scan(&input.stdin)?;
    RIGHT.grid(1 << k, row - 1, col - 1)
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
    assert!(names_it("", gbk, Ending::TimedOut(Duration::from_secs(5))));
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
