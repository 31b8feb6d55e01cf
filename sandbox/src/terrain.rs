//! Walls: what they hide, and how they stop a body.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use wits_model::scene::{Cell, Ground, Position};

use crate::RADIUS;

/// How far from a goal in a wall a body may stand, and still count as being there.
const NEAR_ENOUGH: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    ground: Ground,
    /// For each cell, the connected stretch of floor that it is part of; 0 for a wall. It makes an unreachable goal
    /// cost nothing to refuse.
    regions: Arc<[u32]>,
    blocks: Arc<[[Vec2; 2]]>,
}

pub(crate) fn vector(position: Position) -> Vec2 {
    Vec2::new(position.x, position.y)
}

pub(crate) fn cell_of(at: Vec2) -> IVec2 {
    at.floor().as_ivec2()
}

pub(crate) fn middle_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// The cells of the square that reaches this far from a cell.
pub(crate) fn cells_around(middle: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| middle.saturating_add(IVec2::new(x, y))))
}

impl Terrain {
    pub fn new(ground: &Ground) -> Self {
        let mut regions = vec![0; (ground.width() * ground.height()) as usize];
        let cells = (0..ground.height()).flat_map(|y| (0..ground.width()).map(move |x| (x, y)));
        let mut frontier = Vec::new();
        for (region, start) in (1..).zip(cells) {
            frontier.push(start);
            while let Some((x, y)) = frontier.pop() {
                if let Some(index) = ground.index(x, y).filter(|index| regions[*index] == 0 && !ground.is_wall(x, y)) {
                    regions[index] = region;
                    frontier.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
            }
        }
        Self { ground: ground.clone(), regions: regions.into(), blocks: blocks(ground).into() }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// The walls as few rectangles, each by its least and its greatest corner.
    pub fn blocks(&self) -> &[[Vec2; 2]] {
        &self.blocks
    }

    pub(crate) fn is_wall(&self, cell: IVec2) -> bool {
        self.ground.is_wall(cell.x, cell.y)
    }

    fn region(&self, at: Vec2) -> u32 {
        let cell = cell_of(at);
        self.ground.index(cell.x, cell.y).filter(|_| at.is_finite()).map_or(0, |index| self.regions[index])
    }

    /// Whether there is any way to walk from one point to the other.
    pub(crate) fn connects(&self, from: Vec2, to: Vec2) -> bool {
        self.region(from) != 0 && self.region(from) == self.region(to)
    }

    /// How far a ray with this unit direction goes before it meets a wall, up to `range`.
    pub fn ray(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        let mut cell = cell_of(from);
        let to_edge = |axis: usize, cell: IVec2| match direction[axis] {
            speed if speed > 0.0 => (cell[axis] as f32 + 1.0 - from[axis]) / speed,
            speed if speed < 0.0 => (cell[axis] as f32 - from[axis]) / speed,
            _ => f32::INFINITY,
        };
        let mut gone = 0.0;
        // One axis at a time, so that no ray slips between two walls that touch at a corner.
        while gone < range && !self.is_wall(cell) {
            let axis = usize::from(to_edge(1, cell) < to_edge(0, cell));
            gone = to_edge(axis, cell);
            cell[axis] += if direction[axis] > 0.0 { 1 } else { -1 };
        }
        gone.min(range)
    }

    /// Whether no wall stands between two points.
    pub fn is_in_view(&self, from: Vec2, to: Vec2) -> bool {
        let distance = from.distance(to);
        self.ray(from, (to - from).normalize_or_zero(), distance) >= distance
    }

    /// Whether a body can walk straight from one point to the other.
    pub(crate) fn is_walkable(&self, from: Vec2, to: Vec2) -> bool {
        // A cell is wider than a body, so no wall fits between its two sides.
        let side = (to - from).normalize_or_zero().perp() * (RADIUS - 0.02);
        self.is_in_view(from + side, to + side) && self.is_in_view(from - side, to - side)
    }

    /// Pushes a body whose middle is on the floor out of the walls that it overlaps.
    pub(crate) fn push_out(&self, at: Vec2) -> Vec2 {
        let home = cell_of(at);
        // Sides before corners, so that a body slides along a wall without catching on its joints.
        let offsets = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let walls = offsets.into_iter().map(|offset| home.saturating_add(offset.into()));
        walls.filter(|cell| self.is_wall(*cell)).fold(at, |at, wall| {
            let nearest = at.clamp(wall.as_vec2(), wall.as_vec2() + 1.0);
            let away = (at - nearest).normalize_or((home.as_vec2() - wall.as_vec2()).normalize());
            if at.distance(nearest) < RADIUS { nearest + away * RADIUS } else { at }
        })
    }

    /// Where a body that is put at a point stands: there, or on the nearest floor.
    pub fn place(&self, at: Vec2) -> Vec2 {
        if self.region(at) != 0 {
            return self.push_out(at);
        }
        self.ground.nearest_open(Position::new(at.x, at.y)).map_or(Vec2::splat(0.5), vector)
    }

    /// Where a body must stand to be at a goal, if it can get there.
    pub(crate) fn approach(&self, from: Vec2, goal: Vec2) -> Option<Vec2> {
        if self.region(goal) != 0 {
            return self.connects(from, goal).then(|| self.push_out(goal));
        }
        let near = cells_around(cell_of(goal), 2).map(middle_of).filter(|at| at.distance(goal) <= NEAR_ENOUGH);
        least(near.filter(|at| self.connects(from, *at)), |at| at.distance(goal))
    }
}

fn blocks(ground: &Ground) -> Vec<[Vec2; 2]> {
    let (mut left, mut blocks) = (ground.clone(), Vec::new());
    for (x, y) in (0..ground.height()).flat_map(|y| (0..ground.width()).map(move |x| (x, y))) {
        if left.is_wall(x, y) {
            let right = (x..ground.width()).find(|x| !left.is_wall(*x, y)).unwrap_or(ground.width());
            let is_broken = |y: &i32| (x..right).any(|x| !left.is_wall(x, *y));
            let bottom = (y..ground.height()).find(is_broken).unwrap_or(ground.height());
            left.fill([x, y], [right - 1, bottom - 1], Cell::Floor);
            blocks.push([IVec2::new(x, y).as_vec2(), IVec2::new(right, bottom).as_vec2()]);
        }
    }
    blocks
}

/// The first of the items that cost least.
pub(crate) fn least<T>(items: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (cost(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
