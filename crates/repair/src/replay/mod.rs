//! A student's run as steps on the board, for whoever can show it.

mod arguments;
mod flow;
mod laying;
mod study;
mod symmetry;

pub(crate) use flow::TracedRun;

use crate::Suspect;
use crate::recording::{Ending, Site};
use flow::{Act, ActKind, OUTSIDE, ROOT};
use laying::{Laying, Medium};
use study::Analysis;
use symmetry::{Spot, Symmetry, cell};
use tromino_core::{Area, Board, Cell, Format, Origin};
use tromino_trial::{Convention, Input};

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What it was given.
    pub input: Input,
    /// What it printed.
    pub stdout: Vec<u8>,
    /// The board that it covers.
    pub board: Board,
    /// What its rows and columns count from.
    pub origin: Origin,
    /// What it does, in turn.
    pub steps: Vec<Step>,
    /// After how many steps the first suspect shows.
    pub moment: Option<usize>,
}

/// One thing that a program does.
#[derive(Clone, Debug)]
pub struct Step {
    /// Its line of source, from 1.
    pub line: u32,
    /// What happens.
    pub kind: StepKind,
    /// Whether it is a call with an argument that is proved wrong.
    pub is_wrong: bool,
}

/// What happens at a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Nothing that shows on the board.
    Line,
    /// A function is called with these named arguments, for a sub-board if that is known.
    Call(String, Vec<(String, i64)>, Option<Area>),
    /// These cells get this label.
    Lay(Vec<Cell>, i64),
    /// The innermost call ends.
    Return,
}

struct Replayer<'a> {
    sites: &'a [Site],
    /// The site that enters the recursive function.
    function: Option<&'a Site>,
    analysis: Option<&'a Analysis>,
    run: &'a TracedRun,
    tiles: i64,
    steps: Vec<Step>,
}

impl Replay {
    /// The first of `runs`. The others help to show what its arguments mean.
    pub(crate) fn of(
        runs: &mut [TracedRun],
        judge: Option<Format>,
        convention: Option<Convention>,
    ) -> Option<Self> {
        let function = study::sort_into_calls(runs);
        let (run, sites) = (runs.first()?, flow::sites(runs));
        run.outcome.trace.as_ref()?;
        let analysis = Analysis::of(runs, sites, judge);
        let own_board = || {
            let hole = analysis.as_ref()?.reading.root_task(run)?.hole;
            Board::new(run.k, cell(hole, 1 << run.k)?).ok()
        };
        let board = run.board.or_else(own_board)?;
        let (function, analysis) = (function.and_then(|site| sites.get(site)), analysis.as_ref());
        let mut replayer = Replayer { sites, function, analysis, run, tiles: 0, steps: Vec::new() };
        replayer.play(OUTSIDE, run.k + 1);
        // A line that raises an exception has not yet been recorded.
        if let Some(last) =
            run.outcome.bad_ending().filter(|_| run.outcome.ending == Ending::Exited)
        {
            replayer.push(last.line, StepKind::Line);
        }
        // Where no call shows how the program counts, the board counts as its input does.
        let of_input = convention.filter(|own| !own.has_own_hole()).map(|own| own.origin());
        Some(Self {
            input: run.input.clone(),
            stdout: run.outcome.stdout.clone(),
            board,
            origin: analysis.map(Analysis::origin).or(of_input).unwrap_or(Origin::One),
            steps: replayer.steps,
            moment: None,
        })
    }

    /// Finds the step at which `suspect` first shows.
    pub(crate) fn find_moment(&mut self, suspect: &Suspect) {
        let Some(moment) = &suspect.moment else { return };
        let mut stack: Vec<Vec<(String, i64)>> = Vec::new();
        for (index, step) in self.steps.iter_mut().enumerate() {
            let running = stack.last().map_or(&[][..], Vec::as_slice);
            let agrees = |(name, value): &(String, i64)| {
                running.iter().all(|it| it.0 != *name || it.1 == *value)
            };
            let is_there = step.line == suspect.line && moment.call.iter().all(agrees);
            let is_it = match (&step.kind, &moment.argument) {
                (StepKind::Call(_, arguments, _), Some(wrong)) => arguments.contains(wrong),
                (kind, wrong) => wrong.is_none() && *kind != StepKind::Return,
            };
            if is_there && is_it {
                (self.moment, step.is_wrong) = (Some(index + 1), moment.argument.is_some());
                return;
            }
            match &step.kind {
                StepKind::Call(_, arguments, _) => stack.push(arguments.clone()),
                StepKind::Return => drop(stack.pop()),
                _ => {}
            }
        }
    }
}

impl Replayer<'_> {
    fn push(&mut self, line: u32, kind: StepKind) {
        let is_same =
            kind == StepKind::Line && self.steps.last().is_some_and(|last| last.line == line);
        if line > 0 && !is_same {
            self.steps.push(Step { line, kind, is_wrong: false });
        }
    }

    fn play(&mut self, index: usize, level: u32) {
        let has_recursion = self.run.calls.len() > ROOT;
        for act in &self.run.calls[index].acts {
            let Some(site) = self.sites.get(act.site) else { continue };
            if let (ActKind::Call(child), Some(function)) = (&act.kind, self.function) {
                let (call, level) = (&self.run.calls[*child], level.saturating_sub(1));
                let arguments = function.parameters.iter().cloned().zip(call.arguments.clone());
                let area = self.area(*child, level);
                self.push(
                    site.line,
                    StepKind::Call(function.name.clone(), arguments.collect(), area),
                );
                self.play(*child, level);
                if call.has_returned {
                    self.push(site.line, StepKind::Return);
                }
            } else if index != OUTSIDE || !has_recursion {
                // Reading the input and printing the grid would only be long.
                let kind = self.laid(act).unwrap_or(StepKind::Line);
                self.push(site.line, kind);
            }
        }
    }

    fn on_board(&self, spot: Spot) -> Option<Cell> {
        let side = 1 << self.run.k;
        let to_board = self.analysis.map(|analysis| analysis.reading.to_board).unwrap_or_default();
        cell(to_board.shifted(0).apply(spot, side), side)
    }

    fn area(&self, call: usize, level: u32) -> Option<Area> {
        let corner = self.analysis?.reading.given_corner(&self.run.calls[call], level)?;
        let [a, b] =
            [self.on_board(corner)?, self.on_board(corner.map(|line| line + (1 << level) - 1))?];
        Some(Area::new(
            Cell::new(a.row.min(b.row), a.col.min(b.col)),
            Cell::new(a.row.max(b.row), a.col.max(b.col)),
        ))
    }

    fn laid(&mut self, act: &Act) -> Option<StepKind> {
        let (site, side) = (&self.sites[act.site], 1 << self.run.k);
        // With no reading to go by, any array of two indices is taken for the board.
        let guess =
            Laying { medium: Medium::Array(site.name.clone()), symmetry: Symmetry::default() };
        let laying = self.analysis.and_then(|analysis| analysis.laying.as_ref()).unwrap_or(&guess);
        let nothing = Default::default();
        let printed = self.analysis.map_or(&nothing, |analysis| &analysis.printed);
        let spots = laying.medium.cells(act, site, self.run.k, printed)?.into_iter();
        let cells = match laying.medium {
            Medium::Output => spots.filter_map(|spot| cell(spot, side)).collect(),
            _ => spots.filter_map(|spot| self.on_board(laying.symmetry.undo(spot, side))).collect(),
        };
        self.tiles += 1;
        let label = if let ActKind::Store { label, .. } = &act.kind { *label } else { self.tiles };
        Some(StepKind::Lay(cells, label))
    }
}
