//! A state machine as SCXML, with the ECMAScript data model and Qt Creator's positions.

mod arrows;
mod expression;
mod names;
mod states;
mod steps;

use foldhash::HashMap;
use wits_layout::Drawing;
use wits_model::machine::{Hierarchy, Machine};
use wits_model::{Analysis, Body, Entry, EntryKind, Graph, Id, Problem, Project, Site, Slot, Variable};

use crate::xml::{self, Element, Xml};
use names::Names;

pub struct Scxml {
    pub text: String,
    /// A warning for each thing that SCXML cannot hold, which says what was written in its stead.
    pub losses: Vec<Problem>,
}

/// Fails with the errors of this graph and of the vocabulary. Other graphs are not written, so theirs do not matter.
pub fn export(project: &Project, graph: &Graph) -> Result<Scxml, Vec<Problem>> {
    let Body::Machine(machine) = &graph.body else {
        let message = format!("SCXML holds only state machines, and this is a {}.", graph.body.kind().noun());
        return Err(vec![Problem::error(Some(graph.id), graph.id, message)]);
    };
    let analysis = Analysis::of(project);
    let matters = |problem: &&Problem| problem.is_error() && problem.graph.is_none_or(|id| id == graph.id);
    let mut errors: Vec<Problem> = analysis.problems().iter().filter(matters).cloned().collect();
    if machine.states.is_empty() {
        errors.push(Problem::error(Some(graph.id), graph.id, "SCXML needs at least one state. Draw one."));
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let mut exporter = Exporter::new(project, graph, machine, &analysis);
    let text = exporter.root().document();
    Ok(Scxml { text, losses: exporter.losses })
}

/// An export in progress. Each module adds the methods for its own elements.
struct Exporter<'a> {
    project: &'a Project,
    graph: &'a Graph,
    machine: &'a Machine,
    analysis: &'a Analysis,
    hierarchy: Hierarchy<'a>,
    drawing: Drawing,
    /// States and sends share one namespace.
    ids: Names,
    events: Names,
    variables: Names,
    sends: steps::Sends,
    /// The event that stands for the delay of each `after` arrow.
    timeouts: HashMap<Id, String>,
    losses: Vec<Problem>,
}

impl<'a> Exporter<'a> {
    fn new(project: &'a Project, graph: &'a Graph, machine: &'a Machine, analysis: &'a Analysis) -> Self {
        let entries = |wanted: &dyn Fn(&Entry) -> bool| -> Vec<(Id, &str)> {
            let entries = project.vocabulary.ordered().into_iter().filter(|entry| wanted(entry));
            entries.map(|entry| (entry.id, entry.name.as_str())).collect()
        };
        let is_data = |entry: &Entry| {
            let is_plain = |variable: &Variable| !matches!(variable, Variable::Point(_) | Variable::Entity);
            entry.owner.is_none_or(|owner| owner == graph.id) && entry.kind.variable().is_some_and(is_plain)
        };
        let states: Vec<_> = machine.states.ordered().iter().map(|state| (state.id, state.name.as_str())).collect();
        let mut ids = Names::of(&states, names::xml_id);
        Self {
            sends: steps::Sends::of(project, graph, analysis, &mut ids),
            ids,
            events: Names::of(&entries(&|entry| matches!(entry.kind, EntryKind::Event { .. })), names::event),
            variables: Names::of(&entries(&is_data), names::variable),
            hierarchy: Hierarchy::of(machine),
            drawing: Drawing::of(project, graph),
            timeouts: HashMap::default(),
            losses: Vec::new(),
            project,
            graph,
            machine,
            analysis,
        }
    }

    fn root(&mut self) -> Element {
        let data = self.data();
        let (initial, states) = self.top_level();
        self.report_renames();
        for remnant in self.project.remnants.ordered() {
            if remnant.item == self.graph.id || self.graph.body.holds(remnant.item) {
                self.lose(remnant.item, format!("Imported line {} never ran, and is left out.", remnant.line));
            }
        }
        Element::new("scxml")
            .with("xmlns", "http://www.w3.org/2005/07/scxml")
            .with("xmlns:qt", "http://www.qt.io/2015/02/scxml-ext")
            .with("version", "1.0")
            .with("datamodel", "ecmascript")
            .with("name", names::event(&self.graph.name))
            .with("initial", initial)
            .holding(xml::comment(&self.graph.description))
            .holding(data)
            .holding(states)
    }

    fn data(&self) -> Option<Xml> {
        let data = self.project.vocabulary.ordered().into_iter().filter_map(|entry| {
            let first = match entry.kind.variable()? {
                Variable::Flag(flag) => flag.to_string(),
                Variable::Number { default, .. } => default.to_string(),
                Variable::Choice { choice, default } => self.option(*choice, *default),
                Variable::Point(_) | Variable::Entity => return None,
            };
            Some(Element::new("data").with("id", self.variables.get(entry.id)?).with("expr", first))
        });
        Element::new("datamodel").holding(data).unless_empty()
    }

    fn report_renames(&mut self) {
        let states = self.machine.states.ordered().into_iter().map(|state| (state.id, &state.name));
        let entries = self.project.vocabulary.ordered().into_iter().map(|entry| (entry.id, &entry.name));
        for (id, name) in states.chain(entries) {
            let written = self.ids.get(id).or(self.events.get(id)).or(self.variables.get(id));
            if let Some(written) = written.filter(|written| written != name) {
                self.lose(id, format!("SCXML cannot use this name, so it is written as {written}."));
            }
        }
    }

    fn site(&self, item: Id, slot: Slot) -> Site {
        Site::new(self.graph.id, item, slot)
    }

    fn id(&self, state: Id) -> &str {
        self.ids.get(state).unwrap_or_default()
    }

    fn id_list(&self, states: &[Id]) -> String {
        states.iter().map(|state| self.id(*state)).collect::<Vec<_>>().join(" ")
    }

    fn lose(&mut self, item: Id, message: impl Into<String>) {
        let graph = (!self.project.vocabulary.contains(item)).then_some(self.graph.id);
        self.losses.push(Problem::warning(graph, item, message));
    }
}
