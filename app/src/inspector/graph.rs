//! The form of a whole graph.

use egui::Ui;
use wits_model::{Edit, Entry, Graph, Id};

use crate::forms::lists::{self, Link};
use crate::forms::parts;
use crate::items::{Section, add};
use crate::widgets::{self, form};
use crate::{Command, Cx};

pub fn show(ui: &mut Ui, cx: &mut Cx, stored: &Graph) {
    let (mut name, mut description, id) = (stored.name.clone(), stored.description.clone(), stored.id);
    parts::header(ui, cx, id, stored.body.kind().noun(), Some(&mut name));
    form::text(ui, "About", &mut description, "What this graph is for");
    if name != stored.name || description != stored.description {
        cx.change(format!("Change {}", stored.name), [Edit::PutGraph(Graph { name, description, ..stored.clone() })]);
    }
    offer_to_run(ui, cx, stored);
    crate::kinds::of(stored).form(ui, cx, stored);
    locals(ui, cx, id, Section::Parameters);
    locals(ui, cx, id, Section::LocalMemory);
    parts::used_in(
        ui,
        cx,
        id,
        "Nothing runs it yet. To use it in another graph, pick Add step › Run another graph there.",
    );
    parts::remnants(ui, cx, id);
}

/// A graph that nothing runs would do nothing in play, which a newcomer takes for a fault.
fn offer_to_run(ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
    let project = cx.project;
    let is_root = project.brains.iter().any(|brain| brain.root == graph.id);
    if is_root || cx.analysis.runs().any(|found| found.target == graph.id) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if let Some((scene, agent)) = cx.scene().and_then(|scene| Some((scene, *scene.agents.ordered().first()?))) {
            let label = format!("Let {} run it", agent.name);
            if widgets::chip(ui, &label).clicked() {
                cx.change(label, scene.run_graph(project, agent, graph.id));
            }
        }
        // The warning that nothing runs it has the same offer.
        let is_offered = cx
            .analysis
            .problems()
            .iter()
            .any(|it| it.item == Some(graph.id) && it.kind == Some(wits_model::WarningKind::Unused));
        if !is_offered && widgets::chip(ui, "Make it a brain").on_hover_text(Section::Brains.meaning()).clicked() {
            cx.change("Add brain", [Edit::PutBrain(add::new_brain(project, graph.id))]);
        }
    });
}

fn locals(ui: &mut Ui, cx: &mut Cx, graph: Id, section: Section) {
    form::section_with(ui, section.title(), |ui| {
        let button = widgets::add_button(ui, &format!("New {}", section.noun()));
        if button.clicked() && add::entry(cx, section).is_some() {
            cx.run(Command::Rename);
        }
    });
    let link = |entry: &Entry| {
        let detail = entry.kind.variable().map_or("", |variable| variable.ty().noun()).to_owned();
        Link { id: entry.id, name: entry.name.clone(), detail }
    };
    let links: Vec<Link> = section.entries(cx.project, Some(graph)).into_iter().map(link).collect();
    if links.is_empty() {
        form::help(ui, section.meaning());
    }
    lists::ranked(ui, cx, &links);
}
