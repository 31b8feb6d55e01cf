//! A game that the editor is attached to.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Parting;
use crate::protocol::{
    LARGEST_EXPORT, LARGEST_TO_EDITOR, LONGEST_NAME, LONGEST_REASON, MOST_FOLLOWED, MOST_LISTED, ToEditor, ToGame,
    shortened,
};
use crate::wire::Wire;

const BYTES_IN_A_POLL: usize = 1 << 20;

#[derive(Debug)]
pub struct Game {
    wire: Wire,
    name: String,
    agents: BTreeMap<u64, Listed>,
    followed: Vec<u64>,
    /// Whether the game has yet to be told whom to send.
    is_following_anew: bool,
    push: Option<Push>,
    serial: u32,
    /// An export that waits for the game to answer the one before. A newer one takes its place.
    unsent: Option<Vec<u8>>,
    awaits_answer: bool,
    heard: Instant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// It may be empty.
    pub name: String,
    pub brain: u64,
    pub fingerprint: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Tick(Frame),
    /// An agent that was being followed.
    Gone(u64),
}

/// One tick of an agent that is being followed.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub id: u64,
    pub listed: Listed,
    pub dt: f64,
    /// How many of its ticks the game dropped just before this one.
    pub missed: u32,
    /// The agent before the tick. Nothing has checked these bytes.
    pub saved: Box<[u8]>,
}

/// How the latest push has gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Push {
    OnItsWay,
    Loaded,
    Refused(String),
}

impl Game {
    pub(super) fn new(wire: Wire) -> Self {
        let (name, agents, followed, is_following_anew, push, serial, unsent, awaits_answer) = Default::default();
        let heard = Instant::now();
        Self { wire, name, agents, followed, is_following_anew, push, serial, unsent, awaits_answer, heard }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn agents(&self) -> &BTreeMap<u64, Listed> {
        &self.agents
    }

    /// How long it is since the game last said anything. One that polls does so a few times a second.
    pub fn silence(&self) -> Duration {
        self.heard.elapsed()
    }

    pub fn followed(&self) -> &[u64] {
        &self.followed
    }

    /// Asks for the ticks of these agents, and of no others.
    pub fn follow(&mut self, ids: &[u64]) {
        let ids = &ids[..ids.len().min(MOST_FOLLOWED)];
        if self.followed != ids {
            (self.followed, self.is_following_anew) = (ids.to_vec(), true);
        }
    }

    pub fn push(&mut self, export: &[u8]) {
        self.unsent = (export.len() <= LARGEST_EXPORT).then(|| export.to_vec());
        self.push = Some(match self.unsent {
            Some(_) => Push::OnItsWay,
            None => {
                Push::Refused(format!("the export has {} bytes, and the link takes {LARGEST_EXPORT}", export.len()))
            }
        });
    }

    pub fn last_push(&self) -> Option<&Push> {
        self.push.as_ref()
    }

    /// Sends and receives a bounded amount, and never waits. What came before a parting is still added to `news`.
    pub fn poll(&mut self, news: &mut Vec<News>) -> Result<(), Parting> {
        self.wire.allow(BYTES_IN_A_POLL);
        while self.hear(news)? {
            self.heard = Instant::now();
        }
        if self.wire.has_room() && std::mem::take(&mut self.is_following_anew) {
            let ids: Vec<u8> = self.followed.iter().flat_map(|id| id.to_le_bytes()).collect();
            self.wire.send(&ToGame::Follow(&ids));
        }
        if let Some(export) = self.unsent.take_if(|_| !self.awaits_answer && self.wire.has_room()) {
            (self.serial, self.awaits_answer) = (self.serial.wrapping_add(1), true);
            self.wire.send(&ToGame::Push { serial: self.serial, export: &export });
        }
        // If the game has gone, reading says so, after its last words.
        _ = self.wire.flush();
        Ok(())
    }

    /// False if no whole message has come.
    fn hear(&mut self, news: &mut Vec<News>) -> Result<bool, Parting> {
        let Some(message) = self.wire.receive(LARGEST_TO_EDITOR)? else { return Ok(false) };
        match message {
            ToEditor::Welcome { game } => self.name = plain(game, LONGEST_NAME),
            ToEditor::Pulse => {}
            ToEditor::Listed { id, name, brain, fingerprint } => {
                if self.agents.len() < MOST_LISTED || self.agents.contains_key(&id) {
                    self.agents.insert(id, Listed { name: plain(name, LONGEST_NAME), brain, fingerprint });
                }
            }
            ToEditor::Gone { id } => {
                news.extend(self.agents.remove(&id).filter(|_| self.followed.contains(&id)).map(|_| News::Gone(id)));
            }
            ToEditor::Tick { id, dt, missed, saved } => {
                let listed = self.agents.get(&id).filter(|_| self.followed.contains(&id)).cloned();
                news.extend(listed.map(|listed| News::Tick(Frame { id, listed, dt, missed, saved: saved.into() })));
            }
            ToEditor::Loaded { serial } => self.answered(serial, Push::Loaded),
            ToEditor::Refused { serial, reason } => {
                let refusal = Push::Refused(plain(reason, LONGEST_REASON));
                self.answered(serial, refusal);
            }
            ToEditor::Replaced => return Err(Parting::Replaced),
        }
        Ok(true)
    }

    fn answered(&mut self, serial: u32, answer: Push) {
        if serial != self.serial {
            return;
        }
        self.awaits_answer = false;
        if self.unsent.is_none() && matches!(self.push, Some(Push::OnItsWay | Push::Loaded)) {
            self.push = Some(answer);
        }
    }
}

/// Fit to be shown on one line.
fn plain(text: &str, most: usize) -> String {
    shortened(text, most).replace(char::is_control, " ").trim().to_owned()
}
