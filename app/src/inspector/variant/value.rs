//! The row in which one variant gives one setting a value, or leaves it alone.

use egui::Ui;
use wits_model::{Entry, Project, Range, Variable, VariantValue};

use crate::theme::{icon, size};
use crate::widgets::{self, form};

const ANY_NUMBER: Range = Range { min: f32::MIN, max: f32::MAX };

#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// What stands at the left.
    pub row: &'a str,
    pub variant: &'a str,
}

pub fn row(
    ui: &mut Ui,
    project: &Project,
    names: Names,
    (entry, variable): (&Entry, &Variable),
    value: &mut Option<VariantValue>,
) {
    let (label, usual) = (format!("{} of {}", entry.name, names.variant), variable.starting_value(project));
    form::row(ui, names.row, |ui| {
        ui.horizontal(|ui| {
            let mut is_on = value.is_some();
            if form::switch(ui, &format!("{} changes {}", names.variant, entry.name), &mut is_on).changed() {
                // A flag that is changed can only become the other.
                let flipped = |it| if let VariantValue::Flag(on) = it { VariantValue::Flag(!on) } else { it };
                *value = VariantValue::usual(variable, project).filter(|_| is_on).map(flipped);
            }
            match value {
                Some(value) if value.suits(variable, project) => fields(ui, project, &label, variable, value),
                Some(value) => form::help(ui, &format!("{}, which does not fit", value.text(entry.id, project))),
                None => form::help(ui, &format!("{usual}, as set")),
            }
        });
        let Some(value) = value else { return };
        let lead = if let VariantValue::Between(_) = value { "Drawn for each agent, instead" } else { "Instead" };
        // Nearer to its own row than to the next.
        ui.add_space(-size::GAP / 2.0);
        form::help(ui, &format!("{lead} of {usual}."));
        ui.add_space(size::GAP / 2.0);
    });
}

fn fields(ui: &mut Ui, project: &Project, label: &str, variable: &Variable, value: &mut VariantValue) {
    let (unit, range) = match variable {
        Variable::Number { unit, range, .. } => (unit.as_str(), range.filter(|it| it.min <= it.max)),
        _ => ("", None),
    };
    let allowed = range.unwrap_or(ANY_NUMBER);
    let button = |ui: &mut Ui, icon, text: &str, hint: &str| {
        widgets::named(widgets::icon_button(ui, icon, hint), &format!("{label}: {text}")).clicked()
    };
    match value {
        VariantValue::Flag(on) => _ = form::dropdown(ui, label, on, [(true, "yes"), (false, "no")]),
        VariantValue::Number(number) => {
            form::number(ui, label, number, allowed.min..=allowed.max, unit);
            let is_spread = button(ui, icon::DICE_FIVE, "a range", "Let each agent draw its own, from a range");
            form::slider(ui, &format!("Slide: {label}"), number, range);
            if is_spread {
                *value = VariantValue::Between(around(*number, allowed));
            }
        }
        VariantValue::Between(between) => {
            let before = *between;
            form::number(ui, &format!("{label}: lowest"), &mut between.min, allowed.min..=allowed.max, "");
            form::help(ui, "to");
            form::number(ui, &format!("{label}: highest"), &mut between.max, allowed.min..=allowed.max, unit);
            // One end pushes the other along.
            if between.min != before.min {
                between.max = between.max.max(between.min);
            } else if between.max != before.max {
                between.min = between.min.min(between.max);
            }
            if button(ui, icon::EQUALS, "one number", "Give every agent the same number") {
                *value = VariantValue::Number(tidy(between.min.midpoint(between.max)));
            }
        }
        VariantValue::Option(option) => {
            let choice = variable.ty();
            let entry = project.vocabulary.iter().find(|entry| wits_model::Type::Choice(entry.id) == choice);
            let options = entry.into_iter().flat_map(|entry| entry.kind.options());
            form::dropdown(ui, label, option, options.map(|it| (it.id, &it.name)));
        }
        VariantValue::Point { x, y, z } => {
            for (axis, part) in [("x", x), ("y", y), ("z", z)] {
                form::number(ui, &format!("{label}: {axis}"), part, ANY_NUMBER.min..=ANY_NUMBER.max, "");
            }
        }
    }
}

/// A first range to draw from: a fifth to either side.
fn around(number: f32, allowed: Range) -> Range {
    let reach = if number == 0.0 { ((allowed.max - allowed.min) / 5.0).min(1.0) } else { number.abs() / 5.0 };
    let [min, max] = [number - reach, number + reach].map(|end| tidy(end).clamp(allowed.min, allowed.max));
    Range { min, max }
}

/// Without the digits that only arithmetic has added.
fn tidy(number: f32) -> f32 {
    format!("{number:.4e}").parse().unwrap_or(number)
}
