//! Work as it is handed in.

use std::io::{Cursor, Write};
use tromino_marking::page::Page;
use tromino_marking::{Class, Program, Row, Zip, csv_line};
use tromino_repair::Diagnosis;
use tromino_trial::Verdict;
use tromino_words::Lang;
use zip::write::{SimpleFileOptions, ZipWriter};

const C: &str = include_str!("../../../bench/programs/textbook.c");
const PYTHON: &str = include_str!("../../../bench/programs/loop.py");
const JAVA: &str = include_str!("../../player/listings/Main.java");

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn open(bytes: Vec<u8>) -> Class {
    Class::open(Box::new(Zip::new(Cursor::new(bytes), "class.zip").unwrap()), "class.zip").unwrap()
}

fn of_paths(paths: &str) -> Class {
    open(zip(&paths.split('\n').map(|path| (path.trim(), C.as_bytes())).collect::<Vec<_>>()))
}

fn cells(row: &Row) -> csv::StringRecord {
    let line = csv_line(row, Lang::English);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    reader.records().next().unwrap().unwrap()
}

/// Each student's name and number, and the files of their first program or else why they have none.
fn rows(mut class: Class) -> Vec<String> {
    let count = class.count();
    let row = |index| {
        let hand_in = class.hand_in(index);
        let row = match hand_in.programs.first() {
            Some(program) => Row::of_untried(&hand_in, program, &Default::default()),
            None => Row::of_nothing(&hand_in),
        };
        let cells = cells(&row);
        [&cells[0], &cells[7], if cells[8].is_empty() { &cells[6] } else { &cells[8] }].join("|")
    };
    (0..count).map(row).collect()
}

fn programs(files: &[(&str, &[u8])]) -> Vec<Program> {
    let class = zip(&[("2023001 Ada.zip", &zip(files)), ("2023002 Bob.c", b"")]);
    open(class).hand_in(0).programs
}

fn word(text: &str) -> Vec<u8> {
    let paragraph = |line: &str| {
        let line = line.replace('&', "&amp;").replace('<', "&lt;").replace("  ", "\u{a0} ");
        format!(
            r#"<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>{line}</w:t></w:r></w:p>"#
        )
    };
    let xml = format!(
        "<w:document><w:body>{}</w:body></w:document>",
        text.lines().map(paragraph).collect::<String>()
    );
    zip(&[("word/document.xml", xml.as_bytes())])
}

fn code(source: &str) -> Vec<&str> {
    source.lines().filter(|line| !line.trim().is_empty()).collect()
}

#[test]
fn moodles_and_canvass_students_are_named_and_their_ids_are_no_student_numbers() {
    let moodle = "Ada Lovelace_48213_assignsubmission_file_/a.c
        张三_48214_assignsubmission_file/2023002.c
        Bob Li_48215_assignsubmission_file_cover.c";
    assert_eq!(
        rows(of_paths(moodle)),
        ["Ada Lovelace||a.c", "Bob Li||cover.c", "张三|2023002|2023002.c"]
    );
    let canvas = "lovelaceada_100231_5512345_main-1.c
        lovelaceada_100231_5512346_report.pdf
        libob_LATE_100232_5512399_a.c";
    assert_eq!(rows(of_paths(canvas)), ["libob||a.c", "lovelaceada||main.c"]);
}

#[test]
fn below_wrappers_each_student_has_one_row_and_no_tool_has_any() {
    let paths = "20231215作业/名单.xlsx
        20231215作业/1班/计算机学院-计科1班-2023001-张三-棋盘覆盖.c
        20231215作业/1班/2023001张三实验报告.pdf
        20231215作业/1班/李四2023002/venv/lib/x.py
        20231215作业/1班/李四2023002/cmake-build-debug/CMakeFiles/id.c
        20231215作业/1班/李四2023002/QQ截图20231214.png
        20231215作业/1班/李四2023002/QQ截图20231215.png
        20231215作业/2班/B21030103_王五.rar
        20231215作业/2班/2023004 赵六/Debug/a.exe
        20231215作业/2班/venv/lib/y.py
        __MACOSX/20231215作业/._a.c";
    let rows = rows(of_paths(paths));
    let wanted = [
        "张三|2023001|计算机学院-计科1班-2023001-张三-棋盘覆盖.c",
        "李四|2023002|No program was found. These cannot be opened here",
        "赵六|2023004|No program in C, C++, Java or Python was found in a.exe.",
        "王五|B21030103|No program was found. These cannot be opened here",
    ];
    assert!(
        rows.len() == 4 && rows.iter().zip(wanted).all(|(row, start)| row.starts_with(start)),
        "{rows:#?}"
    );
}

