//! What an export holds. Things refer to each other by position, and keep their permanent ids beside.
//!
//! Fields called `layout` are not in the file: the loader works them out as it checks the rest.

#[cfg_attr(not(feature = "behaviour-tree"), allow(dead_code))]
pub mod behaviour;
mod body;
mod code;
mod container;
mod envelope;
mod graph;
pub(crate) mod hash;
mod learning;
pub(crate) mod limits;
pub mod machine;
mod needs;
#[cfg_attr(not(feature = "net"), allow(dead_code))]
pub mod net;
#[cfg_attr(not(feature = "planner"), allow(dead_code))]
pub mod planner;
pub mod rules;
pub mod tree;
mod variant;
mod vocabulary;

use alloc::string::String;
use alloc::vec::Vec;

pub use self::body::Body;
pub(crate) use self::body::with_kind;
#[cfg(feature = "tools")]
pub use self::code::Argument;
pub use self::code::{Activity, Call, Events, Expression, Part, Place, Reference, Step, Term, Until};
pub(crate) use self::code::{ActivityLayout, operands};
pub use self::container::decode;
#[cfg(feature = "tools")]
pub use self::container::{ENCODED_START, LABELS, LEARNERS, LOGIC, VARIANTS, encode, encoded_size, sections};
pub(crate) use self::envelope::Envelope;
pub use self::graph::Graph;
pub(crate) use self::graph::InnerUse;
pub use self::learning::Learner;
pub(crate) use self::needs::{Needs, Traits};
pub use self::variant::{Preset, Variant};
pub use self::vocabulary::{Action, Choice, Event, Field, Formula, List, Start, Variable, Writer};
pub use crate::block::Type;
use serde::{Deserialize, Serialize};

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

impl Logic {
    /// The types of the values that an event or a report brings.
    pub(crate) fn types<'a>(&'a self, values: &'a [usize]) -> impl ExactSizeIterator<Item = Type> + Clone + 'a {
        values.iter().map(|value| self.values[*value].ty())
    }
}
