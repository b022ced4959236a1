//! Finds what a faulty program's coordinates mean, from the inputs that it still gets right.

use crate::Program;
use crate::convention::{Convention, Coordinates};
use crate::probe::Probe;
use std::cmp::Reverse;
use tromino_core::{Board, TileSource};

/// Most faulty programs are right on 2×2, and on some holes of 4×4.
const LARGEST_K: u32 = 2;
/// Half of these inputs are off the board for the program, and it may hang on each.
const MAX_TIMEOUTS: usize = 2;

/// The coordinates under which most small boards are right, and whether no others do as well.
pub(crate) async fn settle<P: Program>(
    program: &mut P,
    found: &Convention,
) -> Result<(Coordinates, bool), P::Error> {
    let (mut probes, mut timeouts) = (Vec::new(), 0);
    for k in 1..=LARGEST_K {
        let lines = || 0..=1 << k;
        for pair in lines().flat_map(|first| lines().map(move |second| [first, second])) {
            let is_hole = Coordinates::all().any(|meaning| meaning.board(k, pair).is_some());
            if is_hole && timeouts < MAX_TIMEOUTS {
                let probe = Probe::take(program, &found.wording, (k, pair)).await?;
                timeouts += usize::from(probe.run.ending.is_timeout());
                probes.push(probe);
            }
        }
    }
    let support = |meaning: Coordinates| -> f64 {
        let each =
            probes.iter().map(|probe| Some(evidence(probe, meaning.board(probe.k, probe.pair)?)));
        each.flatten().sum()
    };
    // Of equals, the first is what the other probes showed, or else the commoner.
    let others = Coordinates::all().filter(|&meaning| meaning != found.coordinates);
    let mut ranked: Vec<_> = [found.coordinates].into_iter().chain(others).collect();
    ranked.sort_by_cached_key(|&meaning| Reverse(support(meaning).to_bits()));
    let is_sure = support(ranked[0]) - support(ranked[1]) >= 1.0;
    // Rows from the bottom are too rare for a guess.
    let best = ranked.into_iter().find(|meaning| is_sure || !meaning.rows_from_bottom);
    Ok((best.unwrap_or(found.coordinates), is_sure))
}

/// 1 for a tiling of `board` or a mark on its hole; else the hole's share of the bare cells.
fn evidence(probe: &Probe, board: Board) -> f64 {
    if let Some(shown) = probe.shown {
        return f64::from(shown == board);
    }
    let Some(covering) = probe.report(board).and_then(|report| report.covering) else {
        return 0.0;
    };
    if covering.board() != board || covering.flaw(board.hole()).is_some() {
        return 0.0;
    }
    let bare = board.area().cells().filter(|&cell| covering.step_at(cell).is_none());
    1.0 / bare.count().max(1) as f64
}
