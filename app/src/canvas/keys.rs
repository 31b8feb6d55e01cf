//! Commands, and walking the selection with the arrow keys.

use std::collections::HashSet;

use egui::{Key, Pos2, Ui, Vec2};
use wits_layout::Tone;
use wits_model::{Edit, Id};

use super::camera::{Camera, ZOOM_STEP};
use super::intent::{Field, Intent, Plan};
use super::picker::Picker;
use super::sheet::Sheet;
use crate::{Command, Cx, Selection, widgets};

/// `pointer` is on the screen, if it is over the canvas.
pub fn obey(cx: &mut Cx, sheet: &Sheet, camera: &mut Camera, pointer: Option<Pos2>) -> Vec<Intent> {
    let mut intents = Vec::new();
    for command in Command::all().filter(|command| cx.commanded(*command)).collect::<Vec<_>>() {
        let selected = sheet.selected(&cx.focus.selection);
        let middle = camera.viewport().center();
        match command {
            Command::Fit => camera.fit(sheet.drawing),
            Command::ZoomIn => camera.magnify(ZOOM_STEP, middle),
            Command::ZoomOut => camera.magnify(1.0 / ZOOM_STEP, middle),
            Command::ActualSize => camera.magnify(1.0 / camera.zoom(), middle),
            Command::SelectAll => cx.focus.selection.set(sheet.parts()),
            Command::Tidy => intents.extend(tidy(sheet, &selected)),
            Command::AddNode => {
                let at = |point| sheet.cleared(sheet.berth_at(camera.to_canvas(point), None));
                let beside = || Some(sheet.berth_after(sheet.drawing.node(*selected.last()?)?, None));
                intents.push(Intent::Pick(Picker::adding(pointer.map(at).or_else(beside).unwrap_or(at(middle)))));
            }
            _ => intents.extend(on_selection(command, sheet, &selected)),
        }
    }
    intents
}

/// What a command does to the selected parts. None if it does not apply to them.
pub fn on_selection(command: Command, sheet: &Sheet, selected: &[Id]) -> Option<Intent> {
    let typable = |field: &Field| sheet.kind.writing(*field).is_some();
    match (command, selected) {
        (_, []) => None,
        (Command::Delete, _) => {
            let what =
                if let [item] = selected { sheet.title(*item) } else { widgets::counted(selected.len(), "part") };
            Some(Intent::Change(Plan::new(format!("Delete {what}"), [Edit::Remove(selected.to_vec())])))
        }
        (Command::Wrap, _) => sheet.kind.wrap(selected).map(Intent::from),
        (Command::MakeStart, [node]) => sheet.kind.make_start(*node).map(Intent::from),
        (Command::Rename, [item]) => Some(Field::title(*item)).filter(typable).map(Intent::Type),
        (Command::EditCode, [item]) => {
            [Field::activity(*item), Field::title(*item)].into_iter().find(typable).map(Intent::Type)
        }
        (Command::Connect, [from]) => {
            let node = sheet.drawing.node(*from).filter(|node| node.has_outlet)?;
            Some(Intent::Pick(Picker::connecting(sheet.berth_after(node, Some(*from)))))
        }
        (Command::OpenUsed, [node]) => sheet.drawing.node(*node)?.card.lines.iter().find_map(|line| match line.tone {
            Tone::Runs(graph, _) => Some(Intent::Open(graph)),
            _ => None,
        }),
        _ => None,
    }
}

/// Lays out the selected nodes if there are several, and otherwise the whole graph.
fn tidy(sheet: &Sheet, selected: &[Id]) -> Vec<Intent> {
    let chosen: HashSet<Id> = selected.iter().copied().filter(|id| sheet.drawing.node(*id).is_some()).collect();
    let change = |places| Intent::Change(Plan::new("Tidy", [Edit::Move { graph: sheet.graph.id, places }]));
    if chosen.len() > 1 {
        vec![change(wits_layout::tidy_some(sheet.project, sheet.graph, &chosen))]
    } else {
        vec![change(wits_layout::tidy(sheet.project, sheet.graph)), Intent::Refit]
    }
}

/// An arrow key selects the next card or label that way, and with Shift adds it. Esc selects nothing.
pub fn walk(ui: &Ui, sheet: &Sheet, camera: &Camera, selection: &mut Selection) -> Option<Intent> {
    if ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some()) || ui.any_popup_open() {
        return None;
    }
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    if pressed(Key::Escape) && ui.rect_contains_pointer(camera.viewport()) {
        selection.retain(|id| !sheet.graph.body.holds(id));
    }
    let ways = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    let (_, way) = ways.into_iter().find(|(key, _)| pressed(*key))?;
    let stops: Vec<(Id, Pos2)> = sheet.drawing.spots().map(|(id, spot)| (id, spot.center())).collect();
    let here = selection.ids().last().and_then(|last| stops.iter().find(|(id, _)| id == last));
    let cost = |stop: Pos2| match here {
        None => Some(stop.distance(camera.seen().center())),
        Some((_, here)) => {
            let (ahead, aside) = ((stop - *here).dot(way), (stop - *here).dot(way.rot90()).abs());
            (ahead > 1.0).then_some(ahead + 3.0 * aside)
        }
    };
    let (next, _) = stops.iter().filter_map(|(id, at)| Some((*id, cost(*at)?))).min_by(|a, b| a.1.total_cmp(&b.1))?;
    let kept = if ui.input(|input| input.modifiers.shift) { sheet.selected(selection) } else { Vec::new() };
    selection.set(kept.into_iter().filter(|id| *id != next).chain([next]));
    Some(Intent::Seek(next))
}
