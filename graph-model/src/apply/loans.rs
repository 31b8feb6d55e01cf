//! Keeping what libraries lend as it is.

use super::EditError;
use crate::base::Id;
use crate::data::Project;

impl Project {
    /// Refuses a change to anything lent.
    pub(super) fn respect_loans(&self, edited: &Self) -> Result<(), EditError> {
        for library in
            self.libraries.iter().filter(|it| edited.libraries.get(it.id).is_some_and(|now| now.loan == it.loan))
        {
            let is_changed = |item: &Id| {
                (self.vocabulary.get(*item), self.graphs.get(*item))
                    != (edited.vocabulary.get(*item), edited.graphs.get(*item))
                    || edited.vocabulary.iter().any(|it| it.owner == Some(*item) && !self.vocabulary.contains(it.id))
            };
            if let Some(item) = library.lent().find(is_changed) {
                let (name, file) = (self.title(item).unwrap_or_default(), library.file_name());
                return Err(EditError::Refused(format!(
                    "{name} belongs to the library {file}. Open that file to change it."
                )));
            }
        }
        Ok(())
    }

    /// Puts lent items back as they were. A rename here never concerns their code.
    pub(super) fn restore_loans(&mut self, before: &Self) {
        self.put_all(before, self.lent().into_iter());
    }

    /// Adds what another project was lent, for the libraries that both have.
    pub(super) fn with_loans_of(mut self, other: &Self) -> Self {
        for library in other.libraries.iter() {
            if let Some(own) = self.libraries.get_mut(library.id) {
                own.loan = library.loan.clone();
                self.put_all(other, library.lent());
            }
        }
        self
    }

    pub(super) fn put_all(&mut self, from: &Self, items: impl Iterator<Item = Id>) {
        for item in items {
            if let Some(entry) = from.vocabulary.get(item).filter(|entry| self.vocabulary.get(item) != Some(entry)) {
                self.vocabulary.put(entry.clone());
            } else if let Some(graph) = from.graphs.get(item).filter(|graph| self.graphs.get(item) != Some(graph)) {
                self.graphs.put(graph.clone());
            }
        }
    }
}
