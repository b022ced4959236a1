//! The verdict and the wrong line, with real compilers.

use crate::JAVA;
use crate::run::{Folder, shared};
use serde_json::{Value, json};
use std::fs;

fn cases(list: &str, ending: &str) -> Vec<Value> {
    let text = fs::read(shared("programs").join(list)).unwrap();
    let mut cases: Vec<Value> = serde_json::from_slice(&text).unwrap();
    cases.retain(|case| case["file"].as_str().unwrap().ends_with(ending));
    cases
}

/// Holds the report on `source` to `case`, and has any change tried again by itself.
fn assert_case(source: &str, case: &Value) {
    let (folder, name) = (Folder::new(), case["file"].as_str().unwrap());
    folder.write(name, source);
    let format = case["format"].as_str().map_or(String::new(), |name| format!("--format {name}"));
    let ran = folder
        .run(&format!("test --json {format} {} {name}", case["flags"].as_str().unwrap_or("")));
    let (report, verdict) = (ran.json(), case["verdict"].as_str().unwrap_or("wrong"));
    let code = ["accepted", "", "", "limited"].iter().position(|&it| it == verdict).unwrap_or(1);
    assert_eq!((&report["verdict"], ran.code), (&json!(verdict), code as i32), "{case}: {report}");
    let (lines, first) = (case["lines"].as_array().unwrap(), &report["suspects"][0]);
    if lines.is_empty() {
        return assert_eq!(
            [&report["suspects"], &report["fixed"]],
            [&json!([]), &Value::Null],
            "{case}"
        );
    }
    assert!(lines.contains(&first["line"]) && first["proved"] == true, "{case}: {report}");
    let words = case["says"].as_str().unwrap_or("");
    assert!(first["message"].as_str().unwrap().contains(words), "{case}: {first}");
    folder.write(name, report["fixed"].as_str().unwrap());
    let mended = folder.run(&format!("test --json {format} --max-k 2 {name}")).json();
    assert!(mended["suspects"] == json!([]) && mended["k"].is_null(), "{case}: {mended}");
}

fn assert_each(ending: &str) {
    let whole = cases("index.json", ending);
    assert!(!whole.is_empty());
    for case in whole {
        let path = shared("programs").join(case["file"].as_str().unwrap());
        assert_case(&fs::read_to_string(path).unwrap(), &case);
    }
    for mut case in cases("slips.json", ending) {
        let path = shared("../bench/programs").join(case["file"].as_str().unwrap());
        let slips: Vec<[String; 2]> = serde_json::from_value(case["slips"].clone()).unwrap();
        let slip = |source: String, [right, wrong]: &[String; 2]| source.replacen(right, wrong, 1);
        case["flags"] = case["flags"].as_str().unwrap_or("--max-k 3").into();
        assert_case(&slips.iter().fold(fs::read_to_string(path).unwrap(), slip), &case);
    }
}

#[test]
fn each_program_in_c() {
    assert_each(".c");
}

#[test]
fn each_program_in_cpp() {
    assert_each(".cpp");
}

#[test]
fn each_program_in_python() {
    assert_each(".py");
}

#[test]
fn each_program_in_java() {
    assert_each(".java");
    let line = JAVA.lines().position(|line| line.contains(" - 1")).unwrap() + 1;
    let case = json!({"file": "a.java", "flags": "--max-k 2", "lines": [line]});
    assert_case(&JAVA.replacen(" - 1", " + 1", 1), &case);
}

