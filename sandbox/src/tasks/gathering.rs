//! The actions that go to a thing, and take from a pile.

use wits_model::scene::PropKind;

use super::{HURRY, Progress, Task, Turn};
use crate::body::Deed;
use crate::path::Path;
use crate::terrain::least;
use crate::ticks;

/// How near to a thing counts as beside it, in metres.
const BESIDE: f32 = 1.0;
const GATHERING: u64 = ticks(1.0);

impl Task {
    pub(super) fn go_to(&mut self, turn: &mut Turn) -> Progress {
        match self.arguments.target.and_then(|target| turn.stage.locate(target)) {
            None => Progress::Failed("it was given nothing to go to"),
            Some(goal) if turn.me.at.distance(goal) <= BESIDE => Progress::Done,
            Some(goal) => self.go(turn, goal, HURRY),
        }
    }

    pub(super) fn gather(&mut self, turn: &mut Turn) -> Progress {
        let me = turn.me;
        let piles = turn.stage.props.iter().filter(|prop| prop.kind == PropKind::Pile && prop.amount > 0);
        let meant = piles.filter(|pile| self.arguments.target.is_none_or(|target| target == pile.id.to_bits()));
        // It keeps to its first choice, since the way there may at first lead nearer to another.
        let pile = least(meant, |pile| if Some(pile.at) == self.chosen { 0.0 } else { pile.at.distance(me.at) });
        let Some(pile) = pile else { return Progress::Failed("there is nothing to take") };
        if me.at.distance(pile.at) > BESIDE {
            self.next_phase(Some(pile.at));
            return self.go(turn, pile.at, HURRY).or_go_on();
        }
        self.path = Path::default();
        turn.intent.face = Some(me.toward(pile.at));
        self.after(GATHERING, Deed::Gather(pile.id), turn)
    }
}
