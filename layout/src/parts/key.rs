//! How a node or a link of a drawing is known.

use wits_model::Id;

/// What a node or a link stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A node or a link. An arrow of the whole machine also lends its id to the card that it comes from.
    Part(Id),
    /// The start dot or start arrow of this graph, container or history.
    Start(Id),
    /// A link that follows from its two nodes, and is no part of the graph. It cannot be selected or moved.
    Implied(Id),
}

impl Key {
    pub fn id(self) -> Id {
        let (Self::Part(id) | Self::Start(id) | Self::Implied(id)) = self;
        id
    }

    /// `turn` tells apart several links between the same two nodes.
    pub(crate) fn implied(from: Id, to: Id, turn: usize) -> Self {
        Self::Implied(Id::derived([from.to_bits(), to.to_bits(), turn as u64].map(u64::to_le_bytes).as_flattened()))
    }
}
