//! `tromino mark`.

use crate::building::{C, CPP};
use crate::run::Folder;
use std::fs;
use std::io::Write;

pub(crate) fn class(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, text) in files {
        let path = folder.path("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Each row after the header, without its message.
pub(crate) fn rows(sheet: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    let cells = |row: csv::StringRecord| row.iter().take(6).collect::<Vec<_>>().join("|");
    reader.records().map(|row| cells(row.unwrap())).collect()
}

#[test]
fn each_submission_gets_its_own_row_whatever_the_others_do() {
    let fails_in_row_4 = C.replace("    cover(0, 0", "    if (row == 4) return 3;\n    cover(0, 0");
    let folder = class(&[
        (".hidden.c", C),
        ("a, \"b\".c", &fails_in_row_4),
        ("broken.c", "int main( {"),
        ("essay.docx", ""),
        ("floods.c", "#include <stdio.h>\nint main() { for (;;) puts(\"?\"); }"),
        ("张三/notes.txt", ""),
        ("张三/src/棋盘.cpp", CPP),
    ]);
    let sheet = folder.run("mark class --max-k 2 --verdict-only").success();
    assert!(sheet.starts_with("\u{FEFF}name,verdict,passed,tried,smallest failing input,cause,"));
    let wanted = [
        "a, \"b\".c|wrong|16|20|4 1 4|crash",
        "broken.c|unreadable|0|0||compile-error",
        "essay.docx|unreadable|0|0||",
        "floods.c|unreadable|0|0||output-limit",
        "张三|accepted|20|20||",
    ];
    assert_eq!(rows(&sheet), wanted);
}

#[test]
fn a_compile_error_has_its_line() {
    let folder =
        class(&[("a.c", "int main() {\n  int x, x;\n}"), ("b.py", "k = int(input())\n\nif k\n")]);
    let sheet = folder.run("mark class --max-k 2").success();
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records();
    assert_eq!(rows.map(|row| row.unwrap()[10].to_owned()).collect::<Vec<_>>(), ["2", "3"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_nobody_out() {
    let interrupts = "import os, time\nos.kill(os.getppid(), 2)\ntime.sleep(60)";
    let folder = class(&[("Ada.py", interrupts), ("Bo.py", interrupts), ("Cy.py", interrupts)]);
    folder.write("list.txt", "Ada\nBo\nCy\nDi");
    let ran = folder.run("mark class --unconfined --class-list list.txt");
    assert_eq!(rows(&ran.stdout), ["Ada|||||", "Bo|||||", "Cy|||||", "Di|missing||||"]);
    assert_eq!((ran.code, ran.stdout.matches("Not marked yet").count()), (130, 3));
}

#[test]
fn joint_work_gives_both_students_the_score_and_a_page() {
    let folder = class(&[("2023001张三_2023002李四.c", C), ("2023003王五.c", "")]);
    folder.write("list.txt", "2023001 张三\n2023002 李四\n2023003 王五");
    let ran = folder.run("mark class --max-k 2 --class-list list.txt --feedback pages.zip");
    let both: Vec<_> = ran.stdout.lines().filter(|row| row.contains("counts for both")).collect();
    assert!(both.len() == 2 && both.iter().all(|row| row.ends_with(",100")), "{ran:?}");
    let pages = zip::ZipArchive::new(fs::File::open(folder.path("pages.zip")).unwrap()).unwrap();
    assert!(pages.index_for_name("2023002_李四.html").is_some());
}

#[test]
fn a_row_gives_no_input_that_is_a_mere_guess_and_says_what_is_empty() {
    let crashes =
        "#include <stdio.h>\nint a, *p;\nint main() { scanf(\"%d%d%d\", &a, &a, &a); return *p; }";
    let sheet = class(&[("a.c", crashes), ("b.c", "\n")])
        .run("mark class --max-k 2 --verdict-only")
        .success();
    assert_eq!(rows(&sheet), ["a.c|wrong|0|1||crash", "b.c|unreadable|0|0||"]);
    assert!(sheet.contains("fails on every input") && sheet.contains("b.c is empty"), "{sheet}");
}

#[test]
fn a_program_for_windows_is_marked_for_a_judge_as_it_is_in_the_page() {
    let folder = class(&[("a.c", &format!("#include <conio.h>\n{C}"))]);
    let sheet = folder.run("mark class --format pta --max-k 1").success();
    assert_eq!(rows(&sheet), ["a.c|accepted|4|4||"]);
    assert!(sheet.contains("Most judges will not compile it"), "{sheet}");
}

#[test]
fn a_file_that_may_be_a_namesakes_gives_neither_of_them_a_score() {
    let folder = class(&[("王芳.c", C), ("2023004王芳.c", "int main() {}")]);
    folder.write("list.txt", "2023003 王芳\n2023004 王芳");
    let sheet = folder.run("mark class --max-k 1 --verdict-only --class-list list.txt").stdout;
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records().flatten();
    let marks: Vec<_> = rows.map(|row| [&row[7], &row[1], &row[11]].join("|")).collect();
    assert_eq!(marks, ["2023004|accepted|", "2023003|unreadable|"]);
}

#[test]
fn a_row_counts_cells_as_its_judge_does() {
    let bare = "#include <stdio.h>\nint main() { puts(\"0 1\\n1 2\"); }";
    let sheet = class(&[("a.c", bare)]).run("mark class --format textbook --max-k 1").success();
    assert!(sheet.contains("(0,1)") && !sheet.contains("counts from 1"), "{sheet}");
}

#[test]
fn a_hang_costs_one_run_and_one_row() {
    let folder = class(&[("a.c", "int main() { for (;;); }"), ("b.c", C)]);
    let sheet =
        folder.run("mark class --format pta --max-k 2 --time-limit 0.5 --verdict-only").success();
    assert_eq!(
        rows(&sheet),
        ["a.c|wrong|0|1|1 1 2|timeout", "b.c|wrong|4|20|1 1 4|quadrant-order"]
    );
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let folder = class(&[("+1", ""), ("-1", ""), ("=1+1.c", ""), ("@A1", "")]);
    let sheet = folder.run("mark class --lang zh").success();
    assert!(sheet.starts_with("\u{FEFF}名称,"));
    for row in csv::Reader::from_reader(sheet.as_bytes()).records().map(Result::unwrap) {
        assert!(row[0].starts_with('\'') && !row[6].starts_with(['+', '-', '=', '@']), "{row:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_in_gbk_is_shown_as_chinese() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let folder = class(&[("a.c", "")]);
    let name = encoding_rs::GBK.encode("李四的作业.txt").0;
    fs::write(folder.path("class").join(OsStr::from_bytes(&name)), "").unwrap();
    assert!(folder.run("mark class").success().contains("\n李四的作业.txt,"));
}

#[test]
fn it_writes_over_nothing_unless_told_to() {
    let folder = class(&[("a.c", "")]);
    folder.write("marks.csv", "last week");
    folder.run("mark class --out marks.csv").is_refused_with("exists already");
    assert_eq!(folder.run("mark class --out marks.csv --force").success(), "");
    for twice in ["--class-list ./marks.csv --out marks.csv --force", "--out new --summary new"] {
        folder.run(&format!("mark class {twice}")).is_refused_with("is given twice");
    }
    assert_eq!(rows(&folder.read("marks.csv")).len(), 1);
}

#[test]
fn a_folder_with_no_hand_in_is_a_wrong_call() {
    let folder = class(&[(".DS_Store", "")]);
    folder.run("mark class").is_refused_with("holds no hand-in");
    folder.run("mark missing").is_refused_with("Cannot read missing");
    folder.run("mark class/.DS_Store").is_refused_with("is neither a folder nor a zip");
}

#[test]
fn a_zip_gives_a_gradebook_feedback_and_a_summary() {
    let whole = include_str!("../../../../bench/programs/textbook.c");
    let (recursion, main) = whole.split_at(whole.find("int main").unwrap());
    let recursion = recursion.replace("tr + s, tc + s - 1, s)", "tr + s, tc, s)");
    let header =
        "#pragma once\nextern int board[256][256];\nvoid ChessBoard(int, int, int, int, int);";
    let main =
        format!("#include <stdio.h>\n#include \"cover.h\"\nstatic int spare;\n{main}// <script>");
    let recursion = format!("{recursion}\nstatic char spare;\n");
    let folder = Folder::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path("class.zip")).unwrap());
    for (name, text) in [
        ("hw/2023001张三/main.c", &*main),
        ("hw/2023001张三/cover.h", header),
        ("hw/2023001张三/cover.c", &recursion),
        ("hw/2023002李四/old.c", "int main() { int board; return board / 2 }"),
        ("hw/2023002李四/new.txt", ""),
        ("hw/2023002李四/a.c", C),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    folder.write(
        "list.csv",
        encoding_rs::GBK.encode("学号,姓名\r\n2023001,张三\r\n2023003,王五\r\n").0,
    );
    let flags = "--max-k 4 --class-list list.csv --feedback feedback.zip --summary summary.txt";
    let ran = folder.run(&format!("mark class.zip {flags}"));
    let not_listed = "Check whose these hand-ins are: 李四. Their rows say why.\n";
    assert_eq!((ran.code, &*ran.stderr), (0, not_listed));
    let sheet = ran.stdout;
    let cells =
        |row: csv::StringRecord| [0, 1, 7, 9, 10, 11].map(|at| row[at].to_owned()).join("|");
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes())
        .records()
        .map(|row| cells(row.unwrap()))
        .collect();
    assert_eq!(
        rows,
        [
            "张三|wrong|2023001|1|cover.c:27|25",
            "李四|accepted|2023002|4||100",
            "王五|missing|2023003|||"
        ]
    );
    assert!(folder.read("summary.txt").ends_with("faults\n    1  A wrong argument in a call\n"));
    let mut feedback =
        zip::ZipArchive::new(fs::File::open(folder.path("feedback.zip")).unwrap()).unwrap();
    let page = std::io::read_to_string(feedback.by_name("2023001_张三.html").unwrap()).unwrap();
    for part in [
        "<pre>4\n0 0</pre>",
        "<img",
        ", which is cover.c:27: The argument <code>tc</code> is 0",
        "// &lt;script&gt;",
    ] {
        assert!(page.contains(part), "{part}");
    }
}
