//! The entries that add the sandbox's rows to a project.

use super::Column;
use crate::base::{Id, Namespace, Table};
use crate::data::world::{Row, Shape};
use crate::data::{Action, Entry, EntryKind, List, Project, Type, Variable};

/// The records that a new list has room for.
const RECORDS: u32 = 8;

impl Row {
    /// The entries that add these rows to a project, with those that their values land in. Names that the project has
    /// already are skipped.
    pub fn entries(rows: impl IntoIterator<Item = Self>, project: &Project) -> Vec<Entry> {
        let mut vocabulary = project.vocabulary.clone();
        for row in rows {
            row.add_to(&mut vocabulary);
        }
        vocabulary.ordered().into_iter().filter(|entry| !project.vocabulary.contains(entry.id)).cloned().collect()
    }

    /// Returns the entry of this name, if it binds.
    fn add_to(self, vocabulary: &mut Table<Entry>) -> Option<Id> {
        if let Some(entry) = self.namesake(vocabulary) {
            return self.binds(entry).then_some(entry.id);
        }
        let kind = match self.shape {
            Shape::Event(senses) => {
                EntryKind::Event { carries: senses.iter().filter_map(|sense| sense.row().add_to(vocabulary)).collect() }
            }
            Shape::List(columns) => {
                EntryKind::List(List { most: RECORDS, fields: columns.iter().copied().map(Column::field).collect() })
            }
            Shape::Action { lasting, parameters, reports } => {
                let reports = reports.and_then(|name| point_memory(name, vocabulary)).into_iter().collect();
                let parameters = parameters.iter().filter(|it| it.required).map(|it| it.field()).collect();
                EntryKind::Action(Action { lasting, parameters, reports })
            }
            _ => EntryKind::Sense(self.variable()?),
        };
        let description = self.description.to_owned();
        let entry = Entry { description, ..Entry::new(self.name(), vocabulary.next_order(), kind) };
        let id = entry.id;
        vocabulary.put(entry);
        Some(id)
    }
}

/// The memory of this name that holds a point, which is added if the name is free.
fn point_memory(name: &str, vocabulary: &mut Table<Entry>) -> Option<Id> {
    if let Some(entry) =
        vocabulary.iter().find(|entry| entry.name == name && entry.kind.namespace() == Namespace::Value)
    {
        return matches!(entry.kind, EntryKind::Memory(Variable::Point(_))).then_some(entry.id);
    }
    let entry = Entry::new(name, vocabulary.next_order(), EntryKind::Memory(Variable::of(Type::Point)?));
    let id = entry.id;
    vocabulary.put(entry);
    Some(id)
}
