//! Notices what a designer would not want: flicker, stuck agents and faults.

mod cures;

use std::collections::BTreeMap;
use std::sync::Arc;

use wits_model::behaviour::{Shape, TaskKind};
use wits_model::machine::Trigger;
use wits_model::{Body, Graph, Id, Part, Project};
use wits_sandbox::{Detail, Happening, Vec2, What, World};

use crate::{SECOND, Tick};

/// How far back returns and failures are counted.
const WINDOW: Tick = 2 * SECOND;
/// In that time, the returns to each of two things that are flicker, and those to one.
const TO_AND_FRO: usize = 4;
const ROUND_AND_ROUND: usize = 10;
const FAILURES: usize = 10;
/// How long an agent may get nowhere.
const PATIENCE: Tick = 4 * SECOND;
/// What counts as getting somewhere, in metres; and as trying to, in metres a second.
const HEADWAY: f32 = 0.4;
const EFFORT: f32 = 0.5;
/// The ticks between looks at whether anyone is stuck.
const ROUNDS: Tick = 15;
/// Those after these are not kept.
const MOST_FLAGS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Flag {
    pub who: Id,
    pub trouble: Trouble,
    pub first: Tick,
    /// When it had gone on for long enough to be sure.
    pub noticed: Tick,
    pub last: Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// With the arrows, leaves or rules that it goes to and fro by.
    Flicker(Vec<Id>),
    /// It is trying to move, and gets nowhere.
    Blocked,
    /// This state's activity has failed, and nothing leads on from that.
    Stranded(Id),
    Failing {
        action: Id,
        reason: &'static str,
    },
    Fault(String),
}

#[derive(Clone, Default)]
pub(crate) struct Watchdog {
    habits: BTreeMap<Id, Habits>,
    flags: Arc<Vec<Flag>>,
}

#[derive(Clone, Default)]
struct Habits {
    /// The arrows that conditions have opened lately, and the leaves and rules that cut another short.
    returns: Vec<(Tick, Id)>,
    failures: Vec<(Tick, Id)>,
    /// The leaf or rule that each graph is in the middle of.
    busy: Vec<(Id, Id)>,
    given_up: Vec<(Tick, Id)>,
    /// Where it has been trying to get away from, and since when.
    anchor: Option<(Tick, Vec2)>,
}

impl Watchdog {
    pub fn flags(&self) -> &[Flag] {
        &self.flags
    }

    pub fn forget_before(&mut self, tick: Tick) {
        Arc::make_mut(&mut self.flags).retain(|flag| flag.last >= tick);
    }

    pub fn weight(&self) -> usize {
        const TEXT: usize = 200;
        let lists = self
            .habits
            .values()
            .map(|it| 16 * (it.returns.len() + it.failures.len() + it.busy.len() + it.given_up.len()));
        (self.habits.len() * 2).max(11) * size_of::<(Id, Habits)>()
            + lists.sum::<usize>()
            + self.flags.len() * (size_of::<Flag>() + TEXT)
    }

    /// Takes in one tick, given the world after it.
    pub fn watch(&mut self, project: &Project, world: &World, happenings: &[Happening]) {
        let now = world.stage().tick as Tick;
        for Happening { who, what, .. } in happenings {
            if let Some((first, trouble)) = self.habits.entry(*who).or_default().note(project, now, what) {
                self.raise(Flag { who: *who, trouble, first, noticed: now, last: now });
            }
        }
        if !now.is_multiple_of(ROUNDS) {
            return;
        }
        self.habits.retain(|who, _| world.actor(*who).is_some());
        for body in world.stage().bodies.iter().filter(|body| world.actor(body.id).is_some()) {
            let habits = self.habits.entry(body.id).or_default();
            let kept = habits.anchor.filter(|(_, at)| at.distance(body.at) < HEADWAY);
            habits.anchor =
                (body.is_present() && body.velocity.length() > EFFORT).then(|| kept.unwrap_or((now, body.at)));
            let blocked = habits.anchor.map(|(since, _)| (since, Trouble::Blocked));
            let stranded = habits.given_up.first().map(|(since, state)| (*since, Trouble::Stranded(*state)));
            for (first, trouble) in blocked.into_iter().chain(stranded.filter(|_| body.is_alive())) {
                if now - first >= PATIENCE {
                    self.raise(Flag { who: body.id, trouble, first, noticed: now, last: now });
                }
            }
        }
    }

