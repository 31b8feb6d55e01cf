//! Graphs that choose one leaf at a time: decision trees and nets.

use super::Tick;
use super::length::Length;
use crate::account::Verdict;
use crate::data::Trace;
use crate::format::tree::{Decides, TreeLayout};
use crate::plan::{Frame, Host, Progress, Status};

impl<'a> Tick<'a> {
    /// `choose` gives a leaf's position. It is told whether the last one is still under way.
    #[inline]
    pub(super) fn keep_choosing(
        &mut self,
        frame: Frame<'a>,
        decides: &Decides,
        layout: &TreeLayout,
        choose: impl FnOnce(&mut Self, bool) -> usize,
    ) {
        let is_first_walk = self.count(frame.tallies);
        let mut leaf = frame.hosts(self.block, frame.nodes()).next();
        let is_deciding = is_first_walk && self.is_time_to_decide(frame, decides, layout, leaf);
        if is_deciding {
            if let (Decides::Every(interval), Some(at)) = (decides, layout.next_decision) {
                self.set_deadline(frame.at + at, &frame.scope(0, frame.graph.id), interval);
            }
            let going_on = leaf.filter(|old| !old.has_ended(self.block));
            let chosen = choose(self, going_on.is_some());
            if going_on.is_none_or(|old| old.scope.node != chosen) {
                leaf.into_iter().for_each(|old| self.abandon(old));
                leaf = self.take_up(frame, layout, chosen);
            }
        }
        if let Some(leaf) = leaf {
            self.advance(leaf);
            if let (Decides::Once, Progress::Ended(outcome)) = (decides, leaf.progress(self.block)) {
                frame.set_status(self.block, Status::Ended(outcome));
            }
        }
        // A graph that decides at an interval would otherwise miss nearly every event.
        if is_deciding || is_first_walk && layout.next_decision.is_none() {
            self.forget_happenings(frame);
        }
    }

    fn is_time_to_decide(&mut self, frame: Frame, decides: &Decides, layout: &TreeLayout, leaf: Option<Host>) -> bool {
        let Some(leaf) = leaf else { return !frame.nodes().is_empty() };
        let due =
            |tick: &mut Self| layout.next_decision.map_or(Ok(()), |at| tick.has_lasted(frame.at + at, Length::Zero));
        let hindrance = match decides {
            Decides::Once => Some(Verdict::NotDue { left: None }),
            _ if leaf.has_ended(self.block) => None,
            _ => match due(self) {
                Err(early) => Some(Verdict::NotDue { left: Some(crate::block::seconds(-early.passed)) }),
                Ok(()) => leaf.commitment(self.plan, self.block).map(|item| Verdict::Committed(item.into())),
            },
        };
        hindrance.inspect(|verdict| self.judge(frame, frame.graph.id, *verdict, None)).is_none()
    }

    fn take_up(&mut self, frame: Frame<'a>, layout: &TreeLayout, position: usize) -> Option<Host<'a>> {
        let leaf = frame.host(position)?;
        self.block[frame.at + layout.leaf] = position as u32 + 1;
        self.out.note(Trace::Chose(leaf.scope.item.into()));
        self.stepped(leaf.scope.item);
        Some(leaf)
    }
}
