//! Inputs that show a problem.

use crate::base::Id;
use crate::data::{Datum, EntryKind, Project};

/// Some senses or memories, each with a value. Whatever is not listed can be anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    pub values: Vec<(Id, Datum)>,
}

impl Example {
    /// Such as "health is 45 and weather is snow".
    pub fn clause(&self, project: &Project) -> String {
        let part = |(entry, datum): &(Id, Datum)| {
            let value = match datum {
                Datum::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
                Datum::Number(number) => number.to_string(),
                Datum::Option(option) => project.option_name(*option).unwrap_or_default().to_owned(),
                Datum::Point { x, y, z } => format!("{x}, {y}, {z}"),
                Datum::Entity(entity) => if entity.is_some() { "someone" } else { "none" }.to_owned(),
            };
            format!("{} is {value}", project.name_of(*entry))
        };
        let mut parts: Vec<String> = self.values.iter().map(part).collect();
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
    }

    /// Whether a game, or a designer by hand, could give all of it. A memory is the brain's own.
    pub fn can_be_tried(&self, project: &Project) -> bool {
        let is_sense =
            |id: Id| matches!(project.vocabulary.get(id).map(|entry| &entry.kind), Some(EntryKind::Sense(_)));
        self.values.iter().all(|(entry, _)| is_sense(*entry))
    }
}
