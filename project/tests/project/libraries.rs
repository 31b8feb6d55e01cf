use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use wits_model::{Analysis, Edit, EntryKind, Project, Slot, Variable};
use wits_project::{open, save, with_library};
use wits_sketch::{Sketch, machine};

use crate::{code, guard, renamed, typed};

struct Team {
    folder: TempDir,
    library: Sketch,
}

impl Team {
    /// `game/guard.wits` runs a graph of `team/common.wits`. Both began with the same words, and a graph called Main.
    fn new() -> Self {
        let library = machine(&["Idle"])
            .entry("fear", EntryKind::Memory(Variable::number(0.0)))
            .machine("Search", &["Look | do fear = gap"]);
        let team = Self { folder: tempfile::tempdir().unwrap(), library };
        ["game", "team"].into_iter().for_each(|name| fs::create_dir(team.path(name)).unwrap());
        save(&team.common(), &team.library.project).unwrap();
        let project = with_library(&guard().project, Some(&team.guard()), &team.common()).unwrap();
        save(&team.guard(), &typed(&Sketch { project }, "Hide", Slot::Activity, "fear = 1\nrun Search").project)
            .unwrap();
        team
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn guard(&self) -> PathBuf {
        self.path("game/guard.wits")
    }

    fn common(&self) -> PathBuf {
        self.path("team/common.wits")
    }
}

fn errors(file: &Path) -> Vec<String> {
    Analysis::of(&open(file).unwrap())
        .problems()
        .iter()
        .filter(|it| it.is_error())
        .map(|it| it.message.clone())
        .collect()
}

#[test]
fn a_library_is_used_but_not_copied_and_moves_with_its_folder() {
    let team = Team::new();
    let text = fs::read_to_string(team.guard()).unwrap();
    assert!(text.contains("\"../team/common.wits\"") && !text.contains("Look") && !text.contains("piles"), "{text}");
    save(&team.guard(), &open(&team.guard()).unwrap()).unwrap();
    assert_eq!(fs::read_to_string(team.guard()).unwrap(), text);

    let elsewhere = tempfile::tempdir().unwrap();
    fs::rename(team.folder.path(), elsewhere.path().join("moved")).unwrap();
    assert_eq!(errors(&elsewhere.path().join("moved/game/guard.wits")), [""; 0]);
}

#[test]
fn saving_in_another_folder_keeps_the_library() {
    let team = Team::new();
    save(&team.path("copy.wits"), &open(&team.guard()).unwrap()).unwrap();
    assert!(fs::read_to_string(team.path("copy.wits")).unwrap().contains("\"team/common.wits\""));
    assert_eq!(errors(&team.path("copy.wits")), [""; 0]);
}

#[test]
fn what_is_lent_cannot_be_changed() {
    let team = Team::new();
    let project = open(&team.guard()).unwrap();
    let [fear, look] = ["fear", "Look"].map(|title| team.library.id(title));
    for edit in [Edit::Rename { item: fear, name: "dread".into() }, Edit::Remove(vec![look]), Edit::Remove(vec![fear])]
    {
        assert!(
            project
                .edited([edit])
                .unwrap_err()
                .to_string()
                .ends_with("library common.wits. Open that file to change it.")
        );
    }
}

#[test]
fn renames_in_a_library_are_followed_even_when_names_change_places() {
    let team = Team::new();
    let library = renamed(&renamed(&renamed(&team.library, "Search", "Comb"), "fear", "dread"), "tries", "fear");
    save(&team.common(), &library.project).unwrap();
    let project = open(&team.guard()).unwrap();
    assert_eq!(
        [code(&project, "Hide", Slot::Activity), code(&project, "Look", Slot::Activity)],
        ["dread = 1\nrun Comb", "dread = gap"]
    );
}

#[test]
fn a_missing_library_is_an_error_and_loses_nothing() {
    let team = Team::new();
    let text = fs::read_to_string(team.guard()).unwrap();
    fs::remove_file(team.common()).unwrap();
    assert!(
        errors(&team.guard())[0]
            .ends_with("common.wits could not be opened. There is no such file. Check its name and folder.")
    );
    save(&team.guard(), &open(&team.guard()).unwrap()).unwrap();
    assert_eq!(fs::read_to_string(team.guard()).unwrap(), text);
}

#[test]
fn libraries_have_libraries_but_not_themselves() {
    let team = Team::new();
    let boss = with_library(&Project::default(), None, &team.guard()).unwrap();
    let boss = with_library(&boss, None, &team.common()).unwrap();
    assert!(boss.graphs.contains(team.library.id("Search")) && !Analysis::of(&boss).has_errors());
    let refusal = with_library(&team.library.project, Some(&team.common()), &team.guard()).unwrap_err();
    assert!(refusal.ends_with("A project cannot be its own library, not even through others."), "{refusal}");
}

#[test]
fn two_libraries_share_the_words_that_both_have() {
    let team = Team::new();
    save(&team.path("other.wits"), &Sketch::new().machine("Sulk", &["A | do say(\"Hm\")"]).project).unwrap();
    let project = with_library(&open(&team.guard()).unwrap(), None, &team.path("other.wits")).unwrap();
    save(&team.guard(), &project).unwrap();
    assert_eq!((errors(&team.guard()), open(&team.guard()).unwrap().graphs.len()), (vec![], 4));
}
