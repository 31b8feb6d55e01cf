//! The checks of a state machine.

mod dead_ends;
mod hidden;
mod loops;
mod outcomes;
mod reach;
mod settling;
mod spins;
mod suspends;

use foldhash::{HashMap, HashSet};

use super::endings::Ending;
use super::logic::{Bounds, Meaning};
use super::{Checker, is_blank};
use crate::base::{Id, Site, Slot};
use crate::data::WarningKind;
use crate::data::graph::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};
use crate::problem::Problem;

/// A machine, with what its checks share.
struct Chart<'a> {
    checker: &'a Checker<'a>,
    graph: Id,
    machine: &'a Machine,
    hierarchy: Hierarchy<'a>,
    /// Each arrow's condition.
    conditions: HashMap<Id, Meaning>,
    /// How each state's activity can end.
    endings: HashMap<Id, Ending>,
    /// Some activity may hold off the arrows that are not interrupts.
    commits: bool,
    /// The states that may be entered.
    live: HashSet<Id>,
}

pub(super) fn check(checker: &Checker, graph: Id, machine: &Machine, problems: &mut Vec<Problem>) {
    let condition = |arrow: &Arrow| {
        checker.logic.at_or_one(Site::new(graph, arrow.id, Slot::Condition), Some(arrow.source.unwrap_or(graph)))
    };
    let endings = machine.states.iter().map(|it| (it.id, checker.endings.activity(graph, it.id, &it.activity)));
    let endings: HashMap<Id, Ending> = endings.collect();
    let mut chart = Chart {
        checker,
        graph,
        machine,
        hierarchy: Hierarchy::of(machine),
        conditions: machine.arrows.iter().map(|arrow| (arrow.id, condition(arrow))).collect(),
        commits: endings.values().any(|ending| ending.commits),
        endings,
        live: HashSet::default(),
    };
    chart.live = reach::live(&chart);
    let settling = settling::Settling::of(&chart);
    let looped = loops::check(&chart, &settling, problems);
    reach::check(&chart, problems);
    dead_ends::check(&chart, problems);
    hidden::check(&chart, problems);
    outcomes::check(&chart, problems);
    suspends::check(&chart, problems);
    spins::check(&chart, &settling, looped, problems);
}

impl<'a> Chart<'a> {
    fn warning(&self, kind: WarningKind, item: Id, message: impl Into<String>) -> Problem {
        kind.on(Some(self.graph), item, message)
    }

    fn site(&self, item: Id, slot: Slot) -> Site {
        Site::new(self.graph, item, slot)
    }

    /// The machine itself, and a state that is missing, count as plain.
    fn kind(&self, state: Option<Id>) -> StateKind {
        state.and_then(|id| self.machine.states.get(id)).map_or(StateKind::Plain, |state| state.kind)
    }

    fn name(&self, state: Option<Id>) -> &'a str {
        state.and_then(|id| self.machine.states.get(id)).map_or("the whole machine", |state| &state.name)
    }

    fn live_states(&self) -> impl Iterator<Item = &'a State> {
        self.machine.states.ordered().into_iter().filter(|state| self.live.contains(&state.id))
    }

    /// All that can have arrows tried: the machine, then its live states.
    fn sources(&self) -> impl Iterator<Item = Option<Id>> {
        [None].into_iter().chain(self.live_states().map(|state| Some(state.id)))
    }

    /// A state, the containers around it, and last the machine.
    fn outward(&self, state: Option<Id>) -> impl Iterator<Item = Option<Id>> {
        std::iter::successors(Some(state), |state| state.map(|id| self.hierarchy.parent(id)))
    }

    fn has_activity(&self, state: Option<Id>) -> bool {
        state.and_then(|id| self.machine.states.get(id)).is_some_and(|state| !state.activity.is_empty())
    }

    fn is_leaf(&self, state: Id) -> bool {
        self.hierarchy.children(Some(state)).is_empty()
    }

    /// The ages at which an `after` arrow may open.
    fn delay(&self, arrow: &Arrow) -> Option<Bounds> {
        let Trigger::After { at_most, .. } = &arrow.trigger else { return None };
        let bounds = |slot| self.checker.logic.at(self.site(arrow.id, slot), None).bounds;
        let (least, most) =
            (bounds(Slot::After), bounds(if is_blank(at_most) { Slot::After } else { Slot::AfterAtMost }));
        Some(Bounds::new(least.low.min(most.low), least.high.max(most.high)))
    }

    /// The smallest container that an arrow stays within. All that is active inside it is left.
    fn domain(&self, arrow: &Arrow) -> Option<Id> {
        let holds_targets = |container: &Option<Id>| {
            self.kind(*container) != StateKind::Parallel
                && arrow.targets.iter().all(|target| self.hierarchy.is_inside(*target, *container))
        };
        self.outward(arrow.source).skip(usize::from(!arrow.inside)).find(holds_targets).flatten()
    }

    /// The arrow's source and the containers around it, as far as the arrow leaves them.
    fn left_by(&self, arrow: &Arrow) -> impl Iterator<Item = Id> {
        let domain = if arrow.targets.is_empty() { arrow.source } else { self.domain(arrow) };
        self.outward(arrow.source).take_while(move |state| *state != domain).flatten()
    }
}

/// Whether an arrow is open at every moment that its condition holds.
fn is_immediate(arrow: &Arrow) -> bool {
    let waits = match &arrow.trigger {
        Trigger::When { hold_for, repeat } => !is_blank(hold_for) || (arrow.targets.is_empty() && !repeat),
        _ => true,
    };
    !waits && is_blank(&arrow.cooldown)
}
