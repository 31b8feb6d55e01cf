//! The form of a kind of body or object.

use egui::Ui;
use wits_model::scene::{Bulk, Death, Fixture, Kind, Nature, Physique, Stat, Use};
use wits_model::{Brain, Edit, Id, Project};

use super::effects;
use super::pickers::{self, ANY};
use crate::Cx;
use crate::forms::parts::{self, is_named};
use crate::items::add;
use crate::play::Play;
use crate::theme::icon;
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, cx: &mut Cx, play: &mut Play, stored: &Kind) {
    let (project, mut kind) = (cx.project, stored.clone());
    parts::header(ui, cx, kind.id, stored.noun(), Some(&mut kind.name));
    if cx.scene().is_some()
        && widgets::named(widgets::chip(ui, &format!("{} Place in the scene", icon::MAP_PIN)), "Place in the scene")
            .clicked()
    {
        play.place(cx, stored);
    }
    form::text(ui, "About", &mut kind.description, "What it is for");
    pickers::own_tags(ui, &mut kind.tags);
    form::row(ui, "Looks", |ui| {
        ui.horizontal(|ui| {
            widgets::glyph_picker(ui, &mut kind.icon);
            kind.tint = widgets::swatches(ui, Some(kind.tint)).unwrap_or(kind.tint);
        });
    });
    let mut new_brain = None;
    match &mut kind.nature {
        Nature::Body(physique) => new_brain = body(ui, project, physique),
        Nature::Object(fixture) => object(ui, project, fixture),
    }
    levels(ui, project, &mut kind);
    parts::used_in(ui, cx, kind.id, "No scene has one yet.");
    if kind != *stored && is_named(cx, &kind.name, &stored.name) {
        cx.change(
            format!("Change {}", stored.name),
            new_brain.map(Edit::PutBrain).into_iter().chain([Edit::PutKind(kind)]),
        );
    }
}

/// Any graph can be picked. Gives the brain that has to be added for it.
fn brain(ui: &mut Ui, project: &Project, chosen: &mut Option<Id>) -> Option<Brain> {
    let brains = project.brains.ordered().into_iter().map(|brain| (Some(brain.id), brain.name.clone()));
    let graphs =
        project.graphs.ordered().into_iter().filter(|graph| project.brains.iter().all(|it| it.root != graph.id));
    let graphs = graphs.map(|graph| (Some(graph.id), format!("{}, as a new brain", graph.name)));
    form::pick(ui, "Brain", chosen, [(None, "None".to_owned())].into_iter().chain(brains).chain(graphs));
    let brain = add::new_brain(project, chosen.filter(|id| project.graphs.contains(*id))?);
    *chosen = Some(brain.id);
    Some(brain)
}

/// Gives any brain that has to be added.
fn body(ui: &mut Ui, project: &Project, physique: &mut Physique) -> Option<Brain> {
    let new_brain = brain(ui, project, &mut physique.brain);
    crate::inspector::variant::picker(ui, project, &mut physique.variant);
    form::text(ui, "Team", &mut physique.team, "For one that is spawned, or newly placed");
    for stat in Stat::ALL.iter().copied() {
        match stat {
            Stat::Speed => form::section(ui, "Moving"),
            Stat::Sight => {
                form::toggle(ui, "Ghostly", &mut physique.ghostly, "Other bodies pass through it.");
                form::section(ui, "Sensing");
            }
            Stat::Spread => form::section(ui, "Fighting"),
            Stat::Mutation => {
                form::section(ui, "Death and birth");
                let deaths = [
                    (Death::Lies, "Lies until its brain respawns it"),
                    (Death::ComesBack { seconds: 5.0 }, "Comes back"),
                    (Death::Vanishes, "Vanishes"),
                ];
                parts::variant(ui, "When dead", &mut physique.death, &deaths);
                if let Death::ComesBack { seconds } = &mut physique.death {
                    form::measure(ui, "After", seconds, 0.0..=86_400.0, "s", "Where it started.");
                }
            }
            _ => {}
        }
        let mut value = physique.get(stat);
        form::measure(ui, stat.label(), &mut value, stat.range(), stat.unit(), stat.meaning());
        if value != physique.get(stat) {
            physique.set(stat, if stat == Stat::Most { value.round() } else { value });
        }
    }
    new_brain
}

fn object(ui: &mut Ui, project: &Project, fixture: &mut Fixture) {
    let bulks = [
        (Bulk::Nothing, "Nothing"),
        (Bulk::Cover, "Bodies and shots, as cover"),
        (Bulk::Door, "Everything while shut, as a door"),
    ];
    form::pick(ui, "Stops", &mut fixture.bulk, bulks);
    form::measure(ui, "Light", &mut fixture.light, 0.0..=100.0, "m", "How far it lights the floor.");
    form::optional_seconds(
        ui,
        "Refills",
        &mut fixture.refills,
        10.0,
        ["Off: once its amount is used up, it stays so.", "after it is used up."],
    );

    form::section(ui, "Use");
    let mut has_use = fixture.offer.is_some();
    form::toggle(ui, "Can be used", &mut has_use, "It is then in the list uses, for brains to choose.");
    fixture.offer = has_use.then(|| fixture.offer.take().unwrap_or_else(|| Use::new("use", 2.0, Vec::new())));
    let Some(offer) = &mut fixture.offer else { return };
    form::text(ui, "Called", &mut offer.name, "Such as sleep. It shows on the map");
    form::measure(ui, "Takes", &mut offer.seconds, 0.0..=86_400.0, "s", "The effects come at the end.");
    form::measure(ui, "At a time", &mut offer.seats, 1..=1000, "", "The others wait their turn.");
    form::toggle(ui, "By touch", &mut offer.by_touch, "Also at once, for whoever touches it and would gain.");
    effects::show(ui, project, &mut offer.effects, effects::Holder::Use);
}

fn levels(ui: &mut Ui, project: &Project, kind: &mut Kind) {
    form::section_with(ui, "Its own attributes", |ui| {
        let others = pickers::attributes(project).filter(|id| kind.levels.iter().all(|level| level.attribute != *id));
        let added = pickers::adder(ui, project, "Attribute", others).and_then(|id| project.attribute(id));
        kind.levels.extend(added.map(|attribute| kind.level(attribute)));
    });
    if kind.levels.is_empty() {
        let usual = if kind.physique().is_some() { "health 100 and ammo 12" } else { "an amount of 1" };
        form::help(ui, &format!("It has the usual: {usual}. Add one to give it another start or drift."));
    }
    kind.levels.retain_mut(|level| {
        let name = project.name_of(level.attribute);
        let fields = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                form::number(ui, &format!("{name} starts at"), &mut level.start, ANY, "");
                form::help(ui, "drifts");
                form::number(ui, &format!("{name} drifts"), &mut level.drift, ANY, "/s");
            });
        };
        !form::row(ui, &name, |ui| pickers::removable(ui, &format!("Remove {name}"), fields))
    });
    pickers::optional(ui, project, ["Glows with", "Nothing"], &mut kind.glow, pickers::attributes(project));
}
