//! Taking one measure of one run, a tick at a time.

use wits_debugger::watchdog::Flag;
use wits_debugger::{Lookout, Tick, number_of, seconds};
use wits_model::experiment::{Gist, Measure, Moment};
use wits_model::scene::Tag;
use wits_model::{Id, Project};
use wits_sandbox::{Happening, World};

use super::referee::Referee;

/// The run after a tick.
pub(super) struct Now<'a> {
    pub world: &'a World,
    pub flags: &'a [Flag],
    pub happenings: &'a [Happening],
    pub referee: &'a Referee,
}

/// A moment, ready to be looked for.
pub(super) enum Watch {
    Shows(Option<Id>, Lookout),
    Wins(Option<Id>),
    Seen(Id),
}

pub(super) struct Gauge<'a> {
    measure: &'a Measure,
    watch: Option<Watch>,
}

/// What a gauge has found so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Needle {
    value: Option<f64>,
    samples: u32,
    was_so: bool,
    /// Whether there has been anyone whom its moment could be about. If not, a 0 would mislead.
    has_applied: bool,
}

impl Watch {
    pub fn of(project: &Project, moment: &Moment) -> Self {
        match moment {
            Moment::Shows { who, sign } => Self::Shows(*who, Lookout::new(project, sign)),
            Moment::Wins { who } => Self::Wins(*who),
            Moment::Seen { who } => Self::Seen(*who),
        }
    }

    /// How often it has come about in this tick. None for one that no happening announces.
    fn beginnings(&self, now: &Now) -> Option<usize> {
        let Self::Shows(who, lookout) = self else { return None };
        let own = now.happenings.iter().filter(|it| Lookout::is_about(*who, it.who));
        lookout.is_announced().then(|| own.filter(|it| lookout.begins_with(&it.what)).count())
    }

    fn holds(&self, now: &Now) -> bool {
        match self {
            Self::Shows(who, lookout) => (lookout.candidates(now.world, *who).into_iter())
                .any(|agent| lookout.holds(now.world, now.flags, agent) == Some(true)),
            Self::Wins(who) => now.referee.has_won(*who),
            Self::Seen(who) => {
                let viewers = now.world.stage().bodies.iter().filter(|body| body.is_present());
                let mut sightings =
                    viewers.filter_map(|it| now.world.actor(it.id)).flat_map(|it| &it.perception().in_view);
                sightings.any(|it| it.id == *who && it.is_enemy && it.unnoticed_for == 0)
            }
        }
    }

    fn applies(&self, now: &Now) -> bool {
        let Self::Shows(who, lookout) = self else { return true };
        lookout.candidates(now.world, *who).into_iter().any(|it| lookout.holds(now.world, now.flags, it).is_some())
    }

    /// Even in passing within the tick.
    pub fn comes_about(&self, now: &Now) -> bool {
        self.beginnings(now).map_or_else(|| self.holds(now), |times| times > 0)
    }
}

impl<'a> Gauge<'a> {
    pub fn of(project: &Project, measure: &'a Measure) -> Self {
        Self { measure, watch: measure.moment().map(|moment| Watch::of(project, moment)) }
    }

    pub fn take_in(&self, needle: &mut Needle, now: &Now) {
        let stage = now.world.stage();
        needle.has_applied = needle.has_applied || self.watch.as_ref().is_none_or(|watch| watch.applies(now));
        match (self.measure, &self.watch) {
            (Measure::Whether(_) | Measure::TimeUntil(_), Some(watch)) => {
                needle.value = needle.value.or_else(|| watch.comes_about(now).then(|| now.world.seconds()))
            }
            (Measure::TimeIn(_), Some(watch)) => needle.samples += u32::from(watch.holds(now)),
            (_, Some(watch)) => {
                needle.samples += watch.beginnings(now).unwrap_or_else(|| {
                    let is_so = watch.holds(now);
                    usize::from(!std::mem::replace(&mut needle.was_so, is_so) && is_so)
                }) as u32
            }
            (Measure::Value { who, of, gist }, _) => {
                let numbers =
                    Lookout::agents(now.world, *who).into_iter().filter_map(|it| number_of(now.world, it, *of));
                let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), it| (sum + f64::from(it), count + 1.0));
                needle.add(sum / count, *gist);
            }
            (Measure::Count { tag, gist }, _) => needle.add(stage.population(Tag::of(tag)) as f64, *gist),
            _ => {}
        }
    }

    /// To six decimals, so that files show no noise.
    pub fn reading(&self, needle: &Needle, end: Tick) -> Option<f64> {
        let value = match self.measure {
            _ if !needle.has_applied => return None,
            Measure::Whether(_) => f64::from(needle.value.is_some()),
            Measure::TimeIn(_) => seconds(needle.samples),
            Measure::Times(_) => needle.samples.into(),
            Measure::Length => seconds(end),
            Measure::Value { gist: Gist::Mean, .. } | Measure::Count { gist: Gist::Mean, .. } => {
                needle.value? / f64::from(needle.samples)
            }
            Measure::TimeUntil(_) | Measure::Value { .. } | Measure::Count { .. } => needle.value?,
        };
        Some((value * 1e6).round() / 1e6 + 0.0)
    }
}

impl Needle {
    /// What is no number, such as the mean over nobody, is left out.
    fn add(&mut self, number: f64, gist: Gist) {
        if number.is_finite() {
            self.samples += 1;
            self.value = Some(match (gist, self.value) {
                (Gist::Mean, Some(sum)) => sum + number,
                (Gist::Least, Some(least)) => least.min(number),
                (Gist::Most, Some(most)) => most.max(number),
                _ => number,
            });
        }
    }
}