#[test]
fn a_problems_number_does_not_make_two_students_one() {
    assert_eq!(of_paths("14601_alice.c\n14601_bob.c").count(), 2);
}

#[test]
fn a_monitors_zip_of_zips_with_names_in_gbk() {
    // The writer takes only UTF-8, so a name of the same length is changed afterwards.
    let (own, gbk) = (zip(&[("src/a.c", C.as_bytes())]), encoding_rs::GBK.encode("张三丰").0);
    let mut group = zip(&[("2023001-XXXXXX.zip", &own), ("2023002-Li Si.zip", &own)]);
    while let Some(at) = group.windows(6).position(|it| it == b"XXXXXX") {
        group[at..at + 6].copy_from_slice(&gbk);
    }
    let class = open(zip(&[("1班.zip", &group), ("2023003-late.zip", &own)]));
    assert_eq!(
        rows(class)[..2],
        ["张三丰|2023001|2023001-张三丰.zip/src/a.c", "Li Si|2023002|2023002-Li Si.zip/src/a.c"]
    );
}

#[test]
fn code_is_taken_from_among_a_reports_prose() {
    for (source, language) in [(C, "c"), (PYTHON, "python"), (JAVA, "java")] {
        let cut = ["\nint main", "\nk, ", "\nclass "]
            .iter()
            .find_map(|start| source.find(start))
            .unwrap_or(0);
        let (first, rest) = source.split_at(cut);
        let report = format!(
            "实验三 棋盘覆盖\n一、目的：掌握分治法（递归）。\nThe idea (see the book)\n{first}\nNow the rest, in turn:\n{rest}\n\
             运行结果：\n  0 2 3 3\n2 2 1 3\nT(k) = 4T(k-1) + O(1)，所以是 O(4^k)。\nIt works."
        );
        for (name, bytes) in
            [("报告.docx", word(&report)), ("a.txt", encoding_rs::GBK.encode(&report).0.into())]
        {
            let found = programs(&[(name, &bytes)]);
            assert_eq!((found.len(), &*found[0].language), (1, language), "{name}");
            assert_eq!(code(&found[0].source), code(source), "{name}");
        }
    }
}

#[test]
fn the_exercise_comes_before_an_editors_sample_and_a_source_before_its_report() {
    let sample = b"def print_hi(name):\n    print(name)\n";
    let found = programs(&[
        ("main.py", sample),
        ("z.c", C.as_bytes()),
        ("r.docx", &word(PYTHON)),
        ("copy/z.c", C.as_bytes()),
    ]);
    assert_eq!(
        found.iter().map(|it| it.source.as_bytes()).collect::<Vec<_>>(),
        [C.as_bytes(), sample]
    );
}

#[test]
fn each_limit_costs_one_student_and_is_named() {
    let nested = (0..5).fold(zip(&[("a.c", C.as_bytes())]), |inner, _| zip(&[("a.zip", &inner)]));
    let many: Vec<_> = (0..300).map(|count| format!("{count}.txt")).collect();
    let many = zip(&many.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>());
    let class = zip(&[
        ("1000001.zip", &nested),
        ("1000002.c", &vec![b' '; 5 << 20]),
        ("1000003.zip", b"Rar!"),
        ("1000004.zip", &many),
        ("1000005.docx", &zip(&[("word/document.xml", b"<a></b>")])),
        ("1000006.zip", &zip(&[("../../a.c", C.as_bytes())])),
    ]);
    let wanted = [
        "within more than 3",
        "over 4 MB",
        "is damaged",
        "Only 200 files",
        "cannot be opened",
        "a.c",
    ];
    let rows = rows(open(class));
    assert!(
        rows.len() == 6 && rows.iter().zip(wanted).all(|(row, words)| row.contains(words)),
        "{rows:#?}"
    );
    let crowd: Vec<_> = (0..2001).map(|count| (format!("{count}.c"), Vec::new())).collect();
    assert!(Class::open(Box::new(crowd), "x").is_err());
}

