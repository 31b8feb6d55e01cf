//! Numbers by which a chance node cannot learn.

use crate::data::graph::{Graph, Learning};
use crate::problem::Problem;

impl Learning {
    /// What is wrong with the first number that cannot be, and this with that number at its default.
    fn fault(self) -> Option<(&'static str, Self)> {
        let (usual, is_at_least) = (Self::default(), |number: f32, least: f32| (least..=f32::MAX).contains(&number));
        Some(if !is_at_least(self.rate, 0.0) {
            ("The rate of learning must be a number, 0 or more.", Self { rate: usual.rate, ..self })
        } else if !(self.least > 0.0 && self.least <= 1.0) {
            let message = "The least factor must be above 0 and at most 1, since every factor starts at 1.";
            (message, Self { least: usual.least, ..self })
        } else if !is_at_least(self.most, 1.0) {
            let message = "The greatest factor must be a number, 1 or more, since every factor starts at 1.";
            (message, Self { most: usual.most, ..self })
        } else if !is_at_least(self.remembers, 0.0) {
            (
                "A choice must be remembered for a number of seconds, 0 or more.",
                Self { remembers: usual.remembers, ..self },
            )
        } else {
            return None;
        })
    }
}

pub(crate) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    for (node, (message, mended)) in graph.learners().filter_map(|(node, it)| Some((node, it.fault()?))) {
        let edits = Vec::from_iter(graph.set_learning(node, Some(mended)));
        problems.push(Problem::error(Some(graph.id), node, message).with_fix("Use the usual number", edits));
    }
}
