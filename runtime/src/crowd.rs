//! Many agents of one brain, side by side in one allocation.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::plan::shortcut::{self, Way};
use crate::run::Span;
use crate::{Agent, Brain, Home, InputError, Member, MemberMut, Moved, Output};

/// Many agents of one brain, side by side in memory. Each takes [`Brain::agent_bytes`] and no more, and does exactly
/// what it would do alone.
///
/// ```
/// use wits_runtime::{Crowd, Output, Program};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../examples/guard.witsb"))?;
/// let mut crowd = Crowd::new(&program.brain("Guard").ok_or("no such brain")?);
/// (0..1000).for_each(|seed| _ = crowd.add(seed));
/// crowd.tick(0.0, &mut Output::new(), |_, _| {});
///
/// let sees_enemy = program.value("sees_enemy").ok_or("no such sense")?;
/// crowd.get_mut(7).ok_or("no such agent")?.set(sees_enemy, true)?;
/// let mut busy = Vec::new();
/// crowd.tick(1.0 / 60.0, &mut Output::new(), |index, _output| busy.push(index));
/// assert_eq!(busy, [7]);
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Crowd {
    brain: Brain,
    words: Vec<u32>,
}

/// A run of a crowd's members, which one thread can work on while others have the rest.
pub struct Part<'a> {
    brain: &'a Brain,
    first: usize,
    words: &'a mut [u32],
}

impl Crowd {
    /// An empty one.
    pub fn new(brain: &Brain) -> Self {
        Self::with_capacity(brain, 0)
    }

    /// An empty one, with room for so many agents.
    pub fn with_capacity(brain: &Brain, agents: usize) -> Self {
        Self { brain: brain.clone(), words: Vec::with_capacity(agents.saturating_mul(brain.0.words)) }
    }

    /// What its members run.
    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    /// How many members it has.
    pub fn len(&self) -> usize {
        self.words.len() / self.brain.0.words
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Adds a new agent, not yet started, and gives its index.
    pub fn add(&mut self, seed: u64) -> usize {
        let at = self.words.len();
        self.words.resize(at + self.brain.0.words, 0);
        self.brain.0.furnish(&mut self.words[at..], seed);
        self.len() - 1
    }

    /// Adds a copy of an agent of the same brain and program, and gives its index.
    pub fn push(&mut self, agent: &Agent<impl Home>) -> Result<usize, InputError> {
        if *agent.brain() != self.brain {
            return Err(InputError::OtherBrain);
        }
        let at = self.words.len();
        self.words.extend_from_slice(&agent.block);
        // Its routine may be one of another optimized copy of the brain.
        shortcut::forget_routine(&mut self.words[at..]);
        Ok(self.len() - 1)
    }

    /// Takes a member out, still running. The last member takes its index.
    pub fn swap_remove(&mut self, index: usize) -> Option<Agent> {
        let (agent, words) = (self.get(index)?.to_alone(), self.brain.0.words);
        let last = self.words.len() - words;
        self.words.copy_within(last.., index * words);
        self.words.truncate(last);
        Some(agent)
    }

    /// One member, to read.
    pub fn get(&self, index: usize) -> Option<Agent<Member<'_>>> {
        let block = self.words.chunks_exact(self.brain.0.words).nth(index)?;
        Some(Agent { brain: &self.brain, block })
    }

    /// One member, to write senses, post events, report on actions, or tick alone.
    pub fn get_mut(&mut self, index: usize) -> Option<Agent<MemberMut<'_>>> {
        let block = self.words.chunks_exact_mut(self.brain.0.words).nth(index)?;
        Some(Agent { brain: &self.brain, block })
    }

    /// The members, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Agent<Member<'_>>> {
        self.words.chunks_exact(self.brain.0.words).map(|block| Agent { brain: &self.brain, block })
    }

    /// The members, in order, to change.
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = Agent<MemberMut<'_>>> {
        members(&self.brain, &mut self.words)
    }

    /// [Ticks](Agent::tick) every member in order. `each` is given the index and the output of those that leave
    /// anything in it.
    pub fn tick(&mut self, dt: impl Into<f64>, output: &mut Output, each: impl FnMut(usize, &Output)) {
        Part { brain: &self.brain, first: 0, words: &mut self.words }.tick(dt, output, each);
    }

    /// Splits it into at most so many parts of like size. They share nothing that changes, so threads need no locks.
    pub fn parts(&mut self, count: usize) -> impl ExactSizeIterator<Item = Part<'_>> {
        let (agents, brain) = (self.len().div_ceil(count.max(1)).max(1), &self.brain);
        let runs = self.words.chunks_mut(agents * brain.0.words).enumerate();
        runs.map(move |(position, words)| Part { brain, first: position * agents, words })
    }

    /// [Moves](Agent::move_to) every member onto an edited brain. `each` is given its index, what it lost, and its
    /// cancels.
    pub fn move_to(&mut self, brain: &Brain, output: &mut Output, mut each: impl FnMut(usize, Moved, &Output)) {
        let mut next = Self::with_capacity(brain, self.len());
        for (index, mut agent) in self.iter().map(|member| member.to_alone()).enumerate() {
            each(index, agent.move_to(brain, output), output);
            next.words.extend_from_slice(&agent.block);
        }
        *self = next;
    }
}

impl Part<'_> {
    /// The indices that its members have in the crowd.
    pub fn indices(&self) -> Range<usize> {
        self.first..self.first + self.words.len() / self.brain.0.words
    }

    /// Its members, in order.
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = Agent<MemberMut<'_>>> {
        members(self.brain, self.words)
    }

    /// As [`Crowd::tick`] does, with the crowd's indices.
    pub fn tick(&mut self, dt: impl Into<f64>, output: &mut Output, mut each: impl FnMut(usize, &Output)) {
        let (plan, span) = (&*self.brain.0, Span::of(dt.into()));
        if plan.routines.is_some() {
            self.brain
                .tick_all_optimized(self.words, span, output, |position, output| each(self.first + position, output));
            return output.clear();
        }
        let shortcut = span.shortcut(output);
        for (block, index) in self.words.chunks_exact_mut(plan.words).zip(self.first..) {
            if let Err(way) = shortcut.map_or(Err(Way::InFull), |dt| plan.shortcuts.let_pass(block, dt)) {
                self.brain.tick(block, span, way, output);
                if !output.is_empty() {
                    each(index, output);
                }
            }
        }
        output.clear();
    }
}

fn members<'a>(brain: &'a Brain, words: &'a mut [u32]) -> impl ExactSizeIterator<Item = Agent<MemberMut<'a>>> {
    words.chunks_exact_mut(brain.0.words).map(move |block| Agent { brain, block })
}

impl fmt::Debug for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Crowd").field("brain", &self.brain).field("len", &self.len()).finish()
    }
}

impl fmt::Debug for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Part").field("brain", self.brain).field("indices", &self.indices()).finish()
    }
}
