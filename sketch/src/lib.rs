//! A short way to write projects in tests. It panics on a line that it cannot read.
//!
//! This crate is internal to Wits: its API may change in any release.

mod behaviour;
mod findings;
mod machine;
mod net;
mod planner;
mod rules;
mod tree;

use wits_model::tree::Decides;
use wits_model::*;

pub use machine::machine;

/// A vocabulary with something of every kind, and the graphs that a test adds. The first graph is a brain's root.
#[derive(Clone)]
pub struct Sketch {
    pub project: Project,
}

impl Default for Sketch {
    fn default() -> Self {
        Self::new()
    }
}

impl Sketch {
    pub fn new() -> Self {
        let ranged = |min, max| Variable::Number { default: min, unit: String::new(), range: Some(Range { min, max }) };
        let fields = |fields: &[(&str, Type)]| fields.iter().map(|(name, ty)| Field::new(*name, *ty)).collect();
        let action =
            |lasting, given| EntryKind::Action(Action { lasting, parameters: fields(given), reports: Vec::new() });
        let sky = EntryKind::Choice(["sun", "rain", "snow"].map(ChoiceOption::new).to_vec());
        let this = Self { project: Project::default() }.entry("Sky", sky);
        let weather = Variable::Choice { choice: this.id("Sky"), default: None };
        let columns = fields(&[("thing", Type::Entity), ("distance", Type::Number), ("amount", Type::Number)]);
        let entries = [
            ("health", EntryKind::Sense(ranged(0.0, 100.0))),
            ("gap", EntryKind::Sense(Variable::number(0.0))),
            ("seen", EntryKind::Sense(Variable::Flag(false))),
            ("heard", EntryKind::Sense(Variable::Flag(false))),
            ("dead", EntryKind::Sense(Variable::Flag(false))),
            ("enemy", EntryKind::Sense(Variable::Entity)),
            ("home", EntryKind::Sense(Variable::Point([0.0; 3]))),
            ("weather", EntryKind::Sense(weather)),
            ("piles", EntryKind::List(List { most: 8, fields: columns })),
            ("tries", EntryKind::Memory(Variable::number(0.0))),
            ("alarm", EntryKind::Setting(ranged(10.0, 60.0))),
            ("slam", EntryKind::Timer),
            ("hit", EntryKind::Event { carries: Vec::new() }),
            ("noise", EntryKind::Event { carries: Vec::new() }),
            ("go", EntryKind::Event { carries: Vec::new() }),
            ("move_to", action(true, &[("point", Type::Point)])),
            ("look_around", action(true, &[])),
            ("say", action(false, &[("text", Type::Text)])),
        ];
        entries.into_iter().fold(this, |this, (name, kind)| this.entry(name, kind))
    }

    pub fn entry(mut self, name: &str, kind: EntryKind) -> Self {
        self.project.vocabulary.put(Entry::new(name, Order::nth(self.project.vocabulary.len()), kind));
        self
    }

    /// A lasting action with no parameters for each of these names.
    pub fn lasting(self, names: &[&str]) -> Self {
        let action = EntryKind::Action(Action { lasting: true, ..Action::default() });
        names.iter().fold(self, |this, name| this.entry(name, action.clone()))
    }

    pub fn events(self, names: &[&str]) -> Self {
        names.iter().fold(self, |this, name| this.entry(name, EntryKind::Event { carries: Vec::new() }))
    }

    /// A parameter or a local memory of the graph that was added last.
    pub fn local(mut self, name: &str, kind: EntryKind) -> Self {
        let owner = self.project.graphs.ordered().last().map(|graph| graph.id);
        self.project.vocabulary.put(Entry { owner, ..Entry::new(name, self.project.vocabulary.next_order(), kind) });
        self
    }

    /// Sets when the tree or the net that was added last decides.
    pub fn deciding(self, decides: Decides) -> Self {
        let graph = self.project.graphs.ordered().last().unwrap().id;
        self.edited([Edit::SetDecides { graph, decides }])
    }

    pub fn formula(self, name: &str, code: &str) -> Self {
        self.entry(name, EntryKind::Formula(code.to_owned()))
    }

    /// Lets the chance node with this title learn. For a tree's, give the tree's name.
    pub fn learning(&self, title: &str, learning: Learning) -> Self {
        let (id, graphs) = (self.id(title), self.project.graphs.iter());
        self.edited(graphs.flat_map(|graph| {
            let nodes = graph.chance_nodes().into_iter().filter(move |(node, _)| [graph.id, *node].contains(&id));
            nodes.filter_map(move |(node, _)| graph.set_learning(node, Some(learning)))
        }))
    }

    /// `values` are by the names of settings.
    pub fn variant(mut self, name: &str, values: &[(&str, VariantValue)]) -> Self {
        let values = values.iter().map(|(setting, value)| (self.id(setting), *value)).collect();
        self.project.variants.put(Variant { values, ..Variant::new(name, self.project.variants.next_order()) });
        self
    }

    pub fn graph(mut self, name: &str, body: Body) -> Self {
        let graph = Graph { body, ..Graph::new(name, self.project.graphs.next_order(), GraphKind::Machine) };
        if self.project.brains.is_empty() {
            self.project.brains.put(Brain::new("Brain", Order::nth(0), graph.id));
        }
        self.project.graphs.put(graph);
        self
    }

    /// The entry, graph, node, link or variant with this title.
    pub fn id(&self, title: &str) -> Id {
        let parts = self.project.graphs.iter().flat_map(|graph| graph.body.ids().into_iter().chain([graph.id]));
        let mut ids =
            self.project.vocabulary.iter().map(|entry| entry.id).chain(parts).chain(self.project.variants.ids());
        ids.find(|id| self.project.title(*id).unwrap() == title).unwrap_or_else(|| panic!("nothing is called {title}"))
    }

    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { project: self.project.edited(edits).unwrap() }
    }
}

fn activity(text: &str) -> Activity {
    let (code, committed) = unmarked(text, "committed");
    Activity { code: code.trim().to_owned(), committed }
}

/// The text without this last mark, and whether it had it.
fn unmarked<'a>(text: &'a str, mark: &str) -> (&'a str, bool) {
    text.strip_suffix(&format!(" | {mark}")).map_or((text, false), |rest| (rest, true))
}
