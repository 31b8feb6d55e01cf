//! Giving a brain the settings of its variant.

use std::collections::BTreeMap;

use wits_model::Id;

use super::{Desk, Mind};
use crate::{Mix, What};

impl Mind {
    /// A variant that is too new for the last good export counts as none.
    pub fn vary(&mut self, mix: Mix) {
        let (ends, share) = mix.parts();
        let [from, to] = ends.map(|end| self.brains.program.variant_by_id(end?.to_bits()));
        let blended = self.agent.blend(from, to, share);
        debug_assert!(blended.is_ok(), "the keys are this program's: {blended:?}");
    }

    /// The same during a run, under the agent's own values, the later of which win. It notes each number that moves.
    pub fn vary_under(&mut self, mix: Mix, own: [&BTreeMap<Id, f32>; 2], desk: &mut Desk) {
        let brains = self.brains.clone();
        let before: Vec<_> = brains.settings.iter().map(|(_, entry)| self.number(*entry)).collect();
        self.vary(mix);
        for ((_, entry), was) in brains.settings.iter().zip(before) {
            own.iter().filter_map(|values| values.get(entry)).for_each(|value| self.put(*entry, Some(*value)));
            let moved = self.number(*entry).filter(|value| Some(*value) != was);
            desk.note(moved.map(|value| What::Given { entry: *entry, value }));
        }
    }

    /// After an edit. A move keeps what a variant gave, even where no variant says so any longer.
    pub(super) fn forget_settings(&mut self) {
        let fresh = self.agent.brain().agent(0);
        self.brains.settings.iter().for_each(|(key, _)| _ = self.agent.set(*key, fresh.get(*key)));
    }
}
