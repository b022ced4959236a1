//! How the command shows a wrong line. `tests/outside/lines.rs` has what it finds.

use crate::run::Folder;
use serde_json::json;

const RIGHT: &str = include_str!("../../../../bench/programs/textbook.c");

fn with_slip(right: &str, wrong: &str) -> Folder {
    let folder = Folder::new();
    assert!(RIGHT.contains(right));
    folder.write("a.c", RIGHT.replacen(right, wrong, 1));
    folder
}

#[test]
fn the_line_is_shown_as_a_compiler_would_and_the_change_only_on_request() {
    let folder = with_slip("tr + s, tc + s - 1, s)", "tr + s, tr + s - 1, s)");
    let ran = folder.run("test --max-k 3 a.c");
    let wanted = "\
a.c:27: The argument `tr + s - 1` is 1 when `ChessBoard` gets it for `dc`, where the fixed line would pass 5. \
This happens in `ChessBoard(0, 4, 0, 4, 4)`, with `tr = 0, s = 2`.
   27 |         ChessBoard(tr + s, tc, tr + s, tr + s - 1, s);
      |                                        ^~~~~~~~~~
";
    assert!(
        ran.code == 1 && ran.stdout.contains(wanted) && !ran.stdout.contains("tc + s - 1"),
        "{ran:?}"
    );
    let diff = "@@ -27,1 +27,1 @@
-        ChessBoard(tr + s, tc, tr + s, tr + s - 1, s);
+        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
";
    assert!(folder.run("test --max-k 3 --fix a.c").stdout.ends_with(diff));
    assert_eq!(folder.run("test --max-k 3 --json a.c").json()["fixed"], RIGHT);
    assert_eq!(
        folder.run("test --max-k 3 --json --verdict-only a.c").json()["suspects"],
        json!([])
    );
}

#[test]
fn the_mended_program_settles_a_guess_at_how_it_counts() {
    let folder = Folder::new();
    let from_one = RIGHT.replace("(0, 0, dr, dc, size)", "(0, 0, dr - 1, dc - 1, size)");
    folder.write("a.c", from_one.replace("size / 2", "size % 2"));
    let guessed = folder.run("test --max-k 3 --verdict-only a.c").stdout;
    assert!(guessed.contains("As a guess") && guessed.contains("counted from 0"), "{guessed}");
    let said = folder.run("test --max-k 3 a.c").stdout;
    assert!(said.contains("the princess at (1,1):\n\n2\n1 1\n"), "{said}");
    assert!(said.contains("It counts from 1.") && said.contains("a.c:10:"), "{said}");
    assert!(said.contains("`ChessBoard(0, 0, 0, 0, 2)`, with `size = 2`.\n"), "{said}");
    assert!(!said.contains("guess") && !said.contains("--format"), "{said}");
}

#[test]
fn a_line_that_needs_two_changes_is_said_to() {
    let folder = with_slip("tc, tr + s, tc + s - 1, s)", "tc, tr + s + 1, tr + s - 1, s)");
    let said = folder.run("test --max-k 3 a.c").stdout;
    assert!(said.contains("this line in more than one place"), "{said}");
}

