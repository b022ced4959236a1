use crate::run::{Folder, tromino};

#[test]
fn what_is_solved_is_accepted_with_or_without_its_board() {
    let folder = Folder::new();
    folder.write("grid", tromino("solve --board 128x125 --hole 70,3 --format textbook").success());
    for board in ["--board 128x125 --hole 70,3", "--board 128x125", ""] {
        assert!(folder.run(&format!("check grid {board}")).success().starts_with("Valid tiling"));
    }
    let elsewhere = folder.run("check grid --board 128x125 --hole 1,1 --json");
    assert_eq!((elsewhere.code, &elsewhere.json()["diagnosis"]), (1, &"other-hole".into()));
    let tile = tromino("locate --board 2x3 --hole none --cell 2,3").json();
    assert_eq!(tile["cells"].to_string(), "[[1,3],[2,2],[2,3]]");
    assert_eq!(
        tromino("solve --board 8x8 --hole 3,6").success(),
        tromino("solve --k 3 --hole 3,6").success()
    );
}

#[test]
fn no_tiling_is_exit_1_and_a_bad_size_exit_2() {
    for task in ["solve", "render", "locate --step 1", "check -"] {
        let ran = tromino(&format!("{task} --board 5x5 --hole 2,3"));
        assert!(
            ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains("9 marks"),
            "{ran:?}"
        );
        for size in ["129x3", "0x5", "5", "99999999999x2"] {
            tromino(&format!("{task} --board {size}")).is_refused_with("1 to 128");
        }
    }
}

#[test]
fn a_seed_gives_one_hole() {
    let solve = |seed| tromino(&format!("solve --k 4 --hole random --seed {seed}")).success();
    assert!(solve("王") == solve("王") && solve("王") != solve("李"));
}
