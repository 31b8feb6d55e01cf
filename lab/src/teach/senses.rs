//! The senses that can be learned from, and their values.

use wits_model::testing::{Datum, Seen};
use wits_model::{Entry, EntryKind, Id, Project, Variable};
use wits_runtime::{Type, Value};
use wits_sandbox::Actor;

use crate::{Sense, SenseKind};

/// The flags, numbers and choices, in shown order.
pub fn senses(project: &Project) -> Vec<&Entry> {
    let mut entries = project.vocabulary.ordered();
    entries.retain(|entry| {
        matches!(entry.kind, EntryKind::Sense(Variable::Flag(_) | Variable::Number { .. } | Variable::Choice { .. }))
    });
    entries
}

/// Their values, as an agent's brain has them.
pub fn seen(project: &Project, actor: &Actor) -> Vec<Seen> {
    senses(project).into_iter().filter_map(|it| Some(Seen { sense: it.id, value: datum(actor, it.id)? })).collect()
}

pub(super) fn datum(actor: &Actor, entry: Id) -> Option<Datum> {
    let (agent, program) = actor.brain()?;
    let key = program.value_by_id(entry.to_bits())?;
    match (agent.get(key), program.value_type(key)) {
        (Value::Choice(position), Type::Choice(choice)) => {
            program.options(choice).nth(position as usize).map(|option| Datum::Option(Id::from_bits(option)))
        }
        // A file could not hold it.
        (Value::Number(number), _) if !number.is_finite() => None,
        (value, _) => plain(value),
    }
}

/// None for a choice or text, which mean nothing without their program.
pub(super) fn plain(value: Value) -> Option<Datum> {
    Some(match value {
        Value::Flag(flag) => Datum::Flag(flag),
        Value::Number(number) => Datum::Number(number),
        Value::Point([x, y, z]) => Datum::Point { x, y, z },
        Value::Entity(entity) => Datum::Entity(entity.map(Id::from_bits)),
        Value::Choice(_) | Value::Text(_) => return None,
    })
}

/// How one sense becomes a column of examples.
pub(super) struct Column {
    pub entry: Id,
    pub sense: Sense,
    options: Vec<Id>,
}

impl Column {
    pub fn all(project: &Project) -> Vec<Self> {
        senses(project).into_iter().filter_map(|entry| Self::of(project, entry)).collect()
    }

    fn of(project: &Project, entry: &Entry) -> Option<Self> {
        let (kind, usual, options) = match entry.kind.variable()? {
            Variable::Flag(on) => (SenseKind::Flag, f32::from(*on), Vec::new()),
            Variable::Number { default, unit, .. } => (SenseKind::Number { unit: unit.clone() }, *default, Vec::new()),
            Variable::Choice { choice, default } => {
                let all = Some(project.vocabulary.get(*choice)?.kind.options()).filter(|all| !all.is_empty())?;
                let usual = all.iter().position(|option| Some(option.id) == *default).unwrap_or(0) as f32;
                let (names, ids) = all.iter().map(|option| (option.name.clone(), option.id)).unzip();
                (SenseKind::Choice { options: names }, usual, ids)
            }
            Variable::Point(_) | Variable::Entity => return None,
        };
        Some(Self {
            entry: entry.id,
            sense: Sense { name: entry.name.clone(), kind, cells: Vec::new(), usual },
            options,
        })
    }

    /// A value that is missing, or that an edit has made unfit, is the one that the sense starts from.
    pub fn cell(&self, value: Option<&Datum>) -> f32 {
        let cell = match (value, &self.sense.kind) {
            (Some(Datum::Flag(on)), SenseKind::Flag) => Some(f32::from(*on)),
            // Adding 0 makes -0 the same situation as 0.
            (Some(Datum::Number(number)), SenseKind::Number { .. }) => number.is_finite().then_some(number + 0.0),
            (Some(Datum::Option(id)), _) => self.options.iter().position(|it| it == id).map(|place| place as f32),
            _ => None,
        };
        cell.unwrap_or(self.sense.usual)
    }
}
