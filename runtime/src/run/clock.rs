//! Times that an agent keeps, against its clock.

use super::Tick;
use super::length::Length;
use super::record::Odds;
use crate::block::{Time, Words};
use crate::format::Expression;
use crate::plan::Scope;

pub(super) struct TooSoon {
    /// Negative before a deadline.
    pub passed: Time,
    pub needs: Time,
}

impl<'a> Tick<'a> {
    /// Whether so long has passed since the time in these words.
    #[inline]
    pub(super) fn has_lasted(&mut self, since: usize, length: Length<'_, 'a>) -> Result<(), TooSoon> {
        if let Some(mut recorder) = self.recorder() {
            let odds = Odds::Likely(matches!(length, Length::Cooldown));
            return if recorder.has_lasted(since, length, odds) {
                Ok(())
            } else {
                Err(TooSoon { passed: 0, needs: 1 })
            };
        }
        let needs = match length {
            Length::Zero | Length::Cooldown => 0,
            Length::Of(scope, expression) => self.duration(scope, expression),
            Length::Kept(at) => self.block.time(at),
        };
        let passed = self.now - self.block.time(since);
        if passed >= needs { Ok(()) } else { Err(TooSoon { passed, needs }) }
    }

    pub(super) fn set_deadline(&mut self, at: usize, scope: &Scope<'a>, duration: &Expression) {
        if let Some(mut recorder) = self.recorder() {
            return recorder.set_deadline(at, scope, duration);
        }
        let deadline = self.now + self.duration(scope, duration);
        self.block.set_time(at, deadline);
    }

    pub(super) fn keep_duration(&mut self, at: usize, scope: &Scope<'a>, duration: &Expression) {
        if let Some(mut recorder) = self.recorder() {
            return recorder.keep_duration(at, scope, duration);
        }
        let duration = self.duration(scope, duration);
        self.block.set_time(at, duration);
    }
}
