//! SCXML, the W3C's notation for state machines, as a project with one machine, one brain and a room to try it in.

mod data;
mod positions;
mod send;
mod states;
mod steps;

use std::collections::HashSet;
use std::sync::Arc;

use roxmltree::Node;
use wits_model::language::spell;
use wits_model::machine::Machine;
use wits_model::scene::Scene;
use wits_model::{
    Analysis, Body, Brain, Entry, EntryKind, Graph, GraphKind, Id, Namespace, Order, Problem, Project, Remnant,
    WarningKind, limits,
};

use crate::ImportError;
use crate::script::Data;
use crate::xml::{self, Source};
use states::Outline;

/// `name` is what to call the machine if the file does not say. The same bytes always give the same project.
pub fn import(bytes: &[u8], name: &str) -> Result<Project, ImportError> {
    let text = xml::decode(bytes)?;
    let document = xml::parse(&text, "SCXML", "scxml")?;
    crate::seeded(name, || convert(&Source::new(&document, "SCXML", "scxml")?, name))
}

fn convert(source: &Source, name: &str) -> Result<Project, ImportError> {
    let root = source.root();
    let name = xml::attribute(root, "name").unwrap_or(name);
    let mut graph = Graph::new(name, Order::nth(0), GraphKind::Machine);
    let outline = Outline::of(source)?;
    let mut importer = Importer {
        source,
        outline: &outline,
        data: Data::of(source, &outline)?,
        send_ids: source.all("send").filter_map(|send| xml::attribute(send, "id")).collect(),
        has_scripts: source.all("script").next().is_some(),
        project: Project::default(),
        machine: Machine::default(),
        events: HashSet::new(),
    };
    importer.read_machine(graph.id);

    let Importer { mut project, machine, .. } = importer;
    // SCXML's queues have no limit. These hold every event that the file can queue, all at once.
    let queued = source.all("raise").chain(source.all("send")).count() + source.all("final").count() * 2;
    project.options.queue_length = project.options.queue_length.max(queued.min(limits::QUEUE_LENGTH as usize) as u32);
    graph.description = xml::comments(root);
    graph.body = Body::Machine(machine);
    project.brains.put(Brain::new(name, Order::nth(0), graph.id));
    project.graphs.put(graph.clone());
    graph.places = positions::places(&project, &graph, source, &outline).into();
    project.graphs.put(graph);
    project.scenes.put(Scene::room(&project));
    // In SCXML, an event that the machine does not raise itself comes from outside.
    let analysis = Analysis::of(&project);
    let from_outside = analysis.problems().iter().filter(|problem| problem.kind == Some(WarningKind::UnsentEvent));
    project.waivers = Arc::new(from_outside.filter_map(Problem::waiver).collect());
    Ok(project)
}

/// An import in progress. Each module adds the methods for its own elements.
struct Importer<'a> {
    source: &'a Source<'a>,
    outline: &'a Outline<'a>,
    data: Data,
    send_ids: HashSet<&'a str>,
    /// A script may declare variables that no `<data>` does.
    has_scripts: bool,
    project: Project,
    machine: Machine,
    events: HashSet<String>,
}

impl Importer<'_> {
    fn declare(&mut self, name: &str, kind: EntryKind) -> Id {
        let entry = Entry::new(name, Order::nth(self.project.vocabulary.len()), kind);
        let id = entry.id;
        self.project.vocabulary.put(entry);
        id
    }

    /// The event as code. Its first use declares it.
    fn event(&mut self, name: &str) -> String {
        if self.events.insert(name.to_owned()) {
            self.declare(name, EntryKind::Event { carries: Vec::new() });
        }
        spell(Namespace::Event, name).into()
    }

    /// Keeps an element that cannot run as text on `item`. The reason follows "because".
    fn keep(&mut self, item: Id, element: Node, reason: impl Into<String>) {
        self.keep_text(item, self.source.line(element), self.source.text(element), reason.into());
    }

    fn keep_attribute(&mut self, item: Id, element: Node, name: &str, reason: impl Into<String>) {
        if let Some(attribute) = element.attribute_node(name) {
            let text = element.document().input_text()[attribute.range()].to_owned();
            self.keep_text(item, self.source.line_at(attribute.range().start), text, reason.into());
        }
    }

    /// Other editors' attributes have a namespace. Any other that is not `known` might have mattered.
    fn keep_other_attributes(&mut self, item: Id, element: Node, known: &[&str]) {
        let others = element.attributes().filter(|other| other.namespace().is_none() && !known.contains(&other.name()));
        for other in others {
            let reason = format!("Wits reads no \"{}\" on <{}>", other.name(), element.tag_name().name());
            self.keep_attribute(item, element, other.name(), reason);
        }
    }

    /// Keeps an element that has no meaning where it stands.
    fn keep_unknown(&mut self, item: Id, element: Node) {
        let reason = match element.tag_name().name() {
            "script" => "Wits runs no scripts".to_owned(),
            "invoke" => "Wits starts no outside services".to_owned(),
            "foreach" => "Wits has no loops over arrays".to_owned(),
            "donedata" | "param" | "content" => "imported events carry no values".to_owned(),
            other => format!("Wits reads no <{other}> here"),
        };
        self.keep(item, element, reason);
    }

    fn keep_text(&mut self, item: Id, line: u32, text: String, reason: String) {
        let order = Order(line.into());
        self.project.remnants.put(Remnant { id: Id::fresh(), order, item, line, text, reason });
    }
}
