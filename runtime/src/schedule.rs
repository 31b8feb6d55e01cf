//! Level of detail: who thinks in this frame.

use alloc::vec::Vec;
use core::borrow::Borrow;

use crate::block::{FOREVER, Time, Words};
use crate::load::Header;
use crate::run::{Mark, Span};
use crate::{Agent, Home};

/// Ticks far agents less often, spread over frames and within a budget. One that has an event, a report or a
/// [deadline](Agent::next_deadline) is ticked at once, however far away it is.
///
/// It holds no agents. The game keeps a [`Pace`] beside each, and asks about every one in every frame:
///
/// ```
/// use wits_runtime::{Output, Pace, Program, Scheduler};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let brain = Program::load(include_bytes!("../examples/guard.witsb"))?.brain("Guard").ok_or("no such brain")?;
/// let (mut guard, mut pace, mut output) = (brain.agent(7), Pace::new(), Output::new());
/// let mut scheduler = Scheduler::new().level(20.0, 0.1).level(60.0, 0.5).margin(2.0).budget(100);
///
/// let mut ticks = 0;
/// for _ in 0..600 {
///     scheduler.begin_frame(1.0 / 60.0);
///     if let Some(turn) = scheduler.turn(&mut pace, &guard, 75.0) {
///         // Work out its senses only now.
///         guard.tick(turn.dt, &mut output);
///         ticks += 1;
///     }
/// }
/// assert!(ticks < 30 && guard.time() > 9.5);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct Scheduler {
    /// Nearest first.
    levels: Vec<Level>,
    margin: f32,
    budget: u64,
    clock: Time,
    dt: Time,
    /// The last that was given to a newcomer.
    phase: u32,
    /// Those that are due queue as in a shop, so that none waits for ever and no list of them is needed.
    next_number: u64,
    serving_below: u64,
    served: u64,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    from: f32,
    every: Time,
}

/// What a [`Scheduler`] knows of one agent. It need not go into a save game: a new one is soon in step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Where in its level's interval its turn falls. None until a scheduler has seen it.
    phase: Option<u32>,
    level: usize,
    /// The time that has passed since its last turn.
    owed: Time,
    /// Its place in the queue for the budget.
    number: Option<u64>,
    /// The agent's clock when its deadline was looked up, and how far off that was.
    deadline: Option<(Time, Time)>,
}

/// An agent's turn to be ticked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// The seconds to tick it by: all that have passed since its last turn.
    pub dt: f64,
    /// Why it is now.
    pub cause: Cause,
}

/// Why an agent has a [`Turn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// It is near enough to be ticked in every frame.
    Near,
    /// It has had an event or a report, or has been restored or moved onto an edited brain.
    News,
    /// Its [deadline](Agent::next_deadline) has come.
    Deadline,
    /// It is new, or its level's interval has come round. Only these turns count against the budget.
    Interval,
}

impl Default for Scheduler {
    fn default() -> Self {
        Self::new()
    }
}

impl Scheduler {
    /// One with no levels, which ticks everyone in every frame.
    pub fn new() -> Self {
        let (levels, margin, clock, dt, phase, next_number, serving_below, served) = Default::default();
        Self { levels, margin, budget: u64::MAX, clock, dt, phase, next_number, serving_below, served }
    }

    /// Adds a level, in any order: agents at least `from` away are ticked once in `every` seconds. An interval that
    /// is not above 0 means every frame.
    #[must_use]
    pub fn level(mut self, from: f32, every: impl Into<f64>) -> Self {
        let from = if from.is_nan() { f32::INFINITY } else { from };
        let level = Level { from, every: Span::of(every.into()).or_zero() };
        self.levels.insert(self.levels.partition_point(|nearer| nearer.from <= from), level);
        self
    }

    /// An agent that is moving away keeps its level for this much further, so that one on the line does not flip.
    #[must_use]
    pub fn margin(self, distance: f32) -> Self {
        Self { margin: distance.max(0.0), ..self }
    }

    /// The most [interval](Cause::Interval) turns in one frame, and at least one. The rest wait, and are served in the
    /// order in which they fell due.
    #[must_use]
    pub fn budget(self, turns: usize) -> Self {
        Self { budget: turns.max(1) as u64, ..self }
    }

    /// Begins a frame of `dt` seconds. One that is negative or not a number counts as 0.
    pub fn begin_frame(&mut self, dt: impl Into<f64>) {
        self.dt = Span::of(dt.into()).or_zero();
        self.clock = (self.clock + self.dt) % FOREVER;
        self.serving_below = self.serving_below.min(self.next_number).saturating_add(self.budget);
        self.served = 0;
    }

    /// Whether to tick an agent in this frame. Ask once in each frame, after posting its events; time stands still for
    /// an agent that is not asked about. `distance` may be any measure of how little it matters.
    pub fn turn<H: Home>(&mut self, pace: &mut Pace, agent: &Agent<H>, distance: f32) -> Option<Turn> {
        let is_new = pace.phase.is_none();
        // Steps of the golden ratio spread any number of agents evenly.
        let phase = *pace.phase.get_or_insert_with(|| {
            self.phase = self.phase.wrapping_add(0x9e37_79b9);
            self.phase
        });
        let level_at = |distance: f32| self.levels.partition_point(|level| level.from <= distance);
        pace.level = if is_new { usize::MAX } else { pace.level };
        pace.level = pace.level.max(level_at(distance - self.margin)).min(level_at(distance));
        pace.owed = (pace.owed + self.dt).min(FOREVER);

        let every = pace.level.checked_sub(1).map_or(0, |level| self.levels[level].every);
        let cause = if every == 0 {
            Cause::Near
        } else if [Mark::Told, Mark::Moved].iter().any(|mark| mark.is_on(&agent.block)) && agent.is_running() {
            Cause::News
        } else if pace.has_deadline_come(agent) {
            Cause::Deadline
        } else {
            let offset = ((every as u128 * u128::from(phase)) >> 32) as Time;
            let is_due = is_new || pace.owed > every || (self.clock + offset) % every < self.dt;
            (is_due || pace.number.is_some()).then(|| self.serve(pace))??
        };
        (pace.number, pace.deadline) = (None, None);
        Some(Turn { dt: core::mem::take(&mut pace.owed) as f64 / 1e6, cause })
    }

    fn serve(&mut self, pace: &mut Pace) -> Option<Cause> {
        // A number that this scheduler never gave out is from the one that it replaced.
        pace.number.take_if(|number| *number >= self.next_number);
        let number = *pace.number.get_or_insert_with(|| {
            self.next_number += 1;
            self.next_number - 1
        });
        (number < self.serving_below && self.served < self.budget).then(|| {
            self.served += 1;
            Cause::Interval
        })
    }
}

impl Pace {
    /// That of a newcomer, who is due at once.
    pub fn new() -> Self {
        Self::default()
    }

    /// 0 if it is nearer than every level, 1 in the nearest, and so on.
    pub fn level(&self) -> usize {
        self.level
    }

    /// Whether it is due, and has had to wait for the budget.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub fn is_waiting(&self) -> bool {
        self.number.is_some()
    }

    fn has_deadline_come<H: Home>(&mut self, agent: &Agent<H>) -> bool {
        let clock = agent.block.time(Header::CLOCK);
        self.deadline.take_if(|(seen, _)| *seen != clock);
        let look_up = || (clock, agent.brain.borrow().0.next_deadline(&agent.block).unwrap_or(Time::MAX));
        self.owed >= self.deadline.get_or_insert_with(look_up).1
    }
}
