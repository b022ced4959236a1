//! The markup, the element's class and its types name what the player has.

use tromino_player::words::label;
use tromino_player::{Command, KEYS};

const MARKUP: &str = include_str!("../../../../web/board.html");

/// The values that the markup gives to `attribute`.
pub(crate) fn values_of(attribute: &str) -> Vec<&'static str> {
    let start = format!(" {attribute}=\"");
    MARKUP.split(&start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn every_label_is_in_the_message_table() {
    let names = ["data-text", "data-label", "data-placeholder"].map(values_of).concat();
    assert!(names.len() > 100);
    assert_eq!(names.into_iter().find(|name| label(name).is_none()), None);
}

#[test]
fn every_button_has_a_command() {
    let browsers_own = ["fullscreen", "open-file", "clear", "copy", "cancel", "submit"];
    for name in values_of("data-do") {
        let is_browsers = browsers_own.contains(&name) || name.starts_with("download-");
        assert!(Command::named(name).is_some() != is_browsers, "{name}");
    }
}

#[test]
fn the_element_has_the_players_keys() {
    let script = include_str!("../../../../web/element.js");
    let list = script.split_once("const KEYS = [").unwrap().1.split_once(']').unwrap().0;
    assert_eq!(list.split('"').skip(1).step_by(2).collect::<Vec<_>>(), KEYS);
}

#[test]
fn every_key_is_in_the_reference() {
    let reference = include_str!("../../../../docs/embedding.md");
    assert_eq!(KEYS.into_iter().find(|key| !reference.contains(&format!("`{key}`"))), None);
}
