//! What lies under a point.

use egui::{CursorIcon, Pos2, Rect};
use wits_layout::{Key, Link, Node, Shape, Sticky, Tone};
use wits_model::Id;

use super::camera::Camera;
use super::crowd;
use super::sheet::{BADGE_RADIUS, Sheet};
use crate::Selection;
use crate::editing::End;

/// How near the pointer must come to a line or a border, in points of the screen.
const REACH: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Nothing,
    /// A card, or the head of a container. It may be on one of the lines under the title.
    Card(Id, Option<Tone>),
    /// The empty floor of a container.
    Floor(Id),
    /// The border of a node that links can leave.
    Edge(Id),
    /// The chip on this node that opens this graph.
    Chip {
        node: Id,
        graph: Id,
    },
    /// The button that folds or unfolds this container.
    Fold(Id),
    /// The button that goes inside it.
    Door(Id),
    /// A link's line.
    Link(Key),
    Label(Key),
    /// One of the points that this link has been led through.
    Bend(Id, usize),
    /// A note, or the head or border of a comment box.
    Comment(Id),
    /// The corner that resizes a comment.
    Corner(Id),
    End(Key, End),
    /// The sign that this part has a problem.
    Badge(Id),
}

impl Hit {
    pub fn at(sheet: &Sheet, camera: &Camera, selection: &Selection, point: Pos2) -> Self {
        let (drawing, reach) = (sheet.drawing, REACH / camera.zoom());
        if let Some((item, ..)) = sheet.badges(drawing).find(|(.., centre)| centre.distance(point) < BADGE_RADIUS) {
            return Self::Badge(item);
        }
        let (mut links, _) =
            crowd::shown(drawing, camera.seen().expand(40.0), &selection.ids().iter().copied().collect());
        links.retain(|link| !matches!(link.key, Key::Implied(_)) && link.bounds().expand(reach).contains(point));
        let nodes = || drawing.nodes.iter().rev().filter(|node| node.rect.expand(reach).contains(point));
        let is_selected = |link: &Link| matches!(link.key, Key::Part(id) if selection.contains(id));

        let label = || links.iter().find(|link| link.label.as_ref().is_some_and(|label| label.rect.contains(point)));
        let is_on_card = nodes().any(|node| node.shape != Shape::Container && node.rect.expand(4.0).contains(point));
        let ends = links.iter().filter_map(|link| Some((link, end_at(link, is_selected(link), point, reach)?)));
        let line = || {
            let near = links.iter().map(|link| (link, link.nearest(point).distance(point)));
            near.filter(|(_, distance)| *distance < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(link, _)| link)
        };
        let end = ends.max_by_key(|(link, _)| is_selected(link)).filter(|_| !is_on_card);
        let bend = links.iter().filter(|link| is_selected(link)).find_map(|link| {
            Some(Self::Bend(link.key.id(), link.bend_points().position(|bend| bend.distance(point) < 1.3 * reach)?))
        });
        bend.or(end.map(|(link, end)| Self::End(link.key, end)))
            .or_else(|| label().map(|link| Self::Label(link.key)))
            .or_else(|| nodes().filter(|node| node.shape != Shape::Container).find_map(|node| on(node, point, reach)))
            .or_else(|| line().map(|link| Self::Link(link.key)))
            .or_else(|| drawing.comments.iter().rev().find_map(|sticky| on_comment(sticky, point, reach)))
            .or_else(|| nodes().find_map(|node| on(node, point, reach)))
            .unwrap_or(Self::Nothing)
    }

    /// What a click here selects.
    pub fn item(self) -> Option<Id> {
        match self {
            Self::Nothing => None,
            Self::Link(key) | Self::Label(key) | Self::End(key, _) => matches!(key, Key::Part(_)).then(|| key.id()),
            Self::Card(_, Some(Tone::Reaction(id))) | Self::Bend(id, _) | Self::Comment(id) | Self::Corner(id) => {
                Some(id)
            }
            Self::Fold(id) | Self::Door(id) => Some(id),
            Self::Card(id, _) | Self::Floor(id) | Self::Badge(id) | Self::Edge(id) | Self::Chip { node: id, .. } => {
                Some(id)
            }
        }
    }

    /// The node whose card or border this is.
    pub fn node(self) -> Option<Id> {
        match self {
            Self::Card(id, _) | Self::Edge(id) | Self::Chip { node: id, .. } | Self::Fold(id) | Self::Door(id) => {
                Some(id)
            }
            _ => None,
        }
    }

    pub fn cursor(self) -> CursorIcon {
        match self {
            Self::Edge(_) => CursorIcon::Crosshair,
            Self::End(..) | Self::Bend(..) => CursorIcon::Grab,
            Self::Corner(_) => CursorIcon::ResizeNwSe,
            Self::Chip { .. } | Self::Fold(_) | Self::Door(_) => CursorIcon::PointingHand,
            _ => CursorIcon::Default,
        }
    }
}

fn end_at(link: &Link, is_selected: bool, point: Pos2, reach: f32) -> Option<End> {
    let [is_on_tail, is_on_head] = link.grips().map(|grip| grip.distance(point) < 1.3 * reach.min(10.0));
    if is_on_head {
        Some(End::Head { leg: link.leg, keep: false })
    } else {
        (is_selected && link.leg == 0 && is_on_tail).then_some(End::Tail)
    }
}

fn on_comment(sticky: &Sticky, point: Pos2, reach: f32) -> Option<Hit> {
    let is_on_border = sticky.rect.signed_distance_to_pos(point).abs() < reach / 2.0;
    if (sticky.rect.max - egui::vec2(5.0, 5.0)).distance(point) < 1.5 * reach.min(12.0) {
        Some(Hit::Corner(sticky.id))
    } else {
        (is_on_border || sticky.head().contains(point)).then_some(Hit::Comment(sticky.id))
    }
}

fn on(node: &Node, point: Pos2, reach: f32) -> Option<Hit> {
    let id = node.key.id();
    if node.shape == Shape::Dot {
        return Some(Hit::End(node.key, End::Head { leg: 0, keep: false }));
    }
    // However small a card is drawn, most of it is for moving it.
    if node.has_outlet && !node.rect.shrink(reach.min(node.rect.height() / 6.0)).contains(point) {
        return Some(Hit::Edge(id));
    }
    if !node.rect.contains(point) {
        return None;
    }
    if let Some(door) = node.doors().and_then(|doors| doors.iter().position(|door| door.contains(point))) {
        return Some([Hit::Fold(id), Hit::Door(id)][door]);
    }
    if node.shape == Shape::Container && point.y > node.solid().bottom() + 4.0 {
        return Some(Hit::Floor(id));
    }
    let in_row = |row: Rect| row.expand2(egui::vec2(4.0, 0.0)).contains(point);
    Some(match node.card.lines.iter().enumerate().find(|(line, _)| in_row(node.line_row(*line))) {
        Some((line, found)) => match found.tone {
            Tone::Runs(graph, _) if in_row(node.chip(line)) => Hit::Chip { node: id, graph },
            tone => Hit::Card(id, Some(tone)),
        },
        None => Hit::Card(id, None),
    })
}
