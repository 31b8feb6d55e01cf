//! The ground, with the cover and the shut doors on it: what it hides, and how it slows and stops a body.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use wits_model::scene::{Cell, Ground, Position};

use crate::laws::sane;
use crate::least;

/// How far the middle of any body keeps from a wall, in metres.
pub const CLEARANCE: f32 = 0.4;
/// How far from a goal in a wall a body may stand, and still count as being there.
const NEAR_ENOUGH: f32 = 1.5;
/// How far behind cover a body is still sheltered by it.
const SHELTER: f32 = 1.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    ground: Ground,
    obstacles: Vec<(IVec2, Patch)>,
    patches: Arc<[Patch]>,
    /// For each cell, the connected stretch of floor that it is part of; 0 where nobody can stand. It makes an
    /// unreachable goal cost nothing to refuse.
    regions: Arc<[u32]>,
    blocks: Arc<[(Cell, [Vec2; 2])]>,
    /// Goes up at each change, which tells a path that it is out of date.
    pub(crate) version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patch {
    /// With its cost.
    Open(u8),
    /// It stops bodies, and not sight.
    Cover,
    /// It stops sight, and not bodies.
    Screen,
    Wall,
}

impl Patch {
    fn cost(self) -> Option<u8> {
        match self {
            Self::Open(cost) => Some(cost),
            Self::Screen => Some(1),
            Self::Cover | Self::Wall => None,
        }
    }
}

pub fn vector(position: Position) -> Vec2 {
    Vec2::new(position.x, position.y)
}

/// The point of the scene that is nearest to a position, which a file may have put anywhere.
pub(crate) fn within(ground: &Ground, Position { x, y }: Position) -> Vec2 {
    Vec2::new(sane(x), sane(y)).clamp(Vec2::ZERO, Vec2::new(ground.width() as f32, ground.height() as f32))
}

pub(crate) fn cell_of(at: Vec2) -> IVec2 {
    // Casts, since rounding down is a call into libm on processors that lack an instruction for it.
    let cut = at.as_ivec2();
    cut.saturating_sub(IVec2::new((cut.x as f32 > at.x).into(), (cut.y as f32 > at.y).into()))
}

pub(crate) fn middle_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// The cells of the square that reaches this far from a cell.
pub(crate) fn cells_around(middle: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| middle.saturating_add(IVec2::new(x, y))))
}

