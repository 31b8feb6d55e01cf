//! A rule graph in an export.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Activity, Expression, Id};
use crate::load::{NodeLayout, RulesLayout};

#[derive(Debug, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    /// Each after all that it depends on.
    pub nodes: Vec<Node>,
    /// Best first.
    pub rules: Vec<Rule>,
    #[serde(skip)]
    pub layout: RulesLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    PickOne,
    Chain,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Node {
    pub id: Id,
    pub kind: Kind,
    pub inputs: Vec<usize>,
    #[serde(skip)]
    pub layout: NodeLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Kind {
    Condition(Expression),
    All,
    Any,
    None,
    /// With its position among the rules.
    Rule(usize),
    Fact,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Rule {
    pub node: usize,
    pub activity: Activity,
    pub every_tick: bool,
    /// Where its activity's frame is.
    #[serde(skip)]
    pub layout: usize,
}
