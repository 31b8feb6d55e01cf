use foldhash::HashSet;

use fastrand::choice;
use wits_exporters::{Names, export};
use wits_layout::{Drawing, tidying, unfolding};
use wits_model::{
    Analysis, Change, Clipping, Comment, Document, Edit, Extraction, Id, Landing, Look, Place, Project, Tint, saved,
};

fn place() -> Place {
    Place { x: fastrand::i32(-900..900), y: fastrand::i32(-900..900) }
}

/// A rename, a move, a tidy or another change of looks.
fn harmless(project: &Project) -> Option<Vec<Edit>> {
    let graph = choice(project.graphs.ordered())?;
    let (drawing, part) = (Drawing::of(project, graph), choice(graph.body.ids())?);
    let restyled = |look| vec![Edit::SetLook { graph: graph.id, part, look }];
    Some(match fastrand::u8(..9) {
        0..=2 => {
            let name = format!("{}{}", choice(["n", "A b", "守卫", "x-y"])?, fastrand::u16(..));
            vec![Edit::Rename { item: choice(project.names().into_keys().chain([part]).collect::<Vec<_>>())?, name }]
        }
        3 => vec![Edit::Move { graph: graph.id, places: vec![(choice(drawing.places())?.0, place())] }],
        4 => tidying(
            project,
            graph,
            &drawing,
            &drawing.places().iter().map(|it| it.0).filter(|_| fastrand::bool()).collect(),
        ),
        5 => tidying(project, graph, &drawing, &HashSet::default()),
        6 => restyled(Look {
            tint: choice(Tint::ALL),
            folded: true,
            bends: vec![place(), place()],
            label: Some(place()),
        }),
        7 => unfolding(project, graph, &drawing, drawing.nodes.iter().find(|node| node.is_folded())?.key.id()),
        _ => {
            let comment = Comment {
                height: fastrand::bool().then_some(400),
                ..Comment::note(graph.comments.next_order(), "Hm", place())
            };
            vec![Edit::PutComment { graph: graph.id, comment }]
        }
    })
}

fn any(project: &Project) -> Option<Vec<Edit>> {
    let (graph, analysis) = (choice(project.graphs.ordered())?, Analysis::of(project));
    let some: Vec<Id> = graph.body.ids().into_iter().filter(|_| fastrand::u8(..4) == 0).collect();
    Some(match fastrand::u8(..10) {
        0 => vec![Edit::Remove(vec![choice(some)?])],
        1 => vec![Edit::Remove(vec![choice(project.vocabulary.ordered())?.id])],
        2 => vec![Edit::Reorder { item: *choice(&some)?, before: choice(some) }],
        3 => vec![Edit::SetCode {
            site: choice(graph.codes().collect::<Vec<_>>())?.0,
            code: choice(["", "health < 3", "wait ("])?.into(),
        }],
        4 => {
            let landing = Landing { graph: choice(project.graphs.ordered())?.id, parent: None, by: place() };
            Clipping::of(project, &analysis, &some)?.pasted(project, Some(landing)).ok()?.0
        }
        5 => Extraction::of(project, &analysis, graph, &some).ok()?.edits,
        6 => choice(&choice(analysis.problems())?.fixes)?.edits.clone(),
        _ => harmless(project)?,
    })
}

#[test]
fn random_edits_are_all_undone_and_redone_to_the_same_bytes() {
    for (seed, sample) in (0..).zip(crate::samples().chain(crate::samples())) {
        fastrand::seed(seed);
        let mut document = Document::new(sample);
        let mut saves = vec![saved::write(document.project())];
        while saves.len() < 25 {
            let (Some(edits), revision) = (any(document.project()), document.revision()) else { continue };
            _ = document.apply(Change::new("Edit", edits));
            saves.extend((document.revision() != revision).then(|| saved::write(document.project())));
        }
        assert_eq!(saved::write(&saved::read(&saves[24]).unwrap()), saves[24], "seed {seed}");
        for expected in saves.iter().rev().skip(1) {
            document.undo();
            assert_eq!(saved::write(document.project()), *expected, "seed {seed}");
        }
        assert_eq!(document.undo_label(), None);
        for expected in &saves[1..] {
            document.redo();
            assert_eq!(saved::write(document.project()), *expected, "seed {seed}");
        }
    }
}

#[test]
fn renaming_moving_and_tidying_never_change_the_stripped_export() {
    for (seed, mut project) in (0..).zip(crate::samples()) {
        fastrand::seed(seed);
        let (stripped, mut made) = (export(&project, Names::Strip).unwrap(), 0);
        while made < 30 {
            let Some(edited) = harmless(&project).and_then(|edits| project.edited(edits).ok()) else { continue };
            made += usize::from(std::mem::replace(&mut project, edited) != project);
            assert_eq!(export(&project, Names::Strip).unwrap(), stripped, "seed {seed}, edit {made}");
        }
    }
}
