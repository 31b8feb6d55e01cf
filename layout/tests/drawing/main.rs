//! What holds for every drawing, on seeded random graphs, and what particular graphs look like.

mod cases;
mod kinds;
mod random;

use std::sync::Arc;

use emath::Rect;
use wits_layout::{Drawing, Flow, Link, tidy};
use wits_model::machine::{Arrow, Trigger};
use wits_model::tree::Answer;
use wits_model::{Body, Graph, Place, Project};

fn tidied(graph: Graph) -> Graph {
    Graph { places: Arc::new(tidy(&Project::default(), &graph).into_iter().collect()), ..graph }
}

fn drawn(graph: &Graph) -> Drawing {
    Drawing::of(&Project::default(), graph)
}

fn graphs() -> impl Iterator<Item = (u64, Graph)> {
    (0..40).flat_map(|seed| {
        let size = 2 + seed as usize / 3;
        [random::machine(seed, size), random::tree(seed, 2 * size, 5), random::rules(seed, 2 * size)]
            .map(|it| (seed, it))
    })
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.shrink(0.5).intersects(b)
}

fn assert_cards_apart(drawing: &Drawing, seed: u64) {
    for (n, a) in drawing.nodes.iter().enumerate() {
        if let Some(parent) = a.parent.map(|parent| &drawing.nodes[parent]) {
            assert!(
                parent.rect.contains_rect(a.rect) && !overlap(parent.solid(), a.rect),
                "seed {seed}: {a:?} in {parent:?}"
            );
        }
        for b in drawing.nodes[..n].iter().filter(|b| b.parent == a.parent) {
            assert!(!overlap(a.rect, b.rect), "seed {seed}: {a:?} overlaps {b:?}");
        }
    }
}

fn assert_goes_around(drawing: &Drawing, link: &Link, seed: u64) {
    let related: Vec<usize> = drawing.lineage(link.from).chain(drawing.lineage(link.to)).collect();
    for (_, node) in drawing.nodes.iter().enumerate().filter(|(n, _)| !related.contains(n)) {
        let hits = link.points.windows(2).any(|piece| overlap(node.rect, Rect::from_points(piece)));
        assert!(!hits, "seed {seed}: {link:?} runs through {node:?}");
    }
}

#[test]
fn tidied_cards_stay_apart_and_inside_their_containers() {
    for (seed, graph) in graphs() {
        assert_cards_apart(&drawn(&tidied(graph)), seed);
    }
}

#[test]
fn links_run_border_to_border_around_other_cards() {
    for (seed, graph) in graphs() {
        let drawing = drawn(&tidied(graph));
        for link in &drawing.links {
            assert_goes_around(&drawing, link, seed);
            let on_border = |node: usize, point| drawing.nodes[node].rect.signed_distance_to_pos(point).abs() < 0.6;
            assert!(link.leg > 0 || on_border(link.from, link.points[0]), "seed {seed}: {link:?}");
            assert!(on_border(link.to, link.points[link.points.len() - 1]), "seed {seed}: {link:?}");
            let is_square = link.points.windows(2).all(|piece| piece[0].x == piece[1].x || piece[0].y == piece[1].y);
            assert!(is_square || drawing.flow == Flow::Across, "seed {seed}: {link:?}");
        }
    }
}

fn assert_labels_clear(drawing: &Drawing, seed: u64) {
    let labels: Vec<Rect> = drawing.links.iter().filter_map(|link| Some(link.label.as_ref()?.rect)).collect();
    for (n, label) in labels.iter().enumerate() {
        let mut others = labels[..n].iter().copied().chain(drawing.nodes.iter().map(|node| node.solid()));
        assert!(!others.any(|other| overlap(*label, other)), "seed {seed}: {label:?}");
    }
}

#[test]
fn labels_cover_neither_cards_nor_each_other() {
    graphs().for_each(|(seed, graph)| assert_labels_clear(&drawn(&tidied(graph)), seed));
}

