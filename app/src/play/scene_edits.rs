//! The changes to a scene that the map, the footer and the form all offer.

use std::collections::BTreeSet;

use egui::Ui;
use wits_model::scene::{Position, Post, Scene, SceneAgent};
use wits_model::{Edit, Id};

use super::run::Run;
use crate::Cx;
use crate::theme::icon;
use crate::widgets;

/// Adds an agent like the watched one, and watches it. With no place given it goes on free floor near the middle.
pub fn add_agent(cx: &mut Cx, scene: &Scene, run: &mut Run, at: Option<Position>) {
    let like = run.watched_in(scene);
    let first_brain = cx.project.brains.ordered().first().copied();
    let brain = like.and_then(|agent| cx.project.brains.get(agent.brain?)).or(first_brain);
    let names = (1..).map(|number| format!("{} {number}", brain.map_or("Agent", |brain| &brain.name)));
    let name = { names }.find(|name| scene.agents.iter().all(|agent| agent.name != *name)).unwrap_or_default();
    let post = Post::at(at.unwrap_or_else(|| free_floor(scene)));
    let mut agent = SceneAgent::new(name, scene.agents.next_order(), brain.map(|brain| brain.id), post);
    agent.team = like.map(|like| like.team.clone()).unwrap_or_default();
    run.watched = Some(agent.id);
    cx.change("Add agent", [scene.with_agent(agent)]);
}

fn free_floor(scene: &Scene) -> Position {
    let middle = Position::new(scene.ground.width() as f32 / 2.0, scene.ground.height() as f32 / 2.0);
    let posts = || scene.player.iter().chain(scene.agents.iter().map(|agent| &agent.post));
    let is_free = |at: &Position| posts().all(|post| (post.at.x - at.x).hypot(post.at.y - at.y) > 1.2);
    let spiral = (0..64).map(|turn| turn as f32).map(|it| (it.sqrt() * 1.2, it * 2.4));
    let around = spiral.map(|(far, angle)| Position::new(middle.x + far * angle.cos(), middle.y + far * angle.sin()));
    around.filter_map(|at| scene.ground.nearest_open(at)).find(is_free).unwrap_or(middle)
}

pub fn remove_agent(cx: &mut Cx, scene: &Scene, agent: Id) {
    let mut scene = scene.clone();
    scene.agents.remove(agent);
    cx.change("Remove agent", [Edit::PutScene(scene)]);
}

/// What to call the brain of an agent.
pub fn brain_name<'a>(cx: &Cx<'a>, agent: &SceneAgent) -> &'a str {
    agent.brain.and_then(|brain| cx.project.brains.get(brain)).map_or("no brain", |brain| &brain.name)
}

/// The lines of a menu of all that an agent could run: the brains, and the graphs that are not yet the root of one.
pub fn brain_menu(ui: &mut Ui, cx: &mut Cx, scene: &Scene, agent: &SceneAgent) {
    let project = cx.project;
    widgets::menu_caption(ui, &format!("{} runs", agent.name));
    for brain in project.brains.ordered() {
        if widgets::menu_item(ui, &brain.name, if agent.brain == Some(brain.id) { icon::CHECK } else { "" }).clicked() {
            cx.change("Choose brain", [scene.with_agent(SceneAgent { brain: Some(brain.id), ..agent.clone() })]);
            cx.focus.graph = Some(brain.root);
        }
    }
    for graph in project.graphs.ordered() {
        let is_root = project.brains.iter().any(|brain| brain.root == graph.id);
        if !is_root && widgets::menu_item(ui, &graph.name, "as a new brain").clicked() {
            cx.change("Choose brain", scene.run_graph(project, agent, graph.id));
            cx.focus.graph = Some(graph.id);
        }
    }
}

/// The graphs that these agents run: their brains' roots, and all that those run in turn.
pub fn graphs_run<'a>(cx: &Cx, agents: impl IntoIterator<Item = &'a SceneAgent>) -> BTreeSet<Id> {
    let uses = cx.analysis.uses().iter().filter(|used| cx.project.graphs.contains(used.target));
    let runs: Vec<(Id, Id)> = uses.filter_map(|used| Some((used.site.graph?, used.target))).collect();
    let roots = agents.into_iter().filter_map(|agent| cx.project.brains.get(agent.brain?)).map(|brain| brain.root);
    let (mut pending, mut graphs): (Vec<Id>, _) = (roots.collect(), BTreeSet::new());
    while let Some(graph) = pending.pop() {
        if graphs.insert(graph) {
            pending.extend(runs.iter().filter(|(outer, _)| *outer == graph).map(|(_, inner)| *inner));
        }
    }
    graphs
}

/// Watches an agent, and opens its brain unless a graph of it is open already.
pub fn watch(cx: &mut Cx, run: &mut Run, agent: &SceneAgent) {
    run.watched = Some(agent.id);
    let root = agent.brain.and_then(|brain| cx.project.brains.get(brain)).map(|brain| brain.root);
    if !cx.focus.graph.is_some_and(|open| graphs_run(cx, [agent]).contains(&open)) {
        cx.focus.graph = root.or(cx.focus.graph);
    }
}
