//! Finding a way around walls, and following it.

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;

use crate::Terrain;
use crate::terrain::{cell_of, cells_around, middle_of};

const STRAIGHT: u32 = 100;
const DIAGONAL: u32 = 141;
/// How close to a point counts as on it. It is more than a running stride.
const ARRIVED: f32 = 0.15;
/// How far a goal may drift before the way to it is found again.
const DRIFT: f32 = 0.4;

/// A way being followed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path {
    goal: Vec2,
    /// The corners still ahead, the last one first.
    corners: Vec<Vec2>,
}

pub(crate) enum Heading {
    /// A unit direction.
    Toward(Vec2),
    Arrived,
    NoWay,
}

impl Path {
    pub(crate) fn ahead(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().rev().copied()
    }

    /// Which way to go now. The way is found again when the goal has moved, or a wall has come between.
    pub(crate) fn follow(&mut self, terrain: &Terrain, from: Vec2, goal: Vec2) -> Heading {
        let still_good = self.goal.distance(goal) <= DRIFT
            && self.corners.last().is_some_and(|corner| terrain.is_walkable(from, *corner));
        if !still_good {
            *self = Self { goal, corners: find(terrain, from, goal).unwrap_or_default() };
        }
        while let [.., after, next] = self.corners[..]
            && (terrain.is_walkable(from, after) || from.distance(next) < ARRIVED / 3.0)
        {
            self.corners.pop();
        }
        match self.corners[..] {
            [] => Heading::NoWay,
            [end] if from.distance(end) < ARRIVED => {
                self.corners.clear();
                Heading::Arrived
            }
            [.., next] => Heading::Toward((next - from).normalize_or_zero()),
        }
    }
}

/// The corners of a short way, the last one first.
fn find(terrain: &Terrain, from: Vec2, goal: Vec2) -> Option<Vec<Vec2>> {
    let end = terrain.approach(from, goal)?;
    if terrain.is_walkable(from, end) {
        return Some(vec![end]);
    }
    let last = cell_of(end);
    let steps = |&cell: &IVec2| {
        let cuts_no_corner = move |next: &IVec2| {
            [*next, IVec2::new(cell.x, next.y), IVec2::new(next.x, cell.y)].iter().all(|cell| !terrain.is_wall(*cell))
        };
        cells_around(cell, 1).filter(cuts_no_corner).map(move |next| (next, cost(cell, next)))
    };
    let (cells, _) = astar(&cell_of(from), steps, |cell| cost(*cell, last), |cell| *cell == last)?;
    let points: Vec<Vec2> = cells.into_iter().map(middle_of).chain([end]).collect();
    // Pull the string: keep a point only when the one after it cannot be walked to straight.
    let mut corners = Vec::new();
    for pair in points.windows(2) {
        if !terrain.is_walkable(corners.last().copied().unwrap_or(from), pair[1]) {
            corners.push(pair[0]);
        }
    }
    corners.push(end);
    corners.reverse();
    Some(corners)
}

/// The length of the shortest way between two cells on open floor.
fn cost(from: IVec2, to: IVec2) -> u32 {
    let apart = (to - from).abs().as_uvec2();
    apart.min_element() * DIAGONAL + (apart.max_element() - apart.min_element()) * STRAIGHT
}
