//! The open graph with its drawing, which every part of the canvas reads.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use foldhash::{HashMap, HashSet};
use wits_layout::{Drawing, Flow, Key, Node, Shape, place_at};
use wits_model::{Analysis, Clipping, Comment, Edit, Graph, Id, Landing, Look, Problem, Project, Severity};

use super::camera::Camera;
use crate::editing::{Berth, Editing, Face, Field, Home, NEW_CARD, Offer, Placing, Plan, Text, Writing, pinned};
use crate::{Cx, Selection};

pub const BADGE_RADIUS: f32 = 8.0;

/// What is kept from frame to frame, until the project changes.
pub struct Drawn {
    pub graph: Id,
    revision: u64,
    pub drawing: Drawing,
    bounds: Rect,
    /// The worst come first.
    problems: HashMap<Id, Vec<Problem>>,
    /// It spares each frame a look at every link.
    has_faulty_link: bool,
}

pub struct Sheet<'a> {
    pub project: &'a Project,
    pub graph: &'a Graph,
    pub drawing: &'a Drawing,
    /// The drawing's.
    pub bounds: Rect,
    pub analysis: &'a Analysis,
    pub kind: Box<dyn Editing + 'a>,
    problems: &'a HashMap<Id, Vec<Problem>>,
    has_faulty_link: bool,
}

impl Drawn {
    pub fn refreshed(old: Option<Self>, cx: &Cx, graph: &Graph, entered: Option<Id>) -> Self {
        let entered = entered.filter(|container| graph.holds(*container));
        let is_in_run = cx.live.is_some_and(|live| !live.odds.is_empty());
        let drawing = match old.filter(|old| old.drawing.entered == entered) {
            Some(old) if (old.revision, old.drawing.is_in_run) == (cx.revision, is_in_run) => return old,
            Some(old) => old.drawing.for_run(cx.project, graph, is_in_run),
            None if is_in_run => Drawing::within(cx.project, graph, entered).for_run(cx.project, graph, true),
            None => Drawing::within(cx.project, graph, entered),
        };
        let mut problems: HashMap<Id, Vec<Problem>> = HashMap::default();
        for problem in cx.analysis.problems() {
            if let Some(item) = problem.item.filter(|item| *item == graph.id || graph.body.holds(*item)) {
                problems.entry(drawing.hidden.get(&item).copied().unwrap_or(item)).or_default().push(problem.clone());
            }
        }
        problems.values_mut().for_each(|problems| problems.sort_by_key(|problem| problem.severity));
        let has_faulty_link = drawing.links.iter().any(|link| problems.contains_key(&link.key.id()));
        Self { graph: graph.id, revision: cx.revision, bounds: drawing.bounds(), drawing, problems, has_faulty_link }
    }
}

impl<'a> Sheet<'a> {
    pub fn new<'p: 'a>(cx: &Cx<'p>, graph: &'a Graph, drawn: &'a Drawn) -> Self {
        let kind = crate::kinds::of(graph).editing(Home { project: cx.project, analysis: cx.analysis, graph });
        let Drawn { drawing, bounds, problems, .. } = drawn;
        Self {
            project: cx.project,
            analysis: cx.analysis,
            graph,
            drawing,
            bounds: *bounds,
            kind,
            problems,
            has_faulty_link: drawn.has_faulty_link,
        }
    }

