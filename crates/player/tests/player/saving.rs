//! Work outlasts a reload.

use crate::driver::{Drive, answer};
use crate::keeping::{tour, work_everywhere};
use std::collections::BTreeMap;
use tromino_player::{Action, Command, Host, Player, Saved, Store};

#[derive(Clone)]
struct Browser {
    texts: BTreeMap<String, String>,
    room: usize,
    opened: u32,
}

impl Store for Browser {
    fn saved(&self) -> Option<Saved> {
        serde_json::from_str(self.texts.get(Saved::NAME)?).ok()
    }

    fn save(&mut self, saved: &Saved) -> bool {
        self.keep_text(Saved::NAME, &serde_json::to_string(saved).unwrap())
    }

    fn text(&self, name: &str) -> Option<String> {
        self.texts.get(name).cloned()
    }

    fn keep_text(&mut self, name: &str, text: &str) -> bool {
        let others = self.texts.iter().filter(|kept| kept.0 != name).map(|kept| kept.1.len());
        let fits = others.sum::<usize>() + text.len() <= self.room;
        fits.then(|| self.texts.insert(name.into(), text.into())).is_some()
    }

    fn drop_text(&mut self, name: &str) {
        self.texts.remove(name);
    }
}

impl Browser {
    fn new() -> Self {
        Self { texts: BTreeMap::new(), room: usize::MAX, opened: 0 }
    }

    fn open(&mut self, link: &str) -> Player {
        self.opened += 100;
        Player::open(Host::default(), &[], link, self.opened, self)
    }

    /// The URL catches up with the player.
    fn settle(&mut self, player: &mut Player) {
        player.note_address();
        player.save(self);
    }

    fn reload(&mut self, mut player: Player) -> Player {
        self.settle(&mut player);
        self.open(&player.link())
    }
}

#[test]
fn a_reload_neither_loses_points_nor_forgives_tries() {
    for (wrong_tries, score) in [(0, "21 of 21"), (1, "20 of 21")] {
        let mut browser = Browser::new();
        let mut player = browser.open("mode=predict");
        player.lay_right(10);
        (0..wrong_tries).for_each(|_| player.lay(8, 8, 0));
        let mut player = browser.reload(player);
        player.lay_right(11);
        assert!(player.shows("feedback").contains(&format!("You had {score}")));
    }
}

#[test]
fn a_reload_keeps_every_mode_even_before_the_url_has_caught_up() {
    for is_url_behind in [false, true] {
        let mut browser = Browser::new();
        let mut player = browser.open("");
        work_everywhere(&mut player);
        player.save(&mut browser);
        let seen = tour(&mut player);
        let mut player = if is_url_behind { browser.open("") } else { browser.reload(player) };
        assert_eq!(player.value("mode").unwrap(), "check");
        assert_eq!(tour(&mut player), seen);
    }
}

#[test]
fn two_exercises_keep_apart_and_each_link_finds_its_own() {
    let mut browser = Browser::new();
    let links = ["k=2&hole=1,1&mode=predict", "k=3&hole=5,5&mode=predict&controls=hint"];
    let mut players = links.map(|link| browser.open(link));
    for (player, count) in players.iter_mut().zip([2, 7]) {
        player.lay_right(count);
        browser.settle(player);
    }
    assert_eq!(links.map(|link| browser.open(link).step()), [2, 7]);
    let mut player = browser.open("k=1&hole=1,1");
    player.follow_link(links[0], &browser);
    assert_eq!(player.shows("standing"), "Right first time: 2 of 5");
}

#[test]
fn a_link_opens_as_it_says_and_other_modes_keep_their_work() {
    let mut browser = Browser::new();
    let mut player = browser.open("k=4&step=3");
    work_everywhere(&mut player);
    browser.settle(&mut player);
    for link in
        ["k=4&hole=3,3&step=3", "k=2&hole=1,1&mode=puzzle&carpets=441", "k=3&hole=1,1&mode=predict"]
    {
        let mut player = browser.open(link);
        assert_eq!(player.link(), link);
        player.edit("mode", "check");
        assert_eq!(player.shows("verdict"), "Valid tiling");
    }
}

