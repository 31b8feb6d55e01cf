//! An agent's memory: a fixed run of words, whose meaning the loader's layouts give.

mod ranks;
mod stored;

use alloc::boxed::Box;
use core::ops::Range;

pub use self::ranks::Ranks;
pub use self::stored::Type;
use crate::Value;

/// Whole microseconds.
pub(crate) type Time = i64;

/// Stands in a time's place where there is none.
pub(crate) const NEVER: Time = Time::MIN;
/// Clocks and durations stop here, some 70,000 years on, so that sums of them cannot overflow.
pub(crate) const FOREVER: Time = Time::MAX / 4;
pub(crate) const TIME_WORDS: usize = 2;

/// A plain slice, so that it can be an allocation of its own or one of a crowd's.
pub(crate) type Block = [u32];

/// Where a set of bits starts in a block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bits(pub(crate) usize);

pub(crate) fn zeroed(words: usize) -> Box<Block> {
    alloc::vec![0; words].into()
}

pub(crate) trait Words {
    fn time(&self, at: usize) -> Time;
    fn set_time(&mut self, at: usize, time: Time);
    fn shift_time(&mut self, at: usize, by: Time);
    fn value(&self, at: usize, ty: Type) -> Value;
    /// Whether that changed it.
    fn set_value(&mut self, at: usize, ty: Type, value: Value) -> bool;
    fn bit(&self, bits: Bits, index: usize) -> bool;
    fn set_bit(&mut self, bits: Bits, index: usize, on: bool);
    fn clear_bits(&mut self, bits: Bits, among: Range<usize>);
    /// The lowest set bit in a range, which then starts after it.
    fn take_first(&self, bits: Bits, among: &mut Range<usize>) -> Option<usize>;
    /// The highest set bit in a range, which then ends before it.
    fn take_last(&self, bits: Bits, among: &mut Range<usize>) -> Option<usize>;
    fn ones(&self, bits: Bits, among: Range<usize>) -> impl Iterator<Item = usize>;
}

impl Words for Block {
    #[inline]
    fn time(&self, at: usize) -> Time {
        let words = &self[at..at + TIME_WORDS];
        (u64::from(words[0]) | u64::from(words[1]) << 32) as Time
    }

    #[inline]
    fn set_time(&mut self, at: usize, time: Time) {
        self[at..at + TIME_WORDS].copy_from_slice(&[time as u32, (time >> 32) as u32]);
    }

    #[inline]
    fn shift_time(&mut self, at: usize, by: Time) {
        if self.time(at) != NEVER {
            self.set_time(at, self.time(at).saturating_add(by));
        }
    }

    #[inline(always)]
    fn value(&self, at: usize, ty: Type) -> Value {
        Value::from_words(ty, &self[at..])
    }

    #[inline(always)]
    fn set_value(&mut self, at: usize, ty: Type, value: Value) -> bool {
        let new = value.to_words(ty);
        if ty.words() == 1 {
            return core::mem::replace(&mut self[at], new[0]) != new[0];
        }
        let words = self[at..at + new.len()].iter_mut().zip(new);
        words.fold(false, |changed, (old, new)| changed | (core::mem::replace(old, new) != new))
    }

    #[inline]
    fn bit(&self, bits: Bits, index: usize) -> bool {
        self[bits.0 + index / 32] >> (index % 32) & 1 != 0
    }

    #[inline]
    fn set_bit(&mut self, bits: Bits, index: usize, on: bool) {
        let word = &mut self[bits.0 + index / 32];
        *word = *word & !(1 << (index % 32)) | u32::from(on) << (index % 32);
    }

    #[inline]
    fn clear_bits(&mut self, bits: Bits, mut among: Range<usize>) {
        while let Some(index) = self.take_first(bits, &mut among) {
            self.set_bit(bits, index, false);
        }
    }

    #[inline]
    fn take_first(&self, bits: Bits, among: &mut Range<usize>) -> Option<usize> {
        while among.start < among.end {
            let rest = self[bits.0 + among.start / 32] >> (among.start % 32);
            if rest != 0 {
                let found = among.start + rest.trailing_zeros() as usize;
                among.start = found + 1;
                return (found < among.end).then_some(found);
            }
            among.start = (among.start | 31) + 1;
        }
        None
    }

    #[inline]
    fn take_last(&self, bits: Bits, among: &mut Range<usize>) -> Option<usize> {
        while among.start < among.end {
            let last = among.end - 1;
            let rest = self[bits.0 + last / 32] << (31 - last % 32);
            if rest != 0 {
                among.end = last - rest.leading_zeros() as usize;
                return (among.end >= among.start).then_some(among.end);
            }
            among.end = last & !31;
        }
        None
    }

    #[inline]
    fn ones(&self, bits: Bits, mut among: Range<usize>) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.take_first(bits, &mut among))
    }
}

pub(crate) fn seconds(time: Time) -> f32 {
    (time as f64 / 1e6) as f32
}

/// The first time that reads as so many seconds. Rounding never makes a later time read as earlier.
pub(crate) fn first_reading(holds: impl Fn(f32) -> bool) -> Time {
    let (mut low, mut high) = (0, FOREVER + 1);
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(seconds(middle)) { high = middle } else { low = middle + 1 }
    }
    low
}

/// A designer's duration. An `f32` is too coarse for microseconds above 16 s, so one that reads as whole milliseconds
/// is taken to mean them.
pub(crate) fn duration(seconds_given: f32) -> Time {
    let exact = f64::from(seconds_given.max(0.0));
    let milliseconds = (libm::round(exact * 1e3) as Time).saturating_mul(1000);
    let time = if seconds(milliseconds) == seconds_given { milliseconds } else { libm::round(exact * 1e6) as Time };
    time.min(FOREVER)
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn bits_are_found_from_both_ends_in_every_range() {
        let set = [0, 5, 31, 32, 63, 64, 95];
        let (mut block, bits) = (zeroed(4), Bits(1));
        set.iter().for_each(|index| block.set_bit(bits, *index, true));
        for (start, end) in (0..=96).flat_map(|start| (start..=96).map(move |end| (start, end))) {
            let mut expected: Vec<usize> = set.into_iter().filter(|index| (start..end).contains(index)).collect();
            assert_eq!(block.ones(bits, start..end).collect::<Vec<_>>(), expected);
            let mut among = start..end;
            expected.reverse();
            assert_eq!(core::iter::from_fn(|| block.take_last(bits, &mut among)).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn durations_mean_what_was_typed() {
        assert_eq!([0.1, 100.1, 3600.25, 0.000_25].map(duration), [100_000, 100_100_000, 3_600_250_000, 250]);
        assert_eq!([-1.0, f32::NAN, f32::INFINITY].map(duration), [0, 0, FOREVER]);
    }
}
