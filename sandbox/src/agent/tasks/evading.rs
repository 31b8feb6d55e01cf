//! The actions that take a body away from a threat, or round it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Progress, RUN, Task, Turn};
use crate::ground::terrain::{cell_of, cells_around, middle_of};
use crate::{CLEARANCE, least, ticks};

const FLIGHT_STEP: f32 = 6.0;
const FLIGHT_RETHINK: u64 = ticks(0.5);
const COVER_RANGE: i32 = 10;
/// The metres of walking that cover from which it can still see is worth.
const VIEW_BONUS: f32 = 4.0;
/// Degrees round the target.
const FLANK: f32 = 35.0;
const NO_COVER: Progress = Progress::Failed("there is no cover near");

impl Task {
    pub(super) fn flank(&mut self, turn: &mut Turn) -> Progress {
        let Some(threat) = self.threat(turn) else { return Progress::Failed("it knows of no enemy") };
        let (me, stage) = (turn.me, turn.stage);
        if self.chosen.is_none() {
            // Away from its allies, or with none to a random side.
            let allies = stage.bodies_near(threat, 15.0).filter(|body| !body.is_enemy_of(me));
            let lean: f32 = allies.map(|ally| (me.at - threat).perp_dot(ally.at - threat)).sum();
            let side = if lean.abs() > 0.1 { -lean } else { turn.either_way() }.signum();
            let angle = self.arguments.number("angle").unwrap_or(FLANK).to_radians() * side;
            let round =
                |(turn, reach): (f32, f32)| threat + Vec2::from_angle(angle * turn).rotate(me.at - threat) * reach;
            let fits = |at: &Vec2| stage.terrain.connects(me.at, *at) && stage.terrain.is_in_view(*at, threat);
            let tries = [(1.0, 1.0), (1.0, 0.7), (-1.0, 1.0), (-1.0, 0.7), (0.5, 1.0), (-0.5, 1.0)];
            self.chosen = tries.map(round).into_iter().find(fits);
        }
        turn.face(threat);
        self.chosen.map_or(Progress::Failed("there is no room"), |goal| self.go(turn, goal, RUN))
    }

    pub(super) fn flee(&mut self, turn: &mut Turn) -> Progress {
        let (me, terrain, threat) = (turn.me, &turn.stage.terrain, self.threat(turn));
        if self.chosen.is_none() || self.phase_age() >= FLIGHT_RETHINK {
            let ways = (0..16).map(|sixteenth| Vec2::from_angle(TAU * sixteenth as f32 / 16.0));
            let ends = ways.map(|way| me.at + way * (terrain.room(me.at, way, FLIGHT_STEP) - CLEARANCE).max(0.0));
            self.next_phase(threat.and_then(|threat| least(ends, |end| -end.distance(threat))));
        }
        if let Some(goal) = self.chosen {
            self.go(turn, goal, RUN);
        }
        Progress::Running
    }

    pub(super) fn take_cover(&mut self, turn: &mut Turn) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        let is_taken =
            |at: &Vec2| stage.bodies_near(*at, CLEARANCE).any(|body| body.id != me.id && body.velocity == Vec2::ZERO);
        self.chosen = self.chosen.filter(|at| !is_taken(at)).or_else(|| self.cover(turn));
        self.chosen.map_or(NO_COVER, |goal| self.go(turn, goal, RUN))
    }

    pub(super) fn find_cover(&mut self, turn: &Turn) -> Progress {
        self.cover(turn).map_or(NO_COVER, Progress::Found)
    }

    /// A near, free place that is behind cover, or hidden. With no threat, where it stands is.
    fn cover(&mut self, turn: &Turn) -> Option<Vec2> {
        let (me, stage, terrain) = (turn.me, turn.stage, &turn.stage.terrain);
        let Some(threat) = self.threat(turn) else { return Some(me.at) };
        let is_hidden = |at: Vec2| {
            let side = (at - threat).normalize_or_zero().perp() * (CLEARANCE + 0.05);
            [at, at + side, at - side].iter().all(|part| !terrain.is_in_view(threat, *part))
        };
        let is_sheltered = |at: Vec2| terrain.shelter(at, threat).is_some() && terrain.is_in_view(at, threat);
        let near = cells_around(cell_of(me.at), COVER_RANGE).map(middle_of).filter(|at| terrain.connects(me.at, *at));
        let safe =
            near.filter_map(
                |at| if is_sheltered(at) { Some((at, VIEW_BONUS)) } else { is_hidden(at).then_some((at, 0.0)) },
            );
        let free = safe.filter(|(at, _)| stage.bodies_near(*at, 2.0 * CLEARANCE).all(|body| body.id == me.id));
        least(free, |(at, bonus)| at.distance(me.at) - 0.5 * at.distance(threat) - bonus).map(|(at, _)| at)
    }
}
