//! The form of several parts at once.

use egui::Ui;
use wits_model::{Edit, Graph, Id, Part, Site, Slot};

use crate::forms::code;
use crate::widgets::{self, CodeField, form};
use crate::{Command, Cx, kinds};

const FOR_SEVERAL: [Command; 7] = [
    Command::Extract,
    Command::Tidy,
    Command::AlignRow,
    Command::AlignColumn,
    Command::SpaceEvenly,
    Command::Duplicate,
    Command::Delete,
];
const FOR_ROWS: [Command; 4] = [Command::MoveUp, Command::MoveDown, Command::Duplicate, Command::DeleteRules];

/// The switch of a part that has it.
type Switch = fn(&mut Part) -> Option<&mut bool>;

const SWITCHES: [(&str, &str, Switch); 3] = [
    ("Committed", code::COMMITTED, committed),
    (
        "Interrupt",
        kinds::INTERRUPT,
        |part| if let Part::Arrow(arrow) = part { Some(&mut arrow.interrupt) } else { None },
    ),
    ("Suspend", kinds::SUSPEND, |part| if let Part::Arrow(arrow) = part { Some(&mut arrow.suspend) } else { None }),
];

pub fn show(ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
    let ids = cx.focus.selection.ids().to_vec();
    let mut parts: Vec<Part> = ids.iter().filter_map(|id| graph.body.part(*id)).collect();
    ui.heading(format!("{} selected", ids.len()));
    let kind = Some(graph.body.kind());
    let can_wrap =
        parts.iter().any(|part| matches!(part, Part::State(_))) || kinds::borrowed(Command::Wrap, kind).is_some();
    ui.horizontal_wrapped(|ui| {
        let offered = if cx.focus.shows_table(cx.project) { &FOR_ROWS[..] } else { &FOR_SEVERAL };
        for command in can_wrap.then_some(Command::Wrap).into_iter().chain(offered.iter().copied()) {
            let wording = kinds::wording(command, kind);
            if ui.button(wording.label).on_hover_text(wording.tooltip(ui)).clicked() {
                cx.run(command);
            }
        }
    });
    super::looks::colour(ui, cx, graph, &ids);
    let has_activity = |id: &&Id| graph.code(**id, Slot::Activity).is_some();
    shared_code(ui, cx, graph, "Activity", Slot::Activity, ids.iter().filter(has_activity).copied().collect());
    let arrows = || parts.iter().filter(|part| matches!(part, Part::Arrow(_))).map(Part::id).collect();
    shared_code(ui, cx, graph, "Condition", Slot::Condition, arrows());
    shared_code(ui, cx, graph, "Cooldown", Slot::Cooldown, arrows());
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

/// One field that sets the same code on all of these parts.
fn shared_code(ui: &mut Ui, cx: &mut Cx, graph: &Graph, label: &str, slot: Slot, parts: Vec<Id>) {
    let [first, _, ..] = parts[..] else { return };
    let code = |part: &Id| graph.code(*part, slot).map_or("", String::as_str);
    let is_shared = parts.iter().all(|part| code(part) == code(&first));
    let hint = format!("{} for all {}", if is_shared { "Type one" } else { "They differ. Type one" }, parts.len());
    let field = CodeField::new(label, Site::new(graph.id, first, slot), if is_shared { code(&first) } else { "" });
    if let Some(code) = form::row(ui, label, |ui| field.hint(&hint).show(ui, cx).committed) {
        let set = |part: &Id| Edit::SetCode { site: Site::new(graph.id, *part, slot), code: code.clone() };
        cx.change(format!("Change {}", widgets::counted(parts.len(), "part")), parts.iter().map(set));
    }
}

fn committed(part: &mut Part) -> Option<&mut bool> {
    let activity = part.activity_mut()?;
    (!activity.is_empty()).then_some(&mut activity.committed)
}
