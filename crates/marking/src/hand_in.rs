//! Finds the programs among one student's files.

use crate::joining::{File, Program, programs};
use crate::roll::Doubt;
use crate::samples::Samples;
use crate::shelf::{Shelf, Zip, ending, file_name, read};
use crate::students::Student;
use crate::{decode, pattern, reports, say};
use tromino_trial::Language;
use tromino_words::Text;

pub(crate) const LARGEST_ARCHIVE: u64 = 200 << 20;
const LARGEST_TEXT: u64 = 4 << 20;
/// Of all that is unpacked for one student.
const MOST_BYTES: u64 = 400 << 20;
const MOST_READ: usize = 200;
const MOST_NESTING: usize = 3;
/// Of several programs, so many are tried, the likeliest first.
const MOST_PROGRAMS: usize = 8;
/// A note names so many files.
const MOST_NAMED: usize = 4;

/// What a file is, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Source,
    Header,
    Zip,
    Text,
    Page,
    Word,
    /// It may well have the program, but cannot be opened here.
    Closed,
    Picture,
    Other,
}

impl Kind {
    pub(crate) fn of(path: &str) -> Self {
        match ending(path).as_str() {
            ending if Language::with_ending(ending).is_some() => Self::Source,
            "h" | "hpp" => Self::Header,
            "zip" => Self::Zip,
            "txt" | "md" => Self::Text,
            "html" | "htm" => Self::Page,
            "docx" => Self::Word,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "pdf" | "doc" | "wps" | "odt" | "rtf"
            | "ipynb" => Self::Closed,
            "png" | "jpg" | "jpeg" | "gif" | "bmp" | "heic" | "webp" => Self::Picture,
            _ => Self::Other,
        }
    }

    /// Whether it is what a student hands in. A picture's name often has a date, which looks like a number.
    pub(crate) fn is_work(self) -> bool {
        matches!(self, Self::Source | Self::Zip | Self::Word | Self::Closed)
    }
}

/// Whether a tool or a system made the file or folder called `name`, and all that is in it.
pub(crate) fn is_generated(name: &str) -> bool {
    pattern!(
        r"^(\..*|~\$.*|__MACOSX|__pycache__|venv|site-packages|node_modules|CMakeFiles|cmake-build-.*|(?i:thumbs\.db|desktop\.ini))$"
    )
    .is_match(name)
}

/// What one student handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub(crate) name: String,
    pub(crate) number: String,
    /// Those to try, the likeliest first. The best one counts.
    pub programs: Vec<Program>,
    /// What the teacher should know of the files. With no program, it says why.
    pub(crate) note: Text,
    /// Which of them were not read or tried. One may hold a later try.
    pub(crate) unread: Text,
    /// Why the teacher should check whose it is.
    pub(crate) doubt: Doubt,
}

/// The files that have been read so far.
#[derive(Default)]
pub(crate) struct Reading {
    sources: Vec<File>,
    reports: Vec<File>,
    /// The names of those that had no program, or cannot have one.
    others: Vec<String>,
    pub(crate) problems: Vec<Text>,
    count: usize,
    bytes: u64,
}

impl Reading {
    pub(crate) fn take(
        &mut self,
        shelf: &mut dyn Shelf,
        files: &[(usize, String)],
        within: &str,
        depth: usize,
    ) {
        let is_own = |path: &str| {
            !path.ends_with('/')
                && !path.is_empty()
                && !path.split('/').any(|it| it != ".." && is_generated(it))
        };
        let mut files: Vec<_> = files.iter().filter(|file| is_own(&file.1)).collect();
        // Should a limit be reached, the sources have been read.
        files.sort_by_key(|file| Kind::of(&file.1) as u8);
        for (index, path) in files {
            if let Err(problem) = self.take_one(shelf, *index, format!("{within}{path}"), depth)
                && !self.problems.contains(&problem)
            {
                self.problems.push(problem);
            }
        }
    }

