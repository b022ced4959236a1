//! Rectangles: which have a tiling, the construction, and checking an answer for one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashSet;
use tromino_core::check::{Misfit, Verdict, check_region, infer_region};
use tromino_core::{
    Cell, Construction, Corner, Covering, Obstacle, Preset, Region, Tile, TileSource, Writer,
};

fn region(rows: u32, columns: u32, hole: Option<(u32, u32)>) -> Region {
    Region::new(rows, columns, hole.map(|(row, col)| Cell::new(row, col))).unwrap()
}

fn all_up_to(side: u32) -> impl Iterator<Item = Region> {
    let sizes =
        (1..=side).flat_map(move |rows| (1..=side).map(move |columns| region(rows, columns, None)));
    sizes.flat_map(|bare| {
        bare.area().cells().map(move |hole| bare.with_hole(Some(hole))).chain([bare])
    })
}

/// Tries every tile on every first free cell, sharing nothing with the core.
fn has_tiling(region: Region) -> bool {
    let width = region.columns();
    let mut fronts = HashSet::from([0_u32]);
    for cell in region.area().cells() {
        let is_free = |down, across: i32| {
            let other = Cell::new(cell.row + down, cell.col.saturating_add_signed(across));
            region.contains(other) && Some(other) != region.hole()
        };
        let shapes = [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 0), (1, -1)]];
        let fitting = shapes
            .into_iter()
            .filter(|shape| is_free(0, 0) && shape.iter().all(|at| is_free(at.0, at.1)));
        let bit = |at: (u32, i32)| 1 << (at.0 * width).saturating_add_signed(at.1);
        let masks: Vec<u32> = fitting.map(|[a, b]| 1 | bit(a) | bit(b)).collect();
        let mut next = HashSet::new();
        for front in fronts {
            next.extend((front & 1 == 1 || !is_free(0, 0)).then_some(front >> 1));
            next.extend(
                masks.iter().filter(|&mask| mask & front == 0).map(|mask| (front | mask) >> 1),
            );
        }
        fronts = next;
    }
    fronts.contains(&0)
}

fn assert_is_built(region: Region) {
    let built = Construction::new(region).unwrap();
    let cells = (1..=built.steps()).flat_map(|step| built.tile(step).unwrap().cells());
    let mut covered: Vec<Cell> = cells.chain(region.hole()).collect();
    covered.sort();
    assert!(covered.into_iter().eq(region.area().cells()), "{region:?}");
    let core = built.core().map_or(0, |core| core.rows().max(core.columns()));
    assert!(core <= 11, "{region:?} has a core of side {core}");
}

#[test]
fn it_agrees_with_exhaustive_search_on_every_board_and_hole_up_to_12() {
    for region in all_up_to(12) {
        let can_be_tiled = region.cell_count() % 3 == 0 && has_tiling(region);
        assert_eq!(region.obstacle().is_none(), can_be_tiled, "{region:?}");
    }
}

/// A larger region differs from one of these only in the thickness of its slabs.
#[test]
fn every_region_up_to_23_is_built_around_a_small_core() {
    all_up_to(23).filter(|region| region.obstacle().is_none()).for_each(assert_is_built);
}

