//! What the commands that learn a graph share.

pub mod net;
pub mod tree;

use wits_lab::Contradiction;

use crate::output::print;

/// More would bury the rest of the report. The JSON has them all.
pub const CONTRADICTIONS_SHOWN: usize = 10;

fn contradictions_line(contradictions: &[Contradiction]) -> String {
    match contradictions.len() {
        0 => "Contradictions: none".to_owned(),
        groups => format!("Contradictions: {} of rows", print::counted(groups, "group")),
    }
}
