//! The changes to a scene that the map, the menus and the forms all offer.

use std::collections::BTreeSet;

use egui::Ui;
use wits_model::scene::{Kind, PLAYER, Position, Post, Scene, SceneAgent, numbered};
use wits_model::{Edit, Id, Project};

use super::add::free_kind_name;
use crate::theme::icon;
use crate::{Command, Cx, widgets};

/// A new agent of a kind. With no kind it is like `model`, and with no place it is a director.
pub fn new_agent(
    cx: &Cx,
    scene: &Scene,
    kind: Option<&Kind>,
    model: Option<&SceneAgent>,
    at: Option<Position>,
) -> SceneAgent {
    let (project, physique) = (cx.project, kind.and_then(Kind::physique));
    let model = model.filter(|model| kind.is_none() && model.post.is_some() == at.is_some());
    let open = || project.brains.iter().find(|brain| Some(brain.root) == cx.focus.graph);
    let wanted =
        physique.and_then(|it| it.brain).or(model.and_then(|it| it.brain)).and_then(|it| project.brains.get(it));
    let brain =
        wanted.or_else(open).or(project.brains.ordered().first().copied()).filter(|_| at.is_some() || wanted.is_some());
    let stem = kind
        .map(|kind| &kind.name)
        .or(brain.map(|brain| &brain.name))
        .map_or(if at.is_some() { "Agent" } else { "Director" }, |it| it);
    let name = numbered(stem, |name| scene.agents.iter().any(|agent| agent.name == name));
    let kind = kind.map(|kind| kind.id).or(model.and_then(|model| model.post.as_ref()?.kind));
    let team = physique.map(|it| &it.team).or(model.map(|it| &it.team)).cloned().unwrap_or_default();
    let post = at.map(|at| Post { kind, ..Post::at(at) });
    let variant = physique.map_or(model.and_then(|it| it.variant), |it| it.variant);
    SceneAgent { team, variant, ..SceneAgent::new(name, scene.agents.next_order(), brain.map(|brain| brain.id), post) }
}

/// Near the middle, where nobody stands.
pub fn free_floor(scene: &Scene) -> Position {
    let middle = Position::new(scene.ground.width() as f32 / 2.0, scene.ground.height() as f32 / 2.0);
    let is_free = |at: &Position| scene.posts().all(|(_, post)| (post.at.x - at.x).hypot(post.at.y - at.y) > 1.2);
    let spiral = (0..64).map(|turn| turn as f32).map(|it| (it.sqrt() * 1.2, it * 2.4));
    let around = spiral.map(|(far, angle)| Position::new(middle.x + far * angle.cos(), middle.y + far * angle.sin()));
    around.filter_map(|at| scene.ground.nearest_open(at)).find(is_free).unwrap_or(middle)
}

pub fn remove(cx: &mut Cx, scene: &Scene, parts: &[Id]) {
    cx.change("Remove from the scene", [scene.changed(|scene| scene.remove(|part| parts.contains(&part)))]);
}

/// Carries out the commands for a selected scene, kind, or parts of a scene.
pub fn obey(cx: &mut Cx) {
    let (project, only) = (cx.project, cx.focus.selection.only().filter(|_| cx.commanded(Command::Duplicate)));
    if let Some(twin) = only.and_then(|id| project.scenes.get(id)).map(|scene| scene.twin(project)) {
        let id = twin.id;
        cx.change("Duplicate scene", [Edit::PutScene(twin)]);
        cx.reveal(id);
    } else if let Some(kind) = only.and_then(|id| project.kinds.get(id)) {
        let (id, name) = (Id::fresh(), free_kind_name(project, &kind.name));
        cx.change(
            "Duplicate kind",
            [Edit::PutKind(Kind { id, name, order: project.kinds.next_order(), ..kind.clone() })],
        );
        cx.reveal(id);
    }
    let Some(scene) = cx.scene().filter(|_| cx.focus.shows_scene) else { return };
    let parts: Vec<Id> = cx.focus.selection.ids().iter().copied().filter(|id| scene.holds(*id)).collect();
    if cx.commanded(Command::SelectAll) {
        let player = scene.player.iter().map(|_| PLAYER);
        cx.focus.selection.set(scene.parts().into_iter().filter(|part| !scene.cues.contains(*part)).chain(player));
    } else if cx.commanded(Command::GetOut) {
        cx.focus.selection.clear();
    } else if cx.commanded(Command::Delete) && !parts.is_empty() {
        remove(cx, scene, &parts);
    } else if cx.commanded(Command::Duplicate) && !parts.is_empty() {
        let mut scene = scene.clone();
        let copies = scene.duplicate(&parts, true);
        scene.shift(&copies, Position::new(1.0, 1.0));
        cx.change("Duplicate", [Edit::PutScene(scene)]);
        cx.focus.selection.set(copies);
    }
}

/// What to call the brain of an agent.
pub fn brain_name<'a>(project: &'a Project, agent: &SceneAgent) -> &'a str {
    agent.brain.and_then(|brain| project.brains.get(brain)).map_or("no brain", |brain| &brain.name)
}

pub fn root_of(project: &Project, agent: &SceneAgent) -> Option<Id> {
    project.brains.get(agent.brain?).map(|brain| brain.root)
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

/// The lines of a menu of the variants that an agent could have.
pub fn variant_menu(ui: &mut Ui, cx: &mut Cx, scene: &Scene, agent: &SceneAgent) {
    let variants = cx.project.variants.ordered().into_iter().map(|it| (Some(it.id), it.name.as_str()));
    widgets::menu_caption(ui, &format!("The variant of {}", agent.name));
    for (variant, name) in [(None, "No variant")].into_iter().chain(variants) {
        if widgets::menu_item(ui, name, if agent.variant == variant { icon::CHECK } else { "" }).clicked() {
            cx.change("Choose variant", [scene.with_agent(SceneAgent { variant, ..agent.clone() })]);
        }
    }
}

/// These graphs, and all that they run in turn.
pub fn graphs_run(cx: &Cx, roots: impl IntoIterator<Item = Id>) -> BTreeSet<Id> {
    let uses = cx.analysis.runs();
    let runs: Vec<(Id, Id)> = uses.filter_map(|used| Some((used.site.graph?, used.target))).collect();
    let (mut pending, mut graphs): (Vec<Id>, _) = (roots.into_iter().collect(), BTreeSet::new());
    while let Some(graph) = pending.pop() {
        if graphs.insert(graph) {
            pending.extend(runs.iter().filter(|(outer, _)| *outer == graph).map(|(_, inner)| *inner));
        }
    }
    graphs
}
