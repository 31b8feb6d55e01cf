//! A connection that never waits, with a bounded queue each way.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;

use serde::{Deserialize, Serialize};

const HEADER: usize = 4;
const CHUNK: usize = 16 << 10;
/// With this many bytes unsent, a queue has no room.
const BACKLOG: usize = 1 << 20;

#[derive(Debug)]
pub struct Wire {
    stream: TcpStream,
    inbox: Vec<u8>,
    /// How much of the inbox has been dealt with.
    taken: usize,
    outbox: Vec<u8>,
    /// The bytes that may still be read before [`Self::allow`] is called again.
    allowance: usize,
}

/// Why a connection is of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Broken {
    Closed,
    TooLong(usize),
    Garbled,
}

impl Wire {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, inbox: Vec::new(), taken: 0, outbox: Vec::new(), allowance: 0 })
    }

    /// Bounds the work of one poll, however fast the peer writes.
    pub fn allow(&mut self, bytes: usize) {
        self.allowance = bytes;
    }

    /// What has come and is not yet taken. It reads more only if that is shorter than `wanted`.
    pub fn peek(&mut self, wanted: usize) -> Result<&[u8], Broken> {
        while self.inbox.len() - self.taken < wanted && self.allowance > 0 {
            self.inbox.drain(..std::mem::take(&mut self.taken));
            let mut chunk = [0; CHUNK];
            match self.stream.read(&mut chunk) {
                Ok(count @ 1..) => self.inbox.extend_from_slice(&chunk[..count]),
                Err(error) if is_passing(&error) => break,
                _ => return Err(Broken::Closed),
            }
            self.allowance = self.allowance.saturating_sub(CHUNK);
        }
        Ok(&self.inbox[self.taken..])
    }

    /// Passes over bytes that [`Self::peek`] gave.
    pub fn skip(&mut self, bytes: usize) {
        self.taken += bytes;
    }

    /// The next message, if all of it has come. Memory is taken as its bytes arrive, and not for what it claims.
    pub fn receive<'a, T: Deserialize<'a>>(&'a mut self, largest: usize) -> Result<Option<T>, Broken> {
        let Some(header) = self.peek(HEADER)?.first_chunk() else { return Ok(None) };
        let length = u32::from_le_bytes(*header) as usize;
        if length > largest {
            return Err(Broken::TooLong(length));
        } else if self.peek(HEADER + length)?.len() < HEADER + length {
            return Ok(None);
        }
        self.skip(HEADER + length);
        match postcard::take_from_bytes(&self.inbox[self.taken - length..self.taken]) {
            Ok((message, [])) => Ok(Some(message)),
            _ => Err(Broken::Garbled),
        }
    }

    /// Whoever sends asks this first, and so a queue holds at most one message more than its backlog.
    pub fn has_room(&self) -> bool {
        self.outbox.len() < BACKLOG
    }

    pub fn send(&mut self, message: &impl Serialize) {
        let bytes = postcard::to_allocvec(message).expect("every message has an encoding");
        self.send_raw(&(bytes.len() as u32).to_le_bytes());
        self.send_raw(&bytes);
    }

    pub fn send_raw(&mut self, bytes: &[u8]) {
        self.outbox.extend_from_slice(bytes);
    }

    /// Writes as much as the system takes at once.
    pub fn flush(&mut self) -> Result<(), Broken> {
        if !self.outbox.is_empty() {
            match self.stream.write(&self.outbox) {
                Ok(count) => _ = self.outbox.drain(..count),
                Err(error) if is_passing(&error) => {}
                Err(_) => return Err(Broken::Closed),
            }
        }
        Ok(())
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
