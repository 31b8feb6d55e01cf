//! What a game can see of an agent after a tick, in terms that belong to neither side.

use std::collections::{BTreeMap, BTreeSet};

use wits_model::Id;

#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Number(f32),
    Option(Id),
    Point([f32; 3]),
    Entity(Option<u64>),
    Text(String),
}

/// A lasting action's starts are numbered from 0, in the order that the game is told of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Do(String, Vec<Value>),
    Start(usize, String, Vec<Value>),
    Update(usize, Vec<Value>),
    Cancel(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    DividedByZero(Id),
    RaisedQueueFull,
    SentQueueFull,
    PostedQueueFull,
    Runaway,
}

#[derive(Debug, Default, PartialEq)]
pub struct Observation {
    pub commands: Vec<Command>,
    pub faults: BTreeSet<Fault>,
    /// Sorted, with a name once for each use in which it is active.
    pub states: Vec<String>,
    /// Likewise, each tree's chosen leaf and each rule that holds a floor.
    pub leaves: Vec<String>,
    /// Senses, memory, settings and facts.
    pub values: BTreeMap<String, Value>,
    /// The parameters and local memory of each running use, outer before inner.
    pub locals: BTreeMap<String, Vec<Value>>,
    /// The starts that await a report.
    pub running: BTreeSet<usize>,
    /// The factors that rewards have moved from 1, by arrow or branch.
    pub learned: BTreeMap<Id, f32>,
    /// Whether the root graph succeeded, once it has ended.
    pub finished: Option<bool>,
}

/// Sameness, by which NaN is NaN. The language's own `==` is the interpreter's business.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        let same = |a: &f32, b: &f32| a == b || (a.is_nan() && b.is_nan());
        match (self, other) {
            (Self::Flag(a), Self::Flag(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => same(a, b),
            (Self::Option(a), Self::Option(b)) => a == b,
            (Self::Point(a), Self::Point(b)) => a.iter().zip(b).all(|(a, b)| same(a, b)),
            (Self::Entity(a), Self::Entity(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            _ => false,
        }
    }
}

impl Value {
    pub fn flag(&self) -> bool {
        if let Self::Flag(flag) = self { *flag } else { panic!("{self:?} is no flag") }
    }

    pub fn number(&self) -> f32 {
        if let Self::Number(number) = self { *number } else { panic!("{self:?} is no number") }
    }
}

impl Observation {
    pub fn ran_away(&self) -> bool {
        self.faults.contains(&Fault::Runaway)
    }

    pub fn differences(&self, reference: &Self) -> String {
        let parts = |it: &Self| {
            let Self { commands, faults, states, leaves, values, locals, running, learned, finished } = it;
            format!(
                "commands {commands:?}\nfaults {faults:?}\nstates {states:?}\nleaves {leaves:?}\nvalues {values:?}\n\
                 locals {locals:?}\nrunning {running:?}\nlearned {learned:?}\nfinished {finished:?}"
            )
        };
        let (ours, theirs) = (parts(self), parts(reference));
        let differing = ours.lines().zip(theirs.lines()).filter(|(ours, theirs)| ours != theirs);
        differing.map(|(ours, theirs)| format!("  runtime: {ours}\nreference: {theirs}\n")).collect()
    }
}
