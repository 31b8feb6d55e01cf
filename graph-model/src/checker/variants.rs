//! Values that do not fit their settings, and names by which a game could not find a variant.

use crate::base::{Id, unused_name};
use crate::data::{EntryKind, Project, Range, Variable, Variant, VariantValue, WarningKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    let variants = project.variants.ordered();
    let mut names = foldhash::HashSet::default();
    for variant in &variants {
        let is_blank = variant.name.trim().is_empty();
        if is_blank || !names.insert(&variant.name) {
            let (stem, message) = match variant.name.as_str() {
                _ if is_blank => ("Variant", "This variant has no name, so a game cannot ask for it.".to_owned()),
                name => (name, format!("Two variants are called {name}. A game that asks by name gets only one.")),
            };
            let name = unused_name(stem, |name| variants.iter().any(|it| it.name == name));
            let problem = WarningKind::VariantName.on(None, variant.id, message);
            problems.push(problem.with_fix(format!("Call it {name}"), vec![Edit::Rename { item: variant.id, name }]));
        }
        problems
            .extend(variant.values.iter().filter_map(|(setting, value)| misfit(project, variant, *setting, *value)));
    }
}

fn misfit(project: &Project, variant: &Variant, setting: Id, value: VariantValue) -> Option<Problem> {
    let warning = |message: String, label: &str, value: Option<VariantValue>| {
        let problem = WarningKind::VariantValue.on(None, variant.id, format!("{} {message}", variant.name));
        Some(problem.with_fix(label, vec![Edit::PutVariant(variant.with(setting, value))]))
    };
    let left_out = |message: String| warning(message, "Take it out", None);
    let Some(entry) = project.vocabulary.get(setting) else {
        return left_out("has a value for a setting that is no longer in the project.".to_owned());
    };
    let (name, text) = (&entry.name, value.text(setting, project));
    let EntryKind::Setting(variable) = &entry.kind else {
        return left_out(format!("has a value for {name}, which is no longer a setting, so it is not used."));
    };
    if !value.suits(variable, project) {
        let wanted = match variable {
            Variable::Choice { choice, .. } => format!("an option of {}", project.name_of(*choice)),
            Variable::Entity => "an entity, which only the game can give".to_owned(),
            _ => format!("a {}", variable.ty().noun()),
        };
        return left_out(format!("sets {name} to {text}, but it has to be {wanted}. The value is not used."));
    }
    let Variable::Number { range, .. } = variable else { return None };
    let range = range.filter(|it| it.min <= it.max);
    let within = |number: f32| range.map_or(number, |it| number.clamp(it.min, it.max));
    let kept = match value {
        VariantValue::Between(Range { min, max }) if min > max => {
            let swapped = VariantValue::Between(Range { min: max, max: min });
            return warning(format!("draws {name} from {text}, which is backwards."), "Swap them", Some(swapped));
        }
        VariantValue::Between(Range { min, max }) if within(min) < within(max) || min == max => {
            VariantValue::Between(Range { min: within(min), max: within(max) })
        }
        VariantValue::Between(Range { min: number, .. }) | VariantValue::Number(number) => {
            VariantValue::Number(within(number))
        }
        _ => return None,
    };
    let Range { min, max } = range.filter(|_| kept != value)?;
    let message = format!("sets {name} to {text}, outside its range of {min} to {max}.");
    warning(message, &format!("Make it {}", kept.text(setting, project)), Some(kept))
}
