//! One value of any type that can be stored.

use crate::base::Id;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Flag(bool),
    Number(f32),
    Option(Id),
    Point { x: f32, y: f32, z: f32 },
    Entity(Option<Id>),
}

impl Datum {
    pub(super) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        if let Self::Option(option) = self {
            *option = replaced(*option);
        }
    }
}
