//! Sets up what the tests need: npm packages, compilers, browsers, and the site generators of real hosts.

use crate::shell::{Run, Shell, cache, say};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// A program that tests drive, and the ways to get it.
pub(crate) struct Browser {
    /// The variable that names it, for a user to set and for the tests to read.
    variable: &'static str,
    programs: &'static [&'static str],
    debian: &'static str,
    /// Its name to `@puppeteer/browsers`, which downloads it from its makers.
    download: &'static str,
}

pub(crate) const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    programs: &["chromium", "chromium-browser", "google-chrome"],
    debian: "chromium fonts-dejavu-core fonts-liberation fonts-noto-cjk",
    download: "chrome@stable",
};

pub(crate) const CHROMEDRIVER: Browser = Browser {
    variable: "CHROMEDRIVER",
    programs: &["chromedriver"],
    debian: "chromium-driver",
    download: "chromedriver@stable",
};

pub(crate) const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    programs: &["firefox", "firefox-esr"],
    debian: "firefox-esr",
    download: "firefox@stable",
};

const TYPESETTING: &str = "texlive-latex-base texlive-pictures poppler-utils";

/// Runs `install` unless it has already been run for the present contents of `list`.
fn once_for(list: &str, stamp: &Path, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let wanted = fs::read(crate::root().join(list))?;
    if fs::read(stamp).ok().as_ref() != Some(&wanted) {
        install()?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

pub(crate) fn node_packages(shell: &mut Shell) -> Result<()> {
    ensure!(shell.find("npm").is_some(), "the tests need Node.js 20.19 or later, with npm");
    let modules = crate::root().join("node_modules");
    once_for("package-lock.json", &modules.join(".tromino-lock"), || {
        say("Installing the npm packages of package.json into node_modules");
        shell.command("npm ci --no-audit --no-fund").read().map(drop)
    })?;
    shell.prefer(modules.join(".bin"));
    Ok(())
}

/// Puts `python`, `mkdocs`, `sphinx-build` and `verifyproblem` on the shell's PATH.
pub(crate) fn python_packages(shell: &mut Shell) -> Result<()> {
    // On Windows either of the first two may be a stub that only opens the Store.
    let is_real = |name: &&str| shell.version_line(name).starts_with("Python 3");
    let python = ["python3", "python", "py"].into_iter().find(is_real);
    let python = python.context("the tests need Python 3.11 or later, with venv")?;
    let (folder, mut inside) = (cache()?.join("python"), shell.clone());
    inside.prefer(folder.join(if cfg!(windows) { "Scripts" } else { "bin" }));
    once_for("tests/requirements.txt", &folder.join("requirements.txt"), || {
        say(&format!("Installing tests/requirements.txt into {}", folder.display()));
        shell.command(&format!("{python} -m venv --clear")).arg(&folder).run()?;
        inside.command("python -m pip install --quiet -r tests/requirements.txt").run()
    })?;
    *shell = inside;
    Ok(())
}

/// The command's tests build a program in each language that it takes.
pub(crate) fn compilers(shell: &mut Shell) -> Result<()> {
    for (program, debian) in [("c++", "g++"), ("javac", "default-jdk-headless")] {
        if !shell.version_line(program).is_empty() {
            continue;
        }
        if shell.can_use_apt() {
            shell.install_with_apt(debian)?;
        } else if program == "javac" {
            let installed = cache()?.join("java").join("bin");
            let bin = match installed.join(program).is_file() {
                true => installed,
                false => {
                    shell.install_with_conda("java", "openjdk").context("the tests need a JDK")?
                }
            };
            shell.prefer(bin);
        } else {
            bail!("the tests need a C++ compiler, as `c++` on the PATH");
        }
    }
    Ok(())
}

/// The manual's commands are for `sh`, which on Windows comes with Git.
pub(crate) fn posix_shell(shell: &mut Shell) -> Result<()> {
    if shell.find("sh").is_none() {
        let inside_git = PathBuf::from(shell.command("git --exec-path").read()?.trim());
        let mut folders = inside_git.ancestors().map(|folder| folder.join("usr").join("bin"));
        let folder = folders.find(|folder| folder.join("sh.exe").is_file());
        shell.prefer(folder.context("the tests need `sh`, which Git for Windows has")?);
    }
    Ok(())
}

/// The tests set the TikZ figures, and read what is printed.
pub(crate) fn typesetting(shell: &Shell) -> Result<()> {
    let has_tikz = shell.command("kpsewhich tikz.sty").read().is_ok();
    if has_tikz && ["pdflatex", "pdftotext"].iter().all(|program| shell.find(program).is_some()) {
        return Ok(());
    }
    shell.install_with_apt(TYPESETTING)
}

pub(crate) fn lint_components(shell: &Shell) -> Result<()> {
    if ["cargo fmt --version", "cargo clippy --version"]
        .iter()
        .any(|line| shell.command(line).read().is_err())
    {
        say("Installing rustfmt and clippy with rustup");
        shell.command("rustup component add rustfmt clippy").run()?;
    }
    Ok(())
}

impl Browser {
    /// Finds or installs it, and names it in the shell's variable.
    pub(crate) fn set_up(&self, shell: &mut Shell) -> Result<PathBuf> {
        let named = std::env::var_os(self.variable).map(PathBuf::from);
        let path = named.or_else(|| self.on_path(shell)).map_or_else(|| self.install(shell), Ok);
        let path = path.with_context(|| {
            format!("install {}, or set {} to its path", self.programs[0], self.variable)
        })?;
        ensure!(path.is_file(), "{} is {}, which is no file", self.variable, path.display());
        shell.set(self.variable, &path);
        Ok(path)
    }

    fn on_path(&self, shell: &Shell) -> Option<PathBuf> {
        self.programs.iter().find_map(|program| shell.find(program))
    }

    fn install(&self, shell: &Shell) -> Result<PathBuf> {
        if shell.can_use_apt() {
            shell.install_with_apt(self.debian)?;
            return self.on_path(shell).context("apt did not put it on the PATH");
        }
        let folder = cache()?.join("browsers");
        say(&format!("Installing {} into {}", self.download, folder.display()));
        let printed = shell
            .command(&format!("browsers install {} --path", self.download))
            .arg(folder)
            .read()?;
        let path = printed.lines().last().and_then(|line| line.split_once(' '));
        Ok(path.context("the download did not say where it went")?.1.into())
    }
}
