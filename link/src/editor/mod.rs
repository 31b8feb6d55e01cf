//! The editor's end. It is internal to Wits: its API may change in any release.

mod game;
mod parting;

use std::net::{Ipv4Addr, TcpStream};
use std::thread::JoinHandle;
use std::time::Duration;

pub use game::{Frame, Game, Listed, News, Push};
pub use parting::Parting;

use crate::protocol::{EDITOR, GAME, Greeting, VERSION};
pub use crate::protocol::{LARGEST_EXPORT, MOST_LISTED};
use crate::wire::Wire;

const LONGEST_CALL: Duration = Duration::from_secs(3);

/// One attempt to reach a game.
#[derive(Debug)]
pub struct Call(Stage);

#[derive(Debug)]
enum Stage {
    /// On a thread, since some systems take seconds to say that nobody listens.
    Dialling(JoinHandle<Option<Wire>>),
    Greeted(Wire),
}

#[derive(Debug)]
pub enum Progress {
    Calling(Call),
    Attached(Box<Game>),
    Failed(Parting),
}

impl Call {
    /// Dials a port of 127.0.0.1.
    pub fn to(port: u16) -> Progress {
        let dial = move || {
            let stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), LONGEST_CALL).ok()?;
            // A port that nobody has can be handed to the caller itself.
            let is_own = stream.local_addr().ok()?.port() == port;
            let mut wire = Wire::new(stream).ok().filter(|_| !is_own)?;
            wire.send_raw(&Greeting::bytes(EDITOR));
            wire.flush().ok().map(|()| wire)
        };
        match std::thread::Builder::new().name("live link".to_owned()).spawn(dial) {
            Ok(thread) => Progress::Calling(Self(Stage::Dialling(thread))),
            Err(_) => Progress::Failed(Parting::NobodyThere),
        }
    }

    /// Whether something listens at the port, and has yet to say what it is.
    pub fn is_through(&self) -> bool {
        matches!(self.0, Stage::Greeted(_))
    }

    /// Never waits.
    pub fn poll(self) -> Progress {
        let mut wire = match self.0 {
            Stage::Dialling(thread) if !thread.is_finished() => {
                return Progress::Calling(Self(Stage::Dialling(thread)));
            }
            Stage::Dialling(thread) => match thread.join() {
                Ok(Some(wire)) => wire,
                _ => return Progress::Failed(Parting::NobodyThere),
            },
            Stage::Greeted(wire) => wire,
        };
        wire.allow(Greeting::BYTES);
        match wire.flush().and_then(|()| wire.peek(Greeting::BYTES).map(|bytes| Greeting::read(bytes, GAME))) {
            Ok(Greeting::Unfinished) => Progress::Calling(Self(Stage::Greeted(wire))),
            Ok(Greeting::Version(VERSION)) => {
                wire.skip(Greeting::BYTES);
                Progress::Attached(Game::new(wire).into())
            }
            Ok(Greeting::Version(version)) => Progress::Failed(Parting::OtherVersion(version)),
            Ok(Greeting::Foreign) => Progress::Failed(Parting::NotAGame),
            Err(broken) => Progress::Failed(broken.into()),
        }
    }
}
