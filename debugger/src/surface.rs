//! What a fuzzy output gives over the whole range of its inputs. Every number comes from the runtime.

use foldhash::HashSet;
use wits_exporters::Names;
use wits_model::language::Term;
use wits_model::rules::{FuzzySet, RuleNodeKind, Rules};
use wits_model::{Analysis, Body, Brain, EntryKind, Id, Order, Project, Range, Site, Slot, Table, Variable};
use wits_runtime::{Agent, Output, Program, Value, ValueKey};

/// One output of a fuzzy graph, ready to be asked.
#[derive(Clone)]
pub struct Surface {
    /// The numbers that it depends on, in the order of the vocabulary.
    pub axes: Vec<Axis>,
    /// All the values that it depends on, of any type.
    pub inputs: Vec<Id>,
    /// What it can come to.
    pub range: Range,
    agent: Agent,
    memory: ValueKey,
    output: Id,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub entry: Id,
    pub range: Range,
}

/// What the output is set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub value: f32,
    /// No rule applies.
    pub is_default: bool,
}

impl Surface {
    /// None while the project has errors.
    pub fn of(project: &Project, analysis: &Analysis, graph: Id, output: Id) -> Option<Self> {
        let Body::Rules(rules) = &project.graphs.get(graph).filter(|_| !analysis.has_errors())?.body else {
            return None;
        };
        let program = Program::load(&wits_exporters::export(&alone(project, graph)?, Names::Strip).ok()?).ok()?;
        let (agent, memory) = (program.brains().next()?.agent(0), analysis.output(graph, output)?);
        let read = read_by(rules, analysis, graph, output);
        let axis = |entry: &&wits_model::Entry| {
            let Variable::Number { range, default, .. } = entry.kind.variable()? else { return None };
            let sets = rules.nodes.iter().filter_map(|node| match &node.kind {
                RuleNodeKind::InputSet { of, set } if of.trim().trim_matches('`') == entry.name => Some(set),
                _ => None,
            });
            let roomy = |Range { min, max }| Range { min: min - (max - min) / 4.0, max: max + (max - min) / 4.0 };
            let around = Range { min: default.min(0.0), max: (2.0 * default).max(10.0) };
            let is_usable = |range: &Range| range.min < range.max && (range.max - range.min).is_finite();
            let range =
                [*range, FuzzySet::extent(sets).map(roomy), Some(around)].into_iter().flatten().find(is_usable)?;
            read.contains(&entry.id).then_some(Axis { entry: entry.id, range })
        };
        Some(Self {
            axes: project.vocabulary.ordered().iter().filter_map(axis).collect(),
            inputs: project.vocabulary.ordered().into_iter().map(|it| it.id).filter(|it| read.contains(it)).collect(),
            range: rules.range_of(project, analysis, graph, output)?,
            memory: program.value_by_id(memory.to_bits())?,
            agent,
            output,
        })
    }

    /// It stays until it is set again.
    pub fn set(&mut self, entry: Id, value: Value) {
        if let Some(key) = self.agent.brain().program().value_by_id(entry.to_bits()) {
            _ = self.agent.set(key, value);
        }
    }

    pub fn sample(&mut self, at: &[(Id, f32)], scratch: &mut Output) -> Sample {
        at.iter().for_each(|(entry, number)| self.set(*entry, Value::Number(*number)));
        self.agent.tick(0.0, scratch);
        let value = self.agent.get(self.memory).as_number().unwrap_or_default();
        Sample { value, is_default: !self.agent.view().true_nodes.contains(&self.output.to_bits()) }
    }
}

/// The project with this graph as its one brain, its own values open to be set, and no activity or timer in the way.
fn alone(project: &Project, graph: Id) -> Option<Project> {
    let mut alone =
        Project { vocabulary: project.vocabulary.clone(), graphs: project.graphs.clone(), ..Project::default() };
    alone.brains.put(Brain::new("Surface", Order::default(), graph));
    let Body::Rules(rules) = &mut alone.graphs.get_mut(graph)?.body else { return None };
    let mut nodes = Table::default();
    for mut node in rules.nodes.iter().cloned() {
        if let RuleNodeKind::Rule(rule) = &mut node.kind {
            *rule = wits_model::rules::Rule::new(&rule.name);
        }
        nodes.put(node);
    }
    rules.nodes = nodes;
    for mut entry in project.vocabulary.iter().filter(|entry| entry.owner == Some(graph)).cloned() {
        if let EntryKind::Parameter(variable) = &entry.kind {
            entry.kind = EntryKind::Setting(variable.clone());
        }
        entry.owner = None;
        alone.vocabulary.put(entry);
    }
    // If it had parameters, a graph that passes them would now be at fault.
    let keeps_others = project.parameters(graph).is_empty();
    alone.graphs.retain(|other| keeps_others || other.id == graph);
    Some(alone)
}

/// The values that all before an output read, themselves or through formulas.
fn read_by(rules: &Rules, analysis: &Analysis, graph: Id, output: Id) -> HashSet<Id> {
    let (inputs, mut nodes, mut seen) = (rules.inputs(), vec![output], HashSet::default());
    let (mut sites, mut read) = (Vec::new(), HashSet::default());
    while let Some(node) = nodes.pop() {
        sites.extend([Slot::Input, Slot::Condition].map(|slot| Site::new(graph, node, slot)));
        nodes.extend(inputs.get(&node).into_iter().flatten().filter(|input| seen.insert(**input)));
    }
    while let Some(site) = sites.pop() {
        for part in analysis.expression(site).map(|it| it.parts()).unwrap_or_default() {
            match part.term {
                Term::Value(value) => _ = read.insert(value),
                Term::Formula(formula) if seen.insert(formula) => sites.push(Site::formula(formula)),
                _ => {}
            }
        }
    }
    read
}
