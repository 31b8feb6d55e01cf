//! A list of effects, as a use, a meeting, a zone and a cue each have.

use egui::{Label, RichText, Ui};
use wits_model::scene::{Attribute, Effect, Impact, MOST_PER_SCENE, Party};
use wits_model::world::Needs;
use wits_model::{EntryKind, Id, Project, Type};

use super::pickers::{self, ANY};
use crate::theme::{self, size};
use crate::widgets::{self, form};

/// What has the effects.
#[derive(Clone, Copy)]
pub enum Holder<'a> {
    Use,
    Zone,
    Cue,
    /// With what to call its two parties.
    Meeting([&'a str; 2]),
}

impl<'a> Holder<'a> {
    fn parties(self) -> Option<[&'a str; 2]> {
        match self {
            Self::Use => Some(["the user", "the object"]),
            Self::Zone => Some(["whoever walks in", "the zone"]),
            Self::Meeting(names) => Some(names),
            Self::Cue => None,
        }
    }

    /// On whom a new effect most likely falls.
    fn usual_party(self, impact: Impact) -> Party {
        match (self, impact) {
            (Self::Cue, _) | (Self::Zone, Impact::Tell { .. } | Impact::Put { .. } | Impact::Open | Impact::Shut) => {
                Party::Tagged(String::new())
            }
            (_, Impact::Spawn { .. } | Impact::Fill { .. } | Impact::Open | Impact::Shut | Impact::Noise) => {
                Party::Second
            }
            _ => Party::First,
        }
    }
}

pub fn show(ui: &mut Ui, project: &Project, effects: &mut Vec<Effect>, holder: Holder) {
    form::section_with(ui, "Effects", |ui| {
        widgets::menu(&widgets::add_button(ui, "Effect"), |ui| {
            effects.extend(impact_menu(ui, project).map(|impact| impact.on(holder.usual_party(impact))));
        });
    });
    if effects.is_empty() {
        form::help(ui, "None yet. An effect changes an attribute, sends an event, opens a door or spawns something.");
    }
    let mut position = 0;
    effects.retain_mut(|effect| {
        position += 1;
        let card = |ui: &mut Ui| pickers::removable(ui, "Remove effect", |ui| one(ui, project, effect, holder));
        !ui.push_id(("effect", position), |ui| widgets::card(ui, card)).inner
    });
}

/// The stand-in senses and the settings that are numbers or flags.
fn settable(project: &Project) -> Vec<Id> {
    let senses = project.vocabulary.ordered().into_iter().filter(|entry| {
        matches!(&entry.kind, EntryKind::Sense(it) if matches!(it.ty(), Type::Number | Type::Flag))
            && project.is_stand_in(entry)
    });
    senses.map(|entry| entry.id).chain(project.candidates(Needs::Setting)).collect()
}

fn label(impact: Impact) -> &'static str {
    match impact {
        Impact::Add { .. } => "Add to an attribute",
        Impact::Set { .. } => "Set an attribute",
        Impact::HandOver { .. } => "Hand over an attribute",
        Impact::End => "Kill, or use up",
        Impact::Tell { .. } => "Send an event",
        Impact::Put { .. } => "Set a sense or setting",
        Impact::Open => "Open a door",
        Impact::Shut => "Shut a door",
        Impact::Noise => "Make a noise",
        Impact::Spawn { .. } => "Spawn",
        Impact::Fill { .. } => "Fill each cell",
    }
}

/// An impact that has nothing to name is greyed, with what it lacks.
fn impact_menu(ui: &mut Ui, project: &Project) -> Option<Impact> {
    let attribute = project.attributes.ordered().first().map_or(Attribute::HEALTH, |it| it.id);
    let (events, entries, kinds) =
        (project.candidates(Needs::Event), settable(project), project.candidates(Needs::Kind));
    let [event, entry, kind] = [&events, &entries, &kinds].map(|all| all.last().copied().unwrap_or(attribute));
    let lack = |all: &[Id], what| if all.is_empty() { what } else { "" };
    let impacts = [
        (Impact::Add { attribute, amount: 10.0 }, ""),
        (Impact::Set { attribute, value: 0.0 }, ""),
        (Impact::HandOver { attribute: Attribute::AMOUNT }, ""),
        (Impact::Tell { event }, lack(&events, "add an event first")),
        (Impact::Put { entry, value: 1.0 }, lack(&entries, "add a stand-in first")),
        (Impact::End, ""),
        (Impact::Open, ""),
        (Impact::Shut, ""),
        (Impact::Noise, ""),
        (Impact::Spawn { kind, count: 1 }, lack(&kinds, "add a kind first")),
        (Impact::Fill { kind }, lack(&kinds, "add a kind first")),
    ];
    let is_picked = |(impact, lack): &(Impact, &str)| {
        ui.add_enabled_ui(lack.is_empty(), |ui| widgets::menu_item(ui, label(*impact), lack)).inner.clicked()
    };
    impacts.into_iter().filter(is_picked).last().map(|(impact, _)| impact)
}

