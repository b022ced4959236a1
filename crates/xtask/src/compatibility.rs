//! Holds the checkout to two promises: the oldest Rust builds it, and the core's API is still
//! the released one.

use crate::shell::{Run, Shell, UNOPTIMISED, cache, say};
use crate::wasm_tools::TARGET;
use crate::{RELEASED, oldest_rust};
use anyhow::{Context, Result};

/// Each version reads the rustdoc of only a few Rusts. This one is run with the oldest Rust, so a
/// new stable cannot break it.
const SEMVER_CHECKS: &str = "0.42.0";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let mut shell = shell.clone();
    shell.prefer(cache()?.join("cargo").join("bin"));
    let oldest = oldest_rust::set_up(&shell)?;
    say(&format!("Building with Rust {}", oldest_rust::VERSION));
    let build = "cargo build --locked --all-features";
    oldest.command(&format!("{build} --workspace --exclude tromino-canvas")).run()?;
    oldest.command(&format!("{build} -p tromino-canvas --target {TARGET}")).run()?;

    (shell.command(&format!("git cat-file -e {RELEASED}")).read())
        .context("the released commit is missing: get it with `git fetch --unshallow`")?;
    if !shell.version_line("cargo-semver-checks").trim().ends_with(SEMVER_CHECKS) {
        shell.install_with_cargo(&format!(
            "cargo-semver-checks@{SEMVER_CHECKS} --locked {UNOPTIMISED}"
        ))?;
    }
    say("The core's API against the release");
    // Told nothing, it would let a new version number excuse any break.
    let check = "cargo-semver-checks semver-checks -p tromino-core --release-type minor";
    for features in ["--default-features", "--all-features"] {
        oldest.command(&format!("{check} {features} --baseline-rev {RELEASED}")).run()?;
    }
    Ok(())
}
