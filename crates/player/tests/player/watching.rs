use crate::driver::{Drive, answer, open, open_in};
use tromino_player::{Action, Command, EventKind, Host, Phase};

#[test]
fn a_click_on_an_empty_board_moves_the_princess_and_plays_to_the_end() {
    let mut player = open("k=2&format=pta");
    player.click(1, 1);
    assert_eq!((player.hole(), player.is_playing()), ((1, 1), true));
    (0..200).for_each(|_| player.tick(1.0 / 60.0));
    assert_eq!((player.step(), player.is_moving()), (5, false));
    let mut expected = vec![EventKind::Change];
    expected.extend([EventKind::Step; 5]);
    expected.push(EventKind::Complete);
    assert_eq!(player.sent(), expected);
}

#[test]
fn moving_the_princess_keeps_the_step_and_a_finished_board_stays_finished() {
    let mut player = open("step=7");
    player.click(8, 1);
    assert_eq!((player.hole(), player.step(), player.is_playing()), ((8, 1), 7, false));
    player.press(Command::Last);
    player.edit("k", "5");
    assert_eq!(player.step(), 341);
}

#[test]
fn the_tiling_follows_a_dragged_princess_and_a_drag_is_no_click() {
    let mut player = open("");
    player.mouse(Phase::Down, player.middle_of(3, 3));
    player.mouse(Phase::Move, player.middle_of(5, 6));
    assert_eq!(player.hole(), (5, 6));
    player.mouse(Phase::Up, player.middle_of(5, 6));
    player.drag(&[(1, 1), (1, 2), (1, 1)]);
    assert_eq!((player.hole(), player.is_playing()), ((5, 6), false));
}

#[test]
fn a_fixed_princess_stays() {
    let mut player = open("locked");
    player.click(1, 1);
    player.drag(&[(3, 3), (4, 4)]);
    player.edit("row", "5");
    assert_eq!(player.hole(), (3, 3));
}

#[test]
fn playback_runs_on_time_not_frames() {
    let after = |frames: u32| {
        let mut player = open("k=10&speed=1000&autoplay");
        (0..frames).for_each(|_| player.tick(2.0 / f64::from(frames)));
        player.step()
    };
    assert_eq!([after(1), after(30), after(240)], [2000; 3]);
}

#[test]
fn any_board_is_crossed_in_seconds() {
    for k in [1, 3, 10, 27] {
        let mut player = open(&format!("k={k}&autoplay"));
        player.tick(13.0);
        assert_eq!(player.step(), player.board().tile_count());
    }
}

#[test]
fn a_loop_keeps_to_its_range() {
    let mut player = open("loop=2-4&autoplay");
    let mut steps = vec![player.step()];
    for _ in 0..36 {
        player.tick(0.1);
        steps.push(player.step());
    }
    steps.dedup();
    assert_eq!(steps[..6], [2, 3, 4, 2, 3, 4]);
}

#[test]
fn reduced_motion_shows_the_result_and_animates_nothing() {
    let mut player = open_in(Host { reduced_motion: true, ..Host::default() }, "autoplay");
    assert_eq!((player.step(), player.is_moving()), (21, false));
    player.press(Command::First);
    player.press(Command::Next);
    assert!(!player.is_moving());
}

#[test]
fn a_judges_input_sets_the_board_and_a_bad_one_leaves_it() {
    let mut player = open("format=pta");
    player.edit("input", "\u{feff}５，2\u{a0}16\r\n");
    assert_eq!((player.board().enclosing().k(), player.hole()), (4, (5, 2)));
    for (input, words) in [
        ("1 1 6", "side cannot be 6: use a power of two, such as 8"),
        ("0 1 4", "Counting starts at 1"),
        ("1 9 4", "Column 9 is off the board: use 1 to 4"),
        ("1 1", "has only 2"),
    ] {
        player.edit("input", input);
        assert!(player.shows("refusal-text").contains(words), "{}", player.shows("refusal-text"));
        assert_eq!((player.board().enclosing().k(), player.hole()), (4, (5, 2)));
    }
}

#[test]
fn the_text_panel_shows_the_export_around_the_present_step() {
    let mut player = open("k=6&hole=41,8");
    let export = answer("k=6&hole=41,8");
    player.edit("step", "1000");
    let page = player.page();
    assert!(page.lines.len() <= 21);
    for line in &page.lines {
        let number: usize = line.number.trim().parse().unwrap();
        assert_eq!(Some(line.spans[0].text.as_str()), export.lines().nth(number - 1));
        assert_eq!(line.spans[0].mark == "now", number == 1000);
    }
    assert!(page.lines.iter().any(|line| line.spans[0].mark == "now"));
}

#[test]
fn the_text_panel_reaches_the_last_cell_of_the_largest_grid() {
    let mut player = open("k=27&format=luogu-b2163&step=end");
    player.apply(Action::ScrollText(u64::MAX, u64::MAX));
    let last = player.page().lines.pop().unwrap();
    assert_eq!(last.number, "134217728");
    assert_eq!(last.spans.last().unwrap().text.trim(), "6004799503160661");
}

#[test]
fn a_large_export_is_offered_by_range() {
    let mut player = open("k=13&hole=1,1");
    assert!(player.whole_answer(None).is_err());
    player.press(Command::OpenExport);
    assert_eq!(player.shows("to"), "5592405");
    player.edit("to", "5592406");
    assert!(player.shows("export-problem").contains("from 1 to 5592405"));
    player.edit("to", "2");
    assert_eq!(player.download().unwrap(), "4097 4097 1\n2049 2049 1\n");
}