/// What to call the row that says whom an impact falls on.
fn preposition(impact: Impact) -> &'static str {
    match impact {
        Impact::Tell { .. } => "To",
        Impact::Spawn { .. } | Impact::Fill { .. } | Impact::Noise => "Where",
        Impact::Open | Impact::Shut => "Which",
        Impact::HandOver { .. } => "From",
        Impact::Add { .. } | Impact::Set { .. } | Impact::Put { .. } => "Of",
        Impact::End => "Whom",
    }
}

fn one(ui: &mut Ui, project: &Project, Effect { on, impact }: &mut Effect, holder: Holder) {
    form::chooser(ui, "What happens", label(*impact), |ui| *impact = impact_menu(ui, project).unwrap_or(*impact));
    if impact.subject().is_some() {
        ui.columns_const(|[subject, figure]| details(subject, figure, project, impact));
    }
    let [word, blank] = [preposition(*impact), impact.untagged()];
    ui.horizontal(|ui| {
        ui.add_sized([44.0, size::ROW], Label::new(RichText::new(word).color(theme::colors(ui).quiet)));
        let choose = |ui: &mut Ui, on: &mut Party, names: [&str; 2]| {
            let tagged = if let Party::Tagged(_) = on { on.clone() } else { Party::Tagged(String::new()) };
            form::dropdown(
                ui,
                "Who",
                on,
                [Party::First, Party::Second].into_iter().zip(names).chain([(tagged, "all with a tag")]),
            );
        };
        let tag = |ui: &mut Ui, on: &mut Party| {
            if let Party::Tagged(tag) = on {
                pickers::tag(ui, project, "Tag of whom", tag, blank);
            }
        };
        match (holder.parties(), matches!(on, Party::Tagged(_))) {
            (None, true) => tag(ui, on),
            (names, false) => choose(ui, on, names.unwrap_or(["nobody"; 2])),
            (Some(names), true) => ui.columns_const(|[first, second]| {
                choose(first, on, names);
                tag(second, on);
            }),
        }
    });
}

fn details(subject: &mut Ui, figure: &mut Ui, project: &Project, impact: &mut Impact) {
    match impact {
        Impact::Add { attribute, .. } | Impact::Set { attribute, .. } | Impact::HandOver { attribute } => {
            pickers::item(subject, project, "Which attribute", attribute, pickers::attributes(project))
        }
        Impact::Tell { event } => {
            pickers::item(subject, project, "Which event", event, project.candidates(Needs::Event))
        }
        Impact::Put { entry, .. } => pickers::item(subject, project, "Which value", entry, settable(project)),
        Impact::Spawn { kind, .. } | Impact::Fill { kind } => {
            pickers::item(subject, project, "Which kind", kind, project.candidates(Needs::Kind))
        }
        Impact::End | Impact::Open | Impact::Shut | Impact::Noise => false,
    };
    match impact {
        Impact::Add { amount, .. } => {
            form::beside(figure, "minus takes away", |ui| form::number(ui, "By", amount, ANY, ""))
        }
        Impact::Put { entry, value } => _ = figure.horizontal(|ui| pickers::own_value(ui, project, *entry, value)),
        Impact::Set { value, .. } => _ = figure.horizontal(|ui| form::number(ui, "To", value, ANY, "")),
        Impact::Spawn { count, .. } => {
            figure.horizontal(|ui| form::number(ui, "How many", count, 1..=MOST_PER_SCENE as u32, "of them"));
        }
        Impact::HandOver { .. } => form::help(figure, "All of it, to the other."),
        _ => {}
    }
}
