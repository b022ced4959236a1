use super::{Draft, Tier, patches};
use crate::outline::Outline;
use crate::patch::patched;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tromino_trial::Language;

const PROGRAMS: [(Language, &str); 4] = [
    (Language::C, include_str!("../../../../tests/programs/unused_hole_args.c")),
    (Language::Cpp, include_str!("../../../../bench/programs/vectors.cpp")),
    (Language::Java, include_str!("../../../../tests/programs/BoardInSource.java")),
    (Language::Python, include_str!("../../../../bench/programs/class.py")),
];
const TYPED: [&str; 16] = [
    "",
    "(",
    ")",
    "{",
    "}",
    "[",
    "\"",
    "'",
    "/*",
    "\n",
    "棋",
    "#define A(",
    ":",
    "-",
    "class ",
    "\\",
];

/// The sources that one-word edits make.
fn slips(source: &str, language: Language) -> Vec<String> {
    let outline = Outline::of(source, language);
    let edits = Draft::new(&outline, &[]).edits(Tier::Word);
    edits
        .iter()
        .map(|edit| patched(source, 0..source.len(), &patches(&edit.changes, &outline)))
        .collect()
}

#[test]
fn comments_and_texts_are_never_edited() {
    let source = "void f(int a) { /* a + 1 */ g(a - 1, \"a + 1\"); } // a + 1";
    let slips = slips(source, Language::C);
    assert!(slips.contains(&source.replace("a - 1", "a + 1")));
    assert!(slips.iter().all(|slip| slip.matches("a + 1").count() >= 3));
}

#[test]
fn deep_nesting_is_left_unread() {
    for (language, _) in PROGRAMS {
        for (open, close) in
            [("(", ")"), ("a[", "]"), ("{", "}"), ("a+", ""), ("-", ""), ("if(a)", "")]
        {
            let source =
                format!("void f(int a) {{ {}1{}; }}", open.repeat(4000), close.repeat(4000));
            assert!(Outline::of(&source, language).sites.len() < 200, "{open}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(23), ..ProptestConfig::default() })]

    #[test]
    fn every_edit_of_a_garbled_source_changes_it(
        program in 0..4_usize,
        cuts in prop::collection::vec((0..900_usize, 0..12_usize, 0..TYPED.len()), 0..4),
    ) {
        let (language, source) = PROGRAMS[program];
        let mut letters: Vec<char> = source.chars().collect();
        for (start, length, typed) in cuts {
            let [start, end] = [start, start + length].map(|at| at.min(letters.len()));
            letters.splice(start..end, TYPED[typed].chars());
        }
        let source: String = letters.into_iter().collect();
        let outline = Outline::of(&source, language);
        let draft = Draft::new(&outline, &[]);
        let edits = Tier::ALL.into_iter().flat_map(|tier| draft.edits(tier)).step_by(7);
        for edit in edits.chain(draft.solutions().concat()) {
            let changed = patched(&source, 0..source.len(), &patches(&edit.changes, &outline));
            let is_a_term = matches!(edit.changes[..], [super::Change::Term(..)]);
            prop_assert!(changed != source || !is_a_term, "{edit:?}");
        }
    }
}

#[test]
fn loops_that_start_at_a_corner_get_it_in_their_ends_together() {
    let c = "void f(int n, int x, int y) { int i; for (i = x; i < n; i++) for (int j = y; j <= n - 1; j++) g(i, j); }";
    let python = "def f(n, x, y):\n    for i in range(x, n):\n        for j in range(y, n):\n            g(i, j)\n";
    for (source, language) in [(c, Language::C), (python, Language::Python)] {
        let outline = Outline::of(source, language);
        let edits = Draft::new(&outline, &[]).edits(Tier::Alike);
        let has_both = |edit: &super::Edit| {
            let changed = patched(source, 0..source.len(), &patches(&edit.changes, &outline));
            edit.changes.len() == 2 && changed.contains("x + n") && changed.contains("y + n")
        };
        assert!(edits.iter().any(has_both), "{source}");
    }
}

#[test]
fn tests_that_forget_the_corner_get_it_together() {
    let source = "int f(int top, int left, int h, int r, int c) { if (r < h && c < h) return 0; if (r < h) return 1; return 2 + (c >= h); }";
    let wanted = source.replace("r < h", "r < top + h").replace("c < h", "c < left + h");
    let outline = Outline::of(source, Language::C);
    let mends = |edit: &super::Edit| {
        patched(source, 0..source.len(), &patches(&edit.changes, &outline))
            == wanted.replace("c >= h", "c >= left + h")
    };
    assert!(Draft::new(&outline, &[]).edits(Tier::Alike).iter().any(mends));
}

#[test]
fn a_name_that_is_wrong_twice_in_one_test_is_one_edit() {
    let source = "int g(int r, int a, int b) { return r <= a && r - 1 < a; }";
    let outline = Outline::of(source, Language::C);
    let mends = |edit: &super::Edit| {
        patched(source, 0..source.len(), &patches(&edit.changes, &outline))
            .ends_with("r <= b && r - 1 < b; }")
    };
    assert!(Draft::new(&outline, &[]).edits(Tier::Small).iter().any(mends));
}

#[test]
fn a_prototype_is_no_variable() {
    let slips =
        slips("int f(int, int); int g(); int n;\nint main() { int a; a = n + 1; }", Language::C);
    assert!(
        !slips.is_empty() && slips.iter().all(|it| it.matches(['f', 'g']).count() == 2),
        "{slips:?}"
    );
}

#[test]
fn all_of_a_functions_boundaries_move_as_one_slip() {
    let source =
        "int f(int a, int b, int h) { int q = 0; if (a > h) q += 2; if (b > h) q++; return q; }";
    assert!(slips(source, Language::C).contains(&source.replace('>', ">=")));
}

#[test]
fn a_recursion_may_go_through_a_helper() {
    let source =
        "void b(int n); void a(int n) { b(n / 2); } void b(int n) { a(n); } int main() { b(4); }";
    let functions = Outline::of(source, Language::C).functions;
    let recursive: Vec<_> =
        functions.iter().filter(|it| it.is_recursive).map(|it| &it.name).collect();
    assert_eq!(recursive, ["a", "b"]);
}

#[test]
fn a_new_hole_is_likeliest_to_be_the_cell_that_its_own_line_lays() {
    let source = "int b[8][8];
void f(int r, int c, int x, int y, int s) {
    if (x < r + s && y < c + s) f(r, c, x, y, s);
    else { b[r+s-1][c+s-1] = 1; f(r, c, r+s-1, c+s-1, s); }
    if (x < r + s && y >= c + s) f(r, c+s, x, y, s);
    else { b[r+s-1][c+s] = 1; f(r, c+s, r, c+s, s); }
    if (x >= r + s && y >= c + s) f(r+s, c+s, x, y, s);
    else { b[r+s][c+s] = 1; f(r+s, c+s, r+s, c+s, s); }
}";
    let outline = Outline::of(source, Language::C);
    let draft = Draft::new(&outline, &[]);
    let edits = [Tier::Small, Tier::Wide].map(|tier| draft.edits(tier)).concat();
    let likeness = |hole: &str| {
        let wanted = source.replace("f(r, c+s, r, ", &format!("f(r, c+s, {hole}, "));
        let made = |changes| patched(source, 0..source.len(), &patches(changes, &outline));
        draft.likeness(edits.iter().find(|edit| made(&edit.changes) == wanted).expect(hole))
    };
    assert!(likeness("r+s-1") > likeness("r+s"));
}
