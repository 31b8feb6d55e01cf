//! Clicks and double-clicks of the main button.

use egui::Response;
use wits_layout::{Key, Tone};

use super::camera::Camera;
use super::hit::Hit;
use super::intent::{Berth, Field, Intent};
use super::picker::Picker;
use super::sheet::Sheet;
use crate::Selection;

pub fn follow(response: &Response, sheet: &Sheet, camera: &Camera, selection: &mut Selection) -> Option<Intent> {
    let point = camera.to_canvas(response.interact_pointer_pos().filter(|_| response.clicked())?);
    let hit = Hit::at(sheet, camera, selection, point);
    if response.ctx.input(|input| input.modifiers.shift || input.modifiers.command) {
        selection.retain(|id| sheet.graph.body.holds(id));
        selection.toggle(hit.item()?);
        return None;
    }
    selection.set(hit.item());
    // egui counts a double-click that comes soon after a click somewhere else as a triple one.
    let is_double = response.double_clicked() || response.triple_clicked();
    match hit {
        Hit::Chip { graph, .. } => Some(Intent::Open(graph)),
        _ if !is_double => None,
        Hit::Nothing | Hit::Floor(_) => Some(add(sheet, sheet.berth_at(point, None))),
        Hit::Card(_, Some(Tone::Runs(graph, _))) => Some(Intent::Open(graph)),
        Hit::Card(node, Some(Tone::Activity)) => Some(Intent::Type(Field::activity(node))),
        Hit::Link(Key::Start(_)) | Hit::End(Key::Start(_), _) => None,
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