#[test]
fn a_class_list_names_those_who_handed_in_nothing() {
    let mut class = of_paths("lovelaceada_100231_5512345_a.c\n2023002张三丰.c\n李四.c");
    class.compare_with("学号,姓名\n2023001,Ada Lovelace\n2023002,张三丰\n2023003,张三\n2023004,李四\n0023005,=Eve").unwrap();
    let lines: Vec<_> = class.missing().iter().map(|row| csv_line(row, Lang::English)).collect();
    let rest = ",missing,,,,,No hand-in was found for this student.,";
    assert_eq!(lines, [format!("张三{rest}2023003,,,,\n"), format!("'=Eve{rest}\t0023005,,,,\n")]);
}

#[test]
fn a_platforms_rows_get_the_lists_numbers_only_where_that_is_sure() {
    let everybody = |paths: &str, list: &str| {
        let mut class = of_paths(paths);
        class.compare_with(list).unwrap();
        let here = (0..class.count()).map(|index| class.who(index).join("|"));
        here.chain(class.missing().iter().map(|row| csv_line(row, Lang::English)))
            .collect::<Vec<_>>()
    };
    let canvas = "garciajose_1203_88004_a.c\nmller_1204_88005_a.c";
    let list = "Student,ID,SIS User ID\n\"García, José\",7,20230003\nMüller,1204,20230004";
    assert_eq!(everybody(canvas, list), ["García, José|20230003", "Müller|20230004"]);

    let (one, other) =
        ("Li Wei_4411_assignsubmission_file_/a.c", "Li Wei_4412_assignsubmission_file_/a.c");
    let list = "2301001 Li Wei\n2301002 Li Wei";
    assert_eq!(everybody(&format!("{one}\n{other}"), list), ["Li Wei (4411)|", "Li Wei (4412)|"]);
    let unsure = "Li Wei,missing,,,,,One of the students with this name handed in nothing. The files do not say which.,,,,,\n";
    assert_eq!(everybody(one, list), ["Li Wei|", unsure]);
}

#[test]
fn a_damaged_zip_gives_rows_or_a_reason() {
    let whole =
        zip(&[("2023001.zip", &zip(&[("报告.docx", &word(C))])), ("b/a.py", PYTHON.as_bytes())]);
    for at in (0..whole.len()).step_by(3) {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x81;
        match Zip::new(Cursor::new(damaged), "class.zip")
            .and_then(|zip| Class::open(Box::new(zip), "class.zip"))
        {
            Ok(class) => assert!(!rows(class).is_empty()),
            Err(why) => assert!(why.render(Lang::English).starts_with("class.zip ")),
        }
    }
}

