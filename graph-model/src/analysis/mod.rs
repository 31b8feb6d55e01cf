//! What a project's code means. `resolve` checks it against the project's names, which gives the trees of `typed`.

mod formulas;
mod functions;
mod ranking;
mod resolve;
mod rules;
mod supply;
mod typed;

use std::collections::BTreeSet;

use foldhash::HashMap;

pub(crate) use functions::FUNCTIONS;
pub use ranking::Ranked;
pub use supply::{Clause, Supplies, Supply};
pub(crate) use typed::DEGREE;
pub use typed::{Argument, Call, Events, Expression, Pending, Query, Step, StepKind, Term, Wait};

use crate::base::{Form, Id, Site, Slot, Table};
use crate::data::graph::tree::Tree;
use crate::data::graph::{Body, Graph};
use crate::data::{ChoiceOption, Entry, Project, Type};
use crate::problem::Problem;
pub(crate) use resolve::Scope;
pub use resolve::Use;
use resolve::{Findings, Resolved, Resolver};

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    findings: Findings,
    waived: Vec<Problem>,
    resolved: HashMap<Site, Resolved>,
    vocabulary: Table<Entry>,
    /// The sound formulas, each after those that it reads.
    formulas: Vec<Id>,
    /// The facts that each formula reads, itself or through others.
    formula_facts: HashMap<Id, BTreeSet<Id>>,
}

impl Analysis {
    /// Resolves the code, and checks nothing else.
    pub(crate) fn of_code(project: &Project) -> Self {
        Self::of_graphs(project, project.graphs.ordered())
    }

    /// Resolves only the formulas and the code of these graphs.
    pub(crate) fn of_graphs(project: &Project, graphs: Vec<&Graph>) -> Self {
        let mut analysis = Self { vocabulary: project.vocabulary.clone(), ..Self::default() };
        let mut scope = Scope::of(project);
        analysis.resolve_formulas(&mut scope);
        for graph in graphs {
            // A branch's options come last, since they depend on the type of its question.
            let codes = graph.codes().filter(|(_, code)| !code.trim().is_empty());
            let (options, others): (Vec<_>, Vec<_>) = codes.partition(|(site, _)| site.slot.form() == Form::Options);
            for (site, code) in others.into_iter().chain(options) {
                let asked = if let Body::Tree(tree) = &graph.body { analysis.asked(tree, site) } else { None };
                analysis.resolve(&scope, site, code, asked);
            }
        }
        analysis
    }

    /// Resolves one piece of code as if it stood at this site. The problems are its own.
    pub(crate) fn of_draft(project: &Project, site: Site, code: &str) -> Self {
        let mut analysis = Self::default();
        let mut scope = Scope::of(project);
        analysis.resolve_formulas(&mut scope);
        analysis.findings.problems.clear();
        analysis.resolve(&scope, site, code, None);
        analysis
    }

    /// Hands the code's problems to the checker, which gives them back among its own.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.findings.problems)
    }

    pub(crate) fn with_problems(self, problems: Vec<Problem>, waived: Vec<Problem>) -> Self {
        Self { findings: Findings { problems, ..self.findings }, waived, ..self }
    }

    /// Errors first. The last fix of a warning waives it.
    pub fn problems(&self) -> &[Problem] {
        &self.findings.problems
    }

    /// The warnings that are waived, and so not among the problems. Each has one fix, which brings it back.
    pub fn waived(&self) -> &[Problem] {
        &self.waived
    }

    pub fn has_errors(&self) -> bool {
        self.problems().iter().any(Problem::is_error)
    }

    pub fn uses(&self) -> &[Use] {
        &self.findings.uses
    }

    /// The places where a graph is run.
    pub fn runs(&self) -> impl Iterator<Item = &Use> {
        self.uses().iter().filter(|found| found.is_run)
    }

    /// None where the code is empty or has an error.
    pub fn expression(&self, site: Site) -> Option<&Expression> {
        if let Resolved::Expression(expression) = self.resolved.get(&site)? { Some(expression) } else { None }
    }

    /// Empty where the code is, or has an error.
    pub fn steps(&self, site: Site) -> &[Step] {
        if let Some(Resolved::Steps(steps)) = self.resolved.get(&site) { steps } else { &[] }
    }

    pub fn events(&self, site: Site) -> Option<&Events> {
        if let Resolved::Events(events) = self.resolved.get(&site)? { Some(events) } else { None }
    }

    /// The options that a branch's answer names.
    pub fn named(&self, site: Site) -> &[Id] {
        if let Some(Resolved::Options(options)) = self.resolved.get(&site) { options } else { &[] }
    }

    /// The facts that an expression reads, itself or through formulas.
    pub(crate) fn facts_read(&self, site: Site) -> BTreeSet<Id> {
        let mut facts = BTreeSet::new();
        for part in self.expression(site).map(Expression::parts).unwrap_or_default() {
            match &part.term {
                Term::Fact(fact) => _ = facts.insert(*fact),
                Term::Formula(formula) => facts.extend(self.formula_facts.get(formula).into_iter().flatten()),
                _ => {}
            }
        }
        facts
    }

    /// All the parts of an expression, and of the formulas that it reads.
    pub(crate) fn parts_through_formulas<'a>(&'a self, expression: &'a Expression) -> Vec<&'a Expression> {
        let (mut parts, mut entered, mut next) = (expression.parts(), BTreeSet::new(), 0);
        while let Some(part) = parts.get(next) {
            if let Term::Formula(formula) = part.term
                && entered.insert(formula)
            {
                parts.extend(self.expression(Site::formula(formula)).into_iter().flat_map(Expression::parts));
            }
            next += 1;
        }
        parts
    }

    /// The senses, memory, settings and parameters that an expression reads, itself or through formulas.
    pub(crate) fn values_read(&self, expression: &Expression) -> BTreeSet<Id> {
        let parts = self.parts_through_formulas(expression).into_iter();
        parts.filter_map(|part| if let Term::Value(value) = part.term { Some(value) } else { None }).collect()
    }

    /// The expression at a site, or those in its steps.
    pub fn expressions(&self, site: Site) -> Vec<&Expression> {
        let in_steps = Step::flatten(self.steps(site)).into_iter().flat_map(|step| step.kind.expressions());
        self.expression(site).into_iter().chain(in_steps).collect()
    }

    pub(crate) fn matches(&self) -> &[(Site, Id)] {
        &self.findings.matches
    }

    pub(crate) fn formulas(&self) -> &[Id] {
        &self.formulas
    }

    pub(crate) fn is_sound(&self, site: Site) -> bool {
        self.resolved.contains_key(&site)
    }

    pub(crate) fn options(&self, choice: Id) -> &[ChoiceOption] {
        self.vocabulary.get(choice).map_or(&[], |entry| entry.kind.options())
    }

    fn asked(&self, tree: &Tree, site: Site) -> Option<Id> {
        let question = Site { item: tree.branches.get(site.item)?.from, slot: Slot::Question, ..site };
        if let Type::Choice(choice) = self.expression(question)?.ty { Some(choice) } else { None }
    }

    fn resolve(&mut self, scope: &Scope, site: Site, code: &str, asked: Option<Id>) {
        let resolved = Resolver::new(scope, site, code, &mut self.findings).resolve(asked);
        self.resolved.extend(resolved.map(|resolved| (site, resolved)));
    }
}
