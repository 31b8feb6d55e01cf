//! The values of the sandbox's senses and lists, for one body at one moment.

use glam::Vec2;
use wits_model::UpAxis;
use wits_model::scene::PropKind;
use wits_model::world::{Column, FAR_AWAY, List, Sense};
use wits_runtime::Value;

use crate::binding::{BoundList, lifted, plainest};
use crate::perception::Perception;
use crate::{Body, BodyId, Mark, Stage};

const LOW_HEALTH: f32 = 30.0;

pub(crate) struct Senses<'a> {
    pub stage: &'a Stage,
    pub me: &'a Body,
    pub perception: &'a Perception,
    pub up: UpAxis,
}

/// A record of a list.
struct Thing {
    entity: u64,
    at: Vec2,
    health: f32,
    amount: u32,
}

impl Senses<'_> {
    pub fn value(&self, sense: Sense) -> Value {
        let Self { stage, me, perception, up } = *self;
        let seen = perception.seen.and_then(|seen| stage.body(seen));
        // Until there is something to remember, a point is where the body started, which is safe to walk to.
        let place = |mark: Option<Mark>| lifted(mark.map_or(me.home, |mark| mark.at), up);
        match sense {
            Sense::SeesEnemy => Value::Flag(seen.is_some()),
            Sense::Enemy => Value::Entity(perception.seen.map(BodyId::entity)),
            Sense::EnemyDistance => {
                Value::Number(seen.or_else(|| stage.nearest_enemy(me)).map_or(FAR_AWAY, |it| it.at.distance(me.at)))
            }
            Sense::EnemyPosition => place(perception.last_seen),
            Sense::InLight => Value::Flag(seen.is_some_and(|enemy| stage.is_lit(enemy.at))),
            Sense::Sound => Value::Flag(me.is_alive() && perception.last_heard.is_some_and(|it| stage.is_fresh(&it))),
            Sense::NoisePosition => place(perception.last_heard),
            Sense::Health => Value::Number(me.health),
            Sense::LowHealth => Value::Flag(me.health < LOW_HEALTH),
            Sense::Dead => Value::Flag(!me.is_alive()),
            Sense::HitFrom => place(me.hit.into_iter().chain(perception.told_hit).max_by_key(|mark| mark.tick)),
            Sense::Ammo => Value::Number(me.ammo as f32),
            Sense::Position => lifted(me.at, up),
            Sense::Home => lifted(me.home, up),
        }
    }

    /// Row after row, of as many of the nearest things as the list has room for.
    pub fn records(&self, bound: &BoundList) -> Vec<Value> {
        let mut things = self.things(bound.list);
        let distance = |thing: &Thing| thing.at.distance(self.me.at);
        things.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let cells = things.iter().take(bound.most).flat_map(|thing| bound.columns.iter().map(move |it| (thing, it)));
        let values = cells.map(|(thing, (column, ty))| match column {
            Some(Column::Thing) => Value::Entity(Some(thing.entity)),
            Some(Column::Distance) => Value::Number(distance(thing)),
            Some(Column::Health) => Value::Number(thing.health),
            Some(Column::Amount) => Value::Number(thing.amount as f32),
            Some(Column::Position) => lifted(thing.at, self.up),
            None => plainest(*ty),
        });
        values.collect()
    }

    fn things(&self, list: List) -> Vec<Thing> {
        let Self { stage, me, .. } = *self;
        let of_body = |it: &Body| Thing { entity: it.id.entity(), at: it.at, health: it.health, amount: it.gathered };
        match list {
            List::Enemies => stage.enemies_of(me).filter(|enemy| stage.sees(me, enemy.at)).map(of_body).collect(),
            List::Allies => {
                let others = stage.bodies.iter().filter(|other| other.id != me.id && other.is_alive());
                others.filter(|other| !other.is_enemy_of(me)).map(of_body).collect()
            }
            List::Piles => {
                let piles = stage.props.iter().filter(|prop| prop.kind == PropKind::Pile);
                piles.map(|it| Thing { entity: it.id.to_bits(), at: it.at, health: 0.0, amount: it.amount }).collect()
            }
        }
    }
}
