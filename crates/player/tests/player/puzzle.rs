use crate::driver::{Drive, answer, open, text_of};
use tromino_player::{Command, EventKind};

#[test]
fn a_dead_end_shows_at_once_and_can_be_undone_and_redone() {
    let mut player = open("mode=puzzle");
    assert_eq!(player.shows("standing"), "Ways to finish: 14177");
    player.lay(2, 2, 0);
    assert_eq!(player.shows("standing"), "Ways to finish: 0");
    assert!(player.shows("feedback").starts_with("Dead end"));
    player.press(Command::Undo);
    assert_eq!(player.shows("standing"), "Ways to finish: 14177");
    player.press(Command::Redo);
    assert_eq!(player.step(), 1);
    player.click(1, 2);
    assert_eq!(player.step(), 0);
}

#[test]
fn a_carpet_that_does_not_fit_is_told_why() {
    let mut player = open("mode=puzzle&carpets=114");
    for (row, col, gap, why) in [(8, 8, 3, "edge"), (3, 4, 0, "princess"), (2, 2, 0, "overlap")] {
        player.lay(row, col, gap);
        assert!(player.shows("feedback").contains(why), "{}", player.shows("feedback"));
        assert_eq!(player.step(), 1);
    }
}

#[test]
fn hints_lead_to_a_solution() {
    let mut player = open("mode=puzzle&hole=2,3");
    for _ in 0..21 {
        player.press(Command::Hint);
        let digits: Vec<_> =
            player.shows("feedback").chars().filter_map(|c| c.to_digit(10)).collect();
        player.drag(&digits.chunks(2).map(|cell| (cell[0], cell[1])).collect::<Vec<_>>());
    }
    assert!(player.shows("feedback").starts_with("Solved"));
    assert_eq!(player.sent().last(), Some(&EventKind::Complete));
}

#[test]
fn finishing_keeps_the_students_start_and_exports_it() {
    let mut player = open("mode=puzzle");
    player.drag(&[(5, 2), (5, 3), (6, 3)]);
    assert!(player.offered_export().is_err());
    player.press(Command::Finish);
    let export = text_of(player.offered_export().unwrap());
    assert!(export.starts_with("5 3 3\n") && export != answer(""), "{export}");
    for format in ["luogu-p1228", "hackerrank", "timus-1401"] {
        let export = text_of(player.whole_answer(Some(format)).unwrap());
        assert!(format!("{:?}", player.check(&export, Some(format))).contains("\"accepted\""));
    }
}

#[test]
fn a_board_above_8_by_8_is_shrunk_or_refused() {
    let mut player = open("k=5");
    player.edit("mode", "puzzle");
    assert_eq!(player.board().k(), 3);
    assert!(player.set("k", "4").unwrap_err().contains("up to 8×8"));
}
