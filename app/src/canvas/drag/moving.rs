//! Moving cards, which also takes them into and out of containers.

use egui::{Color32, Pos2, Rect, Vec2};
use foldhash::HashSet;
use wits_layout::{Drawing, Key, Node, Shape, place_at, point_at};
use wits_model::{Comment, Edit, Id};

use crate::canvas::camera::Camera;
use crate::canvas::intent::Intent;
use crate::canvas::pen::Pen;
use crate::canvas::sheet::Sheet;
use crate::editing::{Placing, Plan};

/// How near a card must come to lining up with another for it to snap, in points of the screen.
const SNAP: f32 = 5.0;

pub struct Moving {
    grabbed: Id,
    /// The selected nodes that are inside no other selected node.
    outermost: Vec<Id>,
    /// Those, and all that they hold.
    carried: HashSet<Key>,
    comments: Vec<Id>,
    origin: Pos2,
    by: Vec2,
    /// The container that a drop would change to. The inner None is the top level.
    new_parent: Option<Option<Id>>,
    /// Between the middles of cards that line up.
    guides: Vec<[Pos2; 2]>,
    preview: Option<Drawing>,
}

impl Moving {
    pub fn new(sheet: &Sheet, grabbed: Id, selected: &[Id], origin: Pos2) -> Self {
        let (drawing, nodes) = (sheet.drawing, &sheet.drawing.nodes);
        let stickies = || drawing.comments.iter().filter(|sticky| selected.contains(&sticky.id));
        let on_boxes = stickies().flat_map(|sticky| drawing.carried_by(sticky)).map(|node| node.key);
        let chosen: HashSet<Key> = selected.iter().map(|id| Key::Part(*id)).chain(on_boxes).collect();
        // A comment goes with the box or the container that it lies on.
        let containers = nodes.iter().filter(|node| node.shape == Shape::Container && chosen.contains(&node.key));
        let floors: Vec<Rect> = containers.map(|node| node.rect).chain(stickies().map(|sticky| sticky.rect)).collect();
        let comments =
            drawing.comments.iter().filter(|sticky| floors.iter().any(|floor| floor.contains_rect(sticky.rect)));
        let comments = comments.map(|sticky| sticky.id).collect();
        let (mut outermost, mut carried) = (Vec::new(), HashSet::default());
        for node in nodes {
            if node.parent.is_some_and(|parent| carried.contains(&nodes[parent].key)) {
                carried.insert(node.key);
            } else if chosen.contains(&node.key) {
                carried.insert(node.key);
                outermost.push(node.key.id());
            }
        }
        Self {
            grabbed,
            outermost,
            carried,
            comments,
            origin,
            by: Vec2::ZERO,
            new_parent: None,
            guides: Vec::new(),
            preview: None,
        }
    }

    /// With `stay`, the cards keep their containers wherever they go.
    pub fn follow(&mut self, sheet: &Sheet, camera: &Camera, pointer: Pos2, stay: bool) {
        let (mut by, mut new_parent) = ((pointer - self.origin).round(), None);
        if let Some(lead) = self.lead(sheet.drawing).filter(|lead| Some(lead.key.id()) != sheet.drawing.entered) {
            by = self.snapped(sheet.drawing, camera, lead.rect, by);
            let parent = self.parent_under(sheet, lead, lead.rect.translate(by), pointer).or(sheet.drawing.entered);
            new_parent = Some(parent).filter(|parent| !stay && *parent != sheet.parent(lead));
        }
        if (by, new_parent) != (self.by, self.new_parent) {
            (self.by, self.new_parent) = (by, new_parent);
            self.preview = sheet.previewed(self.preview.as_ref(), self.edits(sheet)).or(self.preview.take());
        }
    }

