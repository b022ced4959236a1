//! Tells a folder or a zip that has several students from one student's own.

use crate::hand_in::Kind;
use crate::names::{Person, has_chinese_name, prefix};
use crate::pattern;
use crate::shelf::stem;
use crate::students::{Folder, Student, inside, title};
use std::collections::BTreeSet;

/// Students are looked for under at most so many folders.
const MOST_WRAPPERS: usize = 6;

/// Whether the students that seem to be `inside` a zip of `owner`'s are students indeed.
pub(crate) fn is_a_group(owner: &Student, inside: &[Student], is_alone: bool) -> bool {
    let has_work = |it: &&Student| it.files.iter().any(|file| Kind::of(&file.1).is_work());
    let workers: Vec<_> = inside.iter().filter(has_work).collect();
    let all = |holds: fn(&&Student) -> bool| !workers.is_empty() && workers.iter().all(holds);
    let Person { name, number } = &owner.person;
    let has_other_number =
        |it: &&&Student| !it.person.number.is_empty() && it.person.number != *number;
    let is_bare = owner.id.is_none() && number.is_empty();
    let is_a_groups = is_bare && (is_group(name) || is_group(stem(&owner.name)));
    let people: Vec<_> = workers.iter().map(|it| it.person.clone()).collect();
    workers.iter().filter(has_other_number).count() > 1
        || (owner.id.is_none() && (all(|it| it.id.is_some()) || are_others(&owner.person, &people)))
        || (is_bare
            && name.is_empty()
            && all(|it| !it.person.number.is_empty() || has_chinese_name(&it.name)))
        || (is_a_groups && !workers.is_empty())
        || (is_alone && number.is_empty() && inside.len() > 1)
}

/// How many different students a folder's names are known to be from, apart from its `own`.
fn known_students(folder: &Folder, own: &str, depth: usize) -> usize {
    let mut known = BTreeSet::new();
    for (name, files) in folder {
        let (number, is_folder) = (Person::of(name).number, files[0].1.is_some());
        if let Some(prefix) = prefix(name) {
            known.extend([prefix.id, "any one of a platform's".into()]);
        } else if !number.is_empty() && number != own && (is_folder || Kind::of(name).is_work()) {
            known.insert(number);
        } else if is_folder
            && depth < MOST_WRAPPERS
            && known_students(&inside(files), own, depth + 1) > 1
        {
            return 2;
        }
    }
    known.len()
}

/// Whether the folder `name` has students in it, and is not one student's.
pub(crate) fn is_wrapper(name: &str, around: &Folder, depth: usize) -> bool {
    let (own, contents) = (Person::of(name), inside(&around[name]));
    if contents.is_empty() || depth == MOST_WRAPPERS || prefix(name).is_some() {
        return false;
    }
    let is_stray = |other: &str| around[other][0].1.is_none() && !Kind::of(other).is_work();
    let is_alone = around.keys().all(|&other| other == name || is_stray(other));
    let work: Vec<_> = contents
        .iter()
        .filter(|(name, files)| files[0].1.is_some() || Kind::of(name).is_work())
        .collect();
    let people: Vec<_> = work.iter().map(|it| Person::of(title(it.0, it.1))).collect();
    if known_students(&contents, &own.number, depth) > 1 || are_others(&own, &people) {
        return true;
    }
    // A latecomer's folder is alone too.
    let is_one_program = matches!(work[..], [(file, _)] if Kind::of(file) == Kind::Source);
    let has_no_numbers = people.iter().all(|it| it.number.is_empty());
    let has_the_only_name = is_one_program && !own.name.is_empty() && !people[0].has_usual_name();
    let is_a_students = has_no_numbers && (own.has_usual_name() || has_the_only_name);
    let is_nobodys = own.number.is_empty() || own.name.is_empty() && is_alone;
    is_nobodys && (is_group(name) || (is_alone && !is_a_students))
}

/// Whether a folder's name says that it has one part of a course, where a name may be another student's.
pub(crate) fn is_section(folder: &str) -> bool {
    pattern!(r"(?i)班$|^第.+组($|[(（])|^(class|section|group)\b").is_match(folder)
}

/// Whether a folder's name says that it has a group of students.
fn is_group(folder: &str) -> bool {
    let latecomers =
        pattern!(r"(?i)^([补迟晚]交的?(作业)?|late|latecomers|(late.)?submissions)[ ()\d_-]*$");
    is_section(folder) || latecomers.is_match(folder)
}

/// Whether the `people` that the files in a folder or a zip of `owner`'s name are plainly others.
fn are_others(owner: &Person, people: &[Person]) -> bool {
    // `方法一` and `方法二` look like names, so the surnames must differ.
    let usual = people.iter().filter(|it| it.has_usual_name());
    let surnames = usual.map(|it| it.name.chars().next()).collect::<BTreeSet<_>>().len();
    let is_somebody = |it: &Person| !it.number.is_empty() || it.has_usual_name();
    // A rare surname or a number may be a student's, as well as a course's or a class's.
    let may_be_a_student = !owner.number.is_empty() || has_chinese_name(&owner.name);
    (owner.is_nobody() && !people.is_empty() && people.iter().all(is_somebody))
        || (!owner.has_usual_name() && surnames > if may_be_a_student { 2 } else { 1 })
        || (surnames > 2
            && owner.number.is_empty()
            && !people.iter().any(|it| it.has_name_of(owner)))
}