#[test]
fn a_line_end_with_the_wrong_slash_is_mended_and_not_removed() {
    let ran = with_slip(r#"printf("\n")"#, r#"printf("/n")"#).run("test --max-k 2 --fix a.c");
    assert!(ran.stdout.contains("with a backslash"), "{ran:?}");
    assert!(ran.stdout.contains(r#"+        printf("\n");"#), "{ran:?}");
}

#[test]
fn a_source_that_is_too_long_to_search_is_said_to_be() {
    let padded = format!("tr + s, tc, s) /* {} */", "x".repeat(30_000));
    let ran = with_slip("tr + s, tc + s - 1, s)", &padded).run("test --max-k 2 a.c");
    assert!(ran.stdout.contains("over 30 kB, so its wrong line was not looked for"), "{ran:?}");
}

#[test]
fn branches_that_must_change_places_are_not_said_to_be_one_line() {
    let folder = Folder::new();
    let source = RIGHT.replace("&size, &dr, &dc);", "&dr, &dc, &size), dr--, dc--;");
    let source: Vec<_> = source.lines().filter(|line| !line.contains("Side")).collect();
    folder.write("a.c", source.join("\n").replace("%6d", "%4d"));
    let said = folder.run("test --format pta --max-k 2 a.c").stdout;
    assert!(said.contains("Proved by trying") && !said.contains("line alone"), "{said}");
}

#[test]
fn a_slip_that_no_change_is_tried_for_is_named() {
    for (name, source, words) in [
        ("a.c", "int main() {\n  if (0);\n  return 0;\n}", "On line 2, a `;`"),
        ("a.c", "#include <stdio.h>\nint a;\nint main() { scanf(\"%d,%d\", &a, &a); }", "commas"),
        ("a.py", "int(input())", "input().split()"),
        ("a.py", "print(1)；", "full-width"),
    ] {
        let folder = Folder::new();
        folder.write(name, source);
        let ran = folder.run(&format!("test --format pta --verdict-only {name}"));
        assert!(ran.stdout.contains(words), "{ran:?}");
    }
}

#[test]
fn an_input_of_two_lines_that_is_read_as_one_is_named() {
    let folder = Folder::new();
    folder.write("a.py", "k, x, y = input().split()");
    let ran = folder.run("test --format luogu-p1228 --verdict-only a.py");
    assert!(ran.stdout.contains("The input has 2 lines"), "{ran:?}");
}

#[test]
fn a_leftover_pair_of_files_is_one_mistake() {
    let files = "freopen(\"in\", \"r\", stdin);\n    freopen(\"out\", \"w\", stdout);\n    scanf(";
    let report = with_slip("scanf(", files).run("test --max-k 2 --json a.c").json();
    assert_eq!(report["suspects"].as_array().unwrap().len(), 2, "{report}");
    assert!(!report["fixed"].as_str().unwrap().contains("freopen"));
}

#[test]
fn a_slip_in_a_macro_is_on_the_macros_line() {
    let folder = Folder::new();
    let source = RIGHT.replace("size / 2", "HALF(size)");
    folder.write("a.c", format!("#define HALF(n) ((n) / 3)\r\n{}", source.replace('\n', "\r\n")));
    let report = folder.run("test --max-k 2 --json a.c").json();
    assert_eq!(report["suspects"][0]["line"], 1, "{report}");
}

#[test]
fn where_nothing_is_proved_only_facts_are_given() {
    let folder = Folder::new();
    let source = "#include <stdio.h>
        int g[9][9];
        void lay(int r, int c) { g[r][c] = 7; }
        int main() {
            int k, r, c;
            scanf(\"%d %d %d\", &k, &r, &c);
            for (int i = 0; i < 1 << k << k; i++) if (i != (r << k) + c) lay(i >> k, i % (1 << k));
            for (int i = 0; i < 1 << k << k; i++) printf((i + 1) % (1 << k) ? \"%d \" : \"%d\\n\", g[i >> k][i % (1 << k)]);
        }";
    folder.write("a.c", source);
    let said = folder.run("test --max-k 2 --fix a.c").stdout;
    assert!(
        said.contains("a.c:3: This line wrote the 7") && said.contains("`lay(0, 1)`"),
        "{said}"
    );
    assert!(said.contains("No line is proved to be") && !said.contains("@@"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hole_that_the_clock_picks_is_drawn_anew_in_each_run() {
    let program = include_str!("../../../../tests/programs/own_hole_run_together.c")
        .replace("<stdio.h>", "<stdio.h>\n#include <stdlib.h>\n#include <time.h>")
        .replace("scanf(\"%d\", &k);", "k = 2; srand(time(0));")
        .replace("[256][256]", "[4][4]")
        .replace("pave(0,", "int c = rand() % COLUMNS; board[1][c] = -1; pave(0,")
        .replace("side - 1, 1);", "1, c);");
    for (columns, verdict) in [("4", "limited"), ("5", "wrong")] {
        let folder = Folder::new();
        folder.write("a.c", program.replace("COLUMNS", columns));
        let said = folder.run("test --json a.c").stdout;
        assert!(said.contains(&format!("\"verdict\":\"{verdict}\"")), "{said}");
    }
}
