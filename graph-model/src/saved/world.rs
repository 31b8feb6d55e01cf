//! What all of a project's scenes share: bindings, attributes, kinds and meetings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de};

use super::graph::SavedTint;
use super::mirror::{Mirror, SavedRange, mirror};
use super::scalars::Number;
use crate::base::Id;
use crate::data::scene::{
    Attribute, Bulk, Death, Effect, End, Fixture, Impact, Kind, Level, Meeting, Nature, Party, Physique, Stat, Use,
};
use crate::data::world::{Binding, Ending};

mirror! {
    enum SavedBinding "Binding" of Binding {
        Sandbox { row: String, tag: String, item: Option<Id> }, Blend { tag: String, from: Option<Id>, to: Option<Id> },
        StandIn(ending: SavedEnding),
    }
}
mirror! {
    enum SavedEnding "Ending" of Ending { Done { seconds: Number }, Failed { seconds: Number }, ByHand }
}
mirror! {
    item SavedAttribute "Attribute" "an attribute" of Attribute { name: String, range: SavedRange }
    optional { description: String, start: Number, drift: Number, fatal: Option<SavedEnd> }
}
mirror! {
    enum SavedEnd "End" of End { Lowest, Highest }
}
mirror! {
    item SavedThingKind "Kind" "a kind of body or object" of Kind { name: String, nature: SavedNature }
    optional {
        description: String, icon: String, tint: Option<SavedTint>, glow: Option<Id>, tags: String, levels: Vec<SavedLevel>,
    }
}
mirror! {
    struct SavedLevel "Level" "the level of an attribute" of Level { attribute: Id } optional { start: Number, drift: Number }
}
mirror! {
    enum SavedNature "Nature" of Nature { Body(physique: SavedPhysique), Object(fixture: SavedFixture) }
}
mirror! {
    struct SavedPhysique "Body" "a body" of Physique {}
    optional { brain: Option<Id>, variant: Option<Id>, team: String, stats: SavedStats, ghostly: bool, death: SavedDeath }
}
mirror! {
    enum SavedDeath "Death" of Death { Lies, ComesBack { seconds: Number }, Vanishes }
}
mirror! {
    struct SavedFixture "Fixture" "an object" of Fixture {}
    optional { bulk: SavedBulk, light: Number, refills: Option<Number>, offer: Option<SavedUse> }
}
mirror! {
    enum SavedBulk "Bulk" of Bulk { Nothing, Cover, Door }
}
mirror! {
    struct SavedUse "Use" "a use" of Use { name: String, seconds: Number, seats: u32 }
    optional { by_touch: bool, effects: Vec<SavedEffect> }
}
mirror! {
    item SavedMeeting "Meeting" "a meeting" of Meeting { first: String, second: String }
    optional { lasting: bool, effects: Vec<SavedEffect> }
}
mirror! {
    struct SavedEffect "Effect" "an effect" of Effect { on: SavedParty, impact: SavedImpact } optional {}
}
mirror! {
    enum SavedParty "Party" of Party { First, Second, Tagged(tag: String) }
}
mirror! {
    enum SavedImpact "Impact" of Impact {
        Add { attribute: Id, amount: Number }, Set { attribute: Id, value: Number }, HandOver { attribute: Id }, End,
        Tell { event: Id }, Put { entry: Id, value: Number }, Open, Shut, Noise, Spawn { kind: Id, count: u32 },
        Fill { kind: Id },
    }
}

impl Default for SavedDeath {
    fn default() -> Self {
        Self::save(&Death::Lies)
    }
}

impl Default for SavedBulk {
    fn default() -> Self {
        Self::save(&Bulk::Nothing)
    }
}

/// An object with the stats' keys.
#[derive(Default, PartialEq)]
pub(super) struct SavedStats(BTreeMap<Stat, f32>);

impl Mirror for SavedStats {
    type Of = BTreeMap<Stat, f32>;

    fn save(model: &Self::Of) -> Self {
        Self(model.clone())
    }

    fn load(self) -> Self::Of {
        self.0
    }
}

impl Serialize for SavedStats {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(stat, value)| (stat.key(), Number(*value))))
    }
}

impl<'de> Deserialize<'de> for SavedStats {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys = || Stat::ALL.iter().map(|stat| stat.key()).collect::<Vec<_>>().join(", ");
        let stat = |(key, value): (String, Number)| match Stat::ALL.iter().find(|stat| stat.key() == key) {
            Some(stat) => Ok((*stat, value.0)),
            None => Err(de::Error::custom(format!("A body has no stat called \"{key}\". It has {}", keys()))),
        };
        BTreeMap::deserialize(deserializer)?.into_iter().map(stat).collect::<Result<_, _>>().map(Self)
    }
}
