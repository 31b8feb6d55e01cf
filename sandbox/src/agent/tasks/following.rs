//! The actions that move a body with others, or after them.

use glam::Vec2;
use wits_model::scene::{Stat, Tag};

use super::{HURRY, Progress, RUN, Task, Turn};
use crate::{Body, least};

/// How near a chase comes, and a follower keeps, unless they are told.
const AT_HEELS: f32 = 1.2;
const FOLLOWING: f32 = 2.0;
/// How far a flocking body heeds others, and from how near it parts from them.
const NEIGHBOURHOOD: f32 = 5.0;
const ELBOW_ROOM: f32 = 1.4;
/// How far ahead it feels for walls.
const FEELER: f32 = 3.0;

impl Task {
    pub(super) fn chase(&mut self, turn: &mut Turn) -> Progress {
        let (me, in_sight) = (turn.me, self.target_in_sight(turn).is_some());
        let (threat, near) = (self.threat(turn), self.arguments.number("distance").unwrap_or(AT_HEELS));
        threat.filter(|_| in_sight).into_iter().for_each(|threat| turn.face(threat));
        let is_far = |threat: &Vec2| me.at.distance(*threat) > near || !turn.stage.terrain.is_in_view(me.at, *threat);
        if let Some(threat) = threat.filter(is_far) {
            match self.go_at(turn, threat, self.speed(turn, RUN), if in_sight { f32::INFINITY } else { 0.0 }) {
                Progress::Done => {}
                other => return other,
            }
        }
        self.path.clear();
        if !in_sight {
            // The trail ends here, so it turns on the spot.
            turn.intent.face = Some(Vec2::from_angle(0.06).rotate(me.facing));
        }
        Progress::Running
    }

    pub(super) fn follow_leader(&mut self, turn: &mut Turn, tag: Option<Tag>) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        let is_leader = |body: &&Body| body.is_present() && body.id != me.id;
        let is_kept = |body: &&Body| body.has(tag) && is_leader(body);
        let leader = match self.arguments.target() {
            Some(target) => stage.body(target).filter(is_leader),
            None => (self.mark.and_then(|(id, _)| stage.body(id)).filter(is_kept))
                .or_else(|| least(stage.bodies.iter().filter(is_kept), |body| body.at.distance_squared(me.at))),
        };
        let Some(leader) = leader else { return Progress::Failed("there is nobody to follow") };
        self.mark = Some((leader.id, leader.at));
        let gap = me.at.distance(leader.at) - self.arguments.number("distance").unwrap_or(FOLLOWING);
        if gap < 0.0 && stage.terrain.is_in_view(me.at, leader.at) {
            self.path.clear();
            return Progress::Running;
        }
        // It matches the leader's pace, and makes up a metre of the gap in a second.
        let speed = (leader.velocity.length() * 0.8 + gap.max(0.5)).min(self.speed(turn, RUN));
        self.go_at(turn, leader.at, speed, f32::INFINITY).or_go_on()
    }

    pub(super) fn flock(&mut self, turn: &mut Turn, tag: Option<Tag>) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        let is_mate =
            |body: &&Body| body.id != me.id && if tag.is_some() { body.has(tag) } else { !body.is_enemy_of(me) };
        let mates = stage.bodies_near(me.at, NEIGHBOURHOOD.min(me.make.stat(Stat::Sight))).filter(is_mate);
        let [mut apart, mut heading, mut middle] = [Vec2::ZERO; 3];
        let mut count = 0.0;
        for mate in mates.filter(|mate| stage.sees(me, mate.at)) {
            apart -= me.toward(mate.at) * (1.0 - me.at.distance(mate.at) / ELBOW_ROOM).max(0.0) * 2.0;
            (heading, middle, count) = (heading + mate.facing, middle + mate.at - me.at, count + 1.0);
        }
        let weight = |name| self.arguments.number(name).unwrap_or(1.0);
        let together =
            (heading * weight("alignment") + middle / NEIGHBOURHOOD * weight("cohesion")) / f32::max(count, 1.0);
        let mut pull = apart * weight("separation") + together;
        for side in [-0.5, 0.5] {
            let way = Vec2::from_angle(side).rotate(me.facing);
            let nearness = 1.0 - stage.terrain.room(me.at, way, FEELER) / FEELER;
            // The left feeler pushes a little harder, so that a wall met head on is not a tie.
            pull -= (me.facing.perp() * side * (7.0 - side) + me.facing * 0.5) * nearness;
        }
        turn.intent.steering = Some((pull, self.speed(turn, HURRY)));
        Progress::Running
    }
}
