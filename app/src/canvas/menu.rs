//! The menu that a right-click opens.

use egui::{Popup, Pos2, Response, Ui};
use wits_model::{Id, capitalised};

use super::camera::Camera;
use super::hit::Hit;
use super::intent::Intent;
use super::sheet::Sheet;
use super::{arrange, keys};
use crate::editing::{Choice, Plan};
use crate::theme::{icon, size};
use crate::widgets::{menu_caption, menu_item, named, swatches};
use crate::{Command, Selection, kinds};

const ON_PARTS: [Command; 11] = [
    Command::OpenUsed,
    Command::GoInside,
    Command::Fold,
    Command::Rename,
    Command::EditCode,
    Command::Connect,
    Command::MakeStart,
    Command::Wrap,
    Command::MoveLeft,
    Command::MoveRight,
    Command::Straighten,
];
const ON_SEVERAL: [Command; 4] = [Command::Tidy, Command::AlignRow, Command::AlignColumn, Command::SpaceEvenly];
const ON_NODES: [Command; 5] = [Command::Extract, Command::AddBox, Command::Cut, Command::Copy, Command::Duplicate];
const ON_LOGIC: [Command; 2] = [Command::Why, Command::Breakpoint];
const ON_NOTHING: [Command; 7] = [
    Command::AddNode,
    Command::AddNote,
    Command::AddBox,
    Command::Paste,
    Command::SelectAll,
    Command::Tidy,
    Command::Fit,
];

/// What was clicked.
pub struct Menu {
    point: Pos2,
    hit: Hit,
}

pub fn show(
    menu: &mut Option<Menu>,
    response: &Response,
    sheet: &Sheet,
    camera: &Camera,
    selection: &mut Selection,
) -> Option<Intent> {
    if let Some(at) = response.interact_pointer_pos().filter(|_| response.secondary_clicked()) {
        let point = camera.to_canvas(at);
        let hit = Hit::at(sheet, camera, selection, point);
        if !hit.item().is_some_and(|item| selection.contains(item)) {
            selection.set(hit.item());
        }
        *menu = Some(Menu { point, hit });
    }
    let Menu { point, hit } = *menu.as_ref()?;
    let shown = Popup::context_menu(response).show(|ui| {
        tighten(ui);
        match hit {
            Hit::Nothing | Hit::Floor(_) => on_floor(ui, sheet, point),
            _ if hit.item().is_none() => on_floor(ui, sheet, point),
            _ => on_parts(ui, sheet, &sheet.selected(selection)),
        }
    });
    if shown.is_none() {
        *menu = None;
    }
    shown?.inner
}

fn tighten(ui: &mut Ui) {
    ui.set_min_width(size::MENU);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 8.0;
}

fn command_item(ui: &mut Ui, sheet: &Sheet, command: Command) -> bool {
    let label = kinds::wording(command, Some(sheet.graph.body.kind())).label;
    menu_item(ui, label, &command.shortcut_text(ui).unwrap_or_default()).clicked()
}

fn on_floor(ui: &mut Ui, sheet: &Sheet, point: Pos2) -> Option<Intent> {
    let (berth, mut intent) = (sheet.berth_at(point, None), None);
    menu_caption(ui, "Add");
    for offer in sheet.kind.blanks(berth) {
        if menu_item(ui, &offer.title, &offer.detail).clicked() {
            intent = Some(Intent::Change(sheet.add(offer, berth)));
        }
    }
    ui.separator();
    for command in ON_NOTHING {
        if command_item(ui, sheet, command) {
            intent = Some(match command {
                Command::AddNode => Intent::Pick(super::Picker::adding(berth)),
                Command::AddNote => Intent::Change(arrange::add_note(sheet, point)),
                Command::AddBox => Intent::Change(arrange::add_box(sheet, &[], point)),
                _ => Intent::Run(command),
            });
        }
    }
    intent
}

fn on_parts(ui: &mut Ui, sheet: &Sheet, selected: &[Id]) -> Option<Intent> {
    let mut intent = None;
    let only = if let [item] = selected { Some(*item) } else { None };
    let fixes: Vec<_> = only.iter().flat_map(|item| sheet.problems(*item)).flat_map(|it| &it.fixes).take(5).collect();
    for fix in &fixes {
        if menu_item(ui, &fix.label, "fix").clicked() {
            intent = Some(Intent::Change(Plan::new(&fix.label, fix.edits.clone())));
        }
    }
    if !fixes.is_empty() {
        ui.separator();
    }
    for command in ON_PARTS {
        let applies = keys::on_selection(command, sheet, selected).filter(|it| !matches!(it, Intent::Refuse(_)));
        if applies.is_some() && command_item(ui, sheet, command) {
            intent = applies;
        }
    }
    let nodes = sheet.outermost(selected).len();
    let is_named = only.is_some_and(|item| sheet.analysis.uses().iter().any(|found| found.target == item));
    let is_logic = only.is_some_and(|item| sheet.graph.body.holds(item));
    let commands = ON_SEVERAL.into_iter().filter(|_| nodes > 1).chain(ON_NODES.into_iter().filter(|_| nodes > 0));
    for command in
        commands.chain(is_named.then_some(Command::WhereUsed)).chain(ON_LOGIC.into_iter().filter(|_| is_logic))
    {
        if command_item(ui, sheet, command) {
            intent = Some(Intent::Run(command));
        }
    }
    let (kinds, choices) = only.map(|item| (sheet.kind.conversions(item), sheet.kind.choices(item))).unzip();
    intent = choose(ui, choices.unwrap_or_default()).or(intent);
    if let Some(kinds) = kinds.filter(|kinds| !kinds.is_empty()) {
        let submenu = ui.menu_button("Change into", |ui| {
            tighten(ui);
            choose(ui, kinds)
        });
        named(submenu.response, "Change into");
        intent = submenu.inner.flatten().or(intent);
    }
    if let Some(tint) = swatches(ui, sheet.graph.shared_tint(selected)) {
        intent = Some(Intent::Change(Plan::new("Change colour", sheet.graph.tinting(selected, tint))));
    }
    ui.separator();
    if command_item(ui, sheet, Command::Delete) {
        intent = keys::on_selection(Command::Delete, sheet, selected);
    }
    intent
}

fn choose(ui: &mut Ui, choices: Vec<Choice>) -> Option<Intent> {
    let mut chosen = None;
    for Choice { label, ticked, plan } in choices {
        if menu_item(ui, &capitalised(label), if ticked { icon::CHECK } else { "" }).clicked() {
            chosen = Some(Intent::from(plan));
        }
    }
    chosen
}
