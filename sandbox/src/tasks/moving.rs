//! The actions that take a body somewhere.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use wits_model::scene::PropKind;

use super::{NO_COVER, Progress, RUN, Task, Turn, WALK};
use crate::path::Path;
use crate::terrain::{cell_of, cells_around, least, middle_of};
use crate::{RADIUS, ticks};

const WANDER_RANGE: f32 = 5.0;
const WANDER_PAUSE: u64 = ticks(0.7);
const LOOK_AROUND: u64 = ticks(4.0);
/// How far to each side it looks, in radians.
const GLANCE: f32 = 1.4;
/// How near a chase comes.
const AT_HEELS: f32 = 1.2;
const FLIGHT_STEP: f32 = 6.0;
const FLIGHT_RETHINK: u64 = ticks(0.5);
const COVER_RANGE: i32 = 10;

impl Task {
    /// Done at each point of the route.
    pub(super) fn patrol(&mut self, turn: &mut Turn) -> Progress {
        let me = turn.me;
        let index = *turn.next_point % me.route.len().max(1);
        let progress = self.go(turn, me.route.get(index).copied().unwrap_or(me.home), WALK);
        if progress != Progress::Running {
            // A point that cannot be reached is passed over, so that the next patrol does not fail on it again.
            *turn.next_point = index + 1;
        }
        if progress == Progress::Done && me.route.is_empty() {
            turn.intent.face = Some(me.home_facing);
        }
        progress
    }

    pub(super) fn wander(&mut self, turn: &mut Turn) -> Progress {
        let chosen = self.chosen;
        match chosen {
            Some(goal) if self.go(turn, goal, WALK) != Progress::Running => self.next_phase(None),
            None if self.phase_began == 0 || self.phase_age() >= WANDER_PAUSE => {
                let terrain = &turn.stage.terrain;
                let middle = self.arguments.point.and_then(|near| terrain.approach(turn.me.at, near));
                let middle = middle.unwrap_or(turn.me.at);
                let way = Vec2::from_angle(turn.either_way() * PI);
                let room = terrain.ray(middle, way, WANDER_RANGE) - RADIUS;
                self.chosen = (room > 0.5).then(|| middle + way * room * (0.75 + 0.25 * turn.either_way()));
            }
            _ => {}
        }
        Progress::Running
    }

    pub(super) fn look_around(&mut self, turn: &mut Turn) -> Progress {
        let ahead = *self.chosen.get_or_insert(turn.me.facing);
        let angle = GLANCE * libm::sinf(TAU * self.age as f32 / LOOK_AROUND as f32);
        turn.intent.face = Some(Vec2::from_angle(angle).rotate(ahead));
        if self.age < LOOK_AROUND { Progress::Running } else { Progress::Done }
    }

    pub(super) fn chase(&mut self, turn: &mut Turn) -> Progress {
        let me = turn.me;
        let Some(threat) = self.threat(turn) else { return Progress::Running };
        let in_sight = self.target_in_sight(turn).is_some();
        if in_sight {
            turn.intent.face = Some(me.toward(threat));
        }
        if me.at.distance(threat) > AT_HEELS || !turn.stage.terrain.is_in_view(me.at, threat) {
            return self.go(turn, threat, RUN).or_go_on();
        }
        self.path = Path::default();
        if !in_sight {
            // The trail ends here, so it turns on the spot.
            turn.intent.face = Some(Vec2::from_angle(0.06).rotate(me.facing));
        }
        Progress::Running
    }

    pub(super) fn flank(&mut self, turn: &mut Turn) -> Progress {
        let Some(threat) = self.threat(turn) else { return Progress::Failed("there is no enemy") };
        let (me, terrain) = (turn.me, &turn.stage.terrain);
        if self.chosen.is_none() {
            let side = turn.either_way().signum();
            let round = |angle: f32| threat + Vec2::from_angle(angle * side).rotate(me.at - threat);
            let fits = |at: &Vec2| terrain.connects(me.at, *at) && terrain.is_in_view(*at, threat);
            self.chosen = [0.6, -0.6, 0.3, -0.3].map(round).into_iter().find(fits);
        }
        turn.intent.face = Some(me.toward(threat));
        self.chosen.map_or(Progress::Failed("there is no room"), |goal| self.go(turn, goal, RUN))
    }

    pub(super) fn flee(&mut self, turn: &mut Turn) -> Progress {
        let (me, terrain) = (turn.me, &turn.stage.terrain);
        if self.chosen.is_none() || self.phase_age() >= FLIGHT_RETHINK {
            let ways = (0..16).map(|sixteenth| Vec2::from_angle(TAU * sixteenth as f32 / 16.0));
            let ends = ways.map(|way| me.at + way * (terrain.ray(me.at, way, FLIGHT_STEP) - RADIUS).max(0.0));
            self.next_phase(self.threat(turn).and_then(|threat| least(ends, |end| -end.distance(threat))));
        }
        if let Some(goal) = self.chosen {
            self.go(turn, goal, RUN);
        }
        Progress::Running
    }

    pub(super) fn take_cover(&mut self, turn: &mut Turn) -> Progress {
        self.chosen = self.chosen.or_else(|| self.cover(turn));
        self.chosen.map_or(NO_COVER, |goal| self.go(turn, goal, RUN))
    }

    /// A near place that is hidden from the enemy. With no enemy, where it stands is.
    pub(super) fn cover(&self, turn: &Turn) -> Option<Vec2> {
        let (me, terrain) = (turn.me, &turn.stage.terrain);
        let Some(threat) = self.threat(turn) else { return Some(me.at) };
        let hidden = |at: &Vec2| {
            let side = (*at - threat).normalize_or_zero().perp() * (RADIUS + 0.05);
            [*at, *at + side, *at - side].iter().all(|part| !terrain.is_in_view(threat, *part))
        };
        let near = cells_around(cell_of(me.at), COVER_RANGE).map(middle_of);
        let cover = near.filter(|at| terrain.connects(me.at, *at)).filter(hidden);
        least(cover, |at| at.distance(me.at) - 0.5 * at.distance(threat))
    }

    pub(super) fn heal(&mut self, turn: &mut Turn) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        if me.health >= wits_model::world::FULL_HEALTH {
            return Progress::Done;
        }
        let packs = stage.props(PropKind::Health).filter(|pack| stage.terrain.connects(me.at, *pack));
        // It keeps to its first choice, since the way there may at first lead nearer to another.
        self.chosen = least(packs, |pack| if Some(*pack) == self.chosen { 0.0 } else { pack.distance(me.at) });
        self.chosen.map_or(Progress::Failed("there is no health pack"), |pack| self.go(turn, pack, RUN).or_go_on())
    }
}
