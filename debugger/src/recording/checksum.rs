//! One number for all that has shown in a run so far.

use wits_model::Id;
use wits_runtime::Value;
use wits_sandbox::{Given, Happening, What, World};

/// Adds one tick to a sum of all that shows in a run: where bodies are, and what brains choose and ask for. A change to
/// a memory or a setting counts only once it has led to something. Recordings hold these sums, so they must not change.
pub(crate) fn checksum(before: u32, world: &World, happenings: &[Happening]) -> u32 {
    let mut sum = Sum(before.into());
    for body in &world.stage().bodies {
        [body.at.x, body.at.y, body.facing.x, body.health()].into_iter().for_each(|number| sum.number(number));
    }
    for Happening { who, what, .. } in happenings {
        let Some((sort, item)) = showing(what) else { continue };
        [who.to_bits(), sort, item.map_or(0, Id::to_bits)].into_iter().for_each(|word| sum.add(word));
        if let What::Command { arguments, .. } = what {
            arguments.iter().for_each(|given| sum.given(given));
        }
    }
    (sum.0 >> 32) as u32
}

pub(super) fn showing(what: &What) -> Option<(u64, Option<Id>)> {
    Some(match what {
        What::Entered(node) | What::Resumed(node) | What::Chose(node) | What::Fired(node) => (1, Some(*node)),
        What::Command { op, action, .. } => (2 + *op as u64, Some(*action)),
        What::Died => (6, None),
        _ => return None,
    })
}

struct Sum(u64);

impl Sum {
    fn add(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn number(&mut self, number: f32) {
        // Processors differ in which NaN they make.
        self.add(if number.is_nan() { 1 } else { number.to_bits().into() });
    }

    fn given(&mut self, given: &Given) {
        match given {
            Given::Text(text) => text.bytes().for_each(|byte| self.add(byte.into())),
            Given::Value(Value::Flag(flag)) => self.add((*flag).into()),
            Given::Value(Value::Number(number)) => self.number(*number),
            Given::Value(Value::Choice(option)) => self.add((*option).into()),
            Given::Value(Value::Point(point)) => point.iter().for_each(|part| self.number(*part)),
            Given::Value(Value::Entity(entity)) => self.add(entity.unwrap_or(0)),
            Given::Value(Value::Text(_)) => {}
        }
    }
}
