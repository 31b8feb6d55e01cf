//! The open graph with its drawing, which every part of the canvas reads.

use std::collections::HashMap;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use wits_layout::{Drawing, Flow, Key, Node, Shape, place_at};
use wits_model::{Edit, Graph, Id, Problem, Project, Severity};

use super::intent::{Berth, Field, Plan};
use super::kinds::{self, Editing, Offer};
use crate::{Cx, Selection};

/// About the size of a card that has only a name.
pub const NEW_CARD: Vec2 = vec2(144.0, 44.0);
pub const BADGE_RADIUS: f32 = 8.0;

/// What is kept from frame to frame, until the project changes.
pub struct Drawn {
    pub graph: Id,
    revision: u64,
    drawing: Drawing,
    /// The worst come first.
    problems: HashMap<Id, Vec<Problem>>,
}

pub struct Sheet<'a> {
    pub project: &'a Project,
    pub graph: &'a Graph,
    pub drawing: &'a Drawing,
    pub kind: Box<dyn Editing + 'a>,
    problems: &'a HashMap<Id, Vec<Problem>>,
}

impl Drawn {
    pub fn refreshed(old: Option<Self>, cx: &Cx, graph: &Graph) -> Self {
        let drawing = match old {
            Some(old) if old.revision == cx.revision => return old,
            Some(old) => old.drawing.redrawn(cx.project, graph),
            None => Drawing::of(cx.project, graph),
        };
        let mut problems: HashMap<Id, Vec<Problem>> = HashMap::new();
        for problem in cx.analysis.problems() {
            if let Some(item) = problem.item.filter(|item| *item == graph.id || graph.body.holds(*item)) {
                problems.entry(item).or_default().push(problem.clone());
            }
        }
        problems.values_mut().for_each(|problems| problems.sort_by_key(|problem| problem.severity));
        Self { graph: graph.id, revision: cx.revision, drawing, problems }
    }
}

impl<'a> Sheet<'a> {
    pub fn new<'p: 'a>(cx: &Cx<'p>, graph: &'a Graph, drawn: &'a Drawn) -> Self {
        let kind = kinds::editing(cx.project, cx.analysis, graph);
        Self { project: cx.project, graph, drawing: &drawn.drawing, kind, problems: &drawn.problems }
    }

    pub fn problems(&self, item: Id) -> &'a [Problem] {
        self.problems.get(&item).map_or(&[], Vec::as_slice)
    }

    /// The parts that have problems, each with its worst and with where its badge is in this drawing.
    pub fn badges(&self, drawing: &Drawing) -> impl Iterator<Item = (Id, Severity, Pos2)> {
        let cards = drawing.nodes.iter().filter(|node| !matches!(node.shape, Shape::Dot | Shape::Anywhere));
        let links = drawing.links.iter().filter(|link| link.leg == 0 && matches!(link.key, Key::Part(_)));
        let reactions = drawing
            .nodes
            .iter()
            .flat_map(|node| node.reactions().map(|(arrow, row)| (arrow, pos2(node.rect.left(), row.center().y))));
        (cards.map(|node| (node.key.id(), node.rect.min)))
            .chain(links.map(|link| (link.key.id(), link.spot().min - vec2(1.0, 2.0))))
            .chain(reactions)
            .filter_map(|(item, centre)| Some((item, self.problems(item).first()?.severity, centre)))
    }

    pub fn title(&self, item: Id) -> String {
        self.graph.body.title(item).unwrap_or_default()
    }

    /// Every node in the order drawn, and then every link.
    pub fn parts(&self) -> Vec<Id> {
        let mut parts = self.graph.body.ids();
        parts.sort_by_key(|id| self.drawing.position(Key::Part(*id)).unwrap_or(usize::MAX));
        parts
    }

    /// The selection, without whatever is not part of this graph.
    pub fn selected(&self, selection: &Selection) -> Vec<Id> {
        selection.ids().iter().copied().filter(|id| self.graph.body.holds(*id)).collect()
    }

    pub fn parent(&self, node: &Node) -> Option<Id> {
        node.parent.map(|parent| self.drawing.nodes[parent].key.id())
    }

    /// The edits, after one that saves where everything is drawn now. So a change never moves what it does not touch.
    pub fn pinned(&self, edits: Vec<Edit>) -> Vec<Edit> {
        let mut places = self.drawing.places();
        places.retain(|(node, place)| self.graph.place(*node) != Some(*place));
        let pin = (!places.is_empty()).then_some(Edit::Move { graph: self.graph.id, places });
        pin.into_iter().chain(edits).collect()
    }

    /// The place for a new node at exactly this point.
    pub fn berth_at(&self, centre: Pos2, from: Option<Id>) -> Berth {
        let holds = |node: &&Node| node.shape == Shape::Container && node.rect.contains(centre);
        Berth { centre, parent: self.drawing.nodes.iter().rev().find(holds).map(|node| node.key.id()), from }
    }

    /// A free place for a node that follows this one, in the way that the graph reads.
    pub fn berth_after(&self, node: &Node, from: Option<Id>) -> Berth {
        let centre = match self.drawing.flow {
            Flow::Down => node.rect.center_bottom() + vec2(0.0, 104.0),
            Flow::Free => node.rect.right_center() + vec2(240.0, 0.0),
            Flow::Across => node.rect.right_center() + vec2(152.0, 0.0),
        };
        self.cleared(Berth { centre, parent: self.parent(node), from })
    }

    /// Slides a place along until it is clear of the other cards of its container.
    pub fn cleared(&self, mut berth: Berth) -> Berth {
        let (along, room) = if self.drawing.flow == Flow::Down { (0, 32.0) } else { (1, 64.0) };
        let siblings = self.drawing.nodes.iter().filter(|node| self.parent(node) == berth.parent);
        let mut taken: Vec<Rect> = siblings.map(|node| node.rect).collect();
        taken.sort_by(|a, b| a.min[along].total_cmp(&b.min[along]));
        for rect in taken {
            if Rect::from_center_size(berth.centre, NEW_CARD).expand(24.0).intersects(rect) {
                berth.centre[along] = rect.max[along] + room + NEW_CARD[along] / 2.0;
            }
        }
        berth
    }

    /// Adds a node, and the link to it if it has one.
    pub fn add(&self, offer: Offer, berth: Berth) -> Plan {
        let (graph, id) = (self.graph.id, offer.node.id());
        let places = vec![(id, place_at(berth.centre - NEW_CARD / 2.0))];
        let edits = [Edit::put(graph, offer.node), Edit::Move { graph, places }];
        let mut plan = Plan::new(format!("Add {}", offer.noun), edits).selecting(id);
        plan.fields.extend(offer.then.map(|face| Field { item: id, face }));
        if let Some(link) = berth.from.map(|from| self.kind.connect(from, id)) {
            plan.edits.extend(link.edits);
            plan.fields.extend(link.fields);
        }
        plan
    }
}