#[test]
fn a_sample_that_was_handed_out_earns_nothing() {
    let own = |slip| C.replacen("/ 2", slip, 1);
    let (shared, report) = (own("/ 3"), word(&own("/ 4")));
    let work: [(&str, &[u8]); 6] = [
        ("2023001 Ada/mine.c", shared.as_bytes()),
        ("2023002 Bob/mine.c", shared.as_bytes()),
        ("2023003 Cy/mine.c", shared.as_bytes()),
        ("2023004 Di/report.docx", &report),
        ("2023005 Ed/work.rar", b"Rar!"),
        ("2023006 Flo/.keep", b""),
    ];
    let samples = work.map(|(path, _)| format!("{}/sample.c", path.split('/').next().unwrap()));
    let samples = samples.each_ref().map(|path| (&**path, C.as_bytes()));
    let rows = rows(open(zip(&[work, samples].concat())));
    let endings = ["mine.c", "mine.c", "mine.c", "report.docx"];
    assert!(rows.iter().zip(endings).all(|(row, ending)| row.ends_with(ending)), "{rows:?}");
    let said = "sample.c does not count, since 6 hand-ins have it word for word.";
    assert!(rows[4].contains("work.rar") && rows[4].ends_with(said) && rows[5].ends_with(said));

    // Nor is a second try, under its student's name, that others have copied.
    let tries = ["2023001 Ada(1).c", "2023002 Bob(1).c", "2023003 Cy.c"];
    let (first, second) = (own("/ 5"), own("/ 6"));
    let firsts = [("2023001 Ada.c", first.as_bytes()), ("2023002 Bob.c", second.as_bytes())];
    let mut class = open(zip(&[&firsts[..], &tries.map(|it| (it, C.as_bytes()))].concat()));
    assert_eq!([0, 1, 2].map(|index| class.hand_in(index).programs.len()), [2, 2, 1]);

    // To have copied the textbook is not to have handed in a sample.
    assert_eq!(open(zip(&[&work[..1], &samples].concat())).hand_in(1).programs.len(), 1);
}

#[test]
fn a_second_try_with_no_number_joins_its_student_unless_two_have_the_name() {
    let paths = "2023001_徐丽.c\n徐丽(1).c\n2023002_张伟.c\n2023003_张伟.c\n张伟.c\n提交名单.txt";
    let names: Vec<_> = rows(of_paths(paths))
        .iter()
        .map(|row| row.rsplit_once('|').unwrap().0.to_owned())
        .collect();
    assert_eq!(names, ["徐丽|2023001", "张伟|2023002", "张伟|2023003", "张伟.c|"]);
    let row = csv_line(&Row::of_nothing(&of_paths(paths).hand_in(0)), Lang::English);
    assert!(row.contains("徐丽(1).c has no student number"), "{row}");
}

/// The warning, and each row's name, number and message.
fn against(paths: &str, list: &str) -> (String, Vec<String>) {
    let mut class = of_paths(paths);
    let warning = class.compare_with(list).unwrap().render(Lang::English);
    let missing = class.missing();
    let here = (0..class.count())
        .flat_map(|at| Row::of_nothing(&class.hand_in(at)).with_partners(class.partners(at)));
    let told = |row: Row| {
        let cells = cells(&row);
        [&cells[0], &cells[7], &cells[6]].join("|")
    };
    (warning, here.chain(missing).map(told).collect())
}

#[test]
fn a_mistyped_number_costs_nobody_their_row_or_their_mark() {
    let list = "2023004 王芳\n2023008 赵磊\n2023009 黄敏";
    let other = |number| {
        format!(
            "The hand-in has the number {number}, but the class list has this name with another."
        )
    };
    let (warning, rows) = against("2023009赵磊.c\n2023040王芳.c", list);
    assert!(warning.starts_with("Check whose these hand-ins are: 赵磊, 王芳."), "{warning}");
    let wanted = [
        format!("赵磊|2023008|{}", other(2023009)),
        format!("王芳|2023004|{}", other(2023040)),
        "黄敏|2023009|No hand-in was found for this student.".into(),
    ];
    assert_eq!(rows, wanted);

    let (_, rows) =
        against("2023008赵磊.c\n2023009赵磊.c\n2023009赵雷.c\n2023009黄敏.c\nmain.c", list);
    let wanted = [
        "赵磊|2023008|",
        &format!("赵磊||{}", other(2023009)),
        "赵雷|2023009|Another hand-in has this number too.",
        "黄敏|2023009|Another hand-in has this number too.",
        "main.c||This hand-in fits nobody on the class list. To count it for a student, put their number and name in its name.",
    ];
    assert_eq!(rows[..5], wanted);

    let mut class = of_paths("2023040王芳.c");
    class.compare_with(list).unwrap();
    assert_eq!(cells(&class.waiting(0))[6], format!("Not marked yet. {}", other(2023040)));

    // A list of names alone contradicts no number, and takes none away.
    assert_eq!(against("2023008赵磊.c", "赵磊"), (String::new(), vec!["赵磊|2023008|".into()]));
    assert_eq!(against("2023001张伟.c\n2023002张伟.c", "张伟\n张伟").0, "");
}

