//! A command's arguments, as the sandbox's row names them.

use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_runtime::Value;

use crate::Brains;
use crate::agent::binding::{BoundAction, grounded};
use crate::laws::sane;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Arguments {
    pub point: Option<Vec2>,
    /// The outer is None when the action has no such parameter, and the inner when it was given none.
    pub entity: Option<Option<Id>>,
    pub text: Option<Arc<str>>,
    numbers: Vec<(&'static str, f32)>,
    /// All but the target, in order, for an action that passes them on.
    pub message: Vec<Value>,
}

impl Arguments {
    pub fn of(values: &[Value], bound: &BoundAction, brains: &Brains) -> Self {
        let mut arguments = Self { message: values.to_vec(), ..Self::default() };
        for (parameter, position) in &bound.parameters {
            match values.get(*position) {
                Some(Value::Point(point)) => arguments.point = Some(grounded(*point, brains.up)),
                Some(Value::Entity(entity)) => {
                    arguments.entity = Some(entity.map(Id::from_bits));
                    arguments.message.remove(*position);
                }
                Some(Value::Text(text)) => arguments.text = Some(brains.program.text(*text).into()),
                Some(Value::Number(number)) => arguments.numbers.push((parameter.name, sane(*number))),
                _ => {}
            }
        }
        arguments
    }

    pub fn target(&self) -> Option<Id> {
        self.entity.flatten()
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        self.numbers.iter().find(|(own, _)| *own == name).map(|(_, number)| *number)
    }
}
