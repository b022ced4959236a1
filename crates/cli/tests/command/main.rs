//! The built command, run as its users run it.

mod checking;
mod judging;
mod run;
mod solving;
#[cfg(unix)]
mod testing;
