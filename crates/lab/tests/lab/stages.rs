//! The program that is written in stages.

use crate::browser::{Browser, Tab};
use tromino_lab::{Action, Effect, Job};
use tromino_repair::Diagnosis;
use tromino_store::Memory;
use tromino_trial::Verdict;

fn run(tab: &mut Tab) -> Job {
    let job = |effect| if let Effect::Run(job, _) = effect { Some(job) } else { None };
    tab.apply(Action::Run).into_iter().find_map(job).unwrap()
}

/// Types `source`, and has the run accept it.
fn pass(tab: &mut Tab, source: &str) -> Vec<Effect> {
    tab.edit(source);
    run(tab);
    let mut diagnosis = Diagnosis::of_java();
    diagnosis.finding.verdict = Verdict::Accepted;
    tab.apply(Action::Finish(Box::new(diagnosis)))
}

#[test]
fn what_is_typed_outlasts_a_skip_a_reload_and_another_language_or_judge() {
    let mut tab = Browser::new().open("stage=1");
    tab.edit("first");
    tab.apply(Action::Stage(2));
    assert!(tab.source.starts_with("void centre(") && tab.fragment == "stage=2");
    tab.edit("second");
    tab.apply(Action::Language("python".into()));
    assert!(tab.source.starts_with("def centre("));
    tab.edit("zweite");
    let mut tab = tab.reload();
    assert_eq!([&tab.source, &tab.history], ["zweite", "before zweite"]);
    tab.apply(Action::Language("cpp".into()));
    tab.apply(Action::Judge("pta".into()));
    assert_eq!(tab.source, "second");
    assert_eq!(tab.go("stage=1").source, "first");
}

#[test]
fn blocked_storage_is_said_and_costs_nothing_until_a_reload() {
    let browser = Browser::with(Memory::with_room(0));
    let mut tab = browser.open_with(Memory::with_room(0).into(), "stage=1");
    tab.edit("first");
    for action in [Action::Stage(2), Action::Refresh, Action::Stage(1)] {
        tab.apply(action);
    }
    assert!(tab.source == "first" && tab.shows("unsaved"));
}

#[test]
fn a_second_tab_follows_the_first_and_writes_nothing_back() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.open("stage=1"), browser.open("stage=1"));
    first.edit("one");
    second.apply(Action::Refresh);
    first.edit("one two");
    second.edit("one");
    assert_eq!([&second.source, &browser.open("stage=1").source], ["one", "one two"]);
}

#[test]
fn the_program_grows_from_what_passed_and_ours_stands_in_for_the_rest() {
    let mut tab = Browser::new().open("stage=1&language=c");
    tab.apply(Action::Hint);
    assert!(pass(&mut tab, "mine 1").contains(&Effect::Complete(1, 1)));
    tab.edit("broken since");
    tab.apply(Action::Stage(3));
    tab.edit("mine 3");
    let job = run(&mut tab);
    let places = ["mine 1", "void centre(", "mine 3", "int main("]
        .map(|part| job.source.find(part).unwrap());
    assert!(places.is_sorted() && !job.source.contains("broken"));
    assert_eq!(&job.source[job.assignment().own.unwrap()], "mine 3");
    assert!(tab.text("ours").starts_with("Stage 2 has not passed"));
}

#[test]
fn only_the_program_that_was_accepted_is_offered() {
    let mut tab = Browser::new().open("stage=5&format=pta");
    pass(&mut tab, "my main");
    assert!(
        tab.text("whole").ends_with("my main\n")
            && tab.text("finished-note").contains("Stages 1, 2, 3, 4")
    );
    tab.apply(Action::Stage(1));
    pass(&mut tab, "mine 1");
    tab.apply(Action::Stage(5));
    assert!(!tab.shows("finished") && tab.text("status").contains("Run it again"));
    pass(&mut tab, "my main");
    tab.apply(Action::Judge("luogu-p1228".into()));
    assert!(!tab.shows("finished"));
}

#[test]
fn hints_come_one_at_a_time_and_an_untouched_stage_fetches_nothing() {
    let mut tab = Browser::new().open("stage=3&only");
    assert!(!tab.apply(Action::RunOrStop).iter().any(|effect| matches!(effect, Effect::Run(..))));
    assert!(!tab.shows("stages") && !tab.shows("skip") && !tab.shows("hints"));
    let shown = [(); 4].map(|()| {
        tab.apply(Action::Hint);
        ["<li", "<img", "<pre"].map(|tag| tab.text("hints").matches(tag).count())
    });
    assert_eq!(shown, [[1, 0, 0], [2, 1, 0], [3, 1, 1], [3, 1, 1]]);
}

#[test]
fn starting_again_can_be_undone_after_a_reload() {
    let mut tab = Browser::new().open("stage=3");
    tab.edit("draft");
    tab.apply(Action::Clear);
    let (starter, history) = (tab.source.clone(), "draft ".repeat(9000));
    tab.apply(Action::Edit(starter.clone(), history.clone(), tromino_lab::Extent::Whole));
    let tab = tab.reload();
    assert_eq!([tab.source, tab.history], [starter, history]);
}

#[test]
fn each_judges_version_that_passed_can_be_had_back() {
    let mut tab = Browser::new().open("stage=2&format=luogu-p1228");
    pass(&mut tab, "a list");
    tab.apply(Action::Judge("pta".into()));
    assert!(tab.text("status").contains("another judge") && !tab.shows("restore"));
    pass(&mut tab, "a grid");
    tab.apply(Action::Judge("luogu-p1228".into()));
    assert!(tab.shows("restore") && !tab.shows("next-stage"));
    tab.apply(Action::Restore);
    assert_eq!(tab.source, "a list");
}