    /// Trouble that only goes on is one flag.
    fn raise(&mut self, new: Flag) {
        let goes_on = |old: &Flag| {
            let is_alike = match (&old.trouble, &new.trouble) {
                (Trouble::Flicker(old), Trouble::Flicker(new)) => new.iter().any(|item| old.contains(item)),
                (old, new) => old == new,
            };
            old.who == new.who && old.last + WINDOW >= new.last && is_alike
        };
        match self.flags.iter().rposition(goes_on) {
            Some(position) => Arc::make_mut(&mut self.flags)[position].last = new.last,
            None if self.flags.len() < MOST_FLAGS => Arc::make_mut(&mut self.flags).push(new),
            None => {}
        }
    }
}

impl Habits {
    /// Any trouble that this shows, with when it began.
    fn note(&mut self, project: &Project, now: Tick, what: &What) -> Option<(Tick, Trouble)> {
        match *what {
            What::Fault(ref text) => return Some((now, Trouble::Fault(text.clone()))),
            What::Failed { action, reason } => {
                let times = count(&mut self.failures, now, action);
                return (times >= FAILURES).then(|| (self.failures[0].0, Trouble::Failing { action, reason }));
            }
            What::Took(arrow) => {
                let Body::Machine(machine) = &project.graph_of(arrow)?.body else { return None };
                let it = machine.arrows.get(arrow)?;
                if matches!(it.trigger, Trigger::When { .. })
                    && !it.condition.trim().is_empty()
                    && !it.targets.is_empty()
                {
                    return self.come_back(now, arrow);
                }
            }
            What::Chose(node) | What::Fired(node) => {
                let graph = project.graph_of(node).filter(|it| match &it.body {
                    Body::Rules(rules) => rules.mode.has_floor(),
                    other => !matches!(other, Body::Behaviour(_)),
                })?;
                let cut_short = self.busy.extract_if(.., |(its, _)| *its == graph.id).last();
                self.busy.push((graph.id, node));
                if cut_short.is_some_and(|(_, other)| other != node) {
                    return self.come_back(now, node);
                }
            }
            What::Detail(Detail::Abandoned { action, by }) => {
                // A timeout or a parallel is there to cut things short, and a graph that stops has its own reasons.
                let Some(Part::Task(by)) = project.part(by) else { return None };
                let is_meant = matches!(by.kind, TaskKind::Timeout(_) | TaskKind::Parallel { .. });
                if !is_meant || project.graph_of(action).is_some_and(|graph| is_beside(graph, by.id, action)) {
                    return self.come_back(now, action);
                }
            }
            What::Detail(Detail::Completed(node)) => self.busy.retain(|(_, its)| *its != node),
            What::GaveUp(node) => {
                self.busy.retain(|(_, its)| *its != node);
                let Body::Machine(machine) = &project.graph_of(node)?.body else { return None };
                let mut own = machine.arrows.iter().filter(|arrow| arrow.source == Some(node));
                if !own.any(|arrow| matches!(arrow.trigger, Trigger::Failed | Trigger::After { .. })) {
                    self.given_up.push((now, node));
                }
            }
            What::Left(state) | What::Suspended(state) => self.given_up.retain(|(_, its)| *its != state),
            What::Edited | What::Remark(_) => self.given_up.clear(),
            _ => {}
        }
        None
    }

    fn come_back(&mut self, now: Tick, item: Id) -> Option<(Tick, Trouble)> {
        let times = count(&mut self.returns, now, item);
        let mut items: Vec<Id> = Vec::new();
        for (_, it) in &self.returns {
            if !items.contains(it) && self.returns.iter().filter(|(_, other)| other == it).count() >= TO_AND_FRO {
                items.push(*it);
            }
        }
        let first = self.returns.iter().find(|(_, it)| items.contains(it))?.0;
        (items.contains(&item) && (items.len() > 1 || times >= ROUND_AND_ROUND))
            .then_some((first, Trouble::Flicker(items)))
    }
}

/// Whether an action does not lie under a task.
fn is_beside(graph: &Graph, task: Id, action: Id) -> bool {
    matches!(&graph.body, Body::Behaviour(tree) if Shape::of(tree).way_up(action).all(|stem| stem.from != task))
}

/// Notes one more time, and says how many there have been lately.
fn count(times: &mut Vec<(Tick, Id)>, now: Tick, item: Id) -> usize {
    const MOST: usize = 64;
    times.drain(..times.partition_point(|(tick, _)| tick + WINDOW < now).max(times.len().saturating_sub(MOST)));
    times.push((now, item));
    times.iter().filter(|(_, it)| *it == item).count()
}
