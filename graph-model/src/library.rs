//! Other projects whose vocabulary and graphs this one uses. What they lend stands among the project's own items, so
//! that nothing else has to tell them apart; but it cannot be changed here, and is not saved here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;

use crate::{Analysis, Edit, EditError, Entry, Id, Namespace, Order, Problem, Project, names};

#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    pub id: Id,
    pub order: Order,
    pub path: String,
    /// What the items that this project's code names were called when it was saved, so that it can follow a rename.
    pub names: BTreeMap<Id, String>,
    pub loan: Loan,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Loan {
    #[default]
    Unread,
    /// With the cause.
    Failed(String),
    /// The entries and graphs that came from it.
    Lent(Arc<BTreeSet<Id>>),
}

crate::table::item!(Library);

impl Library {
    pub fn new(order: Order, path: impl Into<String>) -> Self {
        Self { id: Id::fresh(), order, path: path.into(), names: BTreeMap::new(), loan: Loan::Unread }
    }

    pub fn file_name(&self) -> &str {
        self.path.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn lent(&self) -> impl Iterator<Item = Id> {
        let lent = if let Loan::Lent(items) = &self.loan { Some(items.iter().copied()) } else { None };
        lent.into_iter().flatten()
    }
}

impl Project {
    /// The library that an entry, a graph or a part of a graph came from.
    pub fn lender(&self, item: Id) -> Option<&Library> {
        let lends = |library: &&Library| match &library.loan {
            Loan::Lent(lent) => lent.contains(&self.graph_of(item).map_or(item, |graph| graph.id)),
            _ => false,
        };
        self.libraries.iter().find(lends)
    }

    pub fn lent(&self) -> BTreeSet<Id> {
        self.libraries.iter().flat_map(Library::lent).collect()
    }

    /// The project as its file holds it: with nothing lent, and a record of the names that it borrows.
    pub fn without_loans(&self) -> Self {
        let (mut own, lent) = (self.clone(), self.lent());
        let mut used = BTreeSet::new();
        if !lent.is_empty() {
            let analysis = Analysis::of_code(self);
            let is_own = |found: &&crate::Use| !lent.contains(&found.site.graph.unwrap_or(found.site.item));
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

    /// Adds what another project was lent, for the libraries that both have.
    pub fn with_loans_of(mut self, other: &Self) -> Self {
        for library in other.libraries.iter() {
            if let Some(own) = self.libraries.get_mut(library.id) {
                own.loan = library.loan.clone();
                self.put_all(other, library.lent());
            }
        }
        self
    }

    fn put_all(&mut self, from: &Self, items: impl Iterator<Item = Id>) {
        for item in items {
            if let Some(entry) = from.vocabulary.get(item).filter(|entry| self.vocabulary.get(item) != Some(entry)) {
                self.vocabulary.put(entry.clone());
            } else if let Some(graph) = from.graphs.get(item).filter(|graph| self.graphs.get(item) != Some(graph)) {
                self.graphs.put(graph.clone());
            }
        }
    }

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

    /// Makes entries that refer to others by id refer to their replacements.
    pub fn relink_entries(&mut self, replacements: &HashMap<Id, Id>) {
        let replaced = |id: Id| replacements.get(&id).copied().unwrap_or(id);
        self.vocabulary.update(
            |entry| entry.kind.links().any(|id| replacements.contains_key(&id)),
            |entry| entry.kind.relink(replaced),
        );
        self.relink_world(replaced);
        self.relink_tests(replaced);
        self.relink_variants(replaced);
        self.experiments.rewrite(|experiment| experiment.relink(replaced));
    }

    /// Refuses a change to anything lent.
    pub(crate) fn respect_loans(&self, edited: &Self) -> Result<(), EditError> {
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
    pub(crate) fn restore_loans(&mut self, before: &Self) {
        self.put_all(before, self.lent().into_iter());
    }
}

/// Reports libraries that could not be read. A library's warnings are for whoever has it open.
pub(crate) fn check(project: &Project, problems: &mut Vec<Problem>) {
    let lent = project.lent();
    problems.retain(|it| it.is_error() || !it.graph.or(it.item).is_some_and(|item| lent.contains(&item)));
    for library in project.libraries.ordered() {
        if let Loan::Failed(cause) = &library.loan {
            let problem = Problem::project_error(format!("The library {} could not be opened. {cause}", library.path));
            problems.insert(0, problem.with_fix("Stop using it", vec![Edit::Remove(vec![library.id])]));
        }
    }
}
