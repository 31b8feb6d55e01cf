//! What a new project and a new scene begin with, so that play works at once.

use super::{Cell, Ground, Player, Position, Post, Route, Scene, SceneAgent};
use crate::world::{Action, Event, Row, Sense};
use crate::{Brain, Graph, GraphKind, Order, Project, unused_name};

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
}
