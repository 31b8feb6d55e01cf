//! How much an agent is of each variant.

use wits_model::Id;

/// A place between two variants. An end with none is the designer's own values.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    ends: [Option<Id>; 2],
    /// From 0, at the first end, to 1.
    share: f32,
}

impl Mix {
    pub(crate) fn only(variant: Option<Id>) -> Self {
        Self { ends: [variant; 2], share: 0.0 }
    }

    pub(crate) fn between(ends: [Option<Id>; 2], share: f32) -> Self {
        Self { ends, share: if share > 0.0 && ends[0] != ends[1] { share.min(1.0) } else { 0.0 } }
    }

    pub(crate) fn parts(self) -> ([Option<Id>; 2], f32) {
        (self.ends, self.share)
    }

    /// The variants that have a part in it, each with its share.
    pub fn shares(self) -> impl Iterator<Item = (Id, f32)> {
        let ends = self.ends.into_iter().zip([1.0 - self.share, self.share]);
        ends.filter_map(|(variant, share)| Some((variant?, share))).filter(|(_, share)| *share > 0.0)
    }
}
