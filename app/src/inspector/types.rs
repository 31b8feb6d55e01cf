//! The parts of a vocabulary form that are about types and values.

use egui::Ui;
use wits_model::{ChoiceOption, Entry, EntryKind, Field, Id, Project, Range, Type, Variable, capitalised, unused_name};

use crate::forms::lists;
use crate::items::Section;
use crate::widgets::{self, TextField, form};

const ANY_NUMBER: std::ops::RangeInclusive<f32> = f32::MIN..=f32::MAX;

/// A form's view of the vocabulary, with the entries that it has made on the side.
pub struct Words<'a> {
    pub project: &'a Project,
    pub added: Vec<Entry>,
}

impl Words<'_> {
    fn add(&mut self, section: Section) -> Option<&mut Entry> {
        self.added.push(section.new_entry(self.project, None)?);
        self.added.last_mut()
    }

    /// True if another type was picked.
    fn pick_type(&mut self, ui: &mut Ui, label: &str, ty: &mut Type, allows_text: bool) -> bool {
        let plain =
            [Type::Flag, Type::Number, Type::Point, Type::Entity].into_iter().chain(allows_text.then_some(Type::Text));
        let plain = plain.map(|ty| (Some(ty), capitalised(ty.noun())));
        let choices = Section::Choices.entries(self.project, None).into_iter();
        let choices = choices.map(|choice| (Some(Type::Choice(choice.id)), format!("Choice of {}", choice.name)));
        let mut picked = Some(*ty);
        let changed = form::dropdown(ui, label, &mut picked, plain.chain(choices).chain([(None, "New choice".into())]));
        *ty = picked.or_else(|| Some(Type::Choice(self.add(Section::Choices)?.id))).unwrap_or(*ty);
        changed
    }

    /// `start` is what to call its default.
    pub fn variable(&mut self, ui: &mut Ui, start: &str, variable: &mut Variable) {
        let mut ty = variable.ty();
        if form::row(ui, "Type", |ui| self.pick_type(ui, "Type", &mut ty, false))
            && let Some(plainest) = Variable::of(ty)
        {
            *variable = plainest;
        }
        match variable {
            Variable::Flag(on) => form::toggle(ui, start, on, if *on { "yes" } else { "no" }),
            Variable::Number { default, unit, range } => number(ui, start, default, unit, range),
            Variable::Choice { choice, default } => {
                let options = self.project.vocabulary.get(*choice).map_or(&[][..], |entry| entry.kind.options());
                let mut shown = default.or(options.first().map(|option| option.id));
                if form::pick(ui, start, &mut shown, options.iter().map(|option| (Some(option.id), &option.name))) {
                    *default = shown;
                }
            }
            Variable::Point(parts) => form::row(ui, start, |ui| {
                ui.horizontal(|ui| {
                    for (axis, part) in ["x", "y", "z"].into_iter().zip(parts) {
                        form::help(ui, axis);
                        form::number(ui, axis, part, ANY_NUMBER, "");
                    }
                });
            }),
            Variable::Entity => {
                form::row(ui, "", |ui| form::help(ui, "Something in the game, or none. It starts as none."))
            }
        }
    }

    /// The columns of a list, or the parameters of an action.
    pub fn fields(&mut self, ui: &mut Ui, noun: &str, fields: &mut Vec<Field>, allows_text: bool) {
        form::section_with(ui, &format!("{noun}s"), |ui| {
            if widgets::add_button(ui, &format!("New {noun}")).clicked() {
                fields
                    .push(Field::new(unused_name(noun, |name| fields.iter().any(|it| it.name == name)), Type::Number));
            }
        });
        let identify = |field: &Field| (field.id, field.name.clone());
        lists::editable(ui, fields, identify, |ui, field| {
            let (name, width) = (field.name.clone(), ui.available_width());
            cell(ui, width * 0.44, |ui| text(ui, &format!("Name of {name}"), &mut field.name, ""));
            cell(ui, width * 0.34, |ui| _ = self.pick_type(ui, &format!("Type of {name}"), &mut field.ty, allows_text));
            if field.ty == Type::Number {
                text(ui, &format!("Unit of {name}"), &mut field.unit, "unit");
            } else {
                field.unit.clear();
            }
        });
    }

    /// The senses that an event's values land in, or the memories that a report's do.
    pub fn landings(&mut self, ui: &mut Ui, owner: &str, title: &str, among: Section, landings: &mut Vec<Id>) {
        let project = self.project;
        form::section_with(ui, title, |ui| {
            widgets::menu(&widgets::add_button(ui, "Add value"), |ui| {
                widgets::menu_caption(ui, "It lands in");
                for entry in among.entries(project, None) {
                    let ty = entry.kind.variable().map_or("", |variable| variable.ty().noun());
                    if !landings.contains(&entry.id) && widgets::menu_item(ui, &entry.name, ty).clicked() {
                        landings.push(entry.id);
                    }
                }
                for ty in [Type::Point, Type::Number, Type::Entity, Type::Flag] {
                    if widgets::menu_item(ui, &format!("A new {} {}", ty.noun(), among.noun()), "").clicked() {
                        landings.extend(self.add_landing(owner, among, ty));
                    }
                }
            });
        });
        let name = |id: &Id| project.title(*id).unwrap_or_default();
        lists::editable(
            ui,
            landings,
            |id| (*id, name(id)),
            |ui, id| {
                let ty =
                    project.vocabulary.get(*id).and_then(|entry| entry.kind.variable()).map_or("", |it| it.ty().noun());
                widgets::ListRow::new(&name(id)).detail(ty, None).show(ui);
            },
        );
    }

    fn add_landing(&mut self, owner: &str, among: Section, ty: Type) -> Option<Id> {
        let is_taken = |name: &str| self.project.vocabulary.iter().any(|entry| entry.name == name);
        let name = unused_name(&format!("{owner}_{}", ty.noun()), is_taken);
        let entry = self.add(among)?;
        entry.name = name;
        *entry.kind.variable_mut()? = Variable::of(ty)?;
        Some(entry.id)
    }
}

