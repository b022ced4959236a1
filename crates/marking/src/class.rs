//! The students of a class, and each one's hand-in when it is asked for.

use crate::groups::{is_a_group, is_section};
use crate::hand_in::{HandIn, Kind, LARGEST_ARCHIVE, Reading, relevance, some_of};
use crate::roll::{Doubt, Roll};
use crate::samples::Samples;
use crate::shelf::{MOST_FILES, Shelf, Zip, read, stem};
use crate::students::{MOST_STUDENTS, Student, owner_by_name, students, under_the_name};
use crate::{Row, say};
use tromino_words::Text;

/// A platform gives each download the same name, so several may look like one student's zips.
const MOST_GROUPS: usize = 10;

/// Everybody who handed something in.
pub struct Class {
    /// The class's own, and perhaps the latecomers'.
    shelves: Vec<Box<dyn Shelf>>,
    /// What the first is called.
    name: String,
    /// Each one's work, which may lie in several folders or zips, as when it is handed in again.
    students: Vec<Vec<Part>>,
    roll: Roll,
    /// It is made when it is first needed.
    survey: Option<Survey>,
}

/// What only a reading of every hand-in shows.
struct Survey {
    samples: Samples,
    /// For each student, the files of each program. Those in a zip are not among their paths.
    programs: Vec<Vec<String>>,
}

struct Part {
    student: Student,
    shelf: usize,
    /// The index and the path of the zip that has the files, if that is a whole group's.
    zip: Option<(usize, String)>,
}

impl Part {
    /// Where it lies, as the start of a path.
    fn place(&self) -> String {
        let zip = self.zip.as_ref().map(|zip| format!("{}/", zip.1));
        zip.unwrap_or_default() + &self.student.folder
    }
}

impl Class {
    /// Finds the students on `shelf`, which is called `name`.
    pub fn open(shelf: Box<dyn Shelf>, name: &str) -> Result<Self, Text> {
        let paths = shelf.paths();
        if paths.len() > MOST_FILES {
            return Err(say::TOO_MANY_FILES.with([&name, &MOST_FILES]));
        }
        let found = under_the_name(name, students(&paths));
        let is_alone = matches!(&found[..], [only] if only.files.len() == 1);
        let (shelves, students, roll, survey) = Default::default();
        let class = Self { shelves, name: name.into(), students, roll, survey };
        let class = class.with(shelf, found, is_alone)?;
        if class.students.is_empty() {
            return Err(say::NOBODY.with([&name]));
        }
        Ok(class)
    }

    /// These are sorted by themselves, so that they cannot change who was found before.
    pub(crate) fn with_latecomers(self, shelf: Box<dyn Shelf>) -> Result<Self, Text> {
        let found = students(&shelf.paths());
        self.with(shelf, found, false)
    }

    /// Adds those who were `found` on `shelf`, and those in a zip of theirs that is a group's.
    fn with(
        mut self,
        mut shelf: Box<dyn Shelf>,
        found: Vec<Student>,
        is_alone: bool,
    ) -> Result<Self, Text> {
        let (all, at) = (&mut self.students, self.shelves.len());
        for mut student in found {
            let (mut files, mut zips) = (Vec::new(), 0);
            for file in &student.files {
                let is_zip = Kind::of(&file.1) == Kind::Zip;
                zips += usize::from(is_zip);
                let may_be_a_group = is_zip && zips <= MOST_GROUPS && all.len() <= MOST_STUDENTS;
                match may_be_a_group.then(|| group_in(&mut *shelf, &student, file, is_alone)) {
                    Some(Some(group)) => {
                        for student in group {
                            add(all, Part { student, shelf: at, zip: Some(file.clone()) });
                        }
                    }
                    _ => files.push(file.clone()),
                }
            }
            if !files.is_empty() {
                student.files = files;
                add(all, Part { student, shelf: at, zip: None });
            }
            if all.len() > MOST_STUDENTS {
                return Err(say::TOO_MANY_STUDENTS.with([&self.name, &MOST_STUDENTS]));
            }
        }
        join_second_tries(all);
        self.shelves.push(shelf);
        Ok(self)
    }

    /// Takes the class list, as a school exports it, to find who is missing. It gives a warning, or an
    /// empty text.
    pub fn compare_with(&mut self, list: &str) -> Result<Text, Text> {
        self.roll = Roll::default();
        if list.trim().is_empty() {
            return Ok(Text::default());
        }
        let survey = self.take_survey();
        let students: Vec<_> = self.students.iter().map(|it| &it[0].student).collect();
        self.roll = Roll::call(list, &students, &self.survey.insert(survey).programs)?;
        let senders = |&at: &usize| [vec![self.who(at)], self.partners(at)].concat();
        let doubted: Vec<_> = self.roll.doubts.keys().flat_map(senders).collect();
        let mut doubted: Vec<_> = doubted.iter().map(|[name, _]| name.as_str()).collect();
        doubted.dedup();
        Ok(match &doubted[..] {
            _ if self.roll.fits_nobody => say::LIST_FITS_NOBODY.text(),
            [] => Text::default(),
            names => say::CHECK_WHOSE.with([&some_of(names)]),
        })
    }

    /// Whether no hand-in has a name or a number from the class list.
    pub(crate) fn has_foreign_list(&self) -> bool {
        self.roll.fits_nobody
    }

