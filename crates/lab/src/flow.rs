//! Sorts a trace into the calls of the recursive function, and follows each value back to the
//! places in the source that it came from.

use crate::recording::{Event, Kind, Outcome, Site};
use std::collections::{BTreeMap, BTreeSet};
use tromino_core::Board;
use tromino_trial::Input;

/// Deeper calls are far inside a wrong one.
const DEEPEST: usize = 12;
const ANY_OPERAND: usize = usize::MAX;
const NO_NUMBER: i64 = i32::MIN as i64;

/// One operand of one site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Part {
    pub(crate) site: usize,
    pub(crate) operand: usize,
}

/// Where a value came from, back to the arguments of its call.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) parts: BTreeSet<Part>,
    /// In a table, each entry's value and where it came from.
    entries: BTreeSet<(i64, Part)>,
    /// A shared variable that a deeper call had changed, and the site that then read it.
    pub(crate) clobbered: Option<(String, usize)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Value {
    pub(crate) number: i64,
    pub(crate) origin: Origin,
}

/// Something that a call did itself, or through helper functions.
#[derive(Debug)]
pub(crate) struct Act {
    /// The number of its event.
    pub(crate) at: usize,
    pub(crate) site: usize,
    pub(crate) deed: Deed,
}

#[derive(Debug)]
pub(crate) enum Deed {
    Branch(Value),
    Assign(i64),
    Store {
        indices: Vec<Value>,
        label: Value,
    },
    /// It finished printing this line of the output.
    Print {
        line: u32,
        origin: Origin,
    },
    /// It made the call with this index.
    Call(usize),
}

#[derive(Debug, Default)]
pub(crate) struct Call {
    pub(crate) arguments: Vec<Value>,
    pub(crate) acts: Vec<Act>,
    pub(crate) has_returned: bool,
    pub(crate) entered_at: usize,
}

/// One traced run.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) input: Input,
    /// The board that it was asked for, or showed.
    pub(crate) board: Option<Board>,
    pub(crate) k: u32,
    pub(crate) outcome: Outcome,
    /// The first stands for all that is outside the recursion, and the second is its root.
    pub(crate) calls: Vec<Call>,
}

pub(crate) const OUTSIDE: usize = 0;
pub(crate) const ROOT: usize = 1;

impl Run {
    pub(crate) fn first_arguments(&self) -> Vec<i64> {
        let root = self.calls.get(ROOT).into_iter();
        root.flat_map(|call| &call.arguments).map(|value| value.number).collect()
    }
}

impl Call {
    pub(crate) fn children(&self) -> impl Iterator<Item = (&Act, usize)> {
        self.acts.iter().filter_map(|act| match act.deed {
            Deed::Call(index) => Some((act, index)),
            _ => None,
        })
    }

    pub(crate) fn argument(&self, index: usize) -> Option<i64> {
        Some(self.arguments.get(index)?.number)
    }
}

impl Origin {
    pub(crate) fn of(parts: BTreeSet<Part>) -> Self {
        Self { parts, ..Self::default() }
    }

    /// Of a table's entries, a `number` came from those that have it, or else from any.
    fn into_value(mut self, number: i32) -> Value {
        let number = i64::from(number);
        if number != NO_NUMBER {
            let entries = std::mem::take(&mut self.entries);
            let is_there = entries.iter().any(|entry| entry.0 == number);
            let sources = entries.iter().filter(|entry| !is_there || entry.0 == number);
            self.parts.extend(sources.map(|entry| entry.1));
        }
        Value { number, origin: self }
    }

    fn add(&mut self, other: &Self) {
        self.parts.extend(&other.parts);
        self.entries.extend(&other.entries);
        self.clobbered = self.clobbered.take().or_else(|| other.clobbered.clone());
    }
}

/// Python's sites learn their parameters as they run, so the last run's are the fullest.
pub(crate) fn sites(runs: &[Run]) -> &[Site] {
    runs.iter()
        .rev()
        .find_map(|run| run.outcome.trace.as_ref())
        .map_or(&[], |recording| &recording.sites)
}

