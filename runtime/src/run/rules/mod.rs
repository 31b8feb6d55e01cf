//! Running a rule graph.

mod blend;
mod centroid;
mod chain;
mod changes;
mod degrees;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod explain;
mod floor;
mod kind;
mod matching;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod proof;
mod rivals;
mod stale;

use alloc::vec::Vec;

use super::Tick;
use super::clock::TooSoon;
use super::length::Length;
use crate::block::{Block, Ranks, Time, Words};
use crate::data::Trace;
use crate::format::Body;
use crate::format::rules::{Mode, Rules};
use crate::plan::{Frame, Host, Plan};

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// The nodes that need testing again.
    stale: stale::Stale,
    pub writes: changes::Writes,
    /// The ranks that are still in the running.
    rivals: Vec<usize>,
    corners: Vec<f64>,
    lines: Vec<[f64; 2]>,
}

/// One use of a rule graph, through its turn in a tick.
struct Turn<'a> {
    frame: Frame<'a>,
    rules: &'a Rules,
    /// How many of the [writes](changes::Writes) its nodes have seen.
    writes_seen: usize,
    /// A rule has stopped matching while its activity ran.
    has_lapsed: bool,
    /// Such an activity has been cancelled.
    has_cancelled: bool,
}

impl Turn<'_> {
    #[inline]
    fn agenda(&self) -> Ranks {
        self.rules.layout.agenda.within(self.frame.at)
    }

    #[inline]
    fn fired(&self) -> Ranks {
        self.rules.layout.fired.within(self.frame.at)
    }

    #[inline]
    fn busy(&self) -> Ranks {
        self.rules.layout.busy.within(self.frame.at)
    }

    #[inline]
    fn is_true(&self, block: &Block, node: usize) -> bool {
        block.bit(self.frame.bits(self.rules.layout.truths), node)
    }

    fn matches(&self, block: &Block, rank: usize) -> bool {
        self.is_true(block, self.rules.rules[rank].node)
    }
}

impl Plan {
    /// Makes every rule graph test all its nodes when it is next advanced.
    pub(super) fn forget_watches(&self, block: &mut Block) {
        for frame in (0..self.uses.len()).map(|index| self.frame(index)) {
            if let Body::Rules(rules) = &frame.graph.body {
                block[frame.at + rules.layout.primed] = 0;
            }
        }
    }
}

impl Frame<'_> {
    /// Each rule whose inputs have yet to hold for long enough, and where the time is at which they will have.
    pub fn counts(self, block: &Block, rules: &Rules) -> impl Iterator<Item = (usize, usize)> {
        let counting = rules.layout.counting.within(self.at).members(block);
        counting.map(move |rank| (rank, self.at + rules.rules[rank].layout.matches_at))
    }
}

impl<'a> Tick<'a> {
    pub(super) fn advance_rules(&mut self, frame: Frame<'a>, rules: &'a Rules) {
        let turn = &mut Turn { frame, rules, writes_seen: 0, has_lapsed: false, has_cancelled: false };
        // Routines know nothing of degrees, or of what the filters keep.
        if (rules.mode.has_degrees() || !rules.filters.is_empty()) && self.stop_recording() {
            return;
        }
        if !self.count(frame.tallies) {
            self.advance_hosts(frame);
            return self.retire_ended(turn);
        }
        let bookmark = self.bookmark();
        self.match_anew(turn);
        self.score(turn);
        bookmark.into_iter().for_each(|bookmark| self.explain_nodes(bookmark, frame, rules));
        match rules.mode {
            Mode::PickOne | Mode::Highest | Mode::Draw => self.give_floor(turn),
            Mode::Chain => self.chain(turn),
            Mode::Blend | Mode::Fuzzy => self.blend(turn),
        }
        bookmark.into_iter().for_each(|bookmark| self.explain_rules(bookmark, frame, rules));
        self.forget_happenings(frame);
    }

    pub(super) fn shift_counts(&mut self, frame: Frame, rules: &Rules, by: Time) {
        let (counting, mut among) = (rules.layout.counting.within(frame.at), frame.nodes());
        while let Some(rank) = counting.take_first(self.block, &mut among) {
            self.block.shift_time(frame.at + rules.rules[rank].layout.matches_at, by);
        }
    }

    #[inline]
    pub(super) fn has_cooled(&mut self, frame: Frame, rules: &Rules, rank: usize) -> Result<(), TooSoon> {
        let rule = &rules.rules[rank];
        rule.cooldown.as_ref().map_or(Ok(()), |_| self.has_lasted(frame.at + rule.layout.reopens, Length::Cooldown))
    }

    /// The graph has to be matched again before any activity runs, since another graph would take over its stale nodes.
    #[inline]
    fn fire(&mut self, turn: &Turn<'a>, host: Host<'a>) {
        let (rank, layout) = (host.scope.node, &turn.rules.layout);
        let rule = &turn.rules.rules[rank];
        self.set_fired(turn, rank, true);
        if let Some(cooldown) = &rule.cooldown {
            self.set_deadline(turn.frame.at + rule.layout.reopens, &host.scope, cooldown);
        }
        layout.last.into_iter().for_each(|at| self.block[turn.frame.at + at] = rank as u32 + 1);
        self.out.note(Trace::Fired(host.scope.item.into()));
    }

    fn begin_activity(&mut self, turn: &Turn<'a>, host: Host<'a>) {
        self.fire(turn, host);
        turn.busy().set(self.block, host.scope.node, true);
    }

    fn end_activity(&mut self, turn: &Turn<'a>, host: Host<'a>) {
        self.abandon(host);
        turn.busy().set(self.block, host.scope.node, false);
    }

    #[inline]
    fn set_fired(&mut self, turn: &Turn, rank: usize, fired: bool) {
        turn.fired().set(self.block, rank, fired);
        // A fuzzy fact has the degree of its rules, whatever their activities do.
        if turn.rules.mode != Mode::Fuzzy {
            self.mark_fed(turn, turn.rules.rules[rank].node);
        }
    }
}
