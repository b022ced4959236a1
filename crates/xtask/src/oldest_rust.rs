//! Sets up the oldest Rust that the workspace declares, with its wasm target.

use crate::shell::{Run, Shell, cache, say};
use crate::wasm_tools::{TARGET, has_target};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub(crate) const VERSION: &str = env!("CARGO_PKG_RUST_VERSION");

/// A shell like `shell` whose `cargo` is that Rust's.
pub(crate) fn set_up(shell: &Shell) -> Result<Shell> {
    let name = format!("rust-{VERSION}");
    let with = |bin: PathBuf| {
        let mut oldest = shell.clone();
        oldest.hand_over(bin, &name);
        let version = oldest.version_line("rustc");
        (version.starts_with(&format!("rustc {VERSION}")) && has_target(&oldest, TARGET))
            .then_some(oldest)
    };
    let cached = with(cache()?.join(&name).join("bin"));
    if let Some(oldest) = cached.or_else(|| with(rustup_bin(shell)?)) {
        return Ok(oldest);
    }
    say(&format!("Installing Rust {VERSION} with rustup"));
    let rustup = format!("rustup toolchain install {VERSION} --profile minimal --target {TARGET}");
    let installed = shell.command(&rustup).arg("--no-self-update").read();
    if let Some(oldest) = installed.ok().and_then(|_| with(rustup_bin(shell)?)) {
        return Ok(oldest);
    }
    eprintln!("rustup could not install it.");
    let packages = format!("rust={VERSION} rust-std-{TARGET}={VERSION}");
    let advice = || format!("install Rust {VERSION} with `{rustup}`");
    with(shell.install_with_conda(&name, &packages).with_context(advice)?).with_context(advice)
}

fn rustup_bin(shell: &Shell) -> Option<PathBuf> {
    let mut which = shell.command(&format!("rustup which --toolchain {VERSION} cargo"));
    let cargo = which.env("RUSTUP_AUTO_INSTALL", "0").read().ok()?;
    Path::new(cargo.trim()).parent().map(PathBuf::from)
}
