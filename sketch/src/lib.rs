//! A short way to write projects in tests. It panics on a line that it cannot read.
//!
//! This crate is internal to Wits: its API may change in any release.

mod behaviour;
mod findings;
mod net;
mod planner;
mod rules;

use wits_model::machine::{Arrow, Machine, State, StateKind, Trigger};
use wits_model::tree::{Answer, Branch, Decides, Tree, TreeNode, TreeNodeKind};
use wits_model::*;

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

    /// A state is `Parent/Name`, then marks after `|`. An arrow is `From > To, To: label`, then marks; `*` is the machine.
    pub fn machine(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut machine = Machine::default();
        let mut ids = std::collections::HashMap::new();
        let heads = lines.iter().map(|line| line.as_ref().split(" | ").next().unwrap());
        for head in heads.filter(|head| !head.contains(" >")) {
            ids.insert(head.rsplit('/').next().unwrap(), Id::fresh());
        }
        let list =
            |names: &str| names.split(',').map(str::trim).filter(|it| !it.is_empty()).map(|it| ids[it]).collect();
        for (n, line) in lines.iter().enumerate() {
            let mut parts = line.as_ref().split(" | ");
            let head = parts.next().unwrap();
            let marks = parts.map(|mark| mark.split_once(' ').unwrap_or((mark, "")));
            if let Some((source, rest)) = head.split_once(" >") {
                let (targets, label) = rest.split_once(':').unwrap_or((rest, ""));
                let source = (source != "*").then(|| ids[source]);
                let mut arrow = Arrow::new(Order::nth(n), source, list(targets));
                if source.and_then(|id| machine.states.get(id)).is_some_and(|it| it.kind == StateKind::Chance) {
                    arrow.trigger = Trigger::Chance { weight: Code::new() };
                }
                arrow.set_label(label);
                marks.for_each(|(mark, text)| mark_arrow(&mut arrow, mark, text));
                machine.arrows.put(arrow);
            } else {
                let (parent, name) =
                    head.split_once('/').map_or((None, head), |(parent, name)| (Some(ids[parent]), name));
                let mut state = State { id: ids[name], ..State::new(name, Order::nth(n), parent) };
                for (mark, text) in marks {
                    match mark {
                        "start" => state.start.targets = list(text),
                        _ => mark_state(&mut state, mark, text),
                    }
                }
                machine.states.put(state);
            }
        }
        self.graph(name, Body::Machine(machine))
    }

    /// A node is `key = question`, `key = chance` or a leaf's `Name = do activity`. A branch is `key > key: label`.
    pub fn tree(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut tree = Tree::default();
        let mut ids = std::collections::HashMap::new();
        for (n, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            if let Some((key, text)) = line.split_once(" = ") {
                let kind = match text.strip_prefix("do") {
                    Some(code) => TreeNodeKind::Leaf { name: key.to_owned(), activity: activity(code) },
                    None if text == "chance" => TreeNodeKind::Chance,
                    None => TreeNodeKind::Question(text.to_owned()),
                };
                let node = TreeNode::new(Order::nth(n), kind);
                ids.insert(key, node.id);
                tree.nodes.put(node);
            } else {
                let (ends, label) = line.split_once(':').unwrap();
                let (from, to) = ends.split_once(" > ").unwrap();
                let is_drawn = tree.nodes.get(ids[from]).unwrap().kind == TreeNodeKind::Chance;
                let answer = if is_drawn { Answer::Weight(Code::new()) } else { Answer::Yes }.retyped(label);
                tree.branches.put(Branch::new(Order::nth(n), ids[from], ids[to], answer));
            }
        }
        self.graph(name, Body::Tree(tree))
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

fn mark_state(state: &mut State, mark: &str, text: &str) {
    match mark {
        "parallel" => state.kind = StateKind::Parallel,
        "final" => state.kind = StateKind::Final { failed: text == "failed" },
        "history" => state.kind = StateKind::History { deep: text == "deep" },
        "chance" => state.kind = StateKind::Chance,
        "entry" => state.entry = text.to_owned(),
        "exit" => state.exit = text.to_owned(),
        "steps" => state.start.steps = text.to_owned(),
        "do" => state.activity.code = text.to_owned(),
        "committed" => state.activity.committed = true,
        _ => panic!("a state has no mark {mark}"),
    }
}

fn mark_arrow(arrow: &mut Arrow, mark: &str, text: &str) {
    match mark {
        "interrupt" => arrow.interrupt = true,
        "inside" => arrow.inside = true,
        "suspend" => arrow.suspend = true,
        "repeat" => arrow.trigger = Trigger::When { hold_for: Code::new(), repeat: true },
        "cooldown" => arrow.cooldown = text.to_owned(),
        "steps" => arrow.steps = text.to_owned(),
        _ => panic!("an arrow has no mark {mark}"),
    }
}

pub fn machine(lines: &[impl AsRef<str>]) -> Sketch {
    Sketch::new().machine("Main", lines)
}
