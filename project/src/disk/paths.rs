//! Paths: through links, made whole, and seen from another file.

use std::path::{Component, Path, PathBuf};

/// The most symbolic links followed in a row, as on Linux.
const LINKS: usize = 40;

/// One name for a file however it was reached, even if it does not exist yet.
pub(crate) fn whole(file: &Path) -> PathBuf {
    let file = behind_links(file);
    let folder = folder_of(&file).canonicalize().or_else(|_| std::path::absolute(folder_of(&file)));
    folder.unwrap_or_default().join(file.file_name().unwrap_or_default())
}

/// A whole path as it is seen from the folder of `file`, in a form that suits every system.
pub(crate) fn relative(path: &Path, file: &Path) -> Option<String> {
    let relative = pathdiff::diff_paths(path, folder_of(&whole(file))).filter(|it| it.is_relative())?;
    Some(relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

pub(crate) fn joined(folder: &Path, path: &str) -> PathBuf {
    let path = if Path::new(path).is_absolute() { path.to_owned() } else { path.replace('\\', "/") };
    Path::new(&path).components().fold(folder.to_owned(), |mut whole, part| {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = whole.pop(),
            part => whole.push(part),
        }
        whole
    })
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub(crate) fn behind_links(path: &Path) -> PathBuf {
    let hops = std::iter::successors(Some(path.to_owned()), |link| Some(folder_of(link).join(link.read_link().ok()?)));
    hops.take(LINKS + 1).last().unwrap_or_default()
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
