//! An agent that moves onto an edited behaviour tree.

use wits_model::behaviour::{Behaviour, Shape, Stem, Task, TaskKind};
use wits_model::{Body, Edit, Order};
use wits_runtime::Moved;
use wits_sketch::Sketch;

use crate::behaviours::tree;
use crate::edits::moved;
use crate::game::Game;

fn body(sketch: &Sketch) -> &Behaviour {
    let Body::Behaviour(tree) = &sketch.project.graphs.get(sketch.id("Main")).unwrap().body else { panic!() };
    tree
}

fn with_kind(sketch: &Sketch, task: &str, kind: TaskKind) -> Sketch {
    let task = body(sketch).tasks.get(sketch.id(task)).unwrap().clone();
    sketch.edited([Edit::put(sketch.id("Main"), Task { kind, ..task })])
}

#[test]
fn an_action_runs_on_when_a_timeout_is_put_around_it() {
    let sketch = tree(&["selector", " A = do a()", " B = do b()"]);
    let mut game = Game::started(&sketch);
    game.tick(9.0);
    let (graph, timeout) = (sketch.id("Main"), Task::new(Order::nth(9), TaskKind::Timeout("2 s".into())));
    let stem = Shape::of(body(&sketch)).stem_to(sketch.id("A")).unwrap().clone();
    let (above, below) = (Stem { to: timeout.id, ..stem }, Stem::new(Order::nth(9), timeout.id, sketch.id("A")));
    let edited = sketch.edited([Edit::put(graph, timeout), Edit::put(graph, above), Edit::put(graph, below)]);
    assert_eq!(moved(&mut game, &edited), (Moved::default(), vec![]));
    assert_eq!([game.reload().tick(0.0), game.tick(1.9), game.tick(0.1)], ["", "", "cancel a, B, start b"]);
}

#[test]
fn a_deleted_action_is_cancelled_and_its_parent_starts_over() {
    let sketch = tree(&["sequence", " A = do a()", " B = do b()", " C = do c()"]);
    let mut game = Game::started(&sketch);
    game.done("a");
    let (lost, cancelled) = moved(&mut game, &sketch.edited([Edit::Remove(vec![sketch.id("B")])]));
    assert_eq!((lost.lost, cancelled), (vec![sketch.id("B").to_bits()], vec!["b".to_owned()]));
    assert_eq!(game.tick(0.0), "A, start a");
}

#[test]
fn a_parallel_that_becomes_a_sequence_or_a_selector_keeps_its_first_action() {
    let sketch = tree(&["Top = parallel all", " A = do a()", " B = do b()"]);
    for kind in [TaskKind::Sequence { reactive: false }, TaskKind::Selector { reactive: true }] {
        let mut game = Game::started(&sketch);
        assert_eq!(moved(&mut game, &with_kind(&sketch, "Top", kind)).1, ["b"]);
        assert_eq!((game.tick(1.0).as_str(), game.leaves().as_str()), ("", "A"));
    }
}

#[test]
fn an_endless_repeat_that_is_given_a_number_counts_from_then() {
    let sketch = tree(&["once", "Top = repeat", " A = do a()"]);
    let mut game = Game::started(&sketch);
    moved(&mut game, &with_kind(&sketch, "Top", TaskKind::Repeat("2".into())));
    assert_eq!([game.done("a"), game.tick(0.0), game.done("a"), game.tick(0.0)], ["", "A, start a", "", ""]);
}
