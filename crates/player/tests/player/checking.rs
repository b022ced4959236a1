use crate::driver::{Drive, answer, open};
use tromino_player::{Action, Command, MAX_CHECKED_BYTES};

#[test]
fn a_pasted_grid_gives_its_board_and_one_click_switches_judge() {
    let mut player = open("mode=check&format=pta");
    player.apply(Action::Output(answer("k=4&hole=7,12&format=noip2007")));
    assert_eq!((player.board().k(), player.hole()), (4, (7, 12)));
    assert!(player.shows("message").contains("you visit bottom-left before bottom-right"));
    player.press(Command::SwitchJudge);
    assert_eq!(player.shows("verdict"), "Accepted");
}

#[test]
fn a_board_that_was_set_is_kept_and_the_outputs_own_is_offered() {
    let mut player = open("mode=check&format=pta&k=3&hole=2,5");
    player.apply(Action::Output(answer("hole=5,2&format=pta")));
    assert!(player.shows("message").contains("row and column are swapped"));
    player.press(Command::SwitchBoard);
    assert_eq!((player.hole(), player.shows("verdict").as_str()), ((5, 2), "Accepted"));
}

#[test]
fn a_list_plays_in_the_students_order_with_its_bad_line_marked() {
    let mut player = open("mode=check&format=luogu-p1228&k=2&hole=1,1");
    player.apply(Action::Output("4 4 1\n3 3 1\n3 3 1\n".into()));
    let marks: Vec<_> = player.page().lines.iter().map(|line| line.spans[0].mark).collect();
    assert_eq!(marks, ["", "", "bad"]);
    player.edit("step", "1");
    assert!(player.shows("announcement").ends_with("(3,4), (4,3) and (4,4)."));
}

#[test]
fn limits_are_refused_and_the_output_is_kept() {
    let mut player = open("mode=check");
    player.apply(Action::Output(answer("")));
    player.apply(Action::Output("1".repeat(MAX_CHECKED_BYTES + 1)));
    assert!(player.shows("notice-text").contains("32 MB"));
    assert_eq!(player.shows("verdict"), "Accepted");
    player.edit("k", "11");
    assert!(player.shows("message").contains("up to k = 10"));
}

#[test]
fn a_click_inspects() {
    let mut player = open("mode=check");
    player.apply(Action::Output(answer("hole=6,2")));
    player.click(1, 1);
    player.drag(&[(6, 2), (5, 5)]);
    assert_eq!(
        (player.hole(), player.shows("announcement").starts_with("Row 1, column 1: tile")),
        ((6, 2), true)
    );
}

#[test]
fn a_click_in_watch_gives_check_no_board() {
    let mut player = open("");
    player.click(8, 8);
    player.edit("mode", "check");
    player.apply(Action::Output(answer("k=2&hole=4,1")));
    assert_eq!((player.board().k(), player.hole()), (2, (4, 1)));
}

#[test]
fn a_long_output_shows_its_start_and_cannot_be_typed_over() {
    let mut player = open("");
    player.apply(Action::Output(answer("k=8&hole=1,1")));
    assert!(player.shows("output").starts_with("129 129 1\n"));
    assert!(player.shows("output-note").contains("Lines: 21845"));
}
