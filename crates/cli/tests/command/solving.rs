use crate::run::{Folder, tromino, utf16};
use sha2::{Digest, Sha256};
use std::io::Read;

const SAMPLE: &str = "   0   2   3   3\n   2   2   1   3\n   5   1   1   4\n   5   5   4   4\n";

#[test]
fn every_known_answer_is_written_byte_for_byte() {
    let rows = include_str!("../../../core/tests/cases/answers.json");
    let rows: Vec<serde_json::Value> = serde_json::from_str(rows).unwrap();
    assert_eq!(rows.len(), 54);
    for row in rows {
        let line = format!("solve --format {}", row["format"].as_str().unwrap());
        let answer = Folder::new().feed(&line, row["input"].as_str().unwrap()).success();
        assert_eq!(format!("{:x}", Sha256::digest(answer)), row["sha256"], "{row}");
    }
}

#[test]
fn input_as_people_save_it_reads_like_clean_input() {
    let folder = Folder::new();
    for input in [utf16("1 1 4\r\n"), "\u{feff}\n1\t1,4".into(), "１\u{3000}１　４ \r\n\r\n".into()]
    {
        folder.write("1.in", input);
        assert_eq!(folder.run("solve --format pta 1.in").success(), SAMPLE);
    }
}

#[test]
fn bad_input_is_refused_with_its_value_and_its_fix() {
    let folder = Folder::new();
    for (input, words) in [
        ("1 1 6", "The side cannot be 6: use a power of two, such as 8"),
        ("0 1 4", "Row 0 is off the board: use 1 to 4. Counting starts at 1"),
        ("1 1", "has only 2"),
        ("1 1 4 4", "but has 4"),
        ("1 x 4", "“x” is not a whole number"),
        (&"1 ".repeat(40_000), "over 64 kB"),
    ] {
        folder.feed("solve --format pta", input).is_refused_with(words);
    }
}

#[test]
fn wrong_calls_are_refused() {
    for (line, words) in [
        ("solve missing.in", "Cannot read missing.in"),
        ("solve --k 16 --hole 1,1", "Whole outputs stop at k = 15"),
        ("solve --k 28 --hole 1,1", "from 0 to 27"),
        ("solve --k 2 --hole 5,1", "from 1 to 4"),
        ("solve --k 2 --hole 1,1 --format poj", "luogu-p1228"),
        ("solve --k 2 --hole 1,1 --width 3", "--width has no effect"),
        ("solve --k 2 --hole 1,1 --from 4 --to 2", "from 4 to 5"),
        ("solve --k 2 --hole 1,1 --format pta --to 2", "pta is a grid"),
        ("solve --k 99 --hole 1,1 --lang zh", "k 不能是 “99”"),
        ("locate --k 2 --hole 1,1 --step 6", "from 1 to 5"),
        ("render --k 2 --hole 1,1 --step 6", "from 0 to 5"),
    ] {
        tromino(line).is_refused_with(words);
    }
}

#[test]
fn a_range_of_steps_works_at_any_size() {
    let line = "solve --k 27 --hole 1,1 --from 6004799503160660";
    assert_eq!(tromino(line).success(), "134217728 134217725 2\n134217728 134217728 1\n");
    assert_eq!(tromino("solve --k 3 --hole 3,3 --from 2 --to 3").success(), "2 2 4\n1 1 4\n");
}

#[test]
fn an_answer_long_enough_for_two_threads_is_its_halves_joined() {
    let solve = |range| tromino(&format!("solve --k 11 --hole 377,610{range}")).success();
    let is_equal = solve("") == solve(" --to 700000") + &solve(" --from 700001");
    assert!(is_equal);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("solve --k 14 --hole 1,1").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in ["solve --k 1 --hole 1,1", "solve --k 14 --hole 1,1"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        crate::run::finish(Folder::new().command(line).stdout(full), "")
            .is_refused_with("Cannot write the output");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn messages_follow_the_locale() {
    let folder = Folder::new();
    let mut command = folder.command("solve");
    command.env("LANGUAGE", "zh_CN");
    crate::run::finish(&mut command, "1").is_refused_with("needs three numbers");
    crate::run::finish(command.env_remove("TROMINO_LANG"), "1").is_refused_with("输入应为三个整数");
}

#[test]
fn locate_finds_a_tile_by_cell_or_by_step() {
    let locate =
        |what| tromino(&format!("locate --k 2 --hole 1,1 --format luogu-p1911 {what}")).success();
    assert_eq!(locate("--cell 3,3"), "{\"step\":1,\"number\":3,\"cells\":[[2,3],[3,2],[3,3]]}\n");
    assert_eq!(locate("--step 1"), locate("--cell 3,3"));
    assert_eq!(locate("--cell 1,1"), "null\n");
}

#[test]
fn render_draws_the_numbers_of_the_step() {
    let svg = tromino("render --k 2 --hole 1,1 --format pta --first-number 70 --step 2").success();
    assert!(svg.starts_with("<svg xmlns"));
    assert_eq!([">70<", ">71<", ">72<"].map(|number| svg.matches(number).count()), [3, 3, 0]);
}

#[test]
fn formats_lists_each_preset_with_a_sample() {
    let listing = tromino("formats").success();
    assert_eq!(listing.matches("Sample output:").count(), 10);
    assert!(listing.contains("pta: ") && listing.contains("       2   0   3   3\n"), "{listing}");
}

#[test]
fn completions_know_the_subcommands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = tromino(&format!("completions {shell}")).success();
        assert!(script.contains("locate") && script.contains("shape-codes"));
    }
}
