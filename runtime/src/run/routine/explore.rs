//! Finds the poses that an agent can reach, and records the likeliest ticks from each.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::format::Traits;
use crate::plan::routine::{Entry, Op, Routines};
use crate::plan::{ActionSlot, Plan, shortcut};
use crate::run::record::{Ending, Tape, UNKNOWN};
use crate::run::{Mark, Tick};
use crate::{Outcome, Output};

/// In words copied and ops considered. It bounds the time and memory that any file can ask for.
const USUAL_WORK: f32 = 4e6;
const MOST_EFFORT: f32 = 16.0;
/// Well within what a status word can point to.
const MOST_OPS: usize = 1 << 22;
/// What any recording costs.
const OVERHEAD: usize = 64;

struct Explorer<'a> {
    plan: &'a Plan,
    most_work: usize,
    tape: Tape,
    output: Output,
    poses: Vec<Pose>,
    positions: BTreeMap<Box<[u32]>, usize>,
    /// The likeliest first, and then the oldest.
    leads: BTreeMap<(usize, usize), Lead>,
    leads_found: usize,
    /// Each end of a routine, and the pose that it leaves the agent in.
    ends: Vec<(usize, usize)>,
}

struct Pose {
    words: Box<[u32]>,
    /// How many coincidences it takes to get there.
    remoteness: usize,
    first_op: Option<u32>,
}

/// A tick that has yet to be recorded.
struct Lead {
    /// None for the tick that starts an agent.
    pose: Option<usize>,
    outcomes: Vec<bool>,
    surprises: usize,
    /// The test that gives the last of these outcomes, if it has code.
    test: Option<usize>,
}

impl Routines {
    /// None if the brain's tables do all that routines could, and faster.
    pub fn of(plan: &Plan, effort: f32) -> Option<Self> {
        let needs_more = [Traits::HAS_ACTIVITIES, Traits::LISTENS].into_iter().any(|it| plan.has(it));
        if !needs_more && plan.shortcuts.serve_all(plan) {
            return None;
        }
        let (poses, positions, leads, ends) = Default::default();
        let most_work = (effort.clamp(0.0, MOST_EFFORT) * USUAL_WORK) as usize;
        let (tape, output) = (Tape::new(plan.bit_words()), Output::new());
        let mut explorer = Explorer { plan, most_work, tape, output, poses, positions, leads, leads_found: 0, ends };
        explorer.add(0, Lead { pose: None, outcomes: Vec::new(), surprises: 0, test: None });
        while explorer.can_go_on()
            && let Some((_, lead)) = explorer.leads.pop_first()
        {
            explorer.follow(lead);
        }
        Some(explorer.finish())
    }
}

impl Explorer<'_> {
    fn can_go_on(&self) -> bool {
        self.tape.work < self.most_work && self.tape.code.ops.len() < MOST_OPS
    }

    fn add(&mut self, remoteness: usize, lead: Lead) {
        self.tape.work += lead.outcomes.len() / 4 + 8;
        self.leads_found += 1;
        self.leads.insert((remoteness + lead.surprises, self.leads_found), lead);
    }

    fn follow(&mut self, lead: Lead) {
        let (plan, first_op) = (self.plan, self.tape.code.ops.len());
        let mut block = vec![UNKNOWN; plan.words];
        let frames = &mut block[plan.first_frame()..];
        match lead.pose {
            Some(pose) => frames.copy_from_slice(&self.poses[pose].words),
            None => frames.fill(0),
        }
        self.tape.work += OVERHEAD + plan.words + plan.tallies;
        self.tape.begin(&block, lead.outcomes, lead.pose.is_none());
        self.output.clear();
        let ending = Tick::run_on_symbols(plan, &mut block, &mut self.output, &mut self.tape, lead.pose.is_none());

        let remoteness = lead.pose.map_or(0, |pose| self.poses[pose].remoteness);
        if let Some(fork) = lead.test.and_then(|test| self.tape.code.ops[test].fork_mut()) {
            fork.otherwise = first_op as u32;
        } else if let (Some(pose), true, Ending::Coded(_)) = (lead.pose, self.tape.is_first_of_pose(), ending) {
            self.poses[pose].first_op = Some(first_op as u32);
        }
        for branch in core::mem::take(&mut self.tape.branches) {
            if self.can_go_on() {
                let (outcomes, surprises) = (self.tape.outcomes_with(&branch), lead.surprises + branch.surprises);
                self.add(remoteness, Lead { pose: lead.pose, outcomes, surprises, test: branch.test });
            }
        }
        if ending != Ending::Lost {
            let pose = self.reach(&block, remoteness + lead.surprises.saturating_sub(1));
            self.ends.extend(if let Ending::Coded(end) = ending { Some((end, pose)) } else { None });
        }
    }

    /// Notes a pose, and those that one report would turn it into.
    fn reach(&mut self, block: &[u32], remoteness: usize) -> usize {
        let (pose, is_new) = self.note(block, remoteness, 0);
        for (_, _, slot) in self.plan.running(block).filter(|_| is_new) {
            for outcome in [Outcome::Done, Outcome::Failed] {
                if self.can_go_on() {
                    let mut reported = block.to_vec();
                    ActionSlot::Reported(outcome).write(&mut reported, slot);
                    self.note(&reported, remoteness, 1);
                }
            }
        }
        pose
    }

    fn note(&mut self, block: &[u32], remoteness: usize, surprises: usize) -> (usize, bool) {
        let mut words = Vec::new();
        self.plan.pose(block, &mut words);
        self.tape.forget_symbols(self.plan.first_frame(), &mut words);
        if let Some(known) = self.positions.get(&words[..]) {
            return (*known, false);
        }
        let pose = self.poses.len();
        self.tape.work += 2 * block.len();
        self.positions.insert(words[..].into(), pose);
        self.poses.push(Pose { words: words.into(), remoteness, first_op: None });
        self.add(remoteness, Lead { pose: Some(pose), outcomes: Vec::new(), surprises, test: None });
        (pose, true)
    }

    fn finish(self) -> Routines {
        let mut code = self.tape.code;
        for (end, pose) in self.ends {
            let mut status = [Mark::Started as u32 | Mark::Unwatched as u32];
            self.poses[pose].first_op.into_iter().for_each(|first_op| shortcut::set_routine(&mut status, first_op));
            if let Op::End(next) | Op::StoreAndEnd(.., next) = &mut code.ops[end] {
                *next = status[0];
            }
        }
        code.ops.shrink_to_fit();
        let mut is_thorough = vec![true; self.poses.len()];
        let likely = self.leads.values().filter(|lead| lead.surprises <= 1);
        likely.filter_map(|lead| lead.pose).for_each(|pose| is_thorough[pose] = false);
        let entry =
            |(pose, is_thorough): (Pose, bool)| Some((pose.words, Entry { first_op: pose.first_op?, is_thorough }));
        Routines { code, poses: self.poses.into_iter().zip(is_thorough).filter_map(entry).collect() }
    }
}