    /// The outermost carried node around the one that was grabbed.
    fn lead<'a>(&self, drawing: &'a Drawing) -> Option<&'a Node> {
        let line = drawing.lineage(drawing.position(Key::Part(self.grabbed))?).map(|node| &drawing.nodes[node]);
        line.take_while(|node| self.carried.contains(&node.key)).last()
    }

    fn snapped(&mut self, drawing: &Drawing, camera: &Camera, rect: Rect, mut by: Vec2) -> Vec2 {
        let seen = camera.seen();
        let is_fixed =
            |node: &&Node| !matches!(node.shape, Shape::Dot | Shape::Container) && seen.intersects(node.rect);
        let others = || drawing.nodes.iter().filter(is_fixed).filter(|node| !self.carried.contains(&node.key));
        let mut matched = Vec::new();
        for axis in 0..2 {
            let miss = |other: &Pos2| other[axis] - rect.center()[axis] - by[axis];
            let nearest =
                others().map(|node| node.rect.center()).min_by(|a, b| miss(a).abs().total_cmp(&miss(b).abs()));
            if let Some(other) = nearest.filter(|other| miss(other).abs() < SNAP / camera.zoom()) {
                by[axis] += miss(&other);
                matched.push(other);
            }
        }
        self.guides = matched.into_iter().map(|other| [other, rect.center() + by]).collect();
        by.round()
    }

    /// A card enters what the pointer is over, and leaves its own container once it is wholly outside.
    fn parent_under(&self, sheet: &Sheet, lead: &Node, rect: Rect, pointer: Pos2) -> Option<Id> {
        let drawing = sheet.drawing;
        let around: Vec<usize> = lead.parent.into_iter().flat_map(|parent| drawing.lineage(parent)).collect();
        let takes = |(position, node): &(usize, &Node)| {
            let is_over =
                if around.contains(position) { node.rect.intersects(rect) } else { node.rect.contains(pointer) };
            is_over
                && !self.carried.contains(&node.key)
                && node.shape != Shape::Dot
                && !node.is_folded()
                && sheet.kind.can_hold(node.key.id())
        };
        let deepest = drawing.nodes.iter().enumerate().filter(takes).max_by_key(|(it, _)| drawing.lineage(*it).count());
        deepest.filter(|_| lead.shape != Shape::Anywhere).map(|(_, node)| node.key.id())
    }

    fn edits(&self, sheet: &Sheet) -> Vec<Edit> {
        let carried = sheet.drawing.nodes.iter().filter(|it| it.shape != Shape::Dot && self.carried.contains(&it.key));
        let places = carried.map(|node| (node.key.id(), place_at(node.rect.min + self.by))).collect();
        let nesting = self.new_parent.map(|parent| sheet.kind.nest(&self.outermost, parent)).unwrap_or_default();
        let comments = self.comments.iter().filter_map(|id| sheet.graph.comments.get(*id)).map(|comment| {
            let comment = Comment { at: place_at(point_at(comment.at) + self.by), ..comment.clone() };
            Edit::PutComment { graph: sheet.graph.id, comment }
        });
        nesting.into_iter().chain(comments).chain([Edit::Move { graph: sheet.graph.id, places }]).collect()
    }

    pub fn finish(self, sheet: &Sheet) -> Option<Intent> {
        let label = match self.new_parent {
            Some(Some(parent)) => format!("Move into {}", sheet.title(parent)),
            Some(None) => "Move out".to_owned(),
            None => "Move".to_owned(),
        };
        let plan = (self.by != Vec2::ZERO).then(|| Plan::new(label, self.edits(sheet)))?;
        Some(Intent::Change(sheet.kind.settle(sheet.drawing, plan, &self.outermost, Placing::Moved)))
    }

    pub fn preview(&self) -> Option<&Drawing> {
        self.preview.as_ref()
    }

    pub fn hint(&self, sheet: &Sheet) -> String {
        let place = match self.new_parent {
            Some(Some(parent)) => format!("inside {}", sheet.title(parent)),
            Some(None) => "at the top level".to_owned(),
            None => return String::new(),
        };
        format!("Drop to put it {place}. Hold Shift to only move it")
    }

    pub fn paint(&self, pen: &Pen, drawing: &Drawing) {
        for guide in &self.guides {
            pen.line(guide, pen.stroke(1.0, pen.colors.selected.gamma_multiply(0.45)), true);
        }
        if let Some(parent) = self.new_parent.flatten().and_then(|parent| drawing.node(parent)) {
            pen.rect(parent.rect.expand(3.0), 14.0, Color32::TRANSPARENT, pen.stroke(2.0, pen.colors.selected));
        }
    }
}