#[test]
fn a_listed_number_with_a_strangers_name_is_to_be_checked() {
    let list = "2023010 郑十\n2023011 Ada Lovelace\n2023012 吴九\n2023013 Bo Li";
    let paths = "2023010_刘强.c\n2023011 Alan Turing.c\n2023012 wujiu.c\n2023013 Li tiling.c";
    let (warning, rows) = against(paths, list);
    assert!(warning.contains("are: 刘强, Alan Turing."), "{warning}");
    assert_eq!(rows[0], "刘强|2023010|On the class list, this number belongs to 郑十.");
    assert_eq!(rows.len(), 6);
    assert!(
        rows[4].starts_with("郑十|2023010|A hand-in has this student's number, but the name 刘强.")
    );
}

#[test]
fn a_short_number_with_a_letter_is_no_part_of_a_name() {
    let list = "Student,ID,SIS User ID\n\"Lee, Ann\",1104,S9004\n\"Ray, Bob\",1105,S9005";
    let (warning, rows) = against("leeann_1104_55004_Ann Lee and Bob Ray.c", list);
    assert!(warning.contains("Lee, Ann, Ray, Bob"), "{warning}");
    assert!(rows[0].starts_with("Lee, Ann|S9004|") && rows[1].starts_with("Ray, Bob|S9005|"));
}

#[test]
fn a_file_that_may_be_a_namesakes_is_named_in_both_rows() {
    let (warning, rows) = against("2023001张伟.c\n张伟.c", "2023001 张伟\n2023002 张伟");
    let doubt = "张伟.c has been counted for 2023001, but may be from 2023002.";
    assert!(warning.contains("张伟") && rows.len() == 2, "{warning} {rows:?}");
    assert!(rows.iter().all(|row| row.contains(doubt)), "{rows:?}");
}

#[test]
fn a_latecomers_own_zip_is_one_student_and_a_class_with_a_date_is_not() {
    let students = |name: &str, paths: &[&str]| {
        let files = paths.iter().map(|path| (path.to_string(), C.as_bytes().to_vec()));
        let class = Class::open(Box::new(files.collect::<Vec<_>>()), name).unwrap();
        (0..class.count()).map(|index| class.who(index).join("|")).collect::<Vec<_>>()
    };
    let project = ["P/P.sln", "P/f.cpp", "P/main.cpp", "2023007实验报告.docx"];
    assert_eq!(students("late/2023007-杨帆.zip", &project), ["杨帆|2023007"]);
    assert_eq!(students("2023006 Ada.zip", &["src/Chess.java"]), ["Ada|2023006"]);
    assert_eq!(students("20261230周三.zip", &["张三.c", "李四.c"]), ["张三.c|", "李四.c|"]);
    assert_eq!(students("tiling-20261230.zip", &["ada.c", "bob.c"]), ["ada.c|", "bob.c|"]);
}

#[test]
fn a_latecomers_zip_beside_the_classs_costs_nobody_their_row() {
    let of = |paths: &[&str]| zip(&paths.iter().map(|it| (*it, C.as_bytes())).collect::<Vec<_>>());
    let moodle = |name| format!("{name}_assignsubmission_file_/a.c");
    let classes = [
        (
            of(&[&moodle("Ada King_101"), &moodle("Bo Li_102")]),
            of(&[&moodle("Cy Young_103")]),
            ["Ada King|", "Bo Li|", "Cy Young|"],
        ),
        (
            of(&["kingada_101_9001_a.c", "libo_102_9002_a.c"]),
            of(&["youngcy_LATE_103_9003_a.c"]),
            ["kingada|", "libo|", "youngcy|"],
        ),
        (
            of(&["2023001张三.c", "2023002李四.c"]),
            zip(&[("2023003-王五.zip", &of(&["m.c"]))]),
            ["张三|2023001", "李四|2023002", "王五|2023003"],
        ),
    ];
    let names = [["class.zip", "late.zip"], ["算法1班.zip", "补交.zip"]];
    let downloads = ["CS101-Tiling-48213.zip", "CS101-Tiling-48213 (1).zip"];
    let cases = classes.iter().flat_map(|class| names.map(|names| (class, names)));
    for ((class, late, wanted), names) in cases.chain([(&classes[0], downloads)]) {
        let class = open(zip(&[(names[0], class), (names[1], late)]));
        let found: Vec<_> = (0..class.count()).map(|index| class.who(index).join("|")).collect();
        assert!(
            found.len() == 3 && wanted.iter().all(|it| found.contains(&it.to_string())),
            "{found:?}"
        );
    }
}

