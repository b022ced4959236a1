//! The wasm of `tromino.js`.

fn main() {
    // The script makes the widgets. Naming the type keeps its exports.
    let _ = size_of::<tromino_canvas::Widget>();
}
