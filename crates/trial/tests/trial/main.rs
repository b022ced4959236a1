//! The search, on programs that are functions.

mod causes;
mod conventions;
mod ignoring;
mod sizes;
mod student;
