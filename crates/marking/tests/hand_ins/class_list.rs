//! The hand-ins against the class list.

use super::*;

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
fn a_namesake_gets_no_share_of_a_file_that_has_the_others_number() {
    let mut class = of_paths("2023001-邬迪.c\n邬迪-2023001-再来一次.c\n2023002-李娜.c");
    class.compare_with("2023001 邬迪\n2023002 李娜\n2023009 邬迪").unwrap();
    assert!((0..class.count()).all(|index| class.partners(index).is_empty()));
    assert!(class.missing().iter().any(|row| &cells(row)[7] == "2023009"));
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

#[test]
fn a_student_with_no_hand_in_is_pointed_to_those_that_fit_nobody() {
    let mut class = of_paths("李明华的作业.c\n计科1班陈静.c\n黄 敏.c\nzhoujie.c\n2022009王五.c");
    class.compare_with("2023001 李明华\n2023002 陈静\n2023003 黄敏\n2023005 周杰").unwrap();
    let [row] = &class.missing()[..] else { panic!("one is not found") };
    assert!(cells(row)[6].ends_with("fit nobody on the list: zhoujie.c."), "{row:?}");
}

#[test]
fn the_lists_name_goes_before_a_word_beside_the_number() {
    let (warning, rows) = against("2023003lina.c\n2023004.c.c", "2023003 李娜\n2023004 王芳");
    assert_eq!((&*warning, rows.join(" ")), ("", "李娜|2023003| 王芳|2023004|".into()));
    assert_eq!(of_paths("2023004.cpp.txt").who(0), ["2023004.cpp.txt", "2023004"]);
}

#[test]
fn a_folder_with_no_name_is_no_partner() {
    let paths = "2023003李娜.c\n新建文件夹/王芳.c\n新建文件夹/王芳.pdf\n新建文件夹/b.rar";
    let mut class = of_paths(paths);
    assert!(class.compare_with("2023003 李娜\n2023004 王芳").unwrap().is_empty());
    assert_eq!(class.who(1), ["王芳", "2023004"]);
}

#[test]
fn a_classmates_program_in_ones_own_folder_is_to_be_checked() {
    for (file, is_doubted) in [
        ("2023005刘洋", true),
        ("2023005", true),
        ("刘洋", true),
        ("刘洋_李娜", false),
        ("main", false),
    ] {
        let paths = format!("2023004李娜/{file}.c\n2023005刘洋.c");
        let (warning, rows) = against(&paths, "2023004 李娜\n2023005 刘洋");
        assert_eq!(rows[0].contains("may not be this student’s own"), is_doubted, "{file}");
        assert_eq!(warning.contains("李娜"), is_doubted, "{file}");
    }
}

#[test]
fn other_words_beside_a_listed_name_are_no_partner() {
    let (_, rows) = against("A1_AnnLee.c\nBo Li tiling 99999.c", "2023001 Ann Lee\n2023002 Bo Li");
    assert_eq!(rows.len(), 2, "{rows:?}");
    assert_eq!(rows[0], "Ann Lee|2023001|");
    assert!(rows[1].starts_with("Bo Li|2023002|The hand-in has the number 99999"), "{rows:?}");
}
