//! Gives every link its path and its label's place. The simple shapes go first; the rest search their way around them.

mod bent;
mod board;
mod branches;
mod index;
mod labels;
mod loops;
mod reuse;
mod search;
mod straight;
mod wires;

use board::Board;
use emath::Rect;
use search::Port;

use crate::parts::door::Door;
use crate::sketch::Sketch;
use crate::{Flow, Link, Shape};
pub(crate) use loops::loop_room;
pub(crate) use reuse::Earlier;
pub use wires::curve;

/// With `old`, links keep the routes that they had there where those still hold.
pub(crate) fn route(sketch: &mut Sketch, old: Option<Earlier>) {
    let mut board = Board::new(&sketch.nodes);
    let links = &mut sketch.links[..];
    for link in links.iter_mut() {
        link.origin = board.rect(link.from).center().lerp(board.rect(link.to).center(), 0.5).round();
    }
    // Such wires are drawn afresh in less time than it takes to find their old routes.
    let is_quick = |link: &Link| matches!(link.key, crate::Key::Implied(_));
    let is_quick = links.iter().any(is_quick) || sketch.flow == Flow::Across && links.len() > wires::CROWD;
    if let Some(old) = old.filter(|_| !is_quick) {
        reuse::keep(&mut board, links, old, sketch.flow);
    }
    let unlabelled: Vec<usize> = (0..links.len()).filter(|link| links[*link].points.is_empty()).collect();
    bent::route(&mut board, links, sketch.flow);
    loops::route(&mut board, links);
    match sketch.flow {
        Flow::Free => straight::route(&mut board, links),
        Flow::Down => branches::route(&mut board, links),
        Flow::Across => wires::route(&mut board, links),
        Flow::Layers => wires::stretch(&board, links),
    }
    let (simple, mut rest): (Vec<usize>, Vec<usize>) = unlabelled.iter().partition(|it| !links[**it].points.is_empty());
    for link in simple {
        labels::place(&mut board, &mut links[link], link);
    }
    // Short links have the fewest ways to go, so they choose first.
    let length = |link: &Link| board.rect(link.from).center().distance(board.rect(link.to).center()) as u32;
    rest.sort_by_key(|link| (links[*link].label.is_none(), length(&links[*link])));
    for link in rest {
        let (from, to) = board.ends(&links[link]);
        let ways = |from: Rect| {
            [([from, to], true), ([to, from], false)]
                .map(|(ends, is_tail)| ports(&board, &links[link], sketch.flow, ends, is_tail))
        };
        // A leg that cannot get away from its label leaves from the card.
        let (forked, [exits, entries]) = (fork(links, link).map(ways), ways(from));
        let points = forked.and_then(|[exits, entries]| search::clear_path(&mut board, &links[link], &exits, &entries));
        let points = points.unwrap_or_else(|| search::path(&mut board, &links[link], &exits, &entries));
        board.lay(&mut links[link], link, points);
        labels::place(&mut board, &mut links[link], link);
    }
}

/// Where a link may meet the outline at its tail or its head, on its way to or from the other.
fn ports(board: &Board, link: &Link, flow: Flow, [own, other]: [Rect; 2], is_tail: bool) -> Vec<Port> {
    let (node, side) = if is_tail { (link.from, search::DOWN) } else { (link.to, search::UP) };
    match flow {
        Flow::Down => Port::around(own, other, Some(side)),
        _ if own.area() == 0.0 => Port::around(own, other, Some(inward(link.door))),
        _ if board.nodes[node].shape == Shape::Pill && own == board.rect(node) => Port::around_pill(own, other),
        _ => Port::around(own, other, None),
    }
}

fn inward(door: Door) -> search::Heading {
    match door {
        Door::Left => search::RIGHT,
        Door::Right => search::LEFT,
        Door::Bottom => search::UP,
    }
}

/// The label that a later leg of an arrow leaves from.
fn fork(links: &[Link], link: usize) -> Option<Rect> {
    let earlier = links[..link].iter().rev().take_while(|earlier| earlier.key == links[link].key);
    earlier.last()?.label.as_ref().map(|label| label.rect)
}
