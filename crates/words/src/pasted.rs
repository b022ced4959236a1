//! Tells what a student has pasted, so that it can go to the page that takes it.

use tromino_core::check::{Cause, check};
use tromino_core::{Board, Cell};

/// Whether `text` is the source of a program.
pub fn is_program(text: &str) -> bool {
    let report = check(text.as_bytes(), Board::nearest(2, Cell::new(1, 1)), None);
    report.is_ok_and(|report| report.cause == Some(Cause::SourceCode))
}

/// Whether a file of this name is a picture, a document, an archive or a built program.
pub fn is_not_text(file_name: &str) -> bool {
    let endings = "png jpg jpeg gif bmp webp heic pdf doc docx xlsx zip rar 7z exe";
    let ending = file_name.rsplit_once('.').map_or("", |(_, ending)| ending);
    endings.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
}

/// Whether `source` is in Java, which no page can run.
pub fn is_java(source: &str) -> bool {
    source.contains("static void main")
        || source.contains("System.out.")
        || source.lines().any(|line| line.trim_start().starts_with("import java"))
}

/// Whether `text` is what a program printed: most of its lines are rows of numbers.
pub fn is_output(text: &str) -> bool {
    let is_row = |line: &&str| {
        let numbers = line.split(|sign: char| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
        numbers.count() > 1 && !line.contains(char::is_alphabetic)
    };
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let has_code = text.contains([';', '#']) || text.contains("def ");
    !has_code && 2 * lines().filter(is_row).count() >= lines().count().max(1)
}
