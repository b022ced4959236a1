//! Sets up what building the app needs: Rust's wasm target, Trunk, wasm-bindgen and wasm-opt.
//!
//! Each is taken from the PATH, or ready-made from conda-forge or its makers' releases. Only failing
//! that does cargo build it.

use crate::shell::{CONDA_BIN, Run, Shell, UNOPTIMISED, cache, say};
use anyhow::{Context, Result};
use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::Command;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_TOOLCHAIN: &str = "rust=1.96 rust-std-wasm32-unknown-unknown=1.96";
const TRUNK_VERSION: &str = "0.21.14";
/// The first wasm-opt that has all the options that `pack` gives it.
const LEAST_WASM_OPT: u32 = 116;

/// Tries each way in turn, the quickest first. Only the last one's failure is an error.
fn install_unless(is_present: impl Fn() -> bool, ways: &[&dyn Fn() -> Result<()>]) -> Result<()> {
    let mut outcome = Ok(());
    for way in ways {
        if is_present() {
            return Ok(());
        }
        outcome = way();
    }
    outcome
}

/// This machine, as the tools' releases name it.
fn released_platform() -> String {
    match (OS, ARCH) {
        ("windows", _) => format!("{ARCH}-pc-windows-msvc"),
        ("macos", _) => format!("{ARCH}-apple-darwin"),
        (_, "x86_64") => format!("{ARCH}-unknown-{OS}-musl"),
        _ => format!("{ARCH}-unknown-{OS}-gnu"),
    }
}

fn set_up_trunk(shell: &Shell) -> Result<()> {
    let ending = if cfg!(windows) { "zip" } else { "tar.gz" };
    let release = format!(
        "trunk-rs/trunk/releases/download/v{TRUNK_VERSION}/trunk-{}.{ending}",
        released_platform()
    );
    let build = || {
        // Its locked libdeflate asks for `evex512` unless this says it is on, and GCC 16 has no such thing.
        let mut shell = shell.clone();
        shell.set("CFLAGS", std::env::var("CFLAGS").unwrap_or_default() + " -D__EVEX512__");
        shell.install_with_cargo(&format!("trunk --version {TRUNK_VERSION} --locked {UNOPTIMISED}"))
    };
    let conda = || shell.install_with_conda("trunk", "trunk=0.21").map(drop);
    install_unless(
        || !shell.version_line("trunk").is_empty(),
        &[&conda, &|| shell.download("trunk", &release, 0), &build],
    )
}

/// Its command must be the very version of its crate.
fn set_up_wasm_bindgen(shell: &Shell) -> Result<()> {
    let version = locked_version("wasm-bindgen")?;
    let name = format!("wasm-bindgen-{version}-{}", released_platform());
    let release = format!("wasm-bindgen/wasm-bindgen/releases/download/{version}/{name}.tar.gz");
    let build = || {
        // One of another version would hide the new one.
        let _ = std::fs::remove_dir_all(cache()?.join("wasm-bindgen"));
        shell.install_with_cargo(&format!("wasm-bindgen-cli --version {version} {UNOPTIMISED}"))
    };
    let is_present =
        || shell.version_line("wasm-bindgen").split_whitespace().any(|word| word == version);
    install_unless(is_present, &[&|| shell.download("wasm-bindgen", &release, 1), &build])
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
    for folder in ["cargo", "trunk", "wasm-bindgen", "wasm-opt"] {
        shell.prefer(cache()?.join(folder).join(CONDA_BIN));
        shell.prefer(cache()?.join(folder).join("bin"));
    }
    if !has_target(&shell, TARGET) {
        add_target(&mut shell)?;
    }
    set_up_trunk(&shell)?;
    set_up_wasm_bindgen(&shell)?;
    // Offline, Trunk needs every crate at hand. This asks the network only if one is missing.
    if shell.command("cargo fetch --locked --offline").read().is_err() {
        shell.command("cargo fetch --locked").run()?;
    }
    Ok(shell)
}

/// Enough to build the files that ship.
pub(crate) fn set_up_for_release() -> Result<Shell> {
    let shell = set_up()?;
    let cargo = || shell.install_with_cargo("wasm-opt --version 0.116.1");
    install_unless(
        || has_wasm_opt(&shell),
        &[&|| shell.install_with_conda("wasm-opt", "binaryen").map(drop), &cargo],
    )?;
    Ok(shell)
}

pub(crate) fn has_wasm_opt(shell: &Shell) -> bool {
    let version = shell.version_line("wasm-opt");
    version.split_whitespace().find_map(|word| word.parse().ok()) >= Some(LEAST_WASM_OPT)
}

pub(crate) fn has_target(shell: &Shell, target: &str) -> bool {
    let folder = shell.command(&format!("rustc --print target-libdir --target {target}")).read();
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn add_target(shell: &mut Shell) -> Result<()> {
    let mut cached = shell.clone();
    cached.hand_over(cache()?.join("conda").join("bin"), "conda");
    if has_target(&cached, TARGET) {
        *shell = cached;
        return Ok(());
    }
    say(&format!("Installing Rust's {TARGET} target with rustup"));
    if shell.command(&format!("rustup target add {TARGET}")).read().is_ok()
        && has_target(shell, TARGET)
    {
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
