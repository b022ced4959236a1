//! What the search asks of whoever can run the program.

use std::time::Duration;

/// A student's program, ready to run.
pub trait Program {
    /// Why the search must stop: the program cannot be started, or the user has had enough.
    type Error;

    /// Runs it afresh, and stops it once it has printed more than `output_limit` bytes. What it
    /// has not set should hold zeros, so that runs can be repeated.
    fn run(
        &mut self,
        input: &Input,
        output_limit: u64,
    ) -> impl Future<Output = Result<Run, Self::Error>>;

    /// The same, with garbage in all that it has not set, and any checks that are too slow for
    /// every run. `None` if there is no such run, as in a language that checks itself.
    fn run_strictly(
        &mut self,
        _input: &Input,
        _output_limit: u64,
    ) -> impl Future<Output = Result<Option<Run>, Self::Error>> {
        async { Ok(None) }
    }

    /// Hears that `done` of `total` inputs have been tried, and that the next has this `k`.
    fn progress(&mut self, _done: usize, _total: usize, _k: u32) {}
}

/// What a run is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// All of its standard input.
    pub stdin: String,
    /// Its arguments, after any that it always gets.
    pub arguments: Vec<String>,
    /// Which draw this is, for a program that picks its hole at random. Whoever sets its clock or its
    /// random numbers sets others for each.
    pub draw: u32,
}

/// What came of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it had printed by then.
    pub stdout: Vec<u8>,
    /// The end of its error output.
    pub stderr: String,
    /// The first index that a check in C or C++ found outside its array.
    pub stray: Option<Stray>,
}

/// An index outside its array, as far as the check knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stray {
    /// Its line in the source.
    pub line: Option<u32>,
    /// The index.
    pub index: Option<i64>,
    /// The array's length.
    pub length: Option<i64>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(u8),
    /// By a fault, in the system's words.
    Crashed(String),
    /// It was stopped at this limit.
    TimedOut(Allowance),
    /// It was stopped at this output limit, in bytes.
    Flooded(u64),
}

/// What a run has used up. A busy machine makes none of these run out sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// So much of the processor's time.
    Processor(Duration),
    /// So much time in which it did next to nothing.
    Waiting(Duration),
    /// A number of steps.
    Work,
}

impl Input {
    /// The numbers, as a person would type them.
    pub fn text(&self) -> String {
        if self.arguments.is_empty() { self.stdin.clone() } else { self.arguments.join(" ") + "\n" }
    }

    /// The same within a sentence, with a sign for each line end between them.
    pub fn on_one_line(&self) -> String {
        self.text().trim_end().replace('\n', " ⏎ ")
    }
}

impl Ending {
    pub(crate) fn is_clean(&self) -> bool {
        *self == Self::Exited(0)
    }

    pub(crate) fn is_timeout(&self) -> bool {
        matches!(self, Self::TimedOut(_))
    }

    /// Whether the program was stopped at a limit.
    pub(crate) fn is_stopped(&self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::Flooded(_))
    }
}
