//! Sorts the files of a class by student, from their paths alone.

use crate::groups::is_wrapper;
use crate::hand_in::{Kind, is_generated};
use crate::names::{
    Person, Prefix, canvas_prefix, has_chinese_name, is_from_canvas, prefix, shared_numbers,
};
use crate::shelf::stem;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) const MOST_STUDENTS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    /// What the gradebook calls them.
    pub(crate) name: String,
    pub(crate) person: Person,
    /// What the platform calls them.
    pub(crate) id: Option<String>,
    /// What their other files in the same folder have in common.
    key: String,
    /// Each one's index on the shelf, and its path as the student gave it.
    pub(crate) files: Vec<(usize, String)>,
    /// The files and folders that have no number, and are theirs by the name alone.
    pub(crate) by_name: Vec<String>,
    /// The folders of the class that they were found in, each with a `/` after it.
    pub(crate) folder: String,
}

impl Student {
    /// Whether `other`, from another folder or zip, is surely the same student.
    pub(crate) fn is(&self, other: &Self) -> bool {
        let has_their_id = self.id.is_some() && self.id == other.id;
        (has_their_id || self.person.has_number_of(&other.person)) && self.name == other.name
    }
}

/// The files under each name in one folder, with the rest of their paths. A file's rest is `None`.
pub(crate) type Folder<'a> = BTreeMap<&'a str, Vec<(usize, Option<&'a str>)>>;

fn folder<'a>(paths: impl Iterator<Item = (usize, &'a str)>) -> Folder<'a> {
    let mut folder = Folder::new();
    for (index, path) in paths {
        let (name, rest) = path.split_once('/').map_or((path, None), |it| (it.0, Some(it.1)));
        if !name.is_empty() && !is_generated(name) {
            folder.entry(name).or_default().push((index, rest));
        }
    }
    folder
}

pub(crate) fn inside<'a>(files: &[(usize, Option<&'a str>)]) -> Folder<'a> {
    folder(files.iter().filter_map(|&(index, rest)| Some((index, rest?))))
}

pub(crate) fn students(paths: &[String]) -> Vec<Student> {
    let paths = paths.iter().map(|path| path.trim_start_matches(['/']).trim_start_matches("./"));
    let paths = paths.map(|path| path.trim_start_matches("../"));
    in_folder(&folder(paths.enumerate()), 0)
}

/// What was `found` in a zip or a folder whose own `name` may be a student's, as a latecomer's is.
pub(crate) fn under_the_name(name: &str, found: Vec<Student>) -> Vec<Student> {
    let title = stem(name.trim_end_matches('/'));
    let owner = Person::of(title);
    let is_somebody_else = |it: &Student| {
        it.id.is_some()
            || (!owner.is(&it.person)
                && (!it.person.number.is_empty() || has_chinese_name(&it.name)))
    };
    // In Latin letters a class's name looks like a student's, and its students' like files'.
    let is_a_students = !owner.number.is_empty()
        && (has_chinese_name(title) || (found.len() == 1 && !owner.name.is_empty()));
    if !is_a_students || found.is_empty() || found.iter().any(is_somebody_else) {
        return found;
    }
    vec![Student {
        name: owner.name.clone(),
        key: owner.number.clone(),
        person: owner,
        files: found.into_iter().flat_map(|it| it.files).collect(),
        ..Student::default()
    }]
}

/// A folder's name, or a file's without its ending. Windows hides that, so it may have been typed too.
pub(crate) fn title<'a>(name: &'a str, files: &[(usize, Option<&str>)]) -> &'a str {
    match stem(name) {
        _ if files[0].1.is_some() => name,
        title if Kind::of(title) == Kind::Source => stem(title),
        title => title,
    }
}

fn in_folder(folder: &Folder, depth: usize) -> Vec<Student> {
    let (mut students, mut deeper): (Vec<Student>, _) = (Vec::new(), Vec::new());
    let prefix_of = if is_from_canvas(folder.keys().copied()) { canvas_prefix } else { prefix };
    let shared = shared_numbers(folder.iter().map(|(name, files)| title(name, files)));
    for (name, files) in folder {
        // The class will be refused, and each student more costs a look at all the others.
        if students.len() > MOST_STUDENTS {
            return students;
        }
        if is_wrapper(name, folder, depth) {
            let within = |it: Student| Student { folder: format!("{name}/{}", it.folder), ..it };
            deeper.extend(in_folder(&inside(files), depth + 1).into_iter().map(within));
            continue;
        }
        let student = student(name, prefix_of(name), files, &shared);
        if is_a_teachers_document(name, &student) {
            continue;
        }
        // A problem's number may look like a student's, so the names must agree too.
        let agree = |one: &str, other: &str| one.starts_with(other) || other.starts_with(one);
        let is_same = |it: &&mut Student| {
            it.key == student.key && agree(&it.person.name, &student.person.name)
        };
        match students.iter_mut().rfind(is_same) {
            Some(known) if known.person.name.is_empty() => {
                *known = Student { files: [&known.files[..], &student.files].concat(), ..student };
            }
            Some(known) => {
                // Without Canvas's count, a file that is handed in again has the first one's name.
                let is_taken = |path: &String| known.files.iter().any(|it| it.1 == *path);
                let files = match &student.files[..] {
                    [(index, path)] if is_taken(path) => vec![(*index, name.to_string())],
                    _ => student.files,
                };
                known.files.extend(files);
            }
            None => students.push(student),
        }
    }
    drop_numbers_of_two_accounts(&mut students);
    [with_second_tries(students), deeper].concat()
}

