//! Leaving what libraries lend out of the file.

use std::collections::BTreeSet;

use crate::analysis::{Analysis, Use};
use crate::data::{Loan, Project};
use crate::lookup::names;

impl Project {
    /// The project as its file holds it: with nothing lent, and a record of the names that it borrows.
    pub fn without_loans(&self) -> Self {
        let (mut own, lent) = (self.clone(), self.lent());
        let mut used = BTreeSet::new();
        if !lent.is_empty() {
            let analysis = Analysis::of_code(self);
            let is_own = |found: &&Use| !lent.contains(&found.site.graph.unwrap_or(found.site.item));
            used.extend(analysis.uses().iter().filter(is_own).map(|found| found.target));
        }
        own.vocabulary.retain(|entry| !lent.contains(&entry.id));
        own.graphs.retain(|graph| !lent.contains(&graph.id));
        own.libraries.update(
            |library| library.loan != Loan::Unread,
            |library| {
                if let Loan::Lent(items) = std::mem::take(&mut library.loan) {
                    let borrowed = names::all(self).into_iter().filter(|it| used.contains(&it.id));
                    let borrowed = borrowed.filter(|it| items.contains(&it.holder));
                    library.names = borrowed.map(|it| (it.id, it.text.to_owned())).collect();
                }
            },
        );
        own
    }
}
