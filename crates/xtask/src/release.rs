//! The files that a release would hand out. Nothing is published.

use crate::shell::{Run, Shell, say};
use anyhow::Result;
use std::fs::{self, File};
use std::path::PathBuf;
use zip::write::{SimpleFileOptions, ZipWriter};

const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

pub(crate) struct Files {
    pub(crate) tarball: PathBuf,
    pub(crate) zip: PathBuf,
}

/// Packs what is in `dist/`.
pub(crate) fn package(shell: &Shell) -> Result<Files> {
    let root = crate::root();
    let folder = root.join("target").join("release-files");
    fs::create_dir_all(&folder)?;

    let staging = tempfile::tempdir()?;
    let contents =
        ["web/package.json", "dist/tromino.js", "dist/tromino.d.ts", "dist/tromino.html"];
    for path in contents.into_iter().chain(LICENCES).map(|name| root.join(name)) {
        fs::copy(&path, staging.path().join(path.file_name().unwrap_or_default()))?;
    }
    fs::copy(root.join("docs/embedding.md"), staging.path().join("README.md"))?;
    let name =
        shell.command("npm pack --pack-destination").arg(&folder).current_dir(&staging).read()?;
    let files = Files { tarball: folder.join(name.trim()), zip: folder.join("tromino-site.zip") };

    let mut zip = ZipWriter::new(File::create(&files.zip)?);
    let built = fs::read_dir(root.join("dist"))?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    for path in built.into_iter().chain(LICENCES.map(|name| root.join(name))) {
        zip.start_file(
            path.file_name().unwrap_or_default().to_string_lossy(),
            SimpleFileOptions::default(),
        )?;
        std::io::copy(&mut File::open(&path)?, &mut zip)?;
    }
    zip.finish()?;
    say(&format!("Wrote {} and {}", files.tarball.display(), files.zip.display()));
    Ok(files)
}
