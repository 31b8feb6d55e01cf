//! A branch's answer as the line that is drawn on it and can be typed over.

use super::{Answer, Tree, TreeNodeKind};
use crate::language::{quote, split_at_word, strip_word};
use crate::{Analysis, Code, Id, Project, Site, Slot, Type};

impl Answer {
    /// Such as `yes`, `under 2 m`, `rain, snow` or `otherwise`.
    pub fn label(&self) -> String {
        match self {
            Self::Yes => "yes".to_owned(),
            Self::No => "no".to_owned(),
            Self::Otherwise => "otherwise".to_owned(),
            Self::Under(bound) => format!("under {}", bound.trim()),
            Self::Weight(weight) if weight.trim().is_empty() => "1".to_owned(),
            Self::Is(code) | Self::Weight(code) => code.trim().to_owned(),
        }
    }

    /// The answer that a typed label means, on a branch that had this one. Any text is accepted: what is wrong with
    /// it shows as problems.
    pub fn retyped(&self, label: &str) -> Self {
        let label = label.trim();
        let upper_end = || split_at_word(label, "to").map(|(_, upper)| upper);
        let bare_number = || label.starts_with(|c: char| c.is_ascii_digit() || c == '-').then_some(label);
        let bound = strip_word(label, "under").or(label.strip_prefix('<')).or_else(upper_end).or_else(bare_number);
        match (label.to_lowercase().as_str(), bound) {
            _ if matches!(self, Self::Weight(_)) => Self::Weight(label.trim_end_matches('%').trim().to_owned()),
            ("yes" | "true", _) => Self::Yes,
            ("no" | "false", _) => Self::No,
            ("otherwise" | "else" | "", _) => Self::Otherwise,
            (_, Some(bound)) => Self::Under(bound.trim().to_owned()),
            _ => Self::Is(label.to_owned()),
        }
    }
}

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
                let named = |branch: &&super::Branch| analysis.named(Site::new(graph, branch.id, Slot::Options));
                let covered: Vec<Id> = taken.iter().flat_map(named).copied().collect();
                let options = project.vocabulary.get(choice).map_or(&[][..], |entry| entry.kind.options());
                let open = options.iter().find(|option| !covered.contains(&option.id));
                open.map_or(Answer::Otherwise, |option| Answer::Is(quote(&option.name).into_owned()))
            }
            _ => [Answer::Yes, Answer::No].into_iter().find(is_free).unwrap_or(Answer::Otherwise),
        }
    }
}
