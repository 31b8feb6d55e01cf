//! The first answer of a new branch.

use crate::analysis::Analysis;
use crate::base::{Code, Id, Site, Slot};
use crate::data::graph::tree::{Answer, Branch, Tree, TreeNodeKind};
use crate::data::{Project, Type};
use crate::syntax::quote;

impl Tree {
    /// The answer that a new branch out of `from` most likely stands for.
    pub fn next_answer(&self, graph: Id, from: Id, project: &Project, analysis: &Analysis) -> Answer {
        let taken: Vec<_> = self.branches.iter().filter(|branch| branch.from == from).collect();
        let is_free = |answer: &Answer| taken.iter().all(|branch| branch.answer != *answer);
        let asked = analysis.expression(Site::new(graph, from, Slot::Question)).map(|question| question.ty);
        match (self.nodes.get(from).map(|node| &node.kind), asked) {
            (Some(TreeNodeKind::Chance), _) => Answer::Weight(Code::new()),
            (_, Some(Type::Number)) if !taken.is_empty() && is_free(&Answer::Otherwise) => Answer::Otherwise,
            (_, Some(Type::Number)) => Answer::Under(Code::new()),
            (_, Some(Type::Choice(choice))) => {
                let named = |branch: &&Branch| analysis.named(Site::new(graph, branch.id, Slot::Options));
                let covered: Vec<Id> = taken.iter().flat_map(named).copied().collect();
                let options = project.choice_options(choice);
                let open = options.iter().find(|option| !covered.contains(&option.id));
                open.map_or(Answer::Otherwise, |option| Answer::Is(quote(&option.name).into_owned()))
            }
            _ => [Answer::Yes, Answer::No].into_iter().find(is_free).unwrap_or(Answer::Otherwise),
        }
    }
}
