//! An expression, worked out part by part.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::Value;

/// A condition, question or formula, as it was at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Probe {
    /// What the whole gives.
    pub value: Value,
    /// As it was typed. Empty if the export is stripped.
    pub text: String,
    /// The whole and its parts, each before its operands. Parts that are worked out for each record of a list have no
    /// one value, and are left out.
    pub parts: Vec<ProbePart>,
}

/// One part of a [`Probe`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProbePart {
    /// Where it stands in the probe's text, in bytes.
    pub span: Range<usize>,
    /// How many operators are around it.
    pub depth: usize,
    /// What it gives.
    pub value: Value,
    /// What sort of part it is.
    pub meaning: Meaning,
}

/// The sorts of part that an explanation has to tell apart. Each `u64` is a permanent id.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the operators are those of the language")]
pub enum Meaning {
    Constant,
    /// A sense, memory, setting or parameter.
    Value(u64),
    /// With its own parts, unless the probe has grown too large.
    Formula(u64, Option<Probe>),
    /// Whether a fact holds, or a state is active.
    Node(u64),
    /// Whether a timer is ready. It has this many seconds left.
    Ready(u64, f32),
    Not,
    All,
    Any,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Other,
}
