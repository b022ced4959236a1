use crate::driver::{Drive, answer, open};
use tromino_player::{Action, Command, MAX_CHECKED_BYTES};

#[test]
fn a_pasted_grid_gives_its_board_and_one_click_switches_judge() {
    let mut player = open("mode=check&format=pta");
    player.apply(Action::Output(answer("k=4&hole=7,12&format=noip2007")));
    assert_eq!((player.board().enclosing().k(), player.hole()), (4, (7, 12)));
    assert!(player.shows("message").contains("you visit bottom-left before bottom-right"));
    player.press(Command::SwitchJudge);
    assert_eq!(player.shows("verdict"), "Accepted");
}

#[test]
fn a_board_that_was_set_is_kept_and_the_outputs_own_is_offered() {
    let mut player = open("mode=check&format=pta&k=3&hole=2,5");
    player.apply(Action::Output(answer("hole=5,2&format=pta")));
    assert!(player.shows("message").contains("as if row and column were swapped"));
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
    assert_eq!(player.shows("verdict"), "Valid tiling");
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
    assert_eq!((player.board().enclosing().k(), player.hole()), (2, (4, 1)));
}

#[test]
fn a_long_output_shows_its_start_and_cannot_be_typed_over() {
    let mut player = open("");
    player.apply(Action::Output(answer("k=8&hole=1,1")));
    assert!(player.shows("output").starts_with("129 129 1\n"));
    assert!(player.shows("output-note").contains("too long to edit here"));
}

/// `text` with its line `number` replaced by a copy of the first.
fn with_bad_line(text: &str, number: usize) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines[number - 1] = lines[0];
    lines.join("\n")
}

#[test]
fn a_faulty_list_needs_its_input_since_any_bare_cell_may_be_the_hole() {
    let faulty = with_bad_line(&answer("k=3&hole=6,2"), 20);
    let mut player = open("");
    player.apply(Action::Output(faulty.clone()));
    assert!(player.shows("message").contains("Type the input"), "{}", player.shows("message"));
    let mut player = open("mode=check&k=3&hole=6,2");
    player.apply(Action::Output(faulty));
    assert!(player.shows("message").contains("line 20"), "{}", player.shows("message"));
}

#[test]
fn a_grid_whose_numbers_touch_gives_its_board() {
    for judge in ["", "&format=pta"] {
        let mut player = open(&format!("mode=check{judge}"));
        player.apply(Action::Output(answer("k=8&hole=200,77&format=pta")));
        player.apply(crate::long_outputs::reply(&player));
        assert_eq!((player.board().enclosing().k(), player.hole()), (8, (200, 77)));
        assert!(["Accepted", "Valid tiling"].contains(&player.shows("verdict").as_str()));
    }
}

#[test]
fn a_grid_that_covers_the_princess_asks_where_she_is() {
    let mut player = open("mode=check");
    player.apply(Action::Output("2 2 3 3\n2 1 1 3\n5 5 1 4\n5 5 4 4\n".into()));
    assert_eq!(player.shows("verdict"), "Which board is this for?");
    assert!(!player.displays("switch-board"));
    player.edit("input", "2 1 3");
    assert_eq!(player.shows("verdict"), "Wrong answer");
}

#[test]
fn an_output_that_shows_no_board_asks_for_the_input_even_in_an_embed() {
    for link in ["mode=check", "mode=check&controls=none"] {
        let mut player = open(link);
        player.apply(Action::Output("5 5 1\n2 2 4\n".into()));
        assert_eq!(player.shows("verdict"), "Which board is this for?");
        assert!(player.displays("judge-fields"), "{link}");
        assert!(player.page().lines.iter().all(|line| line.spans[0].mark.is_empty()));
        player.edit("input", "3 3 3");
        assert_eq!(player.shows("verdict"), "Wrong answer");
    }
}

#[test]
fn an_input_typed_before_the_judge_is_read_as_that_judge_reads_it() {
    let mut player = open("mode=check");
    player.edit("input", "3 6 8");
    player.edit("format", "pta");
    assert_eq!((player.board().enclosing().k(), player.hole()), (3, (3, 6)));
    assert_eq!(player.shows("input"), "3 6 8");
}

#[test]
fn a_valid_answer_offers_another_board() {
    let mut player = open("mode=check");
    player.apply(Action::Output(answer("k=2&hole=1,2")));
    let offer = player.shows("next-board");
    player.press(Command::NextBoard);
    assert_eq!((&*offer, player.hole()), ("Next, try 8×8, with the princess at (3,8)", (3, 8)));
    let note = player.shows("output-note");
    assert!(note.starts_with("Run your program on 8×8, with the princess at (3,8),"), "{note}");
    assert_eq!(player.shows("output"), "");
    player.press(Command::Undo);
    assert_eq!((player.hole(), player.shows("verdict").as_str()), ((1, 2), "Valid tiling"));
}

#[test]
fn a_pasted_program_goes_to_the_lab_or_is_told_where_to_go() {
    use tromino_player::{Action, Effect, Host, Player};
    let pasted = |lab: Option<&str>, source: &str| {
        let host = Host { is_page: true, lab_address: lab.map(Into::into), ..Host::default() };
        let mut player = Player::new(host, &[("format", Some("pta")), ("theme", Some("dark"))]);
        player.apply(Action::Output(source.into()));
        let address = |effect| if let Effect::Go(address) = effect { Some(address) } else { None };
        player
            .take_effects()
            .into_iter()
            .find_map(address)
            .unwrap_or_else(|| player.shows("caveat"))
    };
    let (python, java) =
        (include_str!("../../listings/chessboard.py"), include_str!("../../listings/Main.java"));
    let address = pasted(Some("lab.html"), python);
    assert!(
        ["lab.html#", "format=pta", "theme=dark", "pasted=1", "source=tile"]
            .iter()
            .all(|it| address.contains(it))
    );
    assert!(pasted(Some("lab.html"), java).starts_with("No page can run Java"));
    assert!(pasted(None, python).contains("tromino-site.zip"));
}
