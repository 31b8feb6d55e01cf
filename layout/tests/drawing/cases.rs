//! Small graphs, and what their drawings say.

use std::collections::HashSet;

use emath::Rect;
use wits_layout::{Drawing, Key, Shape, Tone, tidy_some};
use wits_model::machine::{Arrow, Machine, State, StateKind};
use wits_model::{Activity, Body, Entry, EntryKind, Graph, GraphKind, Id, Order, Project, Variable};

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
    assert!(lines.iter().map(|line| &line.text).eq(["tree Search(5)", "  remembers tries", "[committed]"]));
    assert_eq!(lines[0].tone, Tone::Runs(search.id, GraphKind::Tree));
    assert_eq!(Drawing::of(&project, &search).heading[1..], ["takes radius", "remembers tries"]);
}

#[test]
fn tidying_some_nodes_places_only_those() {
    let graph = tidied(random::tree(2, 9, 3));
    let chosen: HashSet<Id> = graph.places.keys().copied().take(3).collect();
    assert_eq!(
        tidy_some(&Project::default(), &graph, &chosen).iter().map(|(id, _)| *id).collect::<HashSet<_>>(),
        chosen
    );
}
