//! What the designer chooses for an agent that they have taken over.

use super::Datum;
use crate::language::quote;
use crate::{Entry, EntryKind, Id, Project, Type};

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// With none it waits.
    pub call: Option<Call>,
    pub manner: Manner,
    /// What it sensed. An edit may make the run go another way, and this is still what was answered.
    pub seen: Vec<Seen>,
}

/// A lasting action, with an argument for each of its parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub action: Id,
    pub arguments: Vec<Operand>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Given(Datum),
    Text(String),
    /// A sense or a setting, which is read as the action starts.
    Value(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// With time to think.
    Paused,
    /// While the world ran, and so in answer to what was a moment before.
    Playing,
    /// The editor gave an earlier answer again.
    Repeated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub sense: Id,
    pub value: Datum,
}

impl Pick {
    pub(super) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        let relink = |datum: &mut Datum| {
            if let Datum::Option(option) = datum {
                *option = replaced(*option);
            }
        };
        for Seen { sense, value } in &mut self.seen {
            *sense = replaced(*sense);
            relink(value);
        }
        let Some(Call { action, arguments }) = &mut self.call else { return };
        *action = replaced(*action);
        for argument in arguments {
            match argument {
                Operand::Given(datum) => relink(datum),
                Operand::Value(entry) => *entry = replaced(*entry),
                Operand::Text(_) => {}
            }
        }
    }

    /// About the bytes that it points to.
    pub fn weight(&self) -> usize {
        size_of_val(&self.seen[..]) + self.call.as_ref().map_or(0, |call| size_of_val(&call.arguments[..]))
    }
}

impl Call {
    /// As a line of an activity, such as `move_to(home)`. None if it no longer fits the project.
    pub fn code(&self, project: &Project) -> Option<String> {
        let is_lasting = |entry: &&Entry| matches!(&entry.kind, EntryKind::Action(action) if action.lasting);
        let action = project.vocabulary.get(self.action).filter(is_lasting)?;
        let fields = Some(action.kind.fields()).filter(|fields| fields.len() == self.arguments.len())?;
        let arguments = self.arguments.iter().zip(fields).map(|(argument, field)| argument.code(project, field.ty));
        Some(format!("{}({})", quote(&action.name), arguments.collect::<Option<Vec<_>>>()?.join(", ")))
    }
}

impl Operand {
    /// None if it is not of this type.
    pub fn code(&self, project: &Project, ty: Type) -> Option<String> {
        let number = |number: &f32| number.is_finite().then(|| number.to_string());
        Some(match (self, ty) {
            (Self::Given(Datum::Flag(flag)), Type::Flag) => if *flag { "yes" } else { "no" }.to_owned(),
            (Self::Given(Datum::Number(it)), Type::Number) => number(it)?,
            (Self::Given(Datum::Point { x, y, z }), Type::Point) => {
                format!("point({}, {}, {})", number(x)?, number(y)?, number(z)?)
            }
            (Self::Given(Datum::Entity(None)), Type::Entity) => "none".to_owned(),
            (Self::Given(Datum::Option(option)), Type::Choice(choice)) => {
                quote(&project.vocabulary.get(choice)?.kind.options().iter().find(|it| it.id == *option)?.name).into()
            }
            (Self::Text(text), Type::Text) => crate::language::quote_text(text),
            (Self::Value(entry), _) => {
                let entry = project.vocabulary.get(*entry)?;
                (entry.kind.variable()?.ty() == ty).then(|| quote(&entry.name))?.into()
            }
            _ => return None,
        })
    }
}
