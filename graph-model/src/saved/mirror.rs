//! For saved types that follow their model field by field. The macros write both conversions, and these stop compiling
//! when the model gains a field or a variant, so that none is ever left out of the file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::by_id::{ById, SavedItem};
use super::scalars::{Lines, Number};
use crate::base::{Code, Id, Table};
use crate::data::graph::Activity;
use crate::data::{Position, Range};

pub(super) trait Mirror {
    type Of;

    fn save(model: &Self::Of) -> Self;
    fn load(self) -> Self::Of;
}

macro_rules! same {
    ($($plain:ty),+) => {$(
        impl Mirror for $plain {
            type Of = Self;

            fn save(model: &Self) -> Self {
                model.to_owned()
            }

            fn load(self) -> Self {
                self
            }
        }
    )+};
}
same!(bool, u32, String, Id);

impl Mirror for Number {
    type Of = f32;

    fn save(model: &f32) -> Self {
        Self(*model)
    }

    fn load(self) -> f32 {
        self.0
    }
}

impl Mirror for Lines {
    type Of = Code;

    fn save(model: &Code) -> Self {
        Self(model.clone())
    }

    fn load(self) -> Code {
        self.0
    }
}

impl<T: Mirror> Mirror for Option<T> {
    type Of = Option<T::Of>;

    fn save(model: &Self::Of) -> Self {
        model.as_ref().map(T::save)
    }

    fn load(self) -> Self::Of {
        self.map(T::load)
    }
}

impl<T: Mirror> Mirror for Vec<T> {
    type Of = Vec<T::Of>;

    fn save(model: &Self::Of) -> Self {
        model.iter().map(T::save).collect()
    }

    fn load(self) -> Self::Of {
        self.into_iter().map(T::load).collect()
    }
}

impl<T: Mirror> Mirror for ById<T> {
    type Of = BTreeMap<Id, T::Of>;

    fn save(model: &Self::Of) -> Self {
        Self(model.iter().map(|(id, value)| (*id, T::save(value))).collect())
    }

    fn load(self) -> Self::Of {
        self.0.into_iter().map(|(id, value)| (id, value.load())).collect()
    }
}

/// A table.
#[derive(Serialize, Deserialize, schemars::JsonSchema, PartialEq)]
#[serde(transparent)]
#[schemars(inline)]
pub(super) struct Items<T>(ById<T>);

impl<T> Default for Items<T> {
    fn default() -> Self {
        Self(ById::default())
    }
}

impl<T: SavedItem> Mirror for Items<T> {
    type Of = Table<T::Item>;

    fn save(model: &Self::Of) -> Self {
        Self(ById::of(model))
    }

    fn load(self) -> Self::Of {
        self.0.into_table()
    }
}

/// Two numbers in square brackets.
macro_rules! pairs {
    ($($saved:ident $title:literal of $model:path { $first:ident, $second:ident };)+) => {$(
        #[derive(Serialize, Deserialize, schemars::JsonSchema, PartialEq)]
        #[schemars(rename = $title)]
        pub(super) struct $saved([Number; 2]);

        impl Mirror for $saved {
            type Of = $model;

            fn save(model: &$model) -> Self {
                Self([Number(model.$first), Number(model.$second)])
            }

            fn load(self) -> $model {
                $model { $first: self.0[0].0, $second: self.0[1].0 }
            }
        }
    )+};
}
pairs! {
    SavedPosition "Position" of Position { x, y };
    SavedRange "Range" of Range { min, max };
}

/// The fields after `optional` are left out of the file while they have their defaults. An `item` has an order too, and
/// its id is its key.
macro_rules! mirror {
    (@fields $(#[$attribute:meta])* $saved:ident $title:literal $what:literal { $($field:ident: $ty:ty),* } { $($rest:ident: $rest_ty:ty),* }) => {
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, PartialEq)]
        #[serde(deny_unknown_fields, expecting = $what)]
        #[schemars(rename = $title)]
        $(#[$attribute])*
        pub(super) struct $saved {
            $($field: $ty,)*
            $(#[serde(default, skip_serializing_if = "super::scalars::is_default")] $rest: $rest_ty,)*
        }
    };
    ($(#[$attribute:meta])* struct $saved:ident $title:literal $what:literal of $model:ident { $($field:ident: $ty:ty),* $(,)? }
        optional { $($rest:ident: $rest_ty:ty),* $(,)? }) => {
        mirror!(@fields $(#[$attribute])* $saved $title $what { $($field: $ty),* } { $($rest: $rest_ty),* });

        impl Mirror for $saved {
            type Of = $model;

            fn save($model { $($field,)* $($rest,)* }: &$model) -> Self {
                Self { $($field: Mirror::save($field),)* $($rest: Mirror::save($rest),)* }
            }

            fn load(self) -> $model {
                $model { $($field: self.$field.load(),)* $($rest: self.$rest.load(),)* }
            }
        }
    };
    (item $saved:ident $title:literal $what:literal of $model:ident { $($field:ident: $ty:ty),* $(,)? }
        optional { $($rest:ident: $rest_ty:ty),* $(,)? }) => {
        mirror!(@fields $saved $title $what { $($field: $ty,)* order: i64 } { $($rest: $rest_ty),* });

        impl super::by_id::SavedItem for $saved {
            type Item = $model;

            fn of($model { id: _, order, $($field,)* $($rest,)* }: &$model) -> Self {
                Self { order: order.0, $($field: Mirror::save($field),)* $($rest: Mirror::save($rest),)* }
            }

            fn into_item(self, id: Id) -> $model {
                $model { id, order: $crate::Order(self.order), $($field: self.$field.load(),)* $($rest: self.$rest.load(),)* }
            }
        }
    };
    ($(#[$attribute:meta])* enum $saved:ident $title:literal of $model:ident {
        $($(#[$mark:meta])* $variant:ident $({ $($field:ident: $ty:ty),+ })? $(($inner:ident: $inner_ty:ty))?),+ $(,)?
    }) => {
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, PartialEq)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        #[schemars(rename = $title)]
        $(#[$attribute])*
        pub(super) enum $saved {
            $($(#[$mark])* $variant $({ $($field: $ty),+ })? $(($inner_ty))?,)+
        }

        impl Mirror for $saved {
            type Of = $model;

            fn save(model: &$model) -> Self {
                match model {
                    $($model::$variant $({ $($field),+ })? $(($inner))? => {
                        Self::$variant $({ $($field: Mirror::save($field)),+ })? $((Mirror::save($inner)))?
                    })+
                }
            }

            fn load(self) -> $model {
                match self {
                    $(Self::$variant $({ $($field),+ })? $(($inner))? => {
                        $model::$variant $({ $($field: $field.load()),+ })? $(($inner.load()))?
                    })+
                }
            }
        }
    };
}
pub(super) use mirror;

mirror! {
    #[derive(Default)]
    struct SavedActivity "Activity" "an activity" of Activity {} optional { code: Lines, committed: bool }
}
