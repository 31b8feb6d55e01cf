//! Lays out what an agent keeps outside its graphs, and checks that the whole is not too large.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Lesson, Loaded, Space, Storage};
use crate::LoadError;
use crate::block::TIME_WORDS;
use crate::format::{self, Field, Logic, Needs, Place, Preset, Traits, limits};

/// All of a block but the frames of its uses, which follow. None is something that the brain never uses.
pub(crate) struct Header {
    pub traits: Traits,
    pub random: Option<usize>,
    /// What is kept of its seed, to give it its place in each of a variant's ranges.
    pub nature: Option<usize>,
    pub last_ticket: Option<usize>,
    pub values: Vec<Option<usize>>,
    pub timers: Vec<Option<usize>>,
    /// In order of place.
    pub lessons: Vec<Lesson>,
    pub sent: Option<QueueLayout>,
    pub posted: Option<QueueLayout>,
    /// A list is a count of records, then room for the most that it can hold.
    pub lists: Vec<Option<usize>>,
    /// Where lists lie. No settle changes them.
    pub list_words: core::ops::Range<usize>,
}

/// A count of entries, then the entries.
#[derive(Clone, Copy)]
pub(crate) struct QueueLayout {
    pub at: usize,
    pub entry_words: usize,
    pub most: usize,
}

impl QueueLayout {
    /// An entry is its event, when it is due, its tag, and its values. Posted events have only the first and last.
    pub const DUE: usize = 1;
    pub const TAG: usize = Self::DUE + TIME_WORDS;
    pub const SENT_VALUES: usize = Self::TAG + 1;
    pub const POSTED_VALUES: usize = 1;
}

impl Header {
    pub const STATUS: usize = 0;
    pub const CLOCK: usize = 1;
    pub const AFTER_CLOCK: usize = Self::CLOCK + TIME_WORDS;

    pub fn new(loaded: &Loaded, root: usize) -> Self {
        let (logic, (needs, graphs)) = (&loaded.logic, needs(&loaded.logic, root));
        let (whole, traits) = (loaded.storage == Storage::Whole, needs.traits);
        let keeps = |value: usize| whole || needs.places.contains(&Place::Shared(value));
        let mut space = Space { words: Self::AFTER_CLOCK };
        let random = space.take_if(whole || traits.has(Traits::DRAWS), 2);
        let mut presets = logic.variants.iter().flat_map(|variant| &variant.values);
        let has_range = presets.any(|(setting, preset)| matches!(preset, Preset::Between(..)) && keeps(*setting));
        let nature = space.take_if(whole || has_range, 1);
        let last_ticket = space.take_if(whole || traits.has(Traits::STARTS_ACTIONS), 1);
        let values = logic.values.iter().enumerate().map(|(value, it)| space.take_if(keeps(value), it.ty().words()));
        let values = values.collect();
        let timers = (0..logic.timers.len()).map(|timer| space.take_if(needs.timers.contains(&timer), TIME_WORDS));
        let timers = timers.collect();
        let learners = logic.learners.iter().filter(|learner| graphs.contains(&learner.graph));
        let lessons = learners.filter_map(|learner| Lesson::new(logic, learner, &mut space)).collect();

        let carried = |event: &format::Event| {
            event.carries.iter().filter(|value| keeps(**value)).map(|value| logic.values[*value].ty().words()).sum()
        };
        let carried: usize = logic.events.iter().map(carried).max().unwrap_or(0);
        let mut queue = |wanted: bool, values_at: usize| {
            let (entry_words, most) = (values_at + carried, logic.queue_length);
            let at = space.take_if(wanted, entry_words.saturating_mul(most).saturating_add(1))?;
            Some(QueueLayout { at, entry_words, most })
        };
        let sent = queue(traits.has(Traits::SENDS), QueueLayout::SENT_VALUES);
        let posted = queue(whole || traits.has(Traits::LISTENS) || carried > 0, QueueLayout::POSTED_VALUES);

        let first_list = space.words;
        let lists = logic.lists.iter().enumerate().map(|(position, list)| {
            let words = Field::words(&list.columns).saturating_mul(list.most).saturating_add(1);
            space.take_if(whole || needs.lists.contains(&position), words)
        });
        let lists = lists.collect();
        let list_words = first_list..space.words;
        Self { traits, random, nature, last_ticket, values, timers, lessons, sent, posted, lists, list_words }
    }

    pub fn words(&self) -> usize {
        self.list_words.end
    }
}

/// With the graphs that the root reaches.
fn needs(logic: &Logic, root: usize) -> (Needs, BTreeSet<usize>) {
    let (mut needs, mut reached, mut pending) = (Needs::default(), BTreeSet::new(), BTreeSet::from([root]));
    // A graph runs only earlier ones, so taking the last each time meets each once.
    while let Some(graph) = pending.pop_last() {
        let layout = &logic.graphs[graph].layout;
        needs.add(&layout.needs);
        reached.insert(graph);
        pending.extend(layout.inner_uses.iter().map(|inner| inner.graph));
    }
    (needs, reached)
}

pub(super) fn check(loaded: &Loaded, brain: &format::Brain) -> Result<(), LoadError> {
    let root = &loaded.logic.graphs[brain.root].layout;
    let words = Header::new(loaded, brain.root).words().saturating_add(root.all_words);
    // What a watcher adds must not make a brain that ships too large to watch.
    let bytes_per_word = if loaded.storage == Storage::Whole { 1 } else { size_of::<u32>() };
    limits::AGENT_BYTES.check_for(brain.id, words.saturating_mul(bytes_per_word))?;
    limits::TALLIES.check_for(brain.id, root.all_tallies)
}
