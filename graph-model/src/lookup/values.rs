//! Starting values and variants' values, beside the entries that they are for.

use crate::base::Id;
use crate::data::{Entry, EntryKind, Project, Range, Variable, VariantValue};

impl Project {
    /// The settings that a variant can give a value, in shown order. An entity is always none until the game sets it.
    pub fn variable_settings(&self) -> Vec<(&Entry, &Variable)> {
        let settings = self.vocabulary.ordered().into_iter().filter_map(|entry| match &entry.kind {
            EntryKind::Setting(variable) if *variable != Variable::Entity => Some((entry, variable)),
            _ => None,
        });
        settings.collect()
    }

    /// What to call an agent's variant, or its having none.
    pub fn variant_name(&self, variant: Option<Id>) -> String {
        variant.map_or("no variant".to_owned(), |variant| self.name_of(variant))
    }
}

impl VariantValue {
    /// The designer's own value. None for an entity, and for a choice with no options.
    pub fn usual(variable: &Variable, project: &Project) -> Option<Self> {
        Some(match *variable {
            Variable::Flag(on) => Self::Flag(on),
            Variable::Number { default, .. } => Self::Number(default),
            Variable::Choice { choice, default } => {
                let options = project.choice_options(choice);
                Self::Option(options.iter().find(|it| Some(it.id) == default).or(options.first())?.id)
            }
            Variable::Point([x, y, z]) => Self::Point { x, y, z },
            Variable::Entity => return None,
        })
    }

    /// Whether it is of the setting's type.
    pub fn suits(self, variable: &Variable, project: &Project) -> bool {
        match (self, variable) {
            (Self::Option(option), Variable::Choice { choice, .. }) => {
                project.choice_options(*choice).iter().any(|it| it.id == option)
            }
            (Self::Flag(_), Variable::Flag(_))
            | (Self::Number(_) | Self::Between(_), Variable::Number { .. })
            | (Self::Point { .. }, Variable::Point(_)) => true,
            _ => false,
        }
    }

    /// As a designer reads it: "yes", "4 to 6 m".
    pub fn text(self, setting: Id, project: &Project) -> String {
        let unit = match project.vocabulary.get(setting).and_then(|entry| entry.kind.variable()) {
            Some(Variable::Number { unit, .. }) => unit.as_str(),
            _ => "",
        };
        match self {
            Self::Flag(on) => Variable::Flag(on).starting_value(project),
            Self::Number(number) => format!("{number} {unit}").trim_end().to_owned(),
            Self::Between(Range { min, max }) => format!("{min} to {max} {unit}").trim_end().to_owned(),
            Self::Point { x, y, z } => Variable::Point([x, y, z]).starting_value(project),
            Self::Option(option) => project.option_name(option).unwrap_or("a deleted option").to_owned(),
        }
    }
}

impl Variable {
    /// As a designer reads it: "yes", "8 m".
    pub fn starting_value(&self, project: &Project) -> String {
        match self {
            Self::Flag(on) => if *on { "yes" } else { "no" }.to_owned(),
            Self::Number { default, unit, .. } => format!("{default} {unit}").trim_end().to_owned(),
            Self::Point([x, y, z]) => format!("{x}, {y}, {z}"),
            Self::Entity => "none".to_owned(),
            Self::Choice { choice, default } => {
                let options = project.choice_options(*choice);
                let option = options.iter().find(|option| default.is_none_or(|default| default == option.id));
                option.map(|option| option.name.clone()).unwrap_or_default()
            }
        }
    }
}
