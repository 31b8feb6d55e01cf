//! Variants.

use super::by_id::ById;
use super::mirror::{Mirror, SavedRange, mirror};
use super::scalars::Number;
use crate::base::Id;
use crate::data::{Variant, VariantValue};

mirror! {
    item SavedVariant "Variant" "a variant" of Variant { name: String }
    optional { description: String, values: ById<SavedVariantValue> }
}
mirror! {
    enum SavedVariantValue "VariantValue" of VariantValue {
        Flag(flag: bool), Number(number: Number), Between(range: SavedRange), Option(option: Id),
        Point { x: Number, y: Number, z: Number },
    }
}