#[test]
fn slips_in_a_program_that_has_its_board_in_its_source() {
    let program = fs::read_to_string(shared("programs/letters_in_source.py")).unwrap();
    for (right, wrong, verdict, line) in [
        ("board[r][c]", "board[r][r]", "unreadable", 17),
        ("= row, col", "= row, row", "wrong", 15),
    ] {
        let case = json!({"file": "a.py", "verdict": verdict, "lines": [line]});
        assert_case(&program.replacen(right, wrong, 1), &case);
    }
    let textbook = fs::read_to_string(shared("../bench/programs/textbook.c")).unwrap();
    let main = "int main(void) {
        ChessBoard(0, 0, 3, 4, 8);
        for (int i = 0; i < 8; i++, puts(\"\"))
            for (int j = 0; j < 8; j++) printf(\"%d \", board[i][j]);
    }";
    let program = textbook.split("int main").next().unwrap().to_owned() + main;
    for (right, wrong) in
        [("dc >= tc + s", "dc >= tc + dr"), ("tr + s, tc + s, s)", "tr + s, s + s, s)")]
    {
        let line = program.lines().position(|line| line.contains(right)).unwrap() + 1;
        assert_case(&program.replacen(right, wrong, 1), &json!({"file": "a.c", "lines": [line]}));
    }
}

#[test]
fn a_slip_that_leaves_no_board_in_a_program_that_takes_arguments() {
    let textbook = fs::read_to_string(shared("../bench/programs/textbook.c")).unwrap();
    let main = "int main(int argc, char **argv) {
        if (argc != 4) return puts(\"Give k, a row and a column.\");
        int side = 1 << atoi(argv[1]);
        ChessBoard(0, 0, atoi(argv[2]), atoi(argv[3]), side);
        for (int i = 0; i > side; i++, puts(\"\"))
            for (int j = 0; j < side; j++) printf(\"%d \", board[i][j]);
    }";
    let source =
        format!("#include <stdlib.h>\n{}{main}", textbook.split("int main").next().unwrap());
    let line = source.lines().position(|line| line.contains("i > side")).unwrap() + 1;
    let case =
        json!({"file": "a.c", "flags": "--max-k 3", "verdict": "unreadable", "lines": [line]});
    assert_case(&source, &case);
}

#[test]
fn no_change_passes_by_giving_tiles_their_size_for_a_label() {
    let textbook = fs::read_to_string(shared("../bench/programs/textbook.c")).unwrap();
    for (right, wrong) in [("tile++", "tile"), ("] = t;", "] = tile;")] {
        let folder = Folder::new();
        folder.write("a.c", textbook.replace(right, wrong));
        let report = folder.run("test --json --max-k 3 a.c").json();
        assert_eq!(report["verdict"], "wrong");
        assert!(!report["fixed"].as_str().unwrap().contains("] = s"), "{report}");
    }
    let by_size = textbook.replace("tile++", "size").replacen("dc >= tc", "dc > tc", 1);
    assert_case(&by_size, &json!({"file": "a.c", "flags": "--max-k 3", "lines": [17]}));
}

#[test]
fn a_function_alone_is_called_with_boards() {
    let program = fs::read_to_string(shared("programs/no_base_fixed_hole.py")).unwrap();
    let python = program
        .split("side = 8")
        .next()
        .unwrap()
        .replace("g[r][c] = side", "g[r][c] = 1000 * side + 32 * top + left");
    let python = python.replacen("\n", "\n    if side == 1: return\n", 1);
    let textbook = fs::read_to_string(shared("../bench/programs/textbook.c")).unwrap();
    let c = textbook.split("int main").next().unwrap();
    for (name, source, line) in [
        ("a.c", c.replacen("dc >= tc", "dc > tc", 1), 17),
        ("a.py", python.replace(">= left", "> left"), 7),
    ] {
        let folder = Folder::new();
        folder.write(name, source);
        let report = folder.run(&format!("test --json --max-k 3 {name}")).json();
        assert_eq!(
            [&report["verdict"], &report["suspects"][0]["line"]],
            [&json!("wrong"), &json!(line)],
            "{report}"
        );
        assert!(
            report["message"].as_str().unwrap().contains("Nothing calls your function, so we did")
        );
        folder.write(name, report["fixed"].as_str().unwrap());
        assert_eq!(folder.run(&format!("test --max-k 3 {name}")).code, 3);
    }
}
