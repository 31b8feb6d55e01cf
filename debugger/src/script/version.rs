//! A project as it stood at one time, ready to play.

use std::sync::Arc;

use wits_exporters::Names;
use wits_model::scene::{Ground, Scene, SceneAgent};
use wits_model::testing::Venue;
use wits_model::{Analysis, Brain, Id, Order, Problem, Project};
use wits_sandbox::Brains;

pub struct Version {
    pub project: Project,
    pub venue: Venue,
    pub scene: Scene,
    /// With none, every agent stands still.
    pub brains: Option<Arc<Brains>>,
    /// In a version that a game is mirrored in: the brains as the game loads them.
    lean: Vec<wits_runtime::Brain>,
}

impl Version {
    /// None if the venue is not in the project. The brains must be from [`Self::load`].
    pub fn new(project: &Project, venue: Venue, brains: Option<Arc<Brains>>) -> Option<Self> {
        let scene = match venue {
            Venue::Scene(scene) => project.scenes.get(scene)?.clone(),
            Venue::Alone(graph) => lone_scene(project, project.graphs.get(graph)?.id),
        };
        Some(Self { project: project.clone(), venue, scene, brains, lean: Vec::new() })
    }

    /// One to mirror a game in. The brains must be loaded from the export. With none, nobody can be mirrored yet.
    pub fn of_game(project: &Project, built: Option<(&[u8], &Arc<Brains>)>) -> Self {
        let scene = Scene { id: Id::derived(b"a game"), ..Scene::new("Game", Order::default(), Ground::floor(1, 1)) };
        let lean = built.and_then(|(export, _)| wits_runtime::Program::load(export).ok());
        let (brains, lean) = (built.map(|it| it.1.clone()), lean.iter().flat_map(|it| it.brains()).collect());
        Self { project: project.clone(), venue: Venue::Scene(scene.id), scene, brains, lean }
    }

    /// Whether a game's agents do not keep this value or list, so that a mirror knows only its default.
    pub fn is_unkept(&self, brain: u64, entry: Id) -> bool {
        self.lean.iter().find(|it| it.id() == brain).is_some_and(|brain| {
            let (program, id) = (brain.program(), entry.to_bits());
            program.value_by_id(id).is_some_and(|key| !brain.uses(key))
                || program.list_by_id(id).is_some_and(|key| !brain.uses_list(key))
        })
    }

    /// Exports and loads a project, or gives its first error.
    pub fn build(project: &Project, analysis: &Analysis, venue: Venue) -> Result<Self, Problem> {
        let gone = || Problem::project_error("What it runs in has been deleted.");
        project.title(venue.id()).ok_or_else(gone)?;
        let brains = Self::load(project, venue, &Self::export(project, analysis, venue)?)?;
        Self::new(project, venue, Some(brains)).ok_or_else(gone)
    }

    pub fn export(project: &Project, analysis: &Analysis, venue: Venue) -> Result<Vec<u8>, Problem> {
        let exported = match venue {
            Venue::Alone(graph) if project.brains.iter().all(|brain| brain.root != graph) => {
                let mut project = project.clone();
                project.brains.put(lone_brain(&project, graph));
                wits_exporters::export(&project, Names::Keep)
            }
            _ => wits_exporters::export_analysed(project, analysis, Names::Keep),
        };
        exported.map_err(|errors| {
            errors.into_iter().next().unwrap_or_else(|| Problem::project_error("The project does not export."))
        })
    }

    /// To a graph that runs alone, everything is a stand-in.
    pub fn load(project: &Project, venue: Venue, export: &[u8]) -> Result<Arc<Brains>, Problem> {
        let load = if let Venue::Alone(_) = venue { Brains::load_unbound } else { Brains::load };
        load(project, export).map(Arc::new).map_err(|error| Problem::project_error(error.to_string()))
    }

    /// Whether a world would be the same in both. They may still differ in their layout or their tests.
    pub fn plays_like(&self, other: &Self) -> bool {
        let (a, b) = (&self.project, &other.project);
        self.brains.as_ref().map(Arc::as_ptr) == other.brains.as_ref().map(Arc::as_ptr)
            && (&self.scene, &a.attributes, &a.kinds, &a.meetings)
                == (&other.scene, &b.attributes, &b.kinds, &b.meetings)
    }

    /// About the bytes that it keeps alive. Most of its project is shared with other versions.
    pub(crate) fn weight(&self) -> usize {
        const LOADED_PER_EXPORTED: usize = 24;
        let cells = self.scene.ground.width() as usize * self.scene.ground.height() as usize;
        let loads = if self.lean.is_empty() { 1 } else { 2 };
        16_384 + cells + self.brains.as_ref().map_or(0, |brains| brains.bytes * LOADED_PER_EXPORTED * loads)
    }
}

/// One that has the graph as its root. It is the project's own, if it has one.
fn lone_brain(project: &Project, graph: Id) -> Brain {
    let own = project.brains.iter().find(|brain| brain.root == graph).cloned();
    let id = Id::derived(format!("brain of {graph}").as_bytes());
    own.unwrap_or(Brain { id, order: project.brains.next_order(), name: id.to_string(), root: graph })
}

fn lone_scene(project: &Project, graph: Id) -> Scene {
    let id = Id::derived(format!("scene of {graph}").as_bytes());
    let mut scene = Scene { id, ..Scene::new("No scene", Order::default(), Ground::floor(1, 1)) };
    let agent = SceneAgent::new(project.name_of(graph), Order::default(), Some(lone_brain(project, graph).id), None);
    scene.agents.put(SceneAgent { id: Venue::LONE_AGENT, ..agent });
    scene
}
