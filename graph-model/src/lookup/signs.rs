//! Signs and expectations in words, and whether what they name is still there.

use crate::base::Id;
use crate::data::graph::rules::RuleNodeKind;
use crate::data::graph::tree::TreeNodeKind;
use crate::data::graph::{Part, Role};
use crate::data::testing::{Comparison, Demand, Expectation, Sign, Venue};
use crate::data::{EntryKind, Project, Type};

impl Sign {
    pub fn exists_in(&self, project: &Project) -> bool {
        let kind = |id: Id| project.vocabulary.get(id).map(|entry| &entry.kind);
        match *self {
            Self::Part(id) => project.part(id).is_some_and(|part| Self::can_be(&part)),
            Self::Does(action) => matches!(kind(action), Some(EntryKind::Action(_))),
            Self::Gets(event) => matches!(kind(event), Some(EntryKind::Event { .. })),
            Self::Value { of, .. } => match kind(of) {
                Some(EntryKind::Formula(_)) => true,
                Some(kind) => kind.variable().is_some_and(|it| matches!(it.ty(), Type::Flag | Type::Number)),
                None => project.attribute(of).is_some(),
            },
            Self::Choice { of, option } => project.options_of(of).iter().any(|it| it.id == option),
            Self::Count { .. } | Self::Dead | Self::Trouble => true,
        }
    }

    /// Such as "Guard 1 is in Chase". `who` may be empty.
    pub fn clause(&self, project: &Project, who: &str) -> String {
        let name = |id: &Id| project.name_of(*id);
        let is_flag = |id: &Id| {
            project.vocabulary.get(*id).and_then(|it| it.kind.variable()).is_some_and(|it| it.ty() == Type::Flag)
        };
        let predicate = match self {
            Self::Part(id) => part_predicate(project, *id),
            Self::Does(action) => format!("does {}", name(action)),
            Self::Gets(event) => format!("gets the event {}", name(event)),
            Self::Value { of, is: Comparison::Exactly, number } if is_flag(of) => {
                format!("has {} at {}", name(of), if *number == 0.0 { "no" } else { "yes" })
            }
            Self::Value { of, is, number } => format!("has {} {} {number}", name(of), is.words()),
            Self::Choice { of, option } => {
                let option = project.options_of(*of).iter().find(|it| it.id == *option);
                format!("has {} at {}", name(of), option.map_or("an option since deleted", |it| &it.name))
            }
            Self::Count { tag, is, number } => {
                let counted = if tag.trim().is_empty() { "bodies" } else { tag.trim() };
                return format!("the count of {counted} is {} {number}", is.words());
            }
            Self::Dead => "is dead".to_owned(),
            Self::Trouble => "flickers, is stuck or has a fault".to_owned(),
        };
        format!("{who} {predicate}").trim_start().to_owned()
    }
}

fn part_predicate(project: &Project, id: Id) -> String {
    let name = project.name_of(id);
    match project.part(id) {
        Some(Part::Arrow(_)) => format!("takes {name}"),
        Some(Part::Branch(branch)) => format!("answers {} to {}", branch.answer.label(), project.name_of(branch.from)),
        Some(Part::TreeNode(node)) if !matches!(node.kind, TreeNodeKind::Leaf { .. }) => format!("comes to {name}"),
        Some(Part::RuleNode(node)) => match node.kind {
            RuleNodeKind::Rule(_) => format!("runs the rule {name}"),
            RuleNodeKind::Fact(_) => format!("holds the fact {name}"),
            _ => format!("finds {name} true"),
        },
        Some(Part::Stem(_)) => format!("takes {name}"),
        Some(Part::PlanNode(node)) if node.goal().is_some() => format!("pursues {name}"),
        Some(part) if part.role() == Role::Truth => format!("finds {name} true"),
        _ => format!("is in {name}"),
    }
}

impl Expectation {
    /// Such as "Within 14 s: Guard 1 is in Chase".
    pub fn sentence(&self, project: &Project, venue: Venue) -> String {
        let who = match (self.who, &self.demand) {
            (Some(who), _) => venue.agent_name(project, who).unwrap_or("someone since deleted".to_owned()),
            (None, Demand::Always(_)) => "everyone".to_owned(),
            (None, Demand::Never(_)) => "anyone".to_owned(),
            (None, _) => "someone".to_owned(),
        };
        let signs = self.demand.signs().iter().enumerate();
        let clauses = signs.map(|(position, sign)| sign.clause(project, if position == 0 { &who } else { "" }));
        let clauses = clauses.collect::<Vec<_>>().join(", then ");
        match self.demand {
            Demand::Reaches { within, .. } => format!("Within {within} s: {clauses}"),
            Demand::Always(_) => format!("Always: {clauses}"),
            Demand::Never(_) => format!("Never: {clauses}"),
            Demand::InOrder(_) => format!("In this order: {clauses}"),
        }
    }

    /// Whether it names something that is not there. It then fails, since "never" would pass for good.
    pub fn is_dangling(&self, project: &Project, venue: Venue) -> bool {
        self.who.is_some_and(|who| venue.agent_name(project, who).is_none())
            || self.demand.signs().iter().any(|sign| !sign.exists_in(project))
    }
}
