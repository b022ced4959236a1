use crate::run::{Folder, tromino, utf16};
use serde_json::json;

#[test]
fn a_right_answer_is_accepted_as_powershell_saves_it() {
    let folder = Folder::new();
    let answer = tromino("solve --format pta --k 3 --hole 2,7").success();
    folder.write("1.in", utf16("2 7 8\r\n"));
    folder.write("1.out", utf16(&answer.replace('\n', "\r\n")));
    assert!(folder.run("check --format pta --input 1.in 1.out").success().starts_with("Accepted"));
    assert!(folder.feed("check --k 3 --hole 2,7 -", answer).success().contains("Valid tiling"));
}

#[test]
fn a_wrong_order_is_named_in_either_language() {
    let folder = Folder::new();
    folder.write(
        "1.out",
        tromino("solve --format pta --order tl,tr,bl,br --k 2 --hole 1,1").success(),
    );
    let line = "check --format pta --k 2 --hole 1,1 1.out";
    let ran = folder.run(&format!("{line} --json"));
    let mut report = ran.json();
    assert!(report["message"].take().as_str().unwrap().contains("bottom-left before bottom-right"));
    let expected = json!({"verdict": "wrong", "valid_tiling": true, "diagnosis": "quadrant-order",
        "line": 3, "cell": [3, 1], "message": null});
    assert_eq!((ran.code, report), (1, expected));
    assert!(folder.run(&format!("{line} --lang zh")).stdout.contains("先递归左下象限"));
}

#[test]
fn a_small_board_gets_a_picture_of_the_fault() {
    let line = "check --format luogu-p1228 --k 2 --hole 1,1 -";
    let ran = Folder::new().feed(line, "3 3 1\n2 2 1\n1 4 3\n4 1 2\n");
    let picture =
        " 1 |  @   2   3   3\n 2 |  2   2   1   3\n 3 |  4   1   1 > .<\n 4 |  4   4 [ .][ .]\n";
    assert!(ran.code == 1 && ran.stdout.contains(picture), "{}", ran.stdout);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.run("check --k 2 --hole 1,1 huge").is_refused_with("256 MB");
    folder.run("check --k 13 --hole 1,1 huge").is_refused_with("up to k = 12");
    folder.run("check huge").is_refused_with("--input FILE");
}

#[test]
fn an_endless_output_gets_a_verdict() {
    let mut child = Folder::new().command("check --json --format pta --k 3 --hole 1,1 -");
    let mut child = child.current_dir(".").spawn().unwrap();
    let written = std::io::copy(&mut std::io::repeat(b' '), &mut child.stdin.take().unwrap());
    assert_eq!(written.unwrap_err().kind(), std::io::ErrorKind::BrokenPipe);
    let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains(r#""diagnosis":"too-long""#), "{report}");
}

#[test]
fn an_override_alone_does_not_pick_a_list_judge() {
    let grid = tromino("solve --format pta --k 2 --hole 1,1").success();
    let ran = Folder::new().feed("check --origin 0 --k 2 --hole 1,1 -", grid);
    assert!(ran.code == 0 && ran.stderr.contains("No judge is named"), "{ran:?}");
}
