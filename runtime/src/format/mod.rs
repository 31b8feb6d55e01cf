//! What an export holds. Things refer to each other by position, and keep their permanent ids beside.
//!
//! Fields called `layout` are not in the file: the loader works them out as it checks the rest.

#[cfg_attr(not(feature = "behaviour-tree"), allow(dead_code))]
pub mod behaviour;
mod body;
mod code;
mod container;
mod envelope;
mod learning;
pub mod machine;
#[cfg_attr(not(feature = "net"), allow(dead_code))]
pub mod net;
#[cfg_attr(not(feature = "planner"), allow(dead_code))]
pub mod planner;
pub mod rules;
pub mod tree;
mod variant;

use alloc::string::String;
use alloc::vec::Vec;

pub use body::Body;
pub(crate) use body::with_kind;
#[cfg(feature = "compiler")]
pub use code::Argument;
pub(crate) use code::operands;
pub use code::{Activity, Call, Events, Expression, Part, Place, Reference, Step, Term, Until};
pub use container::decode;
#[cfg(feature = "compiler")]
pub use container::{ENCODED_START, LABELS, LEARNERS, LOGIC, VARIANTS, encode, encoded_size, sections};
pub(crate) use envelope::Envelope;
pub use learning::Learner;
use serde::{Deserialize, Serialize};
pub use variant::{Preset, Variant};

use crate::load::GraphLayout;

/// A permanent id: 48 bits, lowest byte first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub [u8; 6]);

/// Everything that decides what agents do. It holds no name and no canvas position.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Logic {
    /// Which part of a point is its height.
    pub up: usize,
    pub queue_length: usize,
    pub choices: Vec<Choice>,
    pub values: Vec<Variable>,
    pub lists: Vec<List>,
    pub timers: Vec<Id>,
    pub events: Vec<Event>,
    pub actions: Vec<Action>,
    pub texts: Vec<String>,
    /// Each after those that it reads.
    pub formulas: Vec<Formula>,
    /// Each after those that it runs.
    pub graphs: Vec<Graph>,
    pub brains: Vec<Brain>,
    /// In a section of their own, which an export with none leaves out.
    #[serde(skip)]
    pub variants: Vec<Variant>,
    /// Likewise. In order of graph, then of node.
    #[serde(skip)]
    pub learners: Vec<Learner>,
    /// A hash of the bytes of all the rest.
    #[serde(skip)]
    pub fingerprint: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Choice {
    pub id: Id,
    pub options: Vec<Id>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub id: Id,
    pub writer: Writer,
    pub start: Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Writer {
    Game,
    Brain,
    Designer,
}

/// A variable's type, with the value that it starts from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Start {
    Flag(bool),
    Number { value: f32, range: Option<(f32, f32)> },
    Choice { choice: usize, option: u32 },
    Point([f32; 3]),
    Entity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Type {
    Flag,
    Number,
    Choice(usize),
    Point,
    Entity,
    Text,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Field {
    pub id: Id,
    pub ty: Type,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct List {
    pub id: Id,
    pub most: usize,
    pub columns: Vec<Field>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Event {
    pub id: Id,
    /// False for the event that a container raises when it finishes, whose id is the container's.
    pub declared: bool,
    pub carries: Vec<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Action {
    pub id: Id,
    pub lasting: bool,
    pub parameters: Vec<Field>,
    pub reports: Vec<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Formula {
    pub id: Id,
    pub value: Expression,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Graph {
    pub id: Id,
    /// Parameters and local memory.
    pub locals: Vec<Variable>,
    /// What each `happened` asks about.
    pub happenings: Vec<Events>,
    pub body: Body,
    #[serde(skip)]
    pub layout: GraphLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Brain {
    pub id: Id,
    pub root: usize,
}

/// What stripping drops.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Labels {
    /// Sorted by id.
    pub names: Vec<(Id, String)>,
    /// Sorted by item.
    pub sources: Vec<Source>,
}

/// A condition, question or formula as it was typed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Source {
    pub item: Id,
    pub text: String,
    /// The bytes of the text that each part of the expression came from.
    pub spans: Vec<(usize, usize)>,
}

impl From<u64> for Id {
    fn from(bits: u64) -> Self {
        let [a, b, c, d, e, f, ..] = bits.to_le_bytes();
        Self([a, b, c, d, e, f])
    }
}

impl From<Id> for u64 {
    fn from(Id([a, b, c, d, e, f]): Id) -> Self {
        Self::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }
}

impl Type {
    /// The same for every choice, as a value's type is.
    pub(crate) fn kind(self) -> Self {
        if let Self::Choice(_) = self { Self::Choice(0) } else { self }
    }

    /// How much of an agent's block a value takes.
    pub(crate) fn words(self) -> usize {
        if matches!(self, Self::Point | Self::Entity) { 3 } else { 1 }
    }
}

impl Variable {
    pub(crate) fn ty(&self) -> Type {
        match self.start {
            Start::Flag(_) => Type::Flag,
            Start::Number { .. } => Type::Number,
            Start::Choice { choice, .. } => Type::Choice(choice),
            Start::Point(_) => Type::Point,
            Start::Entity => Type::Entity,
        }
    }
}

impl Graph {
    /// A chance node's id, and those of its arrows or branches. None for any other position.
    pub(crate) fn chance_node(&self, node: usize) -> Option<(Id, Vec<Id>)> {
        match &self.body {
            Body::Machine(machine) => {
                let state = machine.states.get(node).filter(|state| state.kind == machine::Kind::Chance)?;
                Some((state.id, state.arrows.iter().map(|arrow| arrow.id).collect()))
            }
            Body::Tree(tree) => {
                let node = tree.nodes.get(node).filter(|node| matches!(node.kind, tree::Kind::Chance(_)))?;
                Some((node.id, node.branches().iter().map(|branch| branch.id).collect()))
            }
            _ => None,
        }
    }
}

impl Field {
    pub(crate) fn words(fields: &[Self]) -> usize {
        fields.iter().map(|field| field.ty.words()).sum()
    }
}

impl Logic {
    /// The types of the values that an event or a report brings.
    pub(crate) fn types<'a>(&'a self, values: &'a [usize]) -> impl ExactSizeIterator<Item = Type> + Clone + 'a {
        values.iter().map(|value| self.values[*value].ty())
    }
}
