//! Finds a program's convention by trying: the one that explains the most outputs wins.
//!
//! Only the wording needs runs of its own. What the coordinates mean is read off the same outputs.

use crate::convention::{Closing, Convention, Coordinates, Wording};
use crate::probe::{Numbers, PROBES, Probe};
use crate::source::Hints;
use crate::{Allowance, Ending, Program, ignoring, meaning};
use std::cmp::Reverse;
use tromino_core::check::Report;

/// So that a program that always hangs costs a few time limits, not one for each wording.
const MAX_TIMEOUTS: usize = 6;
/// This many holes in their places are no accident.
const CONVINCING_HOLES: usize = 3;

/// The first wordings are the size first and last, each as k and as the side.
const SIZE_WORDINGS: usize = 4;
/// So many wordings put the three numbers on one line, on two and on three.
const LINE_WORDINGS: usize = 8;

/// A convention, and the evidence for it.
pub(crate) struct Explanation {
    pub(crate) convention: Convention,
    pub(crate) probes: Vec<Probe>,
    /// The reports on those outputs that are valid tilings of the board that was meant.
    pub(crate) tilings: Vec<Report>,
    /// Whether the outputs are too faulty to show what the coordinates mean.
    pub(crate) is_guess: bool,
    /// The wordings that it may want instead, if its outputs leave that open.
    pub(crate) rivals: Vec<Wording>,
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

pub(crate) async fn discover<P: Program>(
    program: &mut P,
    hints: Hints,
) -> Result<Discovery, P::Error> {
    let mut survey = Survey {
        program,
        hints,
        openings: Vec::new(),
        unprompted: Vec::new(),
        timeouts: 0,
        best: None,
    };
    survey.try_all(PROBES[0]).await?;
    if !survey.best.as_ref().is_some_and(Explanation::explains_size) {
        // A faulty program may show nothing on the first probe, so another gets its turn to open.
        survey.try_all(PROBES[1]).await?;
    }
    if let Some(crash) = ignoring::crash_by_chance(&survey.unprompted) {
        return Ok(Discovery::Nothing(vec![crash.clone()]));
    }
    let Some(mut best) = survey.best.filter(Explanation::explains_size) else {
        return Ok(Discovery::Nothing(survey.openings));
    };
    if !best.is_convincing() {
        best.convention.own_hole = ignoring::reads_size_alone(hints, &best.probes)
            || ignoring::has_own_hole(survey.program, &best.convention.wording, &best.probes)
                .await?;
    }
    if best.convention.own_hole && ignoring::reads_size(&best.probes) {
        best.convention.own_k = None;
    }
    // Output that follows neither size nor hole says nothing of how the input is read.
    let mut openings = survey.openings.iter().take(SIZE_WORDINGS);
    let is_size_read = openings.any(|opening| opening.shown_k != best.convention.own_k);
    let Convention { wording, own_k, own_hole, .. } = best.convention;
    if own_k.is_some() && if own_hole { is_size_read } else { !best.is_convincing() } {
        return Ok(Discovery::Nothing(survey.openings));
    }
    best.convention.is_random =
        own_hole && ignoring::is_random(survey.program, &best.probes).await?;
    // One that is made for 2×2 and 4×4 alone has shown the same size to every probe.
    if own_k == Some(2) && !own_hole {
        let smallest = Probe::take(survey.program, &wording, (1, [1, 1])).await?;
        best.convention.own_k = own_k.filter(|_| smallest.shown_k != Some(1));
    }
    if own_k.is_none() && !own_hole && best.holes < PROBES.len() {
        let (coordinates, is_sure) = meaning::settle(survey.program, &best.convention).await?;
        if is_sure || !best.is_convincing() {
            best.convention.coordinates = coordinates;
            best.is_guess = !is_sure;
        }
    }
    if best.is_guess || !best.is_convincing() {
        best.rivals = possible_wordings(&survey.openings, hints);
        best.rivals.retain(|rival| *rival != best.convention.wording);
    }
    Ok(Discovery::Found(best))
}

struct Survey<'a, P> {
    program: &'a mut P,
    hints: Hints,
    /// The first run in each wording.
    openings: Vec<Probe>,
    /// Every run, if the source reads nothing.
    unprompted: Vec<Probe>,
    timeouts: usize,
    best: Option<Explanation>,
}

