//! Finds Python, and checks a source's syntax with it.

use super::{Built, Submitted, Unbuilt, Workshop, declares_coding, words};
use crate::say;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use tromino_trial::Language;
use tromino_words::Text;

/// On Windows `python3` may be a stub that opens the Store.
const NAMES: [&str; 2] = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
/// Prints the interpreter itself, since what is on the PATH may be a slow shim; then all that it reads.
const WHERE: &str = "import sys, os, site
print(sys.executable, os.path.realpath(sys.executable), sep='\\n')
print(*[os.path.join(prefix, part) for prefix in {sys.prefix, sys.base_prefix} for part in ('lib', 'lib64', 'pyvenv.cfg')], sep='\\n')
print(site.getusersitepackages())";
const CHECK: &str = include_str!("../../support/check.py");

/// What [`WHERE`] prints. No student's code is in that, so it needs no confining.
static PATHS: LazyLock<Result<Vec<PathBuf>, Text>> = LazyLock::new(|| {
    // In the folder of a class, a student's `site.py` could otherwise be imported.
    let ask = |name| {
        Command::new(name)
            .args(["-I", "-X", "utf8", "-c", WHERE])
            .stdin(Stdio::null())
            .output()
            .ok()
    };
    let answer = NAMES.into_iter().find_map(ask);
    let answer = answer
        .ok_or_else(|| say::NO_COMPILER.with([&Language::Python.name(), &NAMES.join(", ")]))?;
    let paths: Vec<_> =
        String::from_utf8_lossy(&answer.stdout).lines().map(PathBuf::from).collect();
    if answer.status.success() && !paths.is_empty() {
        Ok(paths)
    } else {
        Err(say::BROKEN_COMPILER.text())
    }
});

impl Workshop<'_> {
    pub(super) fn python(
        &self,
        Submitted { text, bytes, .. }: &Submitted,
    ) -> Result<Built, Unbuilt> {
        // Python decodes a file that declares its encoding.
        let is_declared = text.lines().take(2).any(declares_coding);
        self.save("main.py", if is_declared { bytes } else { text.as_bytes() })?;
        let libraries = PATHS.clone()?;
        let python = libraries[0].to_string_lossy();
        let check = |code| {
            Workshop { home: &libraries, ..*self }
                .compile(&[&python], &words(&["-X", "utf8", "-c", code, "main.py"]))
        };
        let is_plain = match check(CHECK) {
            Ok(run) => run.stdout.trim_ascii() == b"plain",
            Err(refusal) => return check("").map_err(Unbuilt::into_ours).and(Err(refusal)),
        };
        let mut command = words(&[&python, "-X", "utf8"]);
        // The hooks of installed packages can take most of each short run.
        command.extend(is_plain.then(|| "-S".into()));
        command.push("main.py".into());
        // Confined, it has another home, and would not find the user's own packages.
        let own_packages = libraries.last().filter(|path| path.is_dir() && crate::confine::is_on());
        let variables = own_packages.map(|path| ("PYTHONPATH", path.into())).into_iter().collect();
        Ok(Built { command, variables, libraries, ..Built::default() })
    }
}
