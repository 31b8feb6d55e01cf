//! A small game, and peers that speak the protocol byte by byte.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use wits_link::Link;
use wits_link::editor::{Call, Frame, Game, News, Parting, Progress};
use wits_runtime::{Agent, Output, Program};

pub const EXPORT: &[u8] = include_bytes!("../../examples/corridor.witsb");
/// Another version of the same brain.
pub const EDITED: &[u8] = include_bytes!("../../../runtime/examples/guard.witsb");
pub const DT: f64 = 1.0 / 60.0;

pub struct Host {
    pub link: Link,
    pub guards: Vec<Agent>,
    pub pushed: Vec<Program>,
}

impl Host {
    pub fn new(guards: u64) -> Self {
        let brain = Program::load(EXPORT).unwrap().brain("Guard").unwrap();
        let guards = (0..guards).map(|seed| brain.agent(seed)).collect();
        Self { link: Link::open(0, "Test game").unwrap(), guards, pushed: Vec::new() }
    }

    pub fn frame(&mut self) {
        self.pushed.extend(self.link.poll());
        for (guard, id) in self.guards.iter_mut().zip(0..) {
            self.link.watch(id, &format!("Guard {id}"), guard, DT);
            guard.tick(DT, &mut Output::new());
        }
    }

    pub fn attach(&mut self) -> Game {
        let mut game = call(self.link.port(), || self.frame()).unwrap();
        self.play_until(&mut game, |host, game, _| !game.name().is_empty() && game.agents().len() == host.guards.len());
        game
    }

    /// Gives the news on the way.
    pub fn play_until(&mut self, game: &mut Game, is_there: impl Fn(&Self, &Game, &[News]) -> bool) -> Vec<News> {
        let mut news = Vec::new();
        until(|| {
            self.frame();
            game.poll(&mut news).unwrap();
            is_there(self, game, &news).then_some(())
        });
        news
    }

    pub fn dial(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.link.port())).unwrap();
        stream.set_nonblocking(true).unwrap();
        stream
    }

    /// A peer that has been let in as an editor.
    pub fn impostor(&mut self) -> TcpStream {
        let mut stream = self.dial();
        stream.write_all(b"WITSEDIT\x01\0").unwrap();
        until(|| {
            self.frame();
            stream.peek(&mut [0]).ok()
        });
        stream
    }

    /// All that the game says to a peer, until it hangs up.
    pub fn last_words(&mut self, mut stream: TcpStream) -> Vec<u8> {
        let mut words = Vec::new();
        until(|| {
            self.frame();
            let waits = stream.read_to_end(&mut words).is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
            (!waits).then_some(())
        });
        words
    }

    /// Whatever has gone before, an editor can attach and is sent ticks.
    pub fn assert_well(&mut self) {
        let mut game = self.attach();
        game.follow(&[0]);
        self.play_until(&mut game, |_, _, news| frames(news).count() >= 2);
    }
}

/// Tries again and again. The bound only keeps a broken build from hanging.
pub fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let patiently = |tries| {
        std::thread::sleep(Duration::from_millis(u64::from(tries > 20)));
        attempt()
    };
    (0..60_000).find_map(patiently).expect("it never came about")
}

pub fn call(port: u16, mut meanwhile: impl FnMut()) -> Result<Game, Parting> {
    let mut progress = Some(Call::to(port));
    until(|| {
        meanwhile();
        match progress.take()? {
            Progress::Calling(call) => progress = Some(call.poll()),
            Progress::Attached(game) => return Some(Ok(*game)),
            Progress::Failed(parting) => return Some(Err(parting)),
        }
        None
    })
}

pub fn parting(game: &mut Game) -> Parting {
    until(|| game.poll(&mut Vec::new()).err())
}

pub fn frames(news: &[News]) -> impl Iterator<Item = &Frame> {
    news.iter().filter_map(|news| if let News::Tick(frame) = news { Some(frame) } else { None })
}

/// A message of the kind at this position in the protocol's list.
pub fn message(kind: u8, fields: impl serde::Serialize) -> Vec<u8> {
    let body = postcard::to_allocvec(&(kind, fields)).unwrap();
    [&(body.len() as u32).to_le_bytes()[..], &body].concat()
}

/// Sound bytes, cut short, changed here and there, or swapped for noise.
pub fn garbled(sound: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    match random.u8(..3) {
        0 => bytes.truncate(random.usize(..sound.len())),
        1 => (0..random.u8(1..4)).for_each(|_| bytes[random.usize(..sound.len())] = random.u8(..)),
        _ => random.fill(&mut bytes[random.clone().usize(..sound.len())..]),
    }
    bytes
}
