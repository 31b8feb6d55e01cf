//! Which arrows want to be taken: for each innermost state, the first open one on the way out.

use super::{Pick, Tick};
use crate::account::Verdict;
use crate::block::Words;
use crate::format::machine::{Arrow, Kind, Machine, Trigger};
use crate::format::{Body, Traits};
use crate::plan::{Frame, Signal, Status};

/// Whether the innermost states below some place have found an arrow.
#[derive(Clone, Copy)]
enum Coverage {
    /// There are none.
    Nothing,
    All,
    /// The first that has not would put its arrow at this position among the picks.
    Lacking(usize),
}

impl Coverage {
    fn and(self, later: Self) -> Self {
        match (self, later) {
            (Self::Lacking(_), _) | (_, Self::Nothing) => self,
            _ => later,
        }
    }
}

impl<'a> Tick<'a> {
    /// Leaves the arrows to take in the scratch, and says whether there are any.
    pub(in crate::run) fn select(&mut self, signal: Option<Signal>) -> bool {
        if self.plan.has(Traits::WATCHES) {
            self.watch_conditions();
        }
        self.out.scratch.machine.picks.clear();
        let bookmark = self.bookmark();
        self.offer_use(self.plan.frame(0), signal);
        super::conflict::remove(self.plan, &mut self.out.scratch.machine.picks);
        bookmark.into_iter().for_each(|bookmark| self.explain_rivals(bookmark, signal));
        !self.out.scratch.machine.picks.is_empty()
    }

