//! Planners.

mod ahead;
mod cheapest;
mod goals;
mod keeping;
mod nesting;
mod noughts;
mod steps;

use wits_model::{Action, ChoiceOption, EntryKind, Field, Type, Variable};
use wits_runtime::{PlanStep, PlanView, Value};
use wits_sketch::Sketch;

use crate::game::Game;

const HALL: Value = Value::Choice(0);
const YARD: Value = Value::Choice(1);
const CELLAR: Value = Value::Choice(2);

/// The soldier starts in the hall, with an empty gun, and its enemy is in the cellar.
fn vocabulary() -> Sketch {
    let sketch =
        Sketch::new().entry("Room", EntryKind::Choice(["hall", "yard", "cellar"].map(ChoiceOption::new).into()));
    let choice = sketch.id("Room");
    let room = |default| Variable::Choice { choice, default };
    let cellar = sketch.project.vocabulary.get(choice).unwrap().kind.options()[2].id;
    let walk =
        Action { lasting: true, parameters: vec![Field::new("room", Type::Choice(choice))], reports: Vec::new() };
    sketch
        .entry("at", EntryKind::Sense(room(None)))
        .entry("enemy_room", EntryKind::Sense(room(Some(cellar))))
        .entry("room", EntryKind::Memory(room(None)))
        .entry("loaded", EntryKind::Memory(Variable::Flag(false)))
        .entry("walk_to", EntryKind::Action(walk))
        .lasting(&["load", "fire", "stab", "hide"])
}

const SOLDIER: [&str; 4] = [
    "Move | each room | needs at != room | effects at = room | cost 2 | do walk_to(room)",
    "Load | needs not loaded | effects loaded = true | do load()",
    "Fire | needs at == enemy_room and loaded | effects dead = true\nloaded = false | do fire()",
    "Kill | goal dead",
];

fn soldier_with(more: &[&str]) -> Sketch {
    vocabulary().planner("Soldier", &[&SOLDIER, more].concat())
}

impl Game {
    /// Of the outermost planner.
    fn mind(&self) -> PlanView {
        self.agent.view().plans.remove(0)
    }

    fn step(&self, step: &PlanStep) -> String {
        let option = step.option.map(|option| format!(" {}", self.name(option)));
        format!("{}{}", self.name(step.operator), option.unwrap_or_default())
    }

    /// The steps that are not yet done.
    fn plan(&self) -> String {
        let mind = self.mind();
        mind.steps[mind.current..].iter().map(|step| self.step(step)).collect::<Vec<_>>().join(", ")
    }

    fn goal(&self) -> Option<&str> {
        self.mind().goal.map(|goal| self.name(goal))
    }

    /// Ticks until no search is under way, and tells what those ticks did.
    fn think(&mut self) -> String {
        let mut told = String::new();
        while self.mind().searching.is_some() {
            told += &self.tick(0.0);
        }
        told
    }
}
