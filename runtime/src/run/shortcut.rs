//! A tick of an agent at rest, by its brain's [tables](crate::plan::shortcut). Whatever they cannot settle is undone,
//! and left to a full tick.

use super::Tick;
use crate::Output;
use crate::block::{Block, FOREVER, Time, Words};
use crate::format::Body;
use crate::load::Header;
use crate::plan::Plan;
use crate::plan::shortcut::{self, Way};

/// More arrows than this in one tick may be a loop, which only a full tick can name.
const MOST_HOPS: usize = 8;

impl Plan {
    /// Whether that was the whole tick. If not, nothing has changed.
    #[inline(always)]
    pub(super) fn take_shortcut(&self, block: &mut Block, dt: Time, first_way: Way, output: &mut Output) -> bool {
        let now = (block.time(Header::CLOCK) + dt).min(FOREVER);
        let (row, way) = match (shortcut::row_of(block), first_way) {
            (row, Way::Onward) => self.shortcuts.follow_after(row, block, now),
            found => found,
        };
        if matches!(way, Way::InFull) || shortcut::has_deadline(block) && self.deadlines(block).any(|at| at <= now) {
            return false;
        }
        if matches!(way, Way::Stay) {
            block.set_time(Header::CLOCK, now);
            return true;
        }
        self.keep_copy(block, output);
        let has_settled = Tick::new(self, block, output, dt).settle_by_hops(row, way).is_some();
        if !has_settled {
            self.go_back_to_copy(block, output);
            output.clear();
        }
        has_settled
    }

    /// Where a copy leaves off and goes on again. No step changes a list.
    #[inline(always)]
    fn gap(&self) -> (usize, usize) {
        let lists = &self.header.list_words;
        if lists.is_empty() { (self.words, self.words) } else { (lists.start, lists.end) }
    }

    #[inline(always)]
    pub(super) fn keep_copy(&self, block: &Block, output: &mut Output) {
        let (before, (head, tail)) = (&mut output.scratch.before, self.gap());
        before.clear();
        before.extend_from_slice(&block[..head]);
        if tail < block.len() {
            before.extend_from_slice(&block[tail..]);
        }
    }

    pub(super) fn go_back_to_copy(&self, block: &mut Block, output: &Output) {
        let (head, tail) = self.gap();
        block[..head].copy_from_slice(&output.scratch.before[..head]);
        block[tail..].copy_from_slice(&output.scratch.before[head..]);
    }
}

impl Tick<'_> {
    fn settle_by_hops(&mut self, mut row: usize, mut way: Way) -> Option<()> {
        let (shortcuts, frame, mut hops) = (&self.plan.shortcuts, self.plan.frame(0), 0);
        let Body::Machine(machine) = &frame.graph.body else { return None };
        loop {
            let exit = match way {
                Way::Stay => return Some(()),
                Way::InFull | Way::Onward => return None,
                Way::Take(exit) | Way::Try(exit) => shortcuts.exit(row, exit),
            };
            let arrow = || &machine.states[exit.source].arrows[exit.arrow];
            if matches!(way, Way::Take(_)) || self.try_trigger(frame, machine, exit.source, arrow(), None).is_ok() {
                let hop = exit.hop.as_ref().filter(|_| hops < MOST_HOPS)?;
                self.hop(frame, machine, exit, hop);
                shortcuts.rest_in(self.block, hop.leaf, shortcut::has_deadline(self.block));
                (row, way) = shortcuts.follow(shortcut::row_of(self.block), self.block, self.now);
                hops += 1;
            } else {
                (row, way) = shortcuts.follow_after(row, self.block, self.now);
            }
        }
    }
}
