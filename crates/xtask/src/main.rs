//! The project's commands: `cargo xtask <task>`. Each sets up what it is missing.

mod bench;
mod binaries;
mod checks;
mod compatibility;
mod downloaded;
mod lab;
mod oldest_rust;
mod outside;
mod pack;
mod release;
mod shell;
mod test_tools;
mod wasm_tools;

use anyhow::{Result, bail};
use shell::{Run, Shell};
use std::path::Path;

/// The released commit, which tests and figures are held against.
const RELEASED: &str = "1942ac7";

const USAGE: &str = "\
cargo xtask serve [--port N]   build the app, and serve it on loopback
cargo xtask build              write dist/
cargo xtask test [ARGS…]       run every lint and test; with ARGS, only Playwright, given them
cargo xtask compatibility      only the tests of the oldest Rust and of the core's released API
cargo xtask bench [GROUP…]     measure each figure beside its baseline, or some groups of them
cargo xtask package            write tromino.html, the scripts, the site's zip and the npm tarball to target/release-files/
cargo xtask binaries           write the command for Linux and Windows to target/binaries/
cargo xtask outside            install the last commit in empty folders, and run it there";

/// The root of the checkout.
fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.ancestors().nth(2).unwrap_or(xtask)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["serve", ref options @ ..] => {
            wasm_tools::trunk(&wasm_tools::set_up()?, "serve").args(options).run()
        }
        ["build"] => build().map(drop),
        ["test", ref filter @ ..] => checks::run(filter),
        ["compatibility"] => compatibility::run(&Shell::new()),
        ["bench", ref groups @ ..] => bench::run(groups),
        ["package"] => release::package(&build()?).map(drop),
        ["binaries"] => binaries::build().map(drop),
        ["outside"] => outside::run(),
        ["pack"] => pack::run(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("no such task. The tasks are:\n\n{USAGE}"),
    }
}

/// Writes `dist/`, and returns the shell that has the tools.
fn build() -> Result<Shell> {
    let shell = wasm_tools::set_up_for_release()?;
    wasm_tools::trunk(&shell, "build").run()?;
    Ok(shell)
}
