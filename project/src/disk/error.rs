//! Why a file could not be read or written, with the way out.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use wits_model::limits::FILE_BYTES;
use wits_model::saved::ReadError;

/// Why a file could not be read or written. It is as it was before.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("There is no such file. Check its name and folder.")]
    NotFound,
    #[error("Its folder does not exist. Create the folder, or pick another.")]
    NoFolder,
    #[error("This is a folder. Name a file.")]
    Folder,
    #[error("The file is read-only. Check it out or make it writable, or save under another name.")]
    ReadOnly,
    #[error("Its folder is read-only. Make it writable, or save somewhere else.")]
    FolderReadOnly,
    #[error("An export's path has to start from the project's folder, as ../game/ai.witsb does.")]
    NotRelative,
    #[error("It is a link to {}, which is another kind of file.", .0.display())]
    Disguised(PathBuf),
    #[error("Something is there that Wits did not write. Move it away, or export under another name.")]
    NotOurs,
    #[error("The disk is full. Make room on it, or save somewhere else.")]
    DiskFull,
    #[error("The file is over the limit of {} MiB.", FILE_BYTES >> 20)]
    TooLarge,
    #[error(
        "This is not a Wits project or recording: it is not text. An export cannot be turned back into its project."
    )]
    Binary,
    #[error("Line {line} is not UTF-8 text. Save the file as UTF-8, or restore it from version control.")]
    Encoding { line: usize },
    #[error(transparent)]
    Content(#[from] ReadError),
    #[error("It could not be read: {0}.")]
    Unreadable(io::Error),
    #[error("It could not be written: {0}.")]
    Unwritable(io::Error),
}

impl Cause {
    /// What went wrong with opening or reading a file.
    pub fn reading(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::IsADirectory => Self::Folder,
            _ => Self::Unreadable(error),
        }
    }

    pub(crate) fn writing(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NoFolder,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::FolderReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable(error),
        }
    }

    pub fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), cause: self }
    }
}
