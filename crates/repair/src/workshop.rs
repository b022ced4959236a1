//! All that the search asks of the browser or the command.

use tromino_trial::{Finding, Input, Plan, Run};

/// Builds and runs programs in one language.
pub trait Workshop {
    /// Why the search must stop, such as that the student has had enough.
    type Error;

    /// Builds `source` and tries it, as the student's own was.
    fn examine(
        &mut self,
        source: &str,
        plan: &Plan,
    ) -> impl Future<Output = Result<Finding, Self::Error>>;

    /// Builds a switched program with no checks, and keeps it beside any that is examined. It gives
    /// the lines that the compiler refuses, with 0 for an error that has none.
    fn build(&mut self, source: &str) -> impl Future<Output = Result<Vec<u32>, Self::Error>>;

    /// Runs the switched program, which limits its own work.
    fn run(&mut self, input: &Input) -> impl Future<Output = Result<Run, Self::Error>>;

    /// Whether a program in C can copy its process, and so make many trials in one run.
    fn can_fork(&self) -> bool;

    /// Hears that `spent` of the [`crate::MOST_RUNS`] runs have been made.
    fn progress(&mut self, _spent: u32) {}
}
