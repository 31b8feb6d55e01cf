//! The values of the sandbox's senses and lists, for one body at one moment.

use wits_model::scene::{Attribute, Party, Tag};
use wits_model::world::{Column, FAR_AWAY, Line, List, Sense};
use wits_model::{Id, UpAxis};
use wits_runtime::Value;

use super::binding::{BoundList, BoundSense, lifted, plainest};
use crate::messages::intent::Claim;
use crate::{Body, DT, Mark, Perception, Stage, Telegraph, Thing};

/// The part of full health below which it is low.
const LOW_HEALTH: f32 = 0.3;

#[derive(Clone, Copy)]
pub(crate) struct Senses<'a> {
    pub stage: &'a Stage,
    pub me: &'a Body,
    pub perception: &'a Perception,
    pub up: UpAxis,
}

impl<'a> Senses<'a> {
    /// None leaves the sense as it is.
    pub fn value(self, bound: &BoundSense) -> Option<Value> {
        let Self { stage, me, perception, up } = self;
        // Until there is something to remember, a point is where the body started, which is safe to walk to.
        let place = |mark: Option<Mark>| lifted(mark.map_or(me.home, |mark| mark.at), up);
        let nearest = || self.seen(bound.tag).next();
        Some(match bound.sense {
            Sense::SeesEnemy => Value::Flag(perception.seen.is_some()),
            Sense::Enemy => Value::Entity(perception.seen.map(|enemy| enemy.to_bits())),
            Sense::EnemyDistance => Value::Number(perception.last_seen.map_or(FAR_AWAY, |it| it.at.distance(me.at))),
            Sense::EnemyPosition => place(perception.last_seen),
            Sense::UnseenFor => {
                Value::Number(perception.last_seen.map_or(FAR_AWAY, |it| (stage.tick - it.tick) as f32 * DT))
            }
            Sense::InLight => {
                Value::Flag(perception.seen.and(perception.last_seen).is_some_and(|it| stage.is_lit(it.at)))
            }
            Sense::Sees => Value::Flag(nearest().is_some()),
            Sense::Nearest => Value::Entity(nearest().map(|thing| thing.id.to_bits())),
            Sense::NearestDistance => Value::Number(nearest().map_or(FAR_AWAY, |thing| thing.at.distance(me.at))),
            Sense::Sound => Value::Flag(me.is_alive() && perception.has_just_heard(stage.tick)),
            Sense::NoisePosition => place(perception.last_heard),
            Sense::Health => Value::Number(me.health()),
            Sense::LowHealth => Value::Flag(me.share(Attribute::HEALTH) < LOW_HEALTH),
            Sense::Dead => Value::Flag(!me.is_alive()),
            Sense::HitFrom => place(perception.last_hit),
            Sense::HighComing => Value::Flag(self.coming() == Some(Line::High)),
            Sense::MiddleComing => Value::Flag(self.coming() == Some(Line::Middle)),
            Sense::LowComing => Value::Flag(self.coming() == Some(Line::Low)),
            Sense::Ammo => Value::Number(me.ammo()),
            Sense::Carrying => Value::Number(me.amount()),
            Sense::Attribute => Value::Number(me.attribute(bound.item?)),
            Sense::Myself => Value::Entity(Some(me.id.to_bits())),
            Sense::Position => lifted(me.at, up),
            Sense::Home => lifted(me.home, up),
            Sense::Progress => Value::Number(me.progress.unwrap_or(0.0)),
            Sense::InCover => Value::Flag(perception.lead().is_some_and(|threat| {
                stage.terrain.shelter(me.at, threat).is_some() || !stage.terrain.is_in_view(threat, me.at)
            })),
            Sense::InZone => Value::Flag(
                stage.zones.iter().any(|zone| me.is_present() && zone.has(bound.tag) && zone.contains(me.at)),
            ),
            Sense::Population => Value::Number(stage.population(bound.tag) as f32),
            Sense::Average => Value::Number(self.average(bound.tag, bound.item?)),
            Sense::TeamValue => stage.shared(me.team, bound.entry)?,
            Sense::HasToken => Value::Flag(stage.has_token(me.id)),
        })
    }

