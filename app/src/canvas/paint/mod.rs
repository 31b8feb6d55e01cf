//! Paints a drawing. Only what is on screen is touched.

mod comments;
mod degrees;
mod links;
mod marks;
mod nodes;
mod plan;
mod proof;

use egui::{Align2, Color32, FontId, Ui};
use foldhash::HashSet;
pub use marks::mood_colour;
use wits_layout::fonts::Style;
use wits_layout::{Drawing, Key, Node, Shape};
use wits_model::Id;

use super::camera::Camera;
use super::drag::Drag;
use super::hit::Hit;
use super::pen::Pen;
use super::sheet::Sheet;
use crate::theme::{self, size};
use crate::{Cx, Live};

/// How many seconds an arrow takes to fade after it is taken.
const FLASH: f32 = 1.0;

/// All that decides how things look in this frame.
struct Picture<'a> {
    pen: &'a Pen<'a>,
    sheet: &'a Sheet<'a>,
    drawing: &'a Drawing,
    live: Option<&'a Live>,
    selected: HashSet<Id>,
    hover: Hit,
}

pub fn graph(ui: &Ui, sheet: &Sheet, camera: &Camera, cx: &Cx, hover: Option<Hit>, drag: Option<&Drag>) {
    let pen = &Pen::new(ui, camera);
    let drawing = drag.and_then(Drag::preview).unwrap_or(sheet.drawing);
    let selected = cx.focus.selection.ids().iter().copied().collect();
    let picture = Picture { pen, sheet, drawing, live: cx.live, selected, hover: hover.unwrap_or(Hit::Nothing) };
    let seen = camera.seen().expand(40.0);
    let nodes = drawing.nodes.iter().filter(|node| seen.intersects(node.rect));
    let (containers, cards): (Vec<&Node>, Vec<&Node>) = nodes.partition(|node| node.shape == Shape::Container);
    let (mut links, is_thinned) = super::crowd::shown(drawing, seen, &picture.selected);
    links.retain(|link| !link.is_shy || picture.accent(link).is_some());
    links.sort_by_key(|link| picture.accent(link).is_some());

    pen.grid();
    for caption in &drawing.captions {
        pen.text(caption.at, Align2::LEFT_CENTER, caption.text, theme::bold(size::CAPTION), pen.colors.quiet);
    }
    containers.iter().for_each(|node| picture.node(node));
    drawing.comments.iter().filter(|sticky| seen.intersects(sticky.rect)).for_each(|sticky| picture.sticky(sticky));
    links.iter().for_each(|link| picture.line(link));
    cards.iter().for_each(|node| picture.node(node));
    links.iter().for_each(|link| picture.label(link));
    links.iter().for_each(|link| picture.over_link(link));
    containers.iter().chain(&cards).for_each(|node| picture.over_node(node));
    for (_, severity, centre) in sheet.badges(drawing).filter(|(.., centre)| seen.contains(*centre)) {
        marks::badge(pen, severity, centre);
    }
    cx.live.iter().flat_map(|live| &live.proof).for_each(|proof| picture.proof(proof, seen));
    if let Some(planning) = cx.live.and_then(|live| live.planning.as_ref()) {
        cards.iter().for_each(|node| picture.plan(planning, node));
    }
    marks::debugging(pen, drawing, cx.marks, seen);
    if let Some(drag) = drag {
        drag.paint(pen, drawing);
    }
    if is_thinned {
        let (at, font) = (camera.viewport().right_top() + egui::vec2(-12.0, 32.0), theme::sans(size::SMALL));
        let words = "Too many wires to draw them all.\nSelect a card to see its own.";
        ui.painter().text(at, Align2::RIGHT_TOP, words, font, pen.colors.quiet);
    }
}

impl Picture<'_> {
    fn is_selected(&self, key: Key) -> bool {
        matches!(key, Key::Part(id) if self.selected.contains(&id))
    }

    fn is_active(&self, key: Key) -> bool {
        matches!(key, Key::Part(id) if self.live.is_some_and(|live| live.active.contains_key(&id)))
    }

    /// From 1 as an arrow is taken or a rule fires, down to 0.
    fn flash(&self, item: Id) -> f32 {
        let ago = self.live.and_then(|live| live.taken.get(&item));
        ago.map_or(0.0, |ago| (2.0 - 2.0 * ago / FLASH).clamp(0.0, 1.0))
    }

    fn flashed(&self, color: Color32, item: Id) -> Color32 {
        color.lerp_to_gamma(self.pen.colors.running, self.flash(item))
    }
}

/// Whether the lines of cards and labels can be read at this zoom.
pub fn is_legible(ui: &Ui, camera: &Camera) -> bool {
    Pen::new(ui, camera).can_write(Style::Code.size())
}

fn title_font() -> FontId {
    theme::bold(Style::Title.size())
}

fn code_font() -> FontId {
    theme::mono(Style::Code.size())
}
