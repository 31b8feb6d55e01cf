//! Clicks and double-clicks of the main button.

use egui::Response;
use wits_layout::Tone;
use wits_model::Slot;

use super::arrange;
use super::camera::Camera;
use super::hit::Hit;
use super::intent::Intent;
use super::picker::Picker;
use super::sheet::Sheet;
use crate::editing::{Berth, Face, Field, Plan};
use crate::{Command, Selection};

pub fn follow(response: &Response, sheet: &Sheet, camera: &Camera, selection: &mut Selection) -> Option<Intent> {
    let point = camera.to_canvas(response.interact_pointer_pos().filter(|_| response.clicked())?);
    let hit = Hit::at(sheet, camera, selection, point);
    if response.ctx.input(|input| input.modifiers.shift || input.modifiers.command) {
        selection.retain(|id| sheet.graph.holds(id));
        selection.toggle(hit.item()?);
        return None;
    }
    selection.set(hit.item());
    // egui counts a double-click that comes soon after a click somewhere else as a triple one.
    let is_double = response.double_clicked() || response.triple_clicked();
    match hit {
        Hit::Chip { graph, .. } => Some(Intent::Open(graph)),
        Hit::Fold(node) | Hit::Door(node) if sheet.drawing.entered == Some(node) => Some(Intent::Run(Command::GoOut)),
        Hit::Fold(node) => arrange::fold(sheet, &[node]).map(Intent::Change),
        Hit::Door(node) => Some(Intent::Enter(Some(node))),
        _ if !is_double => None,
        Hit::Card(node, Some(Tone::Folded)) => Some(Intent::Enter(Some(node))),
        Hit::Bend(link, bend) => {
            let mut look = sheet.graph.look(link).clone();
            look.bends.remove(bend);
            Some(Intent::Change(Plan::new("Remove bend", [sheet.restyled(link, look)])))
        }
        Hit::Nothing | Hit::Floor(_) => Some(add(sheet, sheet.berth_at(point, None))),
        Hit::Card(_, Some(Tone::Runs(graph, _))) => Some(Intent::Open(graph)),
        Hit::Card(node, Some(Tone::Activity)) => Some(Intent::Type(Field::activity(node))),
        Hit::Card(item, Some(Tone::Code(slot))) => Some(Intent::Type(Field { item, face: Face::Code(slot) })),
        Hit::Card(item, Some(Tone::Clause(_))) => Some(Intent::Type(Field { item, face: Face::Code(Slot::Condition) })),
        Hit::Card(_, Some(Tone::Vote { wire, .. })) => Some(Intent::Type(Field::title(wire))),

        _ => hit.item().map(|item| Intent::Type(Field::title(item))),
    }
}

/// Adds the kind's usual node, or asks which to add where there is no usual one.
pub fn add(sheet: &Sheet, berth: Berth) -> Intent {
    match sheet.kind.usual(berth) {
        Some(offer) => Intent::Change(sheet.add(offer, berth)),
        None => Intent::Pick(Picker::adding(berth)),
    }
}
