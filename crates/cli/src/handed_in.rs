//! A class's folder or zip, on the teacher's disk.

use crate::{files, say};
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use tromino_marking::{Class, MOST_FILES, Shelf, Zip, decode_names};
use tromino_words::Text;
use walkdir::WalkDir;

struct Folder {
    root: PathBuf,
    /// Its files and its empty folders.
    entries: Vec<PathBuf>,
}

impl Folder {
    fn parts<'a>(&self, entry: &'a Path) -> std::path::Iter<'a> {
        entry.strip_prefix(&self.root).unwrap_or(entry).iter()
    }
}

impl Shelf for Folder {
    fn paths(&self) -> Vec<String> {
        // A zip made on Chinese Windows unpacks to names in GBK, which a folder in UTF-8 may hold.
        let is_utf8 = self.entries.iter().all(|entry| entry.to_str().is_some());
        let parts = self.entries.iter().flat_map(|entry| self.parts(entry));
        let parts: Vec<_> = parts.map(|part| (part.as_encoded_bytes().into(), is_utf8)).collect();
        let mut parts = decode_names(&parts).into_iter();
        let path = |entry: &PathBuf| {
            let own: Vec<_> = parts.by_ref().take(self.parts(entry).count()).collect();
            own.join("/") + if entry.is_dir() { "/" } else { "" }
        };
        self.entries.iter().map(path).collect()
    }

    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>> {
        // A link may lead to a file of the teacher's, or another student's, which the feedback would show.
        if !self.entries[index].symlink_metadata()?.is_file() {
            return Err(io::Error::other(say::tr(say::NOT_A_PLAIN_FILE)));
        }
        Ok(Box::new(File::open(&self.entries[index])?))
    }
}

/// The class at `path`. The files that are `ours` are nobody's hand-in.
pub(crate) fn open(path: &Path, ours: &[&PathBuf]) -> Result<Class, Text> {
    let (name, unreadable) = (path.display().to_string(), |error| files::cannot_read(path, &error));
    if !path.is_dir() {
        let is_called_a_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let zip = Zip::new(BufReader::new(File::open(path).map_err(unreadable)?), &name)
            .map_err(|why| if is_called_a_zip { why } else { say::NOT_A_CLASS.with([&name]) })?;
        return Class::open(Box::new(zip), &name);
    }
    let root = path.canonicalize().map_err(unreadable)?;
    root.read_dir().map_err(unreadable)?;
    let ours: Vec<_> = ours.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let is_leaf = |path: &PathBuf| {
        path.is_symlink() || !path.read_dir().is_ok_and(|mut it| it.next().is_some())
    };
    let walk = WalkDir::new(&root).min_depth(1).sort_by_file_name().into_iter().flatten();
    let entries =
        walk.map(walkdir::DirEntry::into_path).filter(|it| is_leaf(it) && !ours.contains(it));
    let entries = entries.take(MOST_FILES + 1).collect();
    Class::open(Box::new(Folder { root, entries }), &name)
}
