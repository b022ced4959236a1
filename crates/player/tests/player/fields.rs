//! A refused value stays in its field, and nothing is exported in its place.

use crate::driver::{Drive, answer, open};
use tromino_player::{Action, Command, Effect, Outcome};

#[test]
fn a_refused_value_stays_and_stops_every_export() {
    use Command::*;
    for (field, id, value, words) in [
        ("input", "input", "1 1 6", "side cannot be 6"),
        ("row", "row", "20", "from 1 to 8"),
        ("width", "set-width", "99", "from 0 to 20"),
    ] {
        let mut player = open("format=pta");
        player.edit(field, value);
        player.sent();
        for command in [
            OpenExport,
            Copy,
            DownloadText,
            DownloadSvg,
            DownloadPng,
            OpenEmbed,
            Copy,
            DownloadPage,
        ] {
            player.press(command);
            assert!(player.take_effects().is_empty(), "{field}: {command:?}");
        }
        assert_eq!(player.shows("snippet"), "");
        assert!(player.shows("embed-refusal-text").contains(words));
        player.press(OpenFormat);
        assert_eq!(player.shows(id), value);
        assert!(player.shows("refusal-text").contains(words));
        player.press(GiveUp);
        assert_eq!(player.download(), Some(answer("format=pta")));
    }
}

#[test]
fn each_field_keeps_its_own_refusal_and_one_may_mend_another() {
    let mut player = open("");
    player.edit("row", "20");
    player.edit("col", "40");
    player.edit("speed", "5");
    assert_eq!([player.shows("row"), player.shows("col")], ["20", "40"]);
    player.edit("k", "5");
    assert_eq!(player.hole(), (20, 3));
    assert!(player.shows("refusal-text").starts_with("Column cannot be “40”"));
    player.click(1, 1);
    assert!(!player.displays("refusal"));
}

#[test]
fn a_range_reads_thousands_and_is_never_replaced() {
    let mut player = open("k=9");
    let whole = answer("k=9");
    let lines =
        |from: usize, to| Some(whole.split_inclusive('\n').take(to).skip(from - 1).collect());
    player.edit("from", "1,000");
    player.edit("to", "2000");
    assert_eq!(player.download(), lines(1000, 2000));
    for bad in ["1,00", "x", "5000"] {
        player.edit("from", bad);
        player.edit("to", "2001");
        assert_eq!((player.download(), player.shows("from").as_str()), (None, bad));
    }
    player.edit("to", "6 000");
    assert_eq!(player.download(), lines(5000, 6000));
}

#[test]
fn a_typed_input_is_read_again_for_another_judge() {
    let mut player = open("");
    player.edit("input", "3 6 8");
    player.edit("format", "pta");
    assert_eq!((player.hole(), player.shows("input").as_str()), ((3, 6), "3 6 8"));
    player.edit("export-format", "luogu-p1228");
    assert_eq!(player.hole(), (6, 8));
    player.edit("input", "4 16 9");
    player.edit("format", "pta");
    assert_eq!(player.shows("input"), "16 9 16");
}

#[test]
fn copied_is_said_only_of_the_text_that_shows() {
    let mut player = open("");
    for (dialog, id, field, value) in [
        (Command::OpenExport, "export-outcome", "export-format", "pta"),
        (Command::OpenEmbed, "embed-outcome", "embed-kind", "link"),
    ] {
        player.press(dialog);
        player.press(Command::Copy);
        let Some(Effect::Copy(text, shown)) = player.take_effects().pop() else {
            panic!("no copy")
        };
        assert_eq!(text, player.shows(shown));
        player.apply(Action::Report(Outcome::Copied));
        assert_eq!(player.shows(id), "Copied.");
        player.edit(field, value);
        assert_eq!(player.shows(id), "");
    }
}

#[test]
fn an_adjusted_judge_comes_back_as_it_was_left() {
    let link = "order=tr,tl,bl,br&origin=0";
    let mut player = open(link);
    player.press(Command::OpenExport);
    assert!(player.shows("export-summary").contains("(adjusted)"));
    player.edit("export-format", "pta");
    assert_eq!(player.download(), Some(answer("format=pta")));
    player.edit("export-format", "luogu-p1228");
    assert_eq!(player.download(), Some(answer(link)));

    player.press(Command::ResetFormat);
    player.edit("format", "pta");
    player.edit("format", "luogu-p1228");
    assert_eq!(player.download(), Some(answer("")));
}
