//! `WITS_SCXML_FOLDERS`, a list like `PATH`, names folders of further SCXML files to try.

use foldhash::HashSet;
use std::path::PathBuf;

use emath::Rect;
use wits_layout::{Drawing, Shape, tidying, unfolding};
use wits_model::{Edit, Graph, Look, Project};

fn scxml_files(folder: PathBuf) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { scxml_files(path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "scxml")).collect()
}

/// The samples, their machines after a trip through SCXML, and any further files.
fn projects() -> Vec<Project> {
    let mut texts: Vec<Vec<u8>> = Vec::new();
    for sample in crate::samples() {
        texts.extend(
            sample
                .graphs
                .iter()
                .filter_map(|graph| Some(wits_exporters::scxml::export(&sample, graph).ok()?.text.into())),
        );
    }
    assert!(texts.len() > 5);
    let folders = std::env::var_os("WITS_SCXML_FOLDERS").map(|list| std::env::split_paths(&list).collect::<Vec<_>>());
    texts.extend(folders.into_iter().flatten().flat_map(scxml_files).map(|file| std::fs::read(file).unwrap()));
    crate::samples().chain(texts.iter().map(|text| wits_importers::scxml::import(text, "Imported").unwrap())).collect()
}

fn after(project: &Project, graph: &Graph, edits: Vec<Edit>) -> (Project, Drawing) {
    let project = project.edited(edits).unwrap();
    let drawing = Drawing::of(&project, project.graphs.get(graph.id).unwrap());
    (project, drawing)
}

fn faults(drawing: &Drawing) -> Vec<String> {
    let overlap = |a: Rect, b: Rect| a.shrink(0.5).intersects(b);
    let mut faults = Vec::new();
    for (position, node) in drawing.nodes.iter().enumerate() {
        let (title, around) = (&node.card.title, Vec::from_iter(drawing.lineage(position)));
        for (_, other) in drawing.nodes.iter().enumerate().take(position).filter(|(other, _)| !around.contains(other)) {
            faults.extend(overlap(node.rect, other.rect).then(|| format!("{title} overlaps {}", other.card.title)));
        }
        let mut notes = drawing.comments.iter().filter(|it| !it.is_box && node.shape != Shape::Container);
        faults.extend(notes.any(|note| overlap(note.rect, node.rect)).then(|| format!("a note covers {title}")));
        for link in drawing
            .links
            .iter()
            .filter(|it| drawing.lineage(it.from).chain(drawing.lineage(it.to)).all(|it| it != position))
        {
            let runs_through = link.points.windows(2).any(|piece| overlap(node.rect, Rect::from_points(piece)));
            faults.extend(
                runs_through
                    .then(|| format!("an arrow from {} runs through {title}", drawing.nodes[link.from].card.title)),
            );
        }
    }
    faults
}

#[test]
fn after_tidy_no_cards_overlap_and_no_arrow_runs_through_one() {
    for project in projects() {
        for graph in project.graphs.iter() {
            let (_, drawing) =
                after(&project, graph, tidying(&project, graph, &Drawing::of(&project, graph), &HashSet::default()));
            assert_eq!(
                faults(&drawing),
                [""; 0],
                "in {:?}",
                drawing.nodes.iter().map(|it| &it.card.title).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn the_samples_are_as_clean_as_they_come() {
    for sample in crate::samples() {
        sample
            .graphs
            .iter()
            .for_each(|graph| assert_eq!(faults(&Drawing::of(&sample, graph)), [""; 0], "in {}", graph.name));
    }
}

#[test]
fn a_container_that_was_tidied_while_folded_opens_with_room_for_itself() {
    let sample = wits_project::Sample::named("stealth-guard").unwrap().project();
    let graph = sample.graphs.ordered()[0];
    let open = Drawing::of(&sample, graph);
    for container in open.nodes.iter().filter(|node| node.shape == Shape::Container).map(|node| node.key.id()) {
        let fold = Edit::SetLook { graph: graph.id, part: container, look: Look { folded: true, ..Look::default() } };
        let (folded, drawing) = after(&sample, graph, vec![fold]);
        assert!(drawing.nodes.len() < open.nodes.len() && drawing.hidden.values().all(|card| *card == container));
        let (tidied, drawing) =
            after(&folded, graph, tidying(&folded, folded.graphs.ordered()[0], &drawing, &HashSet::default()));
        let (_, drawing) = after(&tidied, graph, unfolding(&tidied, tidied.graphs.ordered()[0], &drawing, container));
        assert_eq!((drawing.nodes.len(), faults(&drawing)), (open.nodes.len(), vec![]));
    }
}

#[test]
fn a_cycle_of_states_is_tidied_into_a_block_and_not_a_strip() {
    let states = (0..9).map(|n| format!("S{n} | do look_around()"));
    let arrows = (0..9).map(|n| format!("S{n} > S{}: not seen for 3 s", (n + 1) % 9));
    let project = wits_layout::tidied(&wits_sketch::machine(&states.chain(arrows).collect::<Vec<_>>()).project);
    let size = Drawing::of(&project, project.graphs.ordered()[0]).bounds().size();
    assert!(size.x < 900.0 && size.y < 650.0, "{size}");
}
