//! Why an edit is refused.

/// Why an edit was not made, in words for the designer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("That is no longer in the project.")]
    Missing,
    #[error("That does not belong in this kind of graph.")]
    WrongKind,
    #[error("{0}")]
    Refused(String),
}
