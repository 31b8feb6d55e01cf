//! The agents that the editor has been told of.

use std::collections::HashMap;
use std::time::Duration;

use wits_runtime::Brain;

use crate::protocol::{LONGEST_NAME, MOST_LISTED, ToEditor, shortened};
use crate::wire::Wire;

/// An agent that does not tick for this long, while others do, is taken to be gone.
const ABSENCE: Duration = Duration::from_secs(10);
/// A longer frame is a stall, in which nobody had the chance to tick.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub struct Roster {
    agents: HashMap<u64, Entry>,
    /// The time in which agents have been ticking. It stands still in a paused game.
    clock: Duration,
    has_seen_any: bool,
}

#[derive(Debug)]
struct Entry {
    name: String,
    runs: (u64, u64),
    /// None once the game has said that it is gone.
    seen: Option<Duration>,
}

impl Roster {
    /// Tells the editor if there is anything new about an agent. Without room to, it waits for the agent's next tick.
    /// False if the editor does not know of it.
    pub fn see(&mut self, id: u64, name: &str, brain: &Brain, wire: &mut Wire) -> bool {
        let name = if name.len() > LONGEST_NAME { shortened(name, LONGEST_NAME) } else { name };
        let (runs, is_full) = ((brain.id(), brain.program().fingerprint()), self.agents.len() >= MOST_LISTED);
        self.has_seen_any = true;
        match self.agents.get_mut(&id) {
            Some(entry) if (entry.runs == runs && entry.name == name) || !wire.has_room() => {
                entry.seen = Some(self.clock);
            }
            None if is_full || !wire.has_room() => return false,
            _ => {
                wire.send(&ToEditor::Listed { id, name, brain: runs.0, fingerprint: runs.1 });
                self.agents.insert(id, Entry { name: name.to_owned(), runs, seen: Some(self.clock) });
            }
        }
        true
    }

    pub fn forget(&mut self, id: u64, wire: &mut Wire) {
        if !wire.has_room() {
            self.agents.entry(id).and_modify(|entry| entry.seen = None);
        } else if self.agents.remove(&id).is_some() {
            wire.send(&ToEditor::Gone { id });
        }
    }

    pub fn let_pass(&mut self, frame: Duration) {
        if std::mem::take(&mut self.has_seen_any) {
            self.clock += frame.min(LONGEST_FRAME);
        }
    }

    /// Tells the editor of those who are gone.
    pub fn sweep(&mut self, wire: &mut Wire) {
        self.agents.retain(|id, entry| {
            let stays = entry.seen.is_some_and(|seen| self.clock - seen < ABSENCE) || !wire.has_room();
            if !stays {
                wire.send(&ToEditor::Gone { id: *id });
            }
            stays
        });
    }
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, TcpListener, TcpStream};

    use wits_runtime::Program;

    use super::*;

    #[test]
    fn an_agent_that_stops_ticking_goes_but_a_paused_game_keeps_all() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let wire = &mut Wire::new(TcpStream::connect(listener.local_addr().unwrap()).unwrap()).unwrap();
        let brain = Program::load(include_bytes!("../examples/corridor.witsb")).unwrap().brain("Guard").unwrap();
        let mut roster = Roster::default();
        let mut play = |frames: u32, ticking: &[u64]| {
            for _ in 0..frames {
                ticking.iter().for_each(|id| assert!(roster.see(*id, "", &brain, wire)));
                roster.let_pass(LONGEST_FRAME);
                roster.sweep(wire);
            }
            roster.agents.len()
        };
        assert_eq!([play(1, &[1, 2]), play(1000, &[]), play(90, &[1]), play(20, &[1])], [2, 2, 2, 1]);
    }
}
