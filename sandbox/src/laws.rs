//! What a project says of its world, made safe to run: a file may hold any number, and none may upset a tick.

use std::collections::BTreeMap;
use std::sync::Arc;

use wits_model::scene::{Attribute, End, Kind, Meeting, Nature, Physique, Stat, Tag};
use wits_model::{Id, Order, Project};

/// Where the built-in attributes stand among a thing's values.
pub(crate) const HEALTH: usize = 0;
pub(crate) const AMMO: usize = 1;
pub(crate) const AMOUNT: usize = 2;
/// A plain player outruns a plain agent.
const PLAYER_SPEED: f32 = 4.5;

#[derive(Debug, PartialEq)]
pub(crate) struct Laws {
    pub attributes: Vec<Attribute>,
    /// Each with its two tags.
    pub meetings: BTreeMap<Id, (Meeting, [Option<Tag>; 2])>,
    makes: BTreeMap<Id, Arc<Make>>,
    pub plain: Arc<Make>,
    pub plain_player: Arc<Make>,
}

/// A kind, with all of its numbers worked out.
#[derive(Debug, PartialEq)]
pub struct Make {
    pub kind: Kind,
    stats: [f32; Stat::ALL.len()],
    /// The cosine of half of its field of view.
    pub(crate) view_cosine: f32,
    /// One for each attribute.
    pub(crate) gauges: Vec<Gauge>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gauge {
    pub attribute: Id,
    pub min: f32,
    pub max: f32,
    pub start: f32,
    pub drift: f32,
    pub fatal: Option<End>,
}

/// The number within the limits of attributes, and 0 for what is no number.
pub(crate) fn sane(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-Attribute::GREATEST, Attribute::GREATEST) }
}

impl Laws {
    pub fn of(project: &Project) -> Self {
        let attributes: Vec<Attribute> = project.all_attributes().cloned().collect();
        let make = |kind: Kind| Arc::new(Make::new(kind, &attributes, &BTreeMap::new()));
        let plain = |stats| {
            let nature = Nature::Body(Physique { stats, ..Physique::default() });
            make(Kind { id: Id::from_bits(0), ..Kind::new("", Order::default(), nature) })
        };
        let tagged =
            |meeting: &Meeting| (meeting.id, (meeting.clone(), [Tag::of(&meeting.first), Tag::of(&meeting.second)]));
        Self {
            meetings: project.meetings.iter().map(tagged).collect(),
            makes: project.kinds.iter().map(|kind| (kind.id, make(kind.clone()))).collect(),
            plain: plain(BTreeMap::new()),
            plain_player: plain([(Stat::Speed, PLAYER_SPEED)].into()),
            attributes,
        }
    }

    pub fn make(&self, kind: Id) -> Option<&Arc<Make>> {
        self.makes.get(&kind)
    }

    /// The make of one who starts with values of its own.
    pub fn tailored(&self, make: &Arc<Make>, values: &BTreeMap<Id, f32>) -> Arc<Make> {
        if self.attributes.iter().any(|attribute| values.contains_key(&attribute.id)) {
            return Arc::new(Make::new(make.kind.clone(), &self.attributes, values));
        }
        make.clone()
    }
}

impl Make {
    fn new(kind: Kind, attributes: &[Attribute], starts: &BTreeMap<Id, f32>) -> Self {
        let physique = kind.physique().cloned().unwrap_or_default();
        let gauge = |(index, attribute): (usize, &Attribute)| {
            let level = kind.level(attribute);
            let (min, max) = (sane(attribute.range.min), sane(attribute.range.max));
            let start = sane(starts.get(&attribute.id).copied().unwrap_or(level.start)).clamp(min, max.max(min));
            // One who starts with less than its kind is hurt, and can be healed.
            let full = sane(level.start).min(max).max(start);
            let max = if matches!(index, HEALTH | AMMO) { full } else { max.max(min) };
            Gauge { attribute: attribute.id, min, max, start, drift: sane(level.drift), fatal: attribute.fatal }
        };
        let view = physique.get(Stat::View);
        Self {
            stats: std::array::from_fn(|index| physique.get(Stat::ALL[index])),
            view_cosine: if view >= 360.0 { -2.0 } else { libm::cosf(view.to_radians() / 2.0) },
            gauges: attributes.iter().enumerate().map(gauge).collect(),
            kind,
        }
    }

    pub fn stat(&self, stat: Stat) -> f32 {
        self.stats[stat as usize]
    }

    pub(crate) fn light(&self) -> f32 {
        self.kind.fixture().map_or(0.0, |fixture| sane(fixture.light).clamp(0.0, 100.0))
    }

    /// Where an attribute stands among the values of a thing.
    pub fn slot(&self, attribute: Id) -> Option<usize> {
        self.gauges.iter().position(|gauge| gauge.attribute == attribute)
    }
}
