//! An action that the designer asks for in a brain's place.

use wits_model::Id;
use wits_model::testing::{Call, Datum, Operand};
use wits_runtime::{Op, Ticket, Type, Value};

use super::Mind;
use crate::agent::tasks::Arguments;
use crate::{Given, Task, What};

impl Mind {
    /// With the line for the log. None if an edit has made the call unfit.
    pub fn task_for(&self, call: &Call, ticket: Ticket) -> Option<(Task, What)> {
        let bound = self.brains.actions.iter().find(|bound| bound.entry == call.action)?;
        let parameters =
            Some(self.brains.program.parameters(bound.key)).filter(|it| it.len() == call.arguments.len())?;
        let given = parameters.zip(&call.arguments).map(|(parameter, argument)| self.given(argument, parameter.ty));
        let given: Vec<Given> = given.collect::<Option<_>>()?;
        // The program has no key for text that no graph holds.
        let value = |given: &Given| if let Given::Value(value) = given { *value } else { Value::Flag(false) };
        let mut arguments = Arguments::of(&given.iter().map(value).collect::<Vec<_>>(), bound, &self.brains);
        arguments.text = given.iter().find_map(|it| if let Given::Text(text) = it { Some(text.clone()) } else { None });
        let started = What::Command { op: Op::Start, action: call.action, arguments: given };
        Some((Task::new(call.action, bound.doing, Some(ticket), arguments), started))
    }

    fn given(&self, argument: &Operand, ty: Type) -> Option<Given> {
        let program = &self.brains.program;
        Some(Given::Value(match (argument, ty) {
            (Operand::Text(text), Type::Text) => return Some(Given::Text(text.as_str().into())),
            (Operand::Value(entry), _) => {
                self.agent.get(program.value_by_id(entry.to_bits()).filter(|key| program.value_type(*key) == ty)?)
            }
            (Operand::Given(Datum::Flag(flag)), Type::Flag) => Value::Flag(*flag),
            (Operand::Given(Datum::Number(number)), Type::Number) => Value::Number(*number),
            (Operand::Given(Datum::Point { x, y, z }), Type::Point) => Value::Point([*x, *y, *z]),
            (Operand::Given(Datum::Entity(entity)), Type::Entity) => Value::Entity(entity.map(Id::to_bits)),
            (Operand::Given(Datum::Option(option)), Type::Choice(choice)) => {
                Value::Choice(program.options(choice).position(|id| id == option.to_bits())? as u32)
            }
            _ => return None,
        }))
    }
}
