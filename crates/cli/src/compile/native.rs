//! Builds C and C++ with the compiler's own checks, as far as it has them.

use super::{Built, Unbuilt, Workshop, refused_lines, words};
use crate::{checks, readable};
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};
use tromino_trial::{Ending, Language, Warning};

const PRELUDE: &str = include_str!("../../support/prelude.h");
const WINDOWS_HEADERS: &str = include_str!("../../support/headers.json");
/// As one file, since each start of the compiler takes time.
const SUPPORT: &str =
    concat!(include_str!("../../support/bounds.c"), include_str!("../../support/clock.c"));
const EMPTY_PROGRAM: &str = "int main(void) { return 0; }\n";

const USUAL_CHECKS: [&str; 2] = ["-ftrivial-auto-var-init=zero", "-fsanitize=bounds"];
const STRICT_CHECKS: [&str; 2] = ["-ftrivial-auto-var-init=pattern", "-D_GLIBCXX_ASSERTIONS"];
/// In a position-independent program, older sanitizers crash at random on newer kernels.
const ADDRESS_CHECK: [&str; 3] = ["-fsanitize=address", "-no-pie", "-g1"];

/// The flags that this machine's compiler has for each build.
struct Checks {
    usual: Vec<OsString>,
    strict: Vec<OsString>,
}

