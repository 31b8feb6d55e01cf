//! The actions that take no time: speaking, changing attributes, a team's affairs, and a director's.

use wits_model::scene::Impact;
use wits_model::world::Action;

use super::{Progress, Task, Turn};
use crate::Mix;
use crate::agent::binding::Doing;
use crate::messages::intent::{Audience, Deed};

impl Task {
    pub(super) fn at_once(&self, turn: &mut Turn) -> Progress {
        match self.deed(turn) {
            Ok(deed) => turn.intent.deeds.push(deed),
            Err(reason) => return Progress::Failed(reason),
        }
        Progress::Done
    }

    fn deed(&self, turn: &mut Turn) -> Result<Deed, &'static str> {
        let Doing::Sandbox { action, tag, item, start, variants } = self.doing else { return Err("it is a stand-in") };
        let (given, myself) = (&self.arguments, Audience::One(turn.me.id));
        let item = item.ok_or("what it is for has not been chosen, under In the sandbox");
        let whom =
            |otherwise| given.entity.map_or(Ok(otherwise), |it| it.map(Audience::One).ok_or("its target is none"));
        let (tagged, values) = (Audience::Tagged(tag), || given.message.clone());
        let [value, amount] = ["value", "by"].map(|name| given.number(name).unwrap_or(0.0));
        Ok(match action {
            Action::SetAttribute | Action::ChangeAttribute if given.entity.is_some() && !turn.me.is_alive() => {
                return Err("it is dead");
            }
            Action::SetAttribute => Deed::Affect(whom(myself)?, Impact::Set { attribute: item?, value }),
            Action::ChangeAttribute => Deed::Affect(whom(myself)?, Impact::Add { attribute: item?, amount }),
            Action::Breed => turn.me.is_present().then_some(Deed::Breed).ok_or("it has no living body")?,
            Action::Shout => Deed::Shout { event: item?, values: values() },
            Action::Share => Deed::Share { sense: item?, value: *given.message.first().ok_or("it has no value")? },
            Action::Contribute => Deed::Contribute { sense: item?, amount, start },
            Action::OpenDoor => Deed::Affect(whom(tagged)?, Impact::Open),
            Action::ShutDoor => Deed::Affect(whom(tagged)?, Impact::Shut),
            Action::Spawn => match (given.point, tag) {
                (Some(point), _) => Deed::SpawnAt { kind: item?, point },
                (None, None) => Deed::Affect(myself, Impact::Spawn { kind: item?, count: 1 }),
                (None, Some(_)) => {
                    let hosts: Vec<_> = turn.stage.things(tag).collect();
                    // A draw of a set width, so that it is the same on every machine.
                    let host = hosts
                        .get(turn.random.u32(..hosts.len().max(1) as u32) as usize)
                        .ok_or("nothing has the tag")?;
                    Deed::Affect(Audience::One(host.id), Impact::Spawn { kind: item?, count: 1 })
                }
            },
            Action::Remove => Deed::Remove(whom(if tag.is_some() { tagged } else { myself })?),
            Action::Order => Deed::Order { to: whom(tagged)?, event: item?, values: values() },
            Action::Adjust => Deed::Affect(whom(tagged)?, Impact::Put { entry: item?, value }),
            Action::Blend => Deed::Blend(whom(tagged)?, Mix::between(variants, given.number("share").unwrap_or(0.0))),
            Action::Say => Deed::Say(given.text.clone().unwrap_or_default()),
            _ => return Err("it takes time"),
        })
    }
}
