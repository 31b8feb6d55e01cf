//! Straight arrows between cards that face each other, side by side where there are several.

use emath::{Pos2, Rect, Vec2};

use super::board::{Board, spread, unrouted_by};
use crate::{Key, Label, Link, Node, Shape};

const LEAST_STEP: f32 = 22.0;

pub(super) fn route(board: &mut Board, links: &mut [Link]) {
    let is_first_leg = |link: &Link| link.leg == 0;
    let pairs = unrouted_by(links, |link| is_first_leg(link).then(|| (link.from.min(link.to), link.from.max(link.to))));
    let mut pairs: Vec<Vec<usize>> = pairs.into_values().collect();
    pairs.sort_by_key(|group| matches!(links[group[0]].key, Key::Part(_)));
    for mut group in pairs {
        let first = &links[group[0]];
        let (a, b) = board.ends(first);
        let Some(along) = (0..2).find(|axis| (a.min[*axis] - b.max[*axis]).max(b.min[*axis] - a.max[*axis]) >= 16.0)
        else {
            continue;
        };
        let across = 1 - along;
        let [a_side, b_side] =
            [(a, first.from), (b, first.to)].map(|(rect, node)| flat_part(&board.nodes[node], rect, across));
        let (low, high) = (a_side.0.max(b_side.0), a_side.1.min(b_side.1));
        if low > high {
            continue;
        }
        group.truncate(((high - low) / LEAST_STEP) as usize + 1);
        // Traffic keeps to one side, so that a pair of cards always reads the same way round.
        group.sort_by_key(|link| board.rect(links[*link].from).min[along] > board.rect(links[*link].to).min[along]);
        let size = |link: &usize| links[*link].label.as_ref().map_or(Vec2::ZERO, Label::size);
        let labels: Vec<Vec2> = group.iter().map(size).collect();
        let needed = labels.windows(2).map(|two| (two[0][across] + two[1][across]) / 2.0 + 8.0).fold(0.0, f32::max);
        let widest = needed.max(if along == 0 { 28.0 } else { 80.0 });
        let step = ((high - low) / (group.len() - 1).max(1) as f32).min(widest);
        let length = (a.min[along] - b.max[along]).max(b.min[along] - a.max[along]);
        for (turn, &position) in group.iter().enumerate() {
            let link = &mut links[position];
            if let Some(label) = link.label.as_mut().filter(|_| step < needed) {
                label.lean = lean(&labels, turn, along, length, step);
            }
            let (from, to) = board.ends(link);
            let wish = ((low + high) / 2.0).round() + spread(turn, group.len(), step);
            let lanes = [0.0, 24.0, -24.0, 48.0, -48.0].map(|aside| wish + aside);
            let lanes = lanes.into_iter().filter(|lane| (low - 1.0..=high + 1.0).contains(lane));
            if let Some(points) = lanes.map(|lane| bridge(from, to, along, lane)).find(|it| board.is_clear(link, it)) {
                board.lay(link, position, points);
            }
        }
    }
}

/// Labels too wide for their lanes take turns along the gap if it is long enough, and otherwise lean outwards.
fn lean(labels: &[Vec2], turn: usize, along: usize, length: f32, step: f32) -> Vec2 {
    let packed = |axis: usize| {
        let room = |labels: &[Vec2]| labels.iter().map(|label| label[axis] + 4.0).sum::<f32>();
        (room(labels), room(&labels[..turn]) + (labels[turn][axis] + 4.0 - room(labels)) / 2.0)
    };
    let mut lean = Vec2::ZERO;
    match packed(along) {
        (room, offset) if room + 24.0 <= length => lean[along] = offset,
        _ => lean[1 - along] = packed(1 - along).1 - spread(turn, labels.len(), step),
    }
    lean.round()
}

/// The stretch of an outline, on this axis, that is clear of its round corners.
fn flat_part(node: &Node, outline: Rect, axis: usize) -> (f32, f32) {
    let corner = match node.shape {
        Shape::Dot => 5.0,
        Shape::Container => 20.0,
        _ if axis == 0 => 16.0,
        Shape::Pill => 14.0,
        _ => 10.0,
    };
    (outline.min[axis] + corner, outline.max[axis] - corner)
}

fn bridge(from: Rect, to: Rect, along: usize, lane: f32) -> Vec<Pos2> {
    let mut ends = if from.min[along] < to.min[along] { [from.max, to.min] } else { [from.min, to.max] };
    ends.iter_mut().for_each(|end| end[1 - along] = lane);
    ends.to_vec()
}