#[test]
fn a_file_that_is_handed_in_twice_on_canvas_has_two_names() {
    let (first, second) = ("leeann_101_9001_a.c", "leeann_101_9002_a-1.c");
    let other = C.replace("/ 2", "/ 3");
    let mut class = open(zip(&[(first, other.as_bytes()), (second, C.as_bytes())]));
    let hand_in = class.hand_in(0);
    let program = hand_in.programs.iter().find(|it| it.source == C).unwrap();
    assert_eq!(&cells(&Row::of_untried(&hand_in, program, &Default::default()))[8], second);
}

#[test]
fn a_student_who_is_in_two_zips_or_folders_has_one_row_that_tells_them_apart() {
    let other = C.replace("/ 2", "/ 3");
    for (own, bos) in [
        ("Ann Lee_503_assignsubmission_file/a.c", "Bo Li_504_assignsubmission_file/a.c"),
        ("2023003 Ann Lee.c", "2023004 Bo Li.c"),
    ] {
        let [first, second] = [&other, C].map(|it| [(own, it.as_bytes()), (bos, C.as_bytes())]);
        let zips = zip(&[("one.zip", &zip(&first)), ("two.zip", &zip(&second))]);
        let within = |folder| move |(path, bytes)| (format!("{folder}/{path}"), bytes);
        let folders = [first.map(within("one")), second.map(within("two"))].concat();
        let folders = zip(&folders.iter().map(|it| (&*it.0, it.1)).collect::<Vec<_>>());
        for mut class in [open(zips), open(folders)] {
            let warning = class.compare_with("2023003 Ann Lee\n2023004 Bo Li").unwrap();
            assert!(warning.is_empty() && class.count() == 2 && class.missing().is_empty());
            let hand_in = class.hand_in(0);
            let fixed = hand_in.programs.iter().find(|it| it.source == C).unwrap();
            let cells = cells(&Row::of_untried(&hand_in, fixed, &Default::default()));
            assert!(&cells[7] == "2023003" && cells[8].starts_with("two"), "{cells:?}");
        }
    }
}

#[test]
fn a_file_that_names_two_students_counts_for_both() {
    for file in ["2023008赵敏_2023009黄强.c", "赵敏_黄强.c"] {
        let list = "2023008 赵敏\n2023009 黄强\n2023010 周杰";
        let (_, rows) = against(&format!("{file}\n2023010.c"), list);
        let doubted =
            rows.iter().filter(|row| row.contains("both 赵敏 and 黄强, so it counts")).count();
        assert!(
            rows.len() == 3 && doubted == 2 && rows.contains(&"周杰|2023010|".into()),
            "{rows:?}"
        );
    }
}

#[test]
fn so_is_one_with_latin_names_alone() {
    let list = "2023008 Ada Lovelace\n2023009 Alan Turing\n2023010 Mary Ann Lee\n2023011 Ann Lee";
    for file in [
        "2023008 Ada Lovelace/with Alan_Turing.c",
        "2023008 Ada Lovelace/turingalan.c",
        "2023008_Ada Lovelace_2023009_Alan Turing.c",
        "Ada Lovelace and Alan Turing.c",
    ] {
        let (_, rows) = against(&format!("{file}\n2023010 Mary Ann Lee/a.c"), list);
        let doubted = rows
            .iter()
            .filter(|row| row.contains("names both Ada Lovelace and Alan Turing"))
            .count();
        let mentions = rows.iter().filter(|row| row.contains("names both")).count();
        assert_eq!((rows.len(), doubted, mentions), (4, 2, 2), "{rows:?}");
    }
}

