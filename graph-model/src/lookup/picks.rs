//! A designer's choice of action as code.

use crate::data::moves::{Call, Operand};
use crate::data::{Datum, Entry, EntryKind, Project, Type};
use crate::syntax::{quote, quote_text};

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
                quote(&project.choice_options(choice).iter().find(|it| it.id == *option)?.name).into()
            }
            (Self::Text(text), Type::Text) => quote_text(text),
            (Self::Value(entry), _) => {
                let entry = project.vocabulary.get(*entry)?;
                (entry.kind.variable()?.ty() == ty).then(|| quote(&entry.name))?.into()
            }
            _ => return None,
        })
    }
}
