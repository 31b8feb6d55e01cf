//! The list of all that the project holds.

use egui::Ui;
use wits_model::{Edit, Graph, GraphKind, unused_name};

use crate::{Cx, widgets};

#[derive(Default)]
pub struct Sidebar {}

impl Sidebar {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        for graph in cx.project.graphs.ordered() {
            if widgets::ListRow::new(&graph.name).show(ui).clicked() {
                cx.reveal(graph.id);
            }
        }
    }
}

pub fn graph_menu(ui: &mut Ui, cx: &mut Cx) {
    for kind in GraphKind::ALL {
        let title = widgets::capitalised(kind.noun());
        if widgets::menu_item(ui, &title, "").clicked() {
            let name = unused_name(&title, |name| cx.project.graphs.iter().any(|graph| graph.name == name));
            let graph = Graph::new(name, cx.project.graphs.next_order(), kind);
            let id = graph.id;
            cx.change("Add graph", [Edit::PutGraph(graph)]);
            cx.reveal(id);
        }
    }
}
