//! Whose each file is, by its path.

use super::*;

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
        20231215作业/1班/提交情况.xlsx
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
fn a_kept_row_is_not_given_to_another_student() {
    let files = |names: &[&str]| names.iter().map(|&it| (it.into(), C.into())).collect();
    let mut page = Page::default();
    page.open(files(&["2023002 Bo.c", "2023003 Cy.c"]), false);
    page.next_program().unwrap();
    let mut diagnosis = Diagnosis::of_java();
    diagnosis.finding.verdict = Verdict::Accepted;
    let (index, marked) = page.finish(Ok(diagnosis)).unwrap();
    for (first, is_restored) in [("2023002 Bo.c", true), ("2023001 Al.c", false)] {
        let mut page = Page::default();
        page.open(files(&[first, "2023003 Cy.c"]), false);
        page.restore(index, marked.clone());
        assert_eq!(page.csv().contains("accepted"), is_restored);
    }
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
fn a_folder_or_a_zip_of_latecomers_is_not_one_student() {
    let code = C.as_bytes();
    for group in ["补交", "late", "第2组(组长李明)", "algo"] {
        let in_folder = of_paths(&format!("2023003李娜.c\n{group}/2023011孙丽.c\n{group}/赵磊.c"));
        let late = zip(&[("2023011孙丽.c", code), ("赵磊.c", code)]);
        let in_zip = open(zip(&[("2023003李娜.c", code), (&format!("{group}.zip"), &late)]));
        assert_eq!([in_folder.count(), in_zip.count()], [3, 3], "{group}");
    }
    assert_eq!(of_paths("2023003李娜.c\n补交/2023011孙丽.c").who(1), ["孙丽", "2023011"]);
    assert_eq!(of_paths("Al.c\nlate/Bo.c\nlate/Cy.c").count(), 3);
    let own = of_paths("lina/方法一.c\nlina/方法二.c\n王芳/方法一.c\n王芳/任务二.c");
    assert_eq!(own.count(), 2);
}

#[test]
fn a_latecomer_does_not_change_who_was_in_the_class() {
    let code = C.as_bytes();
    let plain = zip(&[("ada.c", code), ("bob.c", code)]);
    for class in [zip(&[("inner.zip", &plain)]), plain] {
        let late = zip(&[("a.c", code), ("b.c", code)]);
        let mut page = Page::default();
        page.open(vec![("algo.zip".into(), class), ("cy.zip".into(), late)], true).unwrap();
        let csv = page.csv();
        let names: Vec<_> = csv.lines().skip(1).filter_map(|it| it.split(',').next()).collect();
        assert_eq!(names, ["ada.c", "bob.c", "cy.zip"]);
    }
}

#[test]
fn a_date_beside_the_number_is_not_the_students_number() {
    for (file, number) in [
        ("2023001张三_20231215.c", "2023001"),
        ("20231215-2023001-张三.c", "2023001"),
        ("20230101张三_20231215103022.c", "20230101"),
        ("20230101张三_103022.c", "20230101"),
    ] {
        assert_eq!(of_paths(file).who(0), ["张三", number], "{file}");
    }
}

#[test]
fn a_folder_that_is_alone_may_be_one_students() {
    for name in ["陈静", "Max Chen"] {
        assert_eq!(of_paths(&format!("2023003李娜.c\nlate/{name}/tiling.c")).who(1), [name, ""]);
    }
    assert_eq!(rows(of_paths("陈静/a.c\n陈静/b.pdf")), ["陈静||陈静/a.c"]);
    for folder in ["王老师", "软件230101", "软件工程230101-实验二"] {
        let paths = ["张伟", "李娜", "刘洋"].map(|name| format!("{folder}/{name}.c"));
        assert_eq!(of_paths(&paths.join("\n")).count(), 3, "{folder}");
    }
    assert_eq!(of_paths("2023001邬迪/方法一.c\n2023001邬迪/任务二.c").count(), 1);
}

#[test]
fn work_with_only_a_name_joins_its_student_in_another_folder_of_the_same_section() {
    for (paths, count) in [
        ("2023003李娜.c\n订正/李娜.c", 1),
        ("源代码/李娜.c\n实验报告/2023003-李娜.pdf", 1),
        ("源代码/李娜.c\n报告/李娜.pdf", 1),
        ("李娜_48214_assignsubmission_file/a.c\n补交/李娜-修改版.c", 1),
        ("1班/2023003李娜.c\n1班/重交/李娜.c", 1),
        ("1班/2023003李娜.c\n2班/李娜.c", 2),
    ] {
        assert_eq!(of_paths(paths).count(), count, "{paths}");
    }
}

#[test]
fn a_number_that_several_students_share_is_none_of_theirs() {
    let moodle = "Wei Li_70001_assignsubmission_file/COMP20007_A1.c
        Wei Li_70002_assignsubmission_file/COMP20007_A1.c";
    assert_eq!(
        rows(of_paths(moodle)),
        ["Wei Li (70001)||COMP20007_A1.c", "Wei Li (70002)||COMP20007_A1.c"]
    );
    let dated = of_paths("张伟-20261015.c\n李娜-20261015.c\n王芳-20261015.c");
    assert_eq!(dated.who(0), ["张伟-20261015.c", ""]);
    let mut coded = of_paths("COMP20007_AnnLee.c\nCOMP20007_BoLi.c\nCOMP20007_CyWu.c");
    assert!(coded.compare_with("Ann Lee\nBo Li\nCy Wu").unwrap().is_empty());
    assert_eq!(coded.who(0), ["Ann Lee", ""]);
    assert_eq!(of_paths("2023001_a.c\n2023001_b.c\n2023001_c.c").who(0)[1], "2023001");
}

#[test]
fn namesakes_with_no_number_are_told_apart_by_their_folders() {
    let class = of_paths("1班/张伟.c\n2班/张伟.c\n实验二要求.txt");
    assert_eq!(rows(class), ["1班/张伟.c||张伟.c", "2班/张伟.c||张伟.c"]);
}

#[test]
fn a_student_of_statistics_is_no_tally() {
    assert_eq!(of_paths("2023001张三.c\n统计1班王芳.rar\n提交情况统计.xlsx").count(), 2);
}
