//! How a scene that is too large is refused.

/// Something in a scene is beyond a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} is {value}, but must be from {least} to {most}.")]
pub struct LimitError {
    what: &'static str,
    value: usize,
    least: usize,
    most: usize,
}

impl LimitError {
    pub(super) fn unless_within(what: &'static str, value: usize, least: usize, most: usize) -> Result<(), Self> {
        (least..=most).contains(&value).then_some(()).ok_or(Self { what, value, least, most })
    }
}
