//! The built command, run as its users run it.

mod checking;
mod golden;
mod judging;
mod released;
mod run;
mod solving;
#[cfg(unix)]
mod testing;
