//! A copy of unsaved work, kept up to date in the background, for after a crash.
//!
//! Each open project has a folder of its own, and holds a lock on a file in it. The system frees the lock however the
//! editor ends, so a folder that can be locked was left behind.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use wits_model::{Id, Project, saved};

use crate::{Cause, FileError};

/// The longest that a change waits to be written.
const PAUSE: Duration = Duration::from_secs(1);
const COPY: &str = "project.wits";
const ORIGIN: &str = "origin.json";
const LOCK: &str = "lock";

pub struct Rescue {
    worker: Option<(Sender<Option<Work>>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<FileError>>>,
}

struct Work {
    project: Project,
    stem: String,
    file: Option<PathBuf>,
}

/// Work that an editor left behind. While this is held, no other editor is offered it.
pub struct Orphan {
    pub stem: String,
    /// The file that it had been opened from.
    pub file: Option<PathBuf>,
    pub written: SystemTime,
    folder: PathBuf,
    lock: File,
}

impl Rescue {
    pub fn new(home: &Path) -> Self {
        Self::in_folder(home.join("rescue").join(Id::fresh().to_string()), None)
    }

    /// Carries on with the copy that another editor left, so that there is no moment without one.
    pub fn adopting(orphan: Orphan) -> Self {
        Self::in_folder(orphan.folder, Some(orphan.lock))
    }

    fn in_folder(folder: PathBuf, mut lock: Option<File>) -> Self {
        let ((sender, receiver), failure) = (mpsc::channel::<Option<Work>>(), Arc::<Mutex<_>>::default());
        let report = Arc::clone(&failure);
        let worker = thread::spawn(move || {
            while let Ok(mut latest) = receiver.recv() {
                let due = Instant::now() + PAUSE;
                while latest.is_some() {
                    match receiver.recv_timeout(due.saturating_duration_since(Instant::now())) {
                        Ok(later) => latest = later,
                        Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
                    }
                }
                let Some(work) = latest else {
                    lock.take().into_iter().for_each(|lock| remove(&folder, lock));
                    continue;
                };
                if let (Err(error), Ok(mut report)) = (work.write(&folder, &mut lock), report.lock()) {
                    *report = Some(error);
                }
            }
        });
        Self { worker: Some((sender, worker)), failure }
    }

    pub fn keep(&self, project: Project, stem: &str, file: Option<&Path>) {
        self.send(Some(Work { project, stem: stem.to_owned(), file: file.map(Path::to_owned) }));
    }

    /// For when nothing is unsaved, or the designer has chosen to drop it.
    pub fn clear(&self) {
        self.send(None);
    }

    /// Why the last copy could not be written.
    pub fn take_failure(&self) -> Option<FileError> {
        self.failure.lock().ok()?.take()
    }

    fn send(&self, work: Option<Work>) {
        self.worker.iter().zip([work]).for_each(|((sender, _), work)| _ = sender.send(work));
    }
}

/// Finishes what was asked for. A copy that was not cleared stays, which is what a panic needs.
impl Drop for Rescue {
    fn drop(&mut self) {
        if let Some((sender, worker)) = self.worker.take() {
            drop(sender);
            _ = worker.join();
        }
    }
}

impl Work {
    fn write(&self, folder: &Path, lock: &mut Option<File>) -> Result<(), FileError> {
        if lock.is_none() {
            let made = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK)));
            *lock = Some(
                made.and_then(|file| file.lock().map(|()| file)).map_err(|error| Cause::writing(error).at(folder))?,
            );
        }
        let origin = json!({"stem": self.stem, "file": self.file.as_ref().map(|file| file.to_string_lossy())});
        crate::write(&folder.join(ORIGIN), origin.to_string().as_bytes())?;
        crate::write(&folder.join(COPY), saved::write(&self.project).as_bytes())
    }
}

impl Orphan {
    /// The newest first.
    pub fn all(home: &Path) -> Vec<Self> {
        let folders = fs::read_dir(home.join("rescue")).into_iter().flatten().flatten();
        let mut orphans: Vec<Self> = folders.filter_map(|entry| Self::at(entry.path())).collect();
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.written));
        orphans
    }

    fn at(folder: PathBuf) -> Option<Self> {
        let written = folder.join(COPY).metadata().ok()?.modified().ok()?;
        let lock = File::options().append(true).create(true).open(folder.join(LOCK)).ok()?;
        lock.try_lock().ok()?;
        let origin: Value =
            serde_json::from_slice(&fs::read(folder.join(ORIGIN)).unwrap_or_default()).unwrap_or_default();
        let (stem, file) =
            (origin["stem"].as_str().unwrap_or("untitled").to_owned(), origin["file"].as_str().map(PathBuf::from));
        Some(Self { stem, file, written, folder, lock })
    }

    pub fn project(&self) -> Result<Project, FileError> {
        crate::open(&self.folder.join(COPY))
    }

    pub fn discard(self) {
        remove(&self.folder, self.lock);
    }
}

/// What cannot be removed is only offered again.
fn remove(folder: &Path, lock: File) {
    _ = fs::remove_file(folder.join(COPY));
    drop(lock);
    _ = fs::remove_dir_all(folder);
}
