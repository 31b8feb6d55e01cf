//! A game's ticks, laid out along a run's. Several may share one tick of the run, and some of those have none.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Weak};

use wits_model::Id;
use wits_runtime::SavedAgent;
use wits_sandbox::{GameTick, Reflection};

use crate::{LONGEST, SECOND, Tick, Version, seconds, tick_at};

/// A longer leap of an agent's clock takes only this many seconds of the run.
const LONGEST_LEAP: f64 = 10.0;
/// A paused game may tick on and on with no time passing.
const MOST_IN_A_TICK: usize = 256;
/// Agents that take on an edit within this time of each other share its mark.
const ONE_EDIT: Tick = SECOND / 4;

#[derive(Clone, Default)]
pub(crate) struct Feed {
    /// Oldest first. The last few may be for the open tick.
    heard: VecDeque<Heard>,
    /// The ticks that can take no more. The one after them is open.
    pub closed: Tick,
    /// What came in this tick and before it has been dropped.
    pub dropped: Tick,
    /// When agents moved onto another version.
    pub edits: VecDeque<Tick>,
    clocks: BTreeMap<Id, Clock>,
    /// The seconds into the run that the furthest clock has got to.
    now: f64,
    /// The latest versions whose weight has been counted.
    counted: VecDeque<Weak<Version>>,
    pub bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Heard {
    tick: Tick,
    pub reflection: Reflection,
    pub version: Option<Arc<Version>>,
    bytes: usize,
}

/// An agent after its last tick.
#[derive(Clone, Copy)]
struct Clock {
    own: f64,
    in_the_run: f64,
    fingerprint: u64,
}

impl Feed {
    pub fn at(&self, tick: Tick) -> impl Iterator<Item = &Heard> + Clone {
        let [from, to] = [tick, tick + 1].map(|tick| self.heard.partition_point(|it| it.tick < tick));
        self.heard.range(from..to)
    }

    /// False if its save is unsound.
    pub fn add(&mut self, tick: GameTick, version: &Arc<Version>) -> bool {
        let Ok(saved) = SavedAgent::from_bytes(&tick.saved) else { return false };
        let dt = if tick.dt > 0.0 && tick.dt.is_finite() { tick.dt } else { 0.0 };
        let (own, fingerprint, last) = (saved.time() + dt, saved.fingerprint(), self.clocks.get(&tick.who).copied());
        // A clock goes back when the game loads a save.
        let passed = |last: Clock| if own < last.own { dt } else { own - last.own }.min(LONGEST_LEAP);
        self.now = last.map_or(0.0, |last| last.in_the_run + passed(last)).max(self.now);
        self.clocks.insert(tick.who, Clock { own, in_the_run: self.now, fingerprint });
        self.closed = self.closed.max(tick_at(self.now).saturating_sub(1));
        if self.at(self.closed + 1).count() >= MOST_IN_A_TICK {
            self.close();
        }
        let is_new_edit = self.edits.back().is_none_or(|edit| edit + ONE_EDIT <= self.closed);
        if last.is_some_and(|last| last.fingerprint != fingerprint) && is_new_edit {
            self.edits.push_back(self.closed);
        }
        let bytes = tick.saved.len() + tick.name.len() + self.weigh(version);
        self.push(Reflection::Tick(tick), Some(version.clone()), bytes);
        true
    }

    pub fn agents(&self) -> impl Iterator<Item = Id> {
        self.clocks.keys().copied()
    }

    pub fn remove(&mut self, who: Id) {
        if self.clocks.remove(&who).is_some() {
            self.push(Reflection::Gone(who), None, 0);
        }
    }

    /// Closes the open tick, if anything is in it.
    pub fn close(&mut self) {
        if self.heard.back().is_some_and(|last| last.tick > self.closed) {
            self.closed = (self.closed + 1).min(LONGEST);
            self.now = self.now.max(seconds(self.closed));
        }
    }

    /// The tick through which the oldest have to go, for the rest to be within so many bytes.
    pub fn end_of_excess(&self, most: usize) -> Tick {
        let mut left = self.bytes;
        let last = self.heard.iter().find(|it| {
            left -= it.bytes;
            left <= most
        });
        last.map_or(self.dropped, |last| last.tick)
    }

    pub fn drop_through(&mut self, tick: Tick) {
        let count = self.heard.partition_point(|it| it.tick <= tick);
        self.bytes -= self.heard.drain(..count).map(|it| it.bytes).sum::<usize>();
        self.edits.retain(|edit| *edit > tick);
        self.dropped = tick;
    }

    fn push(&mut self, reflection: Reflection, version: Option<Arc<Version>>, bytes: usize) {
        // A queue is as little as half full, and each allocation has its own overhead.
        let bytes = bytes + 2 * size_of::<Heard>() + 48;
        self.bytes += bytes;
        self.heard.push_back(Heard { tick: self.closed + 1, reflection, version, bytes });
    }

    /// A version's weight goes with the first tick that keeps it alive.
    fn weigh(&mut self, version: &Arc<Version>) -> usize {
        const REMEMBERED: usize = 8;
        if self.counted.iter().any(|it| it.as_ptr() == Arc::as_ptr(version)) {
            return 0;
        }
        self.counted.push_front(Arc::downgrade(version));
        self.counted.truncate(REMEMBERED);
        version.weight()
    }
}
