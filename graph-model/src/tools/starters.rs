//! What a new project, scene or experiment begins with, so that it works at once.

use crate::base::{Id, Order, unused_name};
use crate::data::experiment::{Experiment, Gist, Measure, Moment};
use crate::data::graph::{Graph, GraphKind};
use crate::data::moves::Driver;
use crate::data::scene::{Cell, Ground, PLAYER, Play, Player, Post, Route, Scene, SceneAgent};
use crate::data::world::{Action, Event, Row, Sense};
use crate::data::{Brain, Position, Project};

const SENSES: [Sense; 4] = [Sense::SeesEnemy, Sense::EnemyDistance, Sense::Health, Sense::Ammo];
const ACTIONS: [Action; 8] = [
    Action::Patrol,
    Action::Chase,
    Action::Attack,
    Action::Flee,
    Action::Wander,
    Action::LookAround,
    Action::MoveTo,
    Action::Say,
];

impl Project {
    /// A room with the player and one agent, whose brain is an empty state machine; and words to draw it with.
    pub fn starter() -> Self {
        let mut project = Self::default();
        let rows = SENSES.map(Sense::row).into_iter().chain([Event::Noise.row()]).chain(ACTIONS.map(Action::row));
        for entry in Row::entries(rows, &project) {
            project.vocabulary.put(entry);
        }
        let graph = Graph::new("Guard", Order::nth(0), GraphKind::Machine);
        project.brains.put(Brain::new("Guard", Order::nth(0), graph.id));
        project.graphs.put(graph);
        project.scenes.put(Scene::room(&project));
        project
    }
}

impl Scene {
    /// A new scene for a project: a room with the player, and an agent that has the first brain.
    pub fn room(project: &Project) -> Self {
        let taken = |name: &str| project.scenes.iter().any(|scene| scene.name == name);
        let name = unused_name("Room", taken);
        let mut ground = Ground::floor(24, 18);
        ground.fill([6, 5], [11, 7], Cell::Wall);
        ground.fill([17, 8], [17, 13], Cell::Wall);
        ground.fill([5, 14], [9, 14], Cell::Wall);
        let mut scene = Self::new(name, project.scenes.next_order(), ground);
        let post = Post { facing: 270.0, ..Post::at(Position::new(20.5, 11.5)) };
        scene.player = Some(Player { post, ..Player::default() });
        let route = [(3.5, 2.5), (14.5, 2.5), (14.5, 10.5), (3.5, 10.5)].map(|(x, y)| Position::new(x, y));
        let brain = project.brains.ordered().first().copied();
        let name = format!("{} 1", brain.map_or("Agent", |brain| &brain.name));
        let route = Route::new("Route 1", Order::nth(0), route.to_vec());
        let post = Post { route: Some(route.id), ..Post::at(route.points[0]) };
        scene.routes.put(route);
        scene.agents.put(SceneAgent::new(name, Order::nth(0), brain.map(|brain| brain.id), Some(post)));
        scene
    }

    /// The same scene under a new name, sharing no id with this one.
    pub fn twin(&self, project: &Project) -> Self {
        let name = unused_name(&self.name, |name| project.scenes.iter().any(|scene| scene.name == name));
        let mut twin = Self { id: Id::fresh(), name, order: project.scenes.next_order(), ..self.clone() };
        twin.duplicate(&self.parts(), false);
        twin.remove(|part| part != PLAYER && self.holds(part));
        let renewed = |play: Id| Id::derived(format!("{play} in {}", twin.id).as_bytes());
        twin.plays = self.plays.iter().map(|play| Play { id: renewed(play.id), ..play.clone() }).collect();
        if let Some(Driver::Play(play)) = twin.player.as_mut().and_then(|player| player.driver.as_mut()) {
            *play = renewed(*play);
        }
        twin
    }
}

impl Experiment {
    /// One that asks what a designer would first ask of this scene.
    pub fn new(project: &Project, name: impl Into<String>, scene: Id) -> Self {
        let has_player = project.scenes.get(scene).is_some_and(|scene| scene.player.is_some());
        let (ends, measures) = if has_player {
            let wins = Measure::Whether(Moment::Wins { who: Some(PLAYER) });
            (vec![Moment::Wins { who: None }], vec![wins, Measure::TimeUntil(Moment::Seen { who: PLAYER })])
        } else {
            (Vec::new(), vec![Measure::Count { tag: String::new(), gist: Gist::Last }])
        };
        let (driver, expectations, grid, tuning) = Default::default();
        let (id, order, name) = (Id::fresh(), project.experiments.next_order(), name.into());
        Self { id, order, name, scene, driver, runs: 200, seconds: 60.0, ends, measures, expectations, grid, tuning }
    }
}
