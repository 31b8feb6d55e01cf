//! Replacing one file safely.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use super::paths::{behind_links, folder_of};
use crate::{Cause, FileError};

/// Replaces a file all at once: after a failure or a crash it holds either its old bytes or all of the new ones.
/// Its permissions stay, and a symbolic link is written through.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let result = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(Cause::Folder.at(path)),
        Ok(old) if old.permissions().readonly() => return Err(Cause::ReadOnly.at(path)),
        // A pipe or a device must not be replaced by a file.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) => replace(&behind_links(path), bytes, Some(old)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => replace(&behind_links(path), bytes, None),
        Err(error) => Err(error),
    };
    result.map_err(|error| Cause::writing(error).at(path))
}

fn replace(path: &Path, bytes: &[u8], old: Option<Metadata>) -> io::Result<()> {
    let folder = folder_of(path);
    // Made as any new file is, so that it gets the usual permissions and not a temporary file's private ones.
    let mut temporary = tempfile::Builder::new().prefix(".wits-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    // This makes the rename itself durable. Some systems cannot sync a folder, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
