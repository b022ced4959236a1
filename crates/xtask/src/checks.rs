//! `cargo xtask test`: every lint and every test, the quickest first.

use crate::compatibility;
use crate::shell::{Run, Shell, say};
use crate::test_tools::{self, CHROMEDRIVER, CHROMIUM, FIREFOX};
use crate::wasm_tools::{self, TARGET};
use anyhow::Result;
use std::path::Path;

pub(crate) fn run(playwright_arguments: &[&str]) -> Result<()> {
    let mut shell = wasm_tools::set_up_for_release()?;
    test_tools::lint_components(&shell)?;
    test_tools::node_packages(&mut shell)?;
    test_tools::python_packages(&mut shell)?;
    test_tools::compilers(&mut shell)?;
    test_tools::typesetting(&shell)?;
    test_tools::posix_shell(&mut shell)?;
    shell.set("TROMINO_LANG", "en");
    let chromium = CHROMIUM.set_up(&mut shell)?;
    CHROMEDRIVER.set_up(&mut shell)?;
    FIREFOX.set_up(&mut shell)?;

    if playwright_arguments.is_empty() {
        lints(&shell)?;
        step(
            &shell,
            "Native tests",
            "cargo test --workspace --all-features --exclude tromino-canvas",
        )?;
        wasm_tests(&shell, &chromium)?;
        compatibility::run(&shell)?;
    }
    say("Building the app and the command");
    wasm_tools::trunk(&shell, "build").run()?;
    shell.command("cargo build -p tromino-cli").run()?;
    shell.prefer(shell.target().join("debug"));
    say("Browser tests");
    shell.command("playwright test").args(playwright_arguments).run()?;
    say("Everything passed");
    Ok(())
}

fn step(shell: &Shell, name: &str, line: &str) -> Result<()> {
    say(name);
    shell.command(line).env("RUSTDOCFLAGS", "-D warnings").run()
}

fn lints(shell: &Shell) -> Result<()> {
    let clippy = "cargo clippy --all-targets --all-features";
    step(shell, "rustfmt", "cargo fmt --all --check")?;
    step(shell, "JavaScript and CSS lints", "biome check --error-on-warnings")?;
    step(shell, "Type check", "tsc")?;
    step(
        shell,
        "clippy",
        &format!("{clippy} --workspace --exclude tromino-canvas -- -D warnings"),
    )?;
    step(
        shell,
        "clippy for the browser",
        &format!("{clippy} -p tromino-canvas --target {TARGET} -- -D warnings"),
    )?;
    step(
        shell,
        "The core without an allocator",
        &format!("cargo clippy -p tromino-core --target {TARGET} -- -D warnings"),
    )?;
    step(shell, "Documentation", "cargo doc --workspace --all-features --no-deps")
}

fn wasm_tests(shell: &Shell, chromium: &Path) -> Result<()> {
    say("wasm-bindgen-test in Chromium");
    let quiet =
        r#""--disable-background-networking", "--disable-component-update", "--disable-sync""#;
    let settings = tempfile::NamedTempFile::new()?;
    let options =
        format!(r#"{{"goog:chromeOptions": {{"binary": {chromium:?}, "args": [{quiet}]}}}}"#);
    std::fs::write(&settings, options)?;
    (shell.command(&format!("cargo test -p tromino-canvas --lib --target {TARGET}")))
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "wasm-bindgen-test-runner")
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings.path())
        .env("WASM_BINDGEN_TEST_TIMEOUT", "120")
        .run()
}
