//! The last version of the project that exported, which is the one that the sandbox runs.

use std::sync::Arc;

use wits_exporters::Names;
use wits_model::{Analysis, Graph, Id, Problem, Project};
use wits_sandbox::Brains;

use super::bench;
use crate::Cx;

#[derive(Default)]
pub struct Build {
    /// The version last looked at, whether it exported or not.
    seen: Option<(u64, Project)>,
    /// The graph that all this is for, when that is run with no scene.
    benched: Option<Id>,
    good: Option<(Vec<u8>, Arc<Brains>)>,
    error: Option<Problem>,
}

impl Build {
    pub fn refresh(&mut self, cx: &Cx, benched: Option<Id>) {
        if benched != self.benched {
            *self = Self { benched, ..Self::default() };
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
        self.error = self.export(cx.project, cx.analysis).err();
    }

    pub fn brains(&self, benched: Option<Id>) -> Option<&Arc<Brains>> {
        self.good.as_ref().filter(|_| benched == self.benched).map(|(_, brains)| brains)
    }

    /// Why the version last looked at is not the one that runs.
    pub fn error(&self) -> Option<&Problem> {
        self.error.as_ref()
    }

    fn export(&mut self, project: &Project, analysis: &Analysis) -> Result<(), Problem> {
        let exported = match self.benched.map(|graph| bench::brain(project, graph)) {
            Some(brain) if !project.brains.contains(brain.id) => {
                let mut project = project.clone();
                project.brains.put(brain);
                wits_exporters::export(&project, Names::Keep)
            }
            _ => wits_exporters::export_analysed(project, analysis, Names::Keep),
        };
        let bytes = exported.map_err(|errors| {
            errors.into_iter().next().unwrap_or_else(|| Problem::project_error("The project does not export."))
        })?;
        if self.good.as_ref().is_none_or(|(good, _)| *good != bytes) {
            let load = if self.benched.is_some() { Brains::load_unbound } else { Brains::load };
            let brains = load(project, &bytes).map_err(|error| Problem::project_error(error.to_string()))?;
            self.good = Some((bytes, Arc::new(brains)));
        }
        Ok(())
    }
}

/// Spares an export in every frame of a drag.
fn has_same_logic(a: &Project, b: &Project) -> bool {
    let same = |(a, b): (&Graph, &Graph)| (a.id, &a.name, &a.body) == (b.id, &b.name, &b.body);
    (&a.options, &a.vocabulary, &a.brains, &a.remnants) == (&b.options, &b.vocabulary, &b.brains, &b.remnants)
        && a.graphs.len() == b.graphs.len()
        && a.graphs.iter().zip(b.graphs.iter()).all(same)
}

/// Senses and columns bind to attributes by name.
fn is_bound_alike(a: &Project, b: &Project) -> bool {
    a.bindings == b.bindings
        && a.attributes.iter().map(|it| (it.id, &it.name)).eq(b.attributes.iter().map(|it| (it.id, &it.name)))
}
