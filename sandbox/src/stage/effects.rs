//! Effects are gathered through a tick and applied at its end: first all that set, then all that add, then the rest.

use wits_model::Id;
use wits_model::scene::{Effect, Impact, Party, Tag};

use super::spawning::Arrival;
use super::{Aftermath, NoiseKind, Stage};
use crate::laws::{AMOUNT, HEALTH, sane};
use crate::messages::intent::Audience;
use crate::messages::letter::{Cargo, Letter};
use crate::ticks;

/// An impact on one thing.
pub(super) struct Stroke {
    target: Id,
    other: Option<Id>,
    impact: Impact,
}

impl Stage {
    /// With the blank tag it is every agent and the player.
    pub(super) fn audience(&self, audience: Audience) -> Vec<Id> {
        let tag = match audience {
            Audience::One(id) => return vec![id],
            Audience::Tagged(tag) => tag,
        };
        let rest = self.objects.iter().map(|object| &object.thing).chain(self.zones.iter().map(|zone| &zone.thing));
        let things = self.bodies.iter().map(|body| &body.thing).chain(rest.filter(|_| tag.is_some()));
        things.filter(|thing| thing.has(tag)).map(|thing| thing.id).collect()
    }

    pub(super) fn affect(&self, audience: Audience, other: Option<Id>, impact: Impact, after: &mut Aftermath) {
        let targets = match (audience, impact) {
            (Audience::Tagged(None), Impact::Open | Impact::Shut) => self.objects.iter().map(|it| it.id).collect(),
            (Audience::Tagged(None), Impact::Spawn { kind, count }) => {
                return after.arrivals.push(Arrival::Near { kind, host: None, count });
            }
            (Audience::Tagged(None), Impact::Fill { kind }) => {
                return after.arrivals.push(Arrival::Filling { kind, zone: None });
            }
            _ => self.audience(audience),
        };
        after.strokes.extend(targets.into_iter().map(|target| Stroke { target, other, impact }));
    }

    pub(super) fn set_off<'a>(
        &self,
        effects: impl IntoIterator<Item = &'a Effect>,
        [first, second]: [Option<Id>; 2],
        after: &mut Aftermath,
    ) {
        for Effect { on, impact } in effects {
            let (audience, other) = match on {
                Party::First => (first.map(Audience::One), second),
                Party::Second => (second.map(Audience::One), first),
                Party::Tagged(tag) => (Some(Audience::Tagged(Tag::of(tag))), first),
            };
            audience.into_iter().for_each(|audience| self.affect(audience, other, *impact, after));
        }
    }

    pub(super) fn give_cues(&self, after: &mut Aftermath) {
        for cue in self.cues.iter() {
            let repeats = |since: u64| cue.every.is_some_and(|every| since.is_multiple_of(ticks(every).max(1)));
            if self.tick.checked_sub(ticks(cue.at)).is_some_and(|since| since == 0 || repeats(since)) {
                self.set_off(&cue.effects, [None; 2], after);
            }
        }
    }

    pub(super) fn apply_strokes(&mut self, after: &mut Aftermath) {
        let mut strokes = std::mem::take(&mut after.strokes);
        let handed = strokes.iter().enumerate().flat_map(|(index, stroke)| self.handed_over(stroke, &strokes[..index]));
        strokes.extend(handed.flatten().collect::<Vec<_>>());
        strokes.sort_by_key(|stroke| match stroke.impact {
            Impact::Set { .. } | Impact::Shut => 0,
            Impact::Add { .. } => 1,
            _ => 2,
        });
        strokes.iter().for_each(|stroke| self.apply(stroke, after));
        if strokes.iter().any(|stroke| matches!(stroke.impact, Impact::Open | Impact::Shut)) {
            self.terrain.update(None, self.obstacles());
        }
    }

    /// A hand-over as a loss and a gain. What is handed to two at once goes to the first.
    fn handed_over(&self, stroke: &Stroke, earlier: &[Stroke]) -> Option<[Stroke; 2]> {
        let Impact::HandOver { attribute } = stroke.impact else { return None };
        let is_first = earlier.iter().all(|it| (it.target, it.impact) != (stroke.target, stroke.impact));
        let (amount, taker) = (self.thing(stroke.target)?.attribute(attribute), stroke.other.filter(|_| is_first)?);
        let add = |(target, amount)| Stroke { target, other: None, impact: Impact::Add { attribute, amount } };
        Some([(stroke.target, -amount), (taker, amount)].map(add))
    }

    fn apply(&mut self, &Stroke { target, other, impact }: &Stroke, after: &mut Aftermath) {
        let mut change = |attribute, change: &dyn Fn(f32) -> f32| {
            if let Some((slot, thing)) = self.thing_mut(target).and_then(|it| Some((it.make.slot(attribute)?, it))) {
                thing.values[slot] = change(thing.values[slot]);
            }
        };
        match impact {
            Impact::Set { attribute, value } => change(attribute, &|_| sane(value)),
            Impact::Add { attribute, amount } => change(attribute, &|now| now + sane(amount)),
            Impact::HandOver { .. } => {}
            Impact::End => {
                let slot = if self.body(target).is_some() { HEALTH } else { AMOUNT };
                self.thing_mut(target).into_iter().for_each(|thing| thing.values[slot] = f32::MIN);
            }
            Impact::Tell { event } => {
                let place = other.and_then(|other| self.thing(other)).map(|thing| thing.at);
                let cargo = Cargo { values: Vec::new(), place, sender: other };
                after.mail.push((target, 0, Letter::Event { event, cargo }));
            }
            Impact::Put { entry, value } => after.mail.push((target, 0, Letter::Put { entry, value: sane(value) })),
            Impact::Open | Impact::Shut => {
                self.swing(target, impact == Impact::Open);
            }
            Impact::Noise => {
                self.thing(target)
                    .map(|thing| thing.at)
                    .into_iter()
                    .for_each(|at| self.sound(NoiseKind::Stone, at, None));
            }
            Impact::Spawn { kind, count } => after.arrivals.push(Arrival::Near { kind, host: Some(target), count }),
            Impact::Fill { kind } => after.arrivals.push(Arrival::Filling { kind, zone: Some(target) }),
        }
    }
}
