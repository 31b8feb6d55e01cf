//! Arrows from a state to itself, which nest around one of its corners.

use emath::{Pos2, Rect, Vec2, vec2};

use super::board::{Board, unrouted_by};
use crate::{Label, Link};

pub(super) fn route(board: &mut Board, links: &mut [Link]) {
    for (node, group) in unrouted_by(links, |link| (link.from == link.to).then_some(link.from)) {
        let size = |link: &usize| links[*link].label.as_ref().map_or(Vec2::ZERO, Label::size);
        let labels: Vec<Vec2> = group.iter().map(size).collect();
        let corners = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)];
        let choices = corners.map(|corner| paths(board.rect(node), &labels, corner));
        let is_clear = |paths: &&Vec<Vec<Pos2>>| paths.iter().all(|path| board.is_clear(&links[group[0]], path));
        for (position, path) in group.iter().zip(choices.iter().find(is_clear).unwrap_or(&choices[0])) {
            board.lay(&mut links[*position], *position, path.clone());
        }
    }
}

/// The rectangle around a card and its loops, which have labels of these sizes.
pub(crate) fn loop_room(card: Rect, labels: &[Vec2]) -> Rect {
    let outermost = paths(card, labels, vec2(1.0, -1.0)).pop().zip(labels.last());
    outermost.map_or(card, |(path, label)| {
        card | Rect::from_points(&path).expand2(vec2(0.0, label.y / 2.0)).with_min_x(card.left())
    })
}

/// `corner` points from the card's centre towards the corner, with parts of 1 or -1.
fn paths(card: Rect, labels: &[Vec2], corner: Vec2) -> Vec<Vec<Pos2>> {
    let tip = card.center() + card.size() / 2.0 * corner;
    let count = labels.len().max(1) as f32;
    let step = ((card.size() - vec2(48.0, 20.0)) / count).min(Vec2::splat(12.0)).max(Vec2::splat(1.0));
    let mut out = vec2(12.0, 12.0);
    let path = |(turn, label): (usize, &Vec2)| {
        let inward = (vec2(card.width().min(200.0) * 0.25, 10.0) + step * turn as f32).round();
        out = vec2((out.x + 12.0).max(label.x + 28.0 - inward.x), out.y + label.y / 2.0 + 4.0).round();
        let offsets = [vec2(-inward.x, 0.0), vec2(-inward.x, out.y), out, vec2(out.x, -inward.y), vec2(0.0, -inward.y)];
        out.y += label.y / 2.0;
        offsets.map(|offset| tip + offset * corner).to_vec()
    };
    labels.iter().enumerate().map(path).collect()
}
