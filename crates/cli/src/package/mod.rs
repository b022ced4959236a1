//! A problem, as each judge system imports it.

mod hustoj;
mod hydro;
mod kattis;
mod luogu;
mod programs;
mod say;
mod statement;

use crate::stream::answer_text;
use std::io::{self, Cursor, Write};
use tromino_core::{Accepts, Board, Cell, Format, Layout, tile_count};
use tromino_words::{Lang, Reader, Text, Wording};
use zip::write::{SimpleFileOptions, ZipWriter};

const SECONDS: u32 = 2;
/// Where the cases share an allowance, one on a board up to this k gets half the time.
const SMALL_K: u32 = 7;
const MEGABYTES: u32 = 256;
/// Above this the data is more than the systems take.
pub(crate) const MAX_K: u32 = 10;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum System {
    Hydro,
    Luogu,
    Hustoj,
    Kattis,
}

pub(crate) struct Problem {
    /// The preset's name.
    pub(crate) name: &'static str,
    pub(crate) format: Format,
    pub(crate) max_k: u32,
    pub(crate) boards: Vec<Board>,
    pub(crate) wording: Wording,
}

/// Paths, with `/` in them, and their contents.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

/// The files, and what the teacher is to do with them.
pub(crate) fn package(system: System, problem: &Problem) -> io::Result<(Files, Text)> {
    match system {
        System::Hydro => hydro::package(problem),
        System::Luogu => luogu::package(problem),
        System::Hustoj => Ok(hustoj::package(problem)),
        System::Kattis => kattis::package(problem),
    }
}

impl Problem {
    /// Whether the reference solution gives some tile the hole's number. The checker then allows that.
    pub(crate) fn has_a_tile_with_the_mark(&self) -> bool {
        let step = i64::from(self.format.hole_mark) - i64::from(self.format.first_number);
        self.format.layout == Layout::Grid && (0..tile_count(self.max_k) as i64).contains(&step)
    }

    fn reader(&self, lang: Lang) -> Reader {
        Reader { wording: self.wording, ..lang.into() }
    }

    pub(crate) fn needs_checker(&self) -> bool {
        self.format.accepts != Accepts::Exact
    }

    /// Each case's seconds, for a system that limits their sum.
    fn shared_seconds(&self) -> impl Iterator<Item = u32> {
        self.boards.iter().map(|board| if board.k() <= SMALL_K { SECONDS / 2 } else { SECONDS })
    }

    /// The input and the answer.
    fn case(&self, board: Board) -> [String; 2] {
        [self.format.input_text(board).to_string(), answer_text(board, self.format)]
    }

    fn sample(&self) -> [String; 2] {
        self.case(Board::nearest(self.max_k.min(2), Cell::new(1, 2)))
    }

    /// Each case's two files. `stem` gives their path from the case's number.
    fn data(&self, stem: impl Fn(usize) -> String, ending: &str) -> Files {
        let mut files = Vec::new();
        for (&board, number) in self.boards.iter().zip(1..) {
            let [input, answer] = self.case(board);
            files.push(file(&format!("{}.in", stem(number)), input));
            files.push(file(&format!("{}.{ending}", stem(number)), answer));
        }
        files
    }
}

fn file(path: &str, text: impl Into<String>) -> (String, Vec<u8>) {
    (path.into(), text.into().into_bytes())
}

const ZIP: &str = "tromino.zip";

/// The file to upload, with `files` in its `folder`.
fn zipped(files: &Files, folder: &str) -> io::Result<(String, Vec<u8>)> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(format!("{folder}{path}"), SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok((ZIP.into(), zip.finish()?.into_inner()))
}
