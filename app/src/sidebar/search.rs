//! Finding anything by a part of its name or its code.

use egui::{Key, TextEdit, Ui};
use wits_model::{Id, Item};

use crate::widgets::{self, FIELD_MARGIN, ListRow, form};
use crate::{Command, Cx};

const MOST_SHOWN: usize = 60;

#[derive(Default)]
pub struct Search {
    query: String,
    /// The position of the result that Enter takes.
    chosen: usize,
    /// With the query and the revision that they were found for.
    found: (Vec<Found>, String, u64),
}

struct Found {
    name: String,
    detail: String,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    Item(Id),
    Command(Command),
}

impl Search {
    pub fn is_active(&self) -> bool {
        !self.query.trim().is_empty()
    }

    pub fn field(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let id = egui::Id::new("find");
        if cx.commanded(Command::Find) {
            widgets::focus_with(ui, id, 0..self.query.chars().count());
        }
        let hint = format!("Find anything  {}", Command::Find.shortcut_text(ui).unwrap_or_default());
        let field = TextEdit::singleline(&mut self.query).id(id).hint_text(hint).margin(FIELD_MARGIN);
        let response = widgets::named(ui.add(field.desired_width(f32::INFINITY)), "Find anything");
        if self.is_active() && (&self.found.1, self.found.2) != (&self.query, cx.revision) {
            (self.found, self.chosen) = ((find(cx, &self.query), self.query.clone(), cx.revision), 0);
        }
        let pressed = |key| (response.has_focus() || response.lost_focus()) && widgets::take_key(ui, key);
        let moved = (self.chosen + usize::from(pressed(Key::ArrowDown))).saturating_sub(pressed(Key::ArrowUp).into());
        self.chosen = moved.min(self.found.0.len().saturating_sub(1));
        if pressed(Key::Escape) {
            self.query.clear();
        } else if pressed(Key::Enter) && self.is_active() {
            self.go(cx, self.chosen);
        }
    }

    pub fn results(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.found.0.is_empty() {
            form::help(ui, "Nothing has that in its name or its code. Esc goes back.");
        }
        let mut clicked = None;
        for (position, found) in self.found.0.iter().enumerate() {
            if ListRow::new(&found.name)
                .detail(&found.detail, None)
                .selected(position == self.chosen)
                .show(ui)
                .clicked()
            {
                clicked = Some(position);
            }
        }
        clicked.into_iter().for_each(|position| self.go(cx, position));
    }

    fn go(&mut self, cx: &mut Cx, position: usize) {
        match self.found.0.get(position).map(|found| found.target) {
            Some(Target::Item(item)) => cx.reveal(item),
            Some(Target::Command(command)) => cx.run(command),
            None => return,
        }
        self.query.clear();
    }
}

/// Names that begin with the query come first, then other names, then code that holds it.
fn find(cx: &Cx, query: &str) -> Vec<Found> {
    let (project, query) = (cx.project, query.trim().to_lowercase());
    let item =
        |id, name: &str, detail: &str| Found { name: name.into(), detail: detail.into(), target: Target::Item(id) };
    let mut all = Vec::new();
    for graph in project.graphs.ordered() {
        all.push(item(graph.id, &graph.name, graph.body.kind().tag()));
        all.extend(graph.body.ids().into_iter().filter_map(|id| Some(item(id, &graph.body.title(id)?, &graph.name))));
        all.extend(graph.comments.iter().map(|comment| item(comment.id, &comment.text, comment.noun())));
    }
    all.extend(project.vocabulary.ordered().into_iter().map(|entry| item(entry.id, &entry.name, entry.kind.noun())));
    all.extend(project.brains.ordered().into_iter().map(|brain| item(brain.id, &brain.name, "brain")));
    all.extend(project.variants.ordered().into_iter().map(|it| item(it.id, &it.name, "variant")));
    all.extend(project.scenes.ordered().into_iter().map(|scene| item(scene.id(), &scene.name, "scene")));
    all.extend(project.kinds.ordered().into_iter().map(|kind| item(kind.id, &kind.name, kind.noun())));
    all.extend(project.attributes.ordered().into_iter().map(|it| item(it.id, &it.name, "attribute")));
    all.extend(project.tests.ordered().into_iter().map(|it| item(it.id, &it.name, "test")));
    all.extend(project.experiments.ordered().into_iter().map(|it| item(it.id, &it.name, "experiment")));
    all.extend(project.meetings.ordered().into_iter().map(|it| item(it.id, &it.title(), "meeting")));
    all.extend(Command::all().map(|it| Found {
        name: it.label().into(),
        detail: "command".into(),
        target: Target::Command(it),
    }));
    all.retain(|found| found.name.to_lowercase().contains(&query));
    all.sort_by_cached_key(|found| (!found.name.to_lowercase().starts_with(&query), found.name.len()));
    let sites = project.codes().filter(|(_, code)| code.to_lowercase().contains(&query)).map(|(site, _)| site);
    let in_code = sites.filter_map(|site| Some(item(site.item, &project.title(site.item)?, site.slot.noun())));
    all.into_iter().chain(in_code).take(MOST_SHOWN).collect()
}
