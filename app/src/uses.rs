//! Where a graph, a brain or a vocabulary entry is used.

use std::collections::HashSet;

use egui::Ui;
use wits_model::{Entry, Id, Item, Site, Type, Variable};

use crate::Cx;
use crate::widgets::{ListRow, form};

pub struct Usage {
    /// What to reveal.
    item: Id,
    place: String,
    how: &'static str,
}

/// The places that would be left without something if `id` were deleted.
pub fn of(cx: &Cx, id: Id) -> Vec<Usage> {
    let project = cx.project;
    let mut names = HashSet::from([id]);
    if let Some(entry) = project.vocabulary.get(id) {
        names.extend(entry.kind.options().iter().map(|option| option.id));
        names.extend(entry.kind.fields().iter().map(|field| field.id));
    }
    names.extend(project.graphs.get(id).into_iter().flat_map(|graph| graph.body.ids()));

    let mut seen = HashSet::new();
    let sites = cx.analysis.uses().iter().filter(|found| names.contains(&found.target)).map(|found| found.site);
    let sites = sites.filter(|site| site.graph != Some(id) && seen.insert(*site));
    let mut uses: Vec<Usage> = sites.map(|site| in_code(cx, site)).collect();
    uses.sort_by(|a, b| a.place.cmp(&b.place));

    let mut add = |item, name: &str, how| uses.push(Usage { item, place: name.to_owned(), how });
    for entry in project.vocabulary.ordered().into_iter().filter(|entry| refers_to(entry, id)) {
        add(entry.id, &entry.name, entry.kind.noun());
    }
    for brain in project.brains.ordered().into_iter().filter(|brain| brain.root == id) {
        add(brain.id, &brain.name, "brain");
    }
    for scene in project.scenes.ordered() {
        for agent in scene.agents.ordered().into_iter().filter(|agent| agent.brain == Some(id)) {
            add(scene.id(), &format!("{} › {}", scene.name, agent.name), "agent");
        }
    }
    uses
}

fn in_code(cx: &Cx, site: Site) -> Usage {
    let path = site.graph.filter(|graph| *graph != site.item).into_iter().chain([site.item]);
    let titles: Vec<String> = path.filter_map(|id| cx.project.title(id)).collect();
    Usage { item: site.item, place: titles.join(" › "), how: site.slot.noun() }
}

fn refers_to(entry: &Entry, id: Id) -> bool {
    let mut types = entry.kind.fields().iter().map(|field| field.ty).chain(entry.kind.variable().map(Variable::ty));
    entry.kind.landings().contains(&id) || types.any(|ty| ty == Type::Choice(id))
}

/// Lists the first `most`. A click goes to its place, and gives true.
pub fn list(ui: &mut Ui, cx: &mut Cx, uses: &[Usage], most: usize) -> bool {
    let mut left = false;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Usage { item, place, how } in uses.iter().take(most) {
            if ListRow::new(place).label(format!("Go to {place}")).detail(how, None).show(ui).clicked() {
                cx.reveal(*item);
                left = true;
            }
        }
    });
    if uses.len() > most {
        form::help(ui, &format!("And {} more.", uses.len() - most));
    }
    left
}
