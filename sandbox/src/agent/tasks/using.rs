//! The actions that use an object.

use wits_model::scene::{Attribute, Party, Use};

use super::{HURRY, NO_WAY, Progress, RUN, Task, Turn};
use crate::messages::intent::{Claim, Deed};
use crate::{Object, least, ticks};

/// How far from an object those who wait for it stand.
const QUEUING: f32 = 2.2;
/// How far it looks before it searches the whole scene.
const NEARBY: f32 = 30.0;
/// The metres that it would walk to spare itself a wait.
const WAITING: f32 = 8.0;

impl Task {
    pub(super) fn use_object(&mut self, turn: &mut Turn, is_wanted: impl Fn(&Object) -> bool) -> Progress {
        self.use_at(turn, is_wanted, HURRY)
    }

    pub(super) fn heal(&mut self, turn: &mut Turn) -> Progress {
        if turn.me.share(Attribute::HEALTH) >= 1.0 {
            return Progress::Done;
        }
        let health = turn.me.health();
        let heals = |offer: &Use| offer.change(&Party::First, Attribute::HEALTH, health) > 0.0;
        self.use_at(turn, |object| object.offer().is_some_and(heals), RUN)
    }

    fn use_at(&mut self, turn: &mut Turn, is_wanted: impl Fn(&Object) -> bool, gait: f32) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        let chosen = self.choose(turn, is_wanted);
        let Some((object, offer)) = chosen.and_then(|object| Some((object, object.offer()?))) else {
            return Progress::Failed("there is nothing to use, or it is empty");
        };
        if self.mark.replace((object.id, object.at)).is_none_or(|(was, _)| was != object.id) {
            self.next_phase(None);
        }
        let claim = Claim::Seat { object: object.id };
        turn.intent.claims.push((claim, seats(object, offer)));
        let (is_served, is_there) = (stage.is_served(claim, me.id), turn.is_at(object));
        if is_there && is_served {
            self.path.clear();
            turn.face(object.at);
            return self.after(ticks(offer.seconds), Deed::Use(object.id), turn);
        }
        // One who is jostled away keeps what it has done so far, and one who waits has done nothing yet.
        self.phase_began = if is_served { (self.phase_began + 1).min(self.age) } else { self.age };
        if !is_served && me.at.distance(object.at) < QUEUING {
            self.path.clear();
            return Progress::Running;
        }
        if self.go(turn, object.at, gait) == Progress::Running { Progress::Running } else { NO_WAY }
    }

    /// What it was given. Or else it keeps to its first choice, since the way there may at first lead nearer to another.
    fn choose<'a>(&self, turn: &Turn<'a>, is_wanted: impl Fn(&Object) -> bool) -> Option<&'a Object> {
        let (me, stage) = (turn.me, turn.stage);
        if let Some(given) = self.arguments.entity {
            return stage.object(given?);
        }
        let is_usable = |object: &&Object| object.offer().is_some() && is_wanted(object);
        self.mark.and_then(|(id, _)| stage.object(id)).filter(is_usable).or_else(|| {
            let in_reach = |radius| {
                stage
                    .objects_near(me.at, radius)
                    .filter(is_usable)
                    .filter(|it| stage.terrain.approach(me.at, it.at).is_some())
            };
            let wait = |it: &Object| if stage.has_room(Claim::Seat { object: it.id }, me.id) { 0.0 } else { WAITING };
            let best = |radius| least(in_reach(radius), |object| object.at.distance(me.at) + wait(object));
            best(NEARBY).or_else(|| best(f32::INFINITY))
        })
    }
}

/// No more are served than it has enough for.
fn seats(object: &Object, offer: &Use) -> u32 {
    let taken = -offer.change(&Party::Second, Attribute::AMOUNT, object.amount());
    if taken > 0.0 { offer.seats.min((object.amount() / taken) as u32) } else { offer.seats }.max(1)
}