    /// How many handed something in.
    pub fn count(&self) -> usize {
        self.students.len()
    }

    /// The name and the number of the student with this `index`.
    pub fn who(&self, index: usize) -> [String; 2] {
        let Student { name, person, id, .. } = &self.students[index][0].student;
        let has_namesake =
            || self.students.iter().filter(|it| it[0].student.name == *name).count() > 1;
        match (self.roll.known.get(&index), id) {
            (Some(listed), _) if !listed.name.is_empty() => {
                [listed.name.clone(), listed.number.clone()]
            }
            _ if !person.number.is_empty() => [name.clone(), person.number.clone()],
            (_, Some(id)) if has_namesake() => [format!("{name} ({id})"), String::new()],
            (_, None) if has_namesake() => [self.students[index][0].place() + name, String::new()],
            _ => [name.clone(), String::new()],
        }
    }

    /// The doubt about the hand-in with this `index`. It has no words if there is none.
    pub(crate) fn doubt(&self, index: usize) -> Doubt {
        self.roll.doubts.get(&index).cloned().unwrap_or_default()
    }

    /// The row of the student with this `index`, until they are marked.
    pub fn waiting(&self, index: usize) -> Row {
        let [name, number] = self.who(index);
        Row {
            name,
            number,
            message: say::WAITING.text(),
            doubt: self.doubt(index),
            ..Row::default()
        }
    }

    /// Reads the files of the student with this `index`.
    pub fn hand_in(&mut self, index: usize) -> HandIn {
        let [name, number] = self.who(index);
        let survey = self.take_survey();
        let hand_in = self.read(index, &survey.samples);
        self.survey = Some(survey);
        HandIn { name, number, doubt: self.doubt(index), ..hand_in }
    }

    fn take_survey(&mut self) -> Survey {
        if let Some(survey) = self.survey.take() {
            return survey;
        }
        let mut files = Vec::new();
        let samples = Samples::among((0..self.count()).map(|index| {
            let mut programs = self.read(index, &Samples::default()).programs;
            files.push(programs.iter().map(|program| program.files.join(", ")).collect());
            programs.retain(|program| relevance(program) > 0);
            programs
        }));
        Survey { samples, programs: files }
    }

    fn read(&mut self, index: usize, samples: &Samples) -> HandIn {
        let (parts, mut reading) = (&self.students[index], Reading::default());
        let is_also_late = parts.iter().any(|part| part.shelf > 0);
        for part in parts {
            let place = match parts.len() {
                1 => String::new(),
                _ if is_also_late && part.shelf == 0 => format!("{}/{}", self.name, part.place()),
                _ => part.place(),
            };
            let (shelf, files) = (&mut *self.shelves[part.shelf], &part.student.files);
            match part.zip.as_ref().map(|zip| open_zip(shelf, zip)) {
                None => reading.take(shelf, files, &place, 0),
                Some(Ok(mut zip)) => reading.take(&mut zip, files, &place, 0),
                Some(Err(why)) => reading.problems.push(why),
            }
        }
        HandIn::of(&parts[0].student, &reading, samples)
    }

    /// The name and the number of each other student whose work the hand-in with this `index` is.
    pub fn partners(&self, index: usize) -> Vec<[String; 2]> {
        let partners = self.roll.partners.iter().filter(|partner| partner.0 == index);
        partners.map(|(_, person)| [person.name.clone(), person.number.clone()]).collect()
    }

    /// A row for each student of the class list who handed in nothing.
    pub fn missing(&self) -> Vec<Row> {
        self.roll.missing.clone()
    }
}

fn add(students: &mut Vec<Vec<Part>>, part: Part) {
    match students.iter_mut().find(|parts| parts[0].student.is(&part.student)) {
        Some(parts) => parts.push(part),
        None => students.push(vec![part]),
    }
}

/// Gives work that has only a name to its student in another folder or zip, unless it is another section's.
fn join_second_tries(students: &mut Vec<Vec<Part>>) {
    for at in (0..students.len()).rev() {
        let work = &students[at][0];
        let Some(owner) = owner_by_name(&work.student, students.iter().map(|it| &it[0].student))
        else {
            continue;
        };
        let (place, home) = (work.place(), students[owner][0].place());
        if place.split('/').any(|folder| is_section(stem(folder)) && !home.contains(folder)) {
            continue;
        }
        let name = work.student.name.clone();
        let parts = std::mem::take(&mut students[at]);
        students[owner][0].student.by_name.push(name);
        students[owner].extend(parts);
        students.remove(at);
    }
}

fn open_zip(
    shelf: &mut dyn Shelf,
    (index, path): &(usize, String),
) -> Result<impl Shelf + use<>, Text> {
    Zip::of(read(shelf, *index, path, LARGEST_ARCHIVE)?, path)
}

/// The students in what looked like a zip of `student`'s, if it is a platform's or a class monitor's.
fn group_in(
    shelf: &mut dyn Shelf,
    student: &Student,
    file: &(usize, String),
    is_alone: bool,
) -> Option<Vec<Student>> {
    let group = students(&open_zip(shelf, file).ok()?.paths());
    is_a_group(student, &group, is_alone).then_some(group)
}
