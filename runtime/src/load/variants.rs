//! Checks variants against the settings that they name.

use alloc::vec::Vec;

use super::require;
use crate::LoadError;
use crate::format::{Logic, Preset, Type, Variable, Writer};

/// Gives the settings that any variant mentions.
pub(super) fn check(logic: &Logic) -> Result<Vec<usize>, LoadError> {
    let mut varied = Vec::new();
    for variant in &logic.variants {
        require(variant.values.is_sorted_by(|a, b| a.0 < b.0), "a variant's values are out of order")?;
        for (setting, preset) in variant.values.iter().copied() {
            let fits = logic.values.get(setting).is_some_and(|variable| fits(logic, variable, preset));
            require(fits, "a variant's value does not fit its setting")?;
            varied.push(setting);
        }
    }
    varied.sort_unstable();
    varied.dedup();
    Ok(varied)
}

fn fits(logic: &Logic, variable: &Variable, preset: Preset) -> bool {
    variable.writer == Writer::Designer
        && match (preset, variable.ty()) {
            (Preset::Option(option), Type::Choice(choice)) => (option as usize) < logic.choices[choice].options.len(),
            (Preset::Flag(_), Type::Flag)
            | (Preset::Number(_) | Preset::Between(..), Type::Number)
            | (Preset::Point(_), Type::Point) => true,
            _ => false,
        }
}
