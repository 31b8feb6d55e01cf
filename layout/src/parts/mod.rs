//! What a drawing is made of, as plain data that knows its own size.

pub(crate) mod card;
pub(crate) mod comment;
pub(crate) mod door;
pub(crate) mod figure;
pub(crate) mod key;
pub(crate) mod label;
pub(crate) mod link;
pub(crate) mod node;
pub(crate) mod place;
