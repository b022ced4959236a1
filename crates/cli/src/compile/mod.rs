//! Builds one source file in a temporary folder, with the compiler on the PATH.

mod native;
mod python;

use crate::confine::{self, Rights};
use crate::failure::Failure;
use crate::runner::{self, Limits};
use crate::{checks, files, say};
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};
use tromino_trial::{Ending, Language, Run, Warning};
use tromino_words::Text;
use walkdir::WalkDir;

const MAX_SOURCE_BYTES: u64 = 4 << 20;
const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), bytes: 1 << 20, kept_stderr: 1 << 16 };
/// How many lines of a compiler's errors are shown.
const SHOWN_LINES: usize = 20;

/// Each run is short, so a quick start counts most. The usual way to join texts is slow to start.
const JAVAC_FLAGS: [&str; 9] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-XDstringConcat=inline",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-d",
    ".",
];

/// A source file, read.
pub(crate) struct Submitted {
    pub(crate) language: Language,
    pub(crate) text: String,
    /// The bytes of that text that the student wrote, if not all.
    pub(crate) own: Option<Range<usize>>,
    /// What a compiler's errors call it, if not the name of its copy.
    pub(crate) name: Option<String>,
    /// Whether it may use Windows' headers even for a judge, as it may in a page.
    pub(crate) is_for_marking: bool,
    bytes: Vec<u8>,
    /// Where its own headers are, if it has any.
    home: Option<PathBuf>,
}

impl Submitted {
    /// One that is no file.
    pub(crate) fn of_text(language: Language, text: &str) -> Self {
        let (own, name, is_for_marking, bytes, home) = Default::default();
        Self { language, text: String::new(), own, name, is_for_marking, bytes, home }
            .with_text(text)
    }

    /// Another version of it. Its bytes are UTF-8, so they lack any line that tells Python otherwise.
    pub(crate) fn with_text(&self, text: &str) -> Self {
        let lines = text.split_inclusive('\n').enumerate();
        let lines =
            lines.map(|(index, line)| if index < 2 && declares_coding(line) { "\n" } else { line });
        let bytes = lines.collect::<String>().into();
        Self {
            language: self.language,
            text: text.into(),
            own: None,
            name: None,
            is_for_marking: self.is_for_marking,
            bytes,
            home: self.home.clone(),
        }
    }
}

fn declares_coding(line: &str) -> bool {
    line.starts_with('#') && line.contains("coding")
}

#[derive(Default)]
pub(crate) struct Built {
    pub(crate) command: Vec<OsString>,
    /// The same program with garbage in what it has not set, and with the slower checks.
    pub(crate) strict: Option<Vec<OsString>>,
    pub(crate) warnings: Vec<Warning>,
    /// Whether it builds only with our stand-ins for Windows' headers.
    pub(crate) has_stand_ins: bool,
    /// Whether its compiler cannot check indexes, or fill variables.
    pub(crate) lacks_checks: bool,
    /// Whether it is the search's, which makes each trial in a process of its own.
    pub(crate) is_switched: bool,
    /// The folders of its interpreter, and the environment that it needs.
    pub(crate) libraries: Vec<PathBuf>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
}

impl Built {
    pub(crate) fn of(command: Vec<OsString>) -> Self {
        Self { command, ..Self::default() }
    }
}

pub(crate) enum Unbuilt {
    /// The source is at fault, first in this line if the compiler names one.
    Rejected(Text, Option<u32>),
    /// We are, or the machine is.
    Failed(Failure),
}

impl From<Text> for Unbuilt {
    fn from(problem: Text) -> Self {
        Self::Failed(problem.into())
    }
}

impl Unbuilt {
    /// The failure to build a program that is right.
    fn into_ours(self) -> Self {
        match self {
            Self::Rejected(words, _) if confine::is_on() => {
                say::BROKEN_COMPILER.text().then(say::MAY_BE_CONFINED).then(&words).into()
            }
            Self::Rejected(words, _) => say::BROKEN_COMPILER.text().then(&words).into(),
            ours => ours,
        }
    }
}

pub(crate) fn language_of(path: &Path) -> Option<Language> {
    Language::with_ending(path.extension()?.to_str()?)
}

