//! Commands that change only how a graph looks: tidying, lining up, folding, colours and comments.

use egui::{Pos2, Rect, Vec2, vec2};
use foldhash::HashSet;
use wits_layout::{Node, Shape, Sticky, fitted, place_at};
use wits_model::{Comment, Edit, Id, Look, Tint};

use super::intent::Intent;
use super::sheet::Sheet;
use crate::Command;
use crate::editing::Plan;

/// The least gap that lining up leaves between two cards.
const GAP: f32 = 32.0;
const NEW_BOX: Vec2 = vec2(360.0, 220.0);

/// Lays out the selected nodes if there are several, and otherwise all that is drawn.
pub fn tidy(sheet: &Sheet, selected: &[Id]) -> Vec<Intent> {
    let mut chosen: HashSet<Id> = selected.iter().copied().filter(|id| sheet.drawing.node(*id).is_some()).collect();
    if chosen.len() == 1 {
        chosen.clear();
    }
    let change = Plan::new("Tidy", wits_layout::tidying(sheet.project, sheet.graph, sheet.drawing, &chosen));
    [Intent::Change(change)].into_iter().chain(chosen.is_empty().then_some(Intent::Refit)).collect()
}

/// None with too few cards for it to mean anything.
pub fn line_up(command: Command, sheet: &Sheet, selected: &[Id]) -> Option<Plan> {
    let mut cards = sheet.outermost(selected);
    let first = cards.first()?.rect.center();
    let span = Rect::from_points(&cards.iter().map(|card| card.rect.center()).collect::<Vec<_>>());
    let along = match command {
        Command::AlignRow => 0,
        Command::AlignColumn => 1,
        _ => usize::from(span.height() > span.width()),
    };
    let is_spacing = command == Command::SpaceEvenly;
    cards.get(1 + usize::from(is_spacing))?;
    cards.sort_by(|a, b| a.rect.center()[along].total_cmp(&b.rect.center()[along]));
    let (start, end) = (cards[0].rect.min[along], cards[cards.len() - 1].rect.max[along]);
    let even = (end - start - cards.iter().map(|card| card.rect.size()[along]).sum::<f32>()) / (cards.len() - 1) as f32;

    let (mut places, mut free) = (Vec::new(), start);
    for card in cards {
        let mut by = Vec2::ZERO;
        if is_spacing {
            by[along] = free - card.rect.min[along];
        } else {
            (by[along], by[1 - along]) =
                ((free - card.rect.min[along]).max(0.0), (first - card.rect.center())[1 - along]);
        }
        free = card.rect.max[along] + by[along] + if is_spacing { even.max(GAP) } else { GAP };
        places.extend(sheet.with_contents(card).map(|node| (node.key.id(), place_at(node.rect.min + by))));
    }
    Some(Plan::new(command.label(), [Edit::Move { graph: sheet.graph.id, places }]))
}

pub fn straighten(sheet: &Sheet, selected: &[Id]) -> Option<Plan> {
    let bent = selected.iter().map(|id| (*id, sheet.graph.look(*id))).filter(|(_, look)| look.straightened() != **look);
    let edits: Vec<Edit> = bent.map(|(link, look)| sheet.restyled(link, look.straightened())).collect();
    (!edits.is_empty()).then(|| Plan::new("Straighten", edits))
}

pub fn recolour(sheet: &Sheet, selected: &[Id]) -> Plan {
    let present = sheet.graph.shared_tint(selected).flatten();
    let next = Tint::ALL.iter().position(|tint| Some(*tint) == present).map_or(0, |position| position + 1);
    Plan::new("Change colour", sheet.graph.tinting(selected, Tint::ALL.get(next).copied()))
}

/// Unfolds the first of these that is folded. If none is, folds those that are containers.
pub fn fold(sheet: &Sheet, selected: &[Id]) -> Option<Plan> {
    let nodes: Vec<&Node> = selected.iter().filter_map(|id| sheet.drawing.node(*id)).collect();
    if let Some(folded) = nodes.iter().find(|node| node.is_folded()) {
        return Some(Plan::new(
            "Unfold",
            wits_layout::unfolding(sheet.project, sheet.graph, sheet.drawing, folded.key.id()),
        ));
    }
    let open = nodes.iter().filter(|node| node.shape == Shape::Container).map(|node| node.key.id());
    let fold = |id: Id| sheet.restyled(id, Look { folded: true, ..sheet.graph.look(id).clone() });
    let edits: Vec<Edit> = open.filter(|id| Some(*id) != sheet.drawing.entered).map(fold).collect();
    (!edits.is_empty()).then(|| Plan::new("Fold", edits))
}

pub fn add_note(sheet: &Sheet, corner: Pos2) -> Plan {
    add(sheet, Comment::note(sheet.graph.comments.next_order(), "", place_at(corner)))
}

/// Around the selected cards, or with none at this corner.
pub fn add_box(sheet: &Sheet, selected: &[Id], corner: Pos2) -> Plan {
    let blank =
        Comment { height: Some(0), ..Comment::note(sheet.graph.comments.next_order(), "Comment", place_at(corner)) };
    let cards = sheet.outermost(selected).into_iter().filter_map(|node| sheet.drawing.position(node.key));
    let cards = cards.map(|node| sheet.drawing.with_start(node)).reduce(Rect::union);
    add(
        sheet,
        fitted(&blank, cards.map_or(Rect::from_min_size(corner, NEW_BOX), |cards| Sticky::of(&blank).around(cards))),
    )
}

fn add(sheet: &Sheet, comment: Comment) -> Plan {
    let (label, id) = (format!("Add {}", comment.noun()), comment.id);
    Plan::new(label, [Edit::PutComment { graph: sheet.graph.id, comment }]).naming(id)
}
