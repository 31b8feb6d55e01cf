//! Gives what is painted an accessible label, and a tooltip when there is more to say.

use egui::{Rect, RichText, Sense, Tooltip, Ui, WidgetInfo, WidgetType};
use wits_layout::{Shape, Tone};
use wits_model::Id;

use super::camera::Camera;
use super::hit::Hit;
use super::sheet::Sheet;
use crate::theme::{self, size};
use crate::{Live, widgets};

/// More than this many things on screen are too small to point at.
const MOST: usize = 400;
const MOST_PROBLEMS: usize = 4;

/// A node is "Patrol card"; a link is "Patrol → Chase arrow", or branch, or wire.
pub fn register(ui: &Ui, sheet: &Sheet, camera: &Camera, live: Option<&Live>, hover: Option<Hit>) {
    let (seen, hovered) = (camera.seen(), hover.filter(|hit| !matches!(hit, Hit::Floor(_))).and_then(Hit::item));
    for (item, spot) in sheet.drawing.spots().filter(|(_, spot)| seen.intersects(*spot)).take(MOST) {
        let node = sheet.drawing.node(item).filter(|node| node.shape != Shape::Anywhere);
        let noun = if node.is_some() { "card" } else { sheet.kind.words().link };
        let response = ui.interact(camera.on_screen(spot).expand(1.0), ui.id().with(item), Sense::hover());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(state(sheet, live, item)),
            ..WidgetInfo::labeled(WidgetType::Other, true, format!("{} {noun}", sheet.title(item)))
        });
        let reading = live.and_then(|live| live.conditions.get(&item)).map(|reading| reading.text.as_str());
        let has_more = !sheet.problems(item).is_empty() || !sheet.kind.note(item).is_empty() || reading.is_some();
        if has_more && hovered == Some(item) {
            Tooltip::for_enabled(&response).show(|ui| tooltip(ui, sheet, item, reading));
        }
    }
    for node in sheet.drawing.nodes.iter().filter(|node| seen.intersects(node.rect)).take(MOST) {
        for (position, line) in node.card.lines.iter().enumerate() {
            if let Tone::Runs(graph, _) = line.tone {
                let label = format!("Open {}", sheet.project.title(graph).unwrap_or_default());
                chip(ui, camera.on_screen(node.chip(position)), (node.key.id(), position), &label);
            }
        }
    }
}

fn chip(ui: &Ui, rect: Rect, salt: (Id, usize), label: &str) {
    let response = ui.interact(rect, ui.id().with(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    response.on_hover_text(label);
}

/// What colour and badges tell the eye, in words.
fn state(sheet: &Sheet, live: Option<&Live>, item: Id) -> String {
    let running = live.into_iter().flat_map(|live| {
        let active = (live.active.contains_key(&item) || live.lit.contains(&item)).then_some("active");
        let taken = live.taken.contains_key(&item).then_some("just taken");
        [active, taken, live.conditions.get(&item).map(|reading| reading.text.as_str())]
    });
    let problems = sheet.problems(item).iter().map(|problem| problem.message.as_str());
    running.flatten().chain(problems).collect::<Vec<_>>().join(", ")
}

fn tooltip(ui: &mut Ui, sheet: &Sheet, item: Id, reading: Option<&str>) {
    let (colors, problems) = (theme::colors(ui), sheet.problems(item));
    if let Some(note) = Some(sheet.kind.note(item)).filter(|note| !note.is_empty()) {
        ui.label(note);
    }
    if let Some(reading) = reading {
        ui.label(RichText::new(format!("Now: {reading}")).font(theme::mono(size::CODE)));
    }
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let text = format!("{} {}", widgets::severity_icon(problem.severity), problem.message);
        ui.label(RichText::new(text).color(colors.severity(problem.severity)));
    }
    let quiet = |text: String| RichText::new(text).size(size::CAPTION).color(colors.quiet);
    if problems.len() > MOST_PROBLEMS {
        ui.label(quiet(format!("And {} more.", problems.len() - MOST_PROBLEMS)));
    }
    if problems.iter().any(|problem| !problem.fixes.is_empty()) {
        ui.label(quiet("Right-click for a fix.".to_owned()));
    }
}
