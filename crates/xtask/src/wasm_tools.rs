//! Sets up what building the app needs: Rust's wasm target, Trunk and wasm-bindgen.
//!
//! Each is taken from the PATH, else from rustup or cargo, else from a conda tool.

use crate::shell::{Run, Shell, cache, say};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const CONDA_TOOLCHAIN: &str = "rust=1.96 rust-std-wasm32-unknown-unknown=1.96 trunk=0.21 binaryen";
/// The first wasm-opt that has all the options that `index.html` gives it.
const LEAST_WASM_OPT: u32 = 116;

pub(crate) struct WasmTools {
    pub(crate) shell: Shell,
    has_wasm_opt: bool,
}

impl WasmTools {
    pub(crate) fn trunk(&self, task: &str) -> Command {
        let mut trunk = self.shell.command(&format!("trunk {task}"));
        // Offline, Trunk takes its tools from the PATH. Online, it fetches wasm-opt itself.
        trunk.args(self.has_wasm_opt.then_some("--offline"));
        // Trunk refuses to start on the usual NO_COLOR=1.
        if std::env::var_os("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        }
        trunk
    }
}

pub(crate) fn set_up() -> Result<WasmTools> {
    let mut shell = Shell::new();
    shell.prefer(cache()?.join("cargo").join("bin"));
    if !has_target(&shell) {
        add_target(&mut shell)?;
    }
    if shell.find("trunk").is_none() {
        install(&shell, &format!("trunk --version {TRUNK} --locked"))?;
    }
    // Its command must be the very version of its crate.
    let wanted = locked_version("wasm-bindgen")?;
    if !version_line(&shell, "wasm-bindgen").split_whitespace().any(|word| word == wanted) {
        install(&shell, &format!("wasm-bindgen-cli --version {wanted}"))?;
    }
    let wasm_opt =
        version_line(&shell, "wasm-opt").split_whitespace().find_map(|word| word.parse().ok());
    let has_wasm_opt = wasm_opt.is_some_and(|version: u32| version >= LEAST_WASM_OPT);
    if !has_wasm_opt {
        say("There is no recent wasm-opt on the PATH, so Trunk will download it once");
    }
    // Offline, Trunk needs every crate at hand. This asks the network only if one is missing.
    if shell.command("cargo fetch --locked --offline").read().is_err() {
        shell.command("cargo fetch --locked").run()?;
    }
    Ok(WasmTools { shell, has_wasm_opt })
}

fn version_line(shell: &Shell, program: &str) -> String {
    shell.command(&format!("{program} --version")).read().unwrap_or_default()
}

fn has_target(shell: &Shell) -> bool {
    let folder = shell.command(&format!("rustc --print target-libdir --target {TARGET}")).read();
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn add_target(shell: &mut Shell) -> Result<()> {
    let mut cached = shell.clone();
    cached.hand_over(cache()?.join("conda").join("bin"));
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
    );
    Ok(())
}

fn install(shell: &Shell, package: &str) -> Result<()> {
    let folder = cache()?.join("cargo");
    say(&format!("Installing {package} into {} (a few minutes, once)", folder.display()));
    let mut cargo = shell.command(&format!("cargo install --force {package} --root"));
    let installed = cargo.arg(folder).env_remove("CARGO_TARGET_DIR").run();
    installed.with_context(|| format!("install it yourself with `cargo install {package}`"))
}

fn locked_version(package: &str) -> Result<String> {
    let lock = std::fs::read_to_string(crate::root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != format!("name = \"{package}\""));
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    version.map(String::from).with_context(|| format!("Cargo.lock has no {package}"))
}
