//! The form of several parts at once.

use egui::Ui;
use wits_model::rules::RuleNodeKind;
use wits_model::tree::TreeNodeKind;
use wits_model::{Body, Edit, Graph, Id, Part};

use super::{arrow, code};
use crate::widgets::{self, form};
use crate::{Command, Cx};

/// The switch of a part that has it.
type Switch = fn(&mut Part) -> Option<&mut bool>;

const SWITCHES: [(&str, &str, Switch); 3] = [
    ("Committed", code::COMMITTED, committed),
    (
        "Interrupt",
        arrow::INTERRUPT,
        |part| if let Part::Arrow(arrow) = part { Some(&mut arrow.interrupt) } else { None },
    ),
    ("Suspend", arrow::SUSPEND, |part| if let Part::Arrow(arrow) = part { Some(&mut arrow.suspend) } else { None }),
];

pub fn show(ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
    let ids = cx.focus.selection.ids();
    let mut parts: Vec<Part> = ids.iter().filter_map(|id| part(&graph.body, *id)).collect();
    ui.heading(format!("{} selected", ids.len()));
    let has_states = parts.iter().any(|part| matches!(part, Part::State(_)));
    ui.horizontal_wrapped(|ui| {
        for command in has_states.then_some(Command::Wrap).into_iter().chain([Command::Tidy, Command::Delete]) {
            if ui.button(command.label()).on_hover_text(command.tooltip(ui)).clicked() {
                cx.run(command);
            }
        }
    });
    for (label, meaning, switch) in SWITCHES {
        let settings: Vec<bool> = parts.iter_mut().filter_map(|part| switch(part).copied()).collect();
        let count = settings.iter().filter(|on| **on).count();
        let all_on = count == settings.len();
        let mut on = all_on;
        if !settings.is_empty() {
            form::toggle(ui, label, &mut on, &format!("On for {count} of {}. {meaning}", settings.len()));
        }
        if on != all_on {
            let set = |mut part: Part| switch(&mut part).map(|it| *it = on).map(|()| Edit::put(graph.id, part));
            let label = format!("Change {}", widgets::counted(settings.len(), "part"));
            cx.change(label, parts.iter().cloned().filter_map(set));
        }
    }
}

fn part(body: &Body, id: Id) -> Option<Part> {
    match body {
        Body::Machine(it) => {
            it.states.get(id).cloned().map(Part::from).or_else(|| Some(it.arrows.get(id)?.clone().into()))
        }
        Body::Tree(it) => it.nodes.get(id).cloned().map(Part::from),
        Body::Rules(it) => it.nodes.get(id).cloned().map(Part::from),
    }
}

fn committed(part: &mut Part) -> Option<&mut bool> {
    let activity = match part {
        Part::State(state) => &mut state.activity,
        Part::TreeNode(wits_model::tree::TreeNode { kind: TreeNodeKind::Leaf { activity, .. }, .. }) => activity,
        Part::RuleNode(wits_model::rules::RuleNode { kind: RuleNodeKind::Rule(rule), .. }) => &mut rule.activity,
        _ => return None,
    };
    (!activity.is_empty()).then_some(&mut activity.committed)
}
