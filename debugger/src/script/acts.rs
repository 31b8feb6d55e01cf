//! Between the sandbox's interventions, which hold positions and tickets, and the acts that outlast an edit.

use wits_model::testing::{Act, Datum};
use wits_model::{EntryKind, Id, Project, Type};
use wits_runtime::{Outcome, Value};
use wits_sandbox::{Handling, Intervention, World, vector};

/// None for a report on something that is not running.
pub fn act_of(project: &Project, world: &World, agent: Id, intervention: Intervention) -> Option<Act> {
    let data = |entry: Id, values: Vec<Value>| {
        let types = types(project, entry);
        values.into_iter().zip(types.iter().cycle()).filter_map(|(value, ty)| datum(project, value, *ty)).collect()
    };
    Some(match intervention {
        Intervention::Hold { sense, values } => Act::Hold { agent, sense, values: data(sense, values) },
        Intervention::Release { sense } => Act::Release { agent, sense },
        Intervention::Post { event, values } => Act::Post { agent, event, values: data(event, values) },
        Intervention::Report { ticket, outcome, values } => {
            let awaited = || world.actor(agent).into_iter().flat_map(|actor| actor.awaited());
            let action = awaited().find(|(_, its)| *its == ticket)?.0.entry;
            let nth = awaited().filter(|(task, _)| task.entry == action).position(|(_, its)| its == ticket)? as u32;
            Act::Report { agent, action, nth, failed: outcome == Outcome::Failed, values: data(action, values) }
        }
    })
}

/// Carries out an act that is not the player's input. One that no longer makes sense does nothing.
pub(crate) fn perform(project: &Project, world: &mut World, act: &Act) -> Option<()> {
    let all = |data: &[Datum]| data.iter().map(|datum| value(project, datum)).collect::<Option<Vec<Value>>>();
    match act {
        Act::Put { body, at } => world.put(*body, Some(vector(*at)).filter(|at| at.is_finite())?),
        Act::Hold { agent, sense, values } => {
            world.intervene(*agent, Intervention::Hold { sense: *sense, values: all(values)? })
        }
        Act::Release { agent, sense } => world.intervene(*agent, Intervention::Release { sense: *sense }),
        Act::Post { agent, event, values } => {
            world.intervene(*agent, Intervention::Post { event: *event, values: all(values)? })
        }
        Act::Report { agent, action, nth, failed, values } => {
            let (_, ticket) =
                world.actor(*agent)?.awaited().filter(|(task, _)| task.entry == *action).nth(*nth as usize)?;
            let outcome = if *failed { Outcome::Failed } else { Outcome::Done };
            world.intervene(*agent, Intervention::Report { ticket, outcome, values: all(values)? });
        }
        Act::Set { who, setting, value } => world.set(*who, *setting, *value),
        Act::Drive { driver } => world.drive(*driver),
        Act::Vary { who, variant } => world.vary(*who, *variant),
        Act::Seize { agent } => world.handle(*agent, &Handling::Seize),
        Act::Choose { agent, pick } => world.handle(*agent, &Handling::Choose(pick.call.clone())),
        Act::GiveBack { agent } => world.handle(*agent, &Handling::GiveBack),
        Act::Steer { .. } | Act::Block { .. } | Act::Throw | Act::Noise { .. } => {}
    }
    Some(())
}

/// Of a sense, of a list's columns, or of what an event or a report carries.
fn types(project: &Project, entry: Id) -> Vec<Type> {
    let type_of = |id: &Id| Some(project.vocabulary.get(*id)?.kind.variable()?.ty());
    match project.vocabulary.get(entry).map(|entry| &entry.kind) {
        Some(EntryKind::List(list)) => list.fields.iter().map(|field| field.ty).collect(),
        Some(kind) => type_of(&entry).into_iter().chain(kind.landings().iter().filter_map(type_of)).collect(),
        None => Vec::new(),
    }
}

fn datum(project: &Project, value: Value, ty: Type) -> Option<Datum> {
    Some(match (value, ty) {
        (Value::Flag(flag), _) => Datum::Flag(flag),
        (Value::Number(number), _) => Datum::Number(number),
        (Value::Point([x, y, z]), _) => Datum::Point { x, y, z },
        (Value::Entity(entity), _) => Datum::Entity(entity.map(Id::from_bits)),
        (Value::Choice(position), Type::Choice(choice)) => {
            Datum::Option(project.vocabulary.get(choice)?.kind.options().get(position as usize)?.id)
        }
        (Value::Choice(_) | Value::Text(_), _) => return None,
    })
}

fn value(project: &Project, datum: &Datum) -> Option<Value> {
    Some(match *datum {
        Datum::Flag(flag) => Value::Flag(flag),
        Datum::Number(number) => Value::Number(number),
        Datum::Point { x, y, z } => Value::Point([x, y, z]),
        Datum::Entity(entity) => Value::Entity(entity.map(Id::to_bits)),
        Datum::Option(option) => {
            let position = |entry: &wits_model::Entry| entry.kind.options().iter().position(|it| it.id == option);
            Value::Choice(project.vocabulary.iter().find_map(position)? as u32)
        }
    })
}
