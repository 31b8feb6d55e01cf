//! Gives what is painted an accessible label, and a tooltip when there is more to say.

use egui::{Rect, RichText, Sense, Tooltip, Ui, WidgetInfo, WidgetType};
use wits_layout::{Shape, Tone};
use wits_model::{Id, Slot};

use super::camera::Camera;
use super::hit::Hit;
use super::paint;
use super::sheet::{BADGE_RADIUS, Sheet};
use crate::editing::Field;
use crate::theme::{self, size};
use crate::{Live, widgets};

/// More than this many things on screen are too small to point at.
const MOST: usize = 400;
const MOST_PROBLEMS: usize = 4;
const MOST_LINES: usize = 30;

/// A node is "Patrol card"; a link is "Patrol → Chase arrow", or branch, or wire.
pub fn register(ui: &Ui, sheet: &Sheet, camera: &Camera, live: Option<&Live>, hover: Option<Hit>) {
    let (seen, hovered) = (
        camera.seen(),
        hover
            .filter(|hit| {
                !matches!(hit, Hit::Floor(_) | Hit::Badge(_) | Hit::Chip { .. } | Hit::Fold(_) | Hit::Door(_))
            })
            .and_then(Hit::item),
    );
    for (item, spot) in sheet.drawing.spots().filter(|(_, spot)| seen.intersects(*spot)).take(MOST) {
        let node = sheet.drawing.node(item).filter(|node| node.shape != Shape::Anywhere);
        let noun = sheet
            .graph
            .comments
            .get(item)
            .map_or(if node.is_some() { "card" } else { sheet.kind.words().link }, |it| it.noun());
        let response = ui.interact(camera.on_screen(spot).expand(1.0), ui.id().with(item), Sense::hover());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(state(sheet, live, item)),
            ..WidgetInfo::labeled(WidgetType::Other, true, format!("{} {noun}", sheet.title(item)))
        });
        if hovered == Some(item) {
            let reading = live.and_then(|live| live.conditions.get(&item)).map(|it| format!("Now: {}", it.text));
            let code: Vec<String> = unread(ui, sheet, camera, item).into_iter().chain(reading).collect();
            if !(code.is_empty() && sheet.problems(item).is_empty() && sheet.kind.note(item).is_empty()) {
                Tooltip::for_enabled(&response).at_pointer().show(|ui| tooltip(ui, sheet, item, &code));
            }
        }
    }
    for (item, _, centre) in sheet.badges(sheet.drawing).filter(|(.., centre)| seen.contains(*centre)).take(MOST) {
        let rect = camera.on_screen(Rect::from_pos(centre).expand(BADGE_RADIUS));
        let response = ui.interact(rect, ui.id().with((item, "badge")), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, format!("{} badge", sheet.title(item))));
        if hover == Some(Hit::Badge(item)) {
            response.show_tooltip_ui(|ui| tooltip(ui, sheet, item, &[]));
        }
    }
    for node in sheet.drawing.nodes.iter().filter(|node| seen.intersects(node.rect)).take(MOST) {
        let (title, is_entered) = (&node.card.title, sheet.drawing.entered == Some(node.key.id()));
        let words = if is_entered {
            ["Leave", "Go out of"]
        } else {
            [if node.is_folded() { "Unfold" } else { "Fold" }, "Go inside"]
        };
        for (door, word) in node.doors().into_iter().flatten().zip(words).skip(usize::from(is_entered)) {
            chip(ui, camera.on_screen(door), (node.key.id(), usize::MAX - word.len()), &format!("{word} {title}"));
        }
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
        let (reading, tag) = (live.conditions.get(&item).map(|it| &it.text), live.tags.get(&item).map(|it| &it.text));
        [active, taken, reading.or(live.figures.get(&item)).map(String::as_str), tag.map(String::as_str)]
    });
    let problems = sheet.problems(item).iter().map(|problem| problem.message.as_str());
    let odds = live.and_then(|live| live.odds.get(&item));
    let figures = odds.and_then(|odds| {
        Some(sheet.drawing.link(item)?.label.as_ref()?.figures.iter().map(|it| odds.text(*it)).collect::<Vec<_>>())
    });
    running.flatten().chain(figures.iter().flatten().map(String::as_str)).chain(problems).collect::<Vec<_>>().join(", ")
}

/// What a card or label says, if that is too small to read or was cut short.
fn unread(ui: &Ui, sheet: &Sheet, camera: &Camera, item: Id) -> Vec<String> {
    let card = sheet.drawing.node(item).map(|node| &node.card);
    let of_card = card.into_iter().flat_map(|it| [&it.title].into_iter().chain(it.lines.iter().map(|line| &line.text)));
    let of_label = sheet.drawing.link(item).and_then(|link| link.label.as_ref()).into_iter().flat_map(|it| &it.lines);
    let drawn: Vec<String> = of_card.chain(of_label).filter(|line| !line.is_empty()).cloned().collect();
    // A reaction has a tooltip of its own.
    let of_reactions = card.into_iter().flat_map(|card| &card.lines).filter(|it| matches!(it.tone, Tone::Reaction(_)));
    let cut = drawn.iter().filter(|line| line.contains('…')).count();
    let is_cut = cut > of_reactions.filter(|line| line.text.contains('…')).count();
    if !is_cut && !drawn.is_empty() {
        return if paint::is_legible(ui, camera) { Vec::new() } else { drawn };
    }
    if sheet.graph.comments.contains(item) && paint::is_legible(ui, camera) {
        return Vec::new();
    }
    let title = sheet.writing(Field::title(item)).map(|writing| writing.now);
    // Elsewhere a condition is the title.
    let has_clauses = card.is_some_and(|card| card.lines.iter().any(|line| matches!(line.tone, Tone::Clause(_))));
    let slots = [Slot::Entry, Slot::Effects, Slot::Activity, Slot::Exit, Slot::Steps];
    let slots = has_clauses.then_some(Slot::Condition).into_iter().chain(slots);
    let codes = slots.filter_map(|slot| Some((slot, sheet.graph.code(item, slot).filter(|code| !code.is_empty())?)));
    let lines = codes.flat_map(|(slot, code)| {
        [format!("{}:", slot.noun())].into_iter().chain(code.lines().map(|line| format!("  {line}")))
    });
    title.into_iter().chain(lines).take(MOST_LINES).collect()
}

fn tooltip(ui: &mut Ui, sheet: &Sheet, item: Id, code: &[String]) {
    let (colors, problems) = (theme::colors(ui), sheet.problems(item));
    if let Some(note) = Some(sheet.kind.note(item)).filter(|note| !note.is_empty()) {
        ui.label(note);
    }
    if !code.is_empty() {
        ui.label(RichText::new(code.join("\n")).font(theme::mono(size::CODE)));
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
