//! What is printed of a learned tree.

use serde_json::{Map, Value, json};
use wits_lab::tree::{Report, Score};
use wits_lab::{Contradiction, Examples};

use super::contradictions_line;
use crate::output::numbers::rounded;

pub fn json(examples: &Examples, Report { tree, given, held_out, contradictions }: &Report) -> Value {
    let gains = tree.ranked_gains(examples).into_iter().map(|(name, gain)| (name.to_owned(), json!(rounded(gain))));
    let held_out = held_out.map(|score: Score| json!({"rows": score.rows, "accuracy": rounded(score.accuracy())}));
    json!({
        "rows": examples.rows(),
        "entropy": rounded(tree.entropy),
        "gains": gains.collect::<Map<_, _>>(),
        "root": tree.root().map(|sense| &examples.senses()[sense].name),
        "leaves": tree.leaves(),
        "accuracy": rounded(given.accuracy()),
        "depth": tree.depth(),
        "held_out": held_out,
        "contradictions": contradictions.iter().map(Contradiction::rows).collect::<Vec<_>>(),
        "warnings": examples.remarks,
    })
}

pub fn text(examples: &Examples, Report { tree, given, held_out, contradictions }: &Report) -> String {
    let gains = tree.ranked_gains(examples);
    let width = gains.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0).min(40);
    let mut lines = vec![format!("Entropy of {}: {:.3} bits", examples.target().name, tree.entropy)];
    lines.push("Gains at the root:".to_owned());
    lines.extend(gains.iter().map(|(name, gain)| format!("  {name:width$}  {gain:.3}")));
    lines.push(format!("Tree: {}", tree.size()));
    lines.push(format!("Right on the rows given: {given}"));
    lines.extend(held_out.map(|score| format!("Right on rows held out: {score}")));
    lines.push(contradictions_line(contradictions));
    lines.join("\n")
}
