//! A run that is watched as it goes by, and not recorded. It is the same, tick for tick, as a recording of its take.

use std::sync::Arc;

use wits_model::testing::Take;
use wits_sandbox::{Happening, World};

use crate::script::playhead::{Playhead, Script};
use crate::watchdog::{Flag, Watchdog};
use crate::{Tick, Version, tick_at};

pub struct Trial {
    script: Script,
    head: Playhead,
    watchdog: Watchdog,
}

impl Trial {
    /// `kin` is any world of the same scene, whose survey of the ground spares making one.
    pub fn new(version: Arc<Version>, take: &Take, kin: Option<&World>) -> Self {
        let script = Script::new(version, take.seed, take.moves.clone(), tick_at(take.seconds.into()).max(1));
        Self { head: Playhead::start(&script, kin), script, watchdog: Watchdog::default() }
    }

    /// None at the end of the take.
    pub fn advance(&mut self) -> Option<Vec<Happening>> {
        let happenings = (self.tick() < self.script.length).then(|| self.head.run_tick(&self.script))?;
        self.watchdog.watch(&self.head.version.project, &self.head.world, &happenings);
        Some(happenings)
    }

    pub fn tick(&self) -> Tick {
        self.head.tick()
    }

    pub fn world(&self) -> &World {
        &self.head.world
    }

    pub fn flags(&self) -> &[Flag] {
        self.watchdog.flags()
    }
}
