//! Why a cell is refused.

/// Why a cell's text was not taken, in words for the designer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    /// It can be read in two ways.
    #[error("{0}")]
    Ambiguous(String),
    #[error("{0}")]
    Unreadable(String),
}
