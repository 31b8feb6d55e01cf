//! The answer to a fact that is asked for backwards.

use alloc::vec::Vec;

use super::Probe;

/// Why a fact holds, or what is missing. See [`Agent::prove`](crate::Agent::prove).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proof {
    /// All that was tried, in order, each before what it rests on. The first is the fact itself.
    pub steps: Vec<ProofStep>,
}

/// One node that a [`Proof`] looked at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProofStep {
    /// Its permanent id.
    pub node: u64,
    /// What sort of node it is.
    pub claim: Claim,
    /// How many steps rest on this one.
    pub depth: usize,
    /// Whether it is true.
    pub holds: bool,
    /// What the fact needs it to be. That is false under a *not*.
    pub wanted: bool,
    /// An earlier step has gone into it, so this one does not.
    pub is_repeat: bool,
    /// A condition, part by part.
    pub probe: Option<Probe>,
}

/// The sorts of node in a [`Proof`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// It holds if one of its rules does.
    Fact,
    /// It holds if all its inputs do.
    Rule,
    /// A rule whose inputs all hold, but that has not held for long enough, is cooling down, or lacks the floor.
    WaitingRule,
    /// An all, an any or a not.
    Gate,
    /// A condition or a fuzzy set.
    Condition,
}

impl Proof {
    /// Whether the fact follows.
    pub fn holds(&self) -> bool {
        self.steps.first().is_some_and(|fact| fact.holds)
    }

    /// The rules that were tried, in order.
    pub fn tried(&self) -> impl Iterator<Item = &ProofStep> {
        self.steps.iter().filter(|step| matches!(step.claim, Claim::Rule | Claim::WaitingRule) && !step.is_repeat)
    }

    /// What stands in the fact's way, each once: conditions, waiting rules, and facts that no rule concludes.
    pub fn missing(&self) -> Vec<&ProofStep> {
        let (mut missing, mut met_at) = (Vec::new(), usize::MAX);
        let mut named = alloc::collections::BTreeSet::new();
        for (position, step) in self.steps.iter().enumerate() {
            if step.depth > met_at {
                continue;
            }
            met_at = if step.holds == step.wanted { step.depth } else { usize::MAX };
            let rests_on_more = self.steps.get(position + 1).is_some_and(|next| next.depth > step.depth);
            let is_cause = step.claim == Claim::WaitingRule || !rests_on_more;
            if step.holds != step.wanted && named.insert(step.node) && is_cause {
                missing.push(step);
            }
        }
        missing
    }
}
