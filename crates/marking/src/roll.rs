//! Matches the hand-ins to the class list.

use crate::names::Person;
use crate::students::Student;
use crate::{Row, say};
use std::collections::BTreeMap;
use tromino_words::Text;

#[derive(Default)]
pub(crate) struct Roll {
    /// Who each hand-in is from, by its index, where that is sure.
    pub(crate) known: BTreeMap<usize, Person>,
    pub(crate) missing: Vec<Row>,
    pub(crate) fits_nobody: bool,
}

impl Roll {
    pub(crate) fn call(list: &str, students: &[&Student]) -> Result<Self, Text> {
        let mut roll = Self::default();
        if list.trim().is_empty() {
            return Ok(roll);
        }
        // Numbers come first, so that a name never takes a namesake's hand-in.
        let (mut unclaimed, mut unmatched): (Vec<_>, _) =
            ((0..students.len()).collect(), Vec::new());
        for line in tromino_kit::read_class_list(list)? {
            let person = listed(&line);
            match unclaimed.iter().position(|&at| has_number_of(students[at], &person, &line)) {
                Some(at) => drop(roll.known.insert(unclaimed.remove(at), person)),
                None => unmatched.push(person),
            }
        }
        let candidates = unclaimed.clone();
        for person in &unmatched {
            let fits = |&at: &usize| person.is(&students[at].person);
            let is_contested =
                |&at: &usize| unmatched.iter().filter(|it| it.is(&students[at].person)).count() > 1;
            let own: Vec<_> = candidates.iter().copied().filter(fits).collect();
            let is_sure = own.len() <= 1 && !own.iter().any(is_contested);
            match unclaimed.iter().position(fits).map(|at| unclaimed.remove(at)) {
                Some(at) => roll.known.extend(is_sure.then(|| (at, person.clone()))),
                None if is_sure => roll.missing.push(Row::of_missing(person, say::MISSING)),
                None => {
                    let either = Person { number: String::new(), ..person.clone() };
                    roll.missing.push(Row::of_missing(&either, say::A_NAMESAKE_IS_MISSING));
                }
            }
        }
        Ok(Self { fits_nobody: unclaimed.len() == students.len(), ..roll })
    }
}

/// A list has nothing in a name that is to be left out, but for other numbers.
fn listed(line: &str) -> Person {
    let number = Person::of(line).number;
    let rest = line.replace(&number, "");
    let words = rest.split_whitespace().filter(|word| word.parse::<u64>().is_err());
    Person { name: words.collect::<Vec<_>>().join(" "), number }
}

/// Canvas's list also has the id that is in its files' names.
fn has_number_of(student: &Student, person: &Person, line: &str) -> bool {
    match &student.person.number {
        own if own.is_empty() => {
            student.id.as_ref().is_some_and(|id| line.split(' ').any(|it| it == id))
        }
        own => own.eq_ignore_ascii_case(&person.number),
    }
}
