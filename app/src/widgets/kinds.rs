//! How each kind of graph is introduced.

use wits_model::GraphKind;

use crate::theme::icon;

pub fn kind_icon(kind: GraphKind) -> &'static str {
    match kind {
        GraphKind::Machine => icon::FLOW_ARROW,
        GraphKind::Tree => icon::TREE_STRUCTURE,
        GraphKind::Rules => icon::LIST_CHECKS,
    }
}

pub fn kind_purpose(kind: GraphKind) -> &'static str {
    match kind {
        GraphKind::Machine => "States such as Patrol and Chase, with arrows that say when to change.",
        GraphKind::Tree => "Questions that lead, answer by answer, to one thing to do.",
        GraphKind::Rules => "Conditions feed rules, which act and conclude facts.",
    }
}
