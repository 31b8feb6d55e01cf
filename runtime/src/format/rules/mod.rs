//! A rule graph in an export.

mod layout;
mod watches;

use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

pub(crate) use self::layout::{RuleLayout, RulesLayout};
pub(crate) use self::watches::{Readers, Stretch, Watch, Watches};
use super::{Activity, Expression, Id, Place};

#[derive(Debug, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    /// The bonus where the highest score wins, or the threshold of a blend. None is 0.
    pub margin: Option<Expression>,
    /// Empty where the order of the rules says it all.
    pub filters: Vec<Filter>,
    /// Each after all that it depends on.
    pub nodes: Vec<Node>,
    /// Best first, as far as that is fixed. A position among them is a *rank*.
    pub rules: Vec<Rule>,
    #[serde(skip)]
    pub layout: RulesLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    PickOne,
    Chain,
    Highest,
    Draw,
    Blend,
    Fuzzy,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    /// A number for each rank. The highest is the best.
    Standing(Vec<i32>),
    Newest,
    NotLast,
    Random,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Node {
    pub id: Id,
    pub kind: Kind,
    pub inputs: Vec<usize>,
    /// Empty, or one for each input.
    pub hedges: Vec<Hedge>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Kind {
    Condition(Expression),
    All,
    Any,
    None,
    /// With its rank.
    Rule(usize),
    Fact,
    /// A vote or an input set.
    Graded(Box<(Expression, Curve)>),
    /// An output set.
    Set(Curve),
    Output(Box<Output>),
}

/// Points from left to right. It is level beyond its ends, and where it is upright it has its highest value.
#[derive(Debug, Serialize, Deserialize)]
pub struct Curve(pub Vec<[f32; 2]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hedge {
    Plain,
    Very,
    Somewhat,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Output {
    pub memory: Place,
    /// What the centroid is taken over.
    pub range: (f32, f32),
    pub default: Expression,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Rule {
    pub node: usize,
    pub activity: Activity,
    pub every_tick: bool,
    pub hold_for: Option<Expression>,
    pub cooldown: Option<Expression>,
    pub ballot: Option<Box<Ballot>>,
    #[serde(skip)]
    pub layout: RuleLayout,
}

/// What makes a rule's score.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ballot {
    pub votes: Vec<Vote>,
    pub combine: Combine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Combine {
    Mean,
    GeometricMean,
    Sum,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Vote {
    pub node: usize,
    /// With the id of its wire. None is 1.
    pub weight: Option<(Id, Expression)>,
}

impl Mode {
    pub(crate) fn has_floor(self) -> bool {
        matches!(self, Self::PickOne | Self::Highest | Self::Draw)
    }

    pub(crate) fn has_degrees(self) -> bool {
        !matches!(self, Self::PickOne | Self::Chain)
    }
}

impl Kind {
    /// What a node with no inputs looks at.
    pub(crate) fn code(&self) -> Option<&Expression> {
        match self {
            Self::Condition(code) => Some(code),
            Self::Graded(graded) => Some(&graded.0),
            _ => None,
        }
    }
}
