//! A score reaches the gradebook, even where a commit fails.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use tromino_kit::{Attempt, Platform};
use tromino_player::{Action, Binding, Command, Grading, Player, Property};

type Values = RefCell<BTreeMap<String, String>>;

/// As Moodle's run-time does, it counts a value as sent before the request, and compares numbers
/// as numbers.
#[derive(Default)]
struct Moodle {
    set: Values,
    sent: Values,
    server: Values,
    /// Bit n tells whether the nth commit from now fails.
    failures: Cell<u32>,
}

struct Connection(Rc<Moodle>);

impl Platform for Connection {
    fn get(&self, name: &str) -> String {
        self.0.server.borrow().get(name).cloned().unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        let value = value.parse::<f64>().map_or(value.into(), |number| number.to_string());
        let fits = value.len() <= 4096;
        self.0.set.borrow_mut().insert(name.into(), value);
        fits
    }

    fn commit(&self) -> bool {
        let Moodle { set, sent, server, failures } = &*self.0;
        let before = sent.replace(set.borrow().clone());
        let works = failures.replace(failures.get() >> 1) & 1 == 0;
        for (name, value) in set.borrow().iter() {
            if works && before.get(name) != Some(value) {
                server.borrow_mut().insert(name.clone(), value.clone());
            }
        }
        works
    }
}

fn enter(moodle: &Rc<Moodle>, board: &str, hole: &str) -> (Player, Attempt) {
    let settings = [("mode", Some("puzzle")), ("board", Some(board)), ("hole", Some(hole))];
    let mut player = Player::new(Default::default(), &settings);
    let mut attempt = Attempt::begin(Box::new(Connection(moodle.clone())), &mut player);
    assert_ne!(attempt.report(&mut player), Grading::Waiting);
    (player, attempt)
}

fn press(player: &mut Player, command: Command) {
    player.apply(Action::Command(command));
    player.save();
}

fn shown(player: &Player, id: &str) -> String {
    let text = |binding: Binding| match binding.property {
        Property::Text(text) if binding.id == id => Some(text),
        _ => None,
    };
    player.bindings().into_iter().find_map(text).unwrap()
}

fn grade(moodle: &Moodle) -> [String; 3] {
    ["lesson_status", "score.raw", "score.max"]
        .map(|name| moodle.server.borrow()[&format!("cmi.core.{name}")].clone())
}

#[test]
fn a_grade_arrives_whichever_commits_fail() {
    for failures in (1..64).step_by(2) {
        let moodle = Rc::new(Moodle::default());
        let (mut player, mut attempt) = enter(&moodle, "5x5", "2,2");
        moodle.failures.set(failures);
        press(&mut player, Command::Claim);
        assert_eq!(attempt.report(&mut player), Grading::Waiting);
        assert!((0..4).any(|_| attempt.report(&mut player) == Grading::Final(100)));
        assert_eq!(grade(&moodle), ["completed", "100", "100"], "{failures:b}");
        moodle.failures.set(0);
        assert!(enter(&moodle, "5x5", "2,2").0.standing().unwrap().is_finished);
    }
}

#[test]
fn a_claim_after_the_proof_has_been_shown_earns_nothing() {
    let moodle = Rc::new(Moodle::default());
    let (mut player, mut attempt) = enter(&moodle, "5x5", "2,2");
    for command in [Command::Finish, Command::Undo, Command::Claim] {
        press(&mut player, command);
        attempt.report(&mut player);
    }
    assert_eq!(grade(&moodle), ["completed", "0", "100"]);
}

#[test]
fn the_largest_puzzle_fits_what_a_platform_keeps() {
    let moodle = Rc::new(Moodle::default());
    let (mut player, mut attempt) = enter(&moodle, "10x10", "5,5");
    assert!(shown(&player, "grade").contains("“Show a solution” ends it, and adds nothing"));
    press(&mut player, Command::Finish);
    assert_eq!(attempt.report(&mut player), Grading::Final(0));
    assert_eq!(shown(&player, "standing"), "A solution: you laid 0 of its 33 tiles");
    assert!(shown(&player, "grade").starts_with("Sent to your course: 0 of 100"));
    assert_eq!(grade(&moodle), ["completed", "0", "100"]);
    assert_eq!(enter(&moodle, "10x10", "5,5").0.step(), 33);
}
