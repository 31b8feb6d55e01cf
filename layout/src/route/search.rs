//! Finds a square path around the cards with A*, over the lines that are worth travelling along.

use emath::{Pos2, Rect, Vec2, pos2};
use pathfinding::directed::astar::astar;

use super::board::{APART, Board};
use crate::Link;

/// A position in [`HEADINGS`].
pub(super) type Heading = usize;
pub(super) const RIGHT: Heading = 0;
pub(super) const DOWN: Heading = 1;
pub(super) const LEFT: Heading = 2;
pub(super) const UP: Heading = 3;
const HEADINGS: [Vec2; 4] = [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP];

/// How far a path keeps from cards when it can, and how far it runs before its first bend.
const MARGIN: f32 = 20.0;
const BEND: f32 = 45.0;
const MOST_STEPS: usize = 40_000;

/// A point on a border where a link may end.
#[derive(Clone, Copy)]
pub(super) struct Port {
    at: Pos2,
    outward: Heading,
    cost: f32,
}

impl Port {
    pub fn new(at: Pos2, outward: Heading) -> Self {
        Self { at, outward, cost: 0.0 }
    }

    /// Ports along one side of an outline or all four, the cheapest in the middle. On a long side they gather near
    /// the other end of the link.
    pub fn around(outline: Rect, other: Rect, only: Option<Heading>) -> Vec<Self> {
        let mut ports = Vec::new();
        for outward in (0..4).filter(|side| only.is_none_or(|only| only == *side)) {
            let axis = 1 - outward % 2;
            let middle = outline.center() + HEADINGS[outward] * outline.size() / 2.0;
            let reach = (outline.size()[axis] / 2.0 - 10.0).max(0.0);
            let slack = (reach - 90.0).max(0.0);
            let best = (other.center()[axis] - middle[axis]).clamp(-slack, slack);
            let step = if reach < 40.0 { 12.0 } else { 20.0 };
            for aside in (-4..=4).map(|turn| turn as f32 * step).filter(|aside| (best + aside).abs() <= reach) {
                let mut at = middle;
                at[axis] = (at[axis] + best + aside).round();
                ports.push(Self { at, outward, cost: 1.15 * aside.abs() });
            }
        }
        ports
    }

    /// A round end has one port only.
    pub fn around_pill(outline: Rect, other: Rect) -> Vec<Self> {
        let mut ports = Self::around(outline, other, None);
        ports.retain(|port| port.cost == 0.0 || outline.x_range().shrink(14.0).contains(port.at.x));
        ports
    }

