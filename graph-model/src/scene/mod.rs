//! A place in the sandbox in which brains are tried.

mod check;
mod ground;
mod starter;

pub(crate) use check::check;
pub use ground::{Cell, Ground};

use crate::{Brain, Edit, Id, Order, Project, Table, unused_name};

/// Agents in a scene; also its props, and the points of one route.
pub const MOST_PER_SCENE: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub ground: Ground,
    /// The body that the designer steers. It is everybody's enemy.
    pub player: Option<Post>,
    pub agents: Table<SceneAgent>,
    pub props: Table<Prop>,
}

/// Metres to the right of and down from the scene's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

/// Where a body starts, and where it walks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Post {
    pub at: Position,
    /// Degrees clockwise from facing right.
    pub facing: f32,
    /// A loop. An agent walks it when its brain patrols; the player, until the designer takes over.
    pub route: Vec<Position>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SceneAgent {
    pub id: Id,
    pub order: Order,
    pub name: String,
    /// With none, or one that is gone, it stands still.
    pub brain: Option<Id>,
    /// Agents of different teams are enemies.
    pub team: String,
    pub post: Post,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub id: Id,
    pub order: Order,
    pub kind: PropKind,
    pub at: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    Health,
    Ammo,
    Lamp,
    /// Something to gather.
    Pile,
}

crate::table::item!(Scene, SceneAgent, Prop);

/// Something in a scene is beyond a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} is {value}, but must be from {least} to {most}.")]
pub struct LimitError {
    what: &'static str,
    value: usize,
    least: usize,
    most: usize,
}

impl LimitError {
    fn unless_within(what: &'static str, value: usize, least: usize, most: usize) -> Result<(), Self> {
        (least..=most).contains(&value).then_some(()).ok_or(Self { what, value, least, most })
    }
}

impl Position {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

impl Post {
    pub fn at(at: Position) -> Self {
        Self { at, ..Self::default() }
    }
}

impl SceneAgent {
    pub fn new(name: impl Into<String>, order: Order, brain: Option<Id>, post: Post) -> Self {
        Self { id: Id::fresh(), order, name: name.into(), brain, team: String::new(), post }
    }
}

impl Prop {
    pub fn new(order: Order, kind: PropKind, at: Position) -> Self {
        Self { id: Id::fresh(), order, kind, at }
    }
}

impl PropKind {
    pub const ALL: [Self; 4] = [Self::Health, Self::Ammo, Self::Lamp, Self::Pile];

    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Health => "health pack",
            Self::Ammo => "ammo box",
            Self::Lamp => "lamp",
            Self::Pile => "pile",
        }
    }
}

impl Scene {
    /// A scene with nobody in it.
    pub fn new(name: impl Into<String>, order: Order, ground: Ground) -> Self {
        let (agents, props) = Default::default();
        Self { id: Id::fresh(), order, name: name.into(), ground, player: None, agents, props }
    }

    pub fn check_limits(&self) -> Result<(), LimitError> {
        let within = |what, count| LimitError::unless_within(what, count, 0, MOST_PER_SCENE);
        within("The number of agents in a scene", self.agents.len())?;
        within("The number of props in a scene", self.props.len())?;
        let mut posts = self.player.iter().chain(self.agents.iter().map(|agent| &agent.post));
        posts.try_for_each(|post| within("The number of points in a route", post.route.len()))
    }

    /// The names of its teams, in the order of their first agents.
    pub fn teams(&self) -> Vec<&str> {
        let mut seen = foldhash::HashSet::default();
        self.agents.ordered().into_iter().map(|agent| agent.team.trim()).filter(|team| seen.insert(*team)).collect()
    }

    /// The edit that changes one agent.
    pub fn with_agent(&self, agent: SceneAgent) -> Edit {
        let mut scene = self.clone();
        scene.agents.put(agent);
        Edit::PutScene(scene)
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
