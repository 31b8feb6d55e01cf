//! A question's branches, which fan out from its bottom to the tops of the cards below.

use emath::{Pos2, pos2};

use super::board::{Board, spread, unrouted_by};
use crate::Link;

const LANE: f32 = 14.0;

pub(super) fn route(board: &mut Board, links: &mut [Link]) {
    // Each link with how far down it goes, and the shapes that it could take.
    let mut wishes: Vec<(f32, usize, Vec<Vec<Pos2>>)> = Vec::new();
    for (node, mut group) in unrouted_by(links, |link| Some(link.from)) {
        let (from, count) = (board.rect(node), group.len());
        group.sort_by_key(|link| board.rect(links[*link].to).center().x as i32);
        let targets: Vec<_> = group.iter().map(|link| board.rect(links[*link].to)).collect();
        let exit = |turn| from.center().x + spread(turn, count, (from.width() / count as f32).min(72.0));
        let goes_left = |turn: usize| targets[turn].center().x < exit(turn);
        let nearest = targets.iter().map(|to| to.top()).filter(|top| *top > from.bottom() + 16.0).reduce(f32::min);
        let Some(nearest) = nearest else { continue };
        for (turn, &position) in group.iter().enumerate() {
            let (start, to) = (pos2(exit(turn), from.bottom()), targets[turn]);
            // The outer branches turn first, so that none crosses another.
            let outside = if goes_left(turn) { turn } else { count - 1 - turn };
            let lanes = count.saturating_sub(2) / 2;
            let top_lane = (from.bottom() + nearest - LANE * lanes as f32) / 2.0 - 4.0;
            let lane = (top_lane + LANE * outside as f32).min(nearest - 14.0).round();
            let elbows = |x: f32| vec![start, pos2(start.x, lane), pos2(x, lane), pos2(x, to.top())];
            let drop = ((to.center().x - start.x).abs() < 40.0).then(|| vec![start, pos2(start.x, to.top())]);
            let shapes = drop.into_iter().chain([0.0, -24.0, 24.0].map(|aside| elbows(to.center().x + aside)));
            if to.top() >= nearest {
                wishes.push((to.top() - nearest, position, shapes.collect()));
            }
        }
    }
    // A branch that skips rows must not take the lane of one that does not.
    wishes.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, position, shapes) in wishes {
        let link = &mut links[position];
        if let Some(points) = shapes.into_iter().find(|points| board.is_clear(link, points)) {
            board.lay(link, position, points);
        }
    }
}