pub(crate) fn read(path: &Path, language: Language) -> Result<Submitted, Text> {
    let bytes = files::read_limited(path, MAX_SOURCE_BYTES)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        let name = path.display().to_string();
        return Err(say::SOURCE_TOO_LARGE.with([&name, &(MAX_SOURCE_BYTES >> 20)]));
    }
    let whole = std::path::absolute(path).unwrap_or_default();
    let home = whole.parent().map(Into::into);
    let name = path.file_name().map(|name| name.to_string_lossy().into());
    Ok(Submitted {
        language,
        text: tromino_marking::decode(&bytes),
        own: None,
        name,
        is_for_marking: false,
        bytes,
        home,
    })
}

/// Builds in `folder`. No judge has Windows' headers, so only some programs `may_be_for_windows`.
pub(crate) fn build(
    source: &Submitted,
    folder: &Path,
    may_be_for_windows: bool,
) -> Result<Built, Unbuilt> {
    let workshop = Workshop::new(source, folder);
    match source.language {
        Language::C | Language::Cpp => workshop.native(&source.text, may_be_for_windows),
        Language::Java => workshop.java(&source.text).map(Built::of),
        Language::Python => workshop.python(source),
    }
}

/// Builds a switched program, with no checks. The inner error has the lines that the compiler refuses.
pub(crate) fn build_switched(
    source: &Submitted,
    folder: &Path,
) -> Result<Result<Built, Vec<u32>>, Failure> {
    let workshop = Workshop::new(source, folder);
    let built = match source.language {
        Language::C | Language::Cpp => workshop.switched_native(&source.text),
        Language::Java => workshop.switched_java(&source.text),
        Language::Python => workshop.python(source).map(Ok),
    };
    match built {
        Err(Unbuilt::Rejected(..)) => Ok(Err(vec![0])),
        Err(Unbuilt::Failed(failure)) => Err(failure),
        Ok(built) => Ok(built.map(|built| Built { is_switched: true, ..built })),
    }
}

/// The lines of `file` that a compiler's errors name, and a 0 for any others.
fn refused_lines(said: &str, file: &str) -> Vec<u32> {
    let errors = said.lines().filter(|line| line.contains("error"));
    let line = |text: &str| text.strip_prefix(file)?.split(':').nth(1)?.parse().ok();
    errors.filter_map(line).chain([0]).collect()
}

/// From the first such line as `main.c:9:5: error: …`, `Main.java:9: …` or `File "main.py", line 9`.
fn first_refused_line(said: &str) -> Option<u32> {
    said.lines().filter(|line| !line.contains(": warning: ")).find_map(|line| {
        if let Some(number) = line.trim_start().strip_prefix("File \"main.py\", line ") {
            return number.parse().ok();
        }
        let (file, rest) = line.split_once(':')?;
        let is_the_source = ["main.c", "main.cpp"].contains(&file) || file.ends_with(".java");
        rest.split(':').next().filter(|_| is_the_source)?.parse().ok()
    })
}

/// Each method for a language saves a copy of the source as UTF-8, whatever it was, and builds that.
struct Workshop<'a> {
    home: &'a [PathBuf],
    folder: &'a Path,
    language: Language,
    name: Option<&'a str>,
}

impl<'a> Workshop<'a> {
    fn new(source: &'a Submitted, folder: &'a Path) -> Self {
        let (home, name) = (source.home.as_slice(), source.name.as_deref());
        Self { home, folder, language: source.language, name }
    }

    fn java(&self, text: &str) -> Result<Vec<OsString>, Unbuilt> {
        let name = format!("{}.java", public_class(text).unwrap_or("Main"));
        self.save(&name, text)?;
        let arguments = [&JAVAC_FLAGS[..], &["-Xmaxerrs", "3", &name]].concat();
        if let Err(refusal) = self.compile(&["javac"], &words(&arguments)) {
            // Unless even this fails, the fault is the source's.
            self.save("Empty.java", "class Empty {}")?;
            self.compile(&["javac"], &words(&["Empty.java"])).map_err(Unbuilt::into_ours)?;
            return Err(refusal);
        }
        let class = main_class(self.folder, "")
            .ok_or_else(|| Unbuilt::Rejected(say::NO_MAIN.text(), None))?;
        Ok(java_command(&class, &[]))
    }

    fn switched_java(&self, text: &str) -> Result<Result<Built, Vec<u32>>, Unbuilt> {
        let name = format!("{}.java", public_class(text).unwrap_or("Main"));
        self.save(&name, text)?;
        let arguments = [&JAVAC_FLAGS[..], &["-J-Duser.language=en", &name]].concat();
        let run = self.start(&["javac"], &words(&arguments))?;
        let class =
            main_class(self.folder, "TrominoSwitches").filter(|_| run.ending == Ending::Exited(0));
        let built = class.map(|class| Built::of(java_command(&class, &["-Xmx512m"])));
        Ok(built.ok_or_else(|| refused_lines(&run.stderr, &name)))
    }

