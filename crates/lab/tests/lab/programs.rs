//! No tab, link or fault of storage costs a program.

use crate::browser::Browser;
use std::rc::Rc;
use tromino_lab::{Action, LONGEST_SOURCE};
use tromino_player::Preferences;
use tromino_store::{Backend, Memory, Place, Store};

#[test]
fn the_edit_of_a_links_program_is_there_without_the_link() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.edit("earlier");
    let mut tab = tab.go("#source=given+1%0D%0A&format=pta");
    assert_eq!(tab.source, "given 1\n");
    tab.edit("edited");
    assert_eq!(browser.open("").source, "edited");
    browser.open("").edit("in another tab");
    let mut tab = tab.go("");
    assert_eq!((&*tab.source, &*tab.text("judge")), ("edited", "pta"));
    assert_eq!(tab.titles(), ["edited", "in another tab", "earlier"]);
    assert_eq!(browser.open("#source=given+1%0D%0A").source, "edited");
}

#[test]
fn a_program_that_is_pasted_into_check_again_opens_as_pasted() {
    let mut tab = Browser::new().open("#pasted=1&source=given");
    tab.edit("edited");
    let mut tab = tab.reload();
    assert_eq!(tab.source, "edited");
    let mut tab = tab.go("#pasted=1&source=given").reload();
    assert_eq!(tab.source, "given");
    assert_eq!(tab.titles(), ["given", "edited"]);
}

#[test]
fn the_example_promises_one_slip_only_with_no_judge() {
    assert!(Browser::new().open("").text("status").contains("has one slip"));
    assert!(Browser::new().open("#format=pta").text("status").contains("written for no judge"));
}

#[test]
fn frames_of_one_course_page_each_show_their_own() {
    let mut browser = Browser::new();
    browser.is_framed = true;
    let mut frame = browser.open("");
    frame.edit("plain");
    browser.open_with(frame.session.clone(), "#source=given").edit("edited");
    assert_eq!(frame.reload().source, "plain");
    assert_eq!(browser.open("").source, "plain");
    assert!(!frame.shows("app"));
}

#[test]
fn three_tabs_that_open_on_one_program_keep_it_and_their_three() {
    let browser = Browser::new();
    browser.open("").edit("kept");
    let mut tabs = [(); 3].map(|()| browser.open(""));
    for (tab, source) in tabs.iter_mut().zip(["one", "two", "three"]) {
        assert_eq!((&*tab.source, tab.shows("show-list")), ("kept", false));
        tab.edit("half typed");
        tab.edit(source);
    }
    assert_eq!(tabs.map(|mut tab| tab.reload().source), ["one", "two", "three"]);
    assert_eq!(browser.open("").titles(), ["three", "two", "one", "kept"]);
}

#[test]
fn a_reload_goes_on_with_the_same_record_and_history() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.edit("first");
    let mut tab = tab.reload();
    assert_eq!(tab.history, "before first");
    tab.edit("second");
    assert_eq!(tab.titles(), ["second"]);
}

#[test]
fn a_duplicated_tab_and_a_page_that_back_wakes_write_copies() {
    let browser = Browser::new();
    let mut asleep = browser.open("");
    asleep.edit("first");
    let mut tab = asleep.reload();
    tab.edit("second");
    let copy = Memory::unpack(&tab.session.pack()).unwrap();
    browser.open_with(Rc::new(copy), "").edit("duplicate");
    asleep.edit("woken");
    assert_eq!(browser.open("").titles(), ["woken", "duplicate", "second"]);
}

#[test]
fn another_program_in_place_of_one_keeps_it_and_a_new_version_does_not() {
    let mut tab = Browser::new().open("");
    tab.edit("a\nb\nc\nd\ne");
    tab.edit("a\nb\nc\nx\ny");
    assert_eq!(tab.titles(), ["a b c x y"]);
    tab.edit("#include <a>\n\nother");
    tab.apply(Action::Example);
    assert_eq!(tab.titles(), ["other", "a b c x y"]);
    // As after Undo.
    tab.swap("#include <a>\n\nother");
    tab.edit("#include <a>\n\nothers");
    assert_eq!(tab.titles(), ["others", "a b c x y"]);
}

#[test]
fn undoing_the_paste_of_a_like_program_keeps_both() {
    let first = include_str!("../../../../bench/programs/textbook.c").to_owned();
    let second = first.replace("size / 2", "size >> 1");
    for is_reloaded in [false, true] {
        let mut tab = Browser::new().open("");
        for source in [&first, &second] {
            assert_eq!(tab.page.arrival(source, false), tromino_lab::Arrival::Replace);
            tab.swap(source);
        }
        let mut tab = if is_reloaded { tab.reload() } else { tab };
        // As after Undo, Redo and Undo.
        for source in [&first, &second, &first] {
            tab.swap(source);
            assert_eq!(tab.titles().len(), 2);
        }
        tab.apply(Action::Clear);
        assert_eq!(tab.reload().titles().len(), 2);
    }
}

#[test]
fn so_does_undoing_back_to_a_links_program() {
    let mut tab = Browser::new().open("#source=given");
    tab.swap("mine");
    tab.swap("given");
    tab.edit("given, and more");
    assert_eq!(tab.titles(), ["given, and more", "mine"]);
}

#[test]
fn and_undoing_back_to_a_program_that_has_been_removed() {
    let mut tab = Browser::new().open("");
    tab.swap("first");
    tab.swap("second");
    tab.remove("first", true);
    tab.swap("first");
    assert_eq!(tab.titles(), ["first", "second"]);
}

