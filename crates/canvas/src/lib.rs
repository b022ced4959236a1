//! Tromino in the browser.
//!
//! This crate turns DOM events into the player's actions, shows the pictures and bindings that come
//! back, and carries out the effects. It knows no rule of the game. `web/element.js` calls `widget`,
//! which uses `input` and `pointer`; those and `kit` use `view`, and `view` the rest.

mod border;
mod checker;
mod doubles;
mod downloads;
mod extension;
mod files;
mod host;
mod input;
mod kit;
mod markup;
mod opening;
mod page;
mod painter;
mod pointer;
mod say;
mod text_panel;
mod view;
mod watchers;
mod widget;

pub use checker::judge;
pub use kit::add_kit;
pub use widget::{Widget, show_look, vet};

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
