//! What the two ends say to each other.
//!
//! The editor sends its greeting, and the game answers with its own. Each is eight bytes of magic and a 16-bit version,
//! and that much never changes. Then come messages: a 32-bit length, and postcard data. Numbers are little-endian.

use serde::{Deserialize, Serialize};

pub const VERSION: u16 = 1;

pub type Magic = &'static [u8; 8];
pub const EDITOR: Magic = b"WITSEDIT";
pub const GAME: Magic = b"WITSGAME";

/// The bytes in an export that is pushed.
pub const LARGEST_EXPORT: usize = 16 << 20;
/// The bytes in a message.
pub const LARGEST_TO_GAME: usize = LARGEST_EXPORT + 64;
pub const LARGEST_TO_EDITOR: usize = 4 << 20;
/// The agents in the list of the editor, and those of them whose ticks are sent.
pub const MOST_LISTED: usize = 10_000;
pub const MOST_FOLLOWED: usize = 64;
/// In characters.
pub const LONGEST_NAME: usize = 80;
pub const LONGEST_REASON: usize = 400;

#[derive(Debug, Serialize, Deserialize)]
pub enum ToGame<'a> {
    /// The agents whose ticks are wanted from now on, as eight bytes each.
    Follow(&'a [u8]),
    Push {
        serial: u32,
        export: &'a [u8],
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToEditor<'a> {
    Welcome {
        game: &'a str,
    },
    /// The game is still polling.
    Pulse,
    /// An agent is new, or has another name, brain or program.
    Listed {
        id: u64,
        name: &'a str,
        brain: u64,
        fingerprint: u64,
    },
    Gone {
        id: u64,
    },
    /// An agent as it stood just before a tick. It needs no earlier message, so any may be dropped.
    Tick {
        id: u64,
        dt: f64,
        /// How many of its ticks were dropped just before this one.
        missed: u32,
        saved: &'a [u8],
    },
    /// The game has been handed a push. It may yet refuse it.
    Loaded {
        serial: u32,
    },
    Refused {
        serial: u32,
        reason: &'a str,
    },
    /// Another editor has attached.
    Replaced,
}

/// How a peer has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greeting {
    Unfinished,
    Foreign,
    Version(u16),
}

impl Greeting {
    pub const BYTES: usize = 10;

    pub fn bytes(magic: Magic) -> Vec<u8> {
        [&magic[..], &VERSION.to_le_bytes()].concat()
    }

    pub fn read(bytes: &[u8], magic: Magic) -> Self {
        match bytes.strip_prefix(magic) {
            Some([low, high, ..]) => Self::Version(u16::from_le_bytes([*low, *high])),
            None if !magic.starts_with(bytes) => Self::Foreign,
            _ => Self::Unfinished,
        }
    }
}

/// Its first so many characters.
pub fn shortened(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}