impl Workshop<'_> {
    /// Builds the program as it is, or else, if it `may_be_for_windows`, as it would be built there.
    pub(super) fn native(&self, text: &str, may_be_for_windows: bool) -> Result<Built, Unbuilt> {
        self.save(self.file(), text)?;
        let mut flags = self.own_headers();
        let refusal = match self.checked(&flags) {
            Err(Unbuilt::Rejected(..)) => self.plain(&flags),
            other => return other,
        };
        if refusal.is_err() {
            // Unless even this fails, the fault is the source's.
            self.save("empty.c", EMPTY_PROGRAM)?;
            self.cc(&words(&["empty.c", "-o", "empty"])).map_err(Unbuilt::into_ours)?;
        }
        if refusal.is_ok() || !may_be_for_windows {
            return refusal;
        }
        self.save_windows_headers()?;
        self.save(self.file(), text.replace("void main", "int main"))?;
        flags.extend(words(&["-Iwindows", "-include", "prelude.h", "-fpermissive"]));
        let built = self.checked(&flags).map(|built| Built { has_stand_ins: true, ..built });
        built.or(refusal)
    }

    /// As the source is, or else as it would be built on Windows.
    pub(super) fn switched_native(&self, text: &str) -> Result<Result<Built, Vec<u32>>, Unbuilt> {
        self.save_windows_headers()?;
        self.save(self.file(), text.replace("void main", "int main"))?;
        let mut flags = self.own_headers();
        flags.extend(self.checks().usual.iter().filter(|flag| *flag == USUAL_CHECKS[0]).cloned());
        flags.extend(words(&[self.file(), "-o", "main", "-w", "-fpermissive", "-lm"]));
        let mut refusals = Vec::new();
        for more in [&[][..], &["-Iwindows", "-include", "prelude.h"]] {
            let run = self.start(&self.compilers(), &[&flags[..], &words(more)].concat())?;
            if run.ending == Ending::Exited(0) {
                return Ok(Ok(self.built()));
            }
            refusals = refused_lines(&run.stderr, self.file());
        }
        Ok(Err(refusals))
    }

    fn own_headers(&self) -> Vec<OsString> {
        self.home.iter().flat_map(|home| ["-iquote".into(), home.into()]).collect()
    }

    fn compilers(&self) -> [&'static str; 3] {
        if self.language == Language::C {
            ["gcc", "clang", "cc"]
        } else {
            ["g++", "clang++", "c++"]
        }
    }

    fn file(&self) -> &'static str {
        if self.language == Language::C { "main.c" } else { "main.cpp" }
    }

    /// Unoptimised, as in a student's editor: an optimiser turns a missing `return` into a crash.
    fn cc(&self, arguments: &[OsString]) -> Result<String, Unbuilt> {
        Ok(self.compile(&self.compilers(), arguments)?.stderr)
    }

    /// The command for a program that has been linked.
    fn program(&self, name: &str) -> Vec<OsString> {
        let path = self.folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        // A confined linker may change no file's rights.
        #[cfg(unix)]
        let _ = fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        vec![path.into()]
    }

    fn built(&self) -> Built {
        let (name, options) = checks::ADDRESS_OPTIONS;
        Built { variables: vec![(name, options.into())], ..Built::of(self.program("main")) }
    }

    /// With no checks, for the compiler's own verdict and words.
    fn plain(&self, flags: &[OsString]) -> Result<Built, Unbuilt> {
        let arguments = words(&[self.file(), "-o", "main", "-w", "-Wfatal-errors", "-lm"]);
        self.cc(&[flags, &arguments].concat())?;
        Ok(self.built())
    }

    fn checked(&self, flags: &[OsString]) -> Result<Built, Unbuilt> {
        self.save("support.c", SUPPORT)?;
        let Checks { usual, strict } = self.checks();
        let has_checks = usual.len() == USUAL_CHECKS.len();
        let build_usual = || {
            let first = words(&["-c", self.file(), "-Wformat", "-Wuninitialized", "-Wempty-body"]);
            let said = self.cc(&[flags, usual, &first].concat())?;
            self.cc(&words(&["main.o", "support.c", "-o", "main", "-lm"])).map(|_| said)
        };
        let build_strict = || {
            let last = words(&[self.file(), "-o", "strict", "-w", "-lm"]);
            self.cc(&[flags, strict, &last].concat()).is_ok()
        };
        let (said, has_strict) = std::thread::scope(|threads| {
            let strict = threads.spawn(build_strict);
            (build_usual(), strict.join().unwrap_or(false))
        });
        Ok(Built {
            strict: has_strict.then(|| self.program("strict")),
            warnings: said?.lines().filter_map(|line| warning(line, self.file())).collect(),
            lacks_checks: !has_checks,
            ..self.built()
        })
    }

    /// The compiler is asked once.
    fn checks(&self) -> &'static Checks {
        static KNOWN: [OnceLock<Checks>; 2] = [const { OnceLock::new() }; 2];
        KNOWN[usize::from(self.language == Language::Cpp)].get_or_init(|| {
            let _ = self.save("empty.c", EMPTY_PROGRAM);
            let mut strict = self.supported(&STRICT_CHECKS);
            if self.has_address_check() {
                strict.extend(words(&ADDRESS_CHECK));
            }
            Checks { usual: self.supported(&USUAL_CHECKS), strict }
        })
    }

    /// Those of `flags` that the compiler knows.
    fn supported(&self, flags: &[&str]) -> Vec<OsString> {
        let is_known = |flag: &&str| self.cc(&words(&[flag, "-fsyntax-only", "empty.c"])).is_ok();
        flags.iter().copied().filter(is_known).map(OsString::from).collect()
    }

    /// Whether a right program builds and runs under AddressSanitizer on this machine.
    fn has_address_check(&self) -> bool {
        let arguments = [&ADDRESS_CHECK[..], &["empty.c", "-o", "empty"]].concat();
        self.cc(&words(&arguments)).is_ok()
            && self.compile(&[&self.program("empty")[0].to_string_lossy()], &[]).is_ok()
    }

    fn save_windows_headers(&self) -> Result<(), Unbuilt> {
        let folder = Path::new("windows");
        let _ = fs::create_dir(self.folder.join(folder));
        let headers: serde_json::Map<_, _> =
            serde_json::from_str(WINDOWS_HEADERS).expect("the table is JSON");
        for (name, text) in &headers {
            self.save(folder.join(name), text.as_str().unwrap_or_default())?;
        }
        Ok(self.save(folder.join("prelude.h"), PRELUDE)?)
    }
}

/// From a line such as `main.c:9:5: warning: format … [-Wformat=]`.
fn warning(said: &str, file: &str) -> Option<Warning> {
    let (place, rest) = said.strip_prefix(file)?.split_once(": warning: ")?;
    let (message, flag) = rest.rsplit_once(" [-W")?;
    let is_telling = ["format=", "format]", "format-extra", "uninitialized", "empty-body"];
    let line = place.split(':').nth(1)?.parse().ok()?;
    let message = readable::for_terminal(message.as_bytes());
    is_telling.iter().any(|name| flag.starts_with(name)).then_some(Warning { line, message })
}
