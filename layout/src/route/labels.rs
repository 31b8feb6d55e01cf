//! Finds each label a place on its link where it covers neither a card nor another label.

use emath::{Pos2, Rect, Vec2};

use super::board::Board;
use crate::{Link, Shape};

const STEP: f32 = 8.0;
const MOST_STEPS: f32 = 12.0;

pub(super) fn place(board: &mut Board, link: &mut Link, position: usize) {
    let Some(size) = link.label.as_ref().map(crate::Label::size) else { return };
    if let Some(offset) = link.label_offset {
        let rect = Rect::from_center_size(link.origin + offset, size);
        let tether = Some(link.nearest(rect.center())).filter(|nearest| !rect.expand(3.0).contains(*nearest));
        return settle(board, link, rect, tether);
    }
    let mut spots = spots_on(link, size);
    if let (Some(label), [start, end]) = (&link.label, &link.points[..]) {
        let wish = (start.lerp(*end, 0.5) + label.lean).round();
        let touches = Rect::from_center_size(wish, size).shrink(6.0).contains(link.nearest(wish));
        spots.extend((label.lean != Vec2::ZERO && touches).then_some((wish, -10.0)));
    }
    spots.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut best: Option<(Rect, f32)> = None;
    for (centre, cost) in &spots {
        let least = best.map_or(f32::INFINITY, |(_, least)| least);
        if *cost >= least {
            break;
        }
        let rect = Rect::from_center_size(*centre, size);
        best = clutter(board, link, position, rect).map(|more| (rect, cost + more)).filter(|it| it.1 < least).or(best);
    }
    let middle = link.nearest(spots.first().map_or(Pos2::ZERO, |spot| spot.0));
    let rect = best.map_or_else(|| spot_near(board, link, position, middle, size), |(rect, _)| rect);
    let tether = best.is_none().then(|| link.nearest(rect.center()));
    settle(board, link, rect, tether);
}

fn settle(board: &mut Board, link: &mut Link, rect: Rect, tether: Option<Pos2>) {
    board.labels.insert(rect, ());
    if let Some(label) = &mut link.label {
        (label.rect, label.tether) = (rect, tether);
    }
}

/// Centres at which the label touches its link, each with how far it is from ideal.
fn spots_on(link: &Link, size: Vec2) -> Vec<(Pos2, f32)> {
    let total: f32 = link.points.windows(2).map(|piece| piece[0].distance(piece[1])).sum();
    let (mut spots, mut travelled) = (Vec::new(), 0.0);
    for piece in link.points.windows(2) {
        let length = piece[0].distance(piece[1]);
        let (along, across) = if piece[0].y == piece[1].y { (0, 1) } else { (1, 0) };
        let step = STEP.max(length / 2.0 / MOST_STEPS);
        let steps = (length / 2.0 / step) as i32;
        for offset in (-steps..=steps).map(|turn| turn as f32 * step) {
            let on_line = piece[0] + (piece[1] - piece[0]).normalized() * (length / 2.0 + offset);
            let hides_bend = offset.abs() + size[along] / 2.0 + 6.0 > length / 2.0;
            // On a long link, a label near the source says more about the state being read.
            let from_ideal = (travelled + length / 2.0 + offset - (total / 2.0).min(220.0)).abs();
            let cost = 0.1 * from_ideal + 0.1 * offset.abs() + if hides_bend { 40.0 } else { 0.0 };
            let (slide, beside) = ((size[across] / 2.0 - 12.0).max(0.0), size[across] / 2.0 + 2.0);
            for (aside, more) in [(0.0, 0.0), (slide / 2.0, 12.0), (slide, 20.0), (beside, 55.0)] {
                for side in [-1.0, 1.0] {
                    let mut centre = on_line;
                    centre[across] += side * aside;
                    spots.push((centre.round(), cost + more));
                }
            }
        }
        travelled += length;
    }
    spots
}

/// How much a label here would be in the way. None if it would cover a card, a label or its own arrowhead.
fn clutter(board: &Board, link: &Link, position: usize, rect: Rect) -> Option<f32> {
    let head = link.points.last().is_some_and(|tip| rect.expand(11.0).contains(*tip));
    let mut blocked = head || board.is_shut_in(link, rect) || board.labels.any(rect.expand(1.0), |_, ()| true);
    let mut clutter = 0.0;
    board.cards.each(rect.expand(4.0), |outline, node| {
        blocked |= board.solid(node).intersects(rect.expand(4.0));
        if board.nodes[node].shape == Shape::Container {
            let is_inside = outline.contains_rect(rect.expand(4.0));
            clutter += if is_inside && board.enters(link, node) { 0.0 } else { 70.0 };
        }
    });
    board.lines.each(rect.expand(1.0), |_, owner| clutter += if owner == position { 0.0 } else { 80.0 });
    (!blocked).then_some(clutter)
}

/// The nearest free place off the link, in widening rings.
fn spot_near(board: &Board, link: &Link, position: usize, middle: Pos2, size: Vec2) -> Rect {
    let ring = |ring: u16| {
        let headings = (0..16_u8).map(|turn| Vec2::angled(f32::from(turn + 12) * std::f32::consts::TAU / 16.0));
        let rects =
            headings.map(|heading| Rect::from_center_size((middle + heading * 12.0 * f32::from(ring)).round(), size));
        let free = rects.filter_map(|rect| Some((rect, clutter(board, link, position, rect)?)));
        free.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(rect, _)| rect)
    };
    (1..40).find_map(ring).unwrap_or(Rect::from_center_size(middle, size))
}
