//! The forms of a decision tree.

use egui::Ui;
use wits_model::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use wits_model::{Activity, Code, Edit, Graph, Id, Site, Slot, Type};

use crate::forms::code::Holder;
use crate::forms::lists::{self, Link};
use crate::forms::{learning, parts};
use crate::widgets::form;
use crate::{Command, Cx};

pub fn show_whole(ui: &mut Ui, cx: &mut Cx, graph: Id, tree: &Tree) {
    parts::decides(ui, cx, graph, &tree.decides, ["tree", "leaf"]);
    if !tree.nodes.is_empty() {
        parts::command(ui, cx, Command::IntoRules);
    }
}

pub fn show_part(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Tree, id: Id) {
    if let Some(stored) = tree.nodes.get(id) {
        node(ui, cx, graph, tree, stored);
    } else if let Some(stored) = tree.branches.get(id) {
        branch(ui, cx, graph, tree, stored);
    }
}

fn node(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Tree, stored: &TreeNode) {
    let (mut node, holder) = (stored.clone(), Holder::new(graph.id, stored.id));
    match &mut node.kind {
        TreeNodeKind::Question(_) => parts::header(ui, cx, stored.id, "question", None),
        TreeNodeKind::Chance => parts::header(ui, cx, stored.id, "chance node", None),
        TreeNodeKind::Leaf { name, .. } => parts::header(ui, cx, stored.id, "leaf", Some(name)),
    }
    let kinds = [
        (TreeNodeKind::Question(Code::new()), "Question"),
        (TreeNodeKind::Chance, "Chance node"),
        (TreeNodeKind::Leaf { name: "Leaf".into(), activity: Activity::default() }, "Leaf"),
    ];
    parts::variant(ui, "Kind", &mut node.kind, &kinds);
    match &mut node.kind {
        TreeNodeKind::Question(question) => {
            holder.line(ui, cx, "Asks", Slot::Question, question, "a flag, a choice or a number");
            parts::reading(ui, cx, stored.id);
        }
        TreeNodeKind::Chance => form::help(ui, "Draws a branch by weight, and keeps the draw until its leaf ends."),
        TreeNodeKind::Leaf { activity, .. } => holder.activity(ui, cx, activity),
    }
    if !matches!(stored.kind, TreeNodeKind::Leaf { .. }) {
        branches(ui, cx, graph, tree, stored.id);
    }
    if stored.kind == TreeNodeKind::Chance {
        learning::show(ui, &mut node.learning);
    }
    parts::note(ui, cx, stored.id, &mut node.note);

    let is_chance = |node: &TreeNode| node.kind == TreeNodeKind::Chance;
    if is_chance(&node) == is_chance(stored) {
        return parts::put(cx, graph.id, stored, node);
    }
    // Branches have weights exactly when they leave a chance node.
    let answers = [Answer::Yes, Answer::No].into_iter().chain(std::iter::repeat(Answer::Otherwise));
    let out = tree.forks().remove(&stored.id).unwrap_or_default().into_iter().zip(answers);
    let refitted = out.map(|(branch, answer)| {
        let answer = if is_chance(&node) { Answer::Weight(Code::new()) } else { answer };
        Edit::put(graph.id, Branch { answer, ..branch.clone() })
    });
    cx.change("Change the kind of node", refitted.chain([Edit::put(graph.id, node.clone())]));
}

fn branches(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Tree, from: Id) {
    form::section(ui, "Branches, tried in this order");
    let link = |branch: &Branch| Link {
        id: branch.id,
        name: branch.answer.label(),
        detail: format!("→ {}", graph.body.title(branch.to).unwrap_or_default()),
    };
    match tree.forks().remove(&from) {
        Some(out) => lists::ranked(ui, cx, &out.into_iter().map(link).collect::<Vec<_>>()),
        None => form::help(ui, "None yet. Drag from the edge of its card to draw one for each answer."),
    }
}

fn branch(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Tree, stored: &Branch) {
    let (mut branch, holder) = (stored.clone(), Holder::new(graph.id, stored.id));
    parts::header(ui, cx, stored.id, "branch", None);
    let asked = cx.analysis.expression(Site::new(graph.id, stored.from, Slot::Question)).map(|question| question.ty);
    let mut answers = match (tree.nodes.get(stored.from).map(|node| &node.kind), asked) {
        (Some(TreeNodeKind::Chance), _) => vec![(Answer::Weight(Code::new()), "By weight")],
        (_, Some(Type::Number)) => vec![(Answer::Under(Code::new()), "Under a number")],
        (_, Some(Type::Choice(_))) => vec![(Answer::Is(Code::new()), "One of these options")],
        _ => vec![(Answer::Yes, "Yes"), (Answer::No, "No")],
    };
    if !matches!(answers[0].0, Answer::Weight(_)) {
        answers.push((Answer::Otherwise, "Otherwise"));
    }
    parts::variant(ui, "Answer", &mut branch.answer, &answers);
    match &mut branch.answer {
        Answer::Is(options) => holder.line(ui, cx, "Options", Slot::Options, options, "with commas between them"),
        Answer::Under(bound) => holder.line(ui, cx, "Under", Slot::Bound, bound, "such as 8 m"),
        Answer::Weight(weight) => holder.line(ui, cx, "Weight", Slot::Weight, weight, "1"),
        Answer::Yes | Answer::No | Answer::Otherwise => {}
    }
    let others = tree.nodes.ordered().into_iter().filter(|node| node.id != stored.from);
    form::pick(ui, "Leads to", &mut branch.to, others.filter_map(|node| Some((node.id, graph.body.title(node.id)?))));
    branches(ui, cx, graph, tree, stored.from);
    parts::put(cx, graph.id, stored, branch);
}
