//! Trunk's post-build hook: turns the wasm and its glue into the one script that every page loads.

use crate::shell::{Run, Shell};
use crate::wasm_tools::has_wasm_opt;
use anyhow::{Context, Result, ensure};
use base64::Engine;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const SCRIPT_TAG: &str = r#"<script src="tromino.js"></script>"#;
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue \
    --strip-producers --strip-target-features --low-memory-unused -Oz --flatten --rereloop -Oz -Oz \
    --reorder-functions-by-name --one-caller-inline-max-function-size=40";
const ADDRESS_GUARD: &str = "document.currentScript !== null";

pub(crate) fn run() -> Result<()> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR")
        .context("`pack` is run by Trunk: use `cargo xtask build`")?;
    let staging = PathBuf::from(staging);
    let mut glue = String::from_utf8(take(&staging.join("tromino-canvas.js"))?)?;
    let wasm = staging.join("tromino-canvas_bg.wasm");
    shrink(&wasm)?;
    let mut wasm = take(&wasm)?;
    blank_import_names(&mut wasm, &mut glue);
    // The glue works out an address to fetch the wasm from, which throws in a `srcdoc` frame.
    ensure!(glue.contains(ADDRESS_GUARD), "wasm-bindgen's glue has changed");
    let glue = glue.replace(ADDRESS_GUARD, "false");
    let web = |name| fs::read_to_string(crate::root().join("web").join(name));

    // Base64 gzips badly, so the wasm is compressed first. One named function holds everything,
    // which keeps it out of the page's globals and lets it give its own source.
    let script = format!(
        "(function tromino() {{\n\"use strict\";\n{}\n\
         defineElement(wasm_bindgen, () => unpack(\"{}\", {}), () => `(${{tromino}})();\\n`);\n}})();\n",
        compact(&[glue, web("unpack.js")?, web("element.js")?].join("\n")),
        base64::prelude::BASE64_STANDARD.encode(compress(&wasm)?),
        wasm.len(),
    );
    ensure!(
        !script.contains("</script") && !script.contains("<!--"),
        "the script cannot be inlined"
    );

    // Served by Trunk, the page also has a script that reloads it; the single file needs none.
    let page = fs::read_to_string(crate::root().join("index.html"))?;
    ensure!(page.contains(SCRIPT_TAG), "index.html does not load the script");
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.contains("data-trunk")).collect();
    fs::write(
        staging.join("tromino.html"),
        page.replace(SCRIPT_TAG, &format!("<script>{script}</script>")),
    )?;
    Ok(fs::write(staging.join("tromino.js"), script)?)
}

/// Trunk could run wasm-opt itself, but would fail without it, or download it from GitHub.
fn shrink(wasm: &Path) -> Result<()> {
    let shell = Shell::new();
    if !has_wasm_opt(&shell) {
        eprintln!("Without wasm-opt, this script is larger than that of `cargo xtask build`.");
        return Ok(());
    }
    shell.command(WASM_OPT).arg(wasm).arg("-o").arg(wasm).run()
}

fn take(path: &Path) -> Result<Vec<u8>> {
    let bytes =
        fs::read(path).with_context(|| format!("Trunk did not build {}", path.display()))?;
    fs::remove_file(path)?;
    Ok(bytes)
}

/// The parameters are those that `web/unpack.js` expects.
fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        lc: 4,
        lp: 0,
        pb: 0,
        nice_len: 273,
        dict_size: 1 << 20,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// wasm-bindgen ends each import's name with a hash, and 250 hashes stored twice are 7 kB that no
/// compressor can shrink. They become numbers, padded to the same length so that no offset moves.
fn blank_import_names(wasm: &mut [u8], glue: &mut String) {
    let keys =
        glue.lines().filter_map(|line| line.trim().split_once(": function").map(|split| split.0));
    let names: Vec<String> =
        keys.filter(|key| key.starts_with("__wbg_") && key.len() > 22).map(String::from).collect();
    for (number, name) in names.iter().enumerate() {
        let blank = format!("{number:_>0$}", name.len());
        if let Some(start) = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes()) {
            wasm[start..][..name.len()].copy_from_slice(blank.as_bytes());
            *glue = glue.replace(name, &blank);
        }
    }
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
