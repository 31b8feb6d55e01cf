//! Drags of the main button. The project changes once, on the drop; until then the canvas shows what would happen.

mod linking;
mod moving;
mod shaping;

use egui::{CursorIcon, Key, Modifiers, PointerButton, Pos2, Rect, Response, Vec2};
use linking::Linking;
use moving::Moving;
use shaping::{Held, Shaping};
use wits_layout::Drawing;
use wits_model::Id;

use super::camera::Camera;
use super::hit::Hit;
use super::intent::Intent;
use super::pen::Pen;
use super::sheet::Sheet;
use crate::editing::End;
use crate::{Cx, Selection};

/// How many times a second the view moves by the pointer's distance beyond its edge.
const EDGE_PAN: f32 = 6.0;

pub enum Drag {
    Moving(Box<Moving>),
    Linking(Linking),
    Shaping(Box<Shaping>),
    /// A selection box, and what was selected before it.
    Boxing {
        from: Pos2,
        to: Pos2,
        kept: Vec<Id>,
    },
}

pub fn follow(
    slot: &mut Option<Drag>,
    response: &Response,
    sheet: &Sheet,
    camera: &mut Camera,
    cx: &mut Cx,
) -> Option<Intent> {
    let (ctx, selection) = (&response.ctx, &mut cx.focus.selection);
    let (origin, shift, dt) = ctx.input(|it| (it.pointer.press_origin(), it.modifiers.shift, it.stable_dt.min(0.05)));
    if let Some(origin) = origin.filter(|_| response.drag_started_by(PointerButton::Primary)) {
        *slot = Some(Drag::begin(sheet, camera, selection, camera.to_canvas(origin), shift));
    }
    let drag = slot.as_mut()?;
    if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
        *slot = None;
        return None;
    }
    // The frame that ends a drag also ends its undo step. The drop waits for the next, so that typing can join it.
    if !response.dragged() && !response.drag_stopped() {
        return slot.take()?.finish(sheet);
    }
    let pointer = response.interact_pointer_pos().or(ctx.pointer_latest_pos())?;
    let beyond = camera.viewport().clamp(pointer) - pointer;
    camera.pan(beyond.clamp(Vec2::splat(-120.0), Vec2::splat(120.0)) * EDGE_PAN * dt);
    if beyond != Vec2::ZERO || response.drag_stopped() {
        ctx.request_repaint();
    }
    let point = camera.to_canvas(camera.viewport().clamp(pointer));
    match drag {
        Drag::Moving(moving) => moving.follow(sheet, camera, point, shift),
        Drag::Linking(linking) => linking.follow(sheet, camera, point, shift),
        Drag::Shaping(shaping) => shaping.follow(sheet, point),
        Drag::Boxing { from, to, kept } => {
            *to = point;
            selection.set(kept.iter().copied().chain(boxed(sheet.drawing, Rect::from_two_pos(*from, *to))));
        }
    }
    None
}

/// The cards and labels that a box touches, and the containers that it encloses.
fn boxed(drawing: &Drawing, area: Rect) -> impl Iterator<Item = Id> {
    let is_caught = move |(id, spot): &(Id, Rect)| match drawing.node(*id) {
        Some(node) if node.shape == wits_layout::Shape::Container => area.contains_rect(node.rect),
        _ => {
            drawing.comment(*id).filter(|it| it.is_box).map_or(area.intersects(*spot), |it| area.contains_rect(it.rect))
        }
    };
    drawing.spots().filter(is_caught).map(|(id, _)| id)
}

impl Drag {
    fn begin(sheet: &Sheet, camera: &Camera, selection: &mut Selection, origin: Pos2, shift: bool) -> Self {
        let kept = if shift { sheet.selected(selection) } else { Vec::new() };
        let hit = Hit::at(sheet, camera, selection, origin);
        let mut shape = |item, held| {
            selection.set([item]);
            Self::Shaping(Shaping::new(item, held, origin).into())
        };
        let node = match hit {
            Hit::Link(wits_layout::Key::Part(link)) => return shape(link, Held::Line),
            Hit::Label(wits_layout::Key::Part(link)) => return shape(link, Held::Label),
            Hit::Bend(link, bend) => return shape(link, Held::Bend(bend)),
            Hit::Corner(comment) => return shape(comment, Held::Corner),
            Hit::Card(node, _) | Hit::Chip { node, .. } | Hit::Fold(node) | Hit::Door(node) | Hit::Comment(node) => {
                node
            }
            Hit::Floor(node) if selection.contains(node) => node,
            Hit::Edge(node) => return Self::Linking(Linking::out_of(node, origin)),
            Hit::End(link, end) => return Self::Linking(Linking::end_of(sheet, link, end, origin)),
            Hit::Link(link) | Hit::Label(link) => {
                return Self::Linking(Linking::end_of(sheet, link, End::Head { leg: 0, keep: false }, origin));
            }
            Hit::Nothing | Hit::Floor(_) | Hit::Badge(_) => {
                return Self::Boxing { from: origin, to: origin, kept };
            }
        };
        if !selection.contains(node) {
            selection.set(kept.into_iter().chain([node]));
        }
        Self::Moving(Moving::new(sheet, node, &sheet.selected(selection), origin).into())
    }

    fn finish(self, sheet: &Sheet) -> Option<Intent> {
        match self {
            Self::Moving(moving) => moving.finish(sheet),
            Self::Linking(linking) => linking.finish(sheet),
            Self::Shaping(shaping) => shaping.finish(sheet),
            Self::Boxing { .. } => None,
        }
    }

    /// The graph as it would be after the drop, if that differs.
    pub fn preview(&self) -> Option<&Drawing> {
        match self {
            Self::Moving(moving) => moving.preview(),
            Self::Shaping(shaping) => shaping.preview(),
            _ => None,
        }
    }

    pub fn cursor(&self) -> CursorIcon {
        match self {
            Self::Moving(_) | Self::Shaping(_) => CursorIcon::Grabbing,
            Self::Linking(_) => CursorIcon::Crosshair,
            Self::Boxing { .. } => CursorIcon::Default,
        }
    }

    /// What a drop would do, or why it would be refused.
    pub fn hint(&self, sheet: &Sheet) -> Result<String, String> {
        match self {
            Self::Moving(moving) => Ok(moving.hint(sheet)),
            Self::Linking(linking) => linking.hint(sheet),
            Self::Shaping(_) | Self::Boxing { .. } => Ok(String::new()),
        }
    }

    pub fn paint(&self, pen: &Pen, drawing: &Drawing) {
        match self {
            Self::Moving(moving) => moving.paint(pen, drawing),
            Self::Linking(linking) => linking.paint(pen, drawing),
            Self::Shaping(_) => {}
            Self::Boxing { from, to, .. } => {
                let color = pen.colors.selected;
                pen.rect(Rect::from_two_pos(*from, *to), 0.0, color.gamma_multiply(0.08), pen.stroke(1.0, color));
            }
        }
    }
}