    fn take_one(
        &mut self,
        shelf: &mut dyn Shelf,
        index: usize,
        path: String,
        depth: usize,
    ) -> Result<(), Text> {
        let kind = Kind::of(&path);
        if matches!(kind, Kind::Closed | Kind::Picture | Kind::Other) {
            self.others.push(path);
            return Ok(());
        }
        if self.count >= MOST_READ || self.bytes >= MOST_BYTES {
            return Err(say::READ_NO_MORE.with([&MOST_READ, &(MOST_BYTES >> 20)]));
        }
        if kind == Kind::Zip && depth == MOST_NESTING {
            return Err(say::NESTED_TOO_DEEP.with([&MOST_NESTING]));
        }
        let most =
            if matches!(kind, Kind::Zip | Kind::Word) { LARGEST_ARCHIVE } else { LARGEST_TEXT };
        let bytes = read(shelf, index, &path, most);
        self.count += 1;
        self.bytes += bytes.as_ref().map_or(most, |bytes| bytes.len() as u64);
        let text = match (kind, bytes?) {
            (Kind::Zip, bytes) => {
                let mut zip = Zip::of(bytes, &path)?;
                let files: Vec<_> = zip.paths().into_iter().enumerate().collect();
                self.take(&mut zip, &files, &format!("{path}/"), depth + 1);
                return Ok(());
            }
            (Kind::Word, bytes) => reports::word_text(bytes, &path)?,
            (Kind::Page, bytes) => reports::page_text(&decode(&bytes)),
            (_, bytes) => decode(&bytes).replace("\r\n", "\n").replace('\r', "\n"),
        };
        if kind == Kind::Source && text.trim().is_empty() && file_name(&path) != "__init__.py" {
            return Err(say::IS_EMPTY.with([&file_name(&path)]));
        }
        if matches!(kind, Kind::Source | Kind::Header) {
            self.sources.push(File { path, text });
            return Ok(());
        }
        let listings = reports::listings(&text);
        self.others.extend(listings.is_empty().then(|| path.clone()));
        self.reports.extend(listings.into_iter().map(|text| File { path: path.clone(), text }));
        Ok(())
    }

    /// The names of the files that had no program, and are of a `wanted` kind.
    fn named(&self, wanted: fn(Kind) -> bool) -> String {
        let paths = self.others.iter().filter(|path| wanted(Kind::of(path)));
        some_of(&paths.map(|path| file_name(path)).collect::<Vec<_>>())
    }

    /// Why there is nothing to try.
    fn lack(&self) -> Text {
        match (self.named(|it| matches!(it, Kind::Closed | Kind::Picture)), self.named(|_| true)) {
            (closed, _) if !closed.is_empty() => say::ONLY_CLOSED.with([&closed]),
            _ if !self.problems.is_empty() => Text::default(),
            (_, all) if all.is_empty() => say::NO_FILES.text(),
            (_, all) => say::NO_PROGRAM_IN.with([&all]),
        }
    }
}

/// The first few of `names`.
pub(crate) fn some_of(names: &[&str]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, [_, ..])) => format!("{}, …", first.join(", ")),
        _ => names.join(", "),
    }
}

impl HandIn {
    pub(crate) fn of(student: &Student, reading: &Reading, samples: &Samples) -> Self {
        let mut found = programs(&reading.sources);
        let left_out: Vec<_> = found.extract_if(.., |it| samples.copies(it).is_some()).collect();
        // A report's copy counts only where no source is about this exercise.
        if !found.iter().any(|program| relevance(program) > 0) {
            let listings = reading.reports.iter().map(Program::of_listing);
            found.extend(listings.filter(|it| samples.copies(it).is_none()));
        }
        found.sort_by_cached_key(|program| std::cmp::Reverse(relevance(program)));
        let mut sources = std::collections::BTreeSet::new();
        found.retain(|program| sources.insert(program.source.clone()));
        let mut note = match found.len() {
            0 => reading.lack(),
            1 => Text::default(),
            count => say::BEST_OF.with([&count, &count.min(MOST_PROGRAMS)]),
        };
        let mut unread = match reading.named(|kind| kind == Kind::Closed) {
            closed if found.is_empty() || closed.is_empty() => Text::default(),
            closed => say::NOT_OPENED.with([&closed]),
        };
        for sample in left_out.iter().take(MOST_NAMED) {
            let (name, copies) = (file_name(&sample.files[0]), samples.copies(sample).unwrap_or(0));
            note = note.then(&say::HANDOUT.with([&name, &copies]));
        }
        for name in student.by_name.iter().take(MOST_NAMED) {
            note = note.then(&say::BY_NAME_ALONE.with([name]));
        }
        let untried = found.split_off(found.len().min(MOST_PROGRAMS));
        let untried: Vec<_> = untried.iter().map(|it| file_name(&it.files[0])).collect();
        if !untried.is_empty() {
            unread = unread.then(&say::NOT_TRIED.with([&some_of(&untried)]));
        }
        let problems = reading.problems.iter().take(MOST_NAMED);
        Self {
            name: student.name.clone(),
            number: student.person.number.clone(),
            programs: found,
            note,
            unread: problems.fold(unread, |unread, problem| unread.then(problem)),
            doubt: Doubt::default(),
        }
    }
}

/// How many signs a program has of being for this exercise: its words, and a halving.
pub(crate) fn relevance(program: &Program) -> usize {
    let text = program.source.to_lowercase().replace(' ', "");
    let signs =
        ["board", "chess", "cover", "tromino", "tile", "棋盘", "地毯", "骨牌", "/2", ">>1", "1<<"];
    signs.iter().filter(|sign| text.contains(*sign)).count()
}
