use crate::driver::{Drive, open};
use tromino_player::{Command, EventKind};

const LINK: &str = "mode=predict&k=2&hole=1,1";
/// The elbow and gap of each tile of that board.
const TILES: [(u32, u32, u32); 5] = [(3, 3, 0), (2, 2, 0), (1, 4, 2), (4, 1, 1), (4, 4, 0)];

#[test]
fn right_tiles_score_and_complete() {
    let mut player = open(LINK);
    assert!(player.page().lines.is_empty() && player.offered_export().is_err());
    TILES.into_iter().for_each(|(row, col, gap)| player.lay(row, col, gap));
    assert_eq!(player.shows("standing"), "Right first time: 5 of 5");
    assert_eq!(player.sent().last(), Some(&EventKind::Complete));
}

#[test]
fn a_wrong_try_gets_a_reason_then_a_hint_then_the_answer() {
    let mut player = open(LINK);
    player.lay(2, 2, 3);
    assert!(player.shows("feedback").ends_with("the gap must face the quadrant with the hole."));
    player.lay(4, 4, 0);
    let feedback = player.shows("feedback");
    assert!(feedback.contains("another sub-board comes first") && feedback.contains("Hint"));
    assert_eq!(player.step(), 0);
    player.lay(1, 1, 3);
    assert!(player.shows("feedback").ends_with("The answer was (2,3), (3,2) and (3,3)."));
    assert_eq!(player.shows("standing"), "Right first time: 0 of 5");
}

#[test]
fn a_second_try_a_hint_and_a_look_ahead_earn_nothing() {
    let mut player = open(LINK);
    player.lay(4, 4, 0);
    player.lay(3, 3, 0);
    player.press(Command::Hint);
    player.lay(2, 2, 0);
    player.press(Command::Next);
    player.press(Command::Back);
    TILES[2..].iter().for_each(|&(row, col, gap)| player.lay(row, col, gap));
    assert_eq!(player.shows("standing"), "Right first time: 2 of 5");
}

#[test]
fn a_tile_scores_once() {
    let mut player = open(LINK);
    for _ in 0..3 {
        player.press(Command::First);
        player.lay(3, 3, 0);
    }
    assert_eq!(player.shows("standing"), "Right first time: 1 of 5");
}
