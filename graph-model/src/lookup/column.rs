//! What the sandbox can say of each thing in a list.

use crate::base::Id;
use crate::data::scene::Tag;
use crate::data::{Field, Project, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Thing,
    Position,
    Distance,
    Speed,
    Progress,
    Duration,
    Attribute(Id),
    Free,
    Open,
    Enemy,
    Tagged(Tag),
}

const NAMED: [(Column, &str, Type, &str); 9] = [
    (Column::Thing, "thing", Type::Entity, ""),
    (Column::Position, "position", Type::Point, ""),
    (Column::Distance, "distance", Type::Number, "m"),
    (Column::Speed, "speed", Type::Number, "m/s"),
    (Column::Progress, "progress", Type::Number, "m"),
    (Column::Duration, "duration", Type::Number, "s"),
    (Column::Free, "free", Type::Flag, ""),
    (Column::Open, "open", Type::Flag, ""),
    (Column::Enemy, "hostile", Type::Flag, ""),
];

impl Column {
    /// A thing is only one entity and has only one position, whatever they are called. The rest go by name: any other
    /// number is an attribute, and any other flag a tag.
    pub fn bound_to(field: &Field, project: &Project) -> Option<Self> {
        let is_meant = |name: &str| matches!(field.ty, Type::Entity | Type::Point) || name == field.name;
        let attribute = project.attribute_named(&field.name).filter(|_| field.ty == Type::Number);
        (attribute.map(|attribute| Self::Attribute(attribute.id)))
            .or_else(|| NAMED.iter().find(|(_, name, ty, _)| *ty == field.ty && is_meant(name)).map(|named| named.0))
            .or_else(|| Tag::of(&field.name).filter(|_| field.ty == Type::Flag).map(Self::Tagged))
    }

    /// A field for each column that has a name of its own, and for each attribute.
    pub fn fields(project: &Project) -> impl Iterator<Item = Field> {
        let names = NAMED.iter().map(|named| named.1).chain(project.all_attributes().map(|it| it.name.as_str()));
        names.map(Self::field)
    }

    /// The field that binds to the column or the attribute of this name.
    pub(super) fn field(name: &str) -> Field {
        let (ty, unit) = NAMED.iter().find(|named| named.1 == name).map_or((Type::Number, ""), |it| (it.2, it.3));
        Field { unit: unit.to_owned(), ..Field::new(name, ty) }
    }
}
