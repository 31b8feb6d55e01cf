//! What touching sets off: meetings, zones, and objects that are used by touch.

use wits_model::Id;
use wits_model::scene::{Bulk, Effect, Impact, Party, Use};
use wits_model::world::Event;

use super::{Aftermath, Stage};
use crate::messages::letter::Letter;
use crate::{Body, CLEARANCE, DT, Thing, What, least};

/// The gap at which two bodies touch, and how far from an object's middle a body's edge does.
const GRAZE: f32 = 0.1;
const OBJECT_RADIUS: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Contact {
    Inside { zone: Id, body: Id },
    Meeting { meeting: Id, first: Id, second: Id },
}

impl Stage {
    pub(super) fn touch(&mut self, after: &mut Aftermath) {
        self.use_by_touch(after);
        let mut now = Vec::new();
        if !self.zones.is_empty() || !self.laws.meetings.is_empty() {
            self.bodies.iter().filter(|body| body.is_present()).for_each(|body| self.contacts_of(body, &mut now));
        }
        now.sort_unstable();
        let before = std::mem::take(&mut self.contacts);
        now.iter().for_each(|contact| self.meet(*contact, before.binary_search(contact).is_err(), after));
        for contact in before.iter().filter(|contact| now.binary_search(contact).is_err()) {
            if let Contact::Inside { zone, body } = *contact {
                after.mail.push((body, 0, Letter::Zone { event: Event::LeftZone, zone }));
            }
        }
        self.contacts = now;
    }

    fn contacts_of(&self, body: &Body, contacts: &mut Vec<Contact>) {
        let zones = || self.zones.iter().filter(|zone| zone.contains(body.at));
        contacts.extend(zones().map(|zone| Contact::Inside { zone: zone.id, body: body.id }));
        let meetings = || self.laws.meetings.iter().map(|(id, (_, tags))| (*id, *tags));
        if !meetings().any(|(_, tags)| tags.iter().any(|tag| body.has(*tag))) {
            return;
        }
        let reach = body.radius() + CLEARANCE + 0.3;
        let bodies = self
            .bodies_near(body.at, reach)
            .filter(|other| other.id > body.id && other.at.distance(body.at) <= body.radius() + other.radius() + GRAZE);
        let objects = self.objects_near(body.at, reach).filter(|object| {
            let edge =
                if object.bulk() == Bulk::Nothing { body.radius() + OBJECT_RADIUS } else { 0.5 + CLEARANCE + GRAZE };
            !object.is_empty() && object.at.distance(body.at) <= edge
        });
        let near = bodies.map(|it| &it.thing).filter(|it| self.terrain.is_in_view(body.at, it.at));
        for other in near.chain(objects.map(|it| &it.thing)).chain(zones().map(|it| &it.thing)) {
            for (first, second) in [(&body.thing, other), (other, &body.thing)] {
                let matching = meetings().filter(|(_, tags)| first.has(tags[0]) && second.has(tags[1]));
                contacts.extend(matching.map(|(meeting, _)| Contact::Meeting {
                    meeting,
                    first: first.id,
                    second: second.id,
                }));
            }
        }
    }

    fn meet(&self, contact: Contact, is_new: bool, after: &mut Aftermath) {
        match contact {
            Contact::Inside { zone, body } if is_new => {
                after.mail.push((body, 0, Letter::Zone { event: Event::EnteredZone, zone }));
                let set_off = self.zone(zone).filter(|zone| self.body(body).is_some_and(|body| body.has(zone.by)));
                self.set_off(set_off.iter().flat_map(|zone| zone.effects.iter()), [Some(body), Some(zone)], after);
            }
            Contact::Inside { .. } => {}
            Contact::Meeting { meeting, first, second } => {
                let (meeting, _) = &self.laws.meetings[&meeting];
                let due = meeting.effects.iter().filter_map(|effect| match effect.impact {
                    Impact::Add { attribute, amount } if meeting.lasting => {
                        Some(Impact::Add { attribute, amount: amount * DT }.on(effect.on.clone()))
                    }
                    _ => is_new.then(|| effect.clone()),
                });
                self.set_off(&due.collect::<Vec<Effect>>(), [Some(first), Some(second)], after);
                if is_new {
                    [first, second].into_iter().for_each(|who| after.note(self.tick, who, What::Met(meeting.id)));
                }
            }
        }
    }

    /// Each such object goes to the nearest body that touches it and has a use for it.
    fn use_by_touch(&self, after: &mut Aftermath) {
        for (object, offer) in self.objects.iter().filter_map(|it| Some((it, it.offer().filter(|it| it.by_touch)?))) {
            let takers =
                self.bodies_near(object.at, CLEARANCE + OBJECT_RADIUS).filter(|body| is_changed_by(offer, body));
            if let Some(body) = least(takers, |body| body.at.distance(object.at)) {
                self.set_off(&offer.effects, [Some(body.id), Some(object.id)], after);
            }
        }
    }
}

/// A use that does nothing to its user's attributes, such as a pressure plate's, is for anybody.
fn is_changed_by(offer: &Use, user: &Thing) -> bool {
    let is_named =
        |attribute| offer.effects.iter().any(|it| it.on == Party::First && it.impact.subject() == Some(attribute));
    let mut named = user.make.gauges.iter().zip(&user.values).filter(|(gauge, _)| is_named(gauge.attribute)).peekable();
    named.peek().is_none()
        || named.any(|(gauge, now)| {
            (now + offer.change(&Party::First, gauge.attribute, *now)).clamp(gauge.min, gauge.max) != *now
        })
}
