//! The last version of the project that exported, which is the one that the sandbox runs.

use std::sync::Arc;

use wits_debugger::Version;
use wits_model::testing::Venue;
use wits_model::{Graph, Id, Problem, Project};
use wits_sandbox::Brains;

use crate::Cx;

#[derive(Default)]
pub struct Build {
    /// The version last looked at, whether it exported or not.
    seen: Option<(u64, Project)>,
    /// The graph that all this is for, when that is run with no scene.
    benched: Option<Id>,
    good: Option<(Vec<u8>, Arc<Brains>)>,
    error: Option<Problem>,
    revision: u64,
}

fn benched(venue: Venue) -> Option<Id> {
    if let Venue::Alone(graph) = venue { Some(graph) } else { None }
}

impl Build {
    pub fn refresh(&mut self, cx: &Cx, venue: Venue) {
        if benched(venue) != self.benched {
            *self = Self { benched: benched(venue), revision: self.revision, ..Self::default() };
        }
        if self.seen.as_ref().is_some_and(|(seen, _)| *seen == cx.revision) {
            return;
        }
        let before = self.seen.replace((cx.revision, cx.project.clone())).map(|(_, before)| before);
        if !before.as_ref().is_some_and(|before| is_bound_alike(before, cx.project)) {
            // The same bytes then have to be loaded again.
            self.good.iter_mut().for_each(|(bytes, _)| bytes.clear());
        } else if before.is_some_and(|before| has_same_logic(&before, cx.project)) {
            return;
        }
        (self.error, self.revision) = (self.export(cx, venue).err(), self.revision + 1);
    }

    /// Goes up whenever the brains or the error may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The project as it is, with the brains that were last built.
    pub fn version(&self, project: &Project, venue: Venue) -> Option<Arc<Version>> {
        let brains = self.good.as_ref().filter(|_| benched(venue) == self.benched).map(|(_, brains)| brains.clone());
        Version::new(project, venue, brains).map(Arc::new)
    }

    /// The export of the version last looked at, unless that has errors.
    pub fn exported(&self) -> Option<(&[u8], &Arc<Brains>)> {
        self.good.as_ref().filter(|_| self.error.is_none()).map(|(bytes, brains)| (&bytes[..], brains))
    }

    /// Why the version last looked at is not the one that runs.
    pub fn error(&self) -> Option<&Problem> {
        self.error.as_ref()
    }

    fn export(&mut self, cx: &Cx, venue: Venue) -> Result<(), Problem> {
        let bytes = Version::export(cx.project, cx.analysis, venue)?;
        if self.good.as_ref().is_none_or(|(good, _)| *good != bytes) {
            let brains = Version::load(cx.project, venue, &bytes)?;
            self.good = Some((bytes, brains));
        }
        Ok(())
    }
}

/// Whether every run would go the same way in both.
pub fn plays_alike(a: &Project, b: &Project) -> bool {
    has_same_logic(a, b)
        && (&a.bindings, &a.scenes, &a.attributes, &a.kinds) == (&b.bindings, &b.scenes, &b.attributes, &b.kinds)
        && (&a.meetings, &a.libraries) == (&b.meetings, &b.libraries)
}

/// Spares an export in every frame of a drag.
fn has_same_logic(a: &Project, b: &Project) -> bool {
    let same = |(a, b): (&Graph, &Graph)| (a.id, &a.name, &a.body) == (b.id, &b.name, &b.body);
    (a.options.up, a.options.queue_length) == (b.options.up, b.options.queue_length)
        && (&a.vocabulary, &a.brains, &a.remnants) == (&b.vocabulary, &b.brains, &b.remnants)
        && a.variants == b.variants
        && a.graphs.len() == b.graphs.len()
        && a.graphs.iter().zip(b.graphs.iter()).all(same)
}

/// Senses and columns bind to attributes by name.
fn is_bound_alike(a: &Project, b: &Project) -> bool {
    a.bindings == b.bindings
        && a.attributes.iter().map(|it| (it.id, &it.name)).eq(b.attributes.iter().map(|it| (it.id, &it.name)))
}
