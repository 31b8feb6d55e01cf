//! The game's end.

use std::io;

use wits_runtime::{Agent, Home, Program};

use crate::door::Door;
use crate::protocol::{LARGEST_TO_GAME, LONGEST_NAME, shortened};
use crate::session::Session;
use crate::wire::Broken;

/// A port at which one editor at a time can attach to the game. A newer editor takes the place of an older one.
///
/// Dropping it closes the port.
#[derive(Debug)]
pub struct Link {
    game: String,
    door: Door,
    session: Option<Session>,
    trouble: Option<String>,
}

impl Link {
    /// Listens on a port of 127.0.0.1. With port 0 the system picks a free one. The editor shows the game's name.
    ///
    /// # Errors
    ///
    /// If the port cannot be had, most often because another copy of the game has it.
    pub fn open(port: u16, game: &str) -> io::Result<Self> {
        let placed = |error: io::Error| {
            io::Error::new(error.kind(), format!("the live link cannot listen on port {port} of 127.0.0.1: {error}"))
        };
        let game = shortened(game, LONGEST_NAME).to_owned();
        Ok(Self { game, door: Door::open(port).map_err(placed)?, session: None, trouble: None })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.door.port
    }

    /// Whether an editor is attached. While none is, a game can skip making up names for [`Self::watch`].
    #[inline]
    pub fn is_attached(&self) -> bool {
        self.session.is_some()
    }

    /// Does the link's sending and receiving. Call it once in each frame, even while the game is paused.
    ///
    /// It gives a program when the editor has pushed an edit that loads. The game then moves its agents onto that
    /// with [`Agent::move_to`] and looks its keys up again, or else [refuses](Self::refuse) it.
    #[must_use = "an edit that the game does not take on is lost"]
    pub fn poll(&mut self) -> Option<Program> {
        if let Some(wire) = self.door.answer(&mut self.trouble) {
            self.session.replace(Session::new(wire, &self.game)).into_iter().for_each(Session::give_way);
        }
        self.session.as_mut()?.poll().unwrap_or_else(|broken| {
            self.session = None;
            self.trouble = complaint(broken).or(self.trouble.take());
            None
        })
    }

    /// Tells the designer why the game will not run the program that [`Self::poll`] last gave: say, because it lacks a
    /// sense that the game writes.
    pub fn refuse(&mut self, reason: &str) {
        if let Some(session) = &mut self.session {
            session.refuse(reason);
        }
    }

    /// Shows the link an agent that is about to tick by `dt`. Call it after the agent's senses, events and reports
    /// are in, and just before its tick.
    ///
    /// `id` is any number that stays with the agent and that no other has. If it is the handle by which brains know the
    /// agent as an entity, the editor shows those values by name. An empty name stands for the brain's and the id.
    ///
    /// With no editor attached this does nothing. With one it keeps the list of agents up to date, and
    /// [saves](Agent::save) the few that the editor follows.
    #[inline]
    pub fn watch(&mut self, id: u64, name: &str, agent: &Agent<impl Home>, dt: impl Into<f64>) {
        if let Some(session) = &mut self.session {
            session.watch(id, name, agent, dt.into());
        }
    }

    /// Takes an agent off the editor's list. Without this, it goes once others have ticked for ten seconds and it has not.
    pub fn forget(&mut self, id: u64) {
        if let Some(session) = &mut self.session {
            session.forget(id);
        }
    }

    /// Why a caller was last turned away or cut off, for the game's log. It is given once.
    pub fn take_trouble(&mut self) -> Option<String> {
        self.trouble.take()
    }
}

/// An editor that merely leaves is no trouble.
fn complaint(broken: Broken) -> Option<String> {
    match broken {
        Broken::Closed => None,
        Broken::Garbled => Some("cut off an editor that sent a garbled message".to_owned()),
        Broken::TooLong(bytes) => {
            Some(format!("cut off an editor that began a message of {bytes} bytes; the most is {LARGEST_TO_GAME}"))
        }
    }
}
