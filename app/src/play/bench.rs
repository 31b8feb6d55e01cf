//! Stepping one graph with no scene: a lone agent with no body, to which everything is a stand-in.

use wits_model::scene::{Ground, Scene, SceneAgent};
use wits_model::{Brain, Id, Order, Project};

use super::run::Run;
use super::scene_edits::graphs_run;
use crate::Cx;

#[derive(Default)]
pub struct Bench {
    /// Whether the designer has chosen it over the project's scenes.
    pub is_chosen: bool,
    graph: Option<Id>,
}

impl Bench {
    /// The graph that is to run with no scene, if one is. It is the open one, unless that is part of a run that has begun.
    pub fn graph(&mut self, cx: &Cx, run: Option<&Run>) -> Option<Id> {
        self.is_chosen &= !cx.focus.shows_scene;
        let open = cx.focus.graph.filter(|_| self.is_chosen || cx.focus.scene.is_none());
        let has_begun = run.is_some_and(|run| run.world.has_begun());
        let is_kept =
            |root: &Id| has_begun && open.is_some_and(|open| *root == open || graphs_run(cx, [*root]).contains(&open));
        self.graph = self.graph.filter(|root| cx.project.graphs.contains(*root)).filter(is_kept).or(open);
        self.graph
    }
}

/// One that has the graph as its root. It is the project's own, if it has one.
pub fn brain(project: &Project, graph: Id) -> Brain {
    let own = project.brains.iter().find(|brain| brain.root == graph).cloned();
    let id = Id::derived(format!("brain of {graph}").as_bytes());
    own.unwrap_or(Brain { id, order: project.brains.next_order(), name: id.to_string(), root: graph })
}

pub fn scene(project: &Project, graph: Id) -> Scene {
    let ground = Ground::floor(1, 1);
    let mut scene = Scene {
        id: Id::derived(format!("scene of {graph}").as_bytes()),
        ..Scene::new("No scene", Order::default(), ground)
    };
    let agent = SceneAgent::new(project.name_of(graph), Order::default(), Some(brain(project, graph).id), None);
    scene.agents.put(SceneAgent { id: Id::derived(b"the lone agent"), ..agent });
    scene
}