/// The site that enters the function that calls itself most. If a slip keeps it from ever doing so,
/// it is the one with most parameters.
pub(crate) fn recursive_function<'a>(outcomes: impl Iterator<Item = &'a Outcome>) -> Option<usize> {
    let mut ranks: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
    for recording in outcomes.filter_map(|outcome| outcome.trace.as_ref()) {
        let mut stack = Vec::new();
        for event in recording.events() {
            match event {
                Event::At(index, site, _) if site.kind == Kind::Enter => {
                    if site.parameters.len() >= 3 {
                        let rank = ranks.entry(index).or_insert((0, site.parameters.len()));
                        rank.0 += usize::from(stack.iter().rev().take(4).any(|&on| on == index));
                    }
                    stack.push(index);
                }
                Event::At(_, site, _) if site.kind == Kind::Return => drop(stack.pop()),
                _ => {}
            }
        }
    }
    ranks.into_iter().max_by_key(|&(_, rank)| rank).map(|(site, _)| site)
}

pub(crate) fn calls(outcome: &Outcome, function: Option<usize>) -> Vec<Call> {
    let Some(recording) = &outcome.trace else { return vec![Call::default()] };
    let mut follower = Follower {
        function,
        function_name: function.and_then(|site| recording.sites.get(site)).map(|site| &*site.name),
        calls: vec![Call::default()],
        frames: vec![Frame::default()],
        line_of_output: 1,
        ..Follower::default()
    };
    let mut printed = 0;
    for (at, event) in recording.events().enumerate() {
        match event {
            Event::At(index, site, values) => follower.follow(at, index, site, values),
            Event::Output(end) => {
                follower.print(at, outcome.stdout.get(printed..end).unwrap_or_default());
                printed = end;
            }
        }
        if follower.frames.iter().filter(|frame| frame.is_recursive).count() > DEEPEST {
            break;
        }
    }
    follower.calls
}

#[derive(Default)]
struct Frame<'a> {
    /// The call of the recursion that it works for.
    call: usize,
    is_recursive: bool,
    locals: BTreeMap<&'a str, Origin>,
    /// Its last call site, and where the operands came from.
    calling: Option<(usize, Vec<Origin>)>,
}

#[derive(Default)]
struct Follower<'a> {
    function: Option<usize>,
    function_name: Option<&'a str>,
    calls: Vec<Call>,
    frames: Vec<Frame<'a>>,
    /// With the call that last set each, and when.
    shared: BTreeMap<&'a str, (Origin, usize, usize)>,
    /// What has gone into the line of output that is being printed.
    printing: Origin,
    printing_site: usize,
    line_of_output: u32,
}

impl<'a> Follower<'a> {
    fn frame(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("the outermost frame stays")
    }

    fn act(&mut self, at: usize, site: usize, deed: Deed) {
        let call = self.frame().call;
        self.calls[call].acts.push(Act { at, site, deed });
    }

    fn origins(&self, index: usize, site: &Site) -> Vec<Origin> {
        let frame = &self.frames[self.frames.len() - 1];
        let origin = |(operand, names): (usize, &Vec<String>)| {
            let mut origin = Origin::of([Part { site: index, operand }].into());
            // A line may be wrong in two operands, which then fail by turns.
            if matches!(site.kind, Kind::Call | Kind::Store) {
                origin.parts.insert(Part { site: index, operand: ANY_OPERAND });
            }
            for name in names {
                if let Some(local) = frame.locals.get(name.as_str()) {
                    origin.add(local);
                } else if let Some((shared, writer, when)) = self.shared.get(name.as_str()) {
                    origin.add(&Origin { clobbered: None, ..shared.clone() });
                    let is_deeper =
                        *writer != frame.call && *when > self.calls[frame.call].entered_at;
                    if is_deeper && frame.call != OUTSIDE && name.get(1..) != self.function_name {
                        origin.clobbered = Some((name.clone(), index));
                    }
                }
            }
            origin
        };
        site.reads.iter().enumerate().map(origin).collect()
    }

