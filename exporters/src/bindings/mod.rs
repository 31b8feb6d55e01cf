//! Source code that names a project's vocabulary. Each language is a module.
//!
//! The code holds only numbers and a contract. `wits_runtime::bind` checks exports against it.

pub mod c;
pub mod csharp;
mod identifiers;
pub mod rust;
mod source;

use wits_model::{Id, Project, Variable};
use wits_runtime::bind::{Binding, Kind};
use wits_runtime::tools::{Item, Shape};
use wits_runtime::{Program, Role, Type};

/// All that bindings name, in the order of their numbers.
pub struct Vocabulary {
    contract: Vec<String>,
    brains: Vec<Thing>,
    choices: Vec<Thing>,
    values: Vec<Thing>,
    lists: Vec<Thing>,
    events: Vec<Thing>,
    actions: Vec<Thing>,
    variants: Vec<Thing>,
}

struct Thing {
    id: u64,
    name: String,
    shape: Shape,
    /// A sentence or two for its comment, in the designer's own characters.
    about: String,
    parts: Vec<Thing>,
    reports: Vec<Thing>,
}

impl Vocabulary {
    /// `program` is the project's export, with its names.
    pub fn of(project: &Project, program: &Program) -> Self {
        let binding = Binding::plain(program);
        let all = |kind| binding.items(kind).iter().map(|item| Thing::of(project, program, item, item)).collect();
        Self {
            contract: binding.contract(),
            brains: all(Kind::Brain),
            choices: all(Kind::Choice),
            values: all(Kind::Value),
            lists: all(Kind::List),
            events: all(Kind::Event),
            actions: all(Kind::Action),
            variants: all(Kind::Variant),
        }
    }
}

impl Thing {
    fn of(project: &Project, program: &Program, item: &Item, owner: &Item) -> Self {
        let entry = |item: &Item| project.vocabulary.get(Id::from_bits(item.id));
        let name = program.name(item.id).unwrap_or_default().to_owned();
        let field = entry(owner).and_then(|it| it.kind.fields().iter().find(|field| field.id.to_bits() == item.id));
        let unit = match entry(item).and_then(|entry| entry.kind.variable()) {
            Some(Variable::Number { unit, .. }) => unit,
            _ => field.map_or("", |field| &field.unit),
        };
        let noun = match item.shape {
            Shape::Carried(_) => "sense",
            Shape::Reported(_) => "memory",
            Shape::Action { lasting: true } => "lasting action",
            shape => shape.noun(),
        };
        let measure = match item.shape {
            Shape::List { most } => format!(", of at most {most} records"),
            _ if unit.is_empty() => String::new(),
            _ => format!(", in {unit}"),
        };
        let of_variant = project.variants.get(Id::from_bits(item.id)).map_or("", |variant| &variant.description);
        let description = entry(item).map_or(of_variant, |entry| &entry.description);
        let about = format!("The {noun} {name}{measure}. {description}").trim_end().to_owned();
        let inner = |parts: &[Item]| parts.iter().map(|part| Self::of(project, program, part, item)).collect();
        Self { id: item.id, name, shape: item.shape, about, parts: inner(&item.parts), reports: inner(&item.reports) }
    }

    /// For a thing that holds one value.
    fn ty(&self) -> Type {
        self.shape.ty().unwrap_or(Type::Flag)
    }

    fn is_lasting(&self) -> bool {
        self.shape == Shape::Action { lasting: true }
    }

    fn is_fact(&self) -> bool {
        matches!(self.shape, Shape::Value(Role::Fact, _))
    }

    /// Whether the game has to work it out.
    fn is_sensed(&self) -> bool {
        matches!(self.shape, Shape::Value(Role::Sense, _) | Shape::List { .. })
    }

    fn most_records(&self) -> usize {
        if let Shape::List { most } = self.shape { most } else { 0 }
    }
}
