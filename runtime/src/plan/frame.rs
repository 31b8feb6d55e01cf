//! Finding things in an agent's block: the frames of uses, and of the activities that they run.

use core::ops::Range;

use super::Plan;
use crate::block::{Bits, Block, TIME_WORDS, Words};
use crate::format::machine::{Machine, State};
use crate::format::{Activity, ActivityLayout, Body, Expression, Graph, Id, Place, Step, Until, Variable};
use crate::{Outcome, Value};

/// One use of a graph.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    /// Its position among the brain's uses.
    pub index: usize,
    pub at: usize,
    pub tallies: usize,
    pub graph: &'a Graph,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Stopped,
    Running,
    /// It stays as it ended until its host goes on.
    Ended(Outcome),
}

/// A state, leaf or rule, with its activity.
#[derive(Clone, Copy)]
pub(crate) struct Host<'a> {
    pub scope: Scope<'a>,
    pub activity: &'a Activity,
    pub at: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Unbegun,
    /// `heard` says that the event which the step waits for has come.
    Waiting {
        step: usize,
        heard: bool,
    },
    Ended(Outcome),
}

/// Where some code stands.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub frame: Frame<'a>,
    /// The position of a state or leaf, or the rank of a rule.
    pub node: usize,
    /// What a fault blames.
    pub item: Id,
}

impl Plan {
    #[inline(always)]
    pub fn frame(&self, index: usize) -> Frame<'_> {
        let found = &self.uses[index];
        Frame { index, at: found.frame, tallies: found.tallies, graph: &self.logic().graphs[found.graph] }
    }

    /// The first live use in a range, which then starts after it.
    pub fn take_live(&self, block: &Block, among: &mut Range<usize>) -> Option<Frame<'_>> {
        while among.start < among.end {
            let frame = self.frame(among.start);
            if frame.is_live(block) {
                among.start += 1;
                return Some(frame);
            }
            among.start = self.uses[among.start].end;
        }
        None
    }

    pub fn live<'a>(&'a self, block: &Block) -> impl Iterator<Item = Frame<'a>> {
        let mut among = 0..self.uses.len();
        core::iter::from_fn(move || self.take_live(block, &mut among))
    }

    /// The state whose age `time_in_state` gives: this one, or the nearest around a tree or rules. With none, it gives
    /// the agent's.
    pub fn nearest_state<'a>(
        &'a self,
        mut frame: Frame<'a>,
        mut node: usize,
    ) -> Option<(Frame<'a>, &'a Machine, usize)> {
        loop {
            if let Body::Machine(machine) = &frame.graph.body {
                return Some((frame, machine, node));
            }
            let (outer, host) = self.uses[frame.index].host?;
            (frame, node) = (self.frame(outer), host);
        }
    }

    /// A variable, and where it is if the brain keeps it.
    #[inline(always)]
    pub fn locate<'a>(&'a self, frame: Frame<'a>, place: Place) -> (&'a Variable, Option<usize>) {
        match place {
            Place::Shared(value) => (&self.logic().values[value], self.header.values[value]),
            Place::Local(local) => (&frame.graph.locals[local], Some(frame.at + frame.graph.layout.locals[local])),
        }
    }

    #[inline(always)]
    pub fn read(&self, block: &Block, frame: Frame, place: Place) -> Value {
        let (variable, at) = self.locate(frame, place);
        at.map_or_else(|| variable.first_value(), |at| block.value(at, variable.ty()))
    }

    #[inline(always)]
    pub fn write(&self, block: &mut Block, frame: Frame, place: Place, value: Value) {
        if let (variable, Some(at)) = self.locate(frame, place) {
            block.set_value(at, variable.ty(), variable.clamp(value));
        }
    }

    /// Writes values that the game or an event brought.
    pub fn land(&self, block: &mut Block, landings: &[usize], values: impl IntoIterator<Item = Value>) {
        for (landing, value) in landings.iter().zip(values) {
            self.write(block, self.frame(0), Place::Shared(*landing), value);
        }
    }
}

impl<'a> Frame<'a> {
    /// Set beside the status while a state around the use is suspended.
    const FROZEN: u32 = 4;

