//! Taking a library's items in among a project's own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;

use super::EditError;
use crate::base::{Id, Namespace, unused_name};
use crate::data::{Entry, Library, Loan, Project};
use crate::edit::Edit;
use crate::lookup::names;

impl Project {
    /// Takes in what a library's file holds, or notes why it could not be read.
    pub fn borrow(&mut self, library: Id, lender: Result<Self, String>) {
        let Some(known) = self.libraries.get(library).map(|library| library.names.clone()) else { return };
        let loan = lender.map_or_else(Loan::Failed, |lender| Loan::Lent(Arc::new(self.take_in(lender, &known))));
        self.libraries.update(|it| it.id == library, |it| it.loan = loan.clone());
    }

    fn take_in(&mut self, mut lender: Self, known: &BTreeMap<Id, String>) -> BTreeSet<Id> {
        lender.libraries = Default::default();
        // Two libraries that both have `health` mean the same sense.
        let lent = self.lent();
        let twins = lender.twins_in(self, |entry| lent.contains(&entry.id));
        lender.relink_entries(&twins);
        let ids = lender.vocabulary.iter().map(|entry| entry.id).chain(lender.graphs.iter().map(|graph| graph.id));
        let is_new = |id: &Id| !twins.contains_key(id) && !self.vocabulary.contains(*id) && !self.graphs.contains(*id);
        let items: BTreeSet<Id> = ids.filter(is_new).collect();

        // Lent under the names that the code here was written with, and then renamed, the code follows.
        let now = lender.names();
        let changed = || known.iter().filter_map(|(id, old)| Some((*id, old, now.get(id).filter(|new| *new != old)?)));
        let rename = |item, name: &String| Edit::Rename { item, name: name.clone() };
        if changed().next().is_some() {
            let mut then = self.clone();
            then.put_all(&lender, items.iter().copied());
            // A name that has since been given to something else is set aside first.
            let is_reused =
                |(id, name): &(&Id, &String)| !known.contains_key(id) && known.values().any(|it| it == *name);
            let reused: Vec<_> = now.iter().filter(is_reused).collect();
            let back = changed().map(|(id, old, _)| rename(id, old));
            let back = back.chain(reused.iter().map(|(id, _)| rename(**id, &format!("aside_{id}"))));
            back.for_each(|edit| _ = then.apply(edit));
            let forward = changed().map(|(id, _, new)| rename(id, new));
            let forward = forward.chain(reused.iter().map(|(id, name)| rename(**id, name)));
            if let Ok(followed) = then.edited(forward) {
                *self = followed;
            }
        }
        self.put_all(&lender, items.iter().copied());
        items
    }

    /// The project with one more library. Its own entries give way to the library's that mean the same, and anything
    /// else of its own whose name the library has is renamed.
    pub fn with_library(&self, library: Library, lender: &Self) -> Result<Self, EditError> {
        let lent = self.lent();
        let mut twins = self.twins_in(lender, |_| true);
        twins.retain(|own, _| !lent.contains(own));
        let may_rename =
            |own: Id, _| !twins.contains_key(&own) && self.lender(own).is_none() && !self.brains.contains(own);
        let mut project = self.edited(self.renames_to_avoid(lender, may_rename))?;
        project.relink_entries(&twins);
        project.vocabulary.retain(|entry| !twins.contains_key(&entry.id));
        let id = library.id;
        project.libraries.put(library);
        project.borrow(id, Ok(lender.clone()));
        Ok(project)
    }

    /// For each shared entry that another project has too, with the same name and of the same sort, its id there.
    /// The options of such choices are paired by name as well.
    pub fn twins_in(&self, other: &Self, counts: impl Fn(&Entry) -> bool) -> HashMap<Id, Id> {
        fn key(entry: &Entry) -> Option<(Namespace, &str)> {
            entry.owner.is_none().then_some((entry.kind.namespace(), &entry.name))
        }
        let theirs: HashMap<_, _> =
            other.vocabulary.iter().filter(|it| counts(it)).filter_map(|it| Some((key(it)?, it))).collect();
        let shape = |entry: &Entry| {
            let fields: Vec<_> = entry.kind.fields().iter().map(|field| field.ty.noun()).collect();
            (entry.kind.noun(), entry.kind.variable().map(|variable| variable.ty().noun()), fields)
        };
        let mut twins = HashMap::default();
        for entry in self.vocabulary.iter() {
            if let Some(twin) = key(entry).and_then(|key| theirs.get(&key)).filter(|it| shape(it) == shape(entry)) {
                twins.insert(entry.id, twin.id);
                for option in entry.kind.options() {
                    twins.extend(
                        twin.kind.options().iter().find(|it| it.name == option.name).map(|it| (option.id, it.id)),
                    );
                }
            }
        }
        twins
    }

    /// The renames that would let this project's names stand beside another's. `may_rename` is given the two items
    /// that clash, this project's first.
    pub fn renames_to_avoid(&self, other: &Self, may_rename: impl Fn(Id, Id) -> bool) -> Vec<Edit> {
        let (own, others) = (names::all(self), names::all(other));
        let mut namesakes: HashMap<_, Vec<&names::Named>> = HashMap::default();
        others.iter().for_each(|name| namesakes.entry((name.among, name.text)).or_default().push(name));
        let clashes = |name: &&names::Named| {
            let mut namesakes = namesakes.get(&(name.among, name.text)).into_iter().flatten();
            name.among != names::Among::Project(Namespace::State)
                && namesakes.any(|it| {
                    let share_a_scope = it.graph.is_none() || name.graph.is_none() || it.graph == name.graph;
                    it.id != name.id && share_a_scope && may_rename(name.id, it.id)
                })
        };
        let is_taken = |text: &str| own.iter().chain(&others).any(|name| name.text == text);
        own.iter()
            .filter(clashes)
            .map(|name| Edit::Rename { item: name.id, name: unused_name(name.text, is_taken) })
            .collect()
    }
}
