//! Programs that are right on some sizes only.

use crate::student::*;
use serde_json::json;
use tromino_trial::{Input, Plan, Run};

/// Written for Baekjoon 14600, which stops at 4×4.
fn up_to_4x4(input: &Input) -> Option<Run> {
    let [k @ ..=2, x, y] = scan(&input.stdin)? else { return None };
    let show = |label| if label == 0 { "-1 ".into() } else { format!("{label} ") };
    prints(RIGHT.grid_with(1 << k, (1_usize << k).checked_sub(y)?, x.checked_sub(1)?, show)?)
}

#[test]
fn a_crash_from_some_size_up_is_no_fault_unless_that_size_is_asked_for() {
    let report = test(FLAGLESS, up_to_4x4);
    assert_has(&report, json!({"verdict": "accepted", "max_k": 2, "runs": 20}));
    assert_says(&report, "--max-k 2");
    for plan in [SMALL, judged("baekjoon-14601", 7)] {
        let report = test(plan, up_to_4x4);
        assert_has(&report, json!({"verdict": "wrong", "diagnosis": "crash", "k": 3}));
        assert_says(&report, "add --max-k 2");
    }
}

#[test]
fn an_array_that_is_too_narrow_is_no_fault() {
    for (width, max_k) in [(4, 2), (5, 2), (8, 3), (10, 3), (15, 3), (20, 4), (100, 6)] {
        let textbook = Textbook { array_width: Some(width), ..RIGHT };
        let report = test(FLAGLESS, |input| textbook.run(input));
        assert_has(&report, json!({"verdict": "accepted", "max_k": max_k}));
    }
}

#[test]
fn a_slip_that_first_shows_on_a_larger_board_is_a_fault() {
    for k in [3, 4] {
        let report = test(FLAGLESS, |input| {
            let is_large = scan::<1>(&input.stdin)? >= [k];
            Textbook { slips_at: is_large.then_some(4), ..RIGHT }.run(input)
        });
        assert_has(&report, json!({"verdict": "wrong", "k": k}));
    }
}

#[test]
fn so_is_a_crash_on_some_holes_only() {
    let report = test(FLAGLESS, |input| (input.stdin != "5\n0 0\n").then(|| RIGHT.run(input))?);
    assert_has(&report, json!({"verdict": "wrong", "diagnosis": "crash", "k": 5}));
}

#[test]
fn numbers_that_run_together_are_no_fault() {
    let report = test(FLAGLESS, |input| {
        let [k, row, col] = scan(&input.stdin)?;
        prints(RIGHT.grid_with(1 << k, row, col, |label| format!("{label:3}"))?)
    });
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
fn a_counter_from_zero_may_print_four_zeros() {
    let report = test(SMALL, |input| Textbook { first_tile: 0, ..RIGHT }.run(input));
    assert_has(&report, json!({"verdict": "accepted", "runs": 84}));
}

#[test]
fn counting_goes_on_past_the_smallest_failure() {
    let plan = Plan { count_all: true, ..SMALL };
    let report = test(plan, |input| Textbook { slips_at: Some(4), ..RIGHT }.run(input));
    assert_has(&report, json!({"k": 2, "hole": [1, 1], "runs": 84}));
}
