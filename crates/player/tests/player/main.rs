//! The player's behaviour, driven as the browser drives it.

mod checking;
mod driver;
mod explaining;
mod fields;
mod keeping;
mod markup;
mod predict;
mod puzzle;
mod random_walk;
mod saving;
mod settings;
mod viewing;
mod watching;
