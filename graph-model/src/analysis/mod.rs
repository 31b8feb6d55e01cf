//! One pass over a project that finds what all its code means, and what is wrong with it.

mod formulas;
mod graphs;
mod vocabulary;

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::language::{Events, Expression, Findings, Resolved, Resolver, Scope, Span, Step, Term};
use crate::tree::Tree;
use crate::{Body, Form, Graph, Id, Problem, Project, Site, Slot, Table, Type};

/// One place where code names something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Use {
    pub site: Site,
    pub span: Span,
    /// An entry, option, column, parameter, fact, state or graph.
    pub target: Id,
    /// Whether it runs the target, a graph. A reward only names one.
    pub is_run: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    findings: Findings,
    waived: Vec<Problem>,
    resolved: HashMap<Site, Resolved>,
    vocabulary: Table<crate::Entry>,
    /// The sound formulas, each after those that it reads.
    formulas: Vec<Id>,
    /// The facts that each formula reads, itself or through others.
    formula_facts: HashMap<Id, BTreeSet<Id>>,
}

impl Analysis {
    pub fn of(project: &Project) -> Self {
        let mut analysis = Self::of_code(project);
        let mut problems = std::mem::take(&mut analysis.findings.problems);
        vocabulary::check(project, &mut problems);
        graphs::check(project, &analysis, &mut problems);
        crate::checker::check(project, &analysis, &mut problems);
        crate::remnant::check(project, &mut problems);
        crate::variant::check(project, &mut problems);
        crate::scene::check(project, &mut problems);
        crate::world::check(project, &mut problems);
        crate::testing::check(project, &mut problems);
        crate::experiment::check(project, &mut problems);
        crate::conflict::check(project, &mut problems);
        crate::library::check(project, &mut problems);
        let graph_order =
            |problem: &Problem| problem.graph.and_then(|id| project.graphs.get(id)).map(|it| (it.order, it.id));
        let turn = |problem: &Problem| {
            let mut part = project.graphs.get(problem.graph?)?.body.part(problem.item?)?;
            Some((part.ends().is_some(), *part.order_mut()))
        };
        problems.sort_by_cached_key(|problem| (problem.severity, graph_order(problem), turn(problem)));
        analysis.waived = crate::waiver::set_aside(project, &mut problems);
        analysis.findings.problems = problems;
        analysis
    }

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
    pub fn facts_read(&self, site: Site) -> BTreeSet<Id> {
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
    pub fn parts_through_formulas<'a>(&'a self, expression: &'a Expression) -> Vec<&'a Expression> {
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
    pub fn values_read(&self, expression: &Expression) -> BTreeSet<Id> {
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

    pub(crate) fn options(&self, choice: Id) -> &[crate::ChoiceOption] {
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
