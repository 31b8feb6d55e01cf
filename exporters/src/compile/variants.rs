//! Variants, as tables of values. A value that no longer fits its setting is left out; the checker warns of it.

use wits_model::{EntryKind, Id, Project, Variable, VariantValue};
use wits_runtime::tools::format::{self, Preset};

use super::Compiler;

impl Compiler<'_> {
    pub(super) fn variants(&mut self) -> Vec<format::Variant> {
        let variants = self.project.variants.ordered().into_iter().map(|variant| {
            let values = variant.values.iter().filter_map(|(setting, value)| {
                preset(self.project, *setting, *value).map(|preset| (self.positions[*setting], preset))
            });
            let mut values: Vec<_> = values.collect();
            values.sort_by_key(|(setting, _)| *setting);
            format::Variant { id: self.named(variant.id, &variant.name), values }
        });
        variants.collect()
    }
}

/// None for a value that does not fit its setting.
pub(crate) fn preset(project: &Project, setting: Id, value: VariantValue) -> Option<Preset> {
    let entry = project.vocabulary.get(setting).filter(|entry| entry.owner.is_none())?;
    let EntryKind::Setting(variable) = &entry.kind else { return None };
    let within = |number: f32| match variable {
        Variable::Number { range: Some(range), .. } => number.max(range.min).min(range.max),
        _ => number,
    };
    Some(match (value, variable) {
        (VariantValue::Flag(flag), Variable::Flag(_)) => Preset::Flag(flag),
        (VariantValue::Number(number), Variable::Number { .. }) => Preset::Number(within(number)),
        (VariantValue::Between(it), Variable::Number { .. }) => Preset::Between(within(it.min), within(it.max)),
        (VariantValue::Option(option), Variable::Choice { choice, .. }) => {
            let options = project.vocabulary.get(*choice)?.kind.options();
            Preset::Option(options.iter().position(|it| it.id == option)? as u32)
        }
        (VariantValue::Point { x, y, z }, Variable::Point(_)) => Preset::Point([x, y, z]),
        _ => return None,
    })
}
