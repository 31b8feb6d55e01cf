//! Copies of a run at even intervals, from which any tick is a short way.

use crate::script::playhead::Playhead;
use crate::watchdog::Watchdog;
use crate::{SECOND, Tick};

#[derive(Clone)]
pub(crate) struct Checkpoints {
    /// The first is the start, or the last before what has been forgotten. It is never thinned out.
    all: Vec<Checkpoint>,
    interval: Tick,
    budget: usize,
}

#[derive(Clone)]
pub(crate) struct Checkpoint {
    pub head: Playhead,
    pub watchdog: Watchdog,
    own_bytes: usize,
}

impl Checkpoints {
    pub fn new(start: &Playhead, budget: usize) -> Self {
        let mut checkpoints = Self { all: Vec::new(), interval: SECOND, budget };
        checkpoints.offer(start, &Watchdog::default());
        checkpoints
    }

    /// Keeps a copy if one is due. When they outgrow their budget, every other goes.
    pub fn offer(&mut self, head: &Playhead, watchdog: &Watchdog) {
        if !head.tick().is_multiple_of(self.interval) {
            return;
        }
        let own_bytes = head.world.weight() + watchdog.weight();
        self.all.push(Checkpoint { head: head.clone(), watchdog: watchdog.clone(), own_bytes });
        while self.weight() > self.budget && self.all.len() > 1 {
            self.interval *= 2;
            let first = self.all[0].head.tick();
            self.all.retain(|it| it.head.tick() == first || it.head.tick().is_multiple_of(self.interval));
            self.all.shrink_to_fit();
        }
    }

    /// The last at or before a tick.
    pub fn before(&self, tick: Tick) -> &Checkpoint {
        &self.all[self.position(tick)]
    }

    fn position(&self, tick: Tick) -> usize {
        self.all.partition_point(|it| it.head.tick() <= tick).saturating_sub(1)
    }

    /// Drops those that no tick after this one needs.
    pub fn forget_before(&mut self, tick: Tick) {
        self.all.drain(..self.position(tick));
    }

    pub fn cut(&mut self, tick: Tick) {
        self.all.retain(|it| it.head.tick() <= tick);
    }

    pub fn weight(&self) -> usize {
        let [own, spare] =
            [self.all.iter().map(|it| it.own_bytes).sum(), self.all.capacity() * size_of::<Checkpoint>()];
        let terrains = self
            .all
            .windows(2)
            .map(|pair| pair[1].head.world.stage().terrain.weight_beside(&pair[0].head.world.stage().terrain));
        own + spare + terrains.sum::<usize>()
    }
}
