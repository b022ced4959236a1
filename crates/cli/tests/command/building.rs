//! `tromino test` on source files. This needs `cc`, `c++`, `javac` and `python3`.

use crate::run::{Folder, Ran, finish, utf16};
use encoding_rs::GBK;

pub(crate) const C: &str = include_str!("../../../../docs/examples/pta.c");
pub(crate) const CPP: &str = include_str!("programs/cover.cpp");
const PYTHON: &str = include_str!("programs/cover.py");
const JAVA: &str = include_str!("programs/Cover.java");

/// Also checks that nothing is left beside the source, or in the temporary folder.
fn test(name: &str, source: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    folder.write(name, source);
    let mut command = folder.command(&format!("test --max-k 1 ./{name}"));
    let ran = finish(command.env("TMPDIR", folder.path("")), "");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
    ran
}

#[track_caller]
fn assert_passes(name: &str, source: impl AsRef<[u8]>, reads: &str) {
    let said = test(name, source).success();
    assert!(said.contains("All 4 inputs are accepted") && said.contains(reads), "{said}");
}

#[test]
fn c_is_built_as_notepad_saves_it() {
    assert_passes("-a.C", utf16(C), "row, column, side. It counts from 1");
}

#[test]
fn cpp_is_built_from_gbk() {
    assert_passes("棋盘.cpp", GBK.encode(CPP).0, "side, row, column. It counts from 0");
}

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
fn a_compile_error_is_shown_with_its_line() {
    for (name, source, line) in [
        ("a.c", "\nint main() { return x; }", ":2:"),
        ("a.java", "\nclass A { int x = y; }", ":2:"),
        ("a.py", "\nprint 1", "line 2"),
    ] {
        let ran = test(name, source);
        assert!(ran.stdout.contains("does not compile") && ran.stdout.contains(line), "{ran:?}");
        assert_eq!(ran.code, 1);
    }
}

#[test]
fn a_missing_compiler_is_not_the_programs_fault() {
    let folder = Folder::new();
    folder.write("a.cpp", CPP);
    let ran = finish(folder.command("test a.cpp").env("PATH", folder.path("")), "");
    ran.is_refused_with("must be on the PATH: g++, clang++, c++");
}

#[test]
fn the_listings_of_explain_print_what_the_core_does() {
    for (name, source) in [
        ("a.cpp", include_str!("../../../player/listings/chessboard.cpp")),
        ("a.py", include_str!("../../../player/listings/chessboard.py")),
        ("Main.java", include_str!("../../../player/listings/Main.java")),
    ] {
        let folder = Folder::new();
        folder.write(name, source);
        // An exact judge, with its input changed to the textbook's.
        let exact =
            "--format noip2007 --size k --origin 0 --hole-mark 0 --width 0 --separator space";
        for format in ["--format textbook --max-k 1", &format!("{exact} --max-k 2")] {
            folder.run(&format!("test {format} ./{name}")).success();
        }
    }
}

#[test]
fn a_judge_that_counts_from_0_gets_its_report_from_0() {
    let ran = Folder::new().feed("check - --format textbook --k 1 --hole 2,1", "1 0\n1 1\n");
    assert!(ran.stdout.contains("around (0,1), but the princess is at (1,0)"), "{ran:?}");
    assert!(ran.stdout.contains("\n 0 |"), "{ran:?}");
}
