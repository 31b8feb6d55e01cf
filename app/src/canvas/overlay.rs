//! What lies over the graph: its heading, a hint, the zoom, and advice while it is empty.

use egui::{Align, Align2, Button, Color32, Layout, Pos2, Rect, RichText, Ui, UiBuilder, vec2};
use wits_layout::{Key, Tone};
use wits_model::Id;

use super::camera::Camera;
use super::drag::Drag;
use super::hit::Hit;
use super::intent::Intent;
use super::paint;
use super::sheet::Sheet;
use crate::theme::{self, icon, size};
use crate::widgets::{self, named, one_line};
use crate::{Command, Cx};

const INSET: f32 = 12.0;
const BAR: f32 = 30.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    sheet: &Sheet,
    camera: &Camera,
    drag: Option<&Drag>,
    hover: Option<Hit>,
) -> Vec<Intent> {
    let (colors, screen) = (theme::colors(ui), camera.viewport());
    let mut begun = None;
    if sheet.drawing.nodes.is_empty() && sheet.drawing.comments.is_empty() {
        let room = &mut ui.new_child(UiBuilder::new().id_salt("advice").max_rect(screen.shrink(2.0 * INSET)));
        widgets::empty_state(room, icon::CURSOR_CLICK, sheet.kind.words().advice);
        if let Some((label, plan)) = sheet.kind.starter() {
            room.add_space(size::GAP);
            begun = room.vertical_centered(|ui| widgets::chip(ui, label).clicked()).inner.then_some(plan);
        }
    }
    let mut at = screen.left_top() + vec2(INSET, BAR / 2.0);
    let went = breadcrumb(ui, sheet, &mut at, screen.right());
    if let Some(library) = sheet.project.lender(sheet.graph.id) {
        let text = format!("{} From {}: it can only be changed there", icon::BOOKS, library.file_name());
        at.x = caption(ui, at, &text, colors.warning, screen.right());
    }
    if let Some(coverage) = &cx.marks.coverage {
        let reached = coverage.values().filter(|is_reached| **is_reached).count();
        let (text, color) = match coverage.len() {
            all if reached == all => ("The tests reach every part".to_owned(), colors.running),
            all => (format!("The tests reach {reached} of {all} parts, and not the dashed ones"), colors.warning),
        };
        at.x = caption(ui, at, &text, color, screen.right());
    }
    let (heading, color) = match cx.live.and_then(|live| live.planning.as_ref()).map(|it| it.summary.clone()) {
        Some((summary, mood)) => (summary, paint::mood_colour(colors, mood)),
        None => (sheet.drawing.heading.join("  ·  "), colors.quiet),
    };
    at.x = caption(ui, at, &heading, color, screen.right());
    if let Some(problem) = sheet.problems(sheet.graph.id).first().filter(|_| !sheet.drawing.nodes.is_empty()) {
        let text = format!("{} {}", widgets::severity_icon(problem.severity), problem.message);
        caption(ui, at, &text, colors.severity(problem.severity), screen.right());
    }

    let bar = screen.with_min_y(screen.bottom() - BAR);
    let buttons_left = buttons(ui, cx, camera, bar);
    let (hint, color) = match drag.map(|drag| drag.hint(sheet)) {
        Some(Ok(hint)) => (hint, colors.text),
        Some(Err(refusal)) => (refusal, colors.error),
        None => (hover.map_or("", |hit| hint(sheet, hit)).to_owned(), colors.quiet),
    };
    caption(ui, bar.left_center() + vec2(INSET, 0.0), &hint, color, buttons_left);
    let begun = begun.into_iter().flat_map(|plan| [Intent::Change(plan), Intent::Refit]);
    begun.chain(went.map(Intent::Enter)).collect()
}

