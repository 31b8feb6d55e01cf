//! Making the stage from a scene, and keeping up with edits to it.

use std::sync::Arc;

use glam::Vec2;
use wits_model::scene::{self, Bulk, PLAYER, PLAYER_TAG, Scene, SceneAgent, Tag};
use wits_model::{Id, Order, Project};

use super::{Aftermath, Stage, position};
use crate::ground::terrain::{Patch, cell_of, middle_of, vector, within};
use crate::laws::{Laws, sane};
use crate::things::object::Door;
use crate::{Body, Object, Terrain, Thing, Track, Zone};

impl Stage {
    /// `terrain` is kept if it is the scene's, since a large one takes time to survey.
    pub(crate) fn new(project: &Project, scene: &Scene, terrain: Terrain, seed: u64, after: &mut Aftermath) -> Self {
        let (bodies, objects, zones, tracks, noises, shots, cues) = Default::default();
        let (body_index, object_index, shared, queues, contacts, gone) = Default::default();
        let laws = Arc::new(Laws::of(project));
        let mut stage = Self {
            tick: 0,
            is_mirror: false,
            terrain,
            bodies,
            objects,
            zones,
            tracks,
            noises,
            shots,
            seed,
            laws,
            cues,
            body_index,
            object_index,
            shared,
            queues,
            contacts,
            gone,
            spawned: 0,
            serials: Default::default(),
            noise_index: Default::default(),
            brightest: 0.0,
        };
        stage.follow(project, scene);
        stage.terrain.version = 0;
        stage.give_cues(after);
        stage.settle(after, 0.0);
        stage
    }

    /// Takes on an edited scene. Whatever is still in it carries on from where it is.
    pub(crate) fn follow(&mut self, project: &Project, scene: &Scene) {
        (self.laws, self.cues) = (Arc::new(Laws::of(project)), scene.cues.clone());
        let track = |route: &scene::Route| Some((route.id, Arc::new(Track::of(route, &scene.ground)?)));
        self.tracks = scene.routes.iter().filter_map(track).collect();
        self.zones = scene.zones.iter().map(|zone| self.zone_of(zone, scene)).collect();

        let placed =
            scene.objects.iter().filter(|it| !self.gone.contains(&it.id)).map(|it| (Arc::new(it.clone()), false));
        let cards = placed.chain(self.objects.iter().filter(|it| it.is_spawned).map(|it| (it.card.clone(), true)));
        let objects = cards.filter(|(card, _)| scene.ground.is_open(card.at)).filter_map(|(card, is_spawned)| {
            let mut object = self.object_of(card, is_spawned)?;
            if let Some(earlier) = self.object(object.id).filter(|earlier| earlier.card.latch == object.card.latch) {
                object.thing.carry_on(earlier);
                (object.door, object.emptied) = (earlier.door, earlier.emptied);
            }
            Some(object)
        });
        self.objects = objects.collect();
        self.objects.sort_by_key(|object| object.id);
        self.terrain.update(Some(&scene.ground), self.obstacles());

        let placed = scene.agents.iter().filter(|agent| agent.id != PLAYER).cloned().chain(player_card(scene));
        let placed = placed.filter(|card| !self.gone.contains(&card.id)).map(|card| (Arc::new(card), false));
        let cards = placed.chain(self.bodies.iter().filter(|it| it.is_spawned).map(|it| (it.card.clone(), true)));
        let bodies = cards.map(|(card, is_spawned)| {
            let body = self.body_of(card, is_spawned);
            match self.body(body.id).filter(|earlier| earlier.is_director == body.is_director) {
                Some(earlier) => self.carrying_on(body, earlier),
                None => body,
            }
        });
        self.bodies = bodies.collect();
        self.bodies.sort_by_key(|body| body.id);
        self.reindex();
        self.work_doors();
    }

    /// Gives a game's agent the outline of a body, for its name and its brain.
    pub(crate) fn outline(&mut self, id: Id, name: &str, brain: Option<Id>) {
        if self.body(id).is_some_and(|body| (&*body.card.name, body.card.brain) == (name, brain)) {
            return;
        }
        let card = SceneAgent { id, ..SceneAgent::new(name, Order::default(), brain, None) };
        let body = self.body_of(card.into(), true);
        match position(&self.bodies, id) {
            Ok(index) => self.bodies[index] = body,
            Err(index) => self.bodies.insert(index, body),
        }
    }

