//! What the designer has said of how the sandbox provides an entry.

use super::Row;
use crate::base::Id;

/// The designer's word on an entry. With none, it goes by its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    /// `row` is a row's own name. A blank tag is the row's usual one.
    Sandbox {
        row: String,
        tag: String,
        item: Option<Id>,
    },
    /// The row [`super::Action::Blend`]. An end with no variant is the designer's own values.
    Blend {
        tag: String,
        from: Option<Id>,
        to: Option<Id>,
    },
    StandIn(Ending),
}

/// How a lasting action that is a stand-in ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Done { seconds: f32 },
    Failed { seconds: f32 },
    ByHand,
}

impl Default for Ending {
    fn default() -> Self {
        Self::Done { seconds: 2.0 }
    }
}

impl Ending {
    pub fn sentence(self) -> String {
        match self {
            Self::Done { seconds } => format!("done after {seconds} s"),
            Self::Failed { seconds } => format!("fails after {seconds} s"),
            Self::ByHand => "ended by hand".to_owned(),
        }
    }
}

impl Binding {
    pub fn to(row: Row, tag: impl Into<String>, item: Option<Id>) -> Self {
        Self::Sandbox { row: row.name().to_owned(), tag: tag.into(), item }
    }
}
