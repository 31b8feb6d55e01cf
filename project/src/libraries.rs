//! Reading the files that a project uses as libraries. In an open project their paths are whole; in its file they are
//! relative to it, so that a folder of projects can move.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use wits_model::{Library, Project, limits};

use crate::disk::paths::{folder_of, joined, relative, whole};
use crate::open_alone;

/// A project that was read from `file`, with what its libraries lend it.
pub fn with_loans(project: Project, file: &Path) -> Project {
    let file = whole(file);
    Reader { borrowers: vec![file.clone()], read: HashMap::new() }.lend_to(project, folder_of(&file))
}

/// An open project, with its libraries read again.
pub fn with_fresh_loans(project: &Project, file: Option<&Path>) -> Project {
    with_loans(project.without_loans(), file.unwrap_or(Path::new("untitled")))
}

/// An open project with one more library, or why it cannot have it.
pub fn with_library(project: &Project, file: Option<&Path>, library: &Path) -> Result<Project, String> {
    let path = whole(library);
    if project.libraries.iter().any(|it| Path::new(&it.path) == path) {
        return Err("The project uses this library already.".to_owned());
    }
    let lender = Reader { borrowers: file.map(whole).into_iter().collect(), read: HashMap::new() }.lender(&path)?;
    let library = Library::new(project.libraries.next_order(), path.to_string_lossy());
    project.with_library(library, &lender).map_err(|refusal| refusal.to_string())
}

/// The project with its libraries' paths as `file` is to hold them.
pub(crate) fn seen_from(project: &Project, file: &Path) -> Project {
    let mut project = project.clone();
    project.libraries.update(
        |library| Path::new(&library.path).is_absolute(),
        |library| relative(library.path.as_ref(), file).into_iter().for_each(|path| library.path = path),
    );
    project
}

struct Reader {
    /// The files that are waiting for the one being read, outermost first.
    borrowers: Vec<PathBuf>,
    read: HashMap<PathBuf, Result<Project, String>>,
}

impl Reader {
    fn lend_to(&mut self, mut project: Project, folder: &Path) -> Project {
        for library in project.libraries.clone().ordered() {
            let path = joined(folder, &library.path);
            project.libraries.put(Library { path: path.to_string_lossy().into_owned(), ..library.clone() });
            project.borrow(library.id, self.lender(&whole(&path)));
        }
        project
    }

    fn lender(&mut self, file: &Path) -> Result<Project, String> {
        if self.borrowers.iter().any(|borrower| borrower == file) {
            return Err("A project cannot be its own library, not even through others.".to_owned());
        } else if self.borrowers.len() > limits::NESTING {
            return Err(format!("Libraries can use each other at most {} levels deep.", limits::NESTING));
        } else if file.metadata().is_ok_and(|it| !it.is_file()) {
            return Err("It is not a file.".to_owned());
        } else if let Some(known) = self.read.get(file) {
            return known.clone();
        }
        self.borrowers.push(file.to_owned());
        let lender = open_alone(file).map_err(|error| error.cause.to_string()).and_then(|project| {
            let project = self.lend_to(project, folder_of(file));
            let failure = project.libraries.iter().find_map(|it| match &it.loan {
                wits_model::Loan::Failed(cause) => Some(format!("It needs {}. {cause}", it.file_name())),
                _ => None,
            });
            failure.map_or(Ok(project), Err)
        });
        self.borrowers.pop();
        self.read.insert(file.to_owned(), lender.clone());
        lender
    }
}
