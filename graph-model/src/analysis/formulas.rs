//! Resolves each formula after those that it reads, so that their types are known.

use foldhash::{HashMap, HashSet};

use super::Analysis;
use super::resolve::{Resolver, Scope};
use crate::base::{Id, Site, flow};
use crate::data::EntryKind;
use crate::problem::Problem;

impl Analysis {
    pub(super) fn resolve_formulas(&mut self, scope: &mut Scope) {
        let mut formulas: Vec<(Id, &str)> = Vec::new();
        for entry in scope.project.vocabulary.ordered() {
            match &entry.kind {
                EntryKind::Formula(code) if code.trim().is_empty() => {
                    self.findings.problems.push(Problem::error(None, entry.id, "Type what this formula works out."));
                }
                EntryKind::Formula(code) => formulas.push((entry.id, code)),
                _ => {}
            }
        }
        let reads = formulas
            .iter()
            .flat_map(|(id, code)| Resolver::formulas_named(scope, code).into_iter().map(|read| (read, *id)));
        let groups = flow::groups(formulas.iter().map(|(id, _)| *id), reads);
        let codes: HashMap<Id, &str> = formulas.into_iter().collect();
        for group in groups {
            self.resolve_group(scope, group, &codes);
        }
    }

    /// The formulas of a group only seem to read each other where one is called like an option or a column.
    fn resolve_group(&mut self, scope: &mut Scope, mut group: Vec<Id>, codes: &HashMap<Id, &str>) {
        loop {
            let (problems, uses, unresolved) = (self.findings.problems.len(), self.findings.uses.len(), group.len());
            group.retain(|id| !self.resolve_formula(scope, *id, codes[id]));
            if group.is_empty() {
                return;
            } else if group.len() == unresolved {
                return self.name_loops(&group, problems, uses);
            }
            self.findings.problems.truncate(problems);
            let found = self.findings.uses.split_off(uses);
            self.findings.uses.extend(found.into_iter().filter(|it| self.resolved.contains_key(&it.site)));
        }
    }

    fn resolve_formula(&mut self, scope: &mut Scope, id: Id, code: &str) -> bool {
        let site = Site::formula(id);
        self.resolve(scope, site, code, None);
        let Some(formula) = self.expression(site) else { return false };
        scope.formula_types.insert(id, formula.ty);
        self.formula_facts.insert(id, self.facts_read(site));
        self.formulas.push(id);
        true
    }

    /// Among the problems and uses from these positions on, says which names close a loop.
    fn name_loops(&mut self, group: &[Id], problems: usize, uses: usize) {
        let uses = &self.findings.uses[uses..];
        let (_, looped) =
            flow::sorted_with_loops(group.iter().copied(), uses.iter().map(|it| (it.target, it.site.item)));
        let looped: HashSet<Id> = looped.into_iter().collect();
        let closing = uses.iter().filter(|it| looped.contains(&it.target) && looped.contains(&it.site.item));
        let closing: HashSet<_> =
            closing.map(|it| (Some(it.site.item), Some((it.site.slot, it.span.clone())))).collect();
        for problem in &mut self.findings.problems[problems..] {
            if closing.contains(&(problem.item, problem.code.clone())) {
                problem.message = "This formula depends on itself.".to_owned();
            }
        }
    }
}
