//! Work as it is handed in.

mod class_list;
mod contents;
mod students;

use std::io::{Cursor, Write};
use tromino_marking::page::Page;
use tromino_marking::{Class, Program, Row, Zip, csv_line};
use tromino_repair::Diagnosis;
use tromino_trial::Verdict;
use tromino_words::Lang;
use zip::write::{SimpleFileOptions, ZipWriter};

const C: &str = include_str!("../../../../bench/programs/textbook.c");
const PYTHON: &str = include_str!("../../../../bench/programs/loop.py");
const JAVA: &str = include_str!("../../../player/listings/Main.java");

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn open(bytes: Vec<u8>) -> Class {
    Class::open(Box::new(Zip::new(Cursor::new(bytes), "class.zip").unwrap()), "class.zip").unwrap()
}

fn of_paths(paths: &str) -> Class {
    open(zip(&paths.split('\n').map(|path| (path.trim(), C.as_bytes())).collect::<Vec<_>>()))
}

fn cells(row: &Row) -> csv::StringRecord {
    let line = csv_line(row, Lang::English);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    reader.records().next().unwrap().unwrap()
}

/// Each student's name and number, and the files of their first program or else why they have none.
fn rows(mut class: Class) -> Vec<String> {
    let count = class.count();
    let row = |index| {
        let hand_in = class.hand_in(index);
        let row = match hand_in.programs.first() {
            Some(program) => Row::of_untried(&hand_in, program, &Default::default()),
            None => Row::of_nothing(&hand_in),
        };
        let cells = cells(&row);
        [&cells[0], &cells[7], if cells[8].is_empty() { &cells[6] } else { &cells[8] }].join("|")
    };
    (0..count).map(row).collect()
}

/// The warning, and each row's name, number and message.
fn against(paths: &str, list: &str) -> (String, Vec<String>) {
    let mut class = of_paths(paths);
    let warning = class.compare_with(list).unwrap().render(Lang::English);
    let missing = class.missing();
    let here = (0..class.count())
        .flat_map(|at| Row::of_nothing(&class.hand_in(at)).with_partners(class.partners(at)));
    let told = |row: Row| {
        let cells = cells(&row);
        [&cells[0], &cells[7], &cells[6]].join("|")
    };
    (warning, here.chain(missing).map(told).collect())
}
