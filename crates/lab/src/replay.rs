//! Turns a student's run into the player's [`Trace`].

use crate::audit::Breach;
use crate::contract::Inquiry;
use crate::flow::{Act, Deed, OUTSIDE, ROOT, Run};
use crate::laying::{Laying, Medium};
use crate::sentence::Names;
use crate::symmetry::{Spot, Symmetry, cell};
use std::collections::BTreeSet;
use tromino_core::{Area, Board, Cell, Origin};
use tromino_player::trace::{Event, Step, Trace};

struct Replayer<'a> {
    names: Names<'a>,
    inquiry: Option<&'a Inquiry<'a>>,
    run: &'a Run,
    /// The events at which a contract is broken, and the calls that return with something undone.
    breaches: BTreeSet<usize>,
    unfinished: BTreeSet<usize>,
    tiles: i64,
    steps: Vec<Step>,
}

/// The trace of the first of the runs that `inquiry` is about.
pub(crate) fn trace(
    names: Names,
    inquiry: Option<&Inquiry>,
    run: &Run,
    is_faulty: bool,
) -> Option<Trace> {
    run.outcome.trace.as_ref()?;
    let own_board = || {
        let hole = inquiry?.reading.root_task(run)?.hole;
        Board::new(run.k, cell(hole, 1 << run.k)?).ok()
    };
    let board = run.board.or_else(own_board)?;
    let mut replayer = Replayer {
        names,
        inquiry,
        run,
        breaches: BTreeSet::new(),
        unfinished: BTreeSet::new(),
        tiles: 0,
        steps: Vec::new(),
    };
    let audits = inquiry.iter().flat_map(|inquiry| &inquiry.audits);
    for audit in audits.filter(|audit| is_faulty && audit.run_index == 0) {
        for check in audit.breaches() {
            match (check.act, check.breach) {
                (Some(act), _) => replayer.breaches.extend([act.at]),
                (None, Some(Breach::MissingCall(_) | Breach::MissingCell(_))) => {
                    replayer.unfinished.extend([audit.call.entered_at]);
                }
                _ => {}
            }
        }
    }
    replayer.play(OUTSIDE, run.k + 1);
    Some(Trace {
        board,
        origin: inquiry.map_or(Origin::One, Inquiry::origin),
        steps: replayer.steps,
    })
}

impl Replayer<'_> {
    fn push(&mut self, line: u32, event: Event, is_wrong: bool) {
        let is_same =
            event == Event::Line && self.steps.last().is_some_and(|last| last.line == line);
        if line > 0 && !is_same {
            self.steps.push(Step { line, event, is_wrong, why: Default::default() });
        }
    }

    fn play(&mut self, index: usize, level: u32) {
        let has_recursion = self.run.calls.len() > ROOT;
        for act in &self.run.calls[index].acts {
            let Some(site) = self.names.sites.get(act.site) else { continue };
            let is_wrong = self.breaches.contains(&act.at);
            if let Deed::Call(child) = act.deed {
                let (call, level) = (&self.run.calls[child], level.saturating_sub(1));
                let name = |argument| self.names.parameter(argument);
                let arguments =
                    call.arguments.iter().enumerate().map(|(at, value)| (name(at), value.number));
                let (function, arguments, area) =
                    (self.names.function(), arguments.collect(), self.area(child, level));
                self.push(site.line, Event::Call { function, arguments, area }, is_wrong);
                self.play(child, level);
                if call.has_returned {
                    let line = self.steps.last().map_or(site.line, |last| last.line);
                    let is_unfinished = self.unfinished.contains(&call.entered_at);
                    self.push(
                        if is_unfinished { line } else { site.line },
                        Event::Return,
                        is_unfinished,
                    );
                }
            } else if index != OUTSIDE || !has_recursion {
                // Reading the input and printing the grid would only be long.
                let event = self.laid(act).unwrap_or(Event::Line);
                self.push(site.line, event, is_wrong);
            }
        }
    }

    fn on_board(&self, spot: Spot) -> Option<Cell> {
        let side = 1 << self.run.k;
        let to_board = self.inquiry.map(|inquiry| inquiry.reading.to_board).unwrap_or_default();
        cell(to_board.shifted(0).apply(spot, side), side)
    }

    fn area(&self, call: usize, level: u32) -> Option<Area> {
        let corner = self.inquiry?.reading.given_corner(&self.run.calls[call], level)?;
        let [a, b] =
            [self.on_board(corner)?, self.on_board(corner.map(|line| line + (1 << level) - 1))?];
        Some(Area::new(
            Cell::new(a.row.min(b.row), a.col.min(b.col)),
            Cell::new(a.row.max(b.row), a.col.max(b.col)),
        ))
    }

    fn laid(&mut self, act: &Act) -> Option<Event> {
        let (site, side) = (&self.names.sites[act.site], 1 << self.run.k);
        // With no reading to go by, any array of two indices is taken for the board.
        let guess =
            Laying { medium: Medium::Array(site.name.clone()), symmetry: Symmetry::default() };
        let laying = self.inquiry.and_then(|inquiry| inquiry.laying.as_ref()).unwrap_or(&guess);
        let nothing = Default::default();
        let printed = self.inquiry.map_or(&nothing, |inquiry| &inquiry.printed[0]);
        let spots = laying.medium.cells(act, site, self.run.k, printed)?.into_iter();
        let cells = match laying.medium {
            Medium::Output => spots.filter_map(|spot| cell(spot, side)).collect(),
            _ => spots.filter_map(|spot| self.on_board(laying.symmetry.undo(spot, side))).collect(),
        };
        self.tiles += 1;
        let label =
            if let Deed::Store { label, .. } = &act.deed { label.number } else { self.tiles };
        Some(Event::Lay { cells, label })
    }
}