impl<P: Program> Survey<'_, P> {
    async fn try_all(&mut self, opening: Numbers) -> Result<(), P::Error> {
        self.try_wordings(false, opening).await?;
        // With nothing on its stdin, a C program that reads there takes garbage for the size.
        let is_found = self.best.as_ref().is_some_and(Explanation::is_convincing);
        if !is_found && self.hints.may_take_arguments {
            self.try_wordings(true, opening).await?;
        }
        Ok(())
    }

    /// Whether the size, first or last and as k or the side, made no difference to the board.
    fn is_stdin_unread(&self) -> bool {
        let Some([first, others @ ..]) = self.openings.first_chunk::<SIZE_WORDINGS>() else {
            return false;
        };
        first.shown.is_some() && others.iter().all(|other| other.run == first.run)
    }

    /// Whether every layout of the numbers has led to one and the same crash.
    fn always_crashes_alike(&self) -> bool {
        let is_alike = |probe: &Probe| probe.run.has_crashed() && probe.run == self.openings[0].run;
        self.openings.len() >= LINE_WORDINGS && self.openings.iter().all(is_alike)
    }

    /// Whether the source or the errors show that the program wants more than numbers.
    fn expects(&self, wording: Wording) -> bool {
        let mut plain = self.openings.iter().filter(|probe| !probe.wording.is_odd());
        let has_commas = self.hints.has_commas && wording.pattern.contains(',');
        has_commas || (!self.hints.has_commas && plain.all(|probe| probe.run.refuses_input()))
    }

    async fn try_wordings(&mut self, as_arguments: bool, opening: Numbers) -> Result<(), P::Error> {
        // Another board still gets its turn with k and with the side, and arguments in both orders.
        let least = if as_arguments { SIZE_WORDINGS } else { 2 };
        for (index, wording) in Wording::all(as_arguments, self.hints).enumerate() {
            let is_settled = self.best.as_ref().is_some_and(Explanation::is_complete);
            let is_hopeless = self.timeouts >= MAX_TIMEOUTS
                || (!as_arguments && self.is_stdin_unread())
                || (index >= least && self.always_crashes_alike());
            if is_settled || is_hopeless {
                break;
            }
            let (wording, first) = self.open(wording, opening).await?;
            // To most programs many wordings are the same, and to some all are.
            let is_new = self.openings.iter().all(|other| other.run != first.run);
            self.openings.push(first.clone());
            if is_new && first.shown_k.is_some() {
                self.follow_up(wording, first).await?;
            }
        }
        Ok(())
    }

    /// Takes the other probes in a wording that has led to a board, and keeps the best explanation.
    async fn follow_up(&mut self, wording: Wording, first: Probe) -> Result<(), P::Error> {
        let taken = (first.k, first.pair);
        let mut probes = vec![first];
        for numbers in PROBES.into_iter().filter(|&numbers| numbers != taken) {
            probes.push(self.probe(&wording, numbers).await?);
            if own_k(&probes).is_none() && probes.iter().all(|probe| probe.shown_k != Some(probe.k))
            {
                return Ok(());
            }
        }
        // A program that reads nothing shows that on standard input, without the risk of garbage.
        let is_credible = |each: &Explanation| {
            let is_unread = wording.as_arguments && each.convention.own_k.is_some();
            let is_sure = each.holes + 1 >= PROBES.len();
            let is_rare = (wording.is_odd() && !self.expects(wording))
                || (each.convention.coordinates.rows_from_bottom && each.tilings.len() < 2);
            (is_sure || !is_rare) && (each.is_convincing() || !is_unread)
        };
        // Of equals, the first is the commoner.
        let meaning = explanations(wording, &probes)
            .filter(is_credible)
            .min_by_key(|each| Reverse(each.strength()));
        let rivals = self.best.take().into_iter().chain(meaning);
        self.best = rivals.min_by_key(|rival| Reverse(rival.rank()));
        Ok(())
    }

    /// The first run in `wording`, with the closing that lets the program end.
    async fn open(
        &mut self,
        wording: Wording,
        opening: Numbers,
    ) -> Result<(Wording, Probe), P::Error> {
        let plain = self.probe(&wording, opening).await?;
        let closings: &[_] = match &plain.run {
            _ if wording.as_arguments || self.timeouts >= MAX_TIMEOUTS => &[],
            run if run.ending.is_stopped() => &[Closing::Zero],
            run if !run.ending.is_clean() && plain.shown_k.is_some() => {
                &[Closing::Enter, Closing::Zero]
            }
            run if run.refuses_input() => &[Closing::Zero],
            _ => &[],
        };
        for &closing in closings {
            let wording = Wording { closing, ..wording };
            let closed = self.probe(&wording, opening).await?;
            if closed.run.ending.is_clean() || (closed.shown.is_some() && plain.shown.is_none()) {
                return Ok((wording, closed));
            }
        }
        Ok((wording, plain))
    }

    async fn probe(&mut self, wording: &Wording, numbers: Numbers) -> Result<Probe, P::Error> {
        let probe = Probe::take(self.program, wording, numbers).await?;
        self.timeouts += match probe.run.ending {
            // Its input is closed, so no other wording ends that wait.
            Ending::TimedOut(Allowance::Waiting(_)) => MAX_TIMEOUTS,
            Ending::TimedOut(_) => 1,
            _ => 0,
        };
        self.unprompted.extend((self.hints.reads == Some(0)).then(|| probe.clone()));
        Ok(probe)
    }
}

