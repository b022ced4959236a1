//! Matches the hand-ins to the class list.

use crate::hand_in::some_of;
use crate::names::Person;
use crate::shelf::{file_name, stem};
use crate::students::Student;
use crate::{Row, pattern, say};
use std::collections::BTreeMap;
use tromino_words::{Text, Word};

#[derive(Default)]
pub(crate) struct Roll {
    /// Who a hand-in is from, by its index, where the list knows that better than its path.
    pub(crate) known: BTreeMap<usize, Person>,
    /// By the index of the hand-in.
    pub(crate) doubts: BTreeMap<usize, Doubt>,
    /// Each student who has no hand-in of their own, after the index of one that is theirs too.
    pub(crate) partners: Vec<(usize, Person)>,
    pub(crate) missing: Vec<Row>,
    pub(crate) fits_nobody: bool,
}

/// Why the teacher should check whose a hand-in is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub(crate) words: Text,
    /// Whether the program that counts may be another student's.
    pub(crate) voids_score: bool,
}

impl Doubt {
    fn of(words: &dyn Word) -> Self {
        Self { words: words.text(), voids_score: false }
    }
}

/// A roll while it is being called.
struct Call<'a> {
    students: &'a [&'a Student],
    /// For each of them, the files of each program.
    programs: &'a [Vec<String>],
    list: Vec<Person>,
    /// Who each hand-in says that it is from, without a number that the list contradicts.
    senders: Vec<Person>,
    unclaimed: Vec<usize>,
    roll: Roll,
}

/// How another's hand-in bears on a student who has none, with the words for the teacher.
enum Claim {
    Joint(Text),
    Unsure(Text),
    /// The program that counts may be this student's alone.
    Either(Text),
}

impl Roll {
    pub(crate) fn call(
        list: &str,
        students: &[&Student],
        programs: &[Vec<String>],
    ) -> Result<Self, Text> {
        let lines = tromino_kit::read_class_list(list)?;
        let mut call = Call {
            students,
            programs,
            list: lines.iter().map(|line| listed(line)).collect(),
            senders: students.iter().map(|student| student.person.clone()).collect(),
            unclaimed: (0..students.len()).collect(),
            roll: Self::default(),
        };
        call.set_wrong_numbers_aside();
        // Numbers come first, so that a name never takes a namesake's hand-in.
        let unmatched = call.match_numbers(&lines);
        call.match_names(&unmatched);
        call.doubt_the_unclaimed();
        call.doubt_the_borrowed();
        let fits_nobody = call.unclaimed.len() == students.len() && call.roll.partners.is_empty();
        if !fits_nobody {
            call.doubt_the_missing();
        }
        Ok(Self { fits_nobody, ..call.roll })
    }
}

