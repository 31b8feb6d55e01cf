//! Settles a test by what is known so far, or else records it.

use super::test::{Flag, Test};
use super::{Odds, Tape, Word};
use crate::plan::routine::{Op, Register};

impl Tape {
    /// Whether a flag is true on the way that is being recorded.
    pub(super) fn decide(&mut self, Flag(test, wanted): Flag, odds: Odds) -> bool {
        self.work += 1 + self.run.known.len() / 4;
        if let Some(outcome) = self.outcome(test).or(self.is_lost().then_some(!wanted)) {
            return outcome == wanted;
        }
        let odds = match odds {
            _ if self.rules_out(test, false).is_some() => Odds::Sure(true),
            Odds::Likely(is_true) => Odds::Likely(is_true == wanted),
            Odds::Sure(is_true) => Odds::Sure(is_true == wanted),
            Odds::Even => Odds::Even,
        };
        let (a, b) = self.operands(test);
        let outcome = self.choose(odds, |fork| {
            Some(match test {
                Test::Less(..) => Op::IfLess(a, b, fork),
                Test::AtMost(..) => Op::IfAtMost(a, b, fork),
                Test::Same(..) => Op::IfSame(a, b, fork),
                Test::Lasted(at, length) => Op::IfLasted(at, length, fork),
            })
        });
        self.run.known.push((test, outcome));
        outcome == wanted
    }

    /// A flag as 0 or 1.
    pub(super) fn word_of(&mut self, Flag(test, wanted): Flag) -> Word {
        if let Some(outcome) = self.outcome(test) {
            return Word::Known((outcome == wanted).into());
        }
        let (a, b) = self.operands(test);
        let made = match test {
            Test::Less(..) => self.make(|to| Op::Less(to, a, b)),
            Test::AtMost(..) => self.make(|to| Op::AtMost(to, a, b)),
            Test::Same(..) => self.make(|to| Op::Same(to, a, b)),
            Test::Lasted(at, length) => {
                let since = self.make_time(|to| Op::LoadTime(to, at));
                let length = self.make_time(|to| Op::ConstantTime(to, length, 0));
                self.make(|to| Op::Lasted(to, since, length))
            }
        };
        Word::In(if wanted { made } else { self.make(|to| Op::Not(to, made)) })
    }

    /// Whether all of some flags are true, or else any. It is worked out with no test, so that there are fewer ways
    /// through the routine.
    pub(super) fn join(&mut self, flags: &[Flag], all: bool) -> Flag {
        let value = |flag: &Flag| self.outcome(flag.0).map(|outcome| outcome == flag.1);
        if flags.iter().any(|flag| value(flag) == Some(!all)) {
            return Flag::known(!all);
        }
        let open: alloc::vec::Vec<Flag> = flags.iter().copied().filter(|flag| value(flag).is_none()).collect();
        let joined = open.into_iter().reduce(|a, b| {
            let [a, b] = [a, b].map(|flag| {
                let word = self.word_of(flag);
                self.register(word)
            });
            Flag::of(Word::In(self.make(|to| if all { Op::Both(to, a, b) } else { Op::Either(to, a, b) })))
        });
        joined.unwrap_or(Flag::known(all))
    }

    fn operands(&mut self, test: Test) -> (Register, Register) {
        match test {
            Test::Less(a, b) | Test::AtMost(a, b) | Test::Same(a, b) => (self.register(a), self.register(b)),
            Test::Lasted(..) => (0, 0),
        }
    }

    fn outcome(&self, test: Test) -> Option<bool> {
        match test {
            Test::Less(Word::Known(a), Word::Known(b)) => Some(f32::from_bits(a) < f32::from_bits(b)),
            Test::AtMost(Word::Known(a), Word::Known(b)) => Some(f32::from_bits(a) <= f32::from_bits(b)),
            Test::Same(Word::Known(a), Word::Known(b)) => Some(a == b),
            _ if self.rules_out(test, true).is_some() => Some(false),
            // NaN fails every comparison.
            _ if self.rules_out(test, false) == Some(true) => Some(true),
            _ => self.run.known.iter().find_map(|(known, outcome)| match (*known, test) {
                _ if *known == test => Some(*outcome),
                (Test::Same(a, Word::Known(_)), Test::Same(b, Word::Known(_))) if a == b && *outcome => Some(false),
                _ => None,
            }),
        }
    }

    /// Some, if no number that is still possible gives this outcome; with whether NaN has been ruled out too.
    fn rules_out(&self, test: Test, outcome: bool) -> Option<bool> {
        let ((register, mut least, mut most), mut is_a_number) = (test.span(outcome)?, false);
        for (known, outcome) in &self.run.known {
            if let Some((_, low, high)) = known.span(*outcome).filter(|span| span.0 == register) {
                (least, most, is_a_number) = (least.max(low), most.min(high), is_a_number | outcome);
            }
        }
        (least > most).then_some(is_a_number)
    }
}