#[test]
fn the_figures_of_a_run_move_no_card_and_cover_nothing() {
    for (seed, graph) in graphs().map(|(seed, graph)| (seed, tidied(by_chance(graph)))) {
        let idle = drawn(&graph);
        let running = idle.for_run(&Project::default(), &graph, true);
        assert_eq!(running.places(), idle.places(), "seed {seed}");
        assert_labels_clear(&running, seed);
        let has_figures =
            |drawing: &Drawing| drawing.links.iter().flat_map(|it| &it.label).any(|it| !it.figures.is_empty());
        assert!(!has_figures(&idle) && (has_figures(&running) || !matches!(graph.body, Body::Tree(_))), "seed {seed}");
    }
}

/// With a weight on every branch, and on the arrows of every other state.
fn by_chance(mut graph: Graph) -> Graph {
    match &mut graph.body {
        Body::Machine(machine) => {
            let nodes: Vec<_> = machine.states.ordered().into_iter().step_by(2).map(|state| Some(state.id)).collect();
            let weigh = |arrow: &mut Arrow| arrow.trigger = Trigger::Chance { weight: "anger".into() };
            machine.arrows.update(|arrow| nodes.contains(&arrow.source), weigh);
        }
        Body::Tree(tree) => tree.branches.update(|_| true, |branch| branch.answer = Answer::Weight("2".into())),
        _ => {}
    }
    graph
}

#[test]
fn a_graph_with_no_places_looks_tidied() {
    for (seed, graph) in graphs().take(45) {
        assert_eq!(drawn(&graph).places(), drawn(&tidied(graph)).places(), "seed {seed}");
    }
}

#[test]
fn a_node_with_no_place_gets_one_and_moves_no_other() {
    let mut graph = tidied(random::tree(1, 12, 4));
    let (lost, _) = Arc::make_mut(&mut graph.places).pop_first().unwrap();
    let drawing = drawn(&graph);
    assert_cards_apart(&drawing, 1);
    assert!(drawing.places().iter().all(|(id, place)| *id == lost || graph.place(*id) == Some(*place)));
}

#[test]
fn places_heaped_up_or_far_out_still_give_every_link_a_path() {
    for (seed, graph) in graphs().skip(30).take(12) {
        let mut graph = tidied(graph);
        for (n, place) in Arc::make_mut(&mut graph.places).values_mut().enumerate() {
            let far = [0, 0, 0, i32::MAX, i32::MIN][(n + seed as usize) % 5];
            *place = Place { x: far, y: far / (1 + n as i32 % 2) };
        }
        let drawing = drawn(&graph);
        assert!(drawing.bounds().is_finite() && drawing.links.iter().all(|link| link.points.len() > 1), "seed {seed}");
    }
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let work = || drawn(&random::tree(0, 10_000, 1));
    let drawing = std::thread::Builder::new().stack_size(256 * 1024).spawn(work).unwrap().join().unwrap();
    assert!(drawing.links.iter().all(|link| link.points.len() == 2 && link.points[0].y < link.points[1].y));
}

#[test]
fn a_large_graph_keeps_the_routes_that_a_move_did_not_touch() {
    for mut graph in [random::tree(3, 2000, 6), random::rules(3, 2000)].map(tidied) {
        let before = drawn(&graph);
        assert_cards_apart(&before, 3);
        let moved = before.links[500].to;
        Arc::make_mut(&mut graph.places).get_mut(&before.nodes[moved].key.id()).unwrap().y += 16;
        let after = before.for_run(&Project::default(), &graph, false);
        let changed: Vec<&Link> =
            after.links.iter().zip(&before.links).filter(|(a, b)| a != b).map(|it| it.0).collect();
        assert!(changed.len() < 30 && changed.contains(&&after.links[500]), "{} changed", changed.len());
        changed.into_iter().for_each(|link| assert_goes_around(&after, link, 3));
    }
}