/// They are from the files' names, where a course's number or a date may stand.
fn drop_numbers_of_two_accounts(students: &mut [Student]) {
    let mut accounts = BTreeMap::<_, Vec<_>>::new();
    for student in students.iter_mut().filter(|it| it.id.is_some()) {
        accounts.entry(student.person.number.clone()).or_default().push(student);
    }
    for student in accounts.into_values().filter(|it| it.len() > 1).flatten() {
        student.person.number.clear();
    }
}

/// A class monitor often packs the class list, a tally or the task with the work.
fn is_a_teachers_document(name: &str, student: &Student) -> bool {
    let is_a_document = !Kind::of(name).is_work() && student.files[0].1 == name;
    is_a_document
        && ["名单", "点名册", "要求", "提交情况"].iter().any(|word| name.contains(word))
        && student.person.number.is_empty()
}

/// Gives work that has only a name to the one student who has that name.
fn with_second_tries(mut students: Vec<Student>) -> Vec<Student> {
    for at in (0..students.len()).rev() {
        if let Some(owner) = owner_by_name(&students[at], students.iter()) {
            let Student { name, files, .. } = students[at].clone();
            students[owner].files.extend(files);
            students[owner].by_name.push(name);
            students.remove(at);
        }
    }
    students
}

/// It is one who has a number or an id. A report also goes to one who has only the name, and the program.
pub(crate) fn owner_by_name<'a>(
    work: &Student,
    students: impl Iterator<Item = &'a Student>,
) -> Option<usize> {
    if work.id.is_some() || !work.person.number.is_empty() || work.person.name.is_empty() {
        return None;
    }
    let has_code = |it: &Student| {
        it.files.iter().any(|file| matches!(Kind::of(&file.1), Kind::Source | Kind::Zip))
    };
    let namesakes = students.enumerate().filter(|it| it.1.person.name == work.person.name);
    let (numbered, bare): (Vec<_>, Vec<_>) =
        namesakes.partition(|it| !it.1.person.number.is_empty() || it.1.id.is_some());
    let coders: Vec<_> = bare.iter().filter(|it| has_code(it.1)).collect();
    match (&numbered[..], &coders[..]) {
        ([owner], _) => Some(owner.0),
        ([], [owner]) if !has_code(work) => Some(owner.0),
        _ => None,
    }
}

fn student(
    name: &str,
    prefix: Option<Prefix>,
    files: &[(usize, Option<&str>)],
    shared: &BTreeSet<String>,
) -> Student {
    let own = prefix.as_ref().map_or(name, |prefix| &prefix.rest);
    let path = |rest: Option<&str>| match rest {
        Some(rest) if prefix.is_some() => rest.into(),
        Some(rest) => format!("{own}/{rest}"),
        None if Kind::of(own) == Kind::Other || !own.starts_with('.') => own.into(),
        None => name.into(),
    };
    let title = title(name, files);
    let files: Vec<(usize, String)> =
        files.iter().map(|&(index, rest)| (index, path(rest))).collect();
    if let Some(prefix) = prefix {
        let mut person = prefix.person;
        let at_top =
            files.iter().filter(|file| Kind::of(&file.1).is_work() && !file.1.contains('/'));
        let number = at_top.map(|file| Person::of(stem(&file.1)).number).find(|it| !it.is_empty());
        if person.number.is_empty() {
            person.number = number.unwrap_or_default();
        }
        let id = Some(prefix.id.clone());
        return Student {
            name: person.name.clone(),
            person,
            id,
            key: prefix.id,
            files,
            ..Student::default()
        };
    }
    let person = Person::apart_from(title, shared);
    let (name, key) = match (person.number.is_empty(), person.name.is_empty()) {
        (true, _) => (name.into(), title.into()),
        (false, true) => (name.into(), person.number.clone()),
        (false, false) => (person.name.clone(), person.number.clone()),
    };
    Student { name, person, key, files, ..Student::default() }
}
