//! The numbers that bodies and objects have.

use std::sync::LazyLock;

use crate::base::{Id, Order};
use crate::data::Range;

/// Every body and object has every attribute. Its kind may give it another start and drift.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub description: String,
    pub range: Range,
    pub start: f32,
    /// What a living body's changes by in a second. An object's stays, unless its kind says otherwise.
    pub drift: f32,
    /// The end of the range at which a body dies.
    pub fatal: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Lowest,
    Highest,
}

crate::base::item!(Attribute);

pub(crate) static BUILT_IN: LazyLock<[Attribute; 3]> = LazyLock::new(|| {
    let of = |id, name: &str, start, fatal, description: &str| {
        let (range, description) = (Range { min: 0.0, max: Attribute::GREATEST }, description.to_owned());
        Attribute { id, range, start, fatal, description, ..Attribute::new(name, Order::default()) }
    };
    [
        of(Attribute::HEALTH, "health", FULL_HEALTH, Some(End::Lowest), "It is full at the start."),
        of(Attribute::AMMO, "ammo", FULL_AMMO, None, "The shots in its gun. It is full at the start."),
        of(Attribute::AMOUNT, "amount", 0.0, None, "What a body carries, or what an object has left."),
    ]
});

impl Attribute {
    pub const HEALTH: Id = Id::from_bits(0xffff_ffff_ff01);
    pub const AMMO: Id = Id::from_bits(0xffff_ffff_ff02);
    pub const AMOUNT: Id = Id::from_bits(0xffff_ffff_ff03);
    /// No attribute is further from zero.
    pub const GREATEST: f32 = 1_000_000.0;

    pub fn new(name: impl Into<String>, order: Order) -> Self {
        let (name, description, range) = (name.into(), String::new(), Range { min: 0.0, max: 100.0 });
        Self { id: Id::fresh(), order, name, description, range, start: 0.0, drift: 0.0, fatal: None }
    }
}

/// A plain body's health when unhurt.
pub(crate) const FULL_HEALTH: f32 = 100.0;
/// The shots in a plain body's loaded gun.
pub(crate) const FULL_AMMO: f32 = 12.0;
