//! Cutting a grown tree back.

use super::{Fork, Node};

/// Makes a leaf of each question that is not expected to do better than one on new rows. As in C4.5, each leaf is
/// taken to be as bad as its rows leave plausible, which costs a leaf with few rows most.
pub(super) fn drop_doubtful(nodes: &mut Vec<Node>) {
    let mut expected = vec![0.0; nodes.len()];
    for (place, node) in nodes.iter_mut().enumerate().rev() {
        let as_leaf = plausible_errors(node.rows.into(), node.wrong().into());
        let as_question: f64 = node.children().into_iter().map(|child| expected[child]).sum();
        node.question.take_if(|_| as_leaf <= as_question + 0.1);
        expected[place] = if node.question.is_some() { as_question } else { as_leaf };
    }
    sweep(nodes);
}

/// Keeps the questions that put more than `worth` rows right, one with another. This is the cost-complexity pruning
/// of CART.
pub(super) fn drop_slight(nodes: &mut Vec<Node>, worth: f64) {
    let mut costs = vec![0.0; nodes.len()];
    for (place, node) in nodes.iter_mut().enumerate().rev() {
        let as_leaf = f64::from(node.wrong());
        let as_question = worth + node.children().into_iter().map(|child| costs[child]).sum::<f64>();
        node.question.take_if(|_| as_leaf <= as_question);
        costs[place] = if node.question.is_some() { as_question } else { as_leaf };
    }
    sweep(nodes);
}

/// Makes a leaf of each question whose every branch ends in the same answer.
pub(super) fn drop_pointless(nodes: &mut Vec<Node>) {
    for place in (0..nodes.len()).rev() {
        let agrees = |child: usize| nodes[child].question.is_none() && nodes[child].answer == nodes[place].answer;
        if nodes[place].children().into_iter().all(agrees) {
            nodes[place].question = None;
        }
    }
    sweep(nodes);
}

/// The count of errors that the truth exceeds one time in four.
fn plausible_errors(rows: f64, wrong: f64) -> f64 {
    /// A quarter of a normal distribution lies above this.
    const Z: f64 = 0.6745;
    if rows == 0.0 {
        return 0.0;
    } else if wrong == 0.0 {
        return rows * (1.0 - libm::pow(0.25, 1.0 / rows));
    }
    // The upper end of Wilson's interval.
    let (share, spread) = ((wrong + 0.5) / rows, Z * Z / rows);
    let margin = Z * (share * (1.0 - share) / rows + spread / (4.0 * rows)).sqrt();
    rows * (share + spread / 2.0 + margin) / (1.0 + spread)
}

/// Removes the nodes that no question leads to any more.
fn sweep(nodes: &mut Vec<Node>) {
    let mut is_kept = vec![false; nodes.len()];
    is_kept[0] = true;
    let (mut places, mut kept) = (Vec::new(), Vec::new());
    for (place, node) in nodes.drain(..).enumerate() {
        places.push(kept.len());
        if is_kept[place] {
            node.children().into_iter().for_each(|child| is_kept[child] = true);
            kept.push(node);
        }
    }
    for question in kept.iter_mut().filter_map(|node| node.question.as_mut()) {
        let children: Vec<&mut usize> = match &mut question.fork {
            Fork::Number { under, rest, .. } => vec![under, rest],
            Fork::Options { seen, unseen } => seen.iter_mut().map(|(_, child)| child).chain(unseen).collect(),
        };
        children.into_iter().for_each(|child| *child = places[*child]);
    }
    *nodes = kept;
}
