//! `mark.html` without a browser: which program is next, and the rows so far.

mod labels;
mod view;

pub use labels::label;

use crate::hand_in::{Kind, some_of};
use crate::roll::refuse_workbook;
use crate::shelf::ending;
use crate::{Class, FeedbackZip, HandIn, Program, Row, Terms, Zip, csv_heading, csv_line, say};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{self, Cursor};
use tromino_core::Preset;
use tromino_repair::{Assignment, Diagnosis, may_change_verdict};
use tromino_trial::Language;
use tromino_words::{FormatChoice, Lang, Text, Word};

/// In bytes. A page holds all of it in memory.
const LARGEST_CLASS: usize = 500 << 20;

/// What the teacher has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The name of the judge, or nothing.
    pub format: String,
    /// The overrides of its format, as a link has them.
    pub variant: String,
    /// The largest k, or nothing.
    pub size: String,
    /// The class list.
    pub list: String,
    /// The list that a file or another class's took the place of.
    #[serde(default)]
    pub former: String,
}

/// A row, as the browser keeps it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Marked {
    row: Row,
    /// Whether its wrong line is still to be looked for.
    lacks_line: bool,
}

/// The student whose programs are being tried.
struct Turn {
    index: usize,
    /// Its first program is the one that is running.
    hand_in: HandIn,
    best: Option<Marked>,
    /// Whether the verdict is known, and only the line is wanted.
    is_for_line: bool,
}

/// The marking page.
#[derive(Default)]
pub struct Page {
    /// The language that it speaks.
    pub lang: Lang,
    /// Whether its theme is the dark one.
    pub is_dark: bool,
    /// What the teacher has chosen.
    pub choices: Choices,
    /// Whether it goes on to the next program by itself.
    pub is_running: bool,
    /// How many bytes of a compiler have come, and of how many.
    pub fetching: Option<[u32; 2]>,
    /// The index of the row that is open.
    pub shown: Option<usize>,
    /// The id and the name of each class that the browser keeps.
    pub earlier: Vec<(String, String)>,
    /// Whether the browser has failed to keep something.
    pub is_unsaved: bool,
    class: Option<(String, Class)>,
    rows: Vec<Option<Marked>>,
    turn: Option<Turn>,
    /// Why the files that were dropped last were refused.
    problem: Text,
    not_loaded: Text,
    list_problem: Text,
}

impl Page {
    /// Opens a class's zip, or its loose files, and gives its name if that could be done. If not, the open
    /// class stays. Hand-ins that it has too keep their marks. If the first file `came_alone`, the rest are latecomers.
    pub fn open(&mut self, mut files: Vec<(String, Vec<u8>)>, came_alone: bool) -> Option<String> {
        let name = match &files[..] {
            [(name, _)] => name.clone(),
            _ => say::DROPPED_FILES.with([&files.len()]).render(self.lang),
        };
        let title = some_of(&files.iter().map(|file| file.0.as_str()).collect::<Vec<_>>());
        let class = match &files[..] {
            [(first, _), rest @ ..]
                if Kind::of(first) == Kind::Zip && (came_alone || rest.is_empty()) =>
            {
                let (name, bytes) = files.remove(0);
                let class = Zip::of(bytes, &name).and_then(|zip| Class::open(Box::new(zip), &name));
                class.and_then(|class| class.with_latecomers(Box::new(files)))
            }
            [_] if Kind::of(&name) == Kind::Closed => Err(say::ONLY_A_ZIP.with([&name])),
            _ => Class::open(Box::new(files), &name),
        };
        let class = class.map_err(|why| self.problem = why).ok()?;
        let earlier = self.class.take().map(|(_, class)| (class, std::mem::take(&mut self.rows)));
        self.close();
        self.class = Some((title.clone(), class));
        self.choose(self.choices.clone());
        if let Some((class, rows)) = earlier {
            self.carry_over(class, rows);
        }
        Some(title)
    }

