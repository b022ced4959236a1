//! `render` against the pictures in `tests/golden/render`. `TROMINO_RENEW=1` draws them again.

use crate::run::{shared, tromino};
use std::fs;

const PICTURES: [(&str, &str); 25] = [
    ("one-cell", "--k 0 --hole 1,1"),
    ("empty", "--k 2 --hole 1,2 --step 0"),
    ("whole", "--k 3 --hole 3,6"),
    ("dark", "--k 3 --hole 3,6 --step 9 --theme dark"),
    ("small", "--k 3 --hole 3,6 --pixels 120"),
    ("pta", "--k 2 --hole 4,1 --format pta --first-number 10"),
    ("from-zero", "--k 2 --hole 4,1 --origin 0 --step 3"),
    ("chinese", "--k 2 --hole 1,2 --step 2 --explain --lang zh"),
    ("growing", "--k 3 --hole 3,6 --view growing --step 7"),
    ("levels", "--k 3 --hole 3,6 --view levels --step 4"),
    ("by-depth", "--k 3 --hole 3,6 --colour depth"),
    ("by-shape", "--k 3 --hole 3,6 --colour shape --theme dark"),
    ("explain", "--k 3 --hole 3,6 --step 8 --explain"),
    ("explain-centre-last", "--k 3 --hole 3,6 --step 8 --explain --centre last"),
    ("explain-growing", "--k 3 --hole 3,6 --step 3 --explain --view growing"),
    ("explain-levels", "--k 3 --hole 3,6 --step 3 --explain --view levels --colour depth"),
    ("slabs", "--board 13x19 --hole 6,9 --pixels 400"),
    ("marks", "--board 5x5 --hole 2,3 --where"),
    ("cut-off", "--board 2x8 --hole 1,6 --step 0"),
    ("squeezed", "--board 5x8 --hole 3,2 --step 0"),
    ("no-hole", "--board 6x4 --step 5"),
    ("zoom", "--k 6 --hole 20,41 --zoom 21,40,6"),
    ("large", "--k 10 --hole 377,610 --step 30000 --pixels 160"),
    ("largest", "--k 27 --hole 5,134217728 --step 700000000000000 --pixels 160 --explain"),
    ("largest-zoom", "--k 27 --hole 100000000,99999999 --zoom 100000000,100000000,6"),
];

#[test]
fn render_draws_the_golden_pictures() {
    let mut differing = Vec::new();
    for (name, flags) in PICTURES {
        let path = shared(&format!("golden/render/{name}.svg"));
        let drawn = tromino(&format!("render {flags}")).success();
        if std::env::var_os("TROMINO_RENEW").is_some() {
            fs::write(&path, &drawn).unwrap();
        }
        if fs::read_to_string(&path).ok() != Some(drawn) {
            differing.push(format!("{name}.svg: tromino render {flags}"));
        }
    }
    assert!(differing.is_empty(), "if on purpose, set TROMINO_RENEW=1: {differing:#?}");
}