#[test]
fn a_file_that_names_three_students_has_both_doubts() {
    let list = "2023008 赵敏\n2023009 黄强\n2023010 周杰\n2023011 李娜";
    let (_, rows) = against("2023008赵敏_黄强_周杰.c\n2023011.c", list);
    assert!(rows[0].contains("赵敏 and 黄强") && rows[0].contains("赵敏 and 周杰"), "{rows:?}");
    assert!(rows[1].starts_with("黄强|2023009|") && rows[2].starts_with("周杰|2023010|"));
}

#[test]
fn so_does_one_in_the_first_students_own_zip() {
    for file in ["2023004刘洋_2023005陈静.c", "刘洋、陈静.c", "刘洋 陈静/main.c"] {
        let [joint, alone] = [file, "a.c"].map(|name| zip(&[(name, C.as_bytes())]));
        let mut class = open(zip(&[("2023004-刘洋.zip", &joint), ("2023006-周杰.zip", &alone)]));
        class.compare_with("2023004 刘洋\n2023005 陈静\n2023006 周杰").unwrap();
        assert_eq!(class.partners(0), [["陈静", "2023005"]], "{file}");
    }
}

#[test]
fn a_file_with_a_classmates_name_beside_ones_own_earns_them_nothing() {
    let mut class = of_paths("2023008赵敏/a.c\n2023008赵敏/黄强.c\n2023010周杰/a.c");
    class.compare_with("2023008 赵敏\n2023009 黄强\n2023010 周杰").unwrap();
    let [row] = &class.missing()[..] else { panic!("one is in doubt") };
    assert!(class.partners(0).is_empty() && cells(row)[6].contains("but names 黄强 too"));
    let mut summary = tromino_marking::Summary::default();
    summary.add(row);
    assert_eq!(summary.text(Lang::English), "Verdicts\n    1  No verdict\n");
}

#[test]
fn an_archive_that_cannot_be_opened_is_named_even_beside_a_program() {
    let (_, rows) = against("2023001张伟/a.c\n2023001张伟/final.rar\n2023001张伟/run.png", "");
    assert_eq!(rows, ["张伟|2023001|It also has final.rar, which cannot be opened here."]);
}

#[test]
fn programs_past_the_limit_are_named() {
    let versions: Vec<_> =
        (1..=9).map(|at| (format!("2023001 Ada/v{at}.c"), format!("{C}// {at}"))).collect();
    let files: Vec<_> = versions.iter().map(|(name, text)| (&**name, text.as_bytes())).collect();
    let hand_in = open(zip(&files)).hand_in(0);
    let row = cells(&Row::of_untried(&hand_in, &hand_in.programs[0], &Default::default()));
    assert_eq!(hand_in.programs.len(), 8);
    assert!(row[6].ends_with("These were not tried: v9.c."), "{row:?}");
}

#[test]
fn a_remark_beside_the_number_is_not_the_students_name() {
    for again in
        ["李娜2023002重交", "2023002李娜订正", "李娜_2023002_再来一次", "软件工程2023002李娜"]
    {
        let class = of_paths(&format!("2023001-邬迪.c\n2023002-李娜.c\n{again}.c"));
        assert_eq!(class.count(), 2, "{again}");
        assert_eq!(class.who(1), ["李娜", "2023002"]);
    }
}

#[test]
fn a_namesake_gets_no_share_of_a_file_that_has_the_others_number() {
    let mut class = of_paths("2023001-邬迪.c\n邬迪-2023001-再来一次.c\n2023002-李娜.c");
    class.compare_with("2023001 邬迪\n2023002 李娜\n2023009 邬迪").unwrap();
    assert!((0..class.count()).all(|index| class.partners(index).is_empty()));
    assert!(class.missing().iter().any(|row| &cells(row)[7] == "2023009"));
}

