//! The connection to a game, which is made again when the game starts again.

use std::time::{Duration, Instant};

use wits_link::editor::{Call, Game, News, Parting, Progress};

const BETWEEN_CALLS: Duration = Duration::from_millis(400);

pub struct Line {
    pub port: u16,
    state: State,
    /// Why the last game went, or the last call failed.
    pub parting: Option<Parting>,
}

enum State {
    Calling(Call),
    Attached(Box<Game>),
    /// Since when. It calls again if the parting may pass.
    Down(Instant),
}

impl Line {
    pub fn to(port: u16) -> Self {
        let mut line = Self { port, state: State::Down(Instant::now()), parting: None };
        line.go_on(Call::to(port));
        line
    }

    pub fn game(&self) -> Option<&Game> {
        if let State::Attached(game) = &self.state { Some(game) } else { None }
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        if let State::Attached(game) = &mut self.state { Some(game) } else { None }
    }

    /// Whether something has picked up, and not yet said what it is.
    pub fn awaits_greeting(&self) -> bool {
        matches!(&self.state, State::Calling(call) if call.is_through())
    }

    pub fn has_given_up(&self) -> bool {
        matches!(self.state, State::Down(_)) && !self.parting.is_none_or(Parting::may_pass)
    }

    /// True if it has just attached.
    pub fn poll(&mut self, news: &mut Vec<News>) -> bool {
        let (has_given_up, was_attached) = (self.has_given_up(), self.game().is_some());
        match std::mem::replace(&mut self.state, State::Down(Instant::now())) {
            State::Calling(call) => self.go_on(call.poll()),
            State::Attached(mut game) => match game.poll(news) {
                Ok(()) => self.state = State::Attached(game),
                Err(parting) => self.parting = Some(parting),
            },
            State::Down(since) if has_given_up || since.elapsed() < BETWEEN_CALLS => self.state = State::Down(since),
            State::Down(_) => self.go_on(Call::to(self.port)),
        }
        !was_attached && self.game().is_some()
    }

    fn go_on(&mut self, progress: Progress) {
        match progress {
            Progress::Calling(call) => self.state = State::Calling(call),
            Progress::Attached(game) => (self.state, self.parting) = (State::Attached(game), None),
            // That the game has closed says more than that it is not back yet.
            Progress::Failed(Parting::NobodyThere) if self.parting == Some(Parting::Closed) => {}
            Progress::Failed(parting) => self.parting = Some(parting),
        }
    }
}
