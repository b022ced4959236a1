//! What a program's source suggests of its input. It orders the search; runs decide.

use crate::Language;
use tromino_core::Size;

/// A program's source, and what its compiler made of it.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// Its language.
    pub language: Language,
    /// Its text.
    pub text: &'a str,
    /// The compiler's warnings of formats, unset variables and empty bodies.
    pub warnings: &'a [Warning],
}

/// What a compiler says of a line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Warning {
    /// The line, or 0 for the whole program.
    pub line: u32,
    /// The compiler's words.
    pub message: String,
}

impl Warning {
    /// Whether `scanf` wants the address of a number there, and gets none, as GCC and Clang word it.
    pub(crate) fn is_missing_address(&self) -> bool {
        let Some((wanted, given)) = self.message.split_once(" but ") else { return false };
        wanted.replace(' ', "").contains("int*") && !given.contains('*')
    }
}

/// The signs in a source of how it reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hints {
    /// How many numbers it reads; in Python, how many lines. `None` if it reads in some other way.
    pub(crate) reads: Option<usize>,
    pub(crate) is_by_lines: bool,
    pub(crate) has_commas: bool,
    pub(crate) may_take_arguments: bool,
    pub(crate) size: Size,
}

impl Hints {
    /// For a program whose source is not known.
    pub(crate) const NONE: Self = Self {
        reads: None,
        is_by_lines: false,
        has_commas: false,
        may_take_arguments: true,
        size: Size::K,
    };

    pub(crate) fn of(source: &Source) -> Self {
        let code = bare_code(source);
        let count = |signs: &[&str]| signs.iter().map(|sign| code.matches(sign).count()).sum();
        let has = |signs: &[&str]| count(signs) > 0;
        let statements =
            |start| code.split(start).skip(1).filter_map(|rest| rest.split(';').next());
        let formats = || statements("scanf").filter_map(|call| call.split('"').nth(1));
        let reads = match source.language {
            Language::Python => count(&["input("]),
            Language::Java => count(&[".nextInt()"]),
            Language::C | Language::Cpp => {
                let scanned = formats().map(|format| format.matches('%').count());
                scanned.chain(statements("cin").map(|read| read.matches(">>").count())).sum()
            }
        };
        let may_take_arguments = match source.language {
            Language::Python => has(&["argv", "argparse", "optparse"]),
            _ => {
                has(&["atoi", "stoi", "strto", "sscanf", "stringstream", "parseInt", "valueOf"])
                    || count(&["argv", "args"]) > 1
            }
        };
        let other_ways = ["open(", "fstream", "File", "stdin", "read", "Read", "get", ".next("];
        let reads_otherwise = has(&other_ways) || has(&[".nextLine", "JOptionPane"]);
        let is_power = has(&["1<<", "pow(2", "2**", "2^", "^2", "*=2", "<<=1"]);
        Self {
            reads: (!reads_otherwise && !may_take_arguments).then_some(reads),
            is_by_lines: source.language == Language::Python,
            has_commas: formats().any(|format| format.contains("d,%"))
                || has(&["split(\",", "split(',"]),
            may_take_arguments,
            size: if is_power { Size::K } else { Size::Side },
        }
    }
}

/// The source without its spaces and its comments to the end of a line.
fn bare_code(source: &Source) -> String {
    let comment = if source.language == Language::Python { "#" } else { "//" };
    let lines = source.text.lines().filter_map(|line| line.split(comment).next());
    lines.flat_map(str::split_whitespace).collect()
}
