//! Small graphs, and what their drawings say.

use foldhash::HashSet;
use std::sync::Arc;

use emath::Rect;
use wits_layout::{Drawing, Key, Shape, Tone, tidy_some};
use wits_model::machine::{Arrow, Machine, State, StateKind};
use wits_model::{Activity, Body, Entry, EntryKind, Graph, GraphKind, Id, Order, Place, Project, Remnant, Variable};

use crate::{drawn, random, tidied};

fn states<const N: usize>(names: [&str; N]) -> [State; N] {
    std::array::from_fn(|n| State::new(names[n], Order::nth(n), None))
}

fn machine(states: &[State], arrows: &[(Option<Id>, &[Id], &str)]) -> Graph {
    let arrows = arrows.iter().enumerate().map(|(n, (source, targets, label))| {
        let mut arrow = Arrow::new(Order::nth(n), *source, targets.to_vec());
        arrow.set_label(label);
        arrow
    });
    let machine = Machine { states: states.iter().cloned().collect(), arrows: arrows.collect(), ..Machine::default() };
    random::graph(Body::Machine(machine))
}

#[test]
fn only_arrows_with_rivals_show_a_rank() {
    let [a, b] = states(["A", "B"]);
    let labels = ["on hit", "hurt", "on noise", "done", "on hit.hard"];
    let target = [b.id];
    let drawing = drawn(&machine(&[a.clone(), b], &labels.map(|label| (Some(a.id), &target[..], label))));
    let ranks: Vec<_> = drawing.links.iter().filter_map(|link| link.label.as_ref()).map(|label| label.rank).collect();
    assert_eq!(ranks, [Some(1), Some(2), None, Some(4), Some(5)]);
}

#[test]
fn loops_and_arrows_between_one_pair_share_no_line() {
    let [a, b] = states(["A", "B"]);
    let ends = [(a.id, a.id), (a.id, a.id), (a.id, b.id), (a.id, b.id), (b.id, a.id), (b.id, a.id)];
    let arrows: Vec<_> = ends.iter().map(|(from, to)| (Some(*from), std::slice::from_ref(to), "on noise")).collect();
    let drawing = drawn(&machine(&[a, b], &arrows));
    let pieces: Vec<Rect> =
        drawing.links.iter().flat_map(|link| link.points.windows(2).map(Rect::from_points)).collect();
    for (n, piece) in pieces.iter().enumerate() {
        assert!(
            pieces[..n]
                .iter()
                .all(|other| !piece.intersects(*other) || piece.intersect(*other).size().max_elem() == 0.0)
        );
    }
}

#[test]
fn reactions_history_and_arrows_of_the_whole_machine_are_drawn() {
    let [outer, mut inner, mut history] = states(["Outer", "Inner", "Back"]);
    (inner.parent, history.parent) = (Some(outer.id), Some(outer.id));
    (history.kind, history.start.targets) = (StateKind::History { deep: true }, vec![inner.id]);
    let arrows = [(Some(inner.id), &[][..], "on hit"), (None, &[history.id][..], "on reset")];
    let drawing = drawn(&machine(&[outer.clone(), inner.clone(), history.clone()], &arrows));

    let card = drawing.node(inner.id).unwrap();
    let Tone::Reaction(reaction) = card.card.lines[0].tone else { panic!("no reaction on {card:?}") };
    assert!(card.rect.contains_rect(drawing.spot(reaction).unwrap()));
    let sources =
        |key| drawing.links.iter().filter(move |link| link.key == key).map(|link| drawing.nodes[link.from].shape);
    assert!(sources(Key::Start(outer.id)).eq([Shape::Dot]) && sources(Key::Start(history.id)).eq([Shape::Pill]));
    assert!(drawing.links.iter().any(|link| drawing.nodes[link.from].shape == Shape::Anywhere));
}

#[test]
fn a_card_that_runs_a_graph_shows_its_kind_arguments_and_memory() {
    let search = Graph::new("Search", Order::nth(1), GraphKind::Tree);
    let own = |name, kind| Entry { owner: Some(search.id), ..Entry::new(name, Order::nth(0), kind) };
    let vocabulary = [
        own("tries", EntryKind::Memory(Variable::number(0.0))),
        own("radius", EntryKind::Parameter(Variable::number(0.0))),
    ];
    let project = Project {
        vocabulary: vocabulary.into_iter().collect(),
        graphs: [search.clone()].into_iter().collect(),
        ..Project::default()
    };
    let [mut state] = states(["Look"]);
    state.activity = Activity { committed: true, ..Activity::new("run Search(5)") };

    let drawing = Drawing::of(&project, &machine(&[state], &[]));
    let lines = &drawing.nodes[0].card.lines;
    assert!(lines.iter().map(|line| &line.text).eq(["tree Search", "  radius: 5", "  remembers tries", "[committed]"]));
    assert_eq!(lines[0].tone, Tone::Runs(search.id, GraphKind::Tree));
    assert_eq!(Drawing::of(&project, &search).heading[1..], ["takes radius", "remembers tries"]);

    for (code, shown) in [
        ("run Search", &["tree Search", "  radius: 0 (default)"][..]),
        ("run `Search`(radius: min(1, 2)) # near", &["tree Search", "  radius: min(1, 2)"]),
        ("run Search((1 + 2) * (3))", &["tree Search", "  radius: (1 + 2) * (3)"]),
        ("run Search(1, 2)", &["run Search(1, 2)"]),
        ("run Search(1, radius: 2)", &["run Search(1, radius: 2)"]),
    ] {
        let state = State { activity: Activity::new(code), ..State::new("Look", Order::nth(0), None) };
        let drawing = Drawing::of(&project, &machine(&[state], &[]));
        assert!(drawing.nodes[0].card.lines.iter().map(|line| &line.text).take(2).eq(shown), "{code}");
    }
}

