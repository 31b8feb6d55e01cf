//! The colour of any part, and the form of a comment.

use egui::Ui;
use wits_model::{Comment, Edit, Graph, Id};

use crate::Cx;
use crate::forms::parts;
use crate::widgets::{self, form};

pub fn colour(ui: &mut Ui, cx: &mut Cx, graph: &Graph, parts: &[Id]) {
    if let Some(tint) = form::row(ui, "Colour", |ui| widgets::swatches(ui, graph.shared_tint(parts))) {
        cx.change("Change colour", graph.tinting(parts, tint));
    }
}

pub fn comment(ui: &mut Ui, cx: &mut Cx, graph: &Graph, stored: &Comment) {
    let mut comment = stored.clone();
    parts::header(ui, cx, stored.id, stored.noun(), None);
    form::text(ui, "Text", &mut comment.text, "Shift+Enter starts a new line");
    if comment != *stored {
        cx.change(format!("Change {}", stored.noun()), [Edit::PutComment { graph: graph.id, comment }]);
    }
}