#[test]
fn each_obstacle_is_a_true_proof() {
    for region in all_up_to(14) {
        let boxes = region
            .area()
            .cells()
            .flat_map(|cell| Corner::ALL.map(|gap| Tile::new(cell, gap).unwrap()));
        let tiles: Vec<Tile> = boxes
            .filter(|tile| {
                region.contains(tile.area().last)
                    && !region.hole().is_some_and(|hole| tile.covers(hole))
            })
            .collect();
        let cells = || region.area().cells().filter(|&cell| Some(cell) != region.hole());
        let marked = |tile: &Tile| {
            tile.cells().into_iter().filter(|&cell| Obstacle::is_marked(cell)).count()
        };
        let holds = match region.obstacle() {
            None => continue,
            Some(Obstacle::Count) => cells().count() % 3 != 0,
            Some(Obstacle::Thin) => tiles.is_empty(),
            Some(Obstacle::Marks(marks)) => {
                marks == cells().filter(|&cell| Obstacle::is_marked(cell)).count() as u64
                    && marks > region.tile_count()
                    && tiles.iter().all(|tile| marked(tile) <= 1)
            }
            Some(Obstacle::CutOff(piece)) => {
                let leaving =
                    tiles.iter().filter(|tile| tile.touches(piece)).flat_map(|tile| tile.cells());
                let reached: HashSet<_> = leaving.filter(|&cell| !piece.contains(cell)).collect();
                reached.len() == 1 && piece.cells().count() % 3 == 1
            }
            Some(Obstacle::Squeezed(cell)) => {
                let is_stranded = |laid: &Tile, corner: Cell| {
                    let mut others = tiles.iter().filter(|tile| tile.covers(corner));
                    !laid.covers(corner)
                        && others.all(|tile| tile.cells().iter().any(|&cell| laid.covers(cell)))
                };
                let last = region.area().last;
                let corners = [(1, 1), (1, last.col), (last.row, 1), (last.row, last.col)];
                let ways: Vec<_> = tiles.iter().filter(|tile| tile.covers(cell)).collect();
                ways.len() == 2
                    && ways.iter().all(|laid| {
                        corners.iter().any(|at| is_stranded(laid, Cell::new(at.0, at.1)))
                    })
            }
            Some(other) => panic!("{other:?} has no test"),
        };
        assert!(holds, "{region:?}");
    }
}

#[test]
fn published_counts_of_rectangles() {
    let ways = |region| Covering::of(region, &[]).unwrap().ways_to_finish();
    let sizes = [(2, 3), (6, 6), (5, 9), (9, 5), (9, 9), (2, 48)];
    let counts = sizes.map(|(rows, columns)| ways(region(rows, columns, None)).unwrap());
    assert_eq!(counts, [2, 162, 384, 384, 1_193_600, 1 << 16]);
    assert_eq!(ways(region(10, 11, None)), None);
}

fn answer(region: Region, format: &str) -> Vec<u8> {
    let format = Preset::named(format).unwrap().format;
    let (mut writer, mut buffer, mut text) =
        (Writer::new(Construction::new(region).unwrap(), format), [0; 4096], Vec::new());
    while let Some(chunk) = writer.fill(&mut buffer) {
        text.extend(chunk);
    }
    text
}

#[test]
fn a_grid_shows_its_region_as_people_write_it() {
    for (text, own) in [
        ("1 1 2\n1 2 2", region(2, 3, None)),
        ("2 3\r\n0 0 1\r\n0 1 1\r\n", region(2, 3, None)),
        ("3 2\nA A\nA B\nB B\n", region(3, 2, None)),
        ("AABCC\nABBDC\nEE.DD\nEFGGH\nFFGHH\n", region(5, 5, Some((3, 3)))),
        ("Board:\n[[1, 1, 2, 3, -1],\n [1, 2, 2, 3, 3]]", region(2, 5, Some((1, 5)))),
    ] {
        assert_eq!(infer_region(text.as_bytes(), None, 10), Some(own), "{text}");
        assert_eq!(
            check_region(text.as_bytes(), own, None).unwrap().verdict,
            Verdict::Accepted,
            "{text}"
        );
    }
}

#[test]
fn a_fault_is_named_and_placed() {
    let five = region(5, 5, Some((3, 3)));
    let right = "1 1 2 3 3\n1 2 2 4 3\n5 5 0 4 4\n5 6 7 7 8\n6 6 7 8 8\n";
    for (text, asked, diagnosis, cell) in [
        (right.replace('8', "0"), five, "uncovered", Some(Cell::new(4, 5))),
        (right.replace("6 6 7", "6 7 7"), five, "bad-shape", Some(Cell::new(4, 2))),
        (right.into(), region(5, 5, Some((1, 1))), "other-hole", None),
        (right.into(), region(7, 7, Some((3, 3))), "wrong-size", None),
        (
            "1 1 4\n1 1 4\n1 4 4\n2 6 1\n".into(),
            region(2, 6, None),
            "overlap",
            Some(Cell::new(1, 1)),
        ),
        ("1 1 2\n1 2 2\n".into(), region(8, 8, Some((3, 3))), "wrong-size", None),
    ] {
        let report = check_region(text.as_bytes(), asked, None).unwrap();
        assert_eq!((report.diagnosis(), report.cell), (Some(diagnosis), cell), "{text}");
    }
    assert_eq!(infer_region(right.replace('8', "0").as_bytes(), None, 10), Some(five));
}