#[test]
fn every_link_that_the_url_ever_held_finds_the_work() {
    for mode in ["predict", "puzzle"] {
        let mut browser = Browser::new();
        let mut player = browser.open(&format!("mode={mode}"));
        let mut links = Vec::new();
        for _ in 0..5 {
            links.push(player.link());
            player.lay_right(1);
            browser.settle(&mut player);
        }
        let standing = player.shows("standing");
        for link in links {
            assert_eq!(browser.open(&link).shows("standing"), standing, "{link}");
            player.follow_link(&link, &browser);
            assert_eq!((player.step(), player.shows("standing")), (5, standing.clone()), "{link}");
        }
    }
}

#[test]
fn work_comes_back_with_its_board_unless_it_was_started_again() {
    let nudges = [("row", "4", "3"), ("k", "2", "3"), ("format", "pta", "luogu-p1228")];
    for (mode, (field, away, back)) in
        ["predict", "puzzle"].into_iter().flat_map(|mode| nudges.map(|nudge| (mode, nudge)))
    {
        let mut browser = Browser::new();
        let mut player = browser.open(&format!("mode={mode}"));
        for kept in [4, 0] {
            if kept > 0 {
                player.lay_right(kept);
            } else {
                player.press(Command::Restart);
            }
            player.edit(field, away);
            player = browser.reload(player);
            player.edit(field, back);
            assert_eq!(player.step(), kept, "{mode}: {field}");
        }
    }
}

#[test]
fn an_exercise_that_cannot_be_kept_says_so() {
    for (room, is_told) in [(0, true), (usize::MAX, false)] {
        let mut browser = Browser { room, ..Browser::new() };
        let mut player = browser.open("mode=predict");
        player.lay_right(3);
        browser.settle(&mut player);
        assert_eq!(player.displays("score-note"), is_told);
        ["4", "3"].into_iter().for_each(|row| player.edit("row", row));
        assert_eq!(player.shows("standing"), "Right first time: 3 of 21");
        player.edit("mode", "puzzle");
        assert!(!player.displays("score-note"));
        player.lay_right(1);
        browser.settle(&mut player);
        assert_eq!(player.displays("score-note"), is_told);
        assert!(player.shows("score-note").contains("your tiles"));
    }
}

#[test]
fn a_cleared_output_is_gone_for_good() {
    let mut browser = Browser::new();
    let mut player = browser.open("mode=check");
    player.apply(Action::Output(answer("")));
    browser.settle(&mut player);
    let mut player = browser.open("k=1&hole=1,1");
    player.edit("mode", "check");
    player.press(Command::ClearOutput);
    assert_eq!(browser.reload(player).shows("output"), "");
    assert_eq!(browser.texts.keys().collect::<Vec<_>>(), [Saved::NAME]);
}

#[test]
fn language_and_theme_are_remembered_unless_a_link_says_otherwise() {
    let mut browser = Browser::new();
    let mut player = browser.open("theme=light");
    player.edit("lang", "zh-CN");
    browser.settle(&mut player);
    assert_eq!(browser.open("k=2").link(), "k=2&hole=3,3&lang=zh-CN");
    player.edit("theme", "dark");
    browser.settle(&mut player);
    assert_eq!(browser.open("k=2&lang=en").link(), "k=2&hole=3,3&lang=en&theme=dark");
}

#[test]
fn a_full_store_makes_room_or_says_so() {
    let mut browser = Browser { room: 20_000, ..Browser::new() };
    for (link, k, is_kept) in [("", 6, true), ("format=luogu-p1228", 6, true), ("k=7", 7, false)] {
        let mut player = browser.open(&format!("mode=check&{link}"));
        player.apply(Action::Output(answer(&format!("k={k}&hole={},1", link.len() + 1))));
        browser.settle(&mut player);
        assert_eq!(player.shows("output-note").contains("a reload will lose it"), !is_kept);
        assert_eq!(browser.reload(player).shows("output").is_empty(), !is_kept);
    }
}

