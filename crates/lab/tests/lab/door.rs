//! What becomes of a paste or a file.

use crate::browser::Browser;
use tromino_lab::{Action, Arrival, Effect};

const PROGRAM: &str = include_str!("../../../../bench/programs/textbook.c");
const JAVA: &str = include_str!("../../../player/listings/Main.java");
const OUTPUT: &str = "请输入：\n0 2 3 3\n2 2 1 3\n5 1 1 4\n5 5 4 4\n";
const TABLE: &str = "{0, 1},\n{1, 0},\n{1, 1},\n";

#[test]
fn a_program_replaces_the_example_or_another_and_a_few_lines_do_not() {
    let mut tab = Browser::new().open("");
    let few_lines = "int a;\nif (a) return;\nfor (;;) {\n}\n";
    assert_eq!(tab.page.arrival(PROGRAM, false), Arrival::Replace);
    assert_eq!(tab.page.arrival("a++;\nb++;\n", false), Arrival::Insert);
    tab.edit(PROGRAM);
    let arrivals = [PROGRAM, few_lines, TABLE].map(|text| tab.page.arrival(text, false));
    assert_eq!(arrivals, [Arrival::Replace, Arrival::Insert, Arrival::Insert]);
}

#[test]
fn an_output_goes_to_check_with_the_judge_and_the_look() {
    let mut tab = Browser::new().open("lang=zh-CN&theme=dark&format=pta");
    tab.edit(PROGRAM);
    let effects = tab.apply(Action::File(OUTPUT.into()));
    let start = "index.html#lang=zh-CN&theme=dark&format=pta&mode=check&output=%E8";
    assert!(
        matches!(&effects[..], [Effect::Go(address)] if address.starts_with(start)),
        "{effects:?}"
    );
    assert_eq!(tab.source, PROGRAM);
}

#[test]
fn java_is_shown_the_way_before_it_is_run() {
    let mut tab = Browser::new().open("");
    tab.edit(JAVA);
    assert!(tab.shows("to-check") && tab.text("status").contains("tromino test Main.java"));
    assert_eq!(tab.page.arrival(OUTPUT, false), Arrival::Output);
}

#[test]
fn clear_keeps_even_a_short_program() {
    let mut tab = Browser::new().open("");
    tab.edit("print(1)");
    tab.apply(Action::Clear);
    assert_eq!(tab.source, "");
    assert_eq!(tab.titles(), ["print(1)"]);
}

#[test]
fn a_paste_over_a_program_that_is_much_like_it_keeps_both() {
    let mut tab = Browser::new().open("");
    tab.edit(&format!("{PROGRAM}// my notes"));
    assert_eq!(tab.page.arrival(PROGRAM, true), Arrival::Replace);
    tab.swap(PROGRAM);
    tab.edit(&format!("{PROGRAM} "));
    assert_eq!(tab.titles().len(), 2);
}