#[test]
fn a_kept_row_is_not_given_to_another_student() {
    let files = |names: &[&str]| names.iter().map(|&it| (it.into(), C.into())).collect();
    let mut page = Page::default();
    page.open(files(&["2023002 Bo.c", "2023003 Cy.c"]));
    page.next_program().unwrap();
    let mut diagnosis = Diagnosis::of_java();
    diagnosis.finding.verdict = Verdict::Accepted;
    let (index, marked) = page.finish(Ok(diagnosis)).unwrap();
    for (first, is_restored) in [("2023002 Bo.c", true), ("2023001 Al.c", false)] {
        let mut page = Page::default();
        page.open(files(&[first, "2023003 Cy.c"]));
        page.restore(index, marked.clone());
        assert_eq!(page.csv().contains("accepted"), is_restored);
    }
}

#[test]
fn a_bare_name_beside_the_class_may_be_either_namesakes() {
    let early = zip(&[("2023001张伟.c", C.as_bytes()), ("2023002李娜.c", C.as_bytes())]);
    let mut class = open(zip(&[("class.zip", &early), ("张伟.c", C.as_bytes())]));
    let warning = class.compare_with("2023001 张伟\n2023002 李娜\n2023014 张伟").unwrap();
    assert!(warning.render(Lang::English).contains("these hand-ins are: 张伟."));
}

#[test]
fn a_mistyped_number_does_not_make_its_owner_missing() {
    let mut class = of_paths("2023001张伟.c\n2023006.c\n2023006赵敏.c");
    class.compare_with("2023001 张伟\n2023006 杨磊\n2023007 赵敏").unwrap();
    let [owner] = &class.missing()[..] else { panic!() };
    let owner = cells(owner);
    assert_eq!([&owner[0], &owner[1]], ["杨磊", "unreadable"]);
    assert!(owner[6].starts_with("2023006.c has been counted for 赵敏"), "{owner:?}");
}

#[test]
fn canvass_chinese_names_are_told_from_a_name_with_a_class_and_a_number() {
    let canvas = "张伟_10231_5550001_main.c
        张伟_10231_5550002_报告.pdf
        520030001王芳_10236_5550007_a.c
        名单.csv";
    assert_eq!(rows(of_paths(canvas)), ["王芳|520030001|a.c", "张伟||main.c"]);
    assert_eq!(rows(of_paths("李娜_LATE_10237_5550009_a.c")), ["李娜||a.c"]);
    for others in ["", "\n李四_2301_2023002_a.c", "\n李四2023002.c"] {
        let class = of_paths(&format!("张三_2301_2023001_a.c{others}"));
        assert_eq!(class.who(0), ["张三", "2023001"], "{others}");
    }
    let dated = of_paths("张三_2023001_1215_a.c\n李四_2023002_1215_a.c");
    assert_eq!(dated.who(0), ["张三", "2023001"]);
}

#[test]
fn a_name_on_a_platform_may_have_the_family_name_last() {
    let (warning, rows) = against("娜 李_501233_assignsubmission_file/a.c", "2023003 李娜");
    assert_eq!((&*warning, &rows[..]), ("", &["李娜|2023003|".to_owned()][..]));
}

#[test]
fn with_no_numbers_a_report_joins_its_program_and_every_listed_number_has_a_row() {
    let paths = "刘洋.c\n刘洋实验报告.pdf\n王芳-棋盘覆盖.c\n王芳-补交.c";
    let (warning, rows) = against(paths, "2023004 王芳\n2023005 刘洋");
    assert!(rows[0].starts_with("刘洋|2023005|刘洋实验报告.pdf has no student number"), "{rows:?}");
    assert_eq!(rows[1..], ["王芳|2023004|Another hand-in has this name too."; 2]);
    assert!(warning.contains("王芳") && !warning.contains("刘洋"), "{warning}");

    // Either of two namesakes may have handed in the report.
    let (_, rows) = against("刘洋.c\n刘洋实验报告.pdf", "2023004 刘洋\n2023005 刘洋");
    let is_doubted = |row: &String| row.contains("the files do not say whose");
    assert!(rows.len() == 2 && rows.iter().all(is_doubted), "{rows:?}");
}
