//! How a graph is drawn beyond where its cards stand. Behaviour never depends on any of it.

use crate::base::{Id, Order, shortened};

/// The look of one node or link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub tint: Option<Tint>,
    /// A container that is drawn as one card.
    pub folded: bool,
    /// The points that a link passes through. They are measured from midway between its two cards, and so follow them.
    pub bends: Vec<Place>,
    /// The middle of a link's label, measured in the same way.
    pub label: Option<Place>,
}

/// How a rule graph is shown as a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableLook {
    /// The columns that stand first, in this order, even while they are empty. An id that means nothing is passed over.
    pub columns: Vec<Id>,
    /// What heads the last column. Empty for the usual word.
    pub outcome: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Violet,
}

/// Words on the canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub id: Id,
    pub order: Order,
    pub text: String,
    /// Its top left corner.
    pub at: Place,
    pub width: u32,
    /// With a height it is a box, which carries the cards on it. Without, it is a note as tall as its words.
    pub height: Option<u32>,
    pub tint: Option<Tint>,
}

crate::base::item!(Comment);

impl Look {
    /// With the route and the label left to the layout.
    pub fn straightened(&self) -> Self {
        Self { bends: Vec::new(), label: None, ..self.clone() }
    }
}

impl Tint {
    pub const ALL: [Self; 6] = [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Violet];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Violet => "violet",
        }
    }
}

impl Comment {
    pub fn note(order: Order, text: impl Into<String>, at: Place) -> Self {
        Self { id: Id::fresh(), order, text: text.into(), at, width: 240, height: None, tint: None }
    }

    pub fn noun(&self) -> &'static str {
        if self.height.is_some() { "comment box" } else { "note" }
    }

    /// Its first few words.
    pub fn title(&self) -> String {
        const MOST: usize = 32;
        let line = self.text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or(self.noun());
        shortened(line, MOST)
    }
}

/// The top left corner of a card, in canvas points. A container is drawn around its children, wherever they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}
