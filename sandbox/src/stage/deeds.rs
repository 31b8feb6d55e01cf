//! What bodies do besides moving. Each deed sees the stage as it was when the tick began.

use wits_model::Id;
use wits_model::scene::Stat;
use wits_runtime::Value;

use super::spawning::Arrival;
use super::{Aftermath, NoiseKind, Stage};
use crate::laws::{AMMO, sane};
use crate::messages::intent::{Audience, Deed, Intent};
use crate::messages::letter::{Cargo, Letter};
use crate::ticks;

const SPEECH: u64 = ticks(2.5);

impl Stage {
    pub(super) fn do_deeds(&mut self, intents: &[Intent], after: &mut Aftermath) {
        let deeds =
            || intents.iter().enumerate().flat_map(|(doer, intent)| intent.deeds.iter().map(move |deed| (doer, deed)));
        // What is added to a team's value counts on top of what is set in the same tick, and nobody is put back at
        // their start until all blows have landed.
        let is_late = |deed: &Deed| matches!(deed, Deed::Contribute { .. } | Deed::Respawn);
        for (doer, deed) in deeds().filter(|(_, deed)| !is_late(deed)).chain(deeds().filter(|(_, deed)| is_late(deed)))
        {
            self.act(doer, deed, after);
        }
    }

    fn act(&mut self, doer: usize, deed: &Deed, after: &mut Aftermath) {
        let body = &self.bodies[doer];
        let (id, team, place) = (body.id, body.team, Some(body.at).filter(|_| !body.is_director));
        let letter = |event: &Id, values: &Vec<Value>| Letter::Event {
            event: *event,
            cargo: Cargo { values: values.clone(), place, sender: Some(id) },
        };
        match deed {
            Deed::Shoot { direction, target, damage } => self.shoot(doer, *direction, *target, *damage),
            Deed::Strike { victim, damage } => self.strike(doer, *victim, *damage),
            Deed::Glance { victim } => self.glance(doer, *victim),
            Deed::Slam { reach, damage } => self.slam(doer, *reach, *damage),
            Deed::Throw(at) => self.sound(NoiseKind::Stone, *at, Some(doer)),
            Deed::Say(text) => self.bodies[doer].speech = Some((text.clone(), self.tick + SPEECH)),
            Deed::Use(object) => {
                let effects = self.object(*object).and_then(|object| object.offer()).map_or(&[][..], |it| &it.effects);
                self.set_off(effects, [Some(id), Some(*object)], after);
            }
            Deed::Reload => self.bodies[doer].thing.values[AMMO] = body.make.gauges[AMMO].start,
            Deed::Respawn => self.respawn(doer, after),
            Deed::Breed => after.arrivals.push(Arrival::Born { parent: id }),
            Deed::Affect(audience, impact) => self.affect(*audience, Some(id), *impact, after),
            Deed::Remove(audience) => after.removals.extend(self.audience(*audience)),
            Deed::Blend(audience, mix) => {
                after.mail.extend(self.audience(*audience).into_iter().map(|other| (other, 0, Letter::Vary(*mix))));
            }
            Deed::SpawnAt { kind, point } => after.arrivals.push(Arrival::At { kind: *kind, point: *point }),
            Deed::Shout { event, values } => {
                let allies =
                    self.bodies.iter().filter(|other| other.team == team && other.id != id && other.is_alive());
                let voice = if body.is_director { f32::INFINITY } else { body.make.stat(Stat::Voice) };
                let hearers = allies.filter(|ally| self.carries(body.at, voice, ally));
                after
                    .mail
                    .extend(hearers.map(|it| (it.id, ticks(it.make.stat(Stat::Reaction)), letter(event, values))));
                place.into_iter().for_each(|at| self.sound(NoiseKind::Shout, at, Some(doer)));
            }
            Deed::Order { to, event, values } => {
                let others =
                    self.audience(*to).into_iter().filter(|other| *other != id || matches!(to, Audience::One(_)));
                after.mail.extend(others.map(|other| (other, 0, letter(event, values))));
            }
            Deed::Share { sense, value } => _ = self.shared.insert((team, *sense), *value),
            Deed::Contribute { sense, amount, start } => {
                let so_far = self.shared(team, *sense).and_then(Value::as_number).unwrap_or(*start);
                self.shared.insert((team, *sense), Value::Number(so_far + sane(*amount)));
            }
        }
    }
}
