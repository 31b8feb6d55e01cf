//! The last few versions of each project that saves have replaced. They are kept apart from the projects, and so out
//! of version control.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use wits_model::Id;

use crate::disk::paths::whole;
use crate::{Cause, EXTENSION, FileError};

/// Many saves in a minute must not push out every older version, so only the latest few are kept whatever their age.
const LATEST: usize = 5;
const MOST: usize = 20;
const SECONDS_APART: u64 = 600;

pub struct Backups {
    folder: PathBuf,
}

pub struct Backup {
    pub path: PathBuf,
    /// When that version was saved.
    pub saved: SystemTime,
    number: u64,
}

impl Backups {
    /// Those of one project file, under the editor's own folder.
    pub fn of(home: &Path, file: &Path) -> Self {
        let (stem, place) = (file.file_stem().unwrap_or_default(), whole(file));
        let stem: String = stem.to_string_lossy().chars().take(40).collect();
        let name = format!("{stem}-{}", Id::derived(place.as_os_str().as_encoded_bytes()));
        Self { folder: home.join("backups").join(name) }
    }

    /// The newest first.
    pub fn list(&self) -> Vec<Backup> {
        let backup = |entry: fs::DirEntry| {
            let (path, saved) = (entry.path(), entry.metadata().ok()?.modified().ok()?);
            Some(Backup { number: path.file_stem()?.to_str()?.parse().ok()?, path, saved })
        };
        let mut backups: Vec<Backup> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(backup).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
        backups
    }

    /// Keeps what the file holds now, unless that is nothing or is kept already.
    pub fn keep(&self, file: &Path) -> Result<(), FileError> {
        let Some(saved) = file.metadata().ok().filter(|it| it.is_file()).and_then(|it| it.modified().ok()) else {
            return Ok(());
        };
        let (bytes, newest) = (crate::read(file)?, self.list().into_iter().next());
        if newest.as_ref().is_some_and(|newest| fs::read(&newest.path).is_ok_and(|kept| kept == bytes)) {
            return Ok(());
        }
        let path = self.folder.join(format!("{}.{EXTENSION}", newest.map_or(1, |it| it.number.saturating_add(1))));
        fs::create_dir_all(&self.folder).map_err(|error| Cause::writing(error).at(&self.folder))?;
        crate::write(&path, &bytes)?;
        // With the wrong date, or with too many beside it, it is still a backup.
        _ = fs::File::options().write(true).open(&path).and_then(|copy| copy.set_modified(saved));
        self.rotate();
        Ok(())
    }

    fn rotate(&self) {
        let mut backups = self.list();
        if let Some([leaving, older, ..]) = backups.get(LATEST..)
            && leaving.saved.duration_since(older.saved).is_ok_and(|gap| gap.as_secs() < SECONDS_APART)
        {
            _ = fs::remove_file(backups.remove(LATEST).path);
        }
        backups.iter().skip(MOST).for_each(|backup| _ = fs::remove_file(&backup.path));
    }
}
