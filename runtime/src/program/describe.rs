//! A fault in words, with the program's names.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Fault, Program, Queue};

impl Fault {
    /// The fault in plain words. Where the export is stripped, ids stand in for names.
    pub fn describe(&self, program: &Program) -> String {
        let name = |id: u64| program.name(id).map_or_else(|| format!("{id:012x}"), String::from);
        match self {
            Self::DividedByZero { item } => format!("{} divided by zero, which gave 0.", name(*item)),
            Self::QueueFull(queue) => {
                let which = match queue {
                    Queue::Raised => "raised events",
                    Queue::Sent => "delayed sends",
                    Queue::Posted => "the game's events",
                };
                let length = program.0.logic.queue_length;
                format!(
                    "The queue of {which} is full at {length}, so an event was lost. Lengthen the project's queues."
                )
            }
            Self::Runaway(cycle) => {
                let mut names: Vec<String> = cycle.items().iter().map(|item| name(*item)).collect();
                names.extend(if cycle.has_more { Some("…".into()) } else { names.first().cloned() });
                format!("A loop cannot settle, and was stopped: {}.", names.join(" → "))
            }
            Self::BadDt => "The tick's length was negative or not a number, and counted as 0.".into(),
            Self::OutOfRoom { goal } => {
                format!("The search for a plan for {} ran out of room. Give its planner more room.", name(*goal))
            }
        }
    }
}
