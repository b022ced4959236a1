//! The programs in a package are built and run, and held to the Rust ones.

use crate::run::{Folder, finish};
use std::path::Path;
use tromino_core::Preset;

pub(crate) fn build(folder: &Folder, source: &str, program: &str) {
    folder.write("testlib.h", include_str!("programs/testlib.h"));
    let line = format!("-std=c++11 -Wall -Werror -I. -o {program} {source}");
    finish(&mut folder.command_of(Path::new("c++"), &line), "").success();
}

#[test]
fn each_reference_solution_writes_the_data() {
    let variants = [
        "dbsdfz --centre last --origin 0 --separator comma",
        "pta --order br,tl,tr,bl --first-number 0 --hole-mark -1 --size k",
    ];
    for format in Preset::all().iter().map(|preset| preset.name).chain(variants) {
        let folder = Folder::new();
        folder.run(&format!("package --for luogu --format {format} --max-k 3 --out .")).success();
        build(&folder, "solution.cpp", "solution");
        for case in 1..=13 {
            let ran = finish(
                &mut folder.command_of(&folder.path("solution"), ""),
                folder.read(&format!("{case}.in")),
            );
            assert_eq!(ran.success(), folder.read(&format!("{case}.out")), "{format}");
        }
    }
}

#[test]
fn a_statement_follows_the_courses_variant() {
    let folder = Folder::new();
    let variant = "--format textbook --first-number 0 --order tr,tl,bl,br --wording plain";
    let said = folder.run(&format!("package --for hydro {variant} --max-k 2 --out .")).success();
    assert!(said.contains("only in the sample") && said.contains("a tile’s number too"), "{said}");
    let statement = folder.read("problem_en.md") + &folder.read("problem_zh.md");
    assert!(statement.contains("0 for the missing square"), "{statement}");
    for untrue in ["princess", "公主", "No tile has the number"] {
        assert!(!statement.contains(untrue), "{statement}");
    }
}

#[test]
fn each_checker_speaks_its_systems_protocol() {
    for (system, checker, data, order, codes) in [
        ("hydro", "testdata/checker.cpp", "testdata/1", "in OUT ANS", [0, 1, 3]),
        ("luogu", "checker.cpp", "1", "in OUT ANS", [0, 1, 3]),
        ("hustoj", "checker.cpp", "data/1", "in ANS OUT", [0, 1, 3]),
        ("hustoj", "checker.cpp", "data/1", "in ./user.out ANS", [0, 1, 3]),
        (
            "kattis",
            "output_validators/checker/checker.cpp",
            "data/secret/01",
            "in ANS .",
            [42, 43, 3],
        ),
    ] {
        let folder = Folder::new();
        let line = format!("package --for {system} --format luogu-p1228 --max-k 2 --out .");
        folder.run(&line).success();
        folder.run(&line).is_refused_with("--force");
        build(&folder, checker, "spj");
        folder.write("in", folder.read(&format!("{data}.in")));
        folder.write("right", folder.run("solve in").success());
        folder.write("wrong", "1 1 4\n");
        let code = |(student, answer): (&str, &str)| {
            folder.write("user.out", folder.read(student));
            let mut spj = folder.command_of(
                &folder.path("spj"),
                &order.replace("OUT", student).replace("ANS", answer),
            );
            finish(&mut spj, folder.read(student)).code
        };
        assert_eq!(
            [("right", "right"), ("wrong", "right"), ("right", "wrong")].map(code),
            codes,
            "{system}"
        );
    }
}

#[test]
fn a_right_program_has_its_time_on_hydro_and_hustoj() {
    let folder = Folder::new();
    folder.run("package --for hydro --format luogu-p1228 --max-k 10 --out hydro").success();
    let config = folder.read("hydro/testdata/config.yaml");
    let cases = config.lines().filter_map(|line| line.split_once(".out, time: "));
    let seconds: Vec<u32> =
        cases.map(|case| case.1.trim_end_matches("s}").parse().unwrap()).collect();
    let count = seconds.len();
    assert!(folder.path(&format!("hydro/testdata/{count}.in")).exists());
    assert!(!folder.path(&format!("hydro/testdata/{}.in", count + 1)).exists());
    assert!(2 * seconds.iter().sum::<u32>() <= 60 && seconds.ends_with(&[2, 2, 2]), "{seconds:?}");

    for (format, has_solution) in [("luogu-p1228", false), ("pta", true)] {
        folder
            .run(&format!("package --for hustoj --format {format} --max-k 6 --out {format}"))
            .success();
        let xml = folder.read(&format!("{format}/problem.xml"));
        let cases = xml.matches("<test_input").count();
        assert!(xml.contains(&format!("<time_limit unit=\"s\">{cases}<")));
        assert_eq!(xml.contains("<solution"), has_solution);
    }
}
