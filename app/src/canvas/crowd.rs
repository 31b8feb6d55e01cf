//! Which links are shown. A long rule table has more wires across one screen than could be drawn, or told apart.

use egui::Rect;
use foldhash::HashSet;
use wits_layout::{Drawing, Flow, Link};
use wits_model::Id;

/// Up to this many wires in view, all are shown.
const FEW: usize = 2500;
const MOST_OF_A_CROWD: usize = 600;

/// The links in view, and whether some are left out. Of a crowd, it keeps those of the selection and then those that
/// end in view.
pub fn shown<'a>(drawing: &'a Drawing, seen: Rect, selected: &HashSet<Id>) -> (Vec<&'a Link>, bool) {
    let links: Vec<&Link> = drawing.links_in(seen).collect();
    if links.len() <= FEW || drawing.flow != Flow::Across {
        return (links, false);
    }
    let is_chosen: Vec<bool> = drawing.nodes.iter().map(|node| selected.contains(&node.key.id())).collect();
    let is_wanted = |link: &&Link| is_chosen[link.from] || is_chosen[link.to] || selected.contains(&link.key.id());
    let wanted = links.iter().copied().filter(is_wanted);
    let ending = links.iter().copied().filter(|link| drawing.nodes[link.to].rect.intersects(seen) && !is_wanted(link));
    (wanted.chain(ending).take(MOST_OF_A_CROWD).collect(), true)
}
