//! A learned tree in words.

use super::{Fork, Learned, Question, threshold};
use crate::Examples;

impl Learned {
    /// A line for each branch, such as "  health < 30: Flee", indented by its depth.
    pub(crate) fn outline(&self, examples: &Examples) -> Vec<String> {
        let (mut lines, mut pending) = (Vec::new(), vec![(0, 0, "Always".to_owned())]);
        while let Some((place, depth, way)) = pending.pop() {
            let (node, indent) = (&self.nodes[place], "  ".repeat(usize::saturating_sub(depth, 1)));
            match &node.question {
                None => lines.push(format!("{indent}{way}: {}", examples.target().values[node.answer as usize])),
                Some(question) => {
                    lines.extend((place > 0).then(|| format!("{indent}{way}")));
                    pending.extend(ways(question, examples).into_iter().rev().map(|(way, to)| (to, depth + 1, way)));
                }
            }
        }
        lines
    }
}

fn ways(question: &Question, examples: &Examples) -> Vec<(String, usize)> {
    let sense = &examples.senses()[question.sense];
    match &question.fork {
        Fork::Number { bound, under, rest } => {
            let bound = threshold::written(*bound);
            vec![(format!("{} < {bound}", sense.name), *under), (format!("{} >= {bound}", sense.name), *rest)]
        }
        Fork::Options { seen, unseen } => {
            let way = |(option, to): &(u32, usize)| (format!("{} is {}", sense.name, sense.shown(*option as f32)), *to);
            let mut ways: Vec<_> = seen.iter().map(way).collect();
            if sense.kind == crate::SenseKind::Flag {
                ways.reverse();
            }
            ways.extend(unseen.map(|to| ("otherwise".to_owned(), to)));
            ways
        }
    }
}