fn number(ui: &mut Ui, start: &str, default: &mut f32, unit: &mut String, range: &mut Option<Range>) {
    form::row(ui, start, |ui| {
        ui.horizontal(|ui| {
            let allowed = range.filter(|it| it.min <= it.max).map_or(ANY_NUMBER, |it| it.min..=it.max);
            form::number(ui, start, default, allowed, "");
            cell(ui, 134.0, |ui| text(ui, "Unit", unit, "unit: m, s, …"));
        });
        form::slider(ui, &format!("Slide: {start}"), default, *range);
    });
    let before = *range;
    form::row(ui, "Range", |ui| {
        ui.horizontal(|ui| {
            let mut limited = range.is_some();
            form::switch(ui, "Range", &mut limited);
            // A first range leaves room to slide the value both ways.
            let far = (*default * 2.0).clamp(f32::MIN, f32::MAX);
            let first = Range { min: far.min(0.0), max: if *default > 1.0 { far } else { 1.0 } };
            *range = limited.then(|| range.unwrap_or(first));
            let Some(Range { min, max }) = range else { return form::help(ui, "Any number") };
            form::number(ui, "Lowest", min, ANY_NUMBER, "");
            *max = if before.is_some_and(|before| before.min != *min) { max.max(*min) } else { *max };
            form::help(ui, "to");
            form::number(ui, "Highest", max, *min..=f32::MAX, "");
        });
    });
    if let Some(range) = range.filter(|range| Some(*range) != before) {
        *default = default.max(range.min).min(range.max);
    }
}

pub fn options(ui: &mut Ui, options: &mut Vec<ChoiceOption>) {
    form::section_with(ui, "Options", |ui| {
        if widgets::add_button(ui, "New option").clicked() {
            options.push(ChoiceOption::new(unused_name("option", |name| options.iter().any(|it| it.name == name))));
        }
    });
    let identify = |option: &ChoiceOption| (option.id, option.name.clone());
    lists::editable(ui, options, identify, |ui, option| {
        text(ui, &format!("Name of {}", option.name), &mut option.name, "")
    });
}

/// Who writes a value: it can be moved among senses, memory and settings.
pub fn role(ui: &mut Ui, project: &Project, open: Option<Id>, entry: &mut Entry) {
    let Some(variable) = entry.kind.variable().cloned() else { return };
    let graph = entry.owner.or(open).and_then(|graph| project.graphs.get(graph));
    let mut roles = vec![
        (Section::Senses, "Sense: the game writes it".to_owned()),
        (Section::Memory, "Memory: the brain writes it".to_owned()),
        (Section::Settings, "Setting: you tune it".to_owned()),
    ];
    if let Some(graph) = graph {
        roles.push((Section::Parameters, format!("Parameter of {}", graph.name)));
        roles.push((Section::LocalMemory, format!("Local memory of {}", graph.name)));
    }
    let mut role = Section::of(entry);
    if form::pick(ui, "Kind", &mut role, roles) {
        entry.owner = graph.map(|graph| graph.id).filter(|_| role.is_local());
        entry.kind = match role {
            Section::Senses => EntryKind::Sense(variable),
            Section::Settings => EntryKind::Setting(variable),
            Section::Parameters => EntryKind::Parameter(variable),
            _ => EntryKind::Memory(variable),
        };
    }
}

fn cell(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(egui::vec2(width, ui.available_height()), content);
}

fn text(ui: &mut Ui, label: &str, value: &mut String, hint: &str) {
    if let Some(typed) = TextField::new(label, value).hint(hint).show(ui).committed {
        *value = typed;
    }
}