#[test]
fn tidying_some_nodes_places_only_those() {
    let graph = tidied(random::tree(2, 9, 3));
    let chosen: HashSet<Id> = graph.places.keys().copied().take(3).collect();
    assert_eq!(
        tidy_some(&Project::default(), &graph, None, &chosen).iter().map(|(id, _)| *id).collect::<HashSet<_>>(),
        chosen
    );
}

#[test]
fn arrows_from_a_container_to_its_children_run_straight_from_a_free_side() {
    let [outer, mut left, mut right] = states(["Outer", "Left", "Right"]);
    (left.parent, right.parent) = (Some(outer.id), Some(outer.id));
    let arrows = [(Some(outer.id), &[left.id][..], "on a_long_event"), (Some(outer.id), &[right.id][..], "on hit")];
    let mut graph = machine(&[outer.clone(), left.clone(), right.clone()], &arrows);
    graph.places = Arc::new([(left.id, Place { x: 0, y: 0 }), (right.id, Place { x: 200, y: 0 })].into());
    let drawing = drawn(&graph);
    let container = drawing.node(outer.id).unwrap().rect;
    let links: Vec<_> = drawing.links.iter().filter(|link| matches!(link.key, Key::Part(_))).collect();
    assert_eq!(links.iter().map(|link| link.points[0].x).collect::<Vec<_>>(), [container.left(), container.right()]);
    assert!(links.iter().all(|link| link.points.len() == 2 && container.contains_rect(link.spot())));
}

#[test]
fn the_labels_of_a_close_pair_stay_on_their_arrows_and_inside_their_container() {
    let [door, mut closed, mut open] = states(["Door", "Closed", "Open"]);
    (closed.parent, open.parent) = (Some(door.id), Some(door.id));
    let arrows =
        [(Some(closed.id), &[open.id][..], "on door.open"), (Some(open.id), &[closed.id][..], "on door.close")];
    let mut graph = machine(&[door.clone(), closed.clone(), open.clone()], &arrows);
    graph.places = Arc::new([(closed.id, Place { x: 0, y: 0 }), (open.id, Place { x: 0, y: 100 })].into());
    let drawing = drawn(&graph);
    for link in drawing.links.iter().filter(|link| link.label.is_some()) {
        assert!(drawing.node(door.id).unwrap().rect.contains_rect(link.spot()), "{link:?}");
        assert!(link.spot().contains(link.nearest(link.spot().center())), "{link:?}");
    }
}

#[test]
fn long_chains_and_many_regions_are_tidied_to_the_shape_of_a_canvas() {
    for (count, is_chain) in [(30, true), (400, true), (16, false)] {
        let states: Vec<State> = (0..count).map(|n| State::new(format!("S{n}"), Order::nth(n), None)).collect();
        let pairs = states.windows(2).filter(|_| is_chain);
        let arrows: Vec<_> = pairs.map(|two| (Some(two[0].id), std::slice::from_ref(&two[1].id), "done")).collect();
        let drawing = drawn(&machine(&states, &arrows));
        crate::assert_cards_apart(&drawing, 0);
        assert!((0.7..2.4).contains(&drawing.bounds().aspect_ratio()), "{count}: {:?}", drawing.bounds());
    }
}

#[test]
fn what_an_import_kept_shows_on_its_card_and_its_label() {
    let [a, b] = states(["A", "B"]);
    let graph = machine(&[a.clone(), b.clone()], &[(Some(a.id), &[b.id], "done")]);
    let arrow = graph.body.ids().into_iter().find(|id| ![a.id, b.id].contains(id)).unwrap();
    let remnant = |item| {
        let (text, reason) = ("<invoke/>".to_owned(), String::new());
        Remnant { id: Id::fresh(), order: Order::nth(0), item, line: 1, text, reason }
    };
    let project = Project { remnants: [a.id, arrow, arrow].map(remnant).into_iter().collect(), ..Project::default() };
    let drawing = Drawing::of(&project, &graph);
    let card = drawing.node(a.id).unwrap();
    assert_eq!(card.card.lines[0].text, "not run: <invoke/>");
    assert!(card.rect.contains_rect(card.line_row(0)));
    assert_eq!(drawing.link(arrow).unwrap().label.as_ref().unwrap().lines, ["done", "not run: 2 imported parts"]);
}

#[test]
fn a_redrawn_graph_of_the_same_shape_has_the_same_routes_and_its_new_words() {
    let [a, b] = states(["A", "B"]);
    let mut graph = tidied(machine(&[a.clone(), b.clone()], &[(Some(a.id), &[b.id], "x < 1")]));
    let before = drawn(&graph);
    let Body::Machine(machine) = &mut graph.body else { unreachable!() };
    machine.arrows.update(|_| true, |arrow| arrow.set_label("x < 2"));
    assert_eq!(before.for_run(&Project::default(), &graph, false), drawn(&graph));
}
