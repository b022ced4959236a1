//! Sets up what building the app needs: Rust's wasm target, Trunk, wasm-bindgen and wasm-opt.
//!
//! Each is taken from the PATH if it is there. Nothing is downloaded but through rustup, cargo or
//! a conda tool, which all have mirrors.

use crate::shell::{Run, Shell, cache, say};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_TOOLCHAIN: &str = "rust=1.96 rust-std-wasm32-unknown-unknown=1.96";
/// The first wasm-opt that has all the options that `pack` gives it.
const LEAST_WASM_OPT: u32 = 116;

/// A program that conda-forge has ready in seconds, and that cargo builds in minutes.
struct Tool {
    program: &'static str,
    conda: &'static str,
    cargo: &'static str,
    is_present: fn(&Shell) -> bool,
}

const TRUNK: Tool = Tool {
    program: "trunk",
    conda: "trunk=0.21",
    cargo: "trunk --version 0.21.14 --locked",
    is_present: |shell| shell.find("trunk").is_some(),
};

const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    conda: "binaryen",
    cargo: "wasm-opt --version 0.116.1",
    is_present: has_wasm_opt,
};

impl Tool {
    fn set_up(&self, shell: &Shell) -> Result<()> {
        if !(self.is_present)(shell) {
            // Whether this worked shows below.
            let _ = shell.install_with_conda(self.program, self.conda);
        }
        if (self.is_present)(shell) { Ok(()) } else { shell.install_with_cargo(self.cargo) }
    }
}

pub(crate) fn trunk(shell: &Shell, task: &str) -> Command {
    // Offline, Trunk takes its tools from the PATH.
    let mut trunk = shell.command(&format!("trunk {task} --offline"));
    // Trunk refuses to start on the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    trunk
}

/// Enough to serve the app. Without wasm-opt the script is only larger.
pub(crate) fn set_up() -> Result<Shell> {
    let mut shell = Shell::new();
    for folder in ["cargo", TRUNK.program, WASM_OPT.program] {
        shell.prefer(cache()?.join(folder).join("bin"));
    }
    if !has_target(&shell) {
        add_target(&mut shell)?;
    }
    TRUNK.set_up(&shell)?;
    // Its command must be the very version of its crate.
    let wanted = locked_version("wasm-bindgen")?;
    if !shell.version_line("wasm-bindgen").split_whitespace().any(|word| word == wanted) {
        shell.install_with_cargo(&format!("wasm-bindgen-cli --version {wanted}"))?;
    }
    // Offline, Trunk needs every crate at hand. This asks the network only if one is missing.
    if shell.command("cargo fetch --locked --offline").read().is_err() {
        shell.command("cargo fetch --locked").run()?;
    }
    Ok(shell)
}

/// Enough to build the files that ship.
pub(crate) fn set_up_for_release() -> Result<Shell> {
    let shell = set_up()?;
    WASM_OPT.set_up(&shell)?;
    Ok(shell)
}

pub(crate) fn has_wasm_opt(shell: &Shell) -> bool {
    let version = shell.version_line("wasm-opt");
    version.split_whitespace().find_map(|word| word.parse().ok()) >= Some(LEAST_WASM_OPT)
}

pub(crate) fn has_target(shell: &Shell) -> bool {
    let folder = shell.command(&format!("rustc --print target-libdir --target {TARGET}")).read();
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn add_target(shell: &mut Shell) -> Result<()> {
    let mut cached = shell.clone();
    cached.hand_over(cache()?.join("conda").join("bin"), "conda");
    if has_target(&cached) {
        *shell = cached;
        return Ok(());
    }
    say(&format!("Installing Rust's {TARGET} target with rustup"));
    if shell.command(&format!("rustup target add {TARGET}")).read().is_ok() && has_target(shell) {
        return Ok(());
    }
    eprintln!("rustup could not add it, so a second Rust that has it will be used.");
    let bin = shell.install_with_conda("conda", CONDA_TOOLCHAIN);
    shell.hand_over(
        bin.with_context(|| format!("install the target with `rustup target add {TARGET}`"))?,
        "conda",
    );
    Ok(())
}

fn locked_version(package: &str) -> Result<String> {
    let lock = std::fs::read_to_string(crate::root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != format!("name = \"{package}\""));
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    version.map(String::from).with_context(|| format!("Cargo.lock has no {package}"))
}
