//! The language that is typed into graphs.

pub mod any_text;
mod clauses;
mod completion;
mod expressions;
mod offers;
pub mod renaming;
mod rewards;
mod steps;

use wits_model::rules::Mode;
use wits_model::{Edit, EntryKind, Problem, Site, Slot};

use wits_sketch::Sketch;

/// A project with a name of every kind, and a state called Here to type into.
pub fn desk() -> Sketch {
    let sketch = Sketch::new();
    let carries = vec![sketch.id("gap")];
    sketch
        .entry("go.left", EntryKind::Event { carries })
        .formula("hurt", "health < 30")
        .machine("Main", &["Here", "Two Words", "Two Words/Over | final", "Here >: on hit", "Here > Two Words: seen"])
        .rules("Find Cover", Mode::Chain, &["r = rule", "safe = fact <- r"])
}

/// Arrows' slots are on the first arrow that has them.
pub fn site(sketch: &Sketch, slot: Slot) -> Site {
    let item = match slot {
        Slot::Formula => return Site::formula(sketch.id("hurt")),
        Slot::Events => "Here's reaction",
        Slot::Condition => "Here → Two Words",
        _ => "Here",
    };
    Site::new(sketch.id("Main"), sketch.id(item), slot)
}

pub fn typed(slot: Slot, code: &str) -> (Sketch, Site) {
    let sketch = desk();
    let site = site(&sketch, slot);
    (sketch.edited([Edit::SetCode { site, code: code.to_owned() }]), site)
}

pub fn errors(sketch: &Sketch) -> Vec<Problem> {
    sketch.problems().into_iter().filter(Problem::is_error).collect()
}

/// The code has one error, which marks these characters and says this.
#[track_caller]
fn refuses(slot: Slot, code: &str, marked: &str, message: &str) {
    let errors = errors(&typed(slot, code).0);
    let found: Vec<(&str, &str)> =
        errors.iter().map(|error| (&code[error.code.clone().unwrap().1], error.message.as_str())).collect();
    assert!(matches!(found[..], [(text, said)] if text == marked && said.contains(message)), "{code}: {found:?}");
}
