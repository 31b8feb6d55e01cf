//! What chance nodes would draw from, worked out on a copy of an agent.

use alloc::vec::Vec;

use super::{Tick, usable};
use crate::format::machine::Trigger;
use crate::format::tree::Answer;
use crate::format::{Body, Id};
use crate::plan::Frame;
use crate::{Agent, Output};

/// How an arrow or a branch out of a chance node stands now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance node's permanent id.
    pub node: u64,
    /// The arrow's or the branch's.
    pub link: u64,
    /// What the designer's weight comes to. It is 0 for an arrow that its condition or cooldown closes.
    pub weight: f32,
    /// What rewards have made of it. None at a node that does not learn.
    pub factor: Option<f32>,
    /// Its share of a draw by the set weights alone, from 0 to 1.
    pub set_share: f32,
    /// Its share of a draw with the factors.
    pub share: f32,
}

impl Agent {
    /// The odds at each chance node of a graph, running or not, with the values of this moment. Empty if the brain never
    /// runs that graph. A weight that uses `random` gives a sample, without using up a draw.
    #[doc(hidden)]
    pub fn odds(&self, graph: u64) -> Vec<Odds> {
        let (plan, mut all, mut output) = (&self.brain.0, Vec::new(), Output::new());
        let uses = (0..plan.uses.len()).map(|index| plan.frame(index)).filter(|it| u64::from(it.graph.id) == graph);
        let Some(frame) = uses.min_by_key(|frame| !frame.is_live(&self.block)) else { return all };
        for (node, (id, links)) in frame.nodes().filter_map(|node| Some((node, frame.graph.chance_node(node)?))) {
            let weights = Tick::new(plan, &mut self.block.clone(), &mut output, 0).set_weights(frame, node, id);
            let factor = |link: usize| plan.lesson(frame, node).map(|lesson| lesson.factor(&self.block, link));
            let learned: Vec<f32> = (0..links.len()).map(|link| weights[link] * factor(link).unwrap_or(1.0)).collect();
            let (set_shares, shares) = (shares(&weights), shares(&learned));
            all.extend(links.into_iter().enumerate().map(|(position, link)| Odds {
                node: id.into(),
                link: link.into(),
                weight: weights[position],
                factor: factor(position),
                set_share: set_shares[position],
                share: shares[position],
            }));
        }
        all
    }
}

fn shares(weights: &[f32]) -> Vec<f32> {
    let total: f64 = weights.iter().copied().map(usable).sum();
    weights.iter().map(|weight| if total > 0.0 { (usable(*weight) / total) as f32 } else { 0.0 }).collect()
}

impl<'a> Tick<'a> {
    /// A graph that is not running is taken to have just started, and a state that is not active to have just been entered.
    fn set_weights(&mut self, frame: Frame<'a>, node: usize, id: Id) -> Vec<f32> {
        if !frame.is_live(self.block) {
            frame.reset(self.block);
        }
        if let Some((outer, machine, state)) = self.plan.nearest_state(frame, node)
            && !(outer.is_live(self.block) && outer.is_true(self.block, state))
        {
            outer.begin_stay(self.block, &machine.states[state], self.now);
        }
        match &frame.graph.body {
            Body::Machine(machine) => Vec::from_iter(machine.states[node].arrows.iter().map(|arrow| {
                let Trigger::Chance(weight) = &arrow.trigger else { return 0.0 };
                let is_open = self.try_trigger(frame, machine, node, arrow, None).is_ok();
                if is_open { self.value(&frame.scope(node, arrow.id), weight).number() } else { 0.0 }
            })),
            Body::Tree(tree) => Vec::from_iter(tree.nodes[node].branches().iter().map(|branch| match &branch.answer {
                Answer::Weight(weight) => self.value(&frame.scope(node, id), weight).number(),
                _ => 1.0,
            })),
            _ => Vec::new(),
        }
    }
}
