//! The tools that build a scene, and a line on how to use the one in hand.

use egui::{Align, Align2, Frame, Label, Layout, Margin, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_model::scene::{Cell, Fixture, Nature, Physique, Preset};

use super::{Pane, Tool};
use crate::items::add;
use crate::items::scene_edits::new_agent;
use crate::play::run::Run;
use crate::theme::{self, icon, size};
use crate::widgets::{self, glyph, menu_caption, menu_item};
use crate::{Command, Cx};

const BUTTON: egui::Vec2 = vec2(46.0, 42.0);

pub fn show(ui: &mut Ui, cx: &mut Cx, run: &mut Run, pane: &mut Pane) {
    let colors = theme::colors(ui);
    Frame::new().fill(colors.panel).inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.horizontal_wrapped(|ui| tools(ui, cx, run, pane));
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 22.0), Layout::right_to_left(Align::Center), |ui| {
            run.overlays.menu(ui);
            if widgets::icon_button(ui, icon::CORNERS_OUT, "Show the whole scene").clicked() {
                cx.run(Command::Fit);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(4.0);
                ui.add(
                    Label::new(RichText::new(pane.advice(cx.project)).size(size::SMALL).color(colors.quiet)).truncate(),
                );
            });
        });
    });
    ui.add_space(-ui.spacing().item_spacing.y);
}

fn button(ui: &mut Ui, picture: &str, label: &str, is_in_hand: bool) -> Response {
    let colors = theme::colors(ui);
    let (rect, response) = ui.allocate_exact_size(BUTTON, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_in_hand, format!("{label} tool")));
    if is_in_hand || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, size::RADIUS, if is_in_hand { colors.selected_fill() } else { colors.card });
    }
    let color = if is_in_hand { colors.selected } else { colors.text };
    ui.painter().text(rect.center() - vec2(0.0, 7.0), Align2::CENTER_CENTER, picture, theme::sans(17.0), color);
    ui.painter().text(
        rect.center() + vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        label,
        theme::sans(10.5),
        color.gamma_multiply(0.85),
    );
    response
}

fn tools(ui: &mut Ui, cx: &mut Cx, run: &Run, pane: &mut Pane) {
    let (held, project) = (pane.tool(), cx.project);
    let plain = |ui: &mut Ui, pane: &mut Pane, tools: &[(Tool, &str, &str)]| {
        for (tool, ..) in
            tools.iter().filter(|(tool, picture, label)| button(ui, picture, label, held == *tool).clicked())
        {
            pane.pick(*tool);
        }
        ui.add_space(size::GAP * 1.5);
    };
    plain(ui, pane, &[(Tool::Select, icon::CURSOR, "Select")]);
    plain(
        ui,
        pane,
        &[
            (Tool::Paint(Cell::Wall), icon::WALL, "Wall"),
            (Tool::Paint(Cell::Rough), icon::MOUNTAINS, "Rough"),
            (Tool::Paint(Cell::Water), icon::WAVES, "Water"),
            (Tool::Paint(Cell::Floor), icon::ERASER, "Floor"),
        ],
    );
    let fixed = [(Preset::Door, icon::DOOR), (Preset::Cover, icon::SHIELD)];
    let is_held = |preset: Preset| preset.namesake(project).is_some_and(|kind| held == Tool::Object(kind.id));
    let agent = button(ui, icon::USER_PLUS, "Agent", matches!(held, Tool::Agent(_)));
    widgets::menu(&agent, |ui| agent_menu(ui, cx, run, pane));
    let object =
        button(ui, icon::CUBE, "Object", matches!(held, Tool::Object(_)) && !fixed.iter().any(|(it, _)| is_held(*it)));
    widgets::menu(&object, |ui| object_menu(ui, cx, pane));
    for (preset, picture) in fixed {
        if button(ui, picture, preset.name(), is_held(preset)).on_hover_text(preset.description()).clicked() {
            adopt(cx, pane, preset);
        }
    }
    plain(ui, pane, &[(Tool::Player, icon::GAME_CONTROLLER, "Player")]);
    plain(
        ui,
        pane,
        &[
            (Tool::Zone, icon::SELECTION, "Zone"),
            (Tool::Route { smooth: false }, icon::LINE_SEGMENTS, "Route"),
            (Tool::Route { smooth: true }, icon::BEZIER_CURVE, "Spline"),
        ],
    );
}

fn adopt(cx: &mut Cx, pane: &mut Pane, preset: Preset) {
    let (kind, edit) = preset.adopt(cx.project);
    cx.change(format!("Add the kind {}", preset.name()), edit);
    pane.pick(Tool::Object(kind));
}

fn agent_menu(ui: &mut Ui, cx: &mut Cx, run: &Run, pane: &mut Pane) {
    if menu_item(ui, "Plain agent", "").clicked() {
        pane.pick(Tool::Agent(None));
    }
    for kind in cx.project.kinds.ordered().into_iter().filter(|kind| kind.physique().is_some()) {
        if menu_item(ui, &kind.name, glyph(&kind.icon).unwrap_or_default()).clicked() {
            pane.pick(Tool::Agent(Some(kind.id)));
        }
    }
    ui.separator();
    if menu_item(ui, "Director", "has no body").clicked() {
        let director = new_agent(cx, &run.scene, None, None, None);
        let id = director.id;
        cx.change("Add director", [run.scene.with_agent(director)]);
        cx.reveal(id);
    }
    if menu_item(ui, "New kind of body…", "").clicked() {
        pane.pick(Tool::Agent(Some(add::kind(cx, "Body", Nature::Body(Physique::default())))));
        cx.run(Command::Rename);
    }
}

fn object_menu(ui: &mut Ui, cx: &mut Cx, pane: &mut Pane) {
    let project = cx.project;
    for kind in project.kinds.ordered().into_iter().filter(|kind| kind.fixture().is_some()) {
        if menu_item(ui, &kind.name, glyph(&kind.icon).unwrap_or_default()).clicked() {
            pane.pick(Tool::Object(kind.id));
        }
    }
    if menu_item(ui, "New kind of object…", "").clicked() {
        pane.pick(Tool::Object(add::kind(cx, "Object", Nature::Object(Fixture::default()))));
        cx.run(Command::Rename);
    }
    for (position, preset) in Preset::ALL.into_iter().filter(|it| it.namesake(project).is_none()).enumerate() {
        if position == 0 {
            menu_caption(ui, "Ready-made");
        }
        if menu_item(ui, preset.name(), "").on_hover_text(preset.description()).clicked() {
            adopt(cx, pane, preset);
        }
    }
}