#[test]
fn a_short_row_is_named_and_the_rest_does_not_pass_for_a_smaller_board() {
    for own in [region(6, 6, None), region(5, 5, Some((3, 3))), region(4, 3, None)] {
        let right = String::from_utf8(answer(own, "baekjoon-14601")).unwrap();
        for line in 1..=own.rows() {
            let mut rows: Vec<_> = right.lines().map(str::trim).collect();
            rows[line as usize - 1] = rows[line as usize - 1].rsplit_once(' ').unwrap().0;
            let text = rows.join("\n");
            let found = infer_region(text.as_bytes(), None, 10);
            assert!(found.is_none_or(|found| found.area() == own.area()), "{text}\n{found:?}");
            let report = check_region(text.as_bytes(), own, None).unwrap();
            assert_eq!(report.verdict, Verdict::Wrong, "{text}");
            let expected = (Some(Misfit::Cells(own.columns() - 1)), Some(line));
            assert_eq!((report.misfit, report.line), expected, "{text}");
        }
    }
}

#[test]
fn a_slip_of_the_hand_does_not_move_the_princess() {
    let (right, own) = ("0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5", region(4, 4, Some((1, 1))));
    for (typed, slip, misfit) in [
        ("4 4 5 5", "4 4 5", Some((Misfit::Cells(3), 4))),
        ("4 1 1 5", "4 1 5", Some((Misfit::Cells(3), 3))),
        ("0 2 3 3", "0 2 3", Some((Misfit::Cells(3), 1))),
        ("4 1 1 5", "4 1 1 5 5", Some((Misfit::Cells(5), 3))),
        ("2 2 1 3", "2 2 l 3", None),
    ] {
        let text = right.replace(typed, slip);
        assert!(infer_region(text.as_bytes(), None, 10).is_none_or(|found| found == own), "{text}");
        let report = check_region(text.as_bytes(), own, None).unwrap();
        assert_eq!(report.misfit.zip(report.line), misfit, "{text}");
    }
}

#[test]
fn a_missing_row_is_named() {
    let text = b"0 2 3 3\n2 2 1 3\n5 1 1 4\n";
    let pta = Preset::named("pta").unwrap().format;
    let report = check_region(text, region(4, 4, Some((1, 1))), Some(&pta)).unwrap();
    assert_eq!(report.misfit, Some(Misfit::Rows(3)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn large_regions_are_built_written_and_read_back(sides in (2..=126_u32, 2..=126_u32), hole in (1..=128_u32, 1..=128_u32)) {
        let (rows, columns) = (sides.0, sides.1 + u32::from(sides.0 * sides.1 % 3 == 2));
        let bare = region(rows, columns, None);
        let hole = Cell::new(hole.0 % rows + 1, hole.1 % columns + 1);
        let region = bare.with_hole((bare.cell_count() % 3 == 1).then_some(hole));
        prop_assume!(region.obstacle().is_none() && region.as_board().is_none());
        assert_is_built(region);
        for format in ["luogu-p1228", "dbsdfz", "hackerrank", "luogu-p1911", "textbook"] {
            let verdict = check_region(&answer(region, format), region, None).unwrap().verdict;
            prop_assert_eq!(verdict, Verdict::Accepted, "{}", format);
        }
        prop_assert_eq!(infer_region(&answer(region, "baekjoon-14601"), None, 10), Some(region));
    }
}
