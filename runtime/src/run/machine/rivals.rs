//! For a tick's account of itself: the arrows that were passed over because another was picked.

use super::{Pick, Tick};
use crate::account::Verdict;
use crate::block::Words;
use crate::format::Body;
use crate::format::machine::Machine;
use crate::plan::{Frame, Signal, Status};

impl Tick<'_> {
    pub(in crate::run) fn explain_rivals(&mut self, bookmark: usize, signal: Option<Signal>) {
        let (plan, picks) = (self.plan, self.out.scratch.machine.picks.clone());
        let mut uses = 0..plan.uses.len();
        while let Some(frame) = plan.take_live(self.block, &mut uses) {
            let (Body::Machine(machine), Status::Running) = (&frame.graph.body, frame.status(self.block)) else {
                continue;
            };
            let mut among = frame.nodes();
            while let Some(source) = self.block.take_first(frame.bits(machine.layout.active), &mut among) {
                let Some(rival) = nearest(&picks, frame, machine, source) else { return };
                for (position, arrow) in machine.states[source].arrows.iter().enumerate() {
                    if self.verdict_since(bookmark, frame, arrow.id).is_none() {
                        self.aside(|tick| tick.open(frame, machine, source, position, signal));
                    }
                    let is_picked =
                        picks.iter().any(|it| (it.frame, it.source, it.arrow) == (frame.index, source, position));
                    if let (false, Some(verdict @ Verdict::Holds)) =
                        (is_picked, self.verdict_since(bookmark, frame, arrow.id))
                    {
                        *verdict = Verdict::Outranked(rival.resolve(plan).2.id.into());
                    }
                }
            }
        }
    }
}

/// The pick that keeps a state's other arrows from being taken: its own, or else one inside it or around it.
fn nearest(picks: &[Pick], frame: Frame, machine: &Machine, source: usize) -> Option<Pick> {
    picks.iter().copied().min_by_key(|pick| match pick.source {
        _ if pick.frame != frame.index => 2,
        other if other == source => 0,
        other if machine.inside(source).contains(&other) || machine.inside(other).contains(&source) => 1,
        _ => 3,
    })
}