    pub fn problems(&self, item: Id) -> &'a [Problem] {
        self.problems.get(&item).map_or(&[], Vec::as_slice)
    }

    /// The parts that have problems, each with its worst and with where its badge is in this drawing.
    pub fn badges(&self, drawing: &Drawing) -> impl Iterator<Item = (Id, Severity, Pos2)> {
        let cards = drawing.nodes.iter().filter(|node| !matches!(node.shape, Shape::Dot | Shape::Anywhere));
        let links = if self.has_faulty_link { &drawing.links[..] } else { &[] }.iter();
        let links = links.filter(|link| link.leg == 0 && matches!(link.key, Key::Part(_)));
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
        self.graph.title(item).unwrap_or_default()
    }

    /// Every node on show in the order drawn, and then every link and comment.
    pub fn parts(&self) -> impl Iterator<Item = Id> {
        self.drawing.spots().map(|(id, _)| id).filter(|id| Some(*id) != self.drawing.entered)
    }

    /// The selected nodes that are inside no other selected node, in the order selected.
    pub fn outermost(&self, selected: &[Id]) -> Vec<&'a Node> {
        let (drawing, chosen) = (self.drawing, selected.iter().collect::<HashSet<_>>());
        let positions = selected.iter().filter_map(|id| drawing.position(Key::Part(*id)));
        let is_outermost =
            |node: &usize| drawing.lineage(*node).skip(1).all(|it| !chosen.contains(&drawing.nodes[it].key.id()));
        positions.filter(is_outermost).map(|node| &drawing.nodes[node]).collect()
    }

    /// A node, and all that are drawn inside it.
    pub fn with_contents(&self, node: &Node) -> impl Iterator<Item = &'a Node> {
        let (drawing, top) = (self.drawing, self.drawing.position(node.key));
        let inside = (0..drawing.nodes.len()).filter(move |it| drawing.lineage(*it).any(|around| Some(around) == top));
        inside.map(move |it| &drawing.nodes[it]).filter(|node| node.shape != Shape::Dot)
    }

    pub fn writing(&self, field: Field) -> Option<Writing<'_>> {
        let Some(comment) = self.graph.comments.get(field.item) else { return self.kind.writing(field) };
        let edit = |text: &str| Edit::PutComment {
            graph: self.graph.id,
            comment: Comment { text: text.to_owned(), ..comment.clone() },
        };
        let writing = Writing { label: "Text", now: comment.text.clone(), help: "", text: Text::Prose(Box::new(edit)) };
        (field.face != Face::Activity).then_some(writing)
    }

    pub fn restyled(&self, part: Id, look: Look) -> Edit {
        Edit::SetLook { graph: self.graph.id, part, look }
    }

    /// The graph as these edits would leave it, for a frame of a drag. `last` is that of the frame before.
    pub fn previewed(&self, last: Option<&Drawing>, edits: Vec<Edit>) -> Option<Drawing> {
        let project = self.project.edited(self.pinned(edits)).ok()?;
        Some(last.unwrap_or(self.drawing).previewed(&project, project.graphs.get(self.graph.id)?))
    }

    /// Pasted parts go under the pointer, or else in the middle of the view; duplicates go beside their originals.
    /// Either slides along until it covers nothing.
    pub fn landing(&self, clipping: &Clipping, camera: &Camera, pointer: Option<Pos2>, is_duplicate: bool) -> Landing {
        let copied = clipping.parts().map(|(project, graph)| Drawing::of(project, graph));
        let rects = |drawing: &Drawing| -> Vec<Rect> {
            let cards = drawing.nodes.iter().filter(|node| node.shape != Shape::Dot).map(|node| node.rect);
            cards.chain(drawing.comments.iter().map(|sticky| sticky.rect)).collect()
        };
        let outline = copied.iter().flat_map(rects).reduce(Rect::union).unwrap_or(Rect::ZERO);
        let original = copied.iter().flat_map(|it| &it.nodes).find_map(|node| self.drawing.node(node.key.id()));
        let berth = match original {
            Some(original) if is_duplicate => {
                Berth { centre: outline.center(), parent: self.parent(original), from: None }
            }
            None if is_duplicate => Berth { centre: outline.center() + vec2(24.0, 24.0), parent: None, from: None },
            _ => self.berth_at(camera.to_canvas(pointer.unwrap_or(camera.viewport().center())), None),
        };
        let berth = self.cleared_for(berth, outline.size());
        Landing { graph: self.graph.id, parent: berth.parent, by: place_at(berth.centre - outline.center().to_vec2()) }
    }

    /// The selection, without whatever is not part of this graph.
    pub fn selected(&self, selection: &Selection) -> Vec<Id> {
        selection.ids().iter().copied().filter(|id| self.graph.holds(*id)).collect()
    }

    pub fn parent(&self, node: &Node) -> Option<Id> {
        node.parent.map(|parent| self.drawing.nodes[parent].key.id())
    }

    pub fn pinned(&self, edits: Vec<Edit>) -> Vec<Edit> {
        pinned(self.graph, self.drawing, edits)
    }

    /// The place for a new node at exactly this point.
    pub fn berth_at(&self, centre: Pos2, from: Option<Id>) -> Berth {
        let holds = |node: &&Node| node.shape == Shape::Container && node.rect.contains(centre);
        let parent = self.drawing.nodes.iter().rev().find(holds).map(|node| node.key.id());
        Berth { centre, parent: parent.or(self.drawing.entered), from }
    }

    /// A point that is nearly under or beside a node, moved to be exactly so.
    pub fn in_line(&self, mut point: Pos2, node: Id) -> Pos2 {
        let Some(rect) = self.drawing.node(node).map(|node| node.rect) else { return point };
        let wanted = pos2(rect.center().x, rect.top() + NEW_CARD.y / 2.0);
        for axis in 0..2 {
            if (point[axis] - wanted[axis]).abs() < NEW_CARD[axis] / 2.0 {
                point[axis] = wanted[axis];
            }
        }
        point
    }

    /// A free place for a node that follows this one, in the way that the graph reads.
    pub fn berth_after(&self, node: &Node, from: Option<Id>) -> Berth {
        let centre = match self.drawing.flow {
            // A new child comes after those that there are.
            Flow::Down => {
                let links =
                    self.drawing.links.iter().filter(|link| Some(self.drawing.nodes[link.from].key.id()) == from);
                let last = links.map(|link| self.drawing.nodes[link.to].rect).max_by_key(|rect| rect.left() as i32);
                last.map_or(node.rect.center_bottom() + vec2(0.0, 104.0), |it| {
                    it.center_top() + vec2(0.0, NEW_CARD.y / 2.0)
                })
            }
            Flow::Free => node.rect.right_center() + vec2(240.0, 0.0),
            Flow::Across | Flow::Layers => node.rect.right_center() + vec2(152.0, 0.0),
        };
        self.cleared(Berth { centre, parent: self.parent(node).or(self.drawing.entered), from })
    }

    /// Slides a place along until it is clear of the other cards of its container.
    pub fn cleared(&self, berth: Berth) -> Berth {
        self.cleared_for(berth, NEW_CARD)
    }

    fn cleared_for(&self, mut berth: Berth, size: Vec2) -> Berth {
        let (along, room) = if self.drawing.flow == Flow::Down { (0, 32.0) } else { (1, 64.0) };
        let siblings = self.drawing.nodes.iter().filter(|node| self.parent(node) == berth.parent);
        let mut taken: Vec<Rect> = siblings.map(|node| node.rect).collect();
        taken.extend(self.drawing.comments.iter().filter(|sticky| !sticky.is_box).map(|sticky| sticky.rect));
        taken.sort_by(|a, b| a.min[along].total_cmp(&b.min[along]));
        for rect in taken {
            if Rect::from_center_size(berth.centre, size).expand(24.0).intersects(rect) {
                berth.centre[along] = rect.max[along] + room + size[along] / 2.0;
            }
        }
        berth
    }

    /// Adds a node, and the link to it if it has one.
    pub fn add(&self, offer: Offer, berth: Berth) -> Plan {
        self.place(offer, berth, Placing::Added)
    }

    pub fn connect(&self, from: Id, to: Id) -> Result<Plan, String> {
        Ok(self.kind.settle(self.drawing, self.kind.connect(from, to)?, &[to], Placing::Linked))
    }

    pub fn place(&self, offer: Offer, berth: Berth, placing: Placing) -> Plan {
        let (graph, id) = (self.graph.id, offer.node.id());
        let places = vec![(id, place_at(berth.centre - NEW_CARD / 2.0))];
        let edits = [Edit::put(graph, offer.node), Edit::Move { graph, places }];
        let mut plan = Plan::new(format!("Add {}", offer.noun), edits.into_iter().chain(offer.also)).selecting(id);
        plan.fields.extend(offer.then.into_iter().map(|face| Field { item: id, face }));
        if let Some(link) = berth.from.and_then(|from| self.kind.connect(from, id).ok()) {
            plan.edits.extend(link.edits);
            plan.fields.extend(link.fields);
        }
        self.kind.settle(self.drawing, plan, &[id], placing)
    }
}
