//! What a tick can tell the Wits tools about itself.

#[cfg(all(feature = "inspect", feature = "tools"))]
mod probe;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod proof;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod thought;
mod verdict;

pub use self::verdict::Verdict;
#[cfg(all(feature = "inspect", feature = "tools"))]
pub use self::{
    probe::{Meaning, Probe, ProbePart},
    proof::{Claim, Proof, ProofStep},
    thought::Thought,
};
