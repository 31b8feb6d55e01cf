//! Nodes that could be added, and where.

use egui::{Pos2, Vec2, vec2};
use wits_model::language::spell;
use wits_model::{Activity, Edit, Entry, Id, Namespace, Part, capitalised};

use super::plan::Face;

/// About the size of a card that has only a name.
pub const NEW_CARD: Vec2 = vec2(144.0, 44.0);

/// Where a new node goes.
#[derive(Clone, Copy)]
pub struct Berth {
    pub centre: Pos2,
    pub parent: Option<Id>,
    /// The node to connect it from.
    pub from: Option<Id>,
}

/// A node that could be added.
pub struct Offer {
    pub noun: &'static str,
    pub title: String,
    pub detail: String,
    pub node: Part,
    /// What comes with it.
    pub also: Vec<Edit>,
    /// What to type once it is there, one after another.
    pub then: Vec<Face>,
}

impl Offer {
    pub fn blank(noun: &'static str, detail: &str, node: impl Into<Part>) -> Self {
        Self { detail: detail.to_owned(), ..Self::filled(noun, &capitalised(noun), "", node).then(Some(Face::Title)) }
    }

    pub fn filled(noun: &'static str, title: &str, detail: &str, node: impl Into<Part>) -> Self {
        let detail = format!("{noun}{}{detail}", if detail.is_empty() { "" } else { ": " });
        Self { noun, title: title.to_owned(), detail, node: node.into(), also: Vec::new(), then: Vec::new() }
    }

    pub fn then(self, then: impl IntoIterator<Item = Face>) -> Self {
        Self { then: then.into_iter().collect(), ..self }
    }
}

/// An activity of one line, with a name for the node that runs it.
pub struct Errand {
    pub name: String,
    pub activity: Activity,
    /// Arguments are still to be typed.
    pub unfinished: bool,
}

impl Errand {
    pub fn named_after(word: &str, code: &str) -> Self {
        Self { name: capitalised(&word.replace('_', " ")), activity: Activity::new(code), unfinished: false }
    }

    pub fn of_action(action: &Entry) -> Self {
        let call = format!("{}()", spell(Namespace::Action, &action.name));
        Self { unfinished: !action.kind.fields().is_empty(), ..Self::named_after(&action.name, &call) }
    }

    pub fn offer(&self, noun: &'static str, node: impl Into<Part>) -> Offer {
        Offer::filled(noun, &self.name, &self.activity.code, node).then(self.unfinished.then_some(Face::Activity))
    }
}

/// Whether text reads as an expression sooner than as a name, which begins with a capital and has no signs.
pub fn looks_like_code(text: &str) -> bool {
    text.starts_with(char::is_lowercase) || text.contains(['<', '>', '=', '(', '?', '!', '`'])
}
