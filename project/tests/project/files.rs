use std::fs;
use std::path::Path;

use wits_model::{Options, Project, limits, saved};
use wits_project::{Cause, open, parse, save, write};

fn described(description: &str) -> Project {
    Project { options: Options { description: description.into(), ..Options::default() }, ..Project::default() }
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn saving_replaces_the_file_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("garde é.wits");
    for description in ["a long first version", "short"] {
        save(&path, &described(description)).unwrap();
        assert_eq!(open(&path).unwrap(), described(description));
    }
    assert_eq!(files_in(folder.path()), 1);
}

#[test]
fn a_wrong_path_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("no/such.wits");
    let expected = format!("{}: There is no such file. Check its name and folder.", missing.display());
    assert_eq!(open(&missing).unwrap_err().to_string(), expected);
    assert!(matches!(write(&missing, b"").unwrap_err().cause, Cause::NoFolder));
    assert!(matches!(write(folder.path(), b"").unwrap_err().cause, Cause::Folder));
    assert_eq!(files_in(folder.path()), 0);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(limits::FILE_BYTES + 1).unwrap();
    assert_eq!(open(file.path()).unwrap_err().cause.to_string(), "The file is over the limit of 64 MiB.");
}

#[test]
fn a_read_only_file_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    file.as_file().set_permissions(permissions).unwrap();
    assert!(matches!(write(file.path(), b"new").unwrap_err().cause, Cause::ReadOnly));
    assert_eq!(fs::read(file.path()).unwrap(), b"");
}

#[test]
fn utf_16_opens_and_other_encodings_are_not_misread() {
    let text = saved::write(&described("café"));
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(&wide).unwrap(), described("café"));
    let latin: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    assert!(matches!(parse(&latin), Err(Cause::Encoding { line: 4 })));
    assert!(matches!(parse(b"WITS\x01\0\0\0"), Err(Cause::Binary)));
}

#[cfg(unix)]
#[test]
fn permissions_and_links_survive_a_save() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link, plain] = ["file", "link", "plain"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("file", &link).unwrap();
    write(&link, b"first").unwrap();
    fs::write(&plain, b"").unwrap();
    assert_eq!(mode(&file), mode(&plain));

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    write(&link, b"second").unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read(&file).unwrap(), mode(&file)), (b"second".to_vec(), 0o640));
}