    fn save(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Text> {
        let path = self.folder.join(name);
        fs::write(&path, contents).map_err(|error| files::cannot_write(&path, &error))
    }

    fn compile(&self, compilers: &[&str], arguments: &[OsString]) -> Result<Run, Unbuilt> {
        let run = self.start(compilers, arguments)?;
        match run.ending {
            Ending::Exited(0) => Ok(run),
            Ending::TimedOut(_) => Err(Unbuilt::Rejected(say::COMPILER_STOPPED.text(), None)),
            Ending::Crashed(how) if run.stderr.is_empty() => {
                Err(Unbuilt::Rejected(say::DOES_NOT_COMPILE.with([&how]), None))
            }
            _ => {
                let lines = run.stderr.lines().filter(|line| !line.contains("-Wfatal-errors"));
                let lines: Vec<_> = lines.take(SHOWN_LINES).map(|it| self.renamed(it)).collect();
                let error = lines.iter().find(|line| line.to_lowercase().contains("error:"));
                let advice = tromino_repair::advice_on(error.map_or("", String::as_str));
                let end = if advice.is_empty() { "" } else { "\n" };
                let words = say::DOES_NOT_COMPILE.with([&(lines.join("\n") + end)]).then(&advice);
                Err(Unbuilt::Rejected(words, first_refused_line(&run.stderr)))
            }
        }
    }

    /// A compiler's `line`, with the student's name for the file.
    fn renamed(&self, line: &str) -> String {
        match (line.split_once(':'), self.name) {
            (Some(("main.c" | "main.cpp", rest)), Some(name)) => format!("{name}:{rest}"),
            _ => line.into(),
        }
    }

    /// Runs the first of `compilers` that there is.
    fn start(&self, compilers: &[&str], arguments: &[OsString]) -> Result<Run, Unbuilt> {
        for compiler in compilers {
            let rights = Rights { may_start_others: true, may_read: self.home };
            let run =
                confine::launch(compiler.as_ref(), self.folder, rights).and_then(|mut launch| {
                    // A compiler that is killed leaves its scratch files behind.
                    launch.command.args(arguments).env("TMPDIR", self.folder);
                    // Its warnings are read by their English words.
                    launch.command.env("LANGUAGE", "en").envs([checks::ADDRESS_OPTIONS]);
                    runner::run(launch, "", COMPILER_LIMITS)
                });
            return match run {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => {
                    Err(say::CANNOT_RUN_BUILT.with([compiler, &error.to_string()]).into())
                }
                Ok(run) => run.ok_or(Unbuilt::Failed(Failure::Interrupted)),
            };
        }
        Err(say::NO_COMPILER.with([&self.language.name(), &compilers.join(", ")]).into())
    }
}

fn java_command(class: &str, flags: &[&str]) -> Vec<OsString> {
    let utf8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
    // Hundreds of short runs need a quick start, and leave no files when they are killed.
    let brief = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
    words(&[&["java"], &utf8[..], &brief, flags, &["-cp", ".", class]].concat())
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

/// The class that `javac` wants the file to be named for, whatever the student named it.
fn public_class(source: &str) -> Option<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let is_gap = |character: char| !character.is_alphanumeric() && !"_$".contains(character);
    let words = code.flat_map(|line| line.split(is_gap));
    let words: Vec<_> = words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
    words.windows(3).find(|three| three[..2] == ["public", "class"]).map(|three| three[2])
}

/// The compiled class that has `main(String[])`, and whose name has this `start`, with its package.
fn main_class(folder: &Path, start: &str) -> Option<String> {
    // Both stand in a class file's table of constants, each after its length.
    let marks: [&[u8]; 2] = [b"\0\x04main", b"\0\x16([Ljava/lang/String;)V"];
    let has = |class: &[u8], mark: &[u8]| class.windows(mark.len()).any(|part| part == mark);
    let has_main =
        |path: &Path| fs::read(path).is_ok_and(|class| marks.iter().all(|mark| has(&class, mark)));
    let mut entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let class = entries.find(|entry| {
        entry.file_name().to_string_lossy().starts_with(start) && has_main(entry.path())
    })?;
    let name = class.path().strip_prefix(folder).ok()?.with_extension("");
    Some(name.to_str()?.replace(['/', '\\'], "."))
}
