//! A run that mirrors a game. It grows as the game's ticks are heard, and nothing can change its past.

use std::sync::Arc;

use wits_model::Id;
use wits_sandbox::GameTick;

use crate::script::feed::Feed;
use crate::script::playhead::Script;
use crate::{Debugger, Recording, SECOND, Version};

/// How much is kept before the moment on show, for Why to look back in.
const LEAD_UP: crate::Tick = 5 * SECOND;

/// What became of a game's tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hearing {
    Kept,
    Unsound,
    /// Room could be made for it only by dropping the moment on show.
    NoRoom,
}

impl Debugger {
    /// The version must be [of a game](Version::of_game). The run stays within `limit` bytes.
    pub fn mirror(version: Arc<Version>, limit: usize) -> Self {
        let script = Script { feed: Some(Feed::default()), ..Script::new(version, 0, Vec::new(), 0) };
        Self::of(Recording::new(script, None, limit), 0)
    }

    pub fn is_mirror(&self) -> bool {
        self.recording.script.feed.is_some()
    }

    /// `version` is the one that the tick's brains are from. The run grows once a later tick is heard, or it is
    /// [rounded off](Self::round_off).
    pub fn hear(&mut self, tick: GameTick, version: &Arc<Version>) -> Hearing {
        let (budget, shown) = (self.recording.feed_budget(), self.is_looking_back().then(|| self.tick()));
        let Some(feed) = &mut self.recording.script.feed else { return Hearing::NoRoom };
        if feed.bytes > budget {
            let through = feed.end_of_excess(budget / 8 * 7);
            if shown.is_some_and(|shown| shown < through + LEAD_UP) {
                return Hearing::NoRoom;
            }
            feed.drop_through(through);
            self.recording.forget_through(through);
        }
        let is_sound = self.feed(|feed| feed.add(tick, version));
        if is_sound == Some(true) { Hearing::Kept } else { Hearing::Unsound }
    }

    /// Ends the lanes of those who have left the game, or are no longer followed.
    pub fn keep_hearing(&mut self, stays: impl Fn(Id) -> bool) {
        self.feed(|feed| {
            feed.agents().filter(|it| !stays(*it)).collect::<Vec<_>>().into_iter().for_each(|it| feed.remove(it))
        });
    }

    /// Takes in the last ticks of a game that has fallen quiet.
    pub fn round_off(&mut self) {
        self.feed(Feed::close);
    }

    fn feed<T>(&mut self, change: impl FnOnce(&mut Feed) -> T) -> Option<T> {
        let Script { feed: Some(feed), length, .. } = &mut self.recording.script else { return None };
        let result = change(feed);
        *length = feed.closed;
        Some(result)
    }
}
