use std::fs;

use wits_model::scene::{LevelOfDetail, Scene};
use wits_model::{ExportTarget, Project};
use wits_project::{Cause, diff, locate_target, merge, name_target, write_target};

fn exporting(targets: &[(&str, bool)]) -> Project {
    let mut project = Project::default();
    project.options.exports =
        targets.iter().map(|(path, strip)| ((*path).to_owned(), ExportTarget { strip: *strip })).collect();
    project
}

#[test]
fn a_target_is_named_from_the_project_and_found_again() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    ["design", "game"].iter().for_each(|it| fs::create_dir(root.join(it)).unwrap());
    let (project, target) = (root.join("design/ai.wits"), root.join("game/ai.witsb"));
    assert_eq!(name_target(&project, &target).unwrap(), "../game/ai.witsb");
    for spelling in ["../game/ai.witsb", r"..\game\ai.witsb", "./x/../../game/ai.witsb"] {
        assert_eq!(locate_target(&project, spelling).unwrap(), target);
    }
    for whole in [target.to_str().unwrap(), r"C:\game\ai.witsb", r"\\server\ai.witsb", "ai.txt:hidden.witsb"] {
        assert!(matches!(locate_target(&project, whole).unwrap_err().cause, Cause::NotRelative), "{whole}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_pass_another_kind_of_file_off_as_an_export() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("start-up.sh", folder.path().join("ai.witsb")).unwrap();
    let error = locate_target(&folder.path().join("ai.wits"), "ai.witsb").unwrap_err();
    assert!(matches!(error.cause, Cause::Disguised(real) if real.ends_with("start-up.sh")));
}

#[test]
fn only_our_own_file_is_replaced_and_only_if_it_differs() {
    let folder = tempfile::tempdir().unwrap();
    let (file, is_ours) = (folder.path().join("ai.rs"), |old: &[u8]| old.starts_with(b"ours"));
    write_target(&file, b"ours, and long", is_ours).unwrap();
    write_target(&file, b"ours", is_ours).unwrap();
    fs::File::options().write(true).open(&file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    write_target(&file, b"ours", is_ours).unwrap();
    assert_eq!(
        (fs::read(&file).unwrap(), file.metadata().unwrap().modified().unwrap()),
        (b"ours".into(), std::time::UNIX_EPOCH)
    );

    fs::write(&file, "fn main() {}").unwrap();
    for taken in [&file, folder.path()] {
        assert!(matches!(write_target(taken, b"ours", is_ours).unwrap_err().cause, Cause::NotOurs));
    }
    assert_eq!(fs::read(&file).unwrap(), b"fn main() {}");
}

#[test]
fn targets_merge_one_by_one_and_show_in_a_diff() {
    let base = exporting(&[("a.witsb", false), ("b.h", false)]);
    let (ours, theirs) = (
        exporting(&[("a.witsb", true), ("b.h", false), ("c.rs", false)]),
        exporting(&[("a.witsb", false), ("d.cs", false)]),
    );
    let merged = merge(&base, &ours, &theirs).unwrap();
    assert_eq!(merged.project, exporting(&[("a.witsb", true), ("c.rs", false), ("d.cs", false)]));
    assert!(diff(&base, &ours).concat().contains("a.witsb (stripped), b.h, c.rs"), "{:?}", diff(&base, &ours));
    let conflicts = merge(&base, &ours, &exporting(&[("b.h", false)])).unwrap().conflicts;
    assert!(conflicts.len() == 1 && conflicts[0].contains("the export a.witsb"), "{conflicts:?}");
}

#[test]
fn a_level_of_detail_merges_by_field_and_shows_in_a_diff() {
    let (starter, usual) = (Project::starter(), LevelOfDetail::default);
    let with = |level_of_detail| {
        let mut project = starter.clone();
        project.scenes.put(Scene { level_of_detail, ..starter.scenes.ordered()[0].clone() });
        project
    };
    let (base, ours) = (with(Some(usual())), with(Some(LevelOfDetail { margin: 3.0, ..usual() })));
    let merged = merge(&base, &ours, &with(Some(LevelOfDetail { budget: Some(5), ..usual() }))).unwrap();
    assert_eq!(merged.project, with(Some(LevelOfDetail { margin: 3.0, budget: Some(5), ..usual() })));
    assert_eq!(merge(&base, &ours, &starter).unwrap().conflicts.len(), 1);
    assert!(diff(&starter, &ours).concat().contains("every 0.2 s beyond 8 m, every 0.5 s beyond 18 m, margin 3 m"));
}
