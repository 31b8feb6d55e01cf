//! One tick of one agent.

mod actions;
mod activity;
mod arithmetic;
#[cfg(feature = "behaviour-tree")]
mod behaviour;
mod choice;
mod clock;
mod deadline;
mod evaluate;
mod events;
#[cfg_attr(not(all(feature = "inspect", feature = "tools")), path = "silent.rs")]
mod explain;
mod hosts;
mod kind;
mod learning;
mod length;
mod life;
mod machine;
#[cfg(feature = "net")]
mod net;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod odds;
mod output;
#[cfg(feature = "planner")]
pub(crate) mod planner;
mod pose;
mod record;
mod rest;
mod routine;
mod rules;
mod runaway;
mod shortcut;
mod steps;
mod tree;
mod uses;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

pub(crate) use self::life::{Mark, Span};
#[cfg(all(feature = "inspect", feature = "tools"))]
pub use self::odds::Odds;
pub use self::output::Output;
use crate::Value;
use crate::account::Verdict;
use crate::block::{Block, FOREVER, Time, Words};
use crate::data::random;
use crate::format::{Id, Logic, Traits};
use crate::load::Header;
use crate::plan::{Frame, Plan};

pub(crate) struct Tick<'a> {
    plan: &'a Plan,
    logic: &'a Logic,
    block: &'a mut Block,
    out: &'a mut Output,
    now: Time,
    dt: Time,
    /// Something has changed that an arrow might be waiting for.
    unsettled: bool,
    /// With this, the block's data are symbols, and the tick is being recorded as a [routine].
    tape: Option<&'a mut record::Tape>,
}

/// What a tick needs only while it runs, and so is kept out of the agent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    /// For each use: whether it has been advanced in this tick, whether each of its activities has, and how often
    /// each of its arrows or rules has fired.
    tallies: Vec<u16>,
    /// The tallies that are not zero.
    touched: Vec<usize>,
    raised: VecDeque<events::Raised>,
    raised_values: VecDeque<Value>,
    /// The values of the event being sent.
    values: Vec<Value>,
    weights: Vec<f32>,
    /// For each list, the record that a query is looking at.
    records: Vec<usize>,
    /// The agent as it was before a shortcut that may have to be given up.
    before: Vec<u32>,
    routine: Option<Box<routine::Scratch>>,
    machine: machine::Scratch,
    rules: rules::Scratch,
    /// What each neuron of a net comes to.
    #[cfg(feature = "net")]
    levels: Vec<f32>,
    #[cfg(feature = "planner")]
    planner: Option<Box<planner::Scratch>>,
    trail: runaway::Trail,
}

impl<'a> Tick<'a> {
    /// Advances the clock.
    #[inline(always)]
    pub fn new(plan: &'a Plan, block: &'a mut Block, out: &'a mut Output, dt: Time) -> Self {
        let now = block.time(Header::CLOCK).saturating_add(dt).min(FOREVER);
        block.set_time(Header::CLOCK, now);
        let scratch = &mut out.scratch;
        while let Some(tally) = scratch.touched.pop() {
            scratch.tallies[tally] = 0;
        }
        if scratch.tallies.len() < plan.tallies {
            scratch.tallies.resize(plan.tallies, 0);
        }
        scratch.raised.clear();
        scratch.raised_values.clear();
        scratch.trail.clear();
        Self::at(plan, block, out, now, dt)
    }

    /// One that is only fit to evaluate expressions.
    #[inline]
    fn at(plan: &'a Plan, block: &'a mut Block, out: &'a mut Output, now: Time, dt: Time) -> Self {
        let logic = plan.logic();
        if out.scratch.records.len() < logic.lists.len() {
            out.scratch.records.resize(logic.lists.len(), 0);
        }
        Self { plan, logic, block, out, now, dt, unsettled: false, tape: None }
    }

    pub fn start_root(&mut self) {
        let root = self.plan.frame(0);
        root.reset(self.block);
        self.start(root);
    }

    pub fn stop_root(&mut self) {
        self.stop(self.plan.frame(0));
        for queue in [self.plan.header.sent, self.plan.header.posted].into_iter().flatten() {
            queue.retain(self.block, |_| false);
        }
        self.forget_unheard();
    }

    pub fn run(&mut self) {
        self.settle();
        while let Some(signal) = self.next_queued() {
            self.handle(signal);
            self.settle();
        }
        if self.plan.has(Traits::HAS_ACTIVITIES) {
            // Each walk skips what has had its turn, and breaks off wherever the brain has to settle.
            self.advance_use(self.plan.frame(0));
            while self.unsettled {
                self.settle();
                self.advance_use(self.plan.frame(0));
            }
        }
        if self.plan.has(Traits::UPDATES_ACTIONS) {
            self.update_actions();
        }
        if self.plan.has(Traits::REMEMBERS_EVENTS) {
            self.forget_unheard();
        }
    }

    fn settle(&mut self) {
        let settle = self.out.scratch.trail.begin();
        loop {
            let went_on = if self.select(None) {
                self.take_picks(settle, None)
            } else if let Some(signal) = self.next_raised() {
                self.handle_within(settle, signal)
            } else {
                break;
            };
            if !went_on {
                self.drop_raised();
                break;
            }
        }
        self.unsettled = false;
    }

    fn tally(&self, tally: usize) -> u16 {
        self.out.scratch.tallies[tally]
    }

    /// Adds one, and says whether this was the first.
    fn count(&mut self, tally: usize) -> bool {
        let scratch = &mut self.out.scratch;
        let before = scratch.tallies[tally];
        scratch.tallies[tally] = before.saturating_add(1);
        if before == 0 {
            scratch.touched.push(tally);
        }
        before == 0
    }

    /// A number from 0 up to 1, by SplitMix64. Saved agents and recordings depend on this exact stream.
    fn draw(&mut self) -> f32 {
        let Some(at) = self.plan.header.random else { return 0.0 };
        let state = (self.block.time(at) as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.block.set_time(at, state as Time);
        random::fraction(random::mix(state))
    }

    /// Draws one of the positive weights in the scratch, and empties it.
    fn draw_weighted(&mut self, frame: Frame, chance_node: Id) -> Option<usize> {
        if let Some(tape) = &mut self.tape {
            return tape.any_of(self.out.scratch.weights.drain(..).enumerate().filter(|it| it.1 > 0.0).map(|it| it.0));
        }
        let total: f64 = self.out.scratch.weights.iter().copied().map(usable).sum();
        let drawn = if total > 0.0 { self.draw() } else { 0.0 };
        self.judge(frame, chance_node, Verdict::Drew(drawn), None);
        let (point, mut passed) = (f64::from(drawn) * total, 0.0);
        self.out.scratch.weights.drain(..).position(|weight| {
            passed += usable(weight);
            point < passed
        })
    }
}

/// What a weight counts for in a draw.
fn usable(weight: f32) -> f64 {
    f64::from(if weight > 0.0 { weight.min(f32::MAX) } else { 0.0 })
}
