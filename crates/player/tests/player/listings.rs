//! The textbook's program in Explain. `tromino test` runs the listings themselves.

use crate::driver::{Drive, open};
use tromino_player::{Command, Player};

fn run_to_the_end(player: &mut Player) -> Vec<(String, String)> {
    let mut steps = Vec::new();
    loop {
        player.press(Command::Next);
        steps.push((player.shows("running-line"), player.shows("why")));
        if player.shows("stack").is_empty() {
            return steps;
        }
    }
}

#[test]
fn each_line_that_is_lit_does_what_the_sentence_says() {
    for code in ["cpp", "python", "java"] {
        let steps = run_to_the_end(&mut open(&format!("k=2&hole=1,4&code={code}")));
        assert_eq!(steps.len(), 5 * 11 + 16 * 3);
        for (line, why) in steps {
            let has = |words| why.contains(words);
            let wanted = match () {
                _ if has(" calls ") || has(" returns") => "ChessBoard(",
                _ if has(" lays ") => "] = t",
                _ if has("top-left") || has("bottom-left") => " dc < tc + s",
                _ if has("top-right") || has("bottom-right") => " dc >= tc + s",
                _ if has("gets the number") => "size /",
                _ => "size == 1",
            };
            assert!(line.contains(wanted), "{code}: {why} at {line}");
            assert!(!has("top-") || line.contains("dr < "), "{code}: {why} at {line}");
            assert!(!has("bottom-") || line.contains("dr >= "), "{code}: {why} at {line}");
        }
    }
}

#[test]
fn the_centre_tiles_cells_are_laid_one_by_one_between_the_calls() {
    let steps = run_to_the_end(&mut open("k=1&hole=1,2&code=cpp"));
    let is_told = |why: &&str| why.contains(" lays ") || why.contains(" calls ");
    let told: Vec<_> = steps.iter().map(|step| step.1.as_str()).filter(is_told).collect();
    assert_eq!(
        told[..5],
        [
            "Line 40 calls ChessBoard(tr=0, tc=0, dr=0, dc=1, size=2).",
            "Line 13 lays (0,0). It is this quadrant’s hole.",
            "Line 14 calls ChessBoard(tr=0, tc=0, dr=0, dc=0, size=1).",
            "Line 17 calls ChessBoard(tr=0, tc=1, dr=0, dc=1, size=1).",
            "Line 25 lays (1,0). It is this quadrant’s hole.",
        ]
    );
}

#[test]
fn lines_and_tiles_keep_in_step_through_tabs_and_languages() {
    let mut player = open("code=cpp&step=2");
    assert_eq!(player.shows("running-call"), "ChessBoard(tr=0, tc=0, dr=2, dc=2, size=4)");
    player.press(Command::StepOut);
    assert_eq!((player.step(), player.shows("stack").lines().count()), (6, 1));
    player.edit("code", "python");
    assert_eq!(player.shows("running-line"), "ChessBoard(tr, tc, dr, dc, s)");
    player.edit("tab", "answer");
    assert_eq!(player.link(), "k=3&hole=3,3&step=6");
    player.edit("tab", "code");
    assert_eq!(player.link(), "k=3&hole=3,3&step=6&explain&code=python");
    player.press(Command::Play);
    player.tick(1000.0);
    assert_eq!((player.step(), player.is_playing()), (21, false));
}

#[test]
fn a_board_too_large_to_step_by_line_says_so() {
    let player = open("k=6&code=java");
    assert!(
        player.shows("code-note").starts_with("To step by line, choose a board of up to 32×32")
    );
    assert!(player.shows("code").contains("static void ChessBoard("));
}