    fn step_out(self, length: f32) -> Pos2 {
        self.at + HEADINGS[self.outward] * length
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Begin,
    Exit(usize),
    At([usize; 2], Heading),
    Entry(usize),
}

/// The cheapest path from any exit to any entry. Where cards leave no way through, it is a plain elbow.
pub(super) fn path(board: &mut Board, link: &Link, exits: &[Port], entries: &[Port]) -> Vec<Pos2> {
    clear_path(board, link, exits, entries).unwrap_or_else(|| corners(elbow(exits, entries)))
}

pub(super) fn clear_path(board: &mut Board, link: &Link, exits: &[Port], entries: &[Port]) -> Option<Vec<Pos2>> {
    let tries = [(110.0, MARGIN), (600.0, 6.0)];
    tries.into_iter().find_map(|(reach, stub)| search(board, link, exits, entries, reach, stub)).map(corners)
}

/// A square path without the points that it goes straight through.
pub(super) fn corners(mut points: Vec<Pos2>) -> Vec<Pos2> {
    points.dedup();
    let is_corner = |n: usize| match (n.checked_sub(1).map(|n| points[n]), points.get(n + 1)) {
        (Some(before), Some(after)) => before.x != after.x && before.y != after.y,
        _ => true,
    };
    (0..points.len())
        .filter(|n| is_corner(*n))
        .map(|n| points[n])
        .chain(points.first().filter(|_| points.len() == 1).copied())
        .collect()
}

fn elbow(exits: &[Port], entries: &[Port]) -> Vec<Pos2> {
    let pairs = exits.iter().flat_map(|exit| entries.iter().map(move |entry| (exit, entry)));
    let cost = |(a, b): &(&Port, &Port)| (a.step_out(MARGIN).distance(b.step_out(MARGIN)) + a.cost + b.cost) as u64;
    let Some((exit, entry)) = pairs.min_by_key(cost) else { return Vec::new() };
    let (a, b) = (exit.step_out(MARGIN), entry.step_out(MARGIN));
    vec![exit.at, a, if exit.outward % 2 == 0 { pos2(a.x, b.y) } else { pos2(b.x, a.y) }, b, entry.at]
}

/// Looks no further than `reach` beyond the two ends, and runs straight for `stub` at each.
fn search(
    board: &mut Board,
    link: &Link,
    exits: &[Port],
    entries: &[Port],
    reach: f32,
    stub: f32,
) -> Option<Vec<Pos2>> {
    if board.effort == 0 {
        return None;
    }
    let around = |ports: &[Port]| ports.iter().fold(Rect::NOTHING, |rect, port| rect | Rect::from_pos(port.at));
    let (from, to) = (around(exits), around(entries));
    let middle = pos2(gap_middle(from, to, 0), gap_middle(from, to, 1));
    let stubs = exits.iter().chain(entries).map(|port| port.step_out(stub));
    let lanes = lanes(board, (from | to).expand(reach), stubs.chain([middle]), stub);
    let point = |cell: [usize; 2]| pos2(lanes[0][cell[0]], lanes[1][cell[1]]);
    let cell = |point: Pos2| [0, 1].map(|axis| lanes[axis].partition_point(|lane| *lane < point[axis]));
    let goals: Vec<[usize; 2]> = entries.iter().map(|entry| cell(entry.step_out(stub))).collect();
    let units = |cost: f32| (cost * 8.0) as u64;

    let most = MOST_STEPS.min(board.effort);
    let mut taken = 0;
    let next = |step: &Step| {
        taken += 1;
        let mut next = Vec::with_capacity(4);
        match *step {
            _ if taken > most => {}
            Step::Begin => next.extend(exits.iter().enumerate().map(|(n, exit)| (Step::Exit(n), units(exit.cost)))),
            Step::Exit(n) => {
                let out = exits[n].step_out(stub);
                let toll = board.toll(link, exits[n].at, out);
                next.extend(toll.map(|toll| (Step::At(cell(out), exits[n].outward), units(toll))));
            }
            Step::At(here, heading) => {
                let turn_cost = |onward: Heading| if onward == heading { 0.0 } else { BEND };
                for onward in [heading, (heading + 1) % 4, (heading + 3) % 4] {
                    let (axis, mut there) = (onward % 2, here);
                    there[axis] = if onward < 2 { here[axis] + 1 } else { here[axis].wrapping_sub(1) };
                    if there[axis] < lanes[axis].len() {
                        let (a, b) = (point(here), point(there));
                        // Of equal paths, the one that crosses over half way looks meant.
                        let length = a.distance(b) * if a[1 - axis] == middle[1 - axis] { 1.0 } else { 1.05 };
                        let cost = |toll| units(length + toll + turn_cost(onward));
                        next.extend(board.toll(link, a, b).map(|toll| (Step::At(there, onward), cost(toll))));
                    }
                }
                for (n, entry) in
                    entries.iter().enumerate().filter(|(n, it)| goals[*n] == here && it.outward != heading)
                {
                    let cost = |toll| units(toll + entry.cost + turn_cost((entry.outward + 2) % 4));
                    next.extend(board.toll(link, point(here), entry.at).map(|toll| (Step::Entry(n), cost(toll))));
                }
            }
            Step::Entry(_) => {}
        }
        next
    };
    // Across a crowded graph a good path soon is worth more than the best one late.
    let haste = if lanes[0].len() * lanes[1].len() > 10_000 { 2.0 } else { 1.05 };
    let goal = to.expand(stub);
    let estimate = |step: &Step| match *step {
        Step::At(here, _) => {
            let way = (goal.clamp(point(here)) - point(here)).abs();
            units(haste * (way.x + way.y) + if way.min_elem() > 0.0 { BEND } else { 0.0 })
        }
        _ => 0,
    };
    let found = astar(&Step::Begin, next, estimate, |step| matches!(step, Step::Entry(_)));
    board.effort = board.effort.saturating_sub(taken + lanes[0].len() + lanes[1].len());
    let place = |step: Step| match step {
        Step::Begin => None,
        Step::Exit(n) => Some(exits[n].at),
        Step::At(here, _) => Some(point(here)),
        Step::Entry(n) => Some(entries[n].at),
    };
    Some(found?.0.into_iter().filter_map(place).collect())
}

fn gap_middle(a: Rect, b: Rect, axis: usize) -> f32 {
    ((a.min[axis].max(b.min[axis]) + a.max[axis].min(b.max[axis])) / 2.0).round()
}

/// The xs and the ys to travel along: through the given points, and beside the cards, lines and labels in the area.
fn lanes(board: &Board, area: Rect, points: impl Iterator<Item = Pos2>, margin: f32) -> [Vec<f32>; 2] {
    let (mut beside_cards, mut beside_lines) = (vec![area.min, area.max], Vec::new());
    let corners = |rect: Rect| [rect.min, rect.max];
    board.cards.each(area, |rect, _| beside_cards.extend(corners(rect.expand(margin))));
    board.lines.each(area, |line, _| beside_lines.extend(corners(line.expand(APART + 3.0))));
    board.labels.each(area, |label, ()| beside_lines.extend(corners(label.expand(8.0))));
    let points: Vec<Pos2> = points.collect();
    [0, 1].map(|axis| {
        let sorted = |mut lanes: Vec<f32>, least_gap: f32| {
            lanes.sort_by(f32::total_cmp);
            lanes.dedup_by(|next, kept| *next - *kept <= least_gap);
            lanes
        };
        let within = |points: &[Pos2]| {
            let lanes = points.iter().map(|point| point[axis].round());
            lanes.filter(|lane| (area.min[axis] - 1.0..=area.max[axis] + 1.0).contains(lane)).collect::<Vec<_>>()
        };
        let needed = points.iter().map(|point| point[axis]).collect();
        sorted([needed, within(&beside_cards), sorted(within(&beside_lines), 6.0)].concat(), 0.0)
    })
}
