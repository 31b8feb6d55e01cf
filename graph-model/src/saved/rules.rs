//! Rule graphs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::by_id::{ById, SavedItem};
use super::scalars::{Lines, Number, is_default};
use crate::base::{Id, Order};
use crate::data::graph::Activity;
use crate::data::graph::rules::{
    Combine, Curve, Filter, FuzzySet, Gate, Hedge, Mode, Output, Rule, RuleNode, RuleNodeKind, Rules, Scoring, Vote,
    Wire,
};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a rule graph")]
#[schemars(rename = "Rules")]
pub(super) struct SavedRules {
    #[serde(default, skip_serializing_if = "is_default")]
    mode: SavedMode,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    filters: Vec<SavedFilter>,
    #[serde(default, skip_serializing_if = "is_default")]
    bonus: String,
    #[serde(default, skip_serializing_if = "is_default")]
    threshold: String,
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
    HighestScore,
    DrawByScore,
    BlendByScore,
    Fuzzy,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Filter")]
enum SavedFilter {
    Priority,
    MostConditions,
    Newest,
    NotLast,
    Random,
}

#[derive(Serialize, Deserialize, JsonSchema, Default, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Combine")]
enum SavedCombine {
    #[default]
    Average,
    Product,
    Sum,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Hedge")]
enum SavedHedge {
    Very,
    Somewhat,
}

/// The two ends of a set's rising or falling edge.
type Edge = Option<[Number; 2]>;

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
        #[serde(default, skip_serializing_if = "is_default")]
        hold_for: String,
        #[serde(default, skip_serializing_if = "is_default")]
        cooldown: String,
        #[serde(default, skip_serializing_if = "is_default")]
        combine: SavedCombine,
    },
    Fact(String),
    Vote {
        #[serde(default, skip_serializing_if = "is_default")]
        name: String,
        of: String,
        curve: Vec<[Number; 2]>,
    },
    InputSet {
        of: String,
        name: String,
        #[serde(default, skip_serializing_if = "is_default")]
        rises: Edge,
        #[serde(default, skip_serializing_if = "is_default")]
        falls: Edge,
    },
    OutputSet {
        name: String,
        #[serde(default, skip_serializing_if = "is_default")]
        rises: Edge,
        #[serde(default, skip_serializing_if = "is_default")]
        falls: Edge,
    },
    Output {
        memory: String,
        default: String,
    },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a wire")]
#[schemars(rename = "Wire")]
struct SavedWire {
    order: i64,
    from: Id,
    to: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    weight: String,
    #[serde(default, skip_serializing_if = "is_default")]
    hedge: Option<SavedHedge>,
}

impl From<&Rules> for SavedRules {
    fn from(Rules { mode, filters, bonus, threshold, nodes, wires }: &Rules) -> Self {
        let mode = match mode {
            Mode::PickOne => SavedMode::PickOne,
            Mode::Chain => SavedMode::Chain,
            Mode::Score(Scoring::Highest) => SavedMode::HighestScore,
            Mode::Score(Scoring::Draw) => SavedMode::DrawByScore,
            Mode::Score(Scoring::Blend) => SavedMode::BlendByScore,
            Mode::Fuzzy => SavedMode::Fuzzy,
        };
        let filters = filters.iter().map(|filter| match filter {
            Filter::Priority => SavedFilter::Priority,
            Filter::MostConditions => SavedFilter::MostConditions,
            Filter::Newest => SavedFilter::Newest,
            Filter::NotLast => SavedFilter::NotLast,
            Filter::Random => SavedFilter::Random,
        });
        let (bonus, threshold) = (bonus.clone(), threshold.clone());
        Self { mode, filters: filters.collect(), bonus, threshold, nodes: ById::of(nodes), wires: ById::of(wires) }
    }
}

impl From<SavedRules> for Rules {
    fn from(SavedRules { mode, filters, bonus, threshold, nodes, wires }: SavedRules) -> Self {
        let mode = match mode {
            SavedMode::PickOne => Mode::PickOne,
            SavedMode::Chain => Mode::Chain,
            SavedMode::HighestScore => Mode::Score(Scoring::Highest),
            SavedMode::DrawByScore => Mode::Score(Scoring::Draw),
            SavedMode::BlendByScore => Mode::Score(Scoring::Blend),
            SavedMode::Fuzzy => Mode::Fuzzy,
        };
        let filters = filters.into_iter().map(|filter| match filter {
            SavedFilter::Priority => Filter::Priority,
            SavedFilter::MostConditions => Filter::MostConditions,
            SavedFilter::Newest => Filter::Newest,
            SavedFilter::NotLast => Filter::NotLast,
            SavedFilter::Random => Filter::Random,
        });
        Self {
            mode,
            filters: filters.collect(),
            bonus,
            threshold,
            nodes: nodes.into_table(),
            wires: wires.into_table(),
        }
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
            RuleNodeKind::Rule(Rule { name, activity, priority, every_tick, hold_for, cooldown, combine }) => {
                let (activity, committed) = (Lines(activity.code), activity.committed);
                let combine = match combine {
                    Combine::Average => SavedCombine::Average,
                    Combine::Product => SavedCombine::Product,
                    Combine::Sum => SavedCombine::Sum,
                };
                SavedKind::Rule { name, priority, every_tick, activity, committed, hold_for, cooldown, combine }
            }
            RuleNodeKind::Vote(Vote { name, of, curve }) => {
                SavedKind::Vote { name, of, curve: curve.0.into_iter().map(saved_pair).collect() }
            }
            RuleNodeKind::InputSet { of, set: FuzzySet { name, rises, falls } } => {
                SavedKind::InputSet { of, name, rises: rises.map(saved_pair), falls: falls.map(saved_pair) }
            }
            RuleNodeKind::OutputSet(FuzzySet { name, rises, falls }) => {
                SavedKind::OutputSet { name, rises: rises.map(saved_pair), falls: falls.map(saved_pair) }
            }
            RuleNodeKind::Output(Output { memory, default }) => SavedKind::Output { memory, default },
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
            SavedKind::Rule { name, priority, every_tick, activity, committed, hold_for, cooldown, combine } => {
                let activity = Activity { code: activity.0, committed };
                let combine = match combine {
                    SavedCombine::Average => Combine::Average,
                    SavedCombine::Product => Combine::Product,
                    SavedCombine::Sum => Combine::Sum,
                };
                RuleNodeKind::Rule(Rule { name, activity, priority, every_tick, hold_for, cooldown, combine })
            }
            SavedKind::Vote { name, of, curve } => {
                RuleNodeKind::Vote(Vote { name, of, curve: Curve(curve.into_iter().map(pair).collect()) })
            }
            SavedKind::InputSet { of, name, rises, falls } => {
                RuleNodeKind::InputSet { of, set: FuzzySet::new(name, rises.map(pair), falls.map(pair)) }
            }
            SavedKind::OutputSet { name, rises, falls } => {
                RuleNodeKind::OutputSet(FuzzySet::new(name, rises.map(pair), falls.map(pair)))
            }
            SavedKind::Output { memory, default } => RuleNodeKind::Output(Output { memory, default }),
            SavedKind::Fact(name) => RuleNodeKind::Fact(name),
        };
        RuleNode { id, order: Order(self.order), note: self.note, kind }
    }
}

impl SavedItem for SavedWire {
    type Item = Wire;

    fn of(Wire { id: _, order, from, to, weight, hedge }: &Wire) -> Self {
        let hedge = hedge.map(|hedge| match hedge {
            Hedge::Very => SavedHedge::Very,
            Hedge::Somewhat => SavedHedge::Somewhat,
        });
        Self { order: order.0, from: *from, to: *to, weight: weight.clone(), hedge }
    }

    fn into_item(self, id: Id) -> Wire {
        let hedge = self.hedge.map(|hedge| match hedge {
            SavedHedge::Very => Hedge::Very,
            SavedHedge::Somewhat => Hedge::Somewhat,
        });
        Wire { id, order: Order(self.order), from: self.from, to: self.to, weight: self.weight, hedge }
    }
}

fn saved_pair(pair: [f32; 2]) -> [Number; 2] {
    pair.map(Number)
}

fn pair(saved: [Number; 2]) -> [f32; 2] {
    saved.map(|number| number.0)
}
