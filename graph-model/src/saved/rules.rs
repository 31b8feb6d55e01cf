use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::by_id::{ById, SavedItem};
use super::scalars::{Lines, is_default};
use crate::rules::{Filter, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use crate::{Activity, Id, Order};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a rule graph")]
#[schemars(rename = "Rules")]
pub(super) struct SavedRules {
    #[serde(default, skip_serializing_if = "is_default")]
    mode: SavedMode,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    filters: Vec<SavedFilter>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    nodes: ById<SavedNode>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    wires: ById<SavedWire>,
}

#[derive(Serialize, Deserialize, JsonSchema, Default, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Mode")]
enum SavedMode {
    #[default]
    PickOne,
    Chain,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Filter")]
enum SavedFilter {
    Priority,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a node of a rule graph")]
#[schemars(rename = "RuleNode")]
struct SavedNode {
    order: i64,
    kind: SavedKind,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "RuleNodeKind")]
enum SavedKind {
    Condition(String),
    All,
    Any,
    Not,
    Rule {
        name: String,
        #[serde(default, skip_serializing_if = "is_default")]
        priority: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        every_tick: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        activity: Lines,
        #[serde(default, skip_serializing_if = "is_default")]
        committed: bool,
    },
    Fact(String),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a wire")]
#[schemars(rename = "Wire")]
struct SavedWire {
    order: i64,
    from: Id,
    to: Id,
}

impl From<&Rules> for SavedRules {
    fn from(Rules { mode, filters, nodes, wires }: &Rules) -> Self {
        let mode = match mode {
            Mode::PickOne => SavedMode::PickOne,
            Mode::Chain => SavedMode::Chain,
        };
        let filters = filters.iter().map(|filter| match filter {
            Filter::Priority => SavedFilter::Priority,
        });
        Self { mode, filters: filters.collect(), nodes: ById::of(nodes), wires: ById::of(wires) }
    }
}

impl From<SavedRules> for Rules {
    fn from(SavedRules { mode, filters, nodes, wires }: SavedRules) -> Self {
        let mode = match mode {
            SavedMode::PickOne => Mode::PickOne,
            SavedMode::Chain => Mode::Chain,
        };
        let filters = filters.into_iter().map(|filter| match filter {
            SavedFilter::Priority => Filter::Priority,
        });
        Self { mode, filters: filters.collect(), nodes: nodes.into_table(), wires: wires.into_table() }
    }
}

impl SavedItem for SavedNode {
    type Item = RuleNode;

    fn of(RuleNode { id: _, order, note, kind }: &RuleNode) -> Self {
        let kind = match kind.clone() {
            RuleNodeKind::Condition(code) => SavedKind::Condition(code),
            RuleNodeKind::Gate(Gate::All) => SavedKind::All,
            RuleNodeKind::Gate(Gate::Any) => SavedKind::Any,
            RuleNodeKind::Gate(Gate::Not) => SavedKind::Not,
            RuleNodeKind::Rule(Rule { name, activity: Activity { code, committed }, priority, every_tick }) => {
                SavedKind::Rule { name, priority, every_tick, activity: Lines(code), committed }
            }
            RuleNodeKind::Fact(name) => SavedKind::Fact(name),
        };
        Self { order: order.0, kind, note: note.clone() }
    }

    fn into_item(self, id: Id) -> RuleNode {
        let kind = match self.kind {
            SavedKind::Condition(code) => RuleNodeKind::Condition(code),
            SavedKind::All => RuleNodeKind::Gate(Gate::All),
            SavedKind::Any => RuleNodeKind::Gate(Gate::Any),
            SavedKind::Not => RuleNodeKind::Gate(Gate::Not),
            SavedKind::Rule { name, priority, every_tick, activity: Lines(code), committed } => {
                RuleNodeKind::Rule(Rule { name, activity: Activity { code, committed }, priority, every_tick })
            }
            SavedKind::Fact(name) => RuleNodeKind::Fact(name),
        };
        RuleNode { id, order: Order(self.order), note: self.note, kind }
    }
}

impl SavedItem for SavedWire {
    type Item = Wire;

    fn of(Wire { id: _, order, from, to }: &Wire) -> Self {
        Self { order: order.0, from: *from, to: *to }
    }

    fn into_item(self, id: Id) -> Wire {
        Wire { id, order: Order(self.order), from: self.from, to: self.to }
    }
}
