//! Edits that are worked out from a scene.

use super::Edit;
use crate::base::{Id, unused_name};
use crate::data::scene::{Scene, SceneAgent};
use crate::data::{Brain, Project};

impl Scene {
    /// The edit that makes a change to it.
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Edit {
        let mut scene = self.clone();
        change(&mut scene);
        Edit::PutScene(scene)
    }

    /// The edit that changes one agent.
    pub fn with_agent(&self, agent: SceneAgent) -> Edit {
        self.changed(|scene| scene.agents.put(agent))
    }

    /// The edits that make an agent run a graph. They use the brain that has it as its root, or else make one. A brain
    /// in which nothing is drawn yet is taken over, so that a new project exports what its agent runs.
    pub fn run_graph(&self, project: &Project, agent: &SceneAgent, graph: Id) -> Vec<Edit> {
        let is_blank = |brain: &&Brain| project.graphs.get(brain.root).is_none_or(|root| root.body.ids().is_empty());
        let name = project.title(graph).unwrap_or_default();
        let rooted = project.brains.ordered().into_iter().find(|brain| brain.root == graph);
        let brain = match (rooted, agent.brain.and_then(|brain| project.brains.get(brain)).filter(is_blank)) {
            (Some(rooted), _) => rooted.clone(),
            (None, Some(blank)) => Brain { root: graph, ..blank.clone() },
            (None, None) => {
                let taken = |name: &str| project.brains.iter().any(|brain| brain.name == name);
                Brain::new(unused_name(&name, taken), project.brains.next_order(), graph)
            }
        };
        vec![self.with_agent(SceneAgent { brain: Some(brain.id), ..agent.clone() }), Edit::PutBrain(brain)]
    }
}
