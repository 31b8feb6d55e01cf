//! What each condition, gate and fact says, as code and as a test of one column.

use foldhash::HashMap;

use super::{Kind, Subject};
use crate::analysis::Analysis;
use crate::base::{Id, Site, flow};
use crate::data::Project;
use crate::data::graph::Body;
use crate::data::graph::rules::{Gate, RuleNodeKind, Rules};
use crate::syntax::shape::{self, Operand, Test};
use crate::syntax::{Operator, quote};

/// Gates that share their inputs can double the length of their code at each step.
const LONGEST: usize = 4000;
pub const UNWRITTEN: &str = "(see the graph)";

#[derive(Clone)]
pub struct Reading {
    /// None for gates that feed themselves, or are too many to write out.
    pub code: Option<String>,
    /// With the column that it is a test of.
    pub test: Option<(Id, Test)>,
}

#[derive(Clone, Default)]
pub struct Readings {
    nodes: HashMap<Id, Reading>,
    subjects: HashMap<Id, Subject>,
    /// The values and facts that the graph can name, in shown order.
    named: Vec<Id>,
}

impl Reading {
    pub fn code(&self) -> &str {
        self.code.as_deref().unwrap_or(UNWRITTEN)
    }
}

impl Readings {
    pub fn of(project: &Project, analysis: &Analysis, graph: Id, rules: &Rules) -> Self {
        let named = subjects(project, analysis, graph);
        let ids: HashMap<String, Id> = named.iter().map(|it| (it.title.clone(), it.id)).collect();
        let mut this = Self { named: named.iter().map(|it| it.id).collect(), ..Self::default() };
        this.subjects = named.into_iter().map(|it| (it.id, it)).collect();
        let mut gates = HashMap::default();
        for node in rules.nodes.ordered() {
            match &node.kind {
                RuleNodeKind::Condition(code) => this.read(project, &ids, node.id, Some(code.trim().to_owned())),
                RuleNodeKind::Fact(name) => this.read(project, &ids, node.id, Some(quote(name).into_owned())),
                RuleNodeKind::Gate(gate) => _ = gates.insert(node.id, *gate),
                _ => {}
            }
        }
        if !gates.is_empty() {
            let inputs = rules.inputs();
            let inputs_of = |gate: Id| inputs.get(&gate).into_iter().flatten().copied();
            let ordered: Vec<Id> = rules.nodes.ids().filter(|id| gates.contains_key(id)).collect();
            let links = ordered.iter().flat_map(|gate| inputs_of(*gate).map(|input| (input, *gate)));
            let (sorted, looped) = flow::sorted_with_loops(ordered.iter().copied(), links);
            looped.into_iter().for_each(|gate| this.read(project, &ids, gate, None));
            for gate in sorted {
                let parts: Option<Vec<&str>> = inputs_of(gate).map(|it| this.get(it)?.code.as_deref()).collect();
                let code = parts.map(|parts| joined(gates[&gate], &parts)).filter(|code| code.len() <= LONGEST);
                this.read(project, &ids, gate, code);
            }
        }
        this
    }

    fn read(&mut self, project: &Project, ids: &HashMap<String, Id>, node: Id, code: Option<String>) {
        let test = code.as_ref().and_then(|code| Test::of(code, &|name| ids.contains_key(name)));
        let test = test.and_then(|(subject, test)| {
            let known = if let Operand::Name(name) = &subject { ids.get(name).copied() } else { None };
            let id = known.unwrap_or_else(|| {
                let kind = if matches!(test, Test::Flag(_)) { Kind::Flag } else { Kind::Quantity };
                let subject = Subject::expression(subject.code(), kind);
                self.subjects.entry(subject.id).or_insert(subject).id
            });
            let fits = match (self.subjects.get(&id)?.kind, &test) {
                (Kind::Flag, Test::Flag(_)) | (Kind::Quantity, Test::Cases { .. }) => true,
                (Kind::Choice(choice), Test::Cases { cases, .. }) => {
                    let options = project.vocabulary.get(choice)?.kind.options();
                    let is_option =
                        |name: &String| !ids.contains_key(name) || options.iter().any(|it| it.name == *name);
                    cases
                        .iter()
                        .all(|case| matches!(&case[..], [(Operator::Equal, Operand::Name(it))] if is_option(it)))
                }
                _ => false,
            };
            fits.then_some((id, test))
        });
        self.nodes.insert(node, Reading { code, test });
    }

    pub fn get(&self, node: Id) -> Option<&Reading> {
        self.nodes.get(&node)
    }

    pub fn subject(&self, id: Id) -> Option<&Subject> {
        self.subjects.get(&id)
    }

    pub fn named(&self) -> impl Iterator<Item = &Subject> {
        self.named.iter().filter_map(|id| self.subject(*id))
    }
}

fn joined(gate: Gate, parts: &[&str]) -> String {
    let parts: Vec<String> = parts.iter().map(|part| shape::conjunct(part)).collect();
    match (gate, &parts[..]) {
        (Gate::Any, []) => "false".to_owned(),
        (_, []) => "true".to_owned(),
        (Gate::All, _) => parts.join(" and "),
        (Gate::Any, _) => parts.join(" or "),
        (Gate::Not, [only]) if Operand::of(only).is_some() => format!("not {only}"),
        (Gate::Not, _) => format!("not ({})", parts.join(" or ")),
    }
}

fn subjects(project: &Project, analysis: &Analysis, graph: Id) -> Vec<Subject> {
    let entries = project.vocabulary.ordered().into_iter().filter(|entry| entry.owner.is_none_or(|it| it == graph));
    let values = entries.filter_map(|entry| {
        let of_formula = || analysis.expression(Site::formula(entry.id)).map(|formula| formula.ty);
        let ty = entry.kind.variable().map(|variable| variable.ty()).or_else(of_formula)?;
        Some(Subject::named(entry.id, &entry.name, Kind::of(ty)))
    });
    let bodies = project.graphs.ordered().into_iter().map(|graph| &graph.body);
    let facts = bodies.filter(|body| matches!(body, Body::Rules(_))).flat_map(|body| body.as_kind().names());
    values.chain(facts.map(|(_, id, name)| Subject::named(id, name, Kind::Flag))).collect()
}