/// The way from the graph down to the container that has been entered. Gives the step that was clicked.
fn breadcrumb(ui: &mut Ui, sheet: &Sheet, at: &mut Pos2, right: f32) -> Option<Option<Id>> {
    let inward = std::iter::successors(Some(sheet.drawing.entered?), |container| sheet.kind.container_of(*container));
    let steps: Vec<Option<Id>> = inward.take(wits_model::limits::NESTING).map(Some).chain([None]).collect();
    let room = Rect::from_x_y_ranges(at.x - 6.0..=right, at.y - 12.0..=at.y + 12.0);
    let row = &mut ui
        .new_child(UiBuilder::new().id_salt("breadcrumb").max_rect(room).layout(Layout::left_to_right(Align::Center)));
    let mut clicked = None;
    for step in steps[1..].iter().rev() {
        let title = step.map_or(sheet.graph.name.clone(), |container| sheet.title(container));
        if named(widgets::chip(row, &title), &format!("Back to {title}")).clicked() {
            clicked = Some(*step);
        }
        row.label(RichText::new(icon::CARET_RIGHT).color(theme::colors(row).quiet));
    }
    row.label(RichText::new(sheet.title(steps[0]?)).font(theme::bold(size::SMALL)));
    at.x = row.min_rect().right() + 2.0 * INSET;
    clicked
}

fn hint(sheet: &Sheet, hover: Hit) -> &'static str {
    let has_activity = |node| sheet.kind.writing(crate::editing::Field::activity(node)).is_some();
    match hover {
        _ if sheet.drawing.nodes.is_empty() || sheet.project.lender(sheet.graph.id).is_some() => "",
        Hit::Nothing if sheet.drawing.links.first().is_some_and(|link| link.is_shy) => {
            "Point at a card to see its links. Double-click adds one"
        }
        Hit::Card(_, Some(Tone::Code(_) | Tone::Clause(_))) => "Double-click to type over it",
        Hit::Nothing | Hit::Floor(_) => "Double-click or Space adds a node",
        Hit::Card(_, Some(Tone::Folded)) => "Double-click to go inside",
        Hit::Comment(_) => "Double-click to type. Drag its corner to resize it",
        Hit::Bend(..) => "Drag to move the bend. Double-click to remove it",
        Hit::Card(node, _) if has_activity(node) => "Click, then Enter to type what it does. Right-click for more",
        Hit::Card(..) => "Right-click for more",
        Hit::Edge(_) => "Drag to connect",
        Hit::Chip { .. } | Hit::Badge(_) | Hit::Fold(_) | Hit::Door(_) | Hit::Corner(_) => "",
        Hit::Link(Key::Start(_)) | Hit::Label(Key::Start(_)) | Hit::End(Key::Start(_), _) => {
            "Drag its head to start somewhere else"
        }
        Hit::Label(_) => "Double-click to type the label. Drag to move it",
        Hit::Link(_) => "Drag to bend it. Click, then drag either end to reconnect it",
        Hit::End(..) => "Drag to another node",
    }
}

/// One line on a patch of bare canvas. Gives where the next may begin.
fn caption(ui: &Ui, at: Pos2, text: &str, color: Color32, right: f32) -> f32 {
    if text.is_empty() {
        return at.x;
    }
    let galley = one_line(ui, text, theme::sans(size::SMALL), color, right - at.x - INSET);
    let rect = Align2::LEFT_CENTER.anchor_size(at, galley.size());
    ui.painter().rect_filled(rect.expand2(vec2(6.0, 3.0)), size::RADIUS, theme::colors(ui).canvas);
    ui.painter().galley(rect.min, galley, color);
    rect.right() + 2.0 * INSET
}

/// Gives their left end.
fn buttons(ui: &mut Ui, cx: &mut Cx, camera: &Camera, bar: Rect) -> f32 {
    let colors = theme::colors(ui);
    let backdrop = ui.painter().add(egui::Shape::Noop);
    let builder = UiBuilder::new().id_salt("view").max_rect(bar.shrink2(vec2(size::GAP, 2.0)));
    let row = &mut ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
    row.spacing_mut().item_spacing.x = 0.0;
    row.spacing_mut().button_padding.x = 7.0;
    let zoom = format!("{:.0}%", camera.zoom() * 100.0);
    let buttons =
        [(Command::Tidy, "Tidy"), (Command::Fit, "Fit"), (Command::ActualSize, &zoom), (Command::AddNode, "+ Add")];
    for (command, text) in buttons {
        let button = Button::new(RichText::new(text).size(size::SMALL).color(colors.quiet)).frame_when_inactive(false);
        if named(row.add(button), command.label()).on_hover_text(command.tooltip(row)).clicked() {
            cx.run(command);
        }
    }
    ui.painter().set(backdrop, egui::Shape::rect_filled(row.min_rect(), size::RADIUS, colors.canvas));
    row.min_rect().left()
}
