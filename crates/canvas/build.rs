//! Strips the comments and indentation from the markup and styles that go inside the wasm.

use std::path::Path;
use std::{env, fs, io};

const STYLES: [&str; 7] =
    ["controls", "stage", "panels", "explanation", "dialogs", "layout", "print"];

fn read(name: &str) -> io::Result<String> {
    let path = Path::new("../../web").join(name);
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read_to_string(path)
}

fn compact(text: &str, open: &str, close: &str) -> String {
    let mut pieces = text.split(open);
    let first = pieces.next();
    let after_comments = pieces.filter_map(|piece| Some(piece.split_once(close)?.1));
    let bare: String = first.into_iter().chain(after_comments).collect();
    // A selector or a value that goes on in the next line needs its space.
    let space = |line: &str| {
        if line.is_empty() || line.ends_with(['{', '}', ';', ',', '>']) { "" } else { " " }
    };
    bare.lines().map(str::trim).flat_map(|line| [line, space(line)]).collect()
}

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let styles = STYLES.iter().map(|name| read(&format!("styles/{name}.css")));
    let styles = styles.collect::<io::Result<String>>()?;
    fs::write(Path::new(&out).join("board.css"), compact(&styles, "/*", "*/"))?;
    for name in ["board.html", "kit/export.html", "kit/embed.html"] {
        fs::write(
            Path::new(&out).join(name.replace('/', "-")),
            compact(&read(name)?, "<!--", "-->"),
        )?;
    }
    Ok(())
}
