//! Makes one source of a program's files, so that a page can build it just as the command does.

use crate::pattern;
use crate::shelf::{ending, file_name, stem};
use regex_lite::Captures;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tromino_trial::Language;

pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
}

/// One source to try.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// The [key](Language::key) of its language.
    pub language: String,
    /// Its text.
    pub source: String,
    /// The paths of the files that it was made of, the one with its start first.
    pub(crate) files: Vec<String>,
    /// For each line of a joined source: its file's index, and its number there, or 0 for a whole module.
    pub(crate) origins: Vec<(usize, u32)>,
    /// Whether it was taken from among a report's prose.
    pub(crate) is_from_report: bool,
}

impl File {
    fn language(&self) -> Option<Language> {
        Language::with_ending(&ending(&self.path))
    }

    fn has_main(&self) -> bool {
        pattern!(r"(?m)^[^/\n]*\b(main|_tmain)\s*\(").is_match(&self.text)
    }

    /// How many folders it shares with `other`, so that the nearest of two with one name is taken.
    fn nearness(&self, other: &Self) -> usize {
        self.path
            .split('/')
            .zip(other.path.split('/'))
            .take_while(|(own, other)| own == other)
            .count()
    }

    /// The modules that it imports.
    fn imports(&self) -> impl Iterator<Item = &str> {
        let lines = pattern!(r"(?m)^\s*(?:from\s+(\w+)\s+import|import\s+([\w, ]+))")
            .captures_iter(&self.text);
        lines
            .filter_map(|parts| parts.get(1).or(parts.get(2)))
            .flat_map(|names| names.as_str().split([',', ' ']))
    }
}

/// Each program among `files`: one for each `main`, or else for each file.
pub(crate) fn programs(files: &[File]) -> Vec<Program> {
    let is_imported = |file: &File| {
        files
            .iter()
            .any(|it| it.path != file.path && it.imports().any(|name| name == stem(&file.path)))
    };
    let is_start = |file: &&File| match file.language() {
        Some(Language::Python) => !is_imported(file),
        _ => file.has_main(),
    };
    let sources = || files.iter().filter(|file| file.language().is_some());
    let has_start = sources().any(|file| is_start(&file));
    sources()
        .filter(|file| !has_start || is_start(file))
        .map(|file| Joiner::join(file, files))
        .collect()
}

impl Program {
    pub(crate) fn of_listing(File { path, text }: &File) -> Self {
        let language = tromino_repair::recognise(text).key().into();
        Self {
            language,
            source: text.clone(),
            files: vec![path.clone()],
            origins: Vec::new(),
            is_from_report: true,
        }
    }

    /// The name of its file, if it is the whole of one.
    pub fn file_name(&self) -> Option<&str> {
        let is_whole = self.files.len() == 1 && !self.is_from_report;
        is_whole.then(|| file_name(&self.files[0]))
    }

    /// Where the student has `line` of the source, such as `12` or `cover.c:12`.
    pub(crate) fn place(&self, line: u32) -> String {
        match self.origins.get((line as usize).wrapping_sub(1)) {
            Some(&(file, own @ 1..)) => format!("{}:{own}", file_name(&self.files[file])),
            _ => line.to_string(),
        }
    }
}

struct Joiner<'a> {
    start: &'a File,
    files: &'a [File],
    program: Program,
}

impl<'a> Joiner<'a> {
    fn join(start: &'a File, files: &'a [File]) -> Program {
        let language = start.language().unwrap_or(Language::C);
        let alone = Program {
            language: language.key().into(),
            files: vec![start.path.clone()],
            ..Program::default()
        };
        let mut joiner = Self { start, files, program: alone.clone() };
        match language {
            Language::C | Language::Cpp => joiner.join_c(),
            Language::Java => joiner.join_java(),
            Language::Python => joiner.join_python(),
        }
        if joiner.program.files.len() == 1 {
            Program { source: start.text.clone(), ..alone }
        } else {
            joiner.program
        }
    }

    /// The file nearest the start that `is_wanted`, unless one of its name has been taken. It is taken.
    fn take(&mut self, is_wanted: impl Fn(&File) -> bool) -> Option<(usize, &'a File)> {
        let is_new = |file: &File| {
            !self.program.files.iter().any(|it| file_name(it) == file_name(&file.path))
        };
        let file = self
            .files
            .iter()
            .filter(|file| is_new(file) && is_wanted(file))
            .max_by_key(|it| it.nearness(self.start))?;
        self.program.files.push(file.path.clone());
        Some((self.program.files.len() - 1, file))
    }