impl Call<'_> {
    /// A slip may make another student's number, but hardly their name.
    fn set_wrong_numbers_aside(&mut self) {
        for (at, sender) in self.senders.iter_mut().enumerate() {
            if self.list.iter().any(|it| it.is(sender) && it.has_name_of(sender))
                || !self.list.iter().any(|it| it.has_name_of(sender))
            {
                continue;
            }
            let is_anothers = self.list.iter().any(|it| it.has_number_of(sender));
            let number = std::mem::take(&mut sender.number);
            self.roll.doubts.insert(at, Doubt::of(&say::OTHER_NUMBER.with([&number])));
            self.roll.known.extend(is_anothers.then(|| (at, sender.clone())));
        }
    }

    /// It gives those of the list whose number no hand-in has.
    fn match_numbers(&mut self, lines: &[String]) -> Vec<Person> {
        let mut unmatched = Vec::new();
        for (person, line) in self.list.iter().zip(lines) {
            let fits = |&at: &usize| match (&self.senders[at], &self.students[at].id) {
                // Canvas's list also has the id that is in its files' names.
                (sender, Some(id)) if sender.number.is_empty() => {
                    line.split(' ').any(|it| it == id)
                }
                (sender, _) => person.has_number_of(sender),
            };
            let own = self.unclaimed.iter().copied().filter(fits);
            let Some(at) = own.min_by_key(|&at| !person.has_name_of(&self.senders[at])) else {
                unmatched.push(person.clone());
                continue;
            };
            self.unclaimed.retain(|&other| other != at);
            // A file that two hand in together has both their names.
            let Person { name, number } = &self.senders[at];
            if number.is_empty()
                || person.is_named_in(name)
                || !person.is_other_than(&self.senders[at])
            {
                self.roll.known.insert(at, person.clone());
            } else {
                self.roll.doubts.insert(at, Doubt::of(&say::OTHER_NAME.with([&person.name])));
                let words = say::NUMBER_UNDER_OTHER_NAME.with([name]);
                self.roll.missing.push(Row::of_unsure(person, words));
            }
        }
        unmatched
    }

    fn match_names(&mut self, unmatched: &[Person]) {
        let candidates = self.unclaimed.clone();
        for person in unmatched {
            let fits = |&at: &usize| person.is(&self.senders[at]);
            let is_contested =
                |&at: &usize| unmatched.iter().filter(|it| it.is(&self.senders[at])).count() > 1;
            let own: Vec<_> = candidates.iter().copied().filter(fits).collect();
            let is_sure = own.len() <= 1 && !own.iter().any(is_contested);
            let is_bare =
                |&at: &usize| self.senders[at].number.is_empty() && self.students[at].id.is_none();
            let has_namesake = self.list.iter().filter(|it| it.has_name_of(person)).count() > 1;
            if own.len() > 1 && own.iter().all(is_bare) && !has_namesake {
                self.give_all(&own, person);
                continue;
            }
            let has_two_names = |&at: &usize| !self.students[at].by_name.is_empty();
            match self.unclaimed.iter().position(fits).map(|at| self.unclaimed.remove(at)) {
                // The list has no number, and the hand-in keeps its own.
                Some(at) if !self.senders[at].number.is_empty() => {}
                Some(at) if is_sure => {
                    self.roll.known.insert(at, person.clone());
                    self.doubt_a_bare_name(at);
                }
                Some(at) => {
                    self.roll.doubts.entry(at).or_insert(Doubt::of(say::WHICH_NAMESAKE));
                }
                None if is_sure => match self.joint_work(person, unmatched) {
                    Some(at) => drop(self.roll.known.insert(at, person.clone())),
                    None => self.miss(person),
                },
                None => {
                    let either = Person { number: String::new(), ..person.clone() };
                    // A program and a report that were put together may be one from each.
                    self.roll.missing.push(if own.iter().any(has_two_names) {
                        Row::of_unsure(&either, say::WHICH_NAMESAKE.text())
                    } else {
                        Row::of_missing(&either, say::A_NAMESAKE_IS_MISSING)
                    });
                }
            }
        }
    }

    /// Several hand-ins have only the name of `person`, whom nobody on the list shares it with.
    fn give_all(&mut self, hand_ins: &[usize], person: &Person) {
        self.unclaimed.retain(|at| !hand_ins.contains(at));
        for &at in hand_ins {
            self.roll.known.insert(at, person.clone());
            self.roll.doubts.entry(at).or_insert(Doubt::of(say::SAME_NAME));
        }
    }

    /// It may be the second try of a namesake who has a hand-in, unless a platform tells them apart.
    fn doubt_a_bare_name(&mut self, at: usize) {
        let namesakes = self.list.iter().filter(|it| it.has_name_of(&self.senders[at]));
        if namesakes.count() > 1 && self.students[at].id.is_none() {
            let doubt = self.roll.doubts.entry(at).or_insert(Doubt::of(say::WHICH_NAMESAKE));
            doubt.voids_score = true;
        }
    }

    /// Takes a hand-in that has no number, and the names of `person` and of one of the `others`.
    fn joint_work(&mut self, person: &Person, others: &[Person]) -> Option<usize> {
        let is_joint = |&at: &usize| {
            let Person { name, number } = &self.senders[at];
            number.is_empty()
                && person.is_named_in(name)
                && !self.list.iter().any(|it| it.has_name_of(&self.senders[at]))
                && others.iter().any(|other| other != person && other.is_named_in(name))
        };
        self.unclaimed.iter().position(is_joint).map(|at| self.unclaimed.remove(at))
    }

    fn miss(&mut self, person: &Person) {
        let mut students = self.students.iter().enumerate();
        let taken = students.find_map(|(at, student)| Some((at, self.claim(person, at, student)?)));
        let Some((at, claim)) = taken else {
            return self.roll.missing.push(Row::of_missing(person, say::MISSING));
        };
        if matches!(claim, Claim::Joint(_)) && self.has_no_other_owner(at, person) {
            self.unclaimed.retain(|&other| other != at);
            self.roll.known.insert(at, person.clone());
            let number = &self.senders[at].number;
            if !number.is_empty() && !person.number.is_empty() {
                self.roll.doubts.insert(at, Doubt::of(&say::OTHER_NUMBER.with([number])));
            }
            return;
        }
        let doubt = self.roll.doubts.entry(at).or_default();
        doubt.voids_score |= matches!(claim, Claim::Either(_));
        let words = match claim {
            Claim::Joint(words) => {
                self.roll.partners.push((at, person.clone()));
                words
            }
            Claim::Unsure(words) | Claim::Either(words) => {
                self.roll.missing.push(Row::of_unsure(person, words.clone()));
                words
            }
        };
        doubt.words = doubt.words.clone().then(&words);
    }

    /// As with `新建文件夹/王芳.c`, or `A1_AnnLee.c`.
    fn has_no_other_owner(&self, at: usize, person: &Person) -> bool {
        let sender = &self.senders[at];
        self.is_stray(at)
            && self.students[at].id.is_none()
            && (sender.is_nobody() || person.is_named_in(&sender.name))
    }

    fn is_stray(&self, at: usize) -> bool {
        self.unclaimed.contains(&at) && !self.list.iter().any(|it| it.is(&self.senders[at]))
    }

    /// Why a file that counts for `student` may be `person`'s: it has only the name that they share, or
    /// it names them both.
    fn claim(&self, person: &Person, at: usize, student: &Student) -> Option<Claim> {
        let owner = &student.person;
        // The owner's number is a slip, and has drawn in a file that has only that number.
        let is_unnamed = |path: &&String| student.id.is_none() && !path.contains(&owner.name);
        if person.has_number_of(owner)
            && let Some(file) = student.files.iter().map(|file| &file.1).find(is_unnamed)
        {
            return Some(Claim::Either(say::NUMBERED_FILE.with([file, &owner.name, &person.name])));
        }
        let is_namesakes = |it: &Person| it.has_number_of(owner) && it.has_name_of(person);
        if person.has_name_of(owner) || self.list.iter().any(is_namesakes) {
            let file = student.by_name.first()?;
            return Some(Claim::Either(say::EITHERS_FILE.with([
                file,
                &owner.number,
                &person.number,
            ])));
        }
        // Mary Ann Lee's files do not name Ann Lee.
        let is_part_of_owners =
            || person.is_named_in(&owner.name) && self.list.iter().any(|it| it.has_name_of(owner));
        let names_them = |path: &&String| {
            let mut numbers = pattern!(r"[A-Za-z]{0,2}\d+X?").find_iter(path).map(|it| it.as_str());
            numbers.any(|number| number == person.number && number != owner.number)
                || (person.is_named_in(path) && !is_part_of_owners())
        };
        let mut paths = student.files.iter().map(|file| &file.1);
        let programs = &self.programs[at];
        let path = paths.clone().chain(programs).find(names_them)?;
        let name = self.roll.known.get(&at).map_or(&student.name, |listed| &listed.name);
        // Beside other files, it may be only borrowed, and not the one that is judged.
        let is_in_each_program = !programs.is_empty() && programs.iter().all(|it| names_them(&it));
        Some(if is_in_each_program || paths.all(|path| names_them(&path)) {
            Claim::Joint(say::JOINT.with([path, name, &person.name]))
        } else {
            Claim::Unsure(say::NAMES_TWO.with([path, name, &person.name]))
        })
    }

    /// The best program counts, and that may be a classmate's that was left in the folder.
    fn doubt_the_borrowed(&mut self) {
        for (&at, owner) in &self.roll.known {
            let lender = |program: &String| {
                let file = file_name(program);
                let named = Person::of(stem(file));
                let fits = |it: &Person| it.has_number_of(&named) || it.has_name_of(&named);
                let is_own = named.is_nobody() || fits(owner) || owner.is_named_in(file);
                let other = if is_own { None } else { self.list.iter().find(|it| fits(it)) }?;
                Some(say::BORROWED.with([&file, &other.name]))
            };
            if let Some(words) = self.programs[at].iter().find_map(lender) {
                self.roll.doubts.entry(at).or_insert(Doubt { words, voids_score: true });
            }
        }
    }

    /// A hand-in that fits nobody may be anybody's, as when its name is in pinyin.
    fn doubt_the_missing(&mut self) {
        let strays = (0..self.students.len()).filter(|&at| self.is_stray(at));
        let strays: Vec<_> = strays.map(|at| self.students[at]).collect();
        for row in self.roll.missing.iter_mut().filter(|row| row.verdict == "missing") {
            let person = Person { name: row.name.clone(), number: row.number.clone() };
            // Another name with another number is another student's, perhaps of another class.
            let may_be_theirs = |stray: &&&Student| {
                stray.person.number.is_empty()
                    || person.number.is_empty()
                    || !person.is_other_than(&stray.person)
            };
            let names: Vec<_> = strays.iter().filter(may_be_theirs).map(|it| &*it.name).collect();
            if !names.is_empty() {
                row.doubt = Doubt::of(&say::MAY_BE_THEIRS.with([&some_of(&names)]));
            }
        }
    }

    fn doubt_the_unclaimed(&mut self) {
        for &at in &self.unclaimed {
            let sender = &self.senders[at];
            let doubt = match self.list.iter().find(|it| it.is(sender)) {
                Some(listed) if listed.has_number_of(sender) => say::SAME_NUMBER,
                Some(_) if sender.number.is_empty() => say::WHICH_NAMESAKE,
                Some(_) => continue,
                None => say::NOT_ON_THE_LIST,
            };
            let is_involved =
                |&other: &usize| other == at || self.senders[other].has_number_of(sender);
            for other in (0..self.senders.len()).filter(is_involved) {
                self.roll.doubts.entry(other).or_insert(Doubt::of(doubt));
            }
        }
    }
}

/// What is said of a spreadsheet's own file that is given as the class list.
pub fn refuse_workbook(name: &str) -> Text {
    say::LIST_IS_A_WORKBOOK.with([&name])
}

/// A list has nothing in a name that is to be left out, but for other numbers.
fn listed(line: &str) -> Person {
    let mut number = Person::of(line).number;
    // In a file's name, one so short might be a course's.
    if let Some(short) =
        pattern!(r"\b[A-Za-z]{1,2}\d{4}\b").find(line).filter(|_| number.is_empty())
    {
        number = short.as_str().into();
    }
    let rest = line.replace(&number, "");
    let words = rest.split_whitespace().filter(|word| !pattern!(r"^\d+$|\d{3}").is_match(word));
    Person { name: words.collect::<Vec<_>>().join(" "), number }
}
