//! A running agent that moves onto an edited brain.

use wits_model::machine::{Arrow, State};
use wits_model::{Body, Edit, Entry, EntryKind, Order, Site, Slot, Variable};
use wits_runtime::{Moved, Op, Value};
use wits_sketch::{Sketch, machine};

use crate::game::{Game, load};

pub fn guard() -> Sketch {
    machine(&[
        "Combat | entry tries += 1\nstart(slam, 9 s)\nsend go after 6 s",
        "Combat/Spot",
        "Combat/Chase | do say(\"halt\")\nlook_around()",
        "Calm",
        "Spot > Chase: seen",
        "Chase > Calm: after 5 s",
        "Calm > Combat: ready(slam)",
    ])
}

/// Two seconds into a chase.
pub fn chasing(sketch: &Sketch) -> Game {
    let mut game = Game::new(sketch);
    game.set("seen", true).start();
    game.set("seen", false).tick(2.0);
    game
}

/// What the move lost, and the names of the actions that it cancelled.
pub fn moved(game: &mut Game, sketch: &Sketch) -> (Moved, Vec<String>) {
    let old = std::mem::replace(&mut game.program, load(sketch));
    let moved = game.agent.move_to(&game.program.brains().next().unwrap(), &mut game.output);
    assert!(game.output.commands().all(|command| command.op == Op::Cancel));
    (moved, game.output.commands().map(|command| old.name_of(command.action).unwrap().to_owned()).collect())
}

pub fn state(sketch: &Sketch, name: &str) -> State {
    let Body::Machine(machine) = &sketch.project.graphs.get(sketch.id("Main")).unwrap().body else { panic!() };
    machine.states.get(sketch.id(name)).unwrap().clone()
}

#[test]
fn states_memory_timers_sends_and_actions_survive_additions_and_renames() {
    let before = guard();
    let mut game = chasing(&before);
    let mut arrow = Arrow::new(Order::nth(20), Some(before.id("Chase")), vec![before.id("Spot")]);
    arrow.set_label("gap > 3 and fear > 1 for 1 s");
    let main = before.id("Main");
    let after = before.edited([
        Edit::PutEntry(Entry::new("fear", Order::default(), EntryKind::Memory(Variable::number(0.0)))),
        Edit::put(main, arrow),
        Edit::put(main, State { name: "Hunt".into(), ..state(&before, "Chase") }),
    ]);
    assert_eq!(moved(&mut game, &after), (Moved::default(), Vec::new()));
    assert_eq!(game.get("tries"), Value::Number(1.0));
    assert_eq!(
        [2.9, 0.1, 1.0, 2.9].map(|dt| game.tick(dt)),
        ["", "cancel look_around, -Hunt, -Combat, +Calm", "drop go", ""]
    );
    assert_eq!(game.tick(0.1), "-Calm, +Combat, +Spot");
}

#[test]
fn a_deleted_state_falls_back_to_the_nearest_default_and_says_so() {
    let before = guard();
    let mut game = chasing(&before);
    let (moved, cancelled) = moved(&mut game, &before.edited([Edit::Remove(vec![before.id("Chase")])]));
    assert_eq!((moved.lost, cancelled), (vec![before.id("Chase").to_bits()], vec!["look_around".to_owned()]));
    assert_eq!(game.tick(0.0), "+Spot");
}

#[test]
fn an_edited_activity_starts_again() {
    let before = guard();
    let mut game = chasing(&before);
    let site = Site::new(before.id("Main"), before.id("Chase"), Slot::Activity);
    let (moved, cancelled) = moved(&mut game, &before.edited([Edit::SetCode { site, code: "move_to(home)".into() }]));
    assert_eq!((moved.restarted, cancelled), (vec![before.id("Chase").to_bits()], vec!["look_around".to_owned()]));
    assert_eq!(game.tick(0.0), "start move_to (0 0 0)");
}
