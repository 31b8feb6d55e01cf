//! The files that a project asks to have written on each save. The project may be a stranger's, so nothing is taken on trust.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::disk::paths::{folder_of, joined, relative, whole};
use crate::{Cause, FileError};

/// Where a project's path really leads, past any symbolic links.
pub fn locate_target(project_file: &Path, path: &str) -> Result<PathBuf, FileError> {
    // On Windows a colon names a drive or a hidden stream.
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(Cause::NotRelative.at(Path::new(path)));
    }
    let named = joined(folder_of(&whole(project_file)), path);
    let real = whole(&named);
    if real.extension() == named.extension() { Ok(real) } else { Err(Cause::Disguised(real).at(&named)) }
}

/// What a project is to call a file. None if no relative path leads there, as to another drive.
pub fn name_target(project_file: &Path, target: &Path) -> Option<String> {
    relative(&whole(target), project_file).filter(|path| !path.contains(':'))
}

/// Writes a target, unless something is there that `is_ours` does not know by its first bytes. One that is up to date is
/// left alone, so that a game's build sees no change.
pub fn write_target(path: &Path, bytes: &[u8], is_ours: impl Fn(&[u8]) -> bool) -> Result<(), FileError> {
    const TELLING: usize = 1024;
    let mut old = Vec::new();
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return crate::write(path, bytes),
        Ok(it) if !it.is_file() => return Err(Cause::NotOurs.at(path)),
        found => (found.and_then(|_| File::open(path)))
            .and_then(|file| file.take((bytes.len() + TELLING) as u64).read_to_end(&mut old))
            .map_err(|error| Cause::reading(error).at(path))?,
    };
    if old == bytes {
        Ok(())
    } else if is_ours(&old) {
        crate::write(path, bytes)
    } else {
        Err(Cause::NotOurs.at(path))
    }
}