/// As the first release that saved work wrote it. It must keep opening.
const VERSION_1: &str = r#"{"version":1,"preferences":"theme=dark","visits":[{"id":7,
    "opened":"k=3&hole=3,3","address":"k=3&hole=2,7&mode=predict&step=10","mode":"predict","works":[
    {"mode":"watch","k":5,"hole":[20,30],"given":[true,true],"judge":"","step":100},
    {"mode":"predict","k":3,"hole":[2,7],"given":[true,true],"judge":"","step":10,"tally":
        {"furthest":10,"is_spoiled":true,"wrong_tries":1,"score":9,"passed_over":0}},
    {"mode":"puzzle","k":2,"hole":[1,1],"given":[true,true],"judge":"","carpets":"331,221","given_carpets":"221"},
    {"mode":"check","k":1,"hole":[1,1],"given":[false,false],"judge":"","step":1,"output":"tromino-output-1"}]}],
    "shelf":[{"exercise":"predict 3 1,7 01230","step":2,"tally":
        {"furthest":2,"is_spoiled":false,"wrong_tries":0,"score":2,"passed_over":0}},
    {"exercise":"puzzle 2 1,2","carpets":"331"}]}"#;

fn browser_with(saved: &str) -> Browser {
    let texts = [(Saved::NAME, saved), ("tromino-output-1", "2 2 1")];
    Browser { texts: texts.map(|(name, text)| (name.into(), text.into())).into(), ..Browser::new() }
}

#[test]
fn work_of_version_1_opens_whole() {
    let mut player = browser_with(VERSION_1).open("k=3&hole=2,7&mode=predict&step=10");
    let seen = tour(&mut player);
    assert!(seen[0].starts_with("k=5&hole=20,30&step=100&theme=dark "));
    assert!(seen[1].ends_with("9 of 21") && seen[2].contains("carpets=331,221"));
    assert!(seen[3].ends_with("2 2 1"));
    assert_eq!(player.shows("verdict"), "Valid tiling");
    for (mode, field, value, step) in [("predict", "row", "1", 2), ("puzzle", "col", "2", 1)] {
        player.edit("mode", mode);
        player.edit(field, value);
        assert_eq!(player.step(), step, "{mode}");
    }
}

#[test]
fn damaged_work_does_no_harm() {
    let numbers = VERSION_1.match_indices(char::is_numeric).map(|found| found.0);
    for (at, damage) in
        numbers.flat_map(|at| ["0", "9", "255", "4000000000", "x"].map(|damage| (at, damage)))
    {
        let saved = format!("{}{damage}{}", &VERSION_1[..at], &VERSION_1[at + 1..]);
        let mut player = browser_with(&saved).open("k=3&hole=2,7&mode=predict&step=10");
        for mode in ["watch", "predict", "puzzle", "check"] {
            player.edit("mode", mode);
            player.click(1, 2);
            assert!(player.step() <= player.board().tile_count().max(1), "{saved}");
        }
    }
}

#[test]
fn an_output_comes_back_with_its_judge_and_its_verdict() {
    let mut browser = Browser::new();
    let mut player = browser.open("mode=check&format=pta&k=3&hole=3,3");
    player.apply(Action::Output(answer("k=3&hole=3,3&format=noip2007")));
    browser.settle(&mut player);
    for link in ["", "k=2&hole=1,1&format=luogu-p1228"] {
        let player = browser.open(link);
        let mut player = browser.reload(player);
        assert!(!player.link().contains("pta"));
        player.edit("mode", "check");
        assert_eq!(player.shows("verdict"), "Wrong answer", "{link}");
    }
}
