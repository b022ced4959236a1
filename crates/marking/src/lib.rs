//! Marks a class, for the command and for `mark.html` alike. This is not a public library.
//!
//! A [`Class`] finds the students on a [`Shelf`], and reads one [`HandIn`] at a time. Whoever can run
//! its programs makes a [`Row`] of that, and the rows make the gradebook, the feedback and the
//! summary. Nothing here runs a program, and nothing that is handed in is written to a disk.

mod class;
mod encodings;
mod feedback;
mod gradebook;
mod groups;
mod hand_in;
mod joining;
mod names;
pub mod page;
mod reports;
mod roll;
mod row;
mod samples;
mod say;
mod shelf;
mod students;
mod summary;

pub use class::Class;
pub use encodings::{decode, decode_names};
pub use feedback::FeedbackZip;
pub use gradebook::{csv_heading, csv_line};
pub use hand_in::HandIn;
pub use joining::Program;
pub use roll::refuse_workbook;
pub use row::{Row, Terms};
pub use shelf::{MOST_FILES, Shelf, Zip};
pub use summary::Summary;

/// A pattern that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($text).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}
use pattern;