    fn set(&mut self, name: &'a str, origin: Origin, at: usize) {
        if name.starts_with('@') {
            let writer = self.frame().call;
            self.shared.insert(name, (origin, writer, at));
        } else {
            self.frame().locals.insert(name, origin);
        }
    }

    fn follow(&mut self, at: usize, index: usize, site: &'a Site, numbers: &[i32]) {
        let origins = self.origins(index, site);
        let value = |(&number, origin): (&i32, &Origin)| origin.clone().into_value(number);
        let mut values: Vec<Value> = numbers.iter().zip(&origins).map(value).collect();
        match (site.kind, values.pop()) {
            (Kind::Enter, _) => self.enter(at, index, site, numbers),
            (Kind::Return, _) => self.leave(at, site, origins),
            (Kind::Call, _) => self.frame().calling = Some((index, origins)),
            (Kind::Assign, Some(value)) => {
                self.act(at, index, Deed::Assign(value.number));
                self.set(&site.name, value.origin, at);
            }
            (Kind::Branch, Some(value)) => self.act(at, index, Deed::Branch(value)),
            (Kind::Store, Some(label)) => {
                self.fill_table(&site.name, &values, &label);
                self.act(at, index, Deed::Store { indices: values, label });
            }
            _ => {}
        }
    }

    /// A shared array of two indices is the board, whose cells come from everywhere.
    fn fill_table(&mut self, name: &'a str, indices: &[Value], value: &Value) {
        let table = match name.starts_with('@') {
            true if indices.len() > 1 => return,
            true => &mut self.shared.entry(name).or_default().0,
            false => self.frame().locals.entry(name).or_default(),
        };
        if value.number == NO_NUMBER {
            indices.iter().chain([value]).for_each(|operand| table.add(&operand.origin));
        } else {
            let parts = indices.iter().chain([value]).flat_map(|operand| &operand.origin.parts);
            table.entries.extend(parts.map(|&part| (value.number, part)));
        }
    }

    fn enter(&mut self, at: usize, index: usize, site: &'a Site, numbers: &[i32]) {
        let (call_site, origins) = self.frame().calling.take().unwrap_or((index, Vec::new()));
        let origin = |position: usize| origins.get(position).cloned().unwrap_or_default();
        let mut frame = Frame { call: self.frame().call, ..Frame::default() };
        if Some(index) == self.function {
            let given = numbers.iter().zip(&site.parameters);
            let arguments =
                given.map(|(&number, parameter)| origin(parameter.1).into_value(number));
            (frame.call, frame.is_recursive) = (self.calls.len(), true);
            self.calls.push(Call {
                arguments: arguments.collect(),
                entered_at: at,
                ..Call::default()
            });
            self.act(at, call_site, Deed::Call(frame.call));
        } else {
            for (names, origin) in site.reads.iter().zip(&origins) {
                frame.locals.extend(names.iter().map(|name| (&**name, origin.clone())));
            }
        }
        self.frames.push(frame);
    }

    fn leave(&mut self, at: usize, site: &'a Site, mut origins: Vec<Origin>) {
        if self.frames.len() == 1 {
            return;
        }
        let (call, is_recursive) = (self.frame().call, self.frame().is_recursive);
        self.frames.pop();
        self.calls[call].has_returned |= is_recursive;
        if let Some(result) = origins.pop().filter(|_| !is_recursive) {
            self.set(&site.name, result, at);
        }
    }

    fn print(&mut self, at: usize, bytes: &[u8]) {
        if let Some((site, origins)) = self.frame().calling.clone() {
            origins.iter().for_each(|origin| self.printing.add(origin));
            self.printing.parts.insert(Part { site, operand: 0 });
            if self.printing_site == 0 || !bytes.trim_ascii().is_empty() {
                self.printing_site = site;
            }
        }
        for _ in bytes.iter().filter(|&&byte| byte == b'\n') {
            let (line, origin) = (self.line_of_output, std::mem::take(&mut self.printing));
            self.act(at, self.printing_site, Deed::Print { line, origin });
            self.line_of_output += 1;
        }
    }
}
