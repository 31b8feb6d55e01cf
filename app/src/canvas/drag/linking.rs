//! Drawing a new link out of a node, and moving an end of one that is there.

use egui::{Color32, Pos2};
use wits_layout::{Drawing, Key, Node, Shape, curve};
use wits_model::Id;

use crate::canvas::camera::Camera;
use crate::canvas::clicks;
use crate::canvas::intent::Intent;
use crate::canvas::pen::Pen;
use crate::canvas::sheet::Sheet;
use crate::editing::{End, Placing, Plan};

/// How near a border counts as on it, in points of the screen.
const REACH: f32 = 8.0;
/// A drag shorter than this, in points of the screen, was a slip.
const LEAST: f32 = 24.0;

pub struct Linking {
    held: Held,
    /// The end that stays where it is.
    anchor: Pos2,
    origin: Pos2,
    pointer: Pos2,
    /// Whether the pointer has been away from where it began, so that coming back means a loop.
    strayed: bool,
    aim: Aim,
    refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Held {
    New { from: Id },
    End(Key, End),
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Nothing,
    Node(Id),
    /// Where a new node would go.
    Floor,
}

impl Linking {
    pub fn out_of(from: Id, origin: Pos2) -> Self {
        let held = Held::New { from };
        Self { held, anchor: origin, origin, pointer: origin, strayed: false, aim: Aim::Nothing, refusal: None }
    }

    pub fn end_of(sheet: &Sheet, key: Key, end: End, origin: Pos2) -> Self {
        let link = sheet.drawing.links.iter().find(|link| link.key == key);
        let anchor = link.and_then(|link| if end == End::Tail { link.points.last() } else { link.points.first() });
        Self { held: Held::End(key, end), anchor: anchor.copied().unwrap_or(origin), ..Self::out_of(key.id(), origin) }
    }

    pub fn follow(&mut self, sheet: &Sheet, camera: &Camera, pointer: Pos2, shift: bool) {
        self.pointer = pointer;
        let before = (self.held, self.aim);
        if let Held::End(_, End::Head { keep, .. }) = &mut self.held {
            *keep = shift;
        }
        let under = self.node_under(sheet.drawing, REACH / camera.zoom());
        let is_home = self.held == Held::New { from: under.unwrap_or(sheet.graph.id) };
        let is_far = pointer.distance(self.origin) * camera.zoom() > LEAST;
        self.strayed |= !is_home && (is_far || under.is_some());
        self.aim = match under {
            Some(node) if self.strayed => Aim::Node(node),
            None if is_far && matches!(self.held, Held::New { .. }) => Aim::Floor,
            _ => Aim::Nothing,
        };
        if before != (self.held, self.aim) {
            let tried = |plan: Plan| sheet.project.edited(plan.edits).map_err(|error| error.to_string());
            self.refusal = self.plan(sheet).and_then(|plan| plan.and_then(tried).err());
        }
    }

    /// The floor of a container that a new link begins in is room for a new node. Any other stands for its container.
    fn node_under(&self, drawing: &Drawing, reach: f32) -> Option<Id> {
        let source = if let Held::New { from } = self.held { drawing.position(Key::Part(from)) } else { None };
        let is_under = |(_, node): &(usize, &Node)| {
            !matches!(node.shape, Shape::Dot | Shape::Anywhere) && node.rect.expand(reach).contains(self.pointer)
        };
        let (position, node) = drawing.nodes.iter().enumerate().rfind(is_under)?;
        let floor = node.rect.shrink(reach).with_min_y(node.solid().bottom());
        let is_home_floor = node.shape == Shape::Container
            && floor.contains(self.pointer)
            && source.is_some_and(|source| drawing.lineage(source).any(|around| around == position));
        (!is_home_floor).then(|| node.key.id())
    }

    fn plan(&self, sheet: &Sheet) -> Option<Result<Plan, String>> {
        let Aim::Node(to) = self.aim else { return None };
        match self.held {
            Held::New { from } => Some(sheet.connect(from, to)),
            Held::End(link, end) => {
                let label = format!("Move {}", sheet.kind.words().link);
                let plan = Plan::new(label, [sheet.kind.move_end(link, end, to)?]);
                let kept = sheet.drawing.link(link.id()).filter(|_| end == End::Tail);
                let target = kept.map_or(to, |link| sheet.drawing.nodes[link.to].key.id());
                Some(Ok(sheet.kind.settle(sheet.drawing, plan, &[target], Placing::Linked)))
            }
        }
    }

    pub fn finish(self, sheet: &Sheet) -> Option<Intent> {
        match (self.held, self.aim) {
            _ if self.refusal.is_some() => self.refusal.map(Intent::Refuse),
            (Held::New { from }, Aim::Floor) => {
                Some(clicks::add(sheet, sheet.berth_at(sheet.in_line(self.pointer, from), Some(from))))
            }
            _ => self.plan(sheet).map(Intent::from),
        }
    }

    pub fn hint(&self, sheet: &Sheet) -> Result<String, String> {
        let hint = match self.held {
            Held::New { .. } => "Drop on a node, or on empty canvas to make one",
            Held::End(_, End::Head { .. }) => sheet.kind.words().head_hint,
            Held::End(_, End::Tail) => "Drop on the node that it should leave",
        };
        self.refusal.clone().map_or_else(|| Ok(hint.to_owned()), Err)
    }

    pub fn paint(&self, pen: &Pen, drawing: &Drawing) {
        let color = if self.refusal.is_some() { pen.colors.error } else { pen.colors.selected };
        let stroke = pen.stroke(2.0, color);
        let is_tail = matches!(self.held, Held::End(_, End::Tail));
        let (start, end) = if is_tail { (self.pointer, self.anchor) } else { (self.anchor, self.pointer) };
        if drawing.flow.is_sideways() {
            pen.line(&curve(start, end), stroke, false);
        } else {
            pen.arrow(&[start, end], stroke, false);
        }
        match self.aim {
            Aim::Node(node) => {
                if let Some(node) = drawing.node(node) {
                    pen.rect(node.rect.expand(3.0), 11.0, Color32::TRANSPARENT, stroke);
                }
            }
            Aim::Floor => {
                let ghost = egui::Rect::from_center_size(self.pointer, crate::editing::NEW_CARD);
                pen.dashed_rect(ghost, 8.0, pen.stroke(1.0, pen.colors.wire));
            }
            Aim::Nothing => {}
        }
    }
}
