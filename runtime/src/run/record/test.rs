//! Yes-or-no questions about data.

use super::Word;
use crate::plan::routine::Register;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Test {
    Less(Word, Word),
    AtMost(Word, Word),
    Same(Word, Word),
    /// Whether so many microseconds have passed since the time that these words began the tick with.
    Lasted(u32, u32),
}

/// A test, and the outcome with which the flag is true.
#[derive(Clone, Copy)]
pub(super) struct Flag(pub Test, pub bool);

impl Flag {
    pub fn known(is_true: bool) -> Self {
        Self::of(Word::Known(is_true.into()))
    }

    pub fn of(word: Word) -> Self {
        Self(Test::Same(word, Word::Known(0)), false)
    }

    pub fn not(self) -> Self {
        Self(self.0, !self.1)
    }
}

impl Test {
    /// If it compares a register with a number: the least and the greatest values that give an outcome, NaN apart.
    pub fn span(self, outcome: bool) -> Option<(Register, f32, f32)> {
        let (a, b, is_strict) = match self {
            Self::Less(a, b) => (a, b, true),
            Self::AtMost(a, b) => (a, b, false),
            _ => return None,
        };
        let (low, high, is_strict) = if outcome { (a, b, is_strict) } else { (b, a, !is_strict) };
        let bound = |bits: u32| Some(f32::from_bits(bits)).filter(|it| it.is_finite());
        match (low, high) {
            (Word::In(register), Word::Known(most)) => {
                bound(most).map(|it| (register, f32::NEG_INFINITY, if is_strict { it.next_down() } else { it }))
            }
            (Word::Known(least), Word::In(register)) => {
                bound(least).map(|it| (register, if is_strict { it.next_up() } else { it }, f32::INFINITY))
            }
            _ => None,
        }
    }
}
