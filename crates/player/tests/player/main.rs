//! The player's behaviour, driven as the browser drives it.

mod checking;
mod driver;
mod explaining;
mod markup;
mod predict;
mod puzzle;
mod random_walk;
mod settings;
mod viewing;
mod watching;
