//! Projects with one graph of 2,000 nodes. Each has a node called `Target`, which does something.

use wits_model::Project;
use wits_model::rules::Mode;
use wits_model::scene::Scene;
use wits_sketch::Sketch;

const NODES: usize = 2000;

pub fn all() -> Vec<(&'static str, Project)> {
    let sketches = [
        ("Nested machine", Sketch::new().machine("Big", &nested())),
        ("Flat machine", Sketch::new().machine("Big", &flat())),
        ("Tree", Sketch::new().tree("Big", &tree())),
        ("Rules", Sketch::new().rules("Big", Mode::default(), &rules())),
    ];
    let with_scene = |(name, Sketch { mut project })| {
        project.scenes.put(Scene::room(&project));
        (name, project)
    };
    sketches.into_iter().map(with_scene).collect()
}

fn name(number: usize) -> String {
    if number == NODES / 2 + 1 { "Target".to_owned() } else { format!("Node{number}") }
}

fn activity(number: usize) -> String {
    format!("say(\"Line {number}\")\nlook_around()")
}

/// Every state leads to the next, and every third to another.
fn arrows(states: std::ops::Range<usize>) -> impl Iterator<Item = String> {
    states.clone().flat_map(move |from| {
        let to = |step: usize| name(states.start + (from - states.start + step) % states.len().min(NODES));
        let onward = format!("{} > {}: after {} s", name(from), to(1), 1 + from % 5);
        let shortcut = format!("{} > {}: on noise if health < {}", name(from), to(4), 10 + from % 80);
        [onward].into_iter().chain((from % 3 == 0).then_some(shortcut))
    })
}

fn flat() -> Vec<String> {
    (0..NODES).map(|state| format!("{} | do {}", name(state), activity(state))).chain(arrows(0..NODES)).collect()
}

/// 100 containers of 19 states.
fn nested() -> Vec<String> {
    let container = |first: usize| {
        let (group, inside) = (name(first), first + 1..first + 20);
        let onward = format!("{group} > {}: on hit", name((first + 20) % NODES));
        let states = inside.clone().map(|state| format!("{group}/{} | do {}", name(state), activity(state)));
        [group.clone(), onward].into_iter().chain(states).chain(arrows(inside)).collect::<Vec<_>>()
    };
    (0..NODES).step_by(20).flat_map(container).collect()
}

fn tree() -> Vec<String> {
    let node = |number: usize| match number {
        ..1000 => format!("{} = gap < {number} + tries", name(number)),
        _ => format!("{} = do {}", name(number), activity(number)),
    };
    let branch = |to: usize| format!("{} > {}: {}", name((to - 1) / 2), name(to), ["no", "yes"][to % 2]);
    (0..=NODES).map(node).chain((1..=NODES).map(branch)).collect()
}

/// 1,000 rules, each wired to a condition of its own and to that of the rule before.
fn rules() -> Vec<String> {
    let node = |number: usize| match number % 2 {
        0 => format!("{} = gap > {number} + tries", name(number)),
        _ if number == 1 => format!("{} = do {} <- {}", name(1), activity(1), name(0)),
        _ => format!("{} = do {} <- {} {}", name(number), activity(number), name(number - 1), name(number - 3)),
    };
    (0..NODES).map(node).collect()
}
