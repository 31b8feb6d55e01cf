//! A decision tree: questions above their answers.

use emath::vec2;
use wits_model::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use wits_model::{GraphKind, Id, Project};

use super::{code, learns, shares};
use crate::sketch::Sketch;
use crate::{Card, Flow, Key, Label, Line, Link, Mark, Node, Shape, Tally, Tone};

pub(super) fn sketch(project: &Project, graph: Id, tree: &Tree) -> Sketch {
    let mut sketch = Sketch::new(Flow::Down);
    sketch.heading.push(super::deciding(&tree.decides));
    let forks = tree.forks();
    let branches = |node: &TreeNode| forks.get(&node.id).map_or(&[][..], Vec::as_slice);
    let nodes = tree.nodes.ordered();
    for tree_node in &nodes {
        sketch.add(node(project, tree_node, branches(tree_node)));
    }
    if let Some(root) = tree.root().and_then(|root| sketch.position(root)) {
        let dot = sketch.add_dot(graph);
        sketch.links.push(Link::new(Key::Start(graph), dot, root, None));
    }
    for (node, branches) in nodes.into_iter().map(|node| (node, branches(node))) {
        let shares = shares(branches.iter().map(|branch| match &branch.answer {
            Answer::Weight(weight) => weight.as_str(),
            _ => "?",
        }));
        let figures = Tally::all(shares.is_some(), node.learns().is_some());
        for (branch, text) in branches.iter().zip(shares.unwrap_or_else(|| answers(branches))) {
            let mut label = Label::new(&text, &[], None);
            label.make_room_for(if matches!(branch.answer, Answer::Weight(_)) { figures } else { &[] });
            let link = |(from, to)| Link::new(Key::Part(branch.id), from, to, Some(label));
            sketch.links.extend(sketch.ends(branch.from, branch.to).map(link));
        }
    }
    sketch
}

fn node(project: &Project, node: &TreeNode, branches: &[&Branch]) -> Node {
    let bar = Some(Mark::Bar(GraphKind::Tree));
    let mut card = match &node.kind {
        TreeNodeKind::Question(code) => {
            let (ending, sort) = match branches.first().map(|branch| &branch.answer) {
                None => (" ?", "no branches yet"),
                Some(Answer::Under(_)) => ("", "by range"),
                Some(Answer::Is(_)) => ("", "by option"),
                Some(_) => (" ?", "yes or no"),
            };
            let card = Card::new(bar, &format!("{}{ending}", code.trim()), vec![Line::new(sort, Tone::Reading)]);
            Card { spare: 32.0, ..card }
        }
        TreeNodeKind::Chance => Card::new(bar, "Chance", Vec::from_iter(node.learns().map(|_| learns()))),
        TreeNodeKind::Leaf { name, activity } => Card::new(None, name, code::activity(project, activity)),
    };
    card.least = vec2(144.0_f32.max(20.0 * branches.len() as f32), 0.0);
    let has_outlet = !matches!(node.kind, TreeNodeKind::Leaf { .. });
    Node { has_outlet, ..Node::new(Key::Part(node.id), Shape::Card, card) }
}

/// The labels of one question's branches. A range begins where the one before it ended.
fn answers(branches: &[&Branch]) -> Vec<String> {
    let answer = |turn: usize| match (turn.checked_sub(1).map(|turn| &branches[turn].answer), &branches[turn].answer) {
        (Some(Answer::Under(low)), Answer::Under(high)) => {
            let unit = high.trim().split_once(' ').map_or("", |(_, unit)| unit);
            let bare = low.trim().strip_suffix(unit).filter(|number| number.trim().parse::<f32>().is_ok());
            format!("{} to {}", bare.unwrap_or(low).trim(), high.trim())
        }
        (_, answer) => answer.label(),
    };
    (0..branches.len()).map(answer).collect()
}