    /// Writes on the player's card which brain drives it.
    pub(crate) fn give_player(&mut self, brain: Option<Id>) {
        if let Some(player) = self.bodies.last_mut().filter(|it| it.id == PLAYER && it.card.brain != brain) {
            Arc::make_mut(&mut player.card).brain = brain;
        }
    }

    /// Picks a body up and puts it down on the floor nearest to a point.
    pub(crate) fn put(&mut self, id: Id, at: Vec2) {
        if let Ok(index) = position(&self.bodies, id) {
            (self.bodies[index].thing.at, self.bodies[index].progress) = (self.terrain.place(at), None);
            self.index_bodies();
            self.work_doors();
        }
    }

    pub(super) fn obstacles(&self) -> Vec<(glam::IVec2, Patch)> {
        let obstacle = |object: &Object| match object.bulk() {
            Bulk::Cover => Some((cell_of(object.at), Patch::Cover)),
            Bulk::Door if object.door == Door::Shut => Some((cell_of(object.at), Patch::Wall)),
            Bulk::Door if !object.is_open() => Some((cell_of(object.at), Patch::Screen)),
            _ => None,
        };
        self.objects.iter().filter_map(obstacle).collect()
    }

    fn zone_of(&self, zone: &scene::Zone, scene: &Scene) -> Zone {
        let [from, to] = [zone.from, zone.to].map(|corner| within(&scene.ground, corner));
        let thing = Thing::new(zone.id, from.midpoint(to), self.laws.plain.clone(), zone.own_tags());
        Zone {
            thing,
            name: zone.name.as_str().into(),
            half: (to - from).abs() / 2.0,
            by: Tag::of(&zone.by),
            effects: zone.effects.as_slice().into(),
        }
    }

    /// None if its kind is gone.
    pub(super) fn object_of(&self, card: Arc<scene::Object>, is_spawned: bool) -> Option<Object> {
        let make = self.laws.make(card.kind)?;
        let at = if make.kind.fixture()?.bulk == Bulk::Nothing {
            vector(card.at)
        } else {
            middle_of(cell_of(vector(card.at)))
        };
        let (thing, door) = (Thing::new(card.id, at, make.clone(), card.own_tags()), Door::of(card.latch));
        Some(Object { thing, card, is_spawned, door, emptied: None })
    }

    pub(super) fn body_of(&self, card: Arc<SceneAgent>, is_spawned: bool) -> Body {
        let (laws, post) = (&self.laws, card.post.clone().unwrap_or_default());
        let make = post.kind.and_then(|kind| laws.make(kind)).filter(|make| make.kind.physique().is_some());
        let make = make.unwrap_or(if card.id == PLAYER { &laws.plain_player } else { &laws.plain });
        let home = if card.post.is_some() { self.terrain.place(vector(post.at)) } else { Vec2::ZERO };
        let facing = Vec2::from_angle(sane(post.facing).to_radians()).normalize_or(Vec2::X);
        // No team that can be typed has this name.
        let own_side = (card.id == PLAYER).then(|| Tag::of("\0")).flatten();
        Body {
            thing: Thing::new(card.id, home, laws.tailored(make, &card.values), card.own_tags()),
            team: Tag::of(&card.team).or(own_side),
            is_director: card.post.is_none(),
            died: None,
            facing,
            velocity: Vec2::ZERO,
            is_spawned,
            speech: None,
            hit: None,
            telegraph: None,
            guard: None,
            blocked: None,
            route: post.route.and_then(|route| self.tracks.get(&route)).cloned(),
            progress: None,
            home,
            home_facing: facing,
            stride: 0.0,
            impatience: 0,
            card,
        }
    }

    /// A body, with the life that an earlier version of it has led.
    fn carrying_on(&self, body: Body, earlier: &Body) -> Body {
        let Body { mut thing, team, card, route, home, home_facing, .. } = body;
        thing.carry_on(earlier);
        if !earlier.is_director {
            thing.at = self.terrain.place(earlier.at);
        }
        let progress = earlier.progress.filter(|_| route == earlier.route);
        Body { thing, team, card, route, progress, home, home_facing, ..earlier.clone() }
    }
}

fn player_card(scene: &Scene) -> Option<SceneAgent> {
    let player = scene.player.clone()?;
    let card = SceneAgent::new("the player", Order::default(), None, Some(player.post));
    Some(SceneAgent { id: PLAYER, variant: player.variant, team: player.team, tags: PLAYER_TAG.to_owned(), ..card })
}
