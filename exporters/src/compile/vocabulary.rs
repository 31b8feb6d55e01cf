//! The whole vocabulary is exported, used or not, so that a game's code keeps working while graphs change.

use wits_model::{Entry, EntryKind, Field, Id, Site, Type, UpAxis, Variable};
use wits_runtime::tools::format::{self, Logic, Start, Writer};

use super::{Compiler, bare};

impl Compiler<'_> {
    pub(super) fn vocabulary(&mut self) -> Logic {
        let options = &self.project.options;
        let up = match options.up {
            UpAxis::Y => 1,
            UpAxis::Z => 2,
        };
        let mut logic = Logic { up, queue_length: options.queue_length as usize, ..Logic::default() };
        for entry in self.project.vocabulary.ordered().into_iter().filter(|entry| entry.owner.is_none()) {
            if let Some(variable) = self.variable(entry) {
                logic.values.push(variable);
                continue;
            }
            let id = self.named(entry.id, &entry.name);
            match &entry.kind {
                EntryKind::List(list) => {
                    logic.lists.push(format::List { id, most: list.most as usize, columns: self.fields(&list.fields) });
                }
                EntryKind::Timer => logic.timers.push(id),
                EntryKind::Choice(options) => {
                    let options = options.iter().map(|option| self.named(option.id, &option.name)).collect();
                    logic.choices.push(format::Choice { id, options });
                }
                EntryKind::Event { carries } => {
                    logic.events.push(format::Event { id, declared: true, carries: self.places(carries) });
                }
                EntryKind::Action(action) => logic.actions.push(format::Action {
                    id,
                    lasting: action.lasting,
                    parameters: self.fields(&action.parameters),
                    reports: self.places(&action.reports),
                }),
                _ => {}
            }
        }
        let finishes = self.positions.finishing.iter();
        logic.events.extend(finishes.map(|state| format::Event {
            id: bare(*state),
            declared: false,
            carries: Vec::new(),
        }));
        for id in self.positions.formulas.iter().copied() {
            logic.formulas.push(format::Formula { id: bare(id), value: self.probed(Site::formula(id)) });
        }
        logic
    }

    /// None for an entry that holds no single value.
    pub(super) fn variable(&mut self, entry: &Entry) -> Option<format::Variable> {
        let start = match entry.kind.variable()? {
            Variable::Flag(flag) => Start::Flag(*flag),
            Variable::Number { default, range, .. } => {
                // Only the brain's writes are clamped. Other ranges are for the checker and the editor.
                let range = range.filter(|_| matches!(entry.kind, EntryKind::Memory(_) | EntryKind::Parameter(_)));
                Start::Number { value: *default, range: range.map(|range| (range.min, range.max)) }
            }
            Variable::Choice { choice, default } => Start::Choice {
                choice: self.positions[*choice],
                option: default.map_or(0, |option| self.positions[option] as u32),
            },
            Variable::Point(point) => Start::Point(*point),
            Variable::Entity => Start::Entity,
        };
        let writer = match entry.kind {
            EntryKind::Sense(_) => Writer::Game,
            EntryKind::Setting(_) => Writer::Designer,
            _ => Writer::Brain,
        };
        Some(format::Variable { id: self.named(entry.id, &entry.name), writer, start })
    }

    fn fields(&mut self, fields: &[Field]) -> Vec<format::Field> {
        let field = |field: &Field| {
            let ty = match field.ty {
                Type::Flag => format::Type::Flag,
                Type::Number => format::Type::Number,
                Type::Choice(choice) => format::Type::Choice(self.positions[choice]),
                Type::Point => format::Type::Point,
                Type::Entity => format::Type::Entity,
                Type::Text => format::Type::Text,
            };
            format::Field { id: self.named(field.id, &field.name), ty }
        };
        fields.iter().map(field).collect()
    }

    pub(super) fn places(&self, ids: &[Id]) -> Vec<usize> {
        ids.iter().map(|id| self.positions[*id]).collect()
    }
}
