//! Trunk's post-build hook: turns each wasm and its glue into one classic script.

use crate::shell::{Run, Shell};
use crate::wasm_tools::{TARGET, has_wasm_opt};
use anyhow::{Context, Result, ensure};
use base64::Engine;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const SCRIPT_TAG: &str = r#"<script src="tromino-kit.js"></script>"#;
/// Where the lab's files are not, the page must not link to it.
const LAB_LINK: &str = r#" data-lab="lab.html""#;
const LESSON_LINK: &str = r#" data-lesson="lesson.html" data-proof="proof.html""#;
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue \
    --strip-producers --strip-target-features --low-memory-unused -Oz --flatten --rereloop -Oz -Oz \
    --reorder-functions-by-name --one-caller-inline-max-function-size=5 \
    --minify-imports-and-exports-and-modules";

const ADDRESS_GUARD: &str = "document.currentScript !== null";

pub(crate) fn run() -> Result<()> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR")
        .context("`pack` is run by Trunk: use `cargo xtask build`")?;
    let staging = PathBuf::from(staging);
    let shell = Shell::new();
    shell
        .command(&format!(
            "cargo build -p tromino-canvas --bin element --profile wasm --target {TARGET}"
        ))
        .run()?;
    (shell
        .command("wasm-bindgen --target no-modules --no-typescript --out-name element --out-dir"))
    .args([&staging, &shell.target().join(TARGET).join("wasm/element.wasm")])
    .run()?;
    // Each takes a core for many seconds.
    let (element, script) = std::thread::scope(|scope| {
        let element = scope.spawn(|| script(&staging, "element"));
        let kit = script(&staging, "kit");
        (element.join().expect("packing does not panic"), kit)
    });
    let (element, script) = (element?, script?);
    fs::write(staging.join("tromino.js"), element)?;
    fs::write(staging.join("tromino-kit.js"), &script)?;

    // Served by Trunk, the page also has a script that reloads it; the single file needs none.
    let page = fs::read_to_string(crate::root().join("index.html"))?;
    ensure!(page.contains(SCRIPT_TAG), "index.html does not load the script");
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.contains("data-trunk")).collect();
    let page = page.replace(LAB_LINK, "").replace(LESSON_LINK, "");
    if !crate::lab::build(&staging)? {
        let index = staging.join("index.html");
        fs::write(&index, fs::read_to_string(&index)?.replace(LAB_LINK, ""))?;
    }
    let page = page.replace(SCRIPT_TAG, &format!("<script>{script}</script>"));
    Ok(fs::write(staging.join("tromino.html"), page)?)
}

/// The script for the wasm and glue called `name`, which it takes out of `staging`.
fn script(staging: &Path, name: &str) -> Result<String> {
    let glue = String::from_utf8(take(&staging.join(format!("{name}.js")))?)?;
    let wasm = staging.join(format!("{name}_bg.wasm"));
    let glue = shrink(&wasm, glue, name)?;
    let wasm = take(&wasm)?;

    // The glue works out an address to fetch the wasm from, which throws in a `srcdoc` frame.
    ensure!(glue.contains(ADDRESS_GUARD), "wasm-bindgen's glue has changed");
    let glue = glue.replace(ADDRESS_GUARD, "false");
    let web = |name| fs::read_to_string(crate::root().join("web").join(name));

    // Base64 gzips badly, so the wasm is compressed first. One named function holds everything,
    // which keeps it out of the page's globals and lets it give its own source.
    let script = format!(
        "(function tromino() {{\n\"use strict\";\n{}\n\
         defineElement(wasm_bindgen, () => unpack(\"{}\"), () => `(${{tromino}})();\\n`);\n}})();\n",
        compact(&[glue, web("unpack.js")?, web("keys.js")?, web("element.js")?].join("\n")),
        base64::prelude::BASE64_STANDARD.encode(deflate(&wasm)?),
    );
    ensure!(
        !script.contains("</script") && !script.contains("<!--"),
        "the script cannot be inlined"
    );

    Ok(script)
}

/// Trunk could run wasm-opt itself, but would fail without it, or download it from GitHub.
/// It shortens the names of the imports and exports, so the glue comes back with those.
fn shrink(wasm: &Path, glue: String, name: &str) -> Result<String> {
    let shell = Shell::new();
    if !has_wasm_opt(&shell) {
        eprintln!("Without wasm-opt, this script is larger than that of `cargo xtask build`.");
        return Ok(glue);
    }
    let names = shell.command(WASM_OPT).arg(wasm).arg("-o").arg(wasm).read()?;
    let names: HashMap<_, _> = names.lines().filter_map(|line| line.split_once(" => ")).collect();
    // The module that the wasm imports from, which wasm-opt calls `a`.
    let imports = format!(r#""./{name}_bg.js":"#);
    ensure!(!names.is_empty() && glue.contains(&imports), "wasm-opt or the glue has changed");
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut renamed = String::new();
    for piece in glue.split_inclusive(|character| !is_in_name(character)) {
        let (name, after) = piece.split_at(piece.trim_end_matches(|end| !is_in_name(end)).len());
        let is_wasms = renamed.ends_with("wasm.") || after == ":";
        renamed += names.get(name).filter(|_| is_wasms).unwrap_or(&name);
        renamed += after;
    }
    Ok(renamed.replace(&imports, "a:"))
}

fn take(path: &Path) -> Result<Vec<u8>> {
    let bytes =
        fs::read(path).with_context(|| format!("Trunk did not build {}", path.display()))?;
    fs::remove_file(path)?;
    Ok(bytes)
}

/// What `DecompressionStream` calls "deflate" is zlib's format. Zopfli writes it smallest.
fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    // Code, tables and two languages' words each do best in blocks of their own.
    let options = zopfli::Options { maximum_block_splits: 100, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut packed)?;
    Ok(packed)
}

/// Drops indentation and whole-line comments. Building needs no Node, so there is no minifier.
/// What is not ASCII is escaped, since a host may serve the script in any encoding.
fn compact(script: &str) -> String {
    let is_comment =
        |line: &&str| ["//", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start));
    let lines = script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && *line != "*" && !is_comment(line));
    let text = lines.collect::<Vec<_>>().join("\n");
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(ascii @ ..0x80) => char::from(ascii).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(escape).collect()
}
