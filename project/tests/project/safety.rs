use std::fs;
use std::time::{Duration, SystemTime};

use wits_project::{Backups, Orphan, Rescue};

use crate::guard;

/// The versions that are kept after this many saves, this many seconds apart.
fn kept(saves: u64, apart: u64) -> Vec<u64> {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("guard.wits");
    let backups = Backups::of(home.path(), &file);
    for version in 0..saves {
        backups.keep(&file).unwrap();
        backups.keep(&file).unwrap();
        fs::write(&file, version.to_string()).unwrap();
        let when = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 + version * apart);
        fs::File::options().write(true).open(&file).unwrap().set_modified(when).unwrap();
    }
    backups.list().iter().map(|backup| fs::read_to_string(&backup.path).unwrap().parse().unwrap()).collect()
}

#[test]
fn backups_rotate_and_a_burst_of_saves_does_not_push_out_the_old_ones() {
    assert_eq!(kept(3, 1), [1, 0]);
    assert_eq!(kept(30, 3600), Vec::from_iter((9..29).rev()));
    assert_eq!(kept(30, 60), [28, 27, 26, 25, 24, 20, 10, 0]);
}

#[test]
fn a_rescue_copy_is_offered_only_once_its_editor_is_gone_and_until_it_is_cleared() {
    let (home, project) = (tempfile::tempdir().unwrap(), guard().project);
    let rescue = Rescue::new(home.path());
    rescue.keep(project.clone(), "guard", Some(&home.path().join("guard.wits")));
    drop(rescue);
    let orphan = Orphan::all(home.path()).pop().unwrap();
    assert_eq!((orphan.project().unwrap(), orphan.stem.as_str()), (project, "guard"));
    assert_eq!(orphan.file, Some(home.path().join("guard.wits")));

    let rescue = Rescue::adopting(orphan);
    assert!(Orphan::all(home.path()).is_empty(), "it is in use");
    rescue.clear();
    drop(rescue);
    assert_eq!(fs::read_dir(home.path().join("rescue")).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let error = wits_project::save("/dev/full".as_ref(), &guard().project).unwrap_err();
    assert_eq!(error.to_string(), "/dev/full: The disk is full. Make room on it, or save somewhere else.");
}
