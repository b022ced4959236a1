//! What a bad ending shows: Python's and Java's exceptions, and the words for each.

use crate::{Allowance, Ending, Run, Stray, say};
use tromino_words::Text;

/// How many characters of a program's own line are quoted.
const LONGEST_QUOTATION: usize = 200;

impl Run {
    /// The line in which Python or Java names the exception that ended the run.
    pub(crate) fn exception(&self) -> Option<&str> {
        let is_named = |line: &&str| {
            let name = line.split(':').next().unwrap_or_default();
            name.ends_with("Error") || name.ends_with("Exception")
        };
        self.stderr.lines().rfind(is_named).filter(|_| matches!(self.ending, Ending::Exited(1..)))
    }

    fn raises(&self, names: &[&str]) -> bool {
        self.exception().is_some_and(|error| names.iter().any(|name| error.contains(name)))
    }

    /// Whether it ended as a program does on input that is laid out otherwise than it expects.
    pub(crate) fn refuses_input(&self) -> bool {
        self.raises(&["ValueError", "EOFError", "InputMismatch", "NoSuchElement", "NumberFormat"])
    }

    /// Whether it wants a module or a screen that this machine does not have.
    pub(crate) fn lacks_equipment(&self) -> bool {
        self.raises(&["ModuleNotFoundError", "ImportError", "HeadlessException", "TclError"])
    }

    /// Whether it ended by a fault of its own.
    pub(crate) fn has_crashed(&self) -> bool {
        let has_raised =
            self.exception().is_some() && !self.refuses_input() && !self.lacks_equipment();
        matches!(self.ending, Ending::Crashed(_)) || has_raised
    }

    /// The index that was outside its array, in any language.
    pub(crate) fn any_stray(&self) -> Option<Stray> {
        if !self.raises(&["IndexError", "IndexOutOfBoundsException"]) {
            return self.stray;
        }
        // Java says "Index 8 out of bounds for length 8", and Python gives no numbers.
        let mut numbers = self.exception()?.split(' ').filter_map(|word| word.parse().ok());
        Some(Stray {
            line: self.raising_line(),
            index: numbers.next(),
            length: numbers.next_back(),
        })
    }

    /// The line of a stray index or of an exception, and what happened there.
    pub fn faulting_line(&self) -> Option<(u32, Text)> {
        match self.stray {
            Some(stray) => Some((stray.line?, stray.describe())),
            None => {
                self.exception().and(self.raising_line()).map(|line| (line, self.describe_ending()))
            }
        }
    }

    /// The innermost line of the student's that a traceback names.
    fn raising_line(&self) -> Option<u32> {
        let in_python = || self.stderr.rsplit_once("main.py\", line ");
        let mut frames = self.stderr.lines().filter(|frame| !frame.contains("java.base/"));
        let (_, rest) =
            in_python().or_else(|| frames.find_map(|frame| frame.split_once(".java:")))?;
        rest.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
    }

    pub(crate) fn describe_ending(&self) -> Text {
        if let Some(error) = self.exception() {
            let text = say::RAISED.with([&quotation(error)]);
            return match error.split_once("for int() with base 10: '") {
                Some((_, read)) if is_several_numbers(read) => text.then(say::ALL_ON_ONE_LINE),
                _ if is_text_for_a_number(error) => text.then(say::TEXT_FOR_A_NUMBER),
                _ if self.lacks_equipment() => text.then(say::NOT_EQUIPPED),
                _ => text,
            };
        }
        match &self.ending {
            Ending::Exited(code) => say::EXITED.with([&u32::from(*code)]),
            Ending::Crashed(how) => say::CRASHED.with([how]),
            Ending::TimedOut(Allowance::Processor(time)) => say::HUNG.with([&time.as_secs_f64()]),
            Ending::TimedOut(Allowance::Waiting(time)) => say::WAITED.with([&time.as_secs_f64()]),
            Ending::TimedOut(Allowance::Work) => say::OVERWORKED.text(),
            Ending::Flooded(limit) => say::FLOODED.with([&(limit >> 20)]),
        }
    }
}

impl Stray {
    pub(crate) fn describe(self) -> Text {
        let place = self.line.map_or(say::THE_PROGRAM.text(), |line| say::LINE.with([&line]));
        match (self.index, self.length) {
            (Some(index), Some(length)) => say::STRAY_OF_LENGTH.with([&place, &index, &length]),
            (Some(index), None) => say::STRAY_INDEX.with([&place, &index]),
            _ => say::STRAY.with([&place]),
        }
    }
}

/// Not with `+`, where the number may have been meant as text.
fn is_text_for_a_number(error: &str) -> bool {
    let signs = ["'str' and 'int'", "'int' and 'str'", "slices, not str", "'str' object cannot be"];
    signs.iter().any(|sign| error.contains(sign)) && !error.contains("for +")
}

fn is_several_numbers(read: &str) -> bool {
    let words: Vec<_> = read.trim_end_matches('\'').split(' ').collect();
    words.len() > 1 && words.iter().all(|word| word.parse::<u32>().is_ok())
}

pub(crate) fn quotation(line: &str) -> String {
    line.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_QUOTATION).collect()
}
