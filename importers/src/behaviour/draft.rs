//! A tree as it is read. Its code is written afterwards, once the blackboard's keys have types.

use std::rc::Rc;

use wits_model::Code;
use wits_model::behaviour::TaskKind;

use crate::script::{Reason, Script};

/// The opening tag that a task came from.
pub(super) struct Origin {
    /// None unless it was included.
    pub file: Option<String>,
    pub line: u32,
    pub text: String,
}

pub(super) struct Draft {
    pub origin: Rc<Origin>,
    pub name: String,
    pub note: String,
    pub what: What,
    pub children: Vec<Draft>,
    /// Why it will not do all that its origin did.
    pub losses: Vec<Reason>,
}

pub(super) enum What {
    Task(TaskKind),
    Test(Script),
    WaitUntil(Script),
    Assignments(Vec<(String, Script)>),
    /// A task whose code is a count.
    Counted(fn(Code) -> TaskKind, Script),
    /// A task whose code is a time, given in milliseconds.
    Timed(fn(Code) -> TaskKind, Script),
    /// Among the calls of stand-in actions.
    Call(usize),
}

impl Draft {
    pub fn new(origin: &Rc<Origin>, what: What, children: Vec<Self>) -> Self {
        let (name, note, losses) = Default::default();
        Self { origin: origin.clone(), name, note, what, children, losses }
    }

    pub fn losing(mut self, reason: impl Into<Reason>) -> Self {
        self.losses.push(reason.into());
        self
    }

    /// A new task from the same origin.
    pub fn beside(&self, what: What) -> Self {
        Self::new(&self.origin, what, Vec::new())
    }

    /// A new task over these, of which there is at least one.
    pub fn over(kind: TaskKind, children: Vec<Self>) -> Self {
        Self::new(&children[0].origin.clone(), What::Task(kind), children)
    }

    pub fn test(&self) -> Option<&Script> {
        if let What::Test(test) = &self.what { Some(test) } else { None }
    }
}

pub(super) fn not(test: &Script) -> Script {
    match test {
        Script::Unary("!", inner) => (**inner).clone(),
        _ => Script::Unary("!", Box::new(test.clone())),
    }
}