#[test]
fn a_chosen_program_comes_whole_and_stays_after_a_reload() {
    let browser = Browser::new();
    let mut other = browser.open("");
    other.edit("<mine>");
    other.apply(Action::Language("cpp".into()));
    other.apply(Action::Judge("pta".into()));
    let mut tab = browser.open("#source=given&lang=en");
    tab.choose("&lt;mine&gt;");
    assert_eq!(tab.fragment, "lang=en");
    let mut tab = tab.reload();
    assert_eq!([&tab.source, &tab.history], ["<mine>", "before <mine>"]);
    assert_eq!([tab.text("language"), tab.text("judge")], ["cpp", "pta"]);
    assert_eq!(tab.titles(), ["&lt;mine&gt;", "given"]);
}

#[test]
fn a_links_judge_counts_until_the_reader_picks_another() {
    let browser = Browser::new();
    browser.open("").apply(Action::Judge("pta".into()));
    let mut tab = browser.open("#format=luogu-p1228");
    assert_eq!(tab.text("judge"), "luogu-p1228");
    tab.apply(Action::Judge(String::new()));
    assert_eq!(tab.reload().text("judge"), "");
    assert_eq!(browser.open("#format=none-such").text("judge"), "");
}

#[test]
fn the_language_and_the_theme_are_the_sites() {
    let browser = Browser::new();
    let mut tab = browser.open("#theme=light");
    tab.apply(Action::OtherLang);
    tab.apply(Action::OtherTheme);
    assert_eq!([&tab.text("run"), &tab.fragment], ["运行", "theme=dark"]);
    let settings = Preferences::read(&Store::only(browser.local)).settings();
    assert_eq!(settings, [("lang", "zh-CN".into()), ("theme", "dark".into())]);
}

#[test]
fn a_program_is_removed_only_when_the_reader_is_sure() {
    let browser = Browser::new();
    browser.open("").edit("old");
    // The copy has the same source, so the two are one row.
    browser.open("").apply(Action::Judge("pta".into()));
    let mut tab = browser.open("");
    tab.edit("new");
    tab.remove("old", false);
    assert_eq!(tab.titles(), ["new", "old"]);
    tab.remove("old", true);
    assert_eq!(browser.open("").titles(), ["new"]);
    assert!(!browser.local.pack().contains("old"));
}

#[test]
fn many_programs_are_all_kept_though_not_all_their_histories() {
    let browser = Browser::new();
    for number in 0..60 {
        browser.open("").edit(&format!("print({number})"));
    }
    assert_eq!(browser.open("").titles().len(), 60);
    assert_eq!(browser.local.pack().matches("before print").count(), 5);
}

#[test]
fn an_unreadable_record_is_left_as_it_is_and_costs_no_other() {
    let browser = Browser::new();
    browser.open("").edit("whole");
    browser.open("").edit("damaged");
    let name = "tromino:lab-program 1-1";
    let damaged = browser.local.read(name).unwrap().replace(r#""format":"""#, r#""format":null"#);
    browser.local.write(name, &damaged);
    let mut tab = browser.open("");
    assert_eq!(tab.source, "whole");
    assert!(tab.text("notice-text").contains("could not be read"));
    tab.apply(Action::Dismiss);
    tab.edit("next");
    assert_eq!(tab.titles(), ["next", "whole"]);
    assert!(!tab.shows("notice"));
    assert_eq!(browser.local.read(name), Some(damaged));
}

#[test]
fn blocked_storage_is_said_and_the_page_still_has_each_program() {
    for (room, warning, mark) in
        [(10_000, "until the tab is closed", "in this tab only"), (0, "will lose it", "not saved")]
    {
        let browser = Browser::with(Memory::with_room(0));
        let mut tab = browser.open_with(Rc::new(Memory::with_room(room)), "");
        assert!(!tab.shows("unsaved"));
        tab.edit("mine");
        assert!(tab.text("unsaved").contains(warning));
        tab.apply(Action::Example);
        assert!(tab.rows()[0].contains(mark));
        tab.choose("mine");
        assert_eq!(tab.source, "mine");
        assert_eq!(tab.reload().source == "mine", room > 0);
    }
}

#[test]
fn full_storage_gives_up_long_outputs_and_histories_but_no_program() {
    let browser = Browser::with(Memory::with_room(150_000));
    browser.local.write(&format!("{}1", Place::TEXTS), &"1".repeat(140_000));
    let mut tab = browser.open("");
    tab.edit(&"a".repeat(60_000));
    assert!(tab.text("notice-text").contains("a long output"));
    let mut tab = browser.open("");
    tab.edit(&"b".repeat(60_000));
    assert!(!tab.shows("unsaved"));
    let mut tab = browser.open("");
    tab.edit(&"c".repeat(60_000));
    assert!(tab.text("unsaved").contains("until the tab is closed"));
    assert_eq!(browser.open("").titles().len(), 2);
    tab.remove("aaa", true);
    assert!(!tab.shows("unsaved"));
    assert!(browser.open("").source.starts_with('c'));
}

#[test]
fn a_source_that_is_too_long_is_said_to_be() {
    let long = "x".repeat(LONGEST_SOURCE + 1);
    let mut tab = Browser::new().open(&format!("#source={long}"));
    assert_eq!(tab.source.len(), LONGEST_SOURCE);
    assert!(tab.text("status").contains("up to 100 kB"));
    tab.edit("short");
    tab.apply(Action::File(long));
    assert!(tab.source == "short" && tab.text("status").contains("up to 100 kB"));
}

#[test]
fn versions_of_one_program_are_told_apart_in_the_list() {
    let (browser, start) = (Browser::new(), "x".repeat(80));
    for end in ["", "\nmonday", "\nmonday\ntuesday"] {
        browser.open("").edit(&format!("{start}{end}"));
    }
    assert_eq!(browser.open("").titles(), ["… tuesday", "… monday", &start]);
}
