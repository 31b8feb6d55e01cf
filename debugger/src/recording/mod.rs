//! A run, with all that makes it quick to look back on.

mod checkpoints;
mod checksum;
pub(crate) mod difference;
pub(crate) mod file;
pub(crate) mod replay;
pub(crate) mod survey;

use std::sync::Arc;

use checkpoints::Checkpoints;
use checksum::checksum;
use wits_model::Id;
use wits_model::testing::{Act, Move, Take};
use wits_runtime::tools::Thought;
use wits_sandbox::{Happening, Input, Plots, World};

use crate::script::playhead::{Playhead, Script};
use crate::watchdog::{Flag, Watchdog};
use crate::{Journal, LONGEST, SECOND, Tick, Version, seconds, tick_at};

/// The bytes that a recording and its plots stay within.
pub const MEMORY_LIMIT: usize = 100_000_000;

/// The hundredths of the limit that each part may take. The rest is for what takes a few bytes in each tick.
const CHECKPOINTS: usize = 36;
const JOURNAL: usize = 24;
const SCRIPT: usize = 12;
/// In a run that mirrors a game, this much goes from the checkpoints to the script.
const FEED: usize = 24;

#[derive(Clone)]
pub struct Recording {
    pub(crate) script: Script,
    /// The furthest that the script has been played. It is short of the end only while a run is being played again.
    pub(crate) head: Playhead,
    pub journal: Journal,
    /// The scene's own.
    pub plots: Plots,
    watchdog: Watchdog,
    checkpoints: Checkpoints,
    /// For each tick, a sum of all that has happened by its end.
    pub(crate) checksums: Vec<u32>,
    limit: usize,
    has_room: bool,
}

impl Recording {
    /// Nothing of the take has been played yet.
    pub fn of(version: Arc<Version>, take: &Take, limit: usize) -> Self {
        Self::new(Script::new(version, take.seed, take.moves.clone(), tick_at(take.seconds.into())), None, limit)
    }

    pub(crate) fn new(script: Script, kin: Option<&World>, limit: usize) -> Self {
        let (head, (journal, plots, watchdog)) = (Playhead::start(&script, kin), Default::default());
        let share = CHECKPOINTS - script.feed.as_ref().map_or(0, |_| FEED);
        let checkpoints = Checkpoints::new(&head, limit / 100 * share);
        Self { script, head, journal, plots, watchdog, checkpoints, checksums: vec![0], limit, has_room: true }
    }

    /// The same moves in another version or with other luck. Edits made along the way are left out.
    pub(crate) fn again(&self, version: Arc<Version>, seed: u32, moves: Vec<Move>, length: Tick) -> Self {
        Self::new(Script::new(version, seed, moves, length), Some(&self.head.world), self.limit)
    }

    /// A take of this run, played to its end. If it has all of this run's moves in the same version, only what it adds
    /// has to be played.
    pub(crate) fn as_take(&self, version: &Arc<Version>, take: &Take) -> Self {
        let script = Script::new(version.clone(), take.seed, take.moves.clone(), tick_at(take.seconds.into()));
        let goes_on = Arc::ptr_eq(&self.script.first, version)
            && self.script.edits.is_empty()
            && script.moves.starts_with(self.moves());
        let mut run =
            if goes_on { Self { script, ..self.clone() } } else { Self::new(script, Some(self.world()), self.limit) };
        run.finish();
        run
    }

    /// Plays the rest of the script.
    pub fn finish(&mut self) {
        (self.played()..self.length()).for_each(|_| _ = self.advance());
    }

    pub fn take(&self) -> Take {
        let Script { seed, first, moves, length, .. } = &self.script;
        Take { venue: first.venue, seed: *seed, seconds: seconds(*length) as f32, moves: moves.clone() }
    }

    pub fn length(&self) -> Tick {
        self.script.length
    }

    /// How much of its length is known.
    pub fn played(&self) -> Tick {
        self.head.tick()
    }

    /// The world at the furthest tick that has been played.
    pub fn world(&self) -> &World {
        &self.head.world
    }

    pub fn flags(&self) -> &[Flag] {
        self.watchdog.flags()
    }

    pub fn moves(&self) -> &[Move] {
        &self.script.moves
    }

