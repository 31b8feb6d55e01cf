//! Giving an agent the settings of a variant, or of a blend of two.

use core::borrow::Borrow;

use crate::agent::Writable;
use crate::block::Words;
use crate::data::random::{fraction, mix};
use crate::format::{Preset, Variable, Variant};
use crate::{Agent, InputError, Value, VariantKey};

impl<H: Writable> Agent<H> {
    /// Gives it a variant's settings, or with None the designer's own. This writes every setting that any variant
    /// mentions, and no other.
    ///
    /// Where the variant has a range, the agent's seed decides its place in it. That is the same every time, differs
    /// from setting to setting, and takes nothing from its random stream.
    ///
    /// ```
    /// use wits_runtime::{Program, Value};
    ///
    /// # fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let program = Program::load(include_bytes!("../../examples/sentry.witsb"))?;
    /// let mut sentry = program.brain("Sentry").ok_or("no such brain")?.agent(7);
    /// let patience = program.value("patience").ok_or("no such setting")?;
    /// let rookie = program.variant("Rookie").ok_or("no such variant")?;
    /// let veteran = program.variant("Veteran").ok_or("no such variant")?;
    ///
    /// sentry.set_variant(veteran)?;
    /// assert_eq!(sentry.get(patience), Value::Number(9.0));
    /// sentry.blend(Some(rookie), Some(veteran), 0.5)?;
    /// assert_eq!(sentry.get(patience), Value::Number(5.0));
    /// # Ok(()) }
    /// ```
    pub fn set_variant(&mut self, variant: impl Into<Option<VariantKey>>) -> Result<(), InputError> {
        let variant = variant.into();
        self.blend(variant, variant, 0.0)
    }

    /// Gives it settings that lie a `share` of the way from one [variant](Self::set_variant) to another. Numbers and
    /// points move evenly, and flags and choices switch at a half. The share is kept from 0 to 1, and NaN counts as 0.
    pub fn blend(&mut self, from: Option<VariantKey>, to: Option<VariantKey>, share: f32) -> Result<(), InputError> {
        let plan = &self.brain.borrow().0;
        let find = |key: VariantKey| plan.logic().variants.get(key.0).ok_or(InputError::ForeignKey);
        let ends = [from.map(find).transpose()?, to.map(find).transpose()?];
        let nature = plan.header.nature.map_or(0, |at| self.block[at]);
        for setting in plan.program.0.varied.iter().copied() {
            let (variable, Some(at)) = (&plan.logic().values[setting], plan.header.values[setting]) else { continue };
            let [from, to] = ends.map(|end| value_in(end, setting, variable, nature));
            self.block.set_value(at, variable.ty(), blended(from, to, share));
        }
        Ok(())
    }
}

fn value_in(variant: Option<&Variant>, setting: usize, variable: &Variable, nature: u32) -> Value {
    match variant.and_then(|variant| variant.preset(setting)) {
        None => variable.first_value(),
        Some(Preset::Flag(flag)) => Value::Flag(flag),
        Some(Preset::Number(number)) => Value::Number(number),
        Some(Preset::Between(least, most)) => {
            Value::Number(along(least, most, fraction(mix(mix(variable.id.into()) ^ u64::from(nature)))))
        }
        Some(Preset::Option(option)) => Value::Choice(option),
        Some(Preset::Point(point)) => Value::Point(point),
    }
}

fn blended(from: Value, to: Value, share: f32) -> Value {
    match (from, to) {
        (Value::Number(from), Value::Number(to)) => Value::Number(along(from, to, share)),
        (Value::Point(from), Value::Point(to)) => {
            Value::Point([0, 1, 2].map(|part| along(from[part], to[part], share)))
        }
        _ if share >= 0.5 => to,
        _ => from,
    }
}

/// Exact at both ends, and never past them.
fn along(from: f32, to: f32, share: f32) -> f32 {
    match share {
        1.0.. => to,
        _ if share > 0.0 => (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(share)) as f32,
        _ => from,
    }
}
