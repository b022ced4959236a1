//! Programs whose output does not follow their input.

use crate::student::*;
use serde_json::json;
use tromino_trial::{Input, Language, Plan};

#[test]
fn a_board_in_the_source_is_judged_alone_and_the_lines_to_add_are_shown() {
    let report = test_source((Language::Cpp, ""), |_| prints(RIGHT.grid(8, 3, 4)?));
    assert_has(&report, json!({"verdict": "limited", "diagnosis": "ignores-input", "runs": 1}));
    for words in
        ["8×8 with the princess at (4,5)", "counts from 1", "cin >> side >> row >> column;"]
    {
        assert_says(&report, words);
    }
}

#[test]
fn a_faulty_board_in_the_source_is_wrong() {
    let report = test(FLAGLESS, |_| prints(Textbook { slips_at: Some(4), ..RIGHT }.grid(8, 0, 1)?));
    assert_has(&report, json!({"verdict": "wrong", "diagnosis": "ignores-input", "hole": null}));
    assert_says(&report, "board of its own. It is not a tiling");

    let report = test(FLAGLESS, |_| prints(RIGHT.grid(8, 0, 1)?.replacen("21", "20", 1)));
    assert_has(
        &report,
        json!({"verdict": "wrong", "diagnosis": "ignores-input", "k": 3, "hole": [1, 2], "input": null}),
    );
}

#[test]
fn a_board_whose_bare_cells_are_spaces_is_given_no_size() {
    let text = "C C D D H H I I\nC B B D H G   I\nE B F F J J G K\n  E   F   J K K\n\
                M M N A A R S S\nM L N N R R   S\nO L L P T Q Q U\nO O P P T T U U\n";
    let report = test(FLAGLESS, |_| prints(text));
    assert!(!report["message"].as_str().unwrap().contains("4×4"), "{report}");
}

#[test]
fn a_hole_that_changes_with_the_clock_is_the_programs_own() {
    let mut runs = 0;
    let report = test_source((Language::C, "scanf(\"%d\", &k); 1 << k"), |input| {
        runs += 1;
        let (side, second) = (1 << scan::<1>(&input.stdin)?[0].min(8), runs / 5);
        let grid = Textbook { slips_at: Some(4), ..RIGHT }.grid(side, second % side, 1)?;
        prints(format!("Hole: ({}, 1)\n{grid}", second % side))
    });
    assert_eq!(report["convention"]["fields"], json!(["k"]), "{report}");
}

#[test]
fn a_random_hole_that_is_sometimes_off_the_board_is_a_crash() {
    for seed in 0..20 {
        let (mut random, mut runs) = (fastrand::Rng::with_seed(seed), 0);
        let report = test_source((Language::C, ""), |_| {
            runs += 1;
            let row = if runs == 1 + seed % 4 { 8 } else { random.usize(..8) };
            prints(RIGHT.grid(8, row, random.usize(..8)).filter(|_| row < 8)?)
        });
        assert_has(&report, json!({"verdict": "wrong", "diagnosis": "crash"}));
    }
}

#[test]
fn a_slip_in_a_hole_that_the_clock_picks_is_found_in_a_later_draw() {
    for (source, size) in [("", Some(8)), ("scanf(\"%d\", &n);", None)] {
        let run = |last_column: usize| {
            test_source((Language::C, source), |input| {
                let side = size.or_else(|| Some(scan::<1>(&input.stdin)?[0]))?;
                let mut random = fastrand::Rng::with_seed(input.draw.into());
                let row = random.usize(..side.max(1));
                let is_off = input.draw == 40 && last_column == 8;
                prints(RIGHT.grid(side, row, 1).filter(|_| !is_off)?)
            })
        };
        assert_has(&run(7), json!({"verdict": "limited"}));
        let report = run(8);
        assert_has(&report, json!({"verdict": "wrong"}));
        assert_says(&report, "picks its hole at random");
        assert_eq!(report.to_string().contains("sets the size itself"), size.is_some());
    }
}

#[test]
fn the_lines_to_add_in_python_read_each_line_of_the_input() {
    let program =
        |input: &Input| prints(RIGHT.grid(1 << scan::<1>(&input.stdin)?[0].min(8), 2, 3)?);
    let report = test_source((Language::Python, "n = 2**int(input())"), program);
    assert_says(&report, "k, row, column = map(int, input().split())");
    let report = test(judged("luogu-p1228", 4), |_| prints(RIGHT.grid(8, 3, 4)?));
    assert_says(&report, "k = int(input())\n");
}

#[test]
fn a_random_hole_is_not_taken_for_a_misread_one() {
    let mut random = fastrand::Rng::with_seed(7);
    let report = test(FLAGLESS, |_| prints(RIGHT.grid(8, random.usize(..8), random.usize(..8))?));
    assert_has(&report, json!({"verdict": "limited", "diagnosis": "ignores-input"}));
}

#[test]
fn a_program_that_reads_only_the_size_is_tried_at_each_size_that_its_hole_fits() {
    let program = |input: &Input| prints(RIGHT.grid(scan::<1>(&input.stdin)?[0], 2, 3)?);
    assert_eq!(test(Plan { max_k: Some(5), ..FLAGLESS }, program)["verdict"], "wrong");
    let report = test(FLAGLESS, program);
    assert_has(&report, json!({"verdict": "limited", "diagnosis": "ignores-input", "max_k": 8}));
    assert_eq!(report["convention"]["fields"], json!(["side"]));
}

#[test]
fn a_program_that_prints_only_part_of_its_board_does_read_the_size() {
    let report = test(FLAGLESS, |input| {
        let [side] = scan(&input.stdin)?;
        let grid = RIGHT.grid(side, 3, 3)?;
        let start = |line: &str| line.split(' ').take(4).collect::<Vec<_>>().join(" ") + "\n";
        prints(grid.lines().take(4).map(start).collect::<String>())
    });
    assert_has(&report, json!({"verdict": "wrong", "k": 3}));
    assert_eq!(report["convention"]["fields"], json!(["side"]));
}

#[test]
fn a_program_that_misplaces_the_hole_does_follow_its_input() {
    let report = test(FLAGLESS, |input| {
        let [k, row, _] = scan(&input.stdin)?;
        prints(RIGHT.grid(1 << k, row, row)?)
    });
    assert_has(&report, json!({"verdict": "wrong", "k": 2}));
    assert_ne!(report["diagnosis"], "ignores-input");
}

#[test]
fn at_a_judge_it_is_wrong_and_the_lines_are_in_the_judges_order() {
    let report = test(judged("pta", 4), |_| prints(RIGHT.grid(8, 3, 4)?));
    assert_has(&report, json!({"verdict": "wrong", "diagnosis": "ignores-input"}));
    for words in ["a valid tiling of a board of its own", "&row, &column, &side", "Python:"] {
        assert_says(&report, words);
    }
}
