//! The small values that every part of the saved form uses.

use std::fmt;

use serde::de::{self, SeqAccess, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::{Code, Id};

/// For `skip_serializing_if`: defaults are left out of the file.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// Steps, saved as a list of lines so that a change to one step is a change to one line of the file.
#[derive(Default, PartialEq)]
pub(super) struct Lines(pub Code);

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.split('\n'))
    }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(LinesVisitor)
    }
}

struct LinesVisitor;

impl<'de> de::Visitor<'de> for LinesVisitor {
    type Value = Lines;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of lines in square brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Lines, A::Error> {
        let lines: Result<Vec<String>, _> = std::iter::from_fn(|| list.next_element().transpose()).collect();
        Ok(Lines(lines?.join("\n")))
    }
}

/// Any `f32`, in the fewest digits that read back the same. Those that JSON lacks are `"inf"`, `"-inf"` and `"NaN"`.
#[derive(Clone, Copy, Default)]
pub(super) struct Number(pub f32);

// By bits, so that -0 is not left out as a default.
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = self.0.to_string();
        match digits.parse::<serde_json::Number>() {
            Ok(number) => number.serialize(serializer),
            Err(_) => serializer.serialize_str(&digits),
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberVisitor)
    }
}

struct NumberVisitor;

impl de::Visitor<'_> for NumberVisitor {
    type Value = Number;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Number, E> {
        Ok(Number(number as f32))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Number, E> {
        Ok(Number(number as f32))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Number, E> {
        // Going through the digits rounds once, where a cast would round a second time.
        let narrowed = number.to_string().parse().ok().filter(|narrowed: &f32| narrowed.is_finite());
        narrowed
            .map(Number)
            .ok_or_else(|| E::custom(format!("{number:e} is beyond the largest number, {:e}", f32::MAX)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Number, E> {
        match text {
            "inf" => Ok(Number(f32::INFINITY)),
            "-inf" => Ok(Number(f32::NEG_INFINITY)),
            "NaN" => Ok(Number(f32::NAN)),
            _ => Err(E::invalid_type(Unexpected::Str(text), &self)),
        }
    }
}
