//! The wasm of `tromino-kit.js`: the element, with the teacher's tools in its dialogs.

fn main() {
    tromino_canvas::add_kit();
}