    fn write(&mut self, origin: (usize, u32), line: &str) {
        self.program.source += &format!("{line}\n");
        self.program.origins.push(origin);
    }

    /// Headers stand where they are first included. Another source follows if a function of its is used.
    fn join_c(&mut self) {
        self.write_c(0, &self.start.text);
        loop {
            let used = words(&self.program.source);
            let functions = pattern!(r"(?m)^\w[\w\s*&<>:]*?(\w+)(::~?\w+)?\s*\([^;{]*\)[^;{]*\{");
            let is_needed = |file: &File| {
                let is_c = matches!(file.language(), Some(Language::C | Language::Cpp));
                is_c && !file.has_main()
                    && functions.captures_iter(&file.text).any(|it| used.contains(&it[1]))
            };
            let Some((index, file)) = self.take(is_needed) else { return };
            // What a file keeps to itself may have the name of something in another.
            let clashing = &private_names(&file.text) & &private_names(&self.program.source);
            let renamed = |word: &Captures| match clashing.contains(&word[0]) {
                true => format!("{}_{index}", &word[0]),
                false => word[0].into(),
            };
            let text = pattern!(r#""(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|\w+"#)
                .replace_all(&file.text, renamed);
            self.write_c(index, &text);
        }
    }

    fn write_c(&mut self, index: usize, text: &str) {
        for (line, number) in text.lines().zip(1..) {
            let included = pattern!(r#"^\s*#\s*include\s*"([^"]+)""#)
                .captures(line)
                .map(|it| it[1].replace('\\', "/"));
            let is_it = |it: &File| {
                included
                    .as_ref()
                    .is_some_and(|name| file_name(name).eq_ignore_ascii_case(file_name(&it.path)))
            };
            if let Some((index, header)) = self.take(is_it) {
                self.write_c(index, &header.text);
            } else if !self.files.iter().any(is_it) && line.trim() != "#pragma once" {
                self.write((index, number), line);
            }
        }
    }

    /// All classes go into one file with no package, where only one may be public.
    fn join_java(&mut self) {
        let (mut taken, mut used) = (vec![self.start], words(&self.start.text));
        while let Some((_, file)) =
            self.take(|it| it.language() == Some(Language::Java) && used.contains(stem(&it.path)))
        {
            used.extend(words(&file.text));
            taken.push(file);
        }
        let lines = || {
            taken.iter().enumerate().flat_map(|(index, it)| {
                it.text.lines().zip(1..).map(move |(line, number)| ((index, number), line))
            })
        };
        let is_import = |line: &str| line.trim_start().starts_with("import ");
        for (origin, line) in lines().filter(|it| is_import(it.1) && it.1.contains(" java")) {
            self.write(origin, line);
        }
        for (origin, line) in
            lines().filter(|it| !is_import(it.1) && !it.1.trim_start().starts_with("package "))
        {
            let public =
                pattern!(r"^public\s+((final\s+|abstract\s+)?(class|interface|enum|record)\b)");
            self.write(
                origin,
                &if origin.0 == 0 { line.into() } else { public.replace(line, "$1") },
            );
        }
    }

    /// Each of the student's modules is made from its text, before the one that imports it.
    fn join_python(&mut self) {
        self.write_modules_of(self.start);
        for (line, number) in self.start.text.lines().zip(1..) {
            self.write((0, number), line);
        }
    }

    fn write_modules_of(&mut self, file: &File) {
        for name in file.imports() {
            let is_it =
                |it: &File| it.language() == Some(Language::Python) && stem(&it.path) == name;
            let Some((index, module)) = self.take(is_it) else { continue };
            self.write_modules_of(module);
            let text = module.text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
            let made = format!(
                r#"__import__("sys").modules.setdefault("{name}", type(__import__("sys"))("{name}"))"#
            );
            self.write((index, 0), &format!(r#"exec("{text}", vars({made}))"#));
        }
    }
}

fn private_names(source: &str) -> BTreeSet<String> {
    let declarations = pattern!(r"(?m)^(?:static|const)\b[^=;(\[]*?(\w+)\s*[=;(\[]");
    declarations.captures_iter(source).map(|parts| parts[1].into()).collect()
}

fn words(text: &str) -> BTreeSet<String> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').map(String::from).collect()
}
