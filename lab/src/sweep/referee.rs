//! Who has won: the first team to be the only one left alive.

use wits_model::Id;
use wits_model::scene::Tag;
use wits_sandbox::Stage;

pub(super) struct Referee {
    /// Of those that the scene began with, since a winner's teammate may have vanished.
    teams: Vec<(Id, Option<Tag>)>,
    fight: Fight,
}

#[derive(Clone, Copy, PartialEq)]
enum Fight {
    /// No two enemies have been there at once.
    NotBegun,
    On,
    WonBy(Option<Tag>),
    Drawn,
}

impl Referee {
    pub fn new(stage: &Stage) -> Self {
        let teams = stage.bodies.iter().map(|body| (body.id, body.team())).collect();
        let mut referee = Self { teams, fight: Fight::NotBegun };
        referee.watch(stage);
        referee
    }

    pub fn watch(&mut self, stage: &Stage) {
        let mut teams = stage.bodies.iter().filter(|body| body.is_present()).map(|body| body.team());
        let first = teams.next();
        self.fight = match self.fight {
            Fight::NotBegun | Fight::On if teams.any(|team| Some(team) != first) => Fight::On,
            Fight::On => first.map_or(Fight::Drawn, Fight::WonBy),
            settled => settled,
        };
    }

    /// With nobody named, whether it is over.
    pub fn has_won(&self, who: Option<Id>) -> bool {
        match (self.fight, who) {
            (Fight::WonBy(team), Some(who)) => self.teams.contains(&(who, team)),
            (Fight::WonBy(_) | Fight::Drawn, None) => true,
            _ => false,
        }
    }
}
