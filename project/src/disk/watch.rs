//! Notices when files are changed from outside. It looks twice a second, since the system's own notifications miss
//! changes on network drives.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

const EVERY: Duration = Duration::from_millis(500);

/// What tells one version of a file from the next. A missing file has one too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(Option<(Option<SystemTime>, u64)>);

/// It ends when dropped.
pub struct Watch {
    _alive: Sender<()>,
}

impl Stamp {
    pub fn of(file: &Path) -> Self {
        Self(file.metadata().ok().map(|it| (it.modified().ok(), it.len())))
    }
}

impl Watch {
    /// `changed` is called, from another thread, once any file differs from its stamp and has stopped changing.
    pub fn new(files: Vec<(PathBuf, Stamp)>, changed: impl Fn() + Send + 'static) -> Self {
        let (_alive, dropped) = mpsc::channel();
        thread::spawn(move || {
            let mut known: Vec<Stamp> = files.iter().map(|(_, stamp)| *stamp).collect();
            let mut before = known.clone();
            while dropped.recv_timeout(EVERY) == Err(RecvTimeoutError::Timeout) {
                let now: Vec<Stamp> = files.iter().map(|(file, _)| Stamp::of(file)).collect();
                if now != known && now == before {
                    known.clone_from(&now);
                    changed();
                }
                before = now;
            }
        });
        Self { _alive }
    }
}
