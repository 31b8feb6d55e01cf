//! Finding the cheapest way, and following it.

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;

use super::terrain::{cell_of, cells_around, middle_of};
use crate::Terrain;

const STRAIGHT: u32 = 100;
const DIAGONAL: u32 = 141;
/// How close to the goal counts as on it.
const ARRIVED: f32 = 0.15;
/// How close to a corner a body may turn for the next, whatever the ground costs.
const AT_CORNER: f32 = 0.35;
/// How far a goal may drift before the way to it is found again.
const DRIFT: f32 = 0.4;
/// The ticks between looks at whether the next corner is still the one to head for.
const GLANCE: u8 = 8;
/// The cost that rounding may add to a short cut.
const SLACK: f32 = 0.01;

/// A way being followed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path {
    goal: Vec2,
    /// The corners still ahead, the last one first.
    corners: Vec<Vec2>,
    /// Of the terrain that it was found on.
    version: u32,
    until_glance: u8,
}

pub(crate) enum Heading {
    /// The next corner, and the metres to the goal.
    Toward(Vec2, f32),
    Arrived,
    NoWay,
}

impl Path {
    pub fn weight(&self) -> usize {
        size_of_val(&self.corners[..])
    }

    pub(crate) fn ahead(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().rev().copied()
    }

    pub(crate) fn clear(&mut self) {
        self.corners.clear();
    }

    /// Where to go now. The way is found again when the goal has moved, a door has opened or shut, or the body has been
    /// pushed out of sight of its next corner.
    pub(crate) fn follow(&mut self, terrain: &Terrain, from: Vec2, goal: Vec2) -> Heading {
        self.until_glance = self.until_glance.saturating_sub(1);
        let next = self.corners.last().copied();
        let glances = self.until_glance == 0 || next.is_some_and(|next| from.distance(next) < AT_CORNER);
        let still_good = self.goal.distance(goal) <= DRIFT
            && self.version == terrain.version
            && next.is_some_and(|next| !glances || terrain.walk(from, next).is_some());
        if !still_good {
            (self.goal, self.version, self.corners) =
                (goal, terrain.version, find(terrain, from, goal).unwrap_or_default());
        }
        if glances || !still_good {
            self.until_glance = GLANCE;
            while let [.., after, next] = self.corners[..]
                && is_passed(terrain, from, next, after)
            {
                self.corners.pop();
            }
        }
        match self.corners[..] {
            [] => Heading::NoWay,
            [end] if from.distance(end) < ARRIVED => {
                self.clear();
                Heading::Arrived
            }
            [.., next] => {
                let rest: f32 = self.corners.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
                Heading::Toward(next, from.distance(next) + rest)
            }
        }
    }
}

fn is_passed(terrain: &Terrain, from: Vec2, next: Vec2, after: Vec2) -> bool {
    let by_corner = || Some(terrain.walk(from, next)? + terrain.walk(next, after)?);
    let is_no_dearer = |cut| from.distance(next) < AT_CORNER || by_corner().is_none_or(|cost| cut <= cost + SLACK);
    from.distance(next) < ARRIVED / 3.0 || terrain.walk(from, after).is_some_and(is_no_dearer)
}

/// The corners of a cheap way, the last one first.
fn find(terrain: &Terrain, from: Vec2, goal: Vec2) -> Option<Vec<Vec2>> {
    let end = terrain.approach(from, goal)?;
    if terrain.walk(from, end).is_some_and(|cost| cost <= from.distance(end) + SLACK) {
        return Some(vec![end]);
    }
    let last = cell_of(end);
    let steps = |&cell: &IVec2| {
        cells_around(cell, 1).filter_map(move |next| {
            // It cuts no corner.
            terrain.cost(IVec2::new(cell.x, next.y)).and(terrain.cost(IVec2::new(next.x, cell.y)))?;
            Some((next, length(cell, next) * u32::from(terrain.cost(cell)? + terrain.cost(next)?) / 2))
        })
    };
    let (cells, _) = astar(&cell_of(from), steps, |cell| length(*cell, last), |cell| *cell == last)?;
    let points: Vec<Vec2> = cells.into_iter().map(middle_of).chain([end]).collect();
    // Pull the string: keep a point only when going straight to the one after it is impossible, or dearer.
    let (mut corners, mut so_far) = (Vec::new(), terrain.walk(from, points[0]).unwrap_or(1.0));
    for pair in points.windows(2) {
        let step = terrain.walk(pair[0], pair[1]).unwrap_or(1.0);
        let cut =
            terrain.walk(corners.last().copied().unwrap_or(from), pair[1]).filter(|it| *it <= so_far + step + SLACK);
        corners.extend(cut.is_none().then_some(pair[0]));
        so_far = cut.unwrap_or(step);
    }
    corners.push(end);
    corners.reverse();
    Some(corners)
}

/// The length of the shortest way between two cells on open floor.
fn length(from: IVec2, to: IVec2) -> u32 {
    let apart = (to - from).abs().as_uvec2();
    apart.min_element() * DIAGONAL + (apart.max_element() - apart.min_element()) * STRAIGHT
}
