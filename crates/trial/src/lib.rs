//! Tries a student's program: finds how it reads its input, then the smallest input that it gets
//! wrong.
//!
//! Nothing here starts a process or does I/O. [`examine`] is a state machine, written as an
//! `async fn`: it asks a [`Program`] for one run at a time, and waits only for that. The command
//! answers with a process; a browser can answer from a worker. This is not a public library.

mod attempt;
mod boards;
mod convention;
mod discover;
mod errors;
mod finding;
mod ignoring;
mod json;
mod language;
mod meaning;
mod misreading;
mod other_judge;
mod outgrown;
mod parts;
mod pause;
mod probe;
mod program;
mod quiz;
mod say;
mod search;
mod source;
mod strict;
mod unanswered;
mod verdict;

pub use attempt::{Attempt, Fault, Terms};
pub use boards::edge_cases;
pub use convention::Convention;
pub use finding::Finding;
pub use json::FindingJson;
pub use language::Language;
pub use parts::{Case, Miss, Part};
pub use program::{Allowance, Ending, Input, Program, Run, Stray};
pub use quiz::{FULL_MARKS, MEANINGS, Question, meant_board};
pub use search::{Plan, examine};
pub use source::{Source, Warning};
pub use verdict::Verdict;
