//! The game's dealings with the one editor that is attached.

use std::time::{Duration, Instant};

use wits_runtime::{Agent, Home, Program};

use crate::protocol::{LARGEST_TO_EDITOR, LARGEST_TO_GAME, LONGEST_REASON, MOST_FOLLOWED, ToEditor, ToGame, shortened};
use crate::roster::Roster;
use crate::wire::{Broken, Wire};

const BYTES_IN_A_POLL: usize = 1 << 20;
const MESSAGES_IN_A_POLL: usize = 16;
const PULSE: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub struct Session {
    wire: Wire,
    roster: Roster,
    /// Each with how many of its ticks have been dropped since the last that was sent.
    followed: Vec<(u64, u32)>,
    /// The push that the game was last handed, until it refuses it.
    handed: Option<u32>,
    polled: Instant,
    pulsed: Instant,
}

impl Session {
    pub fn new(mut wire: Wire, game: &str) -> Self {
        wire.send(&ToEditor::Welcome { game });
        let now = Instant::now();
        Self { wire, roster: Roster::default(), followed: Vec::new(), handed: None, polled: now, pulsed: now }
    }

    pub fn poll(&mut self) -> Result<Option<Program>, Broken> {
        let now = Instant::now();
        self.roster.let_pass(now - std::mem::replace(&mut self.polled, now));
        if now - self.pulsed >= PULSE && self.wire.has_room() {
            self.pulsed = now;
            self.wire.send(&ToEditor::Pulse);
            self.roster.sweep(&mut self.wire);
        }
        self.wire.flush()?;
        self.listen()
    }

    /// Loads at most one export. An editor that does not read its answers is not listened to.
    fn listen(&mut self) -> Result<Option<Program>, Broken> {
        self.wire.allow(BYTES_IN_A_POLL);
        for _ in 0..if self.wire.has_room() { MESSAGES_IN_A_POLL } else { 0 } {
            match self.wire.receive(LARGEST_TO_GAME)? {
                None => break,
                Some(ToGame::Follow(ids)) => {
                    let missed = |id: u64| self.followed.iter().find(|it| it.0 == id).map_or(0, |it| it.1);
                    let ids = ids.as_chunks().0.iter().take(MOST_FOLLOWED).map(|id| u64::from_le_bytes(*id));
                    self.followed = ids.map(|id| (id, missed(id))).collect();
                }
                Some(ToGame::Push { serial, export }) => {
                    let loaded = Program::load(export);
                    self.handed = Some(serial);
                    match &loaded {
                        Ok(_) => self.wire.send(&ToEditor::Loaded { serial }),
                        Err(error) => self.refuse(&error.to_string()),
                    }
                    return Ok(loaded.ok());
                }
            }
        }
        Ok(None)
    }

    pub fn refuse(&mut self, reason: &str) {
        if let Some(serial) = self.handed.take() {
            self.wire.send(&ToEditor::Refused { serial, reason: shortened(reason, LONGEST_REASON) });
        }
    }

    pub fn watch(&mut self, id: u64, name: &str, agent: &Agent<impl Home>, dt: f64) {
        const ROOM_FOR_THE_REST: usize = 64;
        let is_listed = self.roster.see(id, name, agent.brain(), &mut self.wire);
        let Some((_, missed)) = self.followed.iter_mut().find(|it| it.0 == id) else { return };
        let saved = (is_listed && self.wire.has_room()).then(|| agent.save().to_bytes());
        match saved.filter(|saved| saved.len() + ROOM_FOR_THE_REST <= LARGEST_TO_EDITOR) {
            Some(saved) => self.wire.send(&ToEditor::Tick { id, dt, missed: std::mem::take(missed), saved: &saved }),
            None => *missed = missed.saturating_add(1),
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.roster.forget(id, &mut self.wire);
    }

    /// Tells the editor that another has taken its place, so that it does not come back.
    pub fn give_way(mut self) {
        self.wire.send(&ToEditor::Replaced);
        _ = self.wire.flush();
    }
}

impl Drop for Session {
    /// An agent's last ticks are often the ones that someone wants to see.
    fn drop(&mut self) {
        _ = self.wire.flush();
    }
}
