//! Links that the designer has led through points of their own.

use emath::{Pos2, Rect};

use super::board::Board;
use super::search::{self, DOWN, Heading, LEFT, Port, RIGHT, UP};
use super::wires::curve;
use crate::{Flow, Link};

pub(super) fn route(board: &mut Board, links: &mut [Link], flow: Flow) {
    for (position, link) in links.iter_mut().enumerate().filter(|(_, it)| it.points.is_empty() && !it.bends.is_empty())
    {
        let (from, to) = board.ends(link);
        let bends: Vec<Pos2> = link.bend_points().collect();
        if flow == Flow::Across {
            let stops = [&[from.right_center()], &bends[..], &[to.left_center()]].concat();
            link.points = stops.windows(2).flat_map(|two| curve(two[0], two[1])).collect();
            link.points.dedup();
            continue;
        }
        let stops = [&[from.center()], &bends[..], &[to.center()]].concat();
        let mut exits = super::ports(board, link, flow, [from, Rect::from_pos(bends[0])], true);
        let mut points = Vec::new();
        for three in stops.windows(3) {
            let heading = heading_through([three[0], three[1], three[2]]);
            points.extend(search::path(board, link, &exits, &[Port::new(three[1], (heading + 2) % 4)]));
            exits = vec![Port::new(three[1], heading)];
        }
        let entries = super::ports(board, link, flow, [to, Rect::from_pos(stops[stops.len() - 2])], false);
        points.extend(search::path(board, link, &exits, &entries));
        board.lay(link, position, search::corners(points));
    }
}

/// A point off to one side is passed in the way that the link is going, and one between its neighbours is crossed.
fn heading_through([before, at, after]: [Pos2; 3]) -> Heading {
    let (way, span) = (after - before, Rect::from_two_pos(before, after));
    let main = usize::from(way.y.abs() > way.x.abs());
    let outside = |axis: usize| (span.min[axis] - at[axis]).max(at[axis] - span.max[axis]);
    let axis = if outside(1 - main) > outside(main).max(-20.0) { main } else { 1 - main };
    [[LEFT, RIGHT], [UP, DOWN]][axis][usize::from(way[axis] >= 0.0)]
}
