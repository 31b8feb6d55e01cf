//! Carries routes over from the drawing before a change, so that a large graph answers at once.

use emath::Rect;
use foldhash::{HashMap, HashSet};

use super::board::Board;
use super::index::Index;
use crate::{Flow, Key, Link, Node};

/// The nodes and links of the drawing before the change.
#[derive(Clone, Copy)]
pub(crate) struct Earlier<'a> {
    pub nodes: &'a [Node],
    pub links: &'a [Link],
    pub positions: &'a HashMap<Key, usize>,
}

pub(super) fn keep(board: &mut Board, links: &mut [Link], old: Earlier, flow: Flow) {
    let mut moved = Index::new(board.bounds);
    let mut still = vec![false; board.nodes.len()];
    for (node, still) in board.nodes.iter().zip(&mut still) {
        *still = old.positions.get(&node.key).is_some_and(|position| old.nodes[*position].rect == node.rect);
        if !*still {
            moved.insert(node.solid(), ());
        }
    }
    let before: HashMap<_, _> = old.links.iter().map(|link| ((link.key, link.leg), link)).collect();
    let same_ends = |link: &Link, was: &Link| {
        [(link.from, was.from), (link.to, was.to)]
            .iter()
            .all(|(now, was)| still[*now] && board.nodes[*now].key == old.nodes[*was].key)
    };
    let holds = |link: &Link, was: &Link| {
        let pieces = was.points.windows(2).map(Rect::from_points).chain(was.label.as_ref().map(|label| label.rect));
        let size = |link: &Link| link.label.as_ref().map(|label| label.size().round());
        same_ends(link, was)
            && (&link.bends, link.label_offset) == (&was.bends, was.label_offset)
            && size(link) == size(was)
            && !pieces.into_iter().any(|piece| moved.any(piece, |_, ()| true))
    };
    let mut kept: Vec<Option<&Link>> =
        links.iter().map(|link| before.get(&(link.key, link.leg)).copied().filter(|was| holds(link, was))).collect();
    // Links that share out a side or a fork are routed together, so none of them is kept unless all are.
    let group = |link: &Link| match flow {
        Flow::Free => (link.from.min(link.to), link.from.max(link.to)),
        Flow::Down => (link.from, link.from),
        Flow::Across | Flow::Layers => (link.to, link.to),
    };
    let stale: HashSet<_> =
        links.iter().zip(&kept).filter(|(_, was)| was.is_none()).map(|(link, _)| group(link)).collect();
    for position in 0..links.len() {
        let follows_stale_leg =
            position > 0 && links[position - 1].key == links[position].key && kept[position - 1].is_none();
        let link = &mut links[position];
        kept[position] = kept[position].filter(|_| !follows_stale_leg && !stale.contains(&group(link)));
        let Some(was) = kept[position] else { continue };
        board.lay(link, position, was.points.clone());
        if let Some((label, was)) = link.label.as_mut().zip(was.label.as_ref()) {
            (label.rect, label.tether) = (was.rect, was.tether);
            board.labels.insert(label.rect, ());
        }
    }
}
