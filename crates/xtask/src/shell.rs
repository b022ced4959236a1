//! Runs programs, with the tools that set-up found on their PATH.

use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub(crate) const CONDA_BIN: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

#[derive(Clone)]
pub(crate) struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
    /// The name of `cargo`'s toolchain, if it is not the one that built this program.
    other_rust: Option<String>,
}

pub(crate) trait Run {
    /// Runs to the end, and fails if the program does.
    fn run(&mut self) -> Result<()>;
    /// The same, returning what it printed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot run {}", describe(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self
            .stderr(Stdio::piped())
            .output()
            .with_context(|| format!("cannot run {}", describe(self)))?;
        ensure!(
            output.status.success(),
            "`{}` failed:\n{}",
            describe(self),
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// Builds a tool in a fraction of the time, and is fast enough for our small files.
pub(crate) const UNOPTIMISED: &str = "--debug --config profile.dev.debug=false";

pub(crate) fn say(news: &str) {
    eprintln!("\n==> {news}");
}

/// Where installed tools are kept: outside `target/`, so that they outlive `cargo clean`.
pub(crate) fn cache() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let users = variable("XDG_CACHE_HOME")
        .or(variable("LOCALAPPDATA"))
        .or(env::home_dir().map(|home| home.join(".cache")));
    let folder = variable("TROMINO_CACHE").or(users.map(|users| users.join("tromino")));
    folder.context("no home folder: set TROMINO_CACHE to a folder for the tools")
}

impl Shell {
    pub(crate) fn new() -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Self { path, variables: Vec::new(), other_rust: None }
    }

    pub(crate) fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub(crate) fn set(&mut self, variable: &'static str, value: impl Into<OsString>) {
        self.variables.push((variable, value.into()));
    }

    /// From now on uses the Rust in `bin`, with the target folder `name` to itself.
    pub(crate) fn hand_over(&mut self, bin: PathBuf, name: &str) {
        self.prefer(bin);
        self.other_rust = Some(name.into());
    }

    pub(crate) fn target(&self) -> PathBuf {
        let own =
            env::var_os("CARGO_TARGET_DIR").map_or(crate::root().join("target"), PathBuf::from);
        if let Some(name) = &self.other_rust { own.join(name) } else { own }
    }

    pub(crate) fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, env::join_paths(&self.path).ok(), crate::root()).ok()
    }

    /// The command whose words are in `line`, run from the root of the checkout.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or(program.into()));
        command.args(words).current_dir(crate::root()).envs(self.variables.iter().cloned());
        command.env("PATH", env::join_paths(&self.path).unwrap_or_default());
        if self.other_rust.is_some() {
            command.env("CARGO_TARGET_DIR", self.target());
            for inherited in ["CARGO", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
                command.env_remove(inherited);
            }
        }
        command
    }

    /// What `program` says to `--version`; nothing if it is missing.
    pub(crate) fn version_line(&self, program: &str) -> String {
        self.command(&format!("{program} --version")).read().unwrap_or_default()
    }

    /// Unpacks one of the makers' own builds into the cache's folder `name`. `path` is below GitHub,
    /// or below the mirror that `TROMINO_GITHUB` names.
    pub(crate) fn download(&self, name: &str, path: &str, outer_folders: u32) -> Result<()> {
        let (folder, archive) =
            (cache()?.join(name).join("bin"), tempfile::NamedTempFile::new()?.into_temp_path());
        let site = env::var("TROMINO_GITHUB").unwrap_or("https://github.com".into());
        // Where GitHub is slow, building is quicker than waiting.
        let curl = "curl --fail --silent --location --connect-timeout 5 --max-time 60 --output";
        self.command(curl).arg(&archive).arg(format!("{site}/{path}")).read()?;
        say(&format!("Installing {name} from its release into {}", folder.display()));
        std::fs::create_dir_all(&folder)?;
        let tar = format!("tar --strip-components {outer_folders} -xf");
        self.command(&tar).arg(&archive).arg("-C").arg(folder).read().map(drop)
    }

    /// Builds `package` into the cache's folder `cargo`.
    pub(crate) fn install_with_cargo(&self, package: &str) -> Result<()> {
        let folder = cache()?.join("cargo");
        say(&format!("Installing {package} into {} (a few minutes, once)", folder.display()));

        let mut cargo = self.command(&format!("cargo install --force --quiet {package} --root"));
        let installed = cargo.arg(folder).env_remove("CARGO_TARGET_DIR").run();
        installed.with_context(|| {
            format!("cargo could not build {package}: put a ready-made one on the PATH")
        })
    }

    /// Never with sudo: apt is used only by someone who is root already.
    pub(crate) fn can_use_apt(&self) -> bool {
        let is_root = self.command("id -u").read().is_ok_and(|id| id.trim() == "0");
        is_root && self.find("apt-get").is_some()
    }

    pub(crate) fn install_with_apt(&self, packages: &str) -> Result<()> {
        ensure!(self.can_use_apt(), "install {packages}, as Debian calls them");
        say(&format!("Installing {packages} with apt"));
        self.command("apt-get update -qq").run()?;
        let mut apt =
            self.command(&format!("apt-get install -qq -y --no-install-recommends {packages}"));
        apt.env("DEBIAN_FRONTEND", "noninteractive").read().map(drop)
    }

    /// Installs `packages` from conda-forge into the cache's folder `name`, and returns its `bin`.
    pub(crate) fn install_with_conda(&self, name: &str, packages: &str) -> Result<PathBuf> {
        let Some(tool) =
            ["micromamba", "mamba", "conda"].into_iter().find(|tool| self.find(tool).is_some())
        else {
            bail!("there is no micromamba, mamba or conda to install {packages} with");
        };
        let folder = cache()?.join(name);
        say(&format!("Installing {packages} from conda-forge into {}", folder.display()));
        self.command(&format!("{tool} create -q -y -c conda-forge {packages} -p"))
            .arg(&folder)
            .read()?;
        Ok(folder.join(CONDA_BIN))
    }
}
