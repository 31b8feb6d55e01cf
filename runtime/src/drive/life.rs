//! Making, starting, ticking and stopping an agent.

use alloc::sync::Arc;
use core::borrow::Borrow;

use crate::agent::Writable;
use crate::block;
use crate::plan::Plan;
use crate::plan::routine::Routines;
use crate::run::Span;
use crate::{Agent, Brain, Output};

impl Brain {
    /// A new agent, not yet started. The seed decides all of its random draws.
    pub fn agent(&self, seed: u64) -> Agent {
        let mut block = block::zeroed(self.0.words);
        self.0.furnish(&mut block, seed);
        Agent { brain: self.clone(), block }
    }

    /// The same brain, with its likeliest ticks worked out in advance as flat code. Its agents do exactly the same, and
    /// many times faster where they have parallel states, trees, rules or events.
    ///
    /// This takes up to about a tenth of a second, so call it once, on loading, and make agents from the result. With
    /// the `inspect` feature, a tick that is traced gains nothing.
    #[must_use]
    pub fn optimized(&self) -> Self {
        self.optimized_with(1.0)
    }

    /// The same, with so many times the usual time and memory at most, up to 16. A large brain for which
    /// [`Output::full_ticks`](crate::Output::full_ticks) stays high may be worth more.
    #[must_use]
    pub fn optimized_with(&self, effort: f32) -> Self {
        let plan = Plan::new(self.program().clone(), self.0.position);
        Self(Arc::new(Plan { routines: Routines::of(&plan, effort), ..plan }))
    }
}

impl<H: Writable> Agent<H> {
    /// Enters the first states and runs a tick of no length. It does nothing to an agent that is running. A stopped
    /// agent starts afresh, with its values, timers, clock and learned weights as they were.
    pub fn start(&mut self, output: &mut Output) {
        self.brain.borrow().start(&mut self.block, output);
    }

    /// Lets `dt` seconds pass, to the nearest microsecond. It starts an agent that never was, and does nothing to a
    /// stopped one.
    pub fn tick(&mut self, dt: impl Into<f64>, output: &mut Output) {
        let (brain, span) = (self.brain.borrow(), Span::of(dt.into()));
        match brain.0.routines {
            Some(_) => brain.tick_optimized(&mut self.block, span, output),
            None => brain.tick_plainly(&mut self.block, span, output),
        }
    }

    /// Runs the exit steps of every active state, cancels every running action, and empties the queues.
    pub fn stop(&mut self, output: &mut Output) {
        self.brain.borrow().stop(&mut self.block, output);
    }

    /// Forgets all that it has [learned](Self::learned), and its recent choices.
    pub fn unlearn(&mut self) {
        self.brain.borrow().0.unlearn(&mut self.block);
    }
}
