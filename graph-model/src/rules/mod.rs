//! Rule graphs: conditions feed rules, which conclude facts and run activities.

mod check;
mod kind;

use foldhash::HashMap;

use crate::{Activity, Analysis, Code, Id, Order, Site, Slot, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub mode: Mode,
    /// What makes one matching rule better than another, first filter first. Shown order breaks the ties left.
    pub filters: Vec<Filter>,
    pub nodes: Table<RuleNode>,
    pub wires: Table<Wire>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The best matching rule holds the floor, as a tree's leaf does.
    #[default]
    PickOne,
    /// Every rule fires as its condition turns true, best first.
    Chain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The highest priority.
    Priority,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RuleNode {
    pub id: Id,
    /// The shown order of rules.
    pub order: Order,
    pub note: String,
    pub kind: RuleNodeKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RuleNodeKind {
    Condition(Code),
    Gate(Gate),
    /// Matches when all that feeds it is true; with no inputs, always.
    Rule(Rule),
    /// A flag with this name, which any graph can read.
    Fact(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    All,
    Any,
    /// True when none of its inputs is.
    Not,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    pub name: String,
    pub activity: Activity,
    pub priority: i32,
    /// In a chain, fires once in every tick that it matches, and not only as it starts to.
    pub every_tick: bool,
}

/// From a condition, gate or fact to a gate or rule; or from a rule to a fact that it concludes.
#[derive(Clone, Debug, PartialEq)]
pub struct Wire {
    pub id: Id,
    pub order: Order,
    pub from: Id,
    pub to: Id,
}

crate::table::item!(RuleNode, Wire);

impl RuleNode {
    pub fn new(order: Order, kind: RuleNodeKind) -> Self {
        Self { id: Id::fresh(), order, note: String::new(), kind }
    }
}

impl Rule {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl Wire {
    pub fn new(order: Order, from: Id, to: Id) -> Self {
        Self { id: Id::fresh(), order, from, to }
    }
}

impl Mode {
    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::PickOne => "pick one",
            Self::Chain => "chain",
        }
    }
}

impl Gate {
    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Any => "any",
            Self::Not => "not",
        }
    }
}

impl RuleNodeKind {
    /// Why a wire cannot run from this node to that one, if it cannot.
    pub fn refuses(&self, to: &Self) -> Option<&'static str> {
        match (self, to) {
            (_, Self::Condition(_)) => Some("Nothing can feed a condition. Draw wires out of it."),
            (Self::Rule(_), Self::Fact(_)) => None,
            (Self::Rule(_), _) => Some("A rule concludes facts. Draw its wire to a fact, and on from there."),
            (_, Self::Fact(_)) => Some("Only a rule can conclude a fact."),
            _ => None,
        }
    }
}

impl Rules {
    /// What feeds each node that has any input, in shown order.
    pub fn inputs(&self) -> HashMap<Id, Vec<Id>> {
        let mut inputs: HashMap<Id, Vec<Id>> = HashMap::default();
        for wire in self.wires.ordered() {
            inputs.entry(wire.to).or_default().push(wire.from);
        }
        inputs
    }

    /// The nodes, each before all that depend on it, by a wire or by reading a fact. A node on a loop is the error.
    pub fn sorted(&self, graph: Id, analysis: &Analysis) -> Result<Vec<Id>, Id> {
        let nodes: Vec<Id> = self.nodes.ordered().into_iter().map(|node| node.id).collect();
        let wires = self.wires.ordered().into_iter().map(|wire| (wire.from, wire.to));
        let reads = nodes.iter().flat_map(|node| {
            analysis.facts_read(Site::new(graph, *node, Slot::Condition)).into_iter().map(|fact| (fact, *node))
        });
        crate::flow::sorted(nodes.iter().copied(), wires.chain(reads))
    }
}
