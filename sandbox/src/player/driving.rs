//! Who steers the player: the designer, a brain, or a recorded play.

use wits_model::scene::{Driver, Play, Scene};
use wits_model::{Id, Table};

use super::replay::Replay;
use crate::Input;

#[derive(Clone, Debug, Default)]
pub(crate) struct Driving {
    /// The scene's choice, and its plays.
    usual: Option<Driver>,
    plays: Table<Play>,
    /// What has been chosen for this run in the place of that.
    chosen: Option<Option<Driver>>,
    replay: Option<Replay>,
}

impl Driving {
    pub fn follow(&mut self, scene: &Scene) {
        (self.usual, self.plays) = (scene.player.as_ref().and_then(|it| it.driver), scene.plays.clone());
        self.cue();
    }

    pub fn choose(&mut self, driver: Option<Driver>) {
        self.chosen = Some(driver);
        self.cue();
    }

    fn cue(&mut self) {
        self.replay = self.driver().and_then(|driver| self.plays.get(driver.id())).map(Replay::of);
    }

    pub fn driver(&self) -> Option<Driver> {
        self.chosen.unwrap_or(self.usual)
    }

    pub fn brain(&self) -> Option<Id> {
        if let Some(Driver::Brain(brain)) = self.driver() { Some(brain) } else { None }
    }

    /// What the player is given in this tick. The designer can still make noises.
    pub fn input(&mut self, tick: u64, own: &Input) -> Input {
        let replayed = self.replay.as_mut().map(|replay| replay.input(tick));
        replayed.map_or(*own, |input| Input { noise_at: own.noise_at.or(input.noise_at), ..input })
    }
}
