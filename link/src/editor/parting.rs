//! Why the editor is not attached.

use std::fmt;

use crate::protocol::VERSION;
use crate::wire::Broken;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    NobodyThere,
    Closed,
    NotAGame,
    OtherVersion(u16),
    Garbled,
    Replaced,
}

impl Parting {
    /// Whether to keep calling, as for a game that is being started again.
    pub fn may_pass(self) -> bool {
        matches!(self, Self::NobodyThere | Self::Closed)
    }
}

impl From<Broken> for Parting {
    fn from(broken: Broken) -> Self {
        if broken == Broken::Closed { Self::Closed } else { Self::Garbled }
    }
}

impl fmt::Display for Parting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NobodyThere => f.write_str("No game is listening on this port."),
            Self::Closed => f.write_str("The game has closed."),
            Self::NotAGame => f.write_str("The program on this port is not a game with a live link."),
            Self::OtherVersion(version) => {
                let behind = if version > VERSION { "the editor" } else { "the game's wits-link" };
                write!(f, "The game speaks version {version} of the link, and this editor {VERSION}. Update {behind}.")
            }
            Self::Garbled => f.write_str("The game sent something garbled, so the editor let go of it."),
            Self::Replaced => f.write_str("Another editor has attached to the game."),
        }
    }
}

impl std::error::Error for Parting {}
