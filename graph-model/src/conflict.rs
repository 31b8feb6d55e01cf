//! What a merge could not decide. The project holds one side, and the other waits here for the designer to choose.

use serde_json::Value;

use crate::{Edit, EditError, Id, Order, Problem, Project, saved};

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub id: Id,
    pub order: Order,
    /// What it is about. None for the project's own options.
    pub item: Option<Id>,
    pub message: String,
    pub other: OtherSide,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OtherSide {
    Name(String),
    Deletion,
    /// The value at these keys of the saved form, which is null where the other side has none.
    Value {
        path: Vec<String>,
        value: Value,
    },
}

crate::table::item!(Conflict);

impl Project {
    pub fn add_conflict(&mut self, item: Option<Id>, message: String, other: OtherSide) {
        // The same merge gives the same file on every machine.
        let id = Id::derived(format!("{item:?}{message}").as_bytes());
        self.conflicts.put(Conflict { id, order: self.conflicts.next_order(), item, message, other });
    }

    pub(crate) fn take_other_side(&mut self, conflict: Id) -> Result<(), EditError> {
        let Conflict { item, other, .. } = self.conflicts.get(conflict).ok_or(EditError::Missing)?.clone();
        self.conflicts.remove(conflict);
        *self = match other {
            OtherSide::Name(name) => self.edited([Edit::Rename { item: item.ok_or(EditError::Missing)?, name }])?,
            OtherSide::Deletion => self.edited([Edit::Remove(item.into_iter().collect())])?,
            OtherSide::Value { path, value } => self.patched(&path, value).ok_or_else(|| {
                EditError::Refused("It has changed too much since the merge. Make the change by hand.".to_owned())
            })?,
        };
        Ok(())
    }

    fn patched(&self, path: &[String], value: Value) -> Option<Self> {
        let (mut file, (last, before)) = (saved::to_json(self), path.split_last()?);
        let holder = before.iter().try_fold(&mut file, |holder, key| match holder {
            Value::Array(items) => items.iter_mut().find(|item| item["id"] == **key),
            // With no value left in it, this table is left out of the file.
            _ if key == "values" => Some(holder.as_object_mut()?.entry(key).or_insert(serde_json::json!({}))),
            _ => holder.get_mut(key),
        });
        match (holder?.as_object_mut()?, value) {
            (fields, Value::Null) => fields.remove(last),
            (fields, value) => fields.insert(last.clone(), value),
        };
        Some(saved::from_json(file).ok()?.with_loans_of(self))
    }
}

pub(crate) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for Conflict { id, item, message, other, .. } in project.conflicts.ordered() {
        let item = item.filter(|item| project.title(*item).is_some());
        let graph = item.and_then(|item| project.graphs.get(item).or(project.graph_of(item))).map(|graph| graph.id);
        let (keep, take) = match other {
            OtherSide::Deletion => ("Keep it", "Delete it"),
            _ => ("Keep ours", "Use theirs"),
        };
        let problem = Problem { item, ..Problem::warning(graph, *id, message) };
        problems
            .push(problem.with_fix(keep, vec![Edit::Remove(vec![*id])]).with_fix(take, vec![Edit::TakeOtherSide(*id)]));
    }
}
