//! The plus signs of the sidebar. Each function gives the item that it added, if that still needs a name.

use egui::{Response, Ui};
use wits_model::scene::{Attribute, Fixture, Ground, Meeting, Nature, Physique, Preset, Scene};
use wits_model::world::Row;
use wits_model::{Edit, GraphKind, Id, Namespace, Variant, capitalised, unused_name};

use crate::items::Section;
use crate::items::add::{self, new_brain, put};
use crate::{Cx, widgets};

pub fn on_button(button: &Response, cx: &mut Cx, section: Section) -> Option<Id> {
    let mut added = None;
    let mut sandbox = |namespace| widgets::menu(button, |ui| added = sandbox_menu(ui, cx, section, namespace));
    match section {
        Section::Senses => sandbox(Namespace::Value),
        Section::Events => sandbox(Namespace::Event),
        Section::Actions => sandbox(Namespace::Action),
        Section::Graphs => widgets::menu(button, |ui| added = graph_menu(ui, cx)),
        Section::Brains => widgets::menu(button, |ui| added = brain_menu(ui, cx)),
        Section::Lists => sandbox(Namespace::Value),
        Section::Objects => widgets::menu(button, |ui| added = object_menu(ui, cx)),
        _ if !button.clicked() => {}
        Section::Bodies => added = Some(add::kind(cx, "Body", Nature::Body(Physique::default()))),
        Section::Attributes => {
            let name = unused_name("new_attribute", |name| cx.project.attribute_named(name).is_some());
            let attribute = Attribute::new(name, cx.project.attributes.next_order());
            added = Some(put(cx, "attribute", attribute.id, Edit::PutAttribute(attribute)));
        }
        Section::Variants => added = Some(add::variant(cx, &Variant::new("Variant", Default::default()))),
        Section::Tests => cx.run(crate::Command::KeepAsTest),
        Section::Experiments => added = add::experiment(cx, None),
        Section::Meetings => {
            let meeting = Meeting::new(cx.project.meetings.next_order(), "", "", Vec::new());
            put(cx, "meeting", meeting.id, Edit::PutMeeting(meeting));
        }
        Section::Scenes => {
            let room = Scene::room(cx.project);
            // A first scene is ready to play. A later one is for the designer's own plan.
            let bare = || Scene::new(&room.name, room.order, Ground::floor(24, 18));
            let scene = if cx.project.scenes.is_empty() { room.clone() } else { bare() };
            added = Some(put(cx, "scene", scene.id, Edit::PutScene(scene)));
        }
        _ => added = add::entry(cx, section),
    }
    added
}

fn object_menu(ui: &mut Ui, cx: &mut Cx) -> Option<Id> {
    let own = widgets::menu_item(ui, "New kind of object", "").clicked();
    widgets::menu_caption(ui, "Ready-made");
    for preset in Preset::ALL {
        if widgets::menu_item(ui, preset.name(), "").on_hover_text(preset.description()).clicked() {
            let kind = preset.kind(cx.project);
            put(cx, preset.name(), kind.id, Edit::PutKind(kind));
        }
    }
    own.then(|| add::kind(cx, "Object", Nature::Object(Fixture::default())))
}

pub fn graph_menu(ui: &mut Ui, cx: &mut Cx) -> Option<Id> {
    let mut added = None;
    for kind in GraphKind::ALL {
        let title = capitalised(kind.noun());
        if widgets::menu_item(ui, &title, kind.tag()).on_hover_text(crate::kinds::about(kind).purpose).clicked() {
            added = Some(add::graph(cx, kind));
        }
    }
    added
}

fn brain_menu(ui: &mut Ui, cx: &mut Cx) -> Option<Id> {
    widgets::menu_caption(ui, if cx.project.graphs.is_empty() { "Add a graph first" } else { "A brain that runs" });
    let mut added = None;
    for graph in cx.project.graphs.ordered() {
        if widgets::menu_item(ui, &graph.name, graph.body.kind().tag()).clicked() {
            let brain = new_brain(cx.project, graph.id);
            added = Some(put(cx, "brain", brain.id, Edit::PutBrain(brain)));
        }
    }
    added
}

/// As many whole words as fit on a line of a menu.
fn gist(description: &str) -> String {
    const MOST_LETTERS: usize = 64;
    let room = description.match_indices(' ').map(|(at, _)| at).take_while(|at| *at < MOST_LETTERS).last();
    match room.filter(|_| description.len() > MOST_LETTERS) {
        Some(end) => format!("{}…", description[..end].trim_end_matches(['.', ':', ';', ','])),
        None => description.to_owned(),
    }
}

fn sandbox_menu(ui: &mut Ui, cx: &mut Cx, section: Section, namespace: Namespace) -> Option<Id> {
    let own = widgets::menu_item(ui, &format!("New {}", section.noun()), "for your game").clicked();
    let vocabulary = &cx.project.vocabulary;
    let rows = Row::all().filter(|row| row.namespace() == namespace && row.namesake(vocabulary).is_none());
    let is_list = |row: &Row| matches!(row.offer, wits_model::world::Offer::List(_));
    let mut rows = Vec::from_iter(rows.filter(|row| is_list(row) == (section == Section::Lists)));
    rows.sort_by_key(|row| row.name());
    for (position, row) in rows.into_iter().enumerate() {
        if position == 0 {
            widgets::menu_caption(ui, "The sandbox offers");
        }
        if widgets::menu_item(ui, row.name(), &gist(row.description)).on_hover_text(row.description).clicked() {
            let entries = Row::entries([row], cx.project);
            let last = entries.last().map(|entry| entry.id);
            cx.change(format!("Add {}", row.name()), entries.into_iter().map(Edit::PutEntry));
            last.into_iter().for_each(|id| cx.reveal(id));
        }
    }
    own.then(|| add::entry(cx, section))?
}
