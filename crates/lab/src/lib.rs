//! What the lab's page is, without a browser. This is not a public library.
//!
//! An [`Action`] changes the [`Page`], which gives [`Effect`]s to carry out and bindings for the
//! controls of `web/lab/markup.html`. `tromino-repair` finds the wrong line.

mod action;
mod course;
mod findings;
mod job;
mod labels;
mod link;
mod page;
mod saving;
mod say;
mod view;

pub use action::{Action, Arrival, Effect, Extent, Progress};
pub use job::{Job, LONGEST_SOURCE, Marking, too_long};
pub use labels::label;
pub use page::{Host, Page};
