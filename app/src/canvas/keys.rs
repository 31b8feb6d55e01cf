//! Commands, and walking the selection with the arrow keys.

use egui::{Key, Pos2, Ui, Vec2};
use wits_layout::Tone;
use wits_model::tree::IntoRules;
use wits_model::{Extraction, Id};

use super::arrange;
use super::camera::{Camera, ZOOM_STEP};
use super::intent::Intent;
use super::picker::Picker;
use super::sheet::Sheet;
use crate::editing::{Face, Field, Plan};
use crate::{Command, Cx, Selection};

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
            Command::Tidy => intents.extend(arrange::tidy(sheet, &selected)),
            Command::IntoRules => match into_rules(sheet) {
                Ok((plan, remarks)) => {
                    remarks.into_iter().for_each(|remarks| cx.notify(remarks));
                    intents.extend([Intent::Change(plan), Intent::Refit]);
                }
                Err(reason) => cx.notify(reason),
            },
            Command::AddNote | Command::AddBox => {
                let corner = sheet.cleared(sheet.berth_at(camera.to_canvas(pointer.unwrap_or(middle)), None)).centre;
                intents.push(Intent::Change(match command {
                    Command::AddNote => arrange::add_note(sheet, corner),
                    _ => arrange::add_box(sheet, &selected, corner),
                }));
            }
            Command::GetOut if !cx.focus.selection.is_empty() => cx.focus.selection.clear(),
            Command::GetOut | Command::GoOut => {
                intents
                    .extend(sheet.drawing.entered.map(|container| Intent::Enter(sheet.kind.container_of(container))));
            }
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
    let typable = |field: &Field| sheet.writing(*field).is_some();
    match (command, selected) {
        (_, []) => None,
        (Command::Delete, _) => Some(Intent::Delete(selected.to_vec())),
        (Command::Extract, _) => Some(extract(sheet, selected).into()),
        (Command::AlignRow | Command::AlignColumn | Command::SpaceEvenly, _) => {
            arrange::line_up(command, sheet, selected).map(Intent::Change)
        }
        (Command::Straighten, _) => arrange::straighten(sheet, selected).map(Intent::Change),
        (Command::Recolour, _) => Some(Intent::Change(arrange::recolour(sheet, selected))),
        (Command::Fold, _) => arrange::fold(sheet, selected).map(Intent::Change),
        (Command::GoInside, [node]) => sheet
            .drawing
            .node(*node)?
            .doors()
            .filter(|_| sheet.drawing.entered != Some(*node))
            .map(|_| Intent::Enter(Some(*node))),
        (Command::Wrap, _) => match sheet.kind.wrappers(selected) {
            Some(Ok(_)) => {
                let berth = sheet.berth_at(sheet.outermost(selected).first()?.rect.center(), None);
                Some(Intent::Pick(Picker::wrapping(berth, selected)))
            }
            Some(Err(refusal)) => Some(Intent::Refuse(refusal)),
            None => sheet.kind.wrap(selected).map(Intent::from),
        },
        (Command::MoveLeft | Command::MoveRight, [item]) => {
            sheet.kind.shift(*item, command == Command::MoveRight).map(Intent::Change)
        }
        (Command::MakeStart, [node]) => sheet.kind.make_start(*node).map(Intent::from),
        (Command::Rename, [item]) => Some(Field { item: *item, face: Face::Name }).filter(typable).map(Intent::Type),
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

fn extract(sheet: &Sheet, selected: &[Id]) -> Result<Plan, String> {
    let project = sheet.project.edited(sheet.pinned(Vec::new())).map_err(|refusal| refusal.to_string())?;
    let graph = project.graphs.get(sheet.graph.id).unwrap_or(sheet.graph);
    let Extraction { edits, node, graph } = Extraction::of(&project, sheet.analysis, graph, selected)?;
    let fields = vec![Field { item: node, face: Face::TitleWithGraph(graph) }];
    Ok(Plan { fields, ..Plan::new(Command::Extract.label(), edits).selecting(node) })
}

/// With what the designer should know of the result.
fn into_rules(sheet: &Sheet) -> Result<(Plan, Option<String>), String> {
    let IntoRules { mut edits, remarks } = IntoRules::of(sheet.project, sheet.analysis, sheet.graph)?;
    let turned = sheet.project.edited(edits.clone()).map_err(|refusal| refusal.to_string())?;
    let graph = turned.graphs.get(sheet.graph.id).unwrap_or(sheet.graph);
    edits.extend(wits_layout::tidying(&turned, graph, sheet.drawing, &Default::default()));
    Ok((Plan::new(Command::IntoRules.label(), edits), (!remarks.is_empty()).then(|| remarks.join(" "))))
}

/// An arrow key selects the next card or label that way, and with Shift adds it.
pub fn walk(ui: &Ui, sheet: &Sheet, camera: &Camera, selection: &mut Selection) -> Option<Intent> {
    if !crate::widgets::keys_are_free(ui) {
        return None;
    }
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    if pressed(Key::Escape) {
        return Some(Intent::Run(Command::GetOut));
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
