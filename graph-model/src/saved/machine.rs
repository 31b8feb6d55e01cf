//! State machines.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::by_id::{ById, SavedItem};
use super::learning::SavedLearning;
use super::mirror::Mirror;
use super::scalars::{Lines, is_default};
use crate::base::{Id, Order};
use crate::data::graph::Activity;
use crate::data::graph::machine::{Arrow, Machine, Start, State, StateKind, Trigger};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a state machine")]
#[schemars(rename = "Machine")]
pub(super) struct SavedMachine {
    #[serde(default, skip_serializing_if = "is_default")]
    start: SavedStart,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    states: ById<SavedState>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    arrows: ById<SavedArrow>,
}

#[derive(Serialize, Deserialize, JsonSchema, Default, PartialEq)]
#[serde(deny_unknown_fields, expecting = "a start arrow")]
#[schemars(rename = "Start")]
struct SavedStart {
    #[serde(default, skip_serializing_if = "is_default")]
    to: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    steps: Lines,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a state")]
#[schemars(rename = "State")]
struct SavedState {
    name: String,
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    parent: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    kind: SavedKind,
    #[serde(default, skip_serializing_if = "is_default")]
    learning: Option<SavedLearning>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    start: SavedStart,
    #[serde(default, skip_serializing_if = "is_default")]
    entry: Lines,
    #[serde(default, skip_serializing_if = "is_default")]
    activity: Lines,
    #[serde(default, skip_serializing_if = "is_default")]
    committed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    exit: Lines,
}

#[derive(Serialize, Deserialize, JsonSchema, Default, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "StateKind")]
enum SavedKind {
    #[default]
    Plain,
    Parallel,
    Final,
    FailedFinal,
    History,
    DeepHistory,
    Chance,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an arrow")]
#[schemars(rename = "Arrow")]
struct SavedArrow {
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    from: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    to: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    trigger: Option<SavedTrigger>,
    #[serde(default, skip_serializing_if = "is_default")]
    condition: String,
    #[serde(default, skip_serializing_if = "is_default")]
    steps: Lines,
    #[serde(default, skip_serializing_if = "is_default")]
    interrupt: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    inside: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    suspend: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    cooldown: String,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Trigger")]
enum SavedTrigger {
    When {
        #[serde(rename = "for", default, skip_serializing_if = "is_default")]
        hold_for: String,
        #[serde(default, skip_serializing_if = "is_default")]
        repeat: bool,
    },
    On(String),
    After {
        delay: String,
        #[serde(default, skip_serializing_if = "is_default")]
        at_most: String,
    },
    Done,
    Failed,
    Weight(String),
}

impl From<&Machine> for SavedMachine {
    fn from(Machine { start, states, arrows }: &Machine) -> Self {
        Self { start: start.clone().into(), states: ById::of(states), arrows: ById::of(arrows) }
    }
}

impl From<SavedMachine> for Machine {
    fn from(SavedMachine { start, states, arrows }: SavedMachine) -> Self {
        Self { start: start.into(), states: states.into_table(), arrows: arrows.into_table() }
    }
}

impl From<Start> for SavedStart {
    fn from(Start { targets, steps }: Start) -> Self {
        Self { to: targets, steps: Lines(steps) }
    }
}

impl From<SavedStart> for Start {
    fn from(SavedStart { to, steps }: SavedStart) -> Self {
        Self { targets: to, steps: steps.0 }
    }
}

impl SavedItem for SavedState {
    type Item = State;

    fn of(state: &State) -> Self {
        let State { id: _, order, name, note, parent, kind, entry, exit, activity, start, learning } = state.clone();
        let kind = match kind {
            StateKind::Plain => SavedKind::Plain,
            StateKind::Parallel => SavedKind::Parallel,
            StateKind::Final { failed: false } => SavedKind::Final,
            StateKind::Final { failed: true } => SavedKind::FailedFinal,
            StateKind::History { deep: false } => SavedKind::History,
            StateKind::History { deep: true } => SavedKind::DeepHistory,
            StateKind::Chance => SavedKind::Chance,
        };
        Self {
            name,
            order: order.0,
            parent,
            kind,
            learning: Mirror::save(&learning),
            note,
            start: start.into(),
            entry: Lines(entry),
            activity: Lines(activity.code),
            committed: activity.committed,
            exit: Lines(exit),
        }
    }

    fn into_item(self, id: Id) -> State {
        let Self { name, order, parent, kind, learning, note, start, entry, activity, committed, exit } = self;
        let kind = match kind {
            SavedKind::Plain => StateKind::Plain,
            SavedKind::Parallel => StateKind::Parallel,
            SavedKind::Final => StateKind::Final { failed: false },
            SavedKind::FailedFinal => StateKind::Final { failed: true },
            SavedKind::History => StateKind::History { deep: false },
            SavedKind::DeepHistory => StateKind::History { deep: true },
            SavedKind::Chance => StateKind::Chance,
        };
        let (order, activity) = (Order(order), Activity { code: activity.0, committed });
        let (start, learning) = (start.into(), learning.load());
        State { id, order, name, note, parent, kind, entry: entry.0, exit: exit.0, activity, start, learning }
    }
}

impl SavedItem for SavedArrow {
    type Item = Arrow;

    fn of(arrow: &Arrow) -> Self {
        let Arrow {
            id: _,
            order,
            note,
            source,
            targets,
            trigger,
            condition,
            steps,
            interrupt,
            inside,
            suspend,
            cooldown,
        } = arrow.clone();
        let trigger = (!is_default(&trigger)).then(|| trigger.into());
        let (order, steps) = (order.0, Lines(steps));
        Self { order, from: source, to: targets, trigger, condition, steps, interrupt, inside, suspend, cooldown, note }
    }

    fn into_item(self, id: Id) -> Arrow {
        Arrow {
            id,
            order: Order(self.order),
            note: self.note,
            source: self.from,
            targets: self.to,
            trigger: self.trigger.map(Trigger::from).unwrap_or_default(),
            condition: self.condition,
            steps: self.steps.0,
            interrupt: self.interrupt,
            inside: self.inside,
            suspend: self.suspend,
            cooldown: self.cooldown,
        }
    }
}

impl From<Trigger> for SavedTrigger {
    fn from(trigger: Trigger) -> Self {
        match trigger {
            Trigger::When { hold_for, repeat } => Self::When { hold_for, repeat },
            Trigger::On(events) => Self::On(events),
            Trigger::After { delay, at_most } => Self::After { delay, at_most },
            Trigger::Done => Self::Done,
            Trigger::Failed => Self::Failed,
            Trigger::Chance { weight } => Self::Weight(weight),
        }
    }
}

impl From<SavedTrigger> for Trigger {
    fn from(trigger: SavedTrigger) -> Self {
        match trigger {
            SavedTrigger::When { hold_for, repeat } => Self::When { hold_for, repeat },
            SavedTrigger::On(events) => Self::On(events),
            SavedTrigger::After { delay, at_most } => Self::After { delay, at_most },
            SavedTrigger::Done => Self::Done,
            SavedTrigger::Failed => Self::Failed,
            SavedTrigger::Weight(weight) => Self::Chance { weight },
        }
    }
}