/// One for each size, first and last, among those that the program has not refused.
pub(crate) fn possible_wordings(probes: &[Probe], hints: Hints) -> Vec<Wording> {
    let is_usual = |probe: &&Probe| !probe.wording.is_odd() || probe.wording.suits(hints);
    let taken = probes
        .iter()
        .filter(is_usual)
        .filter(|probe| !probe.run.refuses_input() && hints.reads != Some(0));
    let mut wordings: Vec<_> = taken.map(|probe| probe.wording).collect();
    let kind = |it: &Wording| (it.pattern.ends_with('S'), it.size != hints.size);
    let wants_arguments = wants_arguments(probes);
    wordings.sort_by_key(|it| (kind(it), !it.suits(hints), it.as_arguments != wants_arguments));
    wordings.dedup_by_key(|it| kind(it));
    wordings
}

/// Whether the program does the same whatever is on its standard input, and not so given arguments.
fn wants_arguments(probes: &[Probe]) -> bool {
    let is_like_first = |probe: &Probe| probe.run == probes[0].run;
    probes.iter().all(|probe| probe.wording.as_arguments || is_like_first(probe))
        && !probes.iter().all(is_like_first)
}

/// The size that the outputs show, if it is always the same.
fn own_k(probes: &[Probe]) -> Option<u32> {
    let mut shown = probes.iter().filter_map(|probe| probe.shown_k);
    let first = shown.next()?;
    shown.all(|k| k == first).then_some(first)
}

/// Each meaning that the numbers of `wording` may have had.
fn explanations(wording: Wording, probes: &[Probe]) -> impl Iterator<Item = Explanation> {
    [None].into_iter().chain(own_k(probes).map(Some)).flat_map(move |own_k| {
        Coordinates::all().map(move |coordinates| {
            Explanation::new(Convention { own_k, ..Convention::new(wording, coordinates) }, probes)
        })
    })
}

impl Explanation {
    fn new(convention: Convention, probes: &[Probe]) -> Self {
        let (mut tilings, mut holes, mut sizes) = (Vec::new(), 0, 0);
        for probe in probes {
            let k = convention.own_k.unwrap_or(probe.k);
            let meant = convention.coordinates.board(k, probe.pair);
            let is_that_size = probe.shown_k.is_none_or(|shown| shown == k);
            let report = match meant {
                Some(board) if is_that_size => probe.report(board),
                _ => None,
            };
            let tiling = report.filter(|report| report.valid_tiling);
            // One output for several holes has only one of them in its place, if any.
            let is_own = |meant| {
                let is_twin = |other: &Probe| other.pair != probe.pair && other.run == probe.run;
                probe.may_be_for(meant) && (probe.shown.is_some() || !probes.iter().any(is_twin))
            };
            holes += usize::from(tiling.is_some() || meant.is_some_and(is_own));
            sizes += usize::from(tiling.is_some() || probe.shown_k == Some(k));
            tilings.extend(tiling);
        }
        Self {
            convention,
            probes: probes.to_vec(),
            tilings,
            is_guess: false,
            rivals: Vec::new(),
            holes,
            sizes,
        }
    }

    /// A right hole or size counts twice as much as a valid tiling.
    fn strength(&self) -> usize {
        self.tilings.len() + 2 * self.holes + 2 * self.sizes
    }

    /// For comparing wordings, among which a hole or two will be in place by chance.
    fn rank(&self) -> (Option<usize>, usize, usize) {
        let sound = self.probes.iter().filter(|probe| probe.is_some_tiling()).count();
        (self.is_convincing().then(|| self.strength()), self.sizes, sound)
    }

    /// Whether no other wording need be tried.
    fn is_complete(&self) -> bool {
        self.is_convincing() && self.sizes == PROBES.len() && self.convention.own_k.is_none()
    }

    /// Whether the outputs are surely of the sizes that were meant. Any text may pass for a faulty
    /// answer, so with no holes to go by, it must at least grow with the board.
    fn explains_size(&self) -> bool {
        let length = |k| {
            let probes = self.probes.iter().filter(|probe| probe.k == k);
            probes.map(|probe| probe.run.stdout.len()).max().unwrap_or(0)
        };
        // By over a quarter: 100 bytes for 4×4, and 126 or more for 8×8.
        let grows = 4 * length(3) > 5 * length(2);
        let is_sized = self.sizes >= PROBES.len() / 2;
        self.is_convincing() || (is_sized && (grows || self.convention.own_k.is_some()))
    }

    fn is_convincing(&self) -> bool {
        self.holes >= CONVINCING_HOLES
    }
}