    fn offer_use(&mut self, frame: Frame<'a>, signal: Option<Signal>) -> Coverage {
        if frame.status(self.block) != Status::Running {
            return Coverage::Nothing;
        }
        if let Body::Machine(machine) = &frame.graph.body {
            return self.offer_state(frame, machine, 0, signal);
        }
        let (mut among, mut coverage) = (frame.nodes(), Coverage::Nothing);
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            if let Some(inner) = host.inner(self.plan, self.block) {
                coverage = coverage.and(self.offer_use(inner, signal));
            }
        }
        coverage
    }

    fn offer_state(
        &mut self,
        frame: Frame<'a>,
        machine: &'a Machine,
        state: usize,
        signal: Option<Signal>,
    ) -> Coverage {
        let host = machine.states[state].activity.as_ref().and_then(|_| frame.host(state));
        let inner = host.and_then(|host| host.inner(self.plan, self.block));
        let mut among = machine.inside(state);
        let interrupts_go_first = machine.states[state].layout.has_interrupts
            && (!among.is_empty() || inner.is_some_and(|inner| self.runs_a_machine(inner)));
        let goes_first = |arrow: &Arrow| interrupts_go_first && arrow.is(Arrow::INTERRUPT);
        if interrupts_go_first && let Some(pick) = self.choose(frame, machine, state, signal, goes_first) {
            self.out.scratch.machine.picks.push(pick);
            return Coverage::All;
        }

        let mut coverage = inner.map_or(Coverage::Nothing, |inner| self.offer_use(inner, signal));
        while let Some(child) = self.block.take_first(frame.bits(machine.layout.active), &mut among) {
            coverage = coverage.and(self.offer_state(frame, machine, child, signal));
            let is_parallel = machine.states[state].kind == Kind::Parallel;
            among.start = if is_parallel { machine.states[child].layout.end } else { among.end };
        }
        let position = match coverage {
            Coverage::All => return Coverage::All,
            Coverage::Nothing => self.out.scratch.machine.picks.len(),
            Coverage::Lacking(position) => position,
        };
        let pick = self.choose(frame, machine, state, signal, |arrow| !goes_first(arrow));
        let Some(pick) = pick else { return Coverage::Lacking(position) };
        self.out.scratch.machine.picks.insert(position, pick);
        Coverage::All
    }

    fn runs_a_machine(&self, frame: Frame) -> bool {
        let mut among = frame.index..self.plan.uses[frame.index].end;
        core::iter::from_fn(|| self.plan.take_live(self.block, &mut among))
            .any(|frame| matches!(frame.graph.body, Body::Machine(_)) && frame.status(self.block) == Status::Running)
    }

    /// A state's first open arrow, or one drawn from a chance node's.
    fn choose(
        &mut self,
        frame: Frame<'a>,
        machine: &'a Machine,
        source: usize,
        signal: Option<Signal>,
        is_tried: impl Fn(&Arrow) -> bool,
    ) -> Option<Pick> {
        let state = &machine.states[source];
        if state.kind != Kind::Chance {
            let mut arrows = (0..state.arrows.len()).filter(|arrow| is_tried(&state.arrows[*arrow]));
            return arrows.find_map(|arrow| self.open(frame, machine, source, arrow, signal));
        }
        for (position, arrow) in state.arrows.iter().enumerate() {
            let weight = match (&arrow.trigger, self.open(frame, machine, source, position, signal)) {
                (Trigger::Chance(weight), Some(_)) => self.value(&frame.scope(source, arrow.id), weight).number(),
                _ => 0.0,
            };
            self.weigh(frame, source, (position, arrow.id), weight);
        }
        let arrow = self.draw_link(frame, source, state.id)?;
        Some(self.pick(frame, machine, source, arrow))
    }

    pub(super) fn open(
        &mut self,
        frame: Frame<'a>,
        machine: &'a Machine,
        source: usize,
        position: usize,
        signal: Option<Signal>,
    ) -> Option<Pick> {
        let arrow = &machine.states[source].arrows[position];
        let seen = self.foresee(&frame.scope(source, arrow.id), &arrow.condition);
        let tried = self.try_trigger(frame, machine, source, arrow, signal).and_then(|()| {
            let pick = self.pick(frame, machine, source, position);
            let domain = pick.domain.filter(|_| self.plan.has(Traits::COMMITS) && !arrow.is(Arrow::INTERRUPT));
            let mut leaving = domain.into_iter().flat_map(|domain| frame.hosts(self.block, machine.inside(domain)));
            let committed = leaving.find_map(|host| host.commitment(self.plan, self.block));
            committed.map_or(Ok(pick), |item| Err(Verdict::Committed(item.into())))
        });
        // An event is no news to the arrows that do not wait for it.
        if signal.is_none() || !matches!(tried, Err(Verdict::NoEvent)) {
            self.judge(frame, arrow.id, tried.err().unwrap_or(Verdict::Holds), seen);
        }
        tried.ok()
    }

    fn pick(&self, frame: Frame, machine: &Machine, source: usize, position: usize) -> Pick {
        let arrow = &machine.states[source].arrows[position];
        let domain = (!arrow.targets.is_empty()).then(|| {
            let (first, last) = self.reach(frame, machine, &arrow.targets);
            let holds_all = |state: &usize| {
                let inside = machine.inside(*state);
                machine.states[*state].kind == Kind::Plain && inside.contains(&first) && inside.contains(&last)
            };
            let own = arrow.is(Arrow::INSIDE).then_some(source);
            own.into_iter().chain(machine.ancestors(source)).find(holds_all).unwrap_or(0)
        });
        Pick { frame: frame.index, source, arrow: position, domain }
    }

    /// The first and last of the states that some targets lead to, through histories.
    fn reach(&self, frame: Frame, machine: &Machine, targets: &[usize]) -> (usize, usize) {
        let widen = |a: (usize, usize), b: (usize, usize)| (a.0.min(b.0), a.1.max(b.1));
        let reach = |target: &usize| match (machine.states[*target].kind, &machine.states[*target].start) {
            (Kind::History { .. }, Some(default)) => {
                let remembered = frame.remembered(self.block, machine, *target).map(|state| (state, state));
                remembered.reduce(widen).unwrap_or_else(|| self.reach(frame, machine, &default.targets))
            }
            _ => (*target, *target),
        };
        targets.iter().map(reach).fold((usize::MAX, 0), widen)
    }
}
