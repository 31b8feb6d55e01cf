//! Curved wires between ports. One that would pass behind a card goes around it instead.

use std::iter::{once, once_with};

use emath::{Pos2, Rect, pos2, vec2};

use super::board::{Board, spread, unrouted_by};
use super::search::{self, LEFT, Port, RIGHT};
use crate::{Link, Shape};

/// With more wires than this no eye can follow one around a card, and each is a plain curve of few pieces.
pub(super) const CROWD: usize = 4000;
/// Shy wires are seen a few at a time, and are drawn afresh at each step of a drag. More than this are plain curves too.
const SHY_CROWD: usize = 100;

pub(super) fn route(board: &mut Board, links: &mut [Link]) {
    let (is_crowded, are_many) = (links.len() > CROWD, links.len() > SHY_CROWD);
    for (node, mut group) in unrouted_by(links, |link| Some(link.to)) {
        let to = board.rect(node);
        group.sort_by_key(|link| board.rect(links[*link].from).center().y as i32);
        let has_one_port = board.nodes[node].shape == Shape::Pill;
        let step = if has_one_port { 0.0 } else { (to.height() / (group.len() + 1) as f32).min(22.0) };
        for (turn, &position) in group.iter().enumerate() {
            let link = &mut links[position];
            let start = board.rect(link.from).right_center();
            let row = link.port.map(|line| board.nodes[node].line_row(line).center().y.round());
            let end = pos2(to.left(), row.unwrap_or(to.center().y + spread(turn, group.len(), step)));
            if is_crowded || link.is_shy && are_many {
                link.points = curve_in(if is_crowded { 6 } else { 24 }, start, end);
                continue;
            }
            let clear = curves(start, end).find(|points| end.x > start.x + 8.0 && !meets_card(board, link, points));
            if let Some(points) = clear {
                link.points = points;
                continue;
            }
            let path = search::path(board, link, &[Port::new(start, RIGHT)], &[Port::new(end, LEFT)]);
            board.lay(link, position, path);
        }
    }
}

/// Straight lines, whatever is in their way.
pub(super) fn stretch(board: &Board, links: &mut [Link]) {
    for link in links {
        link.points = vec![board.rect(link.from).right_center(), board.rect(link.to).left_center()];
    }
}

/// One sweep from end to end; then wires that run level and turn late, or early, to miss what is between.
fn curves(start: Pos2, end: Pos2) -> impl Iterator<Item = Vec<Pos2>> {
    const TURN: f32 = 72.0;
    let late = move || [vec![start], curve(pos2(end.x - TURN, start.y), end)].concat();
    let early = move || [curve(start, pos2(start.x + TURN, end.y)), vec![end]].concat();
    let level = once_with(late).chain(once_with(early)).filter(move |_| end.x - start.x > TURN);
    once(curve(start, end)).chain(level)
}

/// A wire that leaves `start` and reaches `end` heading right.
pub fn curve(start: Pos2, end: Pos2) -> Vec<Pos2> {
    curve_in(24, start, end)
}

fn curve_in(pieces: u8, start: Pos2, end: Pos2) -> Vec<Pos2> {
    let pull = vec2(((end.x - start.x).abs() / 2.0).max(24.0), 0.0);
    let point = |piece: u8| {
        let t = f32::from(piece) / f32::from(pieces);
        let [a, b, c] = [start.lerp(start + pull, t), (start + pull).lerp(end - pull, t), (end - pull).lerp(end, t)];
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    };
    (0..=pieces).map(point).collect()
}

fn meets_card(board: &Board, link: &Link, points: &[Pos2]) -> bool {
    let is_other = |_, node| node != link.from && node != link.to;
    points.windows(2).any(|piece| board.cards.any(Rect::from_points(piece).expand(3.0), is_other))
}
