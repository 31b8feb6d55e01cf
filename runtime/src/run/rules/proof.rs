//! Asking for a fact backwards.

use alloc::vec::Vec;

use crate::account::{Claim, Probe, Proof, ProofStep};
use crate::block::Words;
use crate::format::Body;
use crate::format::rules::{Kind, Mode, Rules};
use crate::plan::Frame;
use crate::run::Tick;
use crate::{Agent, Output, ValueKey};

impl Agent {
    /// Asks for a fact backwards, from the values that the agent has now, and changes nothing. The rules that conclude
    /// it are tried best first, and their inputs in order. None if it is no fact of a graph that this brain can run.
    #[doc(hidden)]
    pub fn prove(&self, fact: ValueKey) -> Option<Proof> {
        let (plan, mut block, mut output) = (&self.brain.0, self.block.clone(), Output::new());
        let fact = plan.program.0.fact(fact)?;
        let uses = (0..plan.uses.len()).filter(|it| plan.uses[*it].graph == fact.graph).map(|it| plan.frame(it));
        let merit = |frame: &Frame| (frame.is_live(&block), frame.is_live(&block) && frame.is_true(&block, fact.node));
        let frame = uses.rev().max_by_key(merit)?;
        let Body::Rules(rules) = &frame.graph.body else { return None };
        if !frame.is_live(&block) {
            frame.reset(&mut block);
        }
        let found = Tick::new(plan, &mut block, &mut output, 0).find_afresh(frame, rules, fact.node);
        Some(Proof { steps: walk(rules, found, fact.node) })
    }
}

/// What a node turned out to be.
#[derive(Clone)]
struct Finding {
    holds: bool,
    claim: Claim,
    probe: Option<Probe>,
}

impl<'a> Tick<'a> {
    /// Tests every node up to the goal. The block is a copy, and is left with these truths.
    fn find_afresh(&mut self, frame: Frame<'a>, rules: &'a Rules, goal: usize) -> Vec<Finding> {
        let mut found: Vec<Finding> = Vec::new();
        for (position, node) in rules.nodes[..=goal].iter().enumerate() {
            let mut inputs = node.inputs.iter().map(|input| found[*input].holds);
            let probe = node.kind.code().and_then(|code| self.probe(&frame.scope(0, node.id), code));
            let (holds, claim) = match node.kind {
                Kind::Condition(_) | Kind::Graded(_) => {
                    (probe.as_ref().is_some_and(|it| it.value.flag()), Claim::Condition)
                }
                Kind::All => (inputs.all(|it| it), Claim::Gate),
                Kind::Any | Kind::Set(_) | Kind::Output(_) => (inputs.any(|it| it), Claim::Gate),
                Kind::None => (!inputs.any(|it| it), Claim::Gate),
                Kind::Fact => (inputs.any(|it| it), Claim::Fact),
                Kind::Rule(_) if !inputs.all(|it| it) => (false, Claim::Rule),
                Kind::Rule(rank) if self.could_conclude(frame, rules, rank) => (true, Claim::Rule),
                Kind::Rule(_) => (false, Claim::WaitingRule),
            };
            // Degrees do not follow from truths, so a fuzzy graph answers as its last tick left it.
            let holds = if rules.mode == Mode::Fuzzy { frame.is_true(self.block, position) } else { holds };
            self.block.set_bit(frame.bits(rules.layout.truths), position, holds);
            found.push(Finding { holds, claim, probe });
        }
        found
    }

    /// For a rule whose inputs hold.
    fn could_conclude(&mut self, frame: Frame, rules: &Rules, rank: usize) -> bool {
        let (rule, has_fired) = (&rules.rules[rank], rules.layout.fired.within(frame.at).has(self.block, rank));
        let has_held = rule.hold_for.is_none() || frame.is_true(self.block, rule.node);
        has_held
            && match rules.mode {
                Mode::Chain => has_fired || self.has_cooled(frame, rules, rank).is_ok(),
                Mode::Fuzzy => true,
                _ => has_fired,
            }
    }
}

/// Depth first, with no recursion: a chain of facts may be very long.
fn walk(rules: &Rules, found: Vec<Finding>, goal: usize) -> Vec<ProofStep> {
    let (mut steps, mut pending, mut seen) =
        (Vec::new(), alloc::vec![(goal, 0, true)], alloc::vec![false; found.len()]);
    while let Some((position, depth, wanted)) = pending.pop() {
        let (node, Finding { holds, claim, probe }) = (&rules.nodes[position], found[position].clone());
        let is_repeat = core::mem::replace(&mut seen[position], true);
        steps.push(ProofStep { node: node.id.into(), claim, depth, holds, wanted, is_repeat, probe });
        if is_repeat {
            continue;
        }
        let mut inputs = node.inputs.clone();
        inputs.sort_by_key(|input| if let Kind::Rule(rank) = rules.nodes[*input].kind { rank } else { 0 });
        // One way is enough. But all that a rule lacks is worth knowing.
        if let (Kind::Fact | Kind::Any, Some(enough)) = (&node.kind, inputs.iter().position(|it| found[*it].holds)) {
            inputs.truncate(if wanted { enough + 1 } else { usize::MAX });
        }
        let wanted = wanted != matches!(node.kind, Kind::None);
        pending.extend(inputs.into_iter().rev().map(|input| (input, depth + 1, wanted)));
    }
    steps
}
