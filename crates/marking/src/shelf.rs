//! Where the handed-in files are: a zip, a folder, or files in memory.

use crate::{decode_names, say};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek};
use tromino_words::Text;
use zip::ZipArchive;

/// A class's projects may come with their libraries.
pub const MOST_FILES: usize = 200_000;

/// Files that are read by their index.
pub trait Shelf: Send {
    /// The path of each, with `/` between its parts. An empty folder's ends with one.
    fn paths(&self) -> Vec<String>;

    /// A way to read one.
    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>>;
}

/// The file with this `index`, unless it has over `most` bytes.
pub(crate) fn read(
    shelf: &mut dyn Shelf,
    index: usize,
    path: &str,
    most: u64,
) -> Result<Vec<u8>, Text> {
    let mut bytes = Vec::new();
    let outcome = shelf.open(index).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    outcome.map_err(|error| say::CANNOT_OPEN.with([&path, &error.to_string()]))?;
    if bytes.len() as u64 > most {
        return Err(say::TOO_LARGE.with([&path, &(most >> 20)]));
    }
    Ok(bytes)
}

/// The files in a zip.
pub struct Zip<R> {
    archive: ZipArchive<R>,
    paths: Vec<String>,
}

impl<R: Read + Seek> Zip<R> {
    /// Reads the list of files in the zip that is called `name`.
    pub fn new(source: R, name: &str) -> Result<Self, Text> {
        let unreadable =
            |error: zip::result::ZipError| say::NOT_A_ZIP.with([&name, &error.to_string()]);
        let mut archive = ZipArchive::new(source).map_err(unreadable)?;
        if archive.len() > MOST_FILES {
            return Err(say::TOO_MANY_FILES.with([&name, &MOST_FILES]));
        }
        let mut names = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index).map_err(unreadable)?;
            // The two differ unless the zip says that the name is UTF-8.
            names.push((file.name_raw().to_vec(), file.name().as_bytes() == file.name_raw()));
        }
        let paths = decode_names(&names).iter().map(|name| name.replace('\\', "/")).collect();
        Ok(Self { paths, archive })
    }
}

impl Zip<Cursor<Vec<u8>>> {
    pub(crate) fn of(bytes: Vec<u8>, name: &str) -> Result<Self, Text> {
        Self::new(Cursor::new(bytes), name)
    }
}

impl<R: Read + Seek + Send> Shelf for Zip<R> {
    fn paths(&self) -> Vec<String> {
        self.paths.clone()
    }

    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.archive.by_index(index)?))
    }
}

/// Files that were dropped on a page, with their names.
impl Shelf for Vec<(String, Vec<u8>)> {
    /// Two students' `main.c` may come one after the other, so a name that is taken gets a count.
    fn paths(&self) -> Vec<String> {
        let mut counts = BTreeMap::new();
        let path = |(name, _): &(String, _)| {
            let count = counts.entry(name.clone()).or_insert(0);
            *count += 1;
            let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
            if *count == 1 { name.clone() } else { format!("{stem} ({count}){ending}") }
        };
        self.iter().map(path).collect()
    }

    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(&self[index].1[..]))
    }
}

/// What follows the last dot of `path`'s name, in small letters.
pub(crate) fn ending(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |parts| parts.1).to_ascii_lowercase()
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// `path`'s name, without its ending.
pub(crate) fn stem(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or(file_name(path), |parts| parts.0)
}
