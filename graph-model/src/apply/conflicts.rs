//! Settling a merge's conflict the other way.

use serde_json::Value;

use super::EditError;
use crate::base::Id;
use crate::data::{Conflict, OtherSide, Project};
use crate::edit::Edit;
use crate::saved;

impl Project {
    pub(super) fn take_other_side(&mut self, conflict: Id) -> Result<(), EditError> {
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
