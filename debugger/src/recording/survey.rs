//! Values over time. None is recorded until it is asked for; its past is then filled in by playing the run again.

use std::time::Instant;

use wits_model::Id;
use wits_runtime::Value;
use wits_sandbox::World;

use crate::script::playhead::Playhead;
use crate::{Recording, Tick};

pub const MOST_PLOTS: usize = 4;

#[derive(Clone)]
pub struct Series {
    pub who: Id,
    pub of: Id,
    /// After the first tick, the second, and so on. It is not a number where there is no value.
    pub values: Vec<f32>,
}

#[derive(Default)]
pub(crate) struct Survey {
    pub series: Vec<Series>,
    scout: Option<Playhead>,
}

/// An agent's sense, memory, setting, formula, timer or attribute. A flag is 0 or 1, and an option is its position.
pub fn number_of(world: &World, who: Id, of: Id) -> Option<f32> {
    if let Some(object) = world.stage().object(who) {
        return object.make.slot(of).map(|_| object.attribute(of));
    }
    let body = world.stage().body(who)?;
    if body.make.slot(of).is_some() {
        return Some(body.attribute(of)).filter(|_| !body.is_director);
    }
    let ((agent, program), id) = (world.actor(who)?.brain()?, of.to_bits());
    let in_view = || {
        let view = agent.view();
        let timers = view.timers.into_iter().map(|(timer, left)| (timer, Value::Number(left)));
        view.locals.into_iter().chain(timers).find(|(its, _)| *its == id).map(|(_, value)| value)
    };
    let shared = program.value_by_id(id).map(|key| agent.get(key));
    match shared.or_else(|| agent.probe(id).map(|probe| probe.value)).or_else(in_view)? {
        Value::Flag(flag) => Some(flag.into()),
        Value::Number(number) => Some(number),
        Value::Choice(position) => Some(position as f32),
        Value::Point(_) | Value::Entity(_) | Value::Text(_) => None,
    }
}

impl Series {
    /// The first tick after the start of a range, and up to its end, with the highest value or the lowest.
    pub(crate) fn extreme(&self, during: std::ops::Range<Tick>, highest: bool) -> Option<(Tick, f32)> {
        let known = (1..=during.end)
            .zip(self.values.iter().copied())
            .skip(during.start as usize)
            .filter(|(_, it)| !it.is_nan());
        known.min_by(|(_, a), (_, b)| if highest { b.total_cmp(a) } else { a.total_cmp(b) })
    }
}

impl Survey {
    pub fn want(&mut self, who: Option<Id>, values: &[Id]) {
        let wanted = || who.into_iter().flat_map(|who| values.iter().take(MOST_PLOTS).map(move |of| (who, *of)));
        if !self.series.iter().map(|it| (it.who, it.of)).eq(wanted()) {
            let mut had = std::mem::take(&mut self.series);
            let mut series = |(who, of)| match had.iter().position(|it| (it.who, it.of) == (who, of)) {
                Some(position) => had.swap_remove(position),
                None => Series { who, of, values: Vec::new() },
            };
            self.series = wanted().map(&mut series).collect();
        }
    }

    /// Any world of the run will do. Each series takes its value if it is the next that it lacks.
    pub fn feed(&mut self, world: &World) {
        for series in self.series.iter_mut().filter(|it| it.values.len() as u64 + 1 == world.stage().tick) {
            series.values.push(number_of(world, series.who, series.of).unwrap_or(f32::NAN));
        }
    }

    /// False if the time ran out first.
    pub fn fill_in(&mut self, recording: &Recording, deadline: Instant) -> bool {
        let gone = recording.earliest().saturating_sub(1) as usize;
        self.series.iter_mut().filter(|it| it.values.len() < gone).for_each(|it| it.values.resize(gone, f32::NAN));
        let lack =
            |it: &Series| Some((it.values.len() as Tick, it.who)).filter(|(known, _)| *known < recording.played());
        while let Some((known, who)) = self.series.iter().filter_map(lack).min() {
            let scout = recording.head_at(known + 1, self.scout.take(), Some(who));
            self.feed(&scout.world);
            self.scout = Some(scout);
            if Instant::now() >= deadline {
                return false;
            }
        }
        self.scout = None;
        true
    }

    pub fn cut(&mut self, tick: Tick) {
        self.series.iter_mut().for_each(|series| series.values.truncate(tick as usize));
        self.scout = None;
    }
}
