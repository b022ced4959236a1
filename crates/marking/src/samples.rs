//! Tells a sample that was handed out from a student's own program. Many have it word for word, and
//! some have it, under one name, beside one that fewer have.

use crate::Program;
use crate::shelf::file_name;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Two may have worked together.
const LEAST_COPIES: usize = 3;
/// One may have left a draft beside the textbook's program.
const LEAST_BESIDE_OWN: usize = 2;

/// How many hand-ins have each sample, by its fingerprint.
#[derive(Default)]
pub(crate) struct Samples(HashMap<u64, usize>);

fn fingerprint(program: &Program) -> u64 {
    let mut hasher = DefaultHasher::new();
    program.source.split_whitespace().for_each(|word| word.hash(&mut hasher));
    hasher.finish()
}

impl Samples {
    /// From each hand-in's programs.
    pub(crate) fn among(class: impl Iterator<Item = Vec<Program>>) -> Self {
        let named = |it: &Program| (fingerprint(it), file_name(&it.files[0]).to_owned());
        let class: Vec<Vec<_>> = class.map(|all| all.iter().map(named).collect()).collect();
        let mut copies = HashMap::new();
        for (print, _) in class.iter().flatten() {
            *copies.entry(*print).or_insert(0) += 1;
        }
        // A sample keeps the name that it came with, and a second try has its student's.
        let mut beside_own = HashMap::new();
        for all in &class {
            let fewest = all.iter().map(|it| copies[&it.0]).min();
            for named in all.iter().filter(|it| Some(copies[&it.0]) > fewest) {
                *beside_own.entry(named).or_insert(0) += 1;
            }
        }
        let prints = beside_own.iter().filter(|it| *it.1 >= LEAST_BESIDE_OWN).map(|it| it.0.0);
        Self(prints.map(|it| (it, copies[&it])).filter(|it| it.1 >= LEAST_COPIES).collect())
    }

    /// How many hand-ins have `program`, if it is a sample.
    pub(crate) fn copies(&self, program: &Program) -> Option<usize> {
        self.0.get(&fingerprint(program)).copied()
    }
}
