//! A stand-in player that presses the keys of a recorded play.

use std::sync::Arc;

use wits_model::scene::Play;
use wits_model::testing::Move;

use crate::Input;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    /// In order.
    moves: Arc<[Move]>,
    done: usize,
    held: Input,
}

impl Replay {
    pub fn of(play: &Play) -> Self {
        let mut moves: Vec<Move> = play.moves.iter().filter(|it| it.act.is_input()).cloned().collect();
        moves.sort_by_key(|it| it.tick);
        Self { moves: moves.into(), done: 0, held: Input::default() }
    }

    /// One that begins late finds the keys as they were held by then, and throws none of the stones that it has missed.
    pub fn input(&mut self, tick: u64) -> Input {
        self.held = self.held.held();
        while let Some(due) = self.moves.get(self.done).filter(|it| u64::from(it.tick) <= tick) {
            self.held.press(&due.act);
            if u64::from(due.tick) < tick {
                self.held = self.held.held();
            }
            self.done += 1;
        }
        self.held
    }
}
