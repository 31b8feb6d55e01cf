//! An agent that moves onto an edited behaviour tree.

use wits_model::behaviour::{Behaviour, Needs, Shape, Stem, Task, TaskKind};
use wits_model::{Body, Edit, Order};
use wits_runtime::{Moved, Op, Outcome};
use wits_sketch::Sketch;

use crate::behaviours::tree;
use crate::edits::moved;
use crate::game::{Game, load};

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

/// The same tasks, with other kinds and in another shape.
fn reshuffled(sketch: &Sketch, random: &mut fastrand::Rng) -> Sketch {
    let mut tree = body(sketch).clone();
    let (mut parents, mut leaves): (Vec<Task>, Vec<Task>) =
        tree.tasks.ordered().into_iter().cloned().partition(|task| task.name.starts_with('P'));
    random.shuffle(&mut parents);
    random.shuffle(&mut leaves);
    tree.stems.retain(|_| false);
    for (nth, leaf) in leaves.iter().enumerate() {
        let parent = if nth < parents.len() { nth } else { random.usize(..parents.len()) };
        tree.stems.put(Stem::new(Order::nth(2 * random.usize(..99)), parents[parent].id, leaf.id));
    }
    for nth in 1..parents.len() {
        let above = parents[random.usize(..nth)].id;
        tree.stems.put(Stem::new(Order::nth(2 * random.usize(..99) + 1), above, parents[nth].id));
    }
    for parent in parents {
        let reactive = random.bool();
        let kinds = [
            TaskKind::Sequence { reactive },
            TaskKind::Selector { reactive },
            TaskKind::Parallel { needs: Needs::All },
            TaskKind::Random,
            TaskKind::Timeout("1 s".into()),
            TaskKind::Repeat("2".into()),
            TaskKind::Cooldown("0.5 s".into()),
        ];
        let fitting = if Shape::of(&tree).stems(parent.id).len() == 1 { kinds.len() } else { 4 };
        tree.tasks.put(Task { kind: kinds[random.usize(..fitting)].clone(), ..parent });
    }
    let mut edited = sketch.clone();
    edited.project.graphs.get_mut(sketch.id("Main")).unwrap().body = Body::Behaviour(tree);
    edited
}

#[test]
fn through_any_reshuffle_each_action_that_starts_is_reported_or_cancelled_once() {
    wits_model::Id::seed(1);
    let parents = ["P1 = sequence", "P2 = sequence", "P3 = sequence", "P4 = sequence"];
    let leaves = ["do a()", "do hold b()\nwait 1 s", "do c() | committed", "do run Inner", "do tries += 1", "if seen"];
    let sketch =
        tree(&[&parents[..], &leaves].concat()).behaviour("Inner", &["once", "sequence", " if heard", " do a()"]);
    let mut random = fastrand::Rng::with_seed(1);
    let programs = Vec::from_iter((0..40).map(|_| load(&reshuffled(&sketch, &mut random))));
    let (mut game, mut open, mut kept) = (Game::seeded(&programs[0], 0), std::collections::BTreeSet::new(), 0);
    for _ in 0..6000 {
        match random.u8(..4) {
            0 => {
                game.program = random.choice(&programs).unwrap().clone();
                game.agent.move_to(&game.program.brains().next().unwrap(), &mut game.output);
                kept += game.agent.running().len();
            }
            _ => _ = game.set("seen", random.bool()).set("heard", random.bool()).tick(0.2),
        }
        for command in game.output.commands() {
            assert!(if command.op == Op::Start { open.insert(command.ticket) } else { open.remove(&command.ticket) });
        }
        assert!(game.agent.running().map(|(_, ticket)| ticket).eq(open.iter().copied()));
        if let Some(ticket) = open.first().copied().filter(|_| random.u8(..3) == 0) {
            game.agent.report(ticket, if random.bool() { Outcome::Done } else { Outcome::Failed }, &[]).unwrap();
            open.remove(&ticket);
        }
    }
    assert!(kept > 500, "{kept} actions ran on through an edit");
}
