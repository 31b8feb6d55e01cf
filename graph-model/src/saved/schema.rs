//! A JSON Schema of the saved form. Most of it is derived; these are the types that write themselves.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::by_id::ById;
use super::project::{KIND, ProjectFile};
use super::scalars::{Lines, Number};
use super::scene::SavedGround;
use super::waivers::SavedKind;
use super::world::SavedStats;
use super::{FORMAT, print};
use crate::base::Id;
use crate::data::WarningKind;
use crate::data::scene::Stat;

const ID: &str = "^[0-9a-fA-F]{12}$";

pub fn schema() -> String {
    let mut schema = schemars::schema_for!(ProjectFile).to_value();
    schema["title"] = "A Wits project".into();
    schema["properties"]["wits"] = serde_json::json!({"const": KIND});
    schema["properties"]["format"] = serde_json::json!({"const": FORMAT});
    print::pretty(&schema)
}

macro_rules! schemas {
    ($($saved:ty as $name:literal => $schema:tt,)+) => {$(
        impl JsonSchema for $saved {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )+};
}

schemas! {
    Id as "Id" => {"type": "string", "pattern": ID},
    Lines as "Lines" => {"type": "array", "items": {"type": "string"}},
    Number as "Number" => {"anyOf": [{"type": "number"}, {"enum": ["inf", "-inf", "NaN"]}]},
    SavedGround as "Ground" => {"type": "array", "items": {"type": "string", "pattern": "^[.,~#]+$"}},
    SavedStats as "Stats" => {
        "type": "object",
        "propertyNames": {"enum": Stat::ALL.iter().map(|stat| stat.key()).collect::<Vec<_>>()},
        "additionalProperties": {"$ref": "#/$defs/Number"},
    },
    SavedKind as "WarningKind" => {"enum": WarningKind::ALL.iter().map(|kind| kind.key()).collect::<Vec<_>>()},
}

impl<T: JsonSchema> JsonSchema for ById<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}ById", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "object",
            "propertyNames": {"pattern": ID},
            "additionalProperties": generator.subschema_for::<T>(),
        })
    }
}