    /// When the project was edited as it played.
    pub fn edits(&self) -> impl Iterator<Item = Tick> {
        let pushed = self.script.feed.iter().flat_map(|feed| &feed.edits);
        self.script.edits.iter().map(|(tick, _)| tick).chain(pushed).copied()
    }

    /// The first tick that can be gone to. Only a run that mirrors a game loses its start.
    pub fn earliest(&self) -> Tick {
        let dropped = self.script.feed.as_ref().map(|feed| feed.dropped).filter(|dropped| *dropped > 0);
        dropped.map_or(0, |dropped| (dropped + 1).min(self.played()))
    }

    pub(crate) fn feed_budget(&self) -> usize {
        self.limit / 100 * (SCRIPT + FEED)
    }

    /// Lets go of what is kept for ticks that the feed has dropped.
    pub(crate) fn forget_through(&mut self, tick: Tick) {
        let now = self.played();
        self.checkpoints.forget_before(tick.min(now).saturating_sub(1));
        self.journal.forget_before((tick + 1).min(now), now);
        self.watchdog.forget_before(tick);
    }

    /// Whether it can take no more ticks, for their number or for all that has been done by hand.
    pub fn is_full(&self) -> bool {
        !self.has_room || self.length() >= LONGEST
    }

    /// Plays the next tick of the script, which must have one.
    pub fn advance(&mut self) -> Vec<Happening> {
        let happenings = self.head.run_tick(&self.script);
        let (world, version, tick) = (&self.head.world, &self.head.version, self.head.tick());
        self.journal.add(world, &happenings);
        self.watchdog.watch(&version.project, world, &happenings);
        self.plots.sample(world, &version.scene);
        self.checksums.push(checksum(self.checksums[tick as usize - 1], world, &happenings));
        self.checkpoints.offer(&self.head, &self.watchdog);
        self.head.catch_up(&self.script);
        if tick.is_multiple_of(SECOND) {
            self.journal.keep_within(self.limit / 100 * JOURNAL, tick);
            self.has_room = self.script.weight() < self.limit / 100 * SCRIPT / 2;
        }
        happenings
    }

    /// Adds a tick to the end of a script that has all been played.
    pub(crate) fn extend(&mut self, input: &Input, version: &Arc<Version>) {
        self.script.extend(&self.head, input, version);
    }

    /// Likewise, something that is done by hand.
    pub(crate) fn act(&mut self, act: Act) {
        self.script.moves.push(Move { tick: self.length(), act });
        self.head.catch_up(&self.script);
    }

    /// The same run up to a tick that has been played, and no further.
    pub(crate) fn cut(&mut self, tick: Tick) {
        self.script.cut(tick);
        self.checkpoints.cut(tick);
        let checkpoint = self.checkpoints.before(tick);
        (self.head, self.watchdog) = (checkpoint.head.clone(), checkpoint.watchdog.clone());
        self.head.catch_up(&self.script);
        let from = self.played();
        self.journal.cut(from);
        self.plots.cut(seconds(from));
        self.checksums.truncate(from as usize + 1);
        self.has_room = true;
        (from..tick).for_each(|_| _ = self.advance());
    }

    /// The world at a tick that has been played. `near` is used if it is on the way there.
    pub(crate) fn head_at(&self, tick: Tick, near: Option<Playhead>, watched: Option<Id>) -> Playhead {
        let checkpoint = &self.checkpoints.before(tick).head;
        let near = near.filter(|near| (checkpoint.tick()..=tick).contains(&near.tick()));
        let mut head = near.unwrap_or_else(|| checkpoint.clone());
        head.world.watched = watched;
        head.catch_up(&self.script);
        (head.tick()..tick).for_each(|_| _ = head.step(&self.script));
        head
    }

    pub fn world_at(&self, tick: Tick) -> World {
        self.head_at(tick.min(self.played()), None, None).world
    }

    /// Runs one tick again, with one brain explaining itself. Gives the run as that tick left it.
    pub(crate) fn explain(&self, tick: Tick, agent: Id) -> (Playhead, Vec<Thought>) {
        let mut head = self.head_at(tick.saturating_sub(1), None, Some(agent));
        let thoughts = if tick == 0 { Vec::new() } else { head.step_explained(&self.script, agent) };
        (head, thoughts)
    }
}
