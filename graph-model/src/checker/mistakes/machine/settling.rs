//! What can happen within one settle, seen from one innermost state.

use foldhash::HashMap;

use super::{Chart, is_immediate};
use crate::base::Id;
use crate::data::graph::machine::{Arrow, State, StateKind, Trigger};

/// A state that has more arrows than this to try is not followed.
const MOST_TRIED: usize = 64;

pub(super) struct Settling<'a> {
    chart: &'a Chart<'a>,
    /// Each source's arrows that need no event, and that move or repeat.
    eventless: HashMap<Option<Id>, Vec<&'a Arrow>>,
    /// Those of them that leave each parallel state, from it or from inside it.
    leaving: HashMap<Id, Vec<Id>>,
}

impl<'a> Settling<'a> {
    pub fn of(chart: &'a Chart<'a>) -> Self {
        let mut this = Self { chart, eventless: HashMap::default(), leaving: HashMap::default() };
        for arrow in chart.sources().flat_map(|source| chart.hierarchy.arrows(source)) {
            if is_immediate(arrow) || !(arrow.targets.is_empty() || matches!(arrow.trigger, Trigger::On(_))) {
                this.eventless.entry(arrow.source).or_default().push(arrow);
                for parallel in chart.left_by(arrow).filter(|state| chart.kind(Some(*state)) == StateKind::Parallel) {
                    this.leaving.entry(parallel).or_default().push(arrow.id);
                }
            }
        }
        this
    }

    /// The innermost states that a settle can go on from. A final state at the top ends the machine.
    pub fn stops(&self) -> impl Iterator<Item = &'a State> {
        self.chart.live_states().filter(|state| self.is_stop(state.id))
    }

    fn is_stop(&self, state: Id) -> bool {
        match self.chart.kind(Some(state)) {
            StateKind::History { .. } => false,
            StateKind::Final { .. } => self.chart.hierarchy.parent(state).is_some(),
            _ => self.chart.is_leaf(state),
        }
    }

    /// The arrows that are tried from a stop: interrupts from the outside in, then the others from the inside out.
    pub fn tried(&self, stop: Id) -> Option<Vec<&'a Arrow>> {
        let levels: Vec<&Vec<&Arrow>> =
            self.chart.outward(Some(stop)).filter_map(|it| self.eventless.get(&it)).collect();
        if levels.iter().map(|arrows| arrows.len()).sum::<usize>() > MOST_TRIED {
            return None;
        }
        let interrupts = levels.iter().rev().copied().flatten().filter(|arrow| arrow.interrupt);
        Some(interrupts.chain(levels.iter().copied().flatten().filter(|arrow| !arrow.interrupt)).copied().collect())
    }

    /// Whether nothing can keep an arrow from a stop from being taken: neither a committed activity, nor another
    /// region that leaves a parallel state around them both.
    pub fn is_unhindered(&self, stop: Id, arrow: &Arrow) -> bool {
        let chart = self.chart;
        let line = || chart.outward(Some(stop)).flatten();
        let parallels: Vec<Id> = line().filter(|state| chart.kind(Some(*state)) == StateKind::Parallel).collect();
        let commits = |state: Id| chart.endings.get(&state).is_some_and(|ending| ending.commits);
        let is_held = if parallels.is_empty() { line().any(commits) } else { chart.commits };
        let around = parallels.first().into_iter().flat_map(|parallel| chart.outward(Some(*parallel)));
        let around = around.filter_map(|source| self.eventless.get(&source)).flatten();
        let around = around.filter(|other| !other.targets.is_empty()).map(|other| other.id);
        let leaving = parallels.iter().filter_map(|parallel| self.leaving.get(parallel)).flatten().copied();
        (arrow.interrupt || !is_held) && around.chain(leaving).all(|other| other == arrow.id)
    }

    /// A stop that is surely active once an arrow has been taken from `from`. After a history, none is sure.
    pub fn landing(&self, from: Id, arrow: &Arrow) -> Option<Id> {
        let hierarchy = &self.chart.hierarchy;
        let mut state = arrow.targets.first().copied().unwrap_or(from);
        while !self.chart.is_leaf(state) {
            let inner = match self.chart.kind(Some(state)) {
                StateKind::Parallel => hierarchy.children(Some(state)).iter().find(|it| !it.kind.is_history())?.id,
                _ => *hierarchy.start_targets(Some(state)).first()?,
            };
            state = Some(inner).filter(|inner| hierarchy.is_inside(*inner, Some(state)))?;
        }
        Some(state).filter(|state| self.is_stop(*state))
    }

    /// Such as "Patrol → Chase → Patrol".
    pub fn describe(&self, cycle: &[Id]) -> String {
        const MOST_NAMED: usize = 6;
        let mut names: Vec<&str> = cycle.iter().take(MOST_NAMED).map(|stop| self.chart.name(Some(*stop))).collect();
        names.extend((cycle.len() > MOST_NAMED).then_some("…"));
        names.push(self.chart.name(cycle.first().copied()));
        names.join(" → ")
    }
}
