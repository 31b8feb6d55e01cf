//! What the canvas asks of each kind of graph: which edits its gestures stand for there.

mod home;
mod offer;
mod plan;
mod writing;

pub use home::{Home, pinned};
pub use offer::{Berth, Errand, NEW_CARD, Offer, looks_like_code};
pub use plan::{Choice, Face, Field, Plan};
use wits_layout::{Drawing, Key};
use wits_model::{Edit, Id};
pub use writing::{Text, Writing};

pub trait Editing {
    fn words(&self) -> &'static Words;
    /// One new node of each sort.
    fn blanks(&self, berth: Berth) -> Vec<Offer>;
    /// Nodes that already ask about a value, or run an action or a graph.
    fn ready_made(&self, berth: Berth) -> Vec<Offer>;
    /// The nodes that typed text could stand for, the likeliest first.
    fn spelled(&self, text: &str, berth: Berth) -> Vec<Offer>;
    /// The node that a double-click adds without asking.
    fn usual(&self, _berth: Berth) -> Option<Offer> {
        None
    }
    /// `to` may be a node that the same change adds.
    fn connect(&self, from: Id, to: Id) -> Result<Plan, String>;
    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit>;
    fn writing(&self, field: Field) -> Option<Writing<'_>>;
    fn note(&self, item: Id) -> &str;
    /// The other sorts of node that this one can become.
    fn conversions(&self, node: Id) -> Vec<Choice>;
    /// What else the menu offers for a node or a link.
    fn choices(&self, item: Id) -> Vec<Choice>;

    /// What an empty graph offers to begin with, under these words.
    fn starter(&self) -> Option<(&'static str, Plan)> {
        None
    }
    /// Adds to a change whatever follows from where it leaves these nodes. The drawing is from before it.
    fn settle(&self, _drawing: &Drawing, plan: Plan, _placed: &[Id], _placing: Placing) -> Plan {
        plan
    }
    /// Gives a part the turn before its own, or the one after.
    fn shift(&self, _item: Id, _is_later: bool) -> Option<Plan> {
        None
    }
    /// The nodes that could be put around the selection, where there is a choice.
    fn wrappers(&self, _selected: &[Id]) -> Option<Result<Vec<Offer>, String>> {
        None
    }
    fn can_hold(&self, _node: Id) -> bool {
        false
    }
    fn container_of(&self, _node: Id) -> Option<Id> {
        None
    }
    fn nest(&self, _nodes: &[Id], _parent: Option<Id>) -> Vec<Edit> {
        Vec::new()
    }
    fn wrap(&self, _selected: &[Id]) -> Option<Result<Plan, String>> {
        None
    }
    fn make_start(&self, _node: Id) -> Option<Result<Plan, String>> {
        None
    }
}

/// How some nodes came to stand where they do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    Added,
    Wrapped,
    Linked,
    Moved,
}

pub struct Words {
    pub link: &'static str,
    /// What an empty graph says.
    pub advice: &'static str,
    pub search_hint: &'static str,
    /// Shown while the head of a link is dragged.
    pub head_hint: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Tail,
    /// With `keep`, an arrow gains a target where it would have changed one.
    Head {
        leg: usize,
        keep: bool,
    },
}
