//! The Embed dialog.

use crate::driver::{Drive, open, open_in};
use std::collections::HashSet;
use tromino_player::{Command, Effect, Host, Player};

fn link(player: &mut Player) -> String {
    player.edit("embed-kind", "link");
    player.shows("snippet").split_once('#').unwrap().1.replace("%20", " ")
}

#[test]
fn each_ready_choice_is_what_its_name_says() {
    let mut player = open("k=2&hole=1,1");
    player.press(Command::OpenEmbed);
    assert_eq!(link(&mut player), "k=2&hole=1,1&controls=hint playback text explain");
    for (choice, keys) in [
        ("picture", "&step=end&locked&controls=none"),
        ("exercise", "&mode=predict&controls=hint"),
        ("app", ""),
    ] {
        player.edit("embed-ready", choice);
        assert_eq!(link(&mut player), format!("k=2&hole=1,1{keys}"));
    }
    player.edit("embed-lang", "zh-CN");
    player.edit("embed-theme", "dark");
    player.press(Command::CloseDialog);
    player.press(Command::OpenEmbed);
    assert_eq!(link(&mut player), "k=2&hole=1,1&lang=zh-CN&theme=dark");
}

#[test]
fn a_played_exercise_is_embedded_bare_unless_its_tiles_are_kept() {
    let mut player = open("mode=predict");
    player.lay_right(21);
    player.press(Command::OpenEmbed);
    assert_eq!(link(&mut player), "k=3&hole=3,3&mode=predict&controls=hint");
    let mut player = open("mode=puzzle&carpets=114");
    player.press(Command::OpenEmbed);
    assert!(!link(&mut player).contains("carpets"));
    player.edit("embed-keeps-tiles", "true");
    assert!(link(&mut player).contains("carpets=114"));
}

#[test]
fn an_address_that_students_cannot_reach_is_flagged() {
    let note = |address: &str, is_page| {
        let host = Host { page_address: Some(address.into()), is_page, ..Host::default() };
        let mut player = open_in(host, "");
        player.press(Command::OpenEmbed);
        player.edit("embed-kind", "iframe");
        player.shows("snippet-note")
    };
    for host in ["127.0.0.1:8080", "localhost", "192.168.1.4", "[::1]:80", "[::1]", "mac.local"] {
        assert!(note(&format!("http://{host}/"), true).contains("cannot reach"), "{host}");
    }
    assert_eq!(note("https://example.edu:8443/a/", true), "");
    assert!(
        note("https://example.edu/tromino.html", false).contains("upload it if it is not there")
    );
}

#[test]
fn the_exercise_on_a_board_with_no_recursion_is_a_puzzle() {
    for start in ["board=7x7&hole=3,3", "board=5x5&mode=predict", "k=2&hole=none"] {
        let mut player = open(start);
        player.press(Command::OpenEmbed);
        player.edit("embed-ready", "exercise");
        assert!(link(&mut player).contains("mode=puzzle"), "{start}");
        assert!(!player.displays("script-offer"));
    }
}

#[test]
fn each_choice_gives_the_same_whatever_came_before() {
    let choices = ["demo", "picture", "exercise", "app"];
    let after = |earlier: &str, choice: &str| {
        let mut player = open("k=5&hole=1,1&zoom=4,4,8&autoplay");
        player.press(Command::OpenEmbed);
        player.edit("embed-ready", earlier);
        // The preview tells of any change, even of its size.
        let shown = link(&mut player);
        player.edit("preview", &shown);
        player.edit("embed-ready", choice);
        player.press(Command::DownloadPage);
        let Some(Effect::Download(name, _)) = player.take_effects().pop() else { panic!() };
        (link(&mut player), name)
    };
    let own = choices.map(|choice| after(choice, choice));
    for earlier in choices {
        assert_eq!(choices.map(|choice| after(earlier, choice)), own);
    }
    assert_eq!(own[2].0, "k=5&hole=1,1&mode=predict&controls=hint zoom");
    assert!(!own[1].0.contains("autoplay"));
    assert_eq!(own.iter().map(|own| &own.1).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_choice_with_other_controls_is_the_same_when_the_dialog_opens_again() {
    for choice in ["demo", "picture", "exercise", "app"] {
        let mut player = open("k=3&hole=3,3&step=5&explain");
        player.press(Command::OpenEmbed);
        player.edit("embed-ready", choice);
        player.edit("embed-zoom", if choice == "app" { "false" } else { "true" });
        let before = link(&mut player);
        player.press(Command::CloseDialog);
        player.press(Command::OpenEmbed);
        assert_eq!(link(&mut player), before, "{choice}");
    }
}

#[test]
fn check_is_embedded_with_the_board_on_show() {
    let mut player = open("k=2&hole=1,2");
    player.edit("mode", "check");
    player.press(Command::OpenEmbed);
    assert!(link(&mut player).starts_with("k=2&hole=1,2&mode=check"));
}

#[test]
fn a_picture_never_takes_scrolling() {
    let takes = |keys| {
        let player = open(&format!("k=6&zoom=9,9,8&controls=none{keys}"));
        [player.takes_wheel(1.0), player.takes_touch([99.0; 2])]
    };
    assert_eq!(["", "&locked"].map(takes), [[true; 2], [false; 2]]);
}
