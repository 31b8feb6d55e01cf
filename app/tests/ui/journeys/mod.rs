//! The whole job, with the pointer and the keys alone: draw a guard in a blank project, play, export, and load.

mod behaviour;
mod machine;
mod net;
mod planner;
mod rewind;
mod rules;
mod shopkeeper;
mod tree;

use egui::{Event, Key, Modifiers};
use wits_model::Id;
use wits_model::scene::PLAYER;
use wits_runtime::{Agent, Op, Output, Program};
use wits_sandbox::Vec2;

use crate::harness::{FRAME, Window};

fn new_project(kind: &str) -> Window {
    let mut window = Window::start();
    window.click(kind);
    window
}

/// The titles of the nodes that glow on the canvas, sorted.
fn lit(window: &Window) -> Vec<String> {
    let active = window.session().live().into_iter().flat_map(|live| live.active.keys());
    let mut titles: Vec<String> = active.filter_map(|id| window.project().title(*id)).collect();
    titles.sort();
    titles
}

fn place(window: &Window, body: Id) -> Vec2 {
    window.harness.state().world().unwrap().stage().body(body).unwrap().at
}

fn walk_until(window: &mut Window, key: Key, has_arrived: impl Fn(&Window) -> bool) {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
    window.harness.event(event(true));
    let arrived = (0..(10.0 / FRAME) as usize).any(|_| {
        window.harness.step();
        has_arrived(window)
    });
    assert!(arrived, "{key:?} led nowhere in 10 seconds");
    window.harness.event(event(false));
    window.settle();
}

/// Plays, walks into the guard's sight, and sees it leave its route for the player.
fn be_chased(window: &mut Window, lit_on_patrol: &[&str], lit_in_chase: &[&str]) {
    assert!(window.shows("No problems"), "{:?}", window.session().analysis().problems());
    let guard = window.project().scenes.ordered()[0].agents.ordered()[0].id;
    let post = place(window, guard);
    window.click("Log tab");
    window.click("Play");
    // Up the room, to a little below the line that the guard walks, and then toward it.
    walk_until(window, Key::W, |window| place(window, PLAYER).y < post.y + 2.0);
    assert_eq!(lit(window), lit_on_patrol);
    assert!(place(window, guard).x > post.x + 1.0 && (place(window, guard).y - post.y).abs() < 0.5);

    walk_until(window, Key::A, |window| window.shows("Started chase()"));
    assert_eq!(lit(window), lit_in_chase);
    let gap = |window: &Window| (place(window, guard) - place(window, PLAYER)).length();
    assert!(gap(window) > 6.0);
    window.wait(4.0);
    assert!(gap(window) < 2.0, "the guard is {} m away", gap(window));
    window.click("Pause");
}

/// A game that has only the exported file.
struct Game {
    guard: Agent,
    output: Output,
}

impl Game {
    fn exported_from(window: &mut Window) -> Self {
        let folder = tempfile::tempdir().unwrap();
        window.click("Export");
        window.type_path(&folder.path().join("guard"));
        let program = Program::load(&std::fs::read(folder.path().join("guard.witsb")).unwrap()).unwrap();
        let mut game = Self { guard: program.brain("Guard").unwrap().agent(0), output: Output::new() };
        game.guard.start(&mut game.output);
        game
    }

    fn tick(&mut self, seconds: f32, sees_enemy: bool) -> Vec<(Op, &str)> {
        self.guard.set(self.guard.brain().program().value("sees_enemy").unwrap(), sees_enemy).unwrap();
        self.guard.tick(seconds, &mut self.output);
        self.commands()
    }

    fn commands(&self) -> Vec<(Op, &str)> {
        let program = self.guard.brain().program();
        self.output.commands().map(|command| (command.op, program.name_of(command.action).unwrap())).collect()
    }

    fn patrols_until_it_sees_an_enemy(&mut self) {
        assert_eq!(self.commands(), [(Op::Start, "patrol")]);
        assert_eq!(self.tick(1.0, false), []);
        assert_eq!(self.tick(1.0, true), [(Op::Cancel, "patrol"), (Op::Start, "chase")]);
        assert_eq!(self.tick(1.0, true), []);
    }
}

const BACK_TO_PATROL: [(Op, &str); 2] = [(Op::Cancel, "chase"), (Op::Start, "patrol")];