    fn carry_over(&mut self, mut earlier: Class, mut rows: Vec<Option<Marked>>) {
        let Some((_, class)) = &mut self.class else { return };
        let places: BTreeMap<_, _> = (0..earlier.count()).map(|at| (earlier.who(at), at)).collect();
        for (index, row) in self.rows.iter_mut().enumerate() {
            if let Some(&at) = places.get(&class.who(index))
                && earlier.hand_in(at) == class.hand_in(index)
            {
                *row = rows[at].take();
            }
        }
    }

    /// The rows that are worth keeping, with their indexes.
    pub fn settled(&self) -> Vec<(usize, &Marked)> {
        let rows = self.rows.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)));
        rows.filter(|(_, marked)| !marked.row.is_untried()).collect()
    }

    /// Goes back to having no class.
    pub fn close(&mut self) {
        (self.class, self.turn) = (None, None);
        (self.rows, self.problem, self.not_loaded, self.list_problem) = Default::default();
    }

    /// Whether newly dropped files, of so many `bytes` in all, are taken. What was said of earlier ones goes.
    pub fn takes(&mut self, names: &[String], bytes: f64) -> bool {
        let loose: Vec<_> = names.iter().filter(|name| Kind::of(name) != Kind::Zip).collect();
        self.problem = match loose[..] {
            [name] if matches!(&*ending(name), "xlsx" | "xls" | "et") => refuse_workbook(name),
            _ if bytes > LARGEST_CLASS as f64 => {
                say::CLASS_TOO_LARGE.with([&(LARGEST_CLASS >> 20)])
            }
            _ => Text::default(),
        };
        self.problem.is_empty()
    }

    /// Takes new choices. Another judge, variant or size empties the table.
    pub fn choose(&mut self, choices: Choices) {
        let old = std::mem::replace(&mut self.choices, choices);
        let Some((_, class)) = &mut self.class else { return };
        let Choices { format, variant, size, .. } = &self.choices;
        if self.rows.is_empty() || [format, variant, size] != [&old.format, &old.variant, &old.size]
        {
            (self.rows, self.turn) = (vec![None; class.count()], None);
        }
        self.list_problem = class.compare_with(&self.choices.list).unwrap_or_else(|why| why);
    }

    /// Puts back a row that the browser has kept, unless the files are now sorted to other students.
    pub fn restore(&mut self, index: usize, marked: Marked) {
        let Some(((_, class), row)) = self.class.as_mut().zip(self.rows.get_mut(index)) else {
            return;
        };
        let programs = class.hand_in(index).programs;
        if marked.row.program.as_ref().is_some_and(|program| programs.contains(program)) {
            *row = Some(marked);
        }
    }

    /// Whether the class list fits nobody in the open class.
    pub fn has_foreign_list(&self) -> bool {
        self.class.as_ref().is_some_and(|(_, class)| class.has_foreign_list())
    }

    /// The largest k that was chosen.
    pub fn max_k(&self) -> Option<u32> {
        self.choices.size.parse().ok()
    }

    fn judge(&self) -> Result<FormatChoice, Text> {
        FormatChoice::with_variant(&self.choices.format, &self.choices.variant)
    }

    fn terms(&self) -> Terms {
        Terms { judge: self.judge().unwrap_or_default(), largest_k: self.largest_k(self.max_k()) }
    }

    /// The k that is tried last, if the teacher asks for this one or for none.
    fn largest_k(&self, max_k: Option<u32>) -> u32 {
        let judge = Preset::named(&self.choices.format);
        Assignment { judge, max_k, ..Assignment::default() }.plan().largest_k()
    }

    /// The program to try next. Every verdict comes before any search for a line.
    pub fn next_program(&mut self) -> Option<Program> {
        self.not_loaded = Text::default();
        self.judge().ok()?;
        while self.turn.is_none() {
            let lacks_line = |row: &Option<Marked>| row.as_ref().is_some_and(|it| it.lacks_line);
            let unmarked = self.rows.iter().position(Option::is_none);
            self.begin(unmarked.or_else(|| self.rows.iter().position(lacks_line))?)?;
        }
        self.turn.as_ref()?.hand_in.programs.first().cloned()
    }

    fn begin(&mut self, index: usize) -> Option<()> {
        let mut hand_in = self.class.as_mut()?.1.hand_in(index);
        let settled = |row| Marked { row, lacks_line: false };
        let is_java = |program: &Program| program.language == Language::Java.key();
        let java = hand_in.programs.iter().find(|program| is_java(program));
        let mut best =
            java.map(|it| settled(Row::of_untried(&hand_in, it, &say::JAVA_NEEDS_COMMAND.text())));
        hand_in.programs.retain(|program| !is_java(program));
        let known = self.rows[index].as_ref().map(|marked| marked.row.program.clone());
        if let Some(program) = &known {
            (hand_in.programs, best) = (program.iter().cloned().collect(), None);
        }
        if hand_in.programs.is_empty() {
            self.rows[index] = Some(best.unwrap_or_else(|| settled(Row::of_nothing(&hand_in))));
        } else {
            self.turn = Some(Turn { index, hand_in, best, is_for_line: known.is_some() });
        }
        Some(())
    }

    /// Whether to look for the line of the program that is running, whose verdict this is.
    pub fn wants_line(&self, diagnosis: &Diagnosis) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.is_for_line)
            || may_change_verdict(&diagnosis.finding)
    }

    /// Takes what came of the program that was running, or why nothing did. If that has settled a
    /// row, it is given with its index, to be kept.
    pub fn finish(&mut self, outcome: Result<Diagnosis, String>) -> Option<(usize, Marked)> {
        let (terms, mut turn) = (self.terms(), self.turn.take()?);
        let program = turn.hand_in.programs.remove(0);
        let marked = match outcome {
            Ok(Diagnosis { finding, repair, is_pending, .. }) => {
                let mut row = Row::new(&turn.hand_in, &program, &finding, &terms);
                row.blame(&repair.suspects, repair.standing());
                Marked { row, lacks_line: is_pending }
            }
            Err(reason) => {
                let untried = || Row::of_untried(&turn.hand_in, &program, &reason.text());
                let known = self.rows[turn.index].clone().map(|marked| marked.row);
                Marked { row: known.unwrap_or_else(untried), lacks_line: false }
            }
        };
        let best =
            turn.best.take().filter(|best| !marked.row.is_better_than(&best.row)).unwrap_or(marked);
        if !best.row.is_accepted() && !turn.hand_in.programs.is_empty() {
            self.turn = Some(Turn { best: Some(best), ..turn });
            return None;
        }
        self.rows[turn.index] = Some(best.clone());
        // A reload tries it again.
        (!best.row.is_untried()).then_some((turn.index, best))
    }

    /// Says that a compiler did not load, for this `reason`.
    pub fn fail(&mut self, reason: &str) {
        self.not_loaded = say::NOT_LOADED.with([&reason]);
    }

    /// A row for everybody, marked yet or not, in the order of their numbers.
    fn all_rows(&self) -> Vec<Row> {
        let Some((_, class)) = &self.class else { return Vec::new() };
        let row = |(index, marked): (usize, &Option<Marked>)| {
            let Some(marked) = marked else { return class.waiting(index) };
            // The class list may have come after the mark.
            let [name, number] = class.who(index);
            Row { name, number, doubt: class.doubt(index), ..marked.row.clone() }
        };
        let rows = self.rows.iter().enumerate().map(row).enumerate();
        let rows = rows.flat_map(|(index, row)| row.with_partners(class.partners(index)));
        let mut rows: Vec<_> = rows.chain(class.missing()).collect();
        rows.sort_by_cached_key(|Row { number, .. }| {
            (number.is_empty(), number.len(), number.clone())
        });
        rows
    }

    /// The gradebook.
    pub fn csv(&self) -> String {
        csv_heading(self.lang)
            + &self.all_rows().iter().map(|row| csv_line(row, self.lang)).collect::<String>()
    }

    /// The zip of feedback.
    pub fn feedback(&self) -> io::Result<Vec<u8>> {
        let mut zip = FeedbackZip::new(Cursor::new(Vec::new()));
        for row in self.all_rows().iter().filter(|row| row.has_feedback()) {
            zip.add(row, self.lang)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
