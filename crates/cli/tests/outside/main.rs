//! `tromino test` on Java and Python, and on each of `tests/programs`. This needs `javac`, `python3`
//! and some minutes, so `cargo xtask outside` runs it.

#![cfg(unix)]

mod lines;
#[path = "../command/run.rs"]
#[allow(dead_code, reason = "the other tests of the command use the rest")]
mod run;
#[path = "../command/source.rs"]
mod source;

use encoding_rs::GBK;
use source::{assert_does_not_compile, assert_passes, assert_prints_what_the_core_does};

const PYTHON: &str = include_str!("cover.py");
const JAVA: &str = include_str!("Cover.java");

#[test]
fn java_is_built_from_gbk_whatever_its_file_and_package_are_called() {
    assert_passes("张三.java", GBK.encode(JAVA).0, "k, row, column. It counts from 0");
}

#[test]
fn python_is_run_from_gbk_whether_it_says_so_or_not() {
    for first_line in ["", "# coding: gbk\n"] {
        let source = format!("{first_line}{PYTHON}");
        assert_passes("random.py", GBK.encode(&source).0, "k, row, column. It counts from 1");
    }
}

#[test]
fn python_sets_up_its_packages_only_for_a_program_that_may_need_them() {
    for line in [
        "import sys, os.path; assert sys.flags.no_site",
        "exit()",
        "import sys\ntry: import numpy\nexcept ImportError: assert not sys.flags.no_site",
        "import sys; __import__('math'); assert not sys.flags.no_site",
    ] {
        let folder = run::Folder::new();
        folder.write("a.py", format!("{PYTHON}{line}"));
        let said = folder.run("test --max-k 1 --verdict-only a.py").success();
        assert!(said.contains("All 4 inputs are accepted"), "{line}: {said}");
    }
}

#[test]
fn a_compile_error_is_shown_with_its_line() {
    assert_does_not_compile("a.java", "\nclass A { int x = y; }", ":2:");
    assert_does_not_compile("a.py", "\nprint 1", "line 2");
}

#[test]
fn the_listings_of_explain_print_what_the_core_does() {
    assert_prints_what_the_core_does(
        "a.py",
        include_str!("../../../player/listings/chessboard.py"),
    );
    assert_prints_what_the_core_does(
        "Main.java",
        include_str!("../../../player/listings/Main.java"),
    );
}

#[test]
fn the_stages_own_pieces_please_every_judge() {
    for name in ["a.py", "Main.java"] {
        source::assert_stages_please(name, tromino_core::Preset::all(), 2);
    }
}

#[test]
fn a_java_student_goes_through_the_stages_as_files() {
    let folder = run::Folder::new();
    let said = |line: &str| folder.run(&format!("stages work {line}")).stdout;
    folder.run("stages work").is_refused_with("--format");
    assert!(said("--format noip2007").contains("Write it in work/Stage1.java"));
    assert!(said("--hint 2").contains("( @)"));
    let judge = tromino_core::Preset::named("noip2007").unwrap();
    let track = tromino_stages::Track { language: tromino_trial::Language::Java, judge };
    let [first, second, third, _, last] =
        tromino_stages::Stage::ALL.map(|stage| track.model(stage));
    folder.write("work/Stage1.java", first.replace("col >= left", "col > left"));
    let failed = said("");
    assert!(failed.contains("which is 1.") && failed.contains("work/Stage1.java:5:"), "{failed}");
    for (number, piece) in [(1, first), (2, second), (3, third), (5, last)] {
        folder.write(&format!("work/Stage{number}.java"), piece);
    }
    assert!(said("").contains("Write it in work/Stage4.java"));
    assert!(said("--stage 5").contains("Stage 4 has not passed"));
    folder.run("test --format noip2007 --max-k 2 work/finished/Main.java").success();
}

#[cfg(target_os = "linux")]
#[test]
fn programs_of_several_files_are_marked_in_java_and_python() {
    let folder = run::Folder::new();
    let listing = include_str!("../../../player/listings/Main.java");
    let starter = "package app;\nimport app.parts.Tiler;\npublic class Start {\n\
        public static void main(String[] words) throws Exception { Tiler.begin(words); }\n}";
    let tiler = listing.replace("class Main", "class Tiler").replace("void main", "void begin");
    for (name, text) in [
        ("ada/src/app/Start.java", starter.into()),
        ("ada/src/app/parts/Tiler.java", format!("package app.parts;\n{tiler}")),
        ("bob/tiling.py", format!("{PYTHON}\nassert __name__ == \"tiling\"")),
        ("bob/main.py", "import tiling".into()),
    ] {
        std::fs::create_dir_all(folder.path("class").join(name).parent().unwrap()).unwrap();
        folder.write(&format!("class/{name}"), text);
    }
    let sheet = folder.run("mark class --max-k 2").success();
    assert!(sheet.contains("ada,accepted") && sheet.contains("bob,accepted"), "{sheet}");
}
