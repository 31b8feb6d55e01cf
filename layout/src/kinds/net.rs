//! A neural net: a column for each layer, and a line for each weight.

use emath::{Rect, Vec2, vec2};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Graph, GraphKind, Project};

use super::code;
use crate::sketch::Sketch;
use crate::{Card, Flow, Key, Link, Mark, Node, Shape};

/// Between two layers, only this many of the strongest weights are drawn.
const MOST_LINES: usize = 600;
const DISC: f32 = 36.0;

pub(super) fn sketch(project: &Project, graph: &Graph, net: &Net) -> Sketch {
    let mut sketch = Sketch::new(Flow::Layers);
    let layers = net.layers();
    for (lane, layer) in layers.iter().enumerate() {
        let nodes: Vec<Node> = layer.iter().map(|neuron| node(project, graph, neuron)).collect();
        // With one width to a layer, no line passes behind a card.
        let widest = nodes.iter().map(|node| node.rect.width()).fold(0.0, f32::max);
        for mut node in nodes {
            node.card.least.x = widest;
            node.rect.set_width(widest);
            sketch.add(Node { lane: Some(lane), keeps_order: true, ..node });
        }
    }
    let mut is_thinned = false;
    for pair in layers.windows(2) {
        let pairs = pair[1].iter().flat_map(|to| pair[0].iter().map(move |from| (from.id, to.id, to.weight(from.id))));
        let mut weights: Vec<_> = pairs.filter(|(.., weight)| weight.is_finite()).collect();
        weights.sort_by(|a, b| b.2.abs().total_cmp(&a.2.abs()));
        is_thinned |= weights.len() > MOST_LINES;
        let strongest = weights.first().map_or(0.0, |(.., weight)| weight.abs()).max(f32::MIN_POSITIVE);
        for (from, to, weight) in weights.into_iter().take(MOST_LINES).rev() {
            let (key, sway) = (Key::implied(from, to, 0), Some(weight / strongest));
            let link = |(from, to)| Link { sway, dashed: weight < 0.0, ..Link::new(key, from, to, None) };
            sketch.links.extend(sketch.ends(from, to).map(link));
        }
    }
    sketch.heading.push(super::deciding(&net.decides));
    if !sketch.links.is_empty() {
        let legend = if net.is_trained() { "solid lines add, dashed lines subtract" } else { "not trained yet" };
        sketch.heading.push(legend.to_owned());
    }
    sketch.heading.extend(is_thinned.then(|| "only the strongest are drawn".to_owned()));
    sketch
}

fn node(project: &Project, graph: &Graph, neuron: &Neuron) -> Node {
    let (key, title) = (Key::Part(neuron.id), || graph.title(neuron.id).unwrap_or_default());
    let roomy = |card: Card| Card { spare: 52.0, least: vec2(128.0, 0.0), ..card };
    let (node, column) = match &neuron.kind {
        NeuronKind::Input { .. } => {
            (Node::new(key, Shape::Card, roomy(Card::new(None, &title(), Vec::new()))), "INPUTS")
        }
        NeuronKind::Hidden { .. } => {
            let disc = Node::new(key, Shape::Disc, Card::default());
            (Node { rect: Rect::from_min_size(disc.rect.min, Vec2::splat(DISC)), ..disc }, "HIDDEN")
        }
        NeuronKind::Output { activity, .. } => {
            let card = Card::new(Some(Mark::Bar(GraphKind::Net)), &title(), code::activity(project, activity));
            (Node::new(key, Shape::Card, Card { has_meter: true, ..roomy(card) }), "OUTPUTS")
        }
    };
    Node { has_outlet: false, column: Some(column), ..node }
}
