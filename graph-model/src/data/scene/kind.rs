//! What many bodies, or many objects, have in common.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Attribute, Effect, Impact, Party};
use crate::base::{Id, Order};
use crate::data::graph::Tint;

#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub description: String,
    /// The name of a picture. One that the editor does not have is drawn plain.
    pub icon: String,
    /// With none, a body has its team's colour.
    pub tint: Option<Tint>,
    /// An attribute that shows on the map, as how bright it is.
    pub glow: Option<Id>,
    pub tags: String,
    pub levels: Vec<Level>,
    pub nature: Nature,
}

/// A kind's own start and drift for an attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub attribute: Id,
    pub start: f32,
    pub drift: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Nature {
    Body(Physique),
    Object(Fixture),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Physique {
    /// The brain, the variant and the team of one that is spawned, and of one that is newly placed.
    pub brain: Option<Id>,
    pub variant: Option<Id>,
    pub team: String,
    /// Those that are not the usual.
    pub stats: BTreeMap<Stat, f32>,
    /// Other bodies pass through it.
    pub ghostly: bool,
    pub death: Death,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Death {
    /// Until its brain respawns it.
    #[default]
    Lies,
    ComesBack {
        seconds: f32,
    },
    Vanishes,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fixture {
    pub bulk: Bulk,
    /// How far its light reaches, in metres.
    pub light: f32,
    /// The seconds from when its amount is 0 until it is full again.
    pub refills: Option<f32>,
    pub offer: Option<Use>,
}

/// What an object stops. Cover and doors fill their cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bulk {
    #[default]
    Nothing,
    /// Bodies, and shots at whoever is just behind it.
    Cover,
    /// While it is shut, all that a wall does.
    Door,
}

/// What an object advertises. Its effects' first party is the user, and the second the object.
#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    pub name: String,
    pub seconds: f32,
    /// How many can use it at a time.
    pub seats: u32,
    /// Whoever touches it and would be changed by it uses it at once.
    pub by_touch: bool,
    pub effects: Vec<Effect>,
}

crate::base::item!(Kind);

/// What a form needs to know of a [`Stat`].
struct StatRow {
    key: &'static str,
    label: &'static str,
    unit: &'static str,
    usual: f32,
    range: RangeInclusive<f32>,
    meaning: &'static str,
}

macro_rules! stats {
    ($($name:ident $key:literal $label:literal $usual:literal $unit:literal, $range:expr, $meaning:literal;)+) => {
        /// A number that describes a body.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Stat {
            $(#[doc = $meaning] $name,)+
        }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            fn row(self) -> StatRow {
                match self {
                    $(Self::$name => StatRow { key: $key, label: $label, unit: $unit, usual: $usual, range: $range, meaning: $meaning },)+
                }
            }
        }
    };
}

stats! {
    Speed "speed" "Speed" 3.8 "m/s", 0.0..=20.0, "When it runs. At 0 nothing moves it.";
    Inertia "inertia" "Inertia" 0.0 "s", 0.0..=5.0, "From standing to full speed.";
    Width "width" "Width" 0.8 "m", 0.3..=0.8, "The room that it takes among others.";
    Sight "sight" "Sight" 9.0 "m", 0.0..=100.0, "How far it sees.";
    View "view" "Field of view" 80.0 "°", 1.0..=360.0, "The width of its cone of sight.";
    Hearing "hearing" "Hearing" 100.0 "%", 0.0..=400.0, "Of the distance that a noise carries.";
    Reaction "reaction" "Reaction" 0.0 "s", 0.0..=10.0, "Until it knows what it sees and hears.";
    Voice "voice" "Voice" 14.0 "m", 0.0..=100.0, "How far its shouts carry.";
    Spread "spread" "Aim spread" 12.0 "°", 0.0..=90.0, "The width of the cone that its shots fall in.";
    Shot "shot" "Shot" 20.0 "", 0.0..=10_000.0, "The health that a shot takes.";
    Blow "blow" "Blow" 25.0 "", 0.0..=10_000.0, "The health that a blow takes.";
    Mutation "mutation" "Mutation" 5.0 "%", 0.0..=100.0, "Of a setting's range, by which offspring may differ.";
    Most "most" "At most" 500.0 "", 1.0..=2000.0, "With this many alive, no more are born or spawned.";
}

impl Stat {
    /// Its name in a project file.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    pub fn label(self) -> &'static str {
        self.row().label
    }

    pub fn unit(self) -> &'static str {
        self.row().unit
    }

    pub fn range(self) -> RangeInclusive<f32> {
        self.row().range
    }

    pub fn meaning(self) -> &'static str {
        self.row().meaning
    }
}

impl Physique {
    /// Always within the stat's range, whatever a file says.
    pub fn get(&self, stat: Stat) -> f32 {
        let StatRow { usual, range, .. } = stat.row();
        self.stats.get(&stat).filter(|it| !it.is_nan()).map_or(usual, |it| it.clamp(*range.start(), *range.end()))
    }

    pub fn set(&mut self, stat: Stat, value: f32) {
        _ = if value == stat.row().usual { self.stats.remove(&stat) } else { self.stats.insert(stat, value) };
    }
}

impl Use {
    pub fn new(name: impl Into<String>, seconds: f32, effects: Vec<Effect>) -> Self {
        Self { name: name.into(), seconds, seats: 1, by_touch: false, effects }
    }

    /// What it would make of an attribute of this party that now has this value, before any limit.
    pub fn change(&self, party: &Party, of: Id, now: f32) -> f32 {
        let after = |value, effect: &Effect| match effect.impact {
            Impact::Add { attribute, amount } if attribute == of => value + amount,
            Impact::Set { attribute, value } if attribute == of => value,
            Impact::HandOver { attribute } if attribute == of => 0.0,
            Impact::End if of == if *party == Party::First { Attribute::HEALTH } else { Attribute::AMOUNT } => 0.0,
            _ => value,
        };
        self.effects.iter().filter(|effect| effect.on == *party).fold(now, after) - now
    }
}

impl Kind {
    pub fn new(name: impl Into<String>, order: Order, nature: Nature) -> Self {
        let (description, icon, tint, glow, tags, levels) = Default::default();
        Self { id: Id::fresh(), order, name: name.into(), description, icon, tint, glow, tags, levels, nature }
    }

    pub fn noun(&self) -> &'static str {
        if self.physique().is_some() { "kind of body" } else { "kind of object" }
    }

    pub fn physique(&self) -> Option<&Physique> {
        if let Nature::Body(physique) = &self.nature { Some(physique) } else { None }
    }

    pub fn fixture(&self) -> Option<&Fixture> {
        if let Nature::Object(fixture) = &self.nature { Some(fixture) } else { None }
    }

    pub fn offer(&self) -> Option<&Use> {
        self.fixture()?.offer.as_ref()
    }

    /// Its own level of an attribute, or else the usual one.
    pub fn level(&self, attribute: &Attribute) -> Level {
        let (start, drift) = match self.nature {
            Nature::Body(_) => (attribute.start, attribute.drift),
            Nature::Object(_) => (if attribute.id == Attribute::AMOUNT { 1.0 } else { attribute.start }, 0.0),
        };
        let own = self.levels.iter().find(|level| level.attribute == attribute.id);
        own.copied().unwrap_or(Level { attribute: attribute.id, start, drift })
    }
}
