use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wits_model::limits::FILE_BYTES;
use wits_model::{Project, saved};

use crate::{Cause, FileError};

/// The most symbolic links followed in a row, as on Linux.
const LINKS: usize = 40;

pub fn save(path: &Path, project: &Project) -> Result<(), FileError> {
    write_to_open(path, &saved::write(&crate::libraries::seen_from(project, path)))
}

pub fn save_recording(path: &Path, recording: &wits_model::testing::RunFile) -> Result<(), FileError> {
    write_to_open(path, &saved::write_recording(recording))
}

fn write_to_open(path: &Path, text: &str) -> Result<(), FileError> {
    if text.len() as u64 > FILE_BYTES {
        // It could never be opened again.
        return Err(Cause::TooLarge.at(path));
    }
    write(path, text.as_bytes())
}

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

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub(crate) fn behind_links(path: &Path) -> PathBuf {
    let hops = std::iter::successors(Some(path.to_owned()), |link| Some(folder_of(link).join(link.read_link().ok()?)));
    hops.take(LINKS + 1).last().unwrap_or_default()
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