    /// The dead count, so that a fallen player's health is 0.
    fn average(self, tag: Option<Tag>, attribute: Id) -> f32 {
        let bodies = self.stage.bodies.iter().filter(|body| !body.is_director).map(|body| &**body);
        let things = bodies.chain(self.stage.objects.iter().map(|object| &**object)).filter(|thing| thing.has(tag));
        let (sum, count) = things.fold((0.0, 0.0), |(sum, count), it| (sum + it.attribute(attribute), count + 1.0));
        if count > 0.0 { sum / count } else { 0.0 }
    }

    /// The line of the blow that the enemy in sight aims at it.
    fn coming(self) -> Option<Line> {
        match self.stage.body(self.perception.seen?)?.telegraph? {
            Telegraph::Blow { line, at, .. } if at == Some(self.me.id) => Some(line),
            _ => None,
        }
    }

    /// Nearest first.
    fn seen(self, tag: Option<Tag>) -> impl Iterator<Item = &'a Thing> {
        self.perception
            .noticed()
            .filter_map(|sighting| self.stage.thing(sighting.id))
            .filter(move |thing| thing.has(tag))
    }

    /// Row after row, of as many of the nearest things as the list has room for.
    pub fn records(self, bound: &BoundList, cells: &mut Vec<Value>) {
        let Self { stage, me, perception, .. } = self;
        let mut things: Vec<&Thing> = match bound.list {
            List::Seen => self.seen(bound.tag).take(bound.most).collect(),
            List::Enemies => perception
                .noticed()
                .filter(|it| it.is_enemy)
                .take(bound.most)
                .filter_map(|it| stage.thing(it.id))
                .collect(),
            List::Allies => {
                stage.bodies.iter().filter(|it| it.is_present() && !it.is_enemy_of(me)).map(|it| &**it).collect()
            }
            List::Everything | List::Piles => stage.things(bound.tag).collect(),
            List::Uses => {
                stage.objects.iter().filter(|it| it.has(bound.tag) && it.offer().is_some()).map(|it| &**it).collect()
            }
        };
        things.retain(|thing| thing.id != me.id);
        things.sort_by(|a, b| a.at.distance_squared(me.at).total_cmp(&b.at.distance_squared(me.at)));
        cells.clear();
        for thing in things.into_iter().take(bound.most) {
            let cell = |column: Option<Column>| self.cell(thing, column?, bound.list == List::Uses);
            cells.extend(bound.columns.iter().map(|(column, ty)| cell(*column).unwrap_or(plainest(*ty))));
        }
    }

    /// None where the thing has nothing of the sort.
    fn cell(self, thing: &Thing, column: Column, is_advert: bool) -> Option<Value> {
        let Self { stage, me, up, .. } = self;
        let offer = thing.make.kind.offer();
        Some(match column {
            Column::Thing => Value::Entity(Some(thing.id.to_bits())),
            Column::Position => lifted(thing.at, up),
            Column::Distance => Value::Number(thing.at.distance(me.at)),
            Column::Speed => Value::Number(stage.body(thing.id)?.velocity.length()),
            Column::Progress => Value::Number(stage.body(thing.id)?.progress?),
            Column::Duration => Value::Number(offer?.seconds),
            Column::Attribute(it) if is_advert => Value::Number(offer?.change(&Party::First, it, me.attribute(it))),
            Column::Attribute(attribute) => Value::Number(thing.attribute(attribute)),
            Column::Free => Value::Flag(stage.has_room(Claim::Seat { object: thing.id }, me.id)),
            Column::Open => Value::Flag(stage.object(thing.id)?.is_open()),
            Column::Enemy => Value::Flag(stage.body(thing.id)?.is_enemy_of(me)),
            Column::Tagged(tag) => Value::Flag(thing.has(Some(tag))),
        })
    }
}