    pub fn status(self, block: &Block) -> Status {
        match block[self.at] & !Self::FROZEN {
            0 => Status::Stopped,
            1 => Status::Running,
            2 => Status::Ended(Outcome::Done),
            _ => Status::Ended(Outcome::Failed),
        }
    }

    pub fn set_status(self, block: &mut Block, status: Status) {
        block[self.at] = match status {
            Status::Stopped => 0,
            Status::Running => 1,
            Status::Ended(Outcome::Done) => 2,
            Status::Ended(Outcome::Failed) => 3,
        };
    }

    pub fn is_frozen(self, block: &Block) -> bool {
        block[self.at] & Self::FROZEN != 0
    }

    pub fn set_frozen(self, block: &mut Block, frozen: bool) {
        block[self.at] = block[self.at] & !Self::FROZEN | if frozen { Self::FROZEN } else { 0 };
    }

    pub fn is_live(self, block: &Block) -> bool {
        self.status(block) != Status::Stopped && !self.is_frozen(block)
    }

    pub fn bits(self, offset: usize) -> Bits {
        Bits(self.at + offset)
    }

    pub fn scope(self, node: usize, item: Id) -> Scope<'a> {
        Scope { frame: self, node, item }
    }

    /// Where a state keeps the time of its entry, if it does.
    pub fn entered(self, state: &State) -> Option<usize> {
        state.layout.entered.map(|at| stay(self, state) + at)
    }

    /// Readies the frame for a new run.
    pub fn reset(self, block: &mut Block) {
        let layout = &self.graph.layout;
        block[self.at + layout.fresh.start..self.at + layout.fresh.end].fill(0);
        for (local, at) in self.graph.locals.iter().zip(&layout.locals) {
            block.set_value(self.at + at, local.ty(), local.first_value());
        }
    }
}

impl<'a> Host<'a> {
    #[inline(always)]
    pub fn progress(self, block: &Block) -> Progress {
        match block[self.at] {
            0 => Progress::Unbegun,
            1 => Progress::Ended(Outcome::Done),
            2 => Progress::Ended(Outcome::Failed),
            word => Progress::Waiting { step: (word as usize >> 1) - 2, heard: word & 1 != 0 },
        }
    }

    pub fn set_progress(self, block: &mut Block, progress: Progress) {
        block[self.at] = match progress {
            Progress::Unbegun => 0,
            Progress::Ended(Outcome::Done) => 1,
            Progress::Ended(Outcome::Failed) => 2,
            Progress::Waiting { step, heard } => (step as u32 + 2) << 1 | u32::from(heard),
        };
    }

    pub fn words(self) -> Range<usize> {
        self.at..self.at + self.activity.layout.words
    }

    pub fn has_ended(self, block: &Block) -> bool {
        matches!(self.progress(block), Progress::Ended(_))
    }

    #[inline(always)]
    pub fn waiting_at(self, block: &Block) -> Option<&'a Step> {
        let Progress::Waiting { step, .. } = self.progress(block) else { return None };
        Some(&self.activity.steps[step])
    }

    /// The use of the graph that it is running now.
    #[inline(always)]
    pub fn inner(self, plan: &'a Plan, block: &Block) -> Option<Frame<'a>> {
        let Step::Run { layout, .. } = self.waiting_at(block)? else { return None };
        Some(plan.frame(self.scope.frame.index + layout))
    }

    /// The tally that says whether it has had its turn in this tick.
    pub fn turn(self) -> usize {
        self.scope.frame.tallies + 1 + self.scope.node
    }
}

/// The durations that a wait counts down: its own time, then its timeout. Each has a deadline in the frame.
pub(crate) fn countdowns<'a>(
    host: Host,
    step: Option<&'a Step>,
) -> impl Iterator<Item = (&'a Expression, usize)> + use<'a> {
    let (time, timeout) = match step {
        Some(Step::Wait { until: Until::Time(time), timeout }) => (Some(time), timeout.as_ref()),
        Some(Step::Wait { timeout, .. }) => (None, timeout.as_ref()),
        _ => (None, None),
    };
    time.into_iter().chain(timeout).zip((host.at + ActivityLayout::WAITING..).step_by(TIME_WORDS))
}

/// Where a state's stay words are.
pub(crate) fn stay(frame: Frame, state: &State) -> usize {
    frame.at + state.layout.stay.start
}
