//! Stepping one graph with no scene: a lone agent with no body, to which everything is a stand-in.

use wits_model::Id;

use super::Run;
use crate::Cx;
use crate::items::scene_edits::graphs_run;

#[derive(Default)]
pub struct Bench {
    /// Whether the designer has chosen it over the project's scenes.
    pub is_chosen: bool,
    graph: Option<Id>,
}

impl Bench {
    pub fn choose(&mut self, cx: &mut Cx, graph: Id) {
        (self.is_chosen, self.graph) = (true, Some(graph));
        (cx.focus.graph, cx.focus.shows_scene) = (Some(graph), false);
    }

    /// The graph that is to run with no scene, if one is. It is the open one, unless that is part of a run that has begun.
    pub fn graph(&mut self, cx: &Cx, run: Option<&Run>) -> Option<Id> {
        self.is_chosen &= !cx.focus.shows_scene;
        let open = cx.focus.graph.filter(|_| self.is_chosen || cx.focus.scene.is_none());
        let has_begun = run.is_some_and(|run| run.debugger.has_begun());
        let is_kept =
            |root: &Id| has_begun && open.is_some_and(|open| *root == open || graphs_run(cx, [*root]).contains(&open));
        self.graph = self.graph.filter(|root| cx.project.graphs.contains(*root)).filter(is_kept).or(open);
        self.graph
    }
}
