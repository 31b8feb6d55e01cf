//! The two queues that an agent keeps between ticks: its own delayed sends, and the game's events.

use core::ops::Range;

use super::Plan;
use crate::Value;
use crate::block::{Block, Words};
use crate::load::QueueLayout;

/// Set in an entry's first word, beside its event, when values came with it.
const HAS_VALUES: u32 = 1 << 31;

/// An event that is being handled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signal {
    pub event: usize,
    /// For a container's finishing, the use that the container is in.
    pub origin: Option<usize>,
}

impl QueueLayout {
    /// Where each entry starts.
    pub fn entries(self, block: &Block) -> impl ExactSizeIterator<Item = usize> + use<> {
        (0..block[self.at] as usize).map(move |position| self.entry(position))
    }

    pub fn entry(self, position: usize) -> usize {
        self.at + 1 + position * self.entry_words
    }

    fn words(self, entry: usize) -> Range<usize> {
        entry..entry + self.entry_words
    }

    /// Opens a zeroed entry at a position, unless the queue is full.
    pub fn insert(self, block: &mut Block, position: usize) -> Option<usize> {
        let (length, entry) = (block[self.at] as usize, self.entry(position));
        (length < self.most).then(|| {
            block.copy_within(entry..self.entry(length), entry + self.entry_words);
            block[self.words(entry)].fill(0);
            block[self.at] += 1;
            entry
        })
    }

    pub fn push(self, block: &mut Block) -> Option<usize> {
        self.insert(block, block[self.at] as usize)
    }

    /// Leaves zeros behind, so that equal queues are equal words.
    pub fn retain(self, block: &mut Block, mut keep: impl FnMut(&[u32]) -> bool) {
        let (entries, mut kept) = (self.entries(block), 0);
        let end = self.entry(entries.len());
        for entry in entries {
            if keep(&block[self.words(entry)]) {
                block.copy_within(self.words(entry), self.entry(kept));
                kept += 1;
            }
        }
        block[self.entry(kept)..end].fill(0);
        block[self.at] = kept as u32;
    }

    /// An entry's first word.
    pub fn head(event: usize, has_values: bool) -> u32 {
        event as u32 | if has_values { HAS_VALUES } else { 0 }
    }

    pub fn event(entry: &[u32]) -> usize {
        (entry[0] & !HAS_VALUES) as usize
    }

    pub fn has_values(entry: &[u32]) -> bool {
        entry[0] & HAS_VALUES != 0
    }
}

impl Plan {
    /// For each of an event's values that the brain keeps: its position among them, the sense that it lands in, and
    /// where it lies among an entry's values.
    pub fn cargo(&self, event: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let carries = self.logic().events.get(event).map_or(&[][..], |event| &event.carries);
        let kept = carries.iter().enumerate().filter(|(_, sense)| self.slot(**sense).is_some());
        kept.scan(0, |offset, (position, sense)| {
            let at = core::mem::replace(offset, *offset + self.logic().values[*sense].ty().words());
            Some((position, *sense, at))
        })
    }

    /// Fills in a new entry, whose values start `values_at` words in.
    pub fn pack(&self, block: &mut Block, entry: usize, values_at: usize, event: usize, values: &[Value]) {
        block[entry] = QueueLayout::head(event, !values.is_empty());
        for (position, sense, offset) in self.cargo(event).filter(|_| !values.is_empty()) {
            block.set_value(entry + values_at + offset, self.logic().values[sense].ty(), values[position]);
        }
    }

    /// Takes the first entry of a queue that has one, and lands its values.
    pub fn unpack(&self, block: &mut Block, queue: QueueLayout, values_at: usize) -> Signal {
        let entry = queue.entry(0);
        let (event, has_values) = (QueueLayout::event(&block[entry..]), QueueLayout::has_values(&block[entry..]));
        for (_, sense, offset) in self.cargo(event).filter(|_| has_values) {
            let value = block.value(entry + values_at + offset, self.logic().values[sense].ty());
            self.land(block, &[sense], [value]);
        }
        let mut is_past_first = false;
        queue.retain(block, |_| core::mem::replace(&mut is_past_first, true));
        Signal { event, origin: None }
    }
}
