//! Finds the wrong line of a student's program, by experiment. This is not a public library.
//!
//! A place is proved wrong when changing it alone makes the program pass. That needs no model of the
//! recursion:
//!
//! 1. `syntax` reads the source, and `outline` finds the places that can be changed.
//! 2. `switched` makes one build that can run with any of the `edits`.
//! 3. `search` tries them on small boards, and has the source that passes built and tried in full.
//! 4. `explain` watches the failing run, to say what goes wrong there.
//!
//! For the lab, `diagnose` also has a run traced, and `replay` puts that on the board. Nothing here
//! runs a program: a [`Workshop`] or a [`Machine`] does.

mod diagnose;
mod edits;
mod explain;
mod machine;
mod mistake;
mod outline;
mod patch;
mod portability;
mod recognise;
mod recording;
mod replay;
mod report;
mod say;
mod search;
mod switched;
mod syntax;
mod term;
mod workshop;

pub use diagnose::{Assignment, Diagnosis, advice_on, diagnose};
pub use explain::{ChangedLines, Repair, Suspect};
pub use machine::{Build, Machine, Request};
pub use recognise::recognise;
pub use recording::Outcome;
pub use replay::{Replay, Step, StepKind};
pub use report::ReportJson;
pub use search::{MOST_RUNS, is_worth_a_search, may_change_verdict, search};
pub use workshop::Workshop;
