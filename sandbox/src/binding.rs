//! An export, with the keys by which the sandbox's table reaches it.

use glam::Vec2;
use wits_model::world::{Action, Column, Event, List, Sense};
use wits_model::{EntryKind, Id, Project, Type, UpAxis};
use wits_runtime::{ActionKey, Brain, EventKey, ListKey, LoadError, Program, Value, ValueKey};

/// One version of a project's brains, ready to run.
#[derive(Debug)]
pub struct Brains {
    pub(crate) program: Program,
    pub(crate) up: UpAxis,
    pub(crate) senses: Vec<(ValueKey, Sense)>,
    pub(crate) lists: Vec<BoundList>,
    pub(crate) events: Vec<(EventKey, Event)>,
    /// Made once, so that all agents of a brain share its layout.
    brains: Vec<Brain>,
    actions: Vec<(ActionKey, Action)>,
}

#[derive(Debug)]
pub(crate) struct BoundList {
    pub key: ListKey,
    pub list: List,
    pub most: usize,
    /// A column that the sandbox does not know holds the plainest value of its type.
    pub columns: Vec<(Option<Column>, Type)>,
}

impl Brains {
    /// `export` must be of `project`, whose vocabulary says what each name means.
    pub fn load(project: &Project, export: &[u8]) -> Result<Self, LoadError> {
        let program = Program::load_whole(export)?;
        let (senses, lists, events, actions) = Default::default();
        let (up, brains) = (project.options.up, program.brains().collect());
        let mut brains = Self { program, up, brains, senses, lists, events, actions };
        for entry in project.vocabulary.ordered() {
            let (program, id) = (&brains.program, entry.id.to_bits());
            brains.senses.extend(program.value_by_id(id).zip(Sense::bound_to(entry)));
            brains.events.extend(program.event_by_id(id).zip(Event::bound_to(entry)));
            brains.actions.extend(program.action_by_id(id).zip(Action::bound_to(entry)));
            if let (EntryKind::List(shape), Some(key), Some(list)) =
                (&entry.kind, program.list_by_id(id), List::bound_to(entry))
            {
                let columns = shape.fields.iter().map(|field| (Column::bound_to(field), field.ty)).collect();
                brains.lists.push(BoundList { key, list, most: shape.most as usize, columns });
            }
        }
        Ok(brains)
    }

    pub(crate) fn action(&self, key: ActionKey) -> Option<Action> {
        self.actions.iter().find(|(bound, _)| *bound == key).map(|(_, action)| *action)
    }

    pub(crate) fn brain(&self, id: Id) -> Option<&Brain> {
        self.brains.iter().find(|brain| brain.id() == id.to_bits())
    }
}

/// A place on the floor as a brain's point.
pub(crate) fn lifted(at: Vec2, up: UpAxis) -> Value {
    Value::Point(match up {
        UpAxis::Y => [at.x, 0.0, at.y],
        UpAxis::Z => [at.x, at.y, 0.0],
    })
}

/// The place on the floor under a brain's point.
pub(crate) fn grounded([x, y, z]: [f32; 3], up: UpAxis) -> Vec2 {
    Vec2::new(x, if up == UpAxis::Y { z } else { y })
}

/// No, zero, the first option or none.
pub fn plainest(ty: Type) -> Value {
    match ty {
        Type::Flag => Value::Flag(false),
        Type::Number => Value::Number(0.0),
        Type::Choice(_) => Value::Choice(0),
        Type::Point => Value::Point([0.0; 3]),
        Type::Entity | Type::Text => Value::Entity(None),
    }
}
