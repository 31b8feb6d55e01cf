//! Leaves out what is not on show: the insides of folded containers, and all around a container that has been entered.

use wits_model::{Graph, Id};

use super::Sketch;
use crate::fonts::Style;
use crate::{Key, Line, Link, Node, Shape, Tone};

pub(crate) fn shown(whole: Sketch, graph: &Graph, entered: Option<Id>) -> Sketch {
    let entered = entered.and_then(|id| whole.position(id));
    let is_folded = |node: &Node| node.shape == Shape::Container && graph.look(node.key.id()).folded;
    if entered.is_none() && !whole.nodes.iter().any(is_folded) {
        return whole;
    }
    let mut sketch = Sketch::new(whole.flow);
    sketch.heading.clone_from(&whole.heading);
    // For each node, the position in the new sketch of its own card, or of the folded one that hides it.
    let mut cards: Vec<Option<usize>> = Vec::new();
    for (position, node) in whole.nodes.iter().enumerate() {
        let parent = node.parent.and_then(|parent| cards[parent]);
        cards.push(match parent {
            Some(parent) if sketch.nodes[parent].shape != Shape::Container => Some(parent),
            _ if entered == Some(position) => Some(sketch.add(Node { parent: None, ..node.clone() })),
            None if entered.is_some() => None,
            _ if is_folded(node) => Some(sketch.add(folded(Node { parent, ..node.clone() }, &whole, position))),
            _ => Some(sketch.add(Node { parent, ..node.clone() })),
        });
    }
    let is_hidden =
        |sketch: &Sketch, node: usize| cards[node].is_some_and(|card| sketch.nodes[card].key != whole.nodes[node].key);
    for (position, node) in whole.nodes.iter().enumerate() {
        if let Some(card) = cards[position].filter(|_| is_hidden(&sketch, position) && node.shape != Shape::Dot) {
            let parts = node.reactions().map(|(arrow, _)| arrow).chain([node.key.id()]);
            sketch.hidden.extend(parts.map(|part| (part, sketch.nodes[card].key.id())).collect::<Vec<_>>());
        }
    }
    for link in &whole.links {
        let ends = [("from", link.from), ("to", link.to)];
        let hidden = ends.map(|(_, end)| is_hidden(&sketch, end));
        match (cards[link.from], cards[link.to], link.key) {
            (Some(from), Some(to), key) if from == to && hidden.contains(&true) => {
                let card = sketch.nodes[from].key.id();
                sketch.hidden.extend(matches!(key, Key::Part(_)).then_some((key.id(), card)));
            }
            (Some(from), Some(to), _) => {
                let mut link = Link { from, to, ..link.clone() };
                for ((word, end), _) in ends.into_iter().zip(hidden).filter(|(_, is_hidden)| *is_hidden) {
                    link.label
                        .iter_mut()
                        .for_each(|it| it.add_remark(&format!("{word} {}", whole.nodes[end].card.title)));
                }
                sketch.links.push(link);
            }
            (Some(from), None, Key::Part(arrow)) => {
                let label =
                    link.label.iter().flat_map(|label| &label.lines[..label.main_lines]).cloned().collect::<Vec<_>>();
                let text = format!("→ {}: {}", whole.nodes[link.to].card.title, label.join(" "));
                sketch.nodes[from].add_line(Line::new(&text, Tone::Reaction(arrow)));
            }
            _ => {}
        }
    }
    sketch
}

fn folded(mut node: Node, whole: &Sketch, position: usize) -> Node {
    let children = whole.nodes.iter().filter(|it| it.parent == Some(position) && it.shape != Shape::Dot);
    let names: Vec<&str> = children.map(|child| child.card.title.as_str()).collect();
    node.shape = Shape::Card;
    node.add_line(Line::new(&Style::Code.fitted(&format!("holds {}", names.join(", ")), 190.0), Tone::Folded));
    node
}
