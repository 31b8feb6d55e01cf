//! The last version of the project that exported, which is the one that the sandbox runs.

use std::sync::Arc;

use wits_exporters::Names;
use wits_model::{Analysis, Graph, Problem, Project};
use wits_sandbox::Brains;

#[derive(Default)]
pub struct Build {
    /// The version last looked at, whether it exported or not.
    seen: Option<(u64, Project)>,
    good: Option<(Vec<u8>, Arc<Brains>)>,
    error: Option<Problem>,
}

impl Build {
    pub fn refresh(&mut self, project: &Project, analysis: &Analysis, revision: u64) {
        if self.seen.as_ref().is_some_and(|(seen, _)| *seen == revision) {
            return;
        }
        let before = self.seen.replace((revision, project.clone()));
        if !before.is_some_and(|(_, before)| has_same_logic(&before, project)) {
            self.error = self.export(project, analysis).err();
        }
    }

    pub fn brains(&self) -> Option<&Arc<Brains>> {
        self.good.as_ref().map(|(_, brains)| brains)
    }

    /// Why the version last looked at is not the one that runs.
    pub fn error(&self) -> Option<&Problem> {
        self.error.as_ref()
    }

    fn export(&mut self, project: &Project, analysis: &Analysis) -> Result<(), Problem> {
        let bytes = wits_exporters::export_analysed(project, analysis, Names::Keep).map_err(|errors| {
            errors.into_iter().next().unwrap_or_else(|| Problem::project_error("The project does not export."))
        })?;
        if self.good.as_ref().is_none_or(|(good, _)| *good != bytes) {
            let brains = Brains::load(project, &bytes).map_err(|error| Problem::project_error(error.to_string()))?;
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
