//! What a test or a breakpoint looks out for.

use crate::rules::RuleNodeKind;
use crate::tree::TreeNodeKind;
use crate::{EntryKind, Id, Part, Project, Role, Type};

/// Something that is so, or not, of one agent in one tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// A state, leaf or rule is active, an arrow is taken, or a condition or fact is true.
    Part(Id),
    /// An action is done or running.
    Does(Id),
    /// An event arrives.
    Gets(Id),
    /// Of a sense, memory, setting, formula or attribute. A flag is 0 or 1.
    Value {
        of: Id,
        is: Comparison,
        number: f32,
    },
    Choice {
        of: Id,
        option: Id,
    },
    /// How many in the scene have a tag. It is about no one agent.
    Count {
        tag: String,
        is: Comparison,
        number: f32,
    },
    Dead,
    /// The watchdog has flagged it.
    Trouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Under,
    AtMost,
    Exactly,
    AtLeast,
    Over,
}

impl Comparison {
    pub const ALL: [Self; 5] = [Self::Under, Self::AtMost, Self::Exactly, Self::AtLeast, Self::Over];

    pub fn words(self) -> &'static str {
        match self {
            Self::Under => "under",
            Self::AtMost => "at most",
            Self::Exactly => "exactly",
            Self::AtLeast => "at least",
            Self::Over => "over",
        }
    }

    pub fn holds(self, value: f32, number: f32) -> bool {
        match self {
            Self::Under => value < number,
            Self::AtMost => value <= number,
            Self::Exactly => value == number,
            Self::AtLeast => value >= number,
            Self::Over => value > number,
        }
    }
}

impl Sign {
    /// The node, link, entry or attribute that it is about.
    pub fn subject(&self) -> Option<Id> {
        match *self {
            Self::Part(id) | Self::Does(id) | Self::Gets(id) => Some(id),
            Self::Value { of, .. } | Self::Choice { of, .. } => Some(of),
            Self::Count { .. } | Self::Dead | Self::Trouble => None,
        }
    }

    /// Whether a part of a graph is something that can be active, taken or true.
    pub fn can_be(part: &Part) -> bool {
        part.role() != Role::Fitting
    }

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

    pub(super) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        match self {
            Self::Does(id) | Self::Gets(id) | Self::Value { of: id, .. } => *id = replaced(*id),
            Self::Choice { of, option } => (*of, *option) = (replaced(*of), replaced(*option)),
            Self::Part(_) | Self::Count { .. } | Self::Dead | Self::Trouble => {}
        }
    }
}

impl Project {
    /// The options that an entry's value picks from, if it is of a choice.
    pub fn options_of(&self, entry: Id) -> &[crate::ChoiceOption] {
        match self.vocabulary.get(entry).and_then(|it| it.kind.variable()).map(|it| it.ty()) {
            Some(Type::Choice(choice)) => self.vocabulary.get(choice).map_or(&[], |it| it.kind.options()),
            _ => &[],
        }
    }

    /// An item's name, with an arrow's label, since several may join the same two states.
    pub fn full_name(&self, id: Id) -> String {
        match self.part(id) {
            Some(Part::Arrow(arrow)) => format!("{}: {}", self.name_of(id), arrow.label()),
            _ => self.name_of(id),
        }
    }

    /// A node or a link of any graph.
    pub fn part(&self, id: Id) -> Option<Part> {
        self.graph_of(id)?.body.part(id)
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
