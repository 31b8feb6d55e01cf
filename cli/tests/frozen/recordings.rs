//! Recordings.

use wits_debugger::{Opened, SECOND};
use wits_model::testing::{Bookmark, RunFile};
use wits_model::tree::Decides;
use wits_model::{Edit, Project, saved};

use crate::release::Release;

/// The project's first test, which makes every sort of move, with an edit made as it plays.
fn record(project: &Project) -> RunFile {
    let take = project.tests.ordered()[0].take.clone();
    let tree = project.graphs.iter().find(|graph| graph.name == "Roam").unwrap().id;
    let edited = project.edited([Edit::SetDecides { graph: tree, decides: Decides::Once }]).unwrap();
    let (watched, health) = (project.scenes.ordered()[0].agents.ordered()[0].id, project.vocabulary.ordered()[5].id);
    let bookmark = Bookmark { tick: Some(90), watched: Some(watched), selected: Some(tree), plots: vec![health] };
    let (edits, checksums) = (vec![(6 * SECOND, edited)], vec![0; take.seconds as usize]);
    let unplayed = RunFile { take, project: project.clone(), edits, checksums, bookmark: Bookmark::default() };
    RunFile { bookmark, ..Opened::of(unplayed).unwrap().recording.to_file() }
}

#[test]
fn a_recording_plays_as_it_was_recorded() {
    for release in Release::all() {
        let text = release.text("everything.witsrun", || saved::write_recording(&record(&release.project())));
        let Opened { mut recording, checksums, bookmark, .. } =
            Opened::of(saved::read_recording(&text).unwrap()).unwrap();
        recording.finish();
        assert_eq!(recording.strays_from(&checksums), None);
        assert!(checksums.len() > 5 && recording.edits().count() == 1 && bookmark.watched.is_some());
        assert!(recording.moves().len() > 20);
    }
}
