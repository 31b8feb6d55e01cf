//! Expressions in the manner of C, as SCXML's ECMAScript and BehaviorTree.CPP's scripts write them.

mod parse;
mod translate;

use std::collections::{HashMap, HashSet};

pub(crate) use parse::{Reason, Script, parse};
pub(crate) use translate::Case;

pub(crate) type Lines = Vec<String>;

#[derive(Clone, PartialEq)]
pub(crate) enum Holds {
    Number,
    Flag,
    /// Only ever one of these texts, and the first to begin with.
    Choice(Vec<String>),
    /// An object, an array or computed text.
    Other,
}

/// What the names in expressions stand for.
#[derive(Default)]
pub(crate) struct Data {
    pub variables: HashMap<String, Holds>,
    /// Those that `In()` can name.
    pub states: HashSet<String>,
}

impl Data {
    pub fn get(&self, name: &str) -> Option<&Holds> {
        self.variables.get(name)
    }

    /// Whether an expression gives true or false, and never a number.
    pub fn is_flag(&self, script: &Script) -> bool {
        match script {
            Script::Flag(_) | Script::Unary("!", _) => true,
            Script::Name(name) => self.get(name) == Some(&Holds::Flag),
            Script::Call(function, _) => function == "In",
            Script::Binary("&&" | "||", sides) => sides.iter().all(|side| self.is_flag(side)),
            Script::Binary(operator, _) => operator.contains(['=', '<', '>']),
            Script::Conditional(parts) => parts[1..].iter().all(|part| self.is_flag(part)),
            Script::Number(_) | Script::Text(_) | Script::Unary(..) => false,
        }
    }
}

/// An `if` with these arms. One with no condition is the `else`, and alone it needs no `if`.
pub(crate) fn branches(mut arms: Vec<(Option<String>, Lines)>) -> Lines {
    if let [(None, only)] = &mut arms[..] {
        return std::mem::take(only);
    }
    let mut lines = Lines::new();
    for (condition, body) in arms {
        let word = if lines.is_empty() { "if" } else { "else if" };
        lines.push(condition.map_or("else".to_owned(), |condition| format!("{word} {condition}")));
        lines.extend(body.iter().map(|line| format!("    {line}")));
    }
    lines.push("end".to_owned());
    lines
}
