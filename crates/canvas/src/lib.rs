//! Tromino in the browser.
//!
//! This crate turns DOM events into the player's actions, and paints the scenes and bindings that
//! come back. It knows no rule of the game. `web/element.js` is its only caller.

mod border;
mod controls;
mod dom;
mod downloads;
mod host;
mod input;
mod output_field;
mod page;
mod painter;
mod pointer;
mod text_panel;
mod view;
mod watchers;
mod widget;

pub use widget::Widget;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
