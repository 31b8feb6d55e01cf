//! A run played again from its start, tick by tick, for those who study it.

use wits_model::Id;
use wits_model::testing::Move;
use wits_sandbox::{Happening, World};

use crate::script::playhead::{Playhead, Script};
use crate::{Recording, Tick};

/// It owns all that it needs, so it can go to another thread.
#[derive(Clone)]
pub struct Replay {
    script: Script,
    head: Playhead,
}

impl Recording {
    /// The agent that is `watched` senses even what its brain never reads.
    pub fn replay(&self, watched: Id) -> Replay {
        let mut head = Playhead::start(&self.script, Some(self.world()));
        head.world.watched = Some(watched);
        Replay { script: self.script.clone(), head }
    }
}

impl Replay {
    /// Runs a tick, and what was done by hand after it. None at the end.
    pub fn step(&mut self) -> Option<Vec<Happening>> {
        (self.tick() < self.length()).then(|| self.head.step(&self.script))
    }

    pub fn tick(&self) -> Tick {
        self.head.tick()
    }

    pub fn length(&self) -> Tick {
        self.script.length
    }

    pub fn world(&self) -> &World {
        &self.head.world
    }

    pub fn moves(&self) -> &[Move] {
        &self.script.moves
    }
}
