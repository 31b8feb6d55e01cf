//! The projects that are timed.

use wits_model::machine::StateKind;
use wits_model::rules::Mode;
use wits_model::{Body, EntryKind, Id, Project, Range, Variable, saved};
use wits_sketch::Sketch;

pub const COPIES: usize = 16;

pub fn guard() -> Project {
    saved::read(include_str!("../../samples/bench-guard.wits")).expect("the sample opens")
}

pub fn stripped(project: &Project) -> Vec<u8> {
    wits_exporters::export(project, wits_exporters::Names::Strip).expect("it exports")
}

fn vocabulary() -> Sketch {
    Sketch { project: Project { vocabulary: guard().vocabulary, ..Project::default() } }
}

/// Each copy is in a container of its own, and a setting spreads the agents evenly over them.
pub fn copies() -> Project {
    let guard = guard();
    let Body::Machine(machine) = &guard.graphs.ordered()[0].body else { panic!("the guard is a machine") };
    let mut lines = vec!["Choose".to_owned()];
    for copy in 0..COPIES {
        let name = |state: Option<Id>| format!("{}{copy}", state.map_or("Copy".into(), |id| guard.name_of(id)));
        lines.extend([name(None), format!("Choose > {}: copy == {copy}", name(None))]);
        for state in machine.states.ordered().into_iter().filter(|state| state.kind == StateKind::Plain) {
            let (parent, own) = (name(state.parent), name(Some(state.id)));
            lines.push(format!("{parent}/{own} | entry {} | exit {}", state.entry, state.exit));
        }
        for arrow in machine.arrows.ordered() {
            lines.push(format!(
                "{} > {}: {}",
                name(arrow.source),
                name(arrow.targets.first().copied()),
                arrow.condition
            ));
        }
    }
    vocabulary().entry("copy", EntryKind::Setting(Variable::number(0.0))).machine("Copies", &lines).project
}

/// With parallel regions, an event, arithmetic, a tree and rules. `rich_by_hand` is its twin.
pub fn rich() -> Project {
    let suspicion = Variable::Number { default: 0.0, unit: String::new(), range: Some(Range { min: 0.0, max: 1.0 }) };
    let machine = [
        "Alive | parallel",
        "Alive/Legs",
        "Legs/Calm",
        "Legs/Combat | entry score += 1 | exit score += 7 | do run Tactics",
        "Alive/Nerves",
        "Nerves/Steady",
        "Nerves/Shaken | entry score += 2",
        "Alive/Mind | do run Suspicion",
        "Dead | entry suspicion = 0",
        "Calm > Combat: suspicion >= alarm",
        "Combat > Calm: suspicion < alarm / 4",
        "Steady > Shaken: on hit",
        "Shaken > Steady: after 3 s",
        "Alive > Dead: health <= 0 | interrupt",
        "Dead > Alive: time_in_state >= 40 s and health > 0",
    ];
    let tactics = [
        "close = distance < 5",
        "bold = health - distance * 2 > 30",
        "Strike = do strike()",
        "Shoot = do shoot()",
        "Hide = do hide()",
        "close > Strike: yes",
        "close > bold: no",
        "bold > Shoot: yes",
        "bold > Hide: no",
    ];
    let rules = [
        "near = distance < 20",
        "far = not <- near",
        "Grow = do suspicion += (20 - distance) * dt / 16 | every tick <- near",
        "Fade = do suspicion -= dt / 8 | every tick <- far",
    ];
    let sketch = vocabulary().events(&["hit"]).lasting(&["strike", "shoot", "hide"]);
    let sketch = sketch.entry("suspicion", EntryKind::Memory(suspicion));
    let sketch = sketch.entry("alarm", EntryKind::Setting(Variable::number(0.75)));
    sketch.machine("Guard", &machine).tree("Tactics", &tactics).rules("Suspicion", Mode::Chain, &rules).project
}