fn cells(ground: &Ground) -> impl Iterator<Item = (i32, i32)> + use<> {
    let width = ground.width();
    (0..ground.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

fn bare(ground: &Ground, (x, y): (i32, i32)) -> Patch {
    ground.cell(x, y).cost().map_or(Patch::Wall, Patch::Open)
}

/// What stops bodies is not undone by a screen in the same cell.
fn lay(obstacles: &[(IVec2, Patch)], ground: &Ground, patches: &mut [Patch]) {
    for (index, obstacle) in obstacles.iter().filter_map(|(cell, patch)| Some((ground.index(cell.x, cell.y)?, *patch)))
    {
        if patches[index].cost().is_some() || obstacle == Patch::Wall {
            patches[index] = obstacle;
        }
    }
}

impl Terrain {
    pub fn new(ground: &Ground) -> Self {
        let (obstacles, patches, regions) = Default::default();
        let mut terrain =
            Self { ground: ground.clone(), obstacles, patches, regions, blocks: blocks(ground).into(), version: 0 };
        terrain.survey();
        terrain
    }

    /// The bytes that it does not share with another. A door that moves gives it a survey of its own.
    pub fn weight_beside(&self, other: &Self) -> usize {
        let patches = if Arc::ptr_eq(&self.patches, &other.patches) { 0 } else { size_of_val(&*self.patches) };
        let regions = if Arc::ptr_eq(&self.regions, &other.regions) { 0 } else { size_of_val(&*self.regions) };
        patches + regions + size_of_val(&self.obstacles[..])
    }

    /// Takes on a ground and what stands on it. It does no work if they are as they were.
    pub(crate) fn update(&mut self, ground: Option<&Ground>, obstacles: Vec<(IVec2, Patch)>) {
        let ground = ground.filter(|ground| **ground != self.ground);
        if let Some(ground) = ground {
            (self.ground, self.blocks) = (ground.clone(), blocks(ground).into());
        }
        let before = std::mem::replace(&mut self.obstacles, obstacles);
        let is_solid = |(_, patch): &&(IVec2, Patch)| patch.cost().is_none();
        if ground.is_some() || !before.iter().filter(is_solid).eq(self.obstacles.iter().filter(is_solid)) {
            self.version += 1;
            self.survey();
        } else if before != self.obstacles {
            // Only screens have changed, which no path minds.
            let patches = Arc::make_mut(&mut self.patches);
            for (cell, _) in before {
                self.ground
                    .index(cell.x, cell.y)
                    .into_iter()
                    .for_each(|index| patches[index] = bare(&self.ground, (cell.x, cell.y)));
            }
            lay(&self.obstacles, &self.ground, patches);
        }
    }

    fn survey(&mut self) {
        let ground = &self.ground;
        let mut patches: Vec<Patch> = cells(ground).map(|cell| bare(ground, cell)).collect();
        lay(&self.obstacles, ground, &mut patches);
        let (mut regions, mut frontier) = (vec![0; patches.len()], Vec::new());
        for (region, start) in (1..).zip(cells(ground)) {
            frontier.push(start);
            while let Some((x, y)) = frontier.pop() {
                let is_new = |index: &usize| regions[*index] == 0 && patches[*index].cost().is_some();
                if let Some(index) = ground.index(x, y).filter(is_new) {
                    regions[index] = region;
                    frontier.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
            }
        }
        (self.patches, self.regions) = (patches.into(), regions.into());
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// All that is not plain floor as few rectangles, each by its least and its greatest corner.
    pub fn blocks(&self) -> &[(Cell, [Vec2; 2])] {
        &self.blocks
    }

    fn patch(&self, cell: IVec2) -> Patch {
        self.ground.index(cell.x, cell.y).map_or(Patch::Wall, |index| self.patches[index])
    }

    /// How many times as long as floor a cell takes to cross. None where nobody can stand.
    pub(crate) fn cost(&self, cell: IVec2) -> Option<u8> {
        self.patch(cell).cost()
    }

    fn region(&self, at: Vec2) -> u32 {
        let cell = cell_of(at);
        self.ground.index(cell.x, cell.y).filter(|_| at.is_finite()).map_or(0, |index| self.regions[index])
    }

    /// Whether there is any way to walk from one point to the other.
    pub(crate) fn connects(&self, from: Vec2, to: Vec2) -> bool {
        self.region(from) != 0 && self.region(from) == self.region(to)
    }

    /// Follows a ray with a unit direction until `passes` refuses a cell, and says how far it went, up to `range`.
    /// `passes` is also given the length of ray that is in the cell, and must refuse a wall.
    fn trace(&self, from: Vec2, direction: Vec2, range: f32, mut passes: impl FnMut(Patch, f32) -> bool) -> f32 {
        let mut cell = cell_of(from);
        let to_edge = |axis: usize, cell: IVec2| match direction[axis] {
            speed if speed > 0.0 => (cell[axis] as f32 + 1.0 - from[axis]) / speed,
            speed if speed < 0.0 => (cell[axis] as f32 - from[axis]) / speed,
            _ => f32::INFINITY,
        };
        let (mut gone, mut edges) = (0.0, [to_edge(0, cell), to_edge(1, cell)]);
        // One axis at a time, so that no ray slips between two walls that touch at a corner.
        while gone < range {
            let axis = usize::from(edges[1] < edges[0]);
            if !passes(self.patch(cell), edges[axis].min(range) - gone) {
                break;
            }
            gone = edges[axis];
            cell[axis] += if direction[axis] > 0.0 { 1 } else { -1 };
            edges[axis] = to_edge(axis, cell);
        }
        gone.min(range)
    }

    /// How far a ray with this unit direction goes before it meets a wall, up to `range`.
    pub fn ray(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        self.trace(from, direction, range, |patch, _| matches!(patch, Patch::Open(_) | Patch::Cover))
    }

    /// Like [`Self::ray`], for what stops a body.
    pub(crate) fn room(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        self.trace(from, direction, range, |patch, _| patch.cost().is_some())
    }

    /// Whether no wall stands between two points.
    pub fn is_in_view(&self, from: Vec2, to: Vec2) -> bool {
        let distance = from.distance(to);
        self.ray(from, (to - from).normalize_or_zero(), distance) >= distance
    }

    /// How far in front of a body the cover is that shelters it from a threat, if any does.
    pub(crate) fn shelter(&self, at: Vec2, threat: Vec2) -> Option<f32> {
        let reach = SHELTER.min(at.distance(threat) - 1.5);
        Some(self.room(at, (threat - at).normalize_or_zero(), reach)).filter(|room| *room < reach)
    }

    /// What it costs to walk straight from one point to the other, in metres of floor. None if a body cannot.
    pub(crate) fn walk(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let (distance, way) = (from.distance(to), (to - from).normalize_or_zero());
        // A cell is wider than a body, so nothing fits between its two sides.
        let side = way.perp() * (CLEARANCE - 0.02);
        let mut cost = 0.0;
        let passes = |patch: Patch, length| patch.cost().map(|each| cost += f32::from(each) * length).is_some();
        let is_clear = [side, -side].into_iter().all(|side| self.room(from + side, way, distance) >= distance);
        (is_clear && self.trace(from, way, distance, passes) >= distance).then_some(cost)
    }

    /// Where a body ends up that stands on the floor and is moved, by no more than its clearance.
    pub(crate) fn slide(&self, at: Vec2, by: Vec2) -> Vec2 {
        let to = at + by.clamp_length_max(CLEARANCE - 0.05);
        if self.connects(at, to) { self.push_out(to) } else { at }
    }

    /// Pushes a body whose middle is on the floor out of the walls that it overlaps.
    fn push_out(&self, at: Vec2) -> Vec2 {
        let home = cell_of(at);
        // Only the nearer side on each axis can be within reach. Sides come before the corner, so that a body slides
        // along a wall without catching on its joints.
        let lean = at - middle_of(home);
        let (x, y) = (if lean.x < 0.0 { -1 } else { 1 }, if lean.y < 0.0 { -1 } else { 1 });
        let walls = [(x, 0), (0, y), (x, y)].into_iter().map(|offset| home + IVec2::from(offset));
        walls.filter(|cell| self.cost(*cell).is_none()).fold(at, |at, wall| {
            let nearest = at.clamp(wall.as_vec2(), wall.as_vec2() + 1.0);
            let away = (at - nearest).normalize_or((home.as_vec2() - wall.as_vec2()).normalize());
            if at.distance(nearest) < CLEARANCE { nearest + away * CLEARANCE } else { at }
        })
    }

    /// Where a body that is put at a point stands: there, or on the nearest floor.
    pub fn place(&self, at: Vec2) -> Vec2 {
        if self.region(at) != 0 {
            return self.push_out(at);
        }
        let mut open = self.ground.clone();
        self.obstacles
            .iter()
            .filter(|(_, patch)| patch.cost().is_none())
            .for_each(|(cell, _)| open.set(cell.x, cell.y, Cell::Wall));
        open.nearest_open(Position::new(at.x, at.y)).map_or(Vec2::splat(0.5), vector)
    }

    /// Where a body must stand to be at a goal, if it can get there.
    pub(crate) fn approach(&self, from: Vec2, goal: Vec2) -> Option<Vec2> {
        if self.region(goal) != 0 {
            return self.connects(from, goal).then(|| self.push_out(goal));
        }
        let near = cells_around(cell_of(goal), 2).map(middle_of).filter(|at| at.distance(goal) <= NEAR_ENOUGH);
        least(near.filter(|at| self.connects(from, *at)), |at| at.distance(goal) + at.distance(from) / 100.0)
    }
}

fn blocks(ground: &Ground) -> Vec<(Cell, [Vec2; 2])> {
    let (mut left, mut blocks) = (ground.clone(), Vec::new());
    for (x, y) in cells(ground) {
        let cell = left.cell(x, y);
        if cell != Cell::Floor {
            let right = (x..ground.width()).find(|x| left.cell(*x, y) != cell).unwrap_or(ground.width());
            let is_broken = |y: &i32| (x..right).any(|x| left.cell(x, *y) != cell);
            let bottom = (y..ground.height()).find(is_broken).unwrap_or(ground.height());
            left.fill([x, y], [right - 1, bottom - 1], Cell::Floor);
            blocks.push((cell, [IVec2::new(x, y).as_vec2(), IVec2::new(right, bottom).as_vec2()]));
        }
    }
    blocks
}
