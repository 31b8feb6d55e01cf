//! Rule graphs: conditions feed rules, which conclude facts and run activities. Votes give rules scores, and fuzzy sets
//! give them degrees.

mod degrees;
mod filter;
mod kind;
mod starters;

use foldhash::HashMap;

pub use degrees::{Combine, Curve, FuzzySet, Hedge, Output, Vote};
pub use filter::Filter;
pub use starters::{CURVES, Outline};

use super::Activity;
use crate::base::{Code, Id, Order, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub mode: Mode,
    /// What makes one matching rule better than another, first filter first. Shown order breaks the ties left.
    pub filters: Vec<Filter>,
    /// Where the highest score wins: what the rule that holds the floor adds to its own.
    pub bonus: Code,
    /// In a blend: the score that a rule has to be above.
    pub threshold: Code,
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
    /// Votes give each matching rule a score.
    Score(Scoring),
    /// Everything is true to a degree, and the rules together set numbers.
    Fuzzy,
}

/// What is done with the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Highest,
    /// One rule is drawn, with chances in proportion to the scores.
    Draw,
    /// Every rule above the threshold runs.
    Blend,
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
    Vote(Vote),
    /// How far a number is in a set, such as low health.
    InputSet {
        of: Code,
        set: FuzzySet,
    },
    /// What fuzzy rules conclude about the output that it feeds.
    OutputSet(FuzzySet),
    Output(Output),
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
    /// How long its inputs have to hold before it matches.
    pub hold_for: Code,
    /// How long after firing it cannot fire again.
    pub cooldown: Code,
    pub combine: Combine,
}

/// See [`RuleNodeKind::refuses`] for what it may join.
#[derive(Clone, Debug, PartialEq)]
pub struct Wire {
    pub id: Id,
    pub order: Order,
    pub from: Id,
    pub to: Id,
    /// How much a vote counts. Empty is 1.
    pub weight: Code,
    pub hedge: Option<Hedge>,
}

crate::base::item!(RuleNode, Wire);

impl RuleNode {
    pub fn new(order: Order, kind: RuleNodeKind) -> Self {
        Self { id: Id::fresh(), order, note: String::new(), kind }
    }
}

impl Rule {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Whether time may keep it back while all its inputs hold.
    pub fn has_timer(&self) -> bool {
        !self.hold_for.trim().is_empty() || !self.cooldown.trim().is_empty()
    }
}

impl Wire {
    pub fn new(order: Order, from: Id, to: Id) -> Self {
        Self { id: Id::fresh(), order, from, to, weight: Code::new(), hedge: None }
    }
}

impl Mode {
    pub const ALL: [Self; 6] = [
        Self::PickOne,
        Self::Chain,
        Self::Score(Scoring::Highest),
        Self::Score(Scoring::Draw),
        Self::Score(Scoring::Blend),
        Self::Fuzzy,
    ];

    /// Whether one rule at a time runs.
    pub fn has_floor(self) -> bool {
        matches!(self, Self::PickOne | Self::Score(Scoring::Highest | Scoring::Draw))
    }

    /// Whether a rule has a number, which its activity reads as `degree`.
    pub fn has_degrees(self) -> bool {
        matches!(self, Self::Score(_) | Self::Fuzzy)
    }

    /// Whether it ever has to say which of several rules is the best.
    pub fn has_filters(self) -> bool {
        self.has_floor() || self == Self::Chain
    }

    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::PickOne => "pick one",
            Self::Chain => "chain",
            Self::Score(Scoring::Highest) => "highest score",
            Self::Score(Scoring::Draw) => "draw by score",
            Self::Score(Scoring::Blend) => "blend by score",
            Self::Fuzzy => "fuzzy",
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
    /// What a designer calls it.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Condition(_) => "condition",
            Self::Gate(_) => "gate",
            Self::Rule(_) => "rule",
            Self::Fact(_) => "fact",
            Self::Vote(_) => "vote",
            Self::InputSet { .. } => "input set",
            Self::OutputSet(_) => "output set",
            Self::Output(_) => "output",
        }
    }

    /// A mode in which it has a meaning, if it has none in this one.
    pub(crate) fn misfit_in(&self, mode: Mode) -> Option<Mode> {
        match (self, mode) {
            (Self::Vote(_), Mode::Score(_)) => None,
            (Self::Vote(_), _) => Some(Mode::Score(Scoring::Highest)),
            (Self::InputSet { .. } | Self::OutputSet(_) | Self::Output(_), _) if mode != Mode::Fuzzy => {
                Some(Mode::Fuzzy)
            }
            _ => None,
        }
    }

    /// Why a wire cannot run from this node to that one, if it cannot.
    pub fn refuses(&self, to: &Self) -> Option<&'static str> {
        match (self, to) {
            (_, Self::Condition(_)) => Some("Nothing can feed a condition. Draw wires out of it."),
            (_, Self::Vote(_)) => Some("Nothing can feed a vote. Draw wires out of it."),
            (_, Self::InputSet { .. }) => Some("Nothing can feed an input set. Draw wires out of it."),
            (Self::Rule(_), Self::Fact(_) | Self::OutputSet(_))
            | (Self::Vote(_), Self::Rule(_))
            | (Self::OutputSet(_), Self::Output(_)) => None,
            (Self::Vote(_), _) => Some("A vote goes straight to the rules that it is for."),
            (Self::Output(_), _) => Some("An output sets a memory. Read that memory by its name."),
            (Self::OutputSet(_), _) => Some("An output set feeds only its output."),
            (_, Self::Output(_)) => Some("An output is fed by its sets. Draw the wire to one of those."),
            (Self::Rule(_), _) => Some("A rule concludes facts. Draw its wire to a fact, and on from there."),
            (_, Self::Fact(_)) => Some("Only a rule can conclude a fact."),
            (_, Self::OutputSet(_)) => Some("Only a rule can conclude an output set."),
            _ => None,
        }
    }
}

impl Rules {
    pub fn kind(&self, node: Id) -> Option<&RuleNodeKind> {
        self.nodes.get(node).map(|node| &node.kind)
    }

    pub fn is_vote(&self, node: Id) -> bool {
        matches!(self.kind(node), Some(RuleNodeKind::Vote(_)))
    }

    /// Whether this node is a rule whose activity can read `degree`.
    pub(crate) fn gives_degree(&self, node: Id) -> bool {
        self.mode.has_degrees() && matches!(self.kind(node), Some(RuleNodeKind::Rule(_)))
    }

    /// In shown order.
    pub(crate) fn fact_names(&self) -> impl Iterator<Item = &String> {
        let nodes = self.nodes.ordered().into_iter();
        nodes.filter_map(|node| if let RuleNodeKind::Fact(name) = &node.kind { Some(name) } else { None })
    }

    /// What feeds each node that has any input, in shown order.
    pub fn inputs(&self) -> HashMap<Id, Vec<Id>> {
        let mut inputs: HashMap<Id, Vec<Id>> = HashMap::default();
        for wire in self.wires.ordered() {
            inputs.entry(wire.to).or_default().push(wire.from);
        }
        inputs
    }
}
