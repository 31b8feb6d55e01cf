//! The game's listening socket, and the callers who have not yet said what they are.

use std::collections::VecDeque;
use std::io;
use std::net::{Ipv4Addr, TcpListener};

use crate::protocol::{EDITOR, GAME, Greeting, VERSION};
use crate::wire::Wire;

/// The oldest makes way for a newer one, so that silent callers cannot keep an editor out.
const MOST_WAITING: usize = 8;
/// Each caller is looked at in at least two polls before later ones can push it out.
const ACCEPTED_IN_A_POLL: usize = MOST_WAITING / 2;

/// A browser shows it, and to anything else it is still a line that a person can read.
const NOT_FOR_YOU: &str = "HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n\
    This is the live link of a game. Only the Wits editor can attach to it.\n";

#[derive(Debug)]
pub struct Door {
    listener: TcpListener,
    pub port: u16,
    waiting: VecDeque<Wire>,
}

impl Door {
    pub fn open(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { port: listener.local_addr()?.port(), listener, waiting: VecDeque::new() })
    }

    /// An editor that has finished its greeting and been answered. `trouble` gets why any other was turned away.
    pub fn answer(&mut self, trouble: &mut Option<String>) -> Option<Wire> {
        let callers = self.listener.incoming().take(ACCEPTED_IN_A_POLL).map_while(Result::ok);
        self.waiting.extend(callers.filter_map(|stream| Wire::new(stream).ok()));
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));

        let mut editor = None;
        for mut wire in std::mem::take(&mut self.waiting) {
            wire.allow(Greeting::BYTES);
            match wire.peek(Greeting::BYTES).map(|bytes| Greeting::read(bytes, EDITOR)) {
                Err(_) => {}
                Ok(Greeting::Version(VERSION)) if editor.is_none() => {
                    wire.skip(Greeting::BYTES);
                    wire.send_raw(&Greeting::bytes(GAME));
                    editor = Some(wire);
                }
                Ok(Greeting::Unfinished | Greeting::Version(VERSION)) => self.waiting.push_back(wire),
                Ok(Greeting::Version(version)) => {
                    turn_away(wire, &Greeting::bytes(GAME));
                    *trouble = Some(format!("turned away an editor with version {version} of the link, not {VERSION}"));
                }
                Ok(Greeting::Foreign) => {
                    turn_away(wire, NOT_FOR_YOU.as_bytes());
                    *trouble = Some("turned away a caller that is not the Wits editor".to_owned());
                }
            }
        }
        editor
    }
}

fn turn_away(mut wire: Wire, last_words: &[u8]) {
    wire.send_raw(last_words);
    _ = wire.flush();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_listens_on_loopback_alone() {
        assert_eq!(Door::open(0).unwrap().listener.local_addr().unwrap().ip(), Ipv4Addr::LOCALHOST);
    }
}
