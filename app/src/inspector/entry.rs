//! The form of a vocabulary entry.

use egui::{Grid, RichText, ScrollArea, Ui};
use wits_model::language::{quote, spell};
use wits_model::{Action, Edit, Entry, EntryKind, Namespace, Slot, limits};

use super::types::{self, Words};
use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::parts;
use crate::items::Section;
use crate::theme::{self, size};
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, cx: &mut Cx, stored: &Entry) {
    let (mut entry, section) = (stored.clone(), Section::of(stored));
    let mut words = Words { project: cx.project, added: Vec::new() };
    parts::header(ui, cx, stored.id, section.noun(), Some(&mut entry.name));
    form::text(ui, "About", &mut entry.description, section.meaning());
    records(ui, cx, stored);
    types::role(ui, cx.project, cx.focus.graph, &mut entry);
    match &mut entry.kind {
        EntryKind::Sense(variable) | EntryKind::Memory(variable) => words.variable(ui, "Starts as", variable),
        EntryKind::Setting(variable) => words.variable(ui, "Value", variable),
        EntryKind::Parameter(variable) => words.variable(ui, "If not given", variable),
        EntryKind::Formula(code) => {
            Holder { graph: None, item: stored.id }.line(
                ui,
                cx,
                "Works out",
                Slot::Formula,
                code,
                "enemy_distance < 8",
            );
        }
        EntryKind::List(list) => {
            form::row(ui, "Holds up to", |ui| {
                form::number(ui, "Holds up to", &mut list.most, 1..=limits::LIST_LENGTH, "records")
            });
            words.fields(ui, "column", &mut list.fields, false);
        }
        EntryKind::Choice(options) => types::options(ui, options),
        EntryKind::Event { carries } => {
            words.landings(ui, &stored.name, "Carries", Section::Senses, carries);
            form::help(ui, "Each value lands in its sense at the moment that the event is handled.");
        }
        EntryKind::Action(it) => action(ui, &mut words, &stored.name, it),
        EntryKind::Timer => {}
    }
    parts::reading(ui, cx, stored.id);
    if let EntryKind::Setting(variable) = &stored.kind {
        super::variant::of_setting(ui, cx, stored, variable);
    }
    if cx.project.lender(stored.id).is_none() {
        super::world::binding(ui, cx, stored);
    }
    if let Some(example) = example(stored) {
        form::section(ui, "How to write it");
        widgets::card(ui, |ui| ui.label(widgets::highlighted(ui, &example)));
    }
    parts::used_in(ui, cx, stored.id, "Nothing uses it yet.");
    if entry != *stored {
        cx.change(format!("Change {}", stored.name), words.added.into_iter().chain([entry]).map(Edit::PutEntry));
    }
}

/// What a list holds for the watched agent.
fn records(ui: &mut Ui, cx: &Cx, list: &Entry) {
    const MOST_SHOWN: usize = 32;
    let (columns, Some(live)) = (list.kind.fields(), cx.live.filter(|live| !live.records.is_empty())) else { return };
    form::section(ui, &format!("Now, for {}", live.agent));
    let small = |text: &str| RichText::new(text).size(size::SMALL);
    ScrollArea::horizontal().id_salt("records").show(ui, |ui| {
        Grid::new("records").striped(true).min_row_height(0.0).spacing([2.0 * size::GAP, 3.0]).show(ui, |ui| {
            columns.iter().for_each(|column| _ = ui.label(small(&column.name).color(theme::colors(ui).quiet)));
            for record in live.records.chunks(columns.len().max(1)).take(MOST_SHOWN) {
                ui.end_row();
                record.iter().for_each(|cell| _ = ui.label(small(cell)));
            }
            ui.end_row();
        });
    });
    ui.separator();
}

fn action(ui: &mut Ui, words: &mut Words, name: &str, action: &mut Action) {
    let meaning = if action.lasting { "Runs until the game reports it done or failed." } else { "Off: it is instant." };
    form::toggle(ui, "Lasting", &mut action.lasting, meaning);
    words.fields(ui, "parameter", &mut action.parameters, true);
    if action.lasting || !action.reports.is_empty() {
        words.landings(ui, name, "Its report hands back", Section::Memory, &mut action.reports);
        form::help(ui, "Each value lands in its memory, for the next line to use.");
    }
}

/// For the entries that are not used simply by naming them.
fn example(entry: &Entry) -> Option<String> {
    let name = quote(&entry.name);
    let fields = entry.kind.fields();
    Some(match &entry.kind {
        EntryKind::Timer => format!("start({name}, 8 s)\nready({name})"),
        EntryKind::Event { .. } => {
            let name = spell(Namespace::Event, &entry.name);
            format!("on {name}\nhappened({name})\nwait for {name} at most 3 s")
        }
        EntryKind::Action(_) => {
            format!("{name}({})", fields.iter().map(|field| quote(&field.name)).collect::<Vec<_>>().join(", "))
        }
        EntryKind::List(_) => {
            let number = quote(&fields.iter().find(|field| field.ty == wits_model::Type::Number)?.name);
            let first = quote(&fields.first()?.name);
            format!("any({name} where {number} > 0)\ncount({name})\nbest({name} by lowest {number}).{first}")
        }
        _ => return None,
    })
}
