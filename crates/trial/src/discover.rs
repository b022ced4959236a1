//! Finds a program's convention by trying: the one that explains the most outputs wins.
//!
//! Only the wording needs runs of its own. What the coordinates mean is read off the same outputs.

use crate::convention::{Convention, Coordinates, Wording};
use crate::probe::{PROBES, Probe};
use crate::{Program, ignoring};
use std::cmp::Reverse;
use tromino_core::check::Report;

/// So that a program that always hangs costs a few time limits, not one for each wording.
const MAX_TIMEOUTS: usize = 6;
/// This many holes in their places are no accident.
const CONVINCING_HOLES: usize = 3;

/// A convention, and the evidence for it.
pub(crate) struct Explanation {
    pub(crate) convention: Convention,
    pub(crate) probes: Vec<Probe>,
    /// The reports on those outputs that are valid tilings of the board that was meant.
    pub(crate) tilings: Vec<Report>,
    /// How many outputs have the hole that was meant.
    holes: usize,
    /// How many have the size.
    sizes: usize,
}

pub(crate) enum Discovery {
    Found(Explanation),
    /// No wording led to a board. These are the runs that were made.
    Nothing(Vec<Probe>),
}

pub(crate) async fn discover<P: Program>(program: &mut P) -> Result<Discovery, P::Error> {
    let mut survey = Survey { openings: Vec::new(), timeouts: 0, best: None };
    // A faulty program may show nothing on the first probe, so a second gets its turn to open.
    for opening in 0..2 {
        for as_arguments in [false, true] {
            if !survey.best.as_ref().is_some_and(Explanation::is_convincing) {
                survey.try_wordings(program, as_arguments, opening).await?;
            }
        }
    }
    let Some(mut best) = survey.best.filter(|best| best.sizes >= PROBES.len() / 2) else {
        return Ok(Discovery::Nothing(survey.openings));
    };
    if !best.is_convincing() {
        best.convention.own_hole =
            ignoring::has_own_hole(program, &best.convention.wording, &best.probes).await?;
    }
    // Output that follows neither size nor hole says nothing of how the input is read.
    let is_unexplained = best.is_guess() && best.convention.own_k.is_some();
    Ok(if is_unexplained { Discovery::Nothing(survey.openings) } else { Discovery::Found(best) })
}

struct Survey {
    /// The first run in each wording.
    openings: Vec<Probe>,
    timeouts: usize,
    best: Option<Explanation>,
}

impl Survey {
    async fn try_wordings<P: Program>(
        &mut self,
        program: &mut P,
        as_arguments: bool,
        opening: usize,
    ) -> Result<(), P::Error> {
        for wording in Wording::all(as_arguments) {
            let is_settled = self.best.as_ref().is_some_and(|best| best.holes == PROBES.len());
            if is_settled || self.timeouts >= MAX_TIMEOUTS {
                break;
            }
            let (wording, first) = self.open(program, wording, opening).await?;
            // To most programs many wordings are the same, and to some all are.
            let is_new = self.openings.iter().all(|other| other.run != first.run);
            self.openings.push(first.clone());
            if is_new && first.shown_k.is_some() {
                let mut probes = vec![first];
                for other in (0..PROBES.len()).filter(|&other| other != opening) {
                    probes.push(self.probe(program, &wording, other).await?);
                }
                let rivals = self.best.take().into_iter().chain(explanations(wording, &probes));
                // Of equals, the first is the commoner.
                self.best = rivals.min_by_key(|rival| Reverse(rival.strength()));
            }
        }
        Ok(())
    }

    /// The first run in `wording`, with a closing 0 if that is what lets the program end.
    async fn open<P: Program>(
        &mut self,
        program: &mut P,
        wording: Wording,
        opening: usize,
    ) -> Result<(Wording, Probe), P::Error> {
        let plain = self.probe(program, &wording, opening).await?;
        if !plain.run.ending.is_clean() && !wording.as_arguments {
            let wording = Wording { closing_zero: true, ..wording };
            let closed = self.probe(program, &wording, opening).await?;
            if closed.run.ending.is_clean() || (closed.shown.is_some() && plain.shown.is_none()) {
                return Ok((wording, closed));
            }
        }
        Ok((wording, plain))
    }

    async fn probe<P: Program>(
        &mut self,
        program: &mut P,
        wording: &Wording,
        index: usize,
    ) -> Result<Probe, P::Error> {
        let probe = Probe::take(program, wording, PROBES[index]).await?;
        self.timeouts += usize::from(probe.run.ending.is_timeout());
        Ok(probe)
    }
}

/// Each meaning that the numbers of `wording` may have had.
fn explanations(wording: Wording, probes: &[Probe]) -> impl Iterator<Item = Explanation> {
    let own_k = probes[0]
        .shown_k
        .filter(|&k| probes.iter().all(|probe| probe.shown_k.is_none_or(|shown| shown == k)));
    [None].into_iter().chain(own_k.map(Some)).flat_map(move |own_k| {
        Coordinates::all().map(move |coordinates| {
            Explanation::new(Convention { wording, coordinates, own_k, own_hole: false }, probes)
        })
    })
}

impl Explanation {
    fn new(convention: Convention, probes: &[Probe]) -> Self {
        let (mut tilings, mut holes, mut sizes) = (Vec::new(), 0, 0);
        for probe in probes {
            let k = convention.own_k.unwrap_or(probe.k);
            let meant = convention.coordinates.board(k, probe.pair);
            let report = meant.and_then(|board| probe.report(board));
            let tiling = report.filter(|report| report.valid_tiling);
            holes += usize::from(tiling.is_some() || (meant.is_some() && probe.shown == meant));
            sizes += usize::from(tiling.is_some() || probe.shown_k == Some(k));
            tilings.extend(tiling);
        }
        Self { convention, probes: probes.to_vec(), tilings, holes, sizes }
    }

    fn strength(&self) -> usize {
        self.tilings.len() + 2 * self.holes + 2 * self.sizes
    }

    fn is_convincing(&self) -> bool {
        self.holes >= CONVINCING_HOLES
    }

    /// Whether the outputs are too faulty to show what the coordinates mean.
    pub(crate) fn is_guess(&self) -> bool {
        !self.is_convincing() && !self.convention.own_hole
    }
}
