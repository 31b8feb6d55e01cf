//! Where anything with a name is used.

use egui::{Context, Ui};
use foldhash::HashSet;
use wits_model::{Id, Site};

use crate::Cx;
use crate::widgets::{self, ListRow, form};

pub struct Usage {
    /// What to reveal.
    pub item: Id,
    place: String,
    how: &'static str,
}

/// The places that would be left without something if `id` were deleted.
pub fn of(cx: &Cx, id: Id) -> Vec<Usage> {
    of_all(cx, &HashSet::from_iter([id]))
}

pub fn of_all(cx: &Cx, ids: &HashSet<Id>) -> Vec<Usage> {
    let (project, mut names) = (cx.project, ids.clone());
    for entry in ids.iter().filter_map(|id| project.vocabulary.get(*id)) {
        names.extend(entry.kind.options().iter().map(|option| option.id));
        names.extend(entry.kind.fields().iter().map(|field| field.id));
    }
    names.extend(ids.iter().filter_map(|id| project.graphs.get(*id)).flat_map(|graph| graph.body.ids()));

    let mut seen = HashSet::default();
    let sites = cx.analysis.uses().iter().filter(|found| names.contains(&found.target)).map(|found| found.site);
    let sites = sites.filter(|site| site.graph.is_none_or(|graph| !ids.contains(&graph)) && seen.insert(*site));
    let mut uses: Vec<Usage> = sites.map(|site| in_code(cx, site)).collect();
    uses.sort_by(|a, b| a.place.cmp(&b.place));

    let mut add = |item, name: &str, how| uses.push(Usage { item, place: name.to_owned(), how });
    for entry in project.vocabulary.ordered().into_iter().filter(|entry| entry.kind.links().any(|id| ids.contains(&id)))
    {
        add(entry.id, &entry.name, entry.kind.noun());
    }
    for brain in project.brains.ordered().into_iter().filter(|brain| ids.contains(&brain.root)) {
        add(brain.id, &brain.name, "brain");
    }
    for scene in project.scenes.ordered() {
        let is_meant = |id: Option<Id>| id.is_some_and(|id| ids.contains(&id));
        for agent in scene.agents.ordered().into_iter().filter(|it| is_meant(it.brain) || is_meant(it.variant)) {
            add(agent.id, &format!("{} › {}", scene.name, agent.name), "agent");
        }
        if scene.player.as_ref().is_some_and(|player| is_meant(player.variant)) {
            add(scene.id, &format!("{} › The player", scene.name), "player");
        }
    }
    for variant in project.variants.ordered().into_iter().filter(|it| it.values.keys().any(|id| ids.contains(id))) {
        add(variant.id, &variant.name, "variant");
    }
    for test in project
        .test_references()
        .filter(|it| names.contains(&it.target))
        .map(|it| it.holder)
        .collect::<std::collections::BTreeSet<_>>()
    {
        add(test, &project.name_of(test), "test");
    }
    let experiments = project.experiment_references().filter(|it| names.contains(&it.target)).map(|it| it.holder);
    for experiment in experiments.collect::<std::collections::BTreeSet<_>>() {
        add(experiment, &project.name_of(experiment), "experiment");
    }
    for scene in project.scenes.ordered() {
        if scene.player.as_ref().and_then(|it| it.driver).is_some_and(|driver| ids.contains(&driver.id())) {
            add(scene.id, &format!("{} › the player", scene.name), "stand-in");
        }
    }
    for reference in project.references().into_iter().filter(|it| ids.contains(&it.target) && !ids.contains(&it.holder))
    {
        let holder = reference.holder;
        let how = match holder {
            // Each agent that has it is listed already.
            _ if project.scenes.contains(holder) && project.variants.contains(reference.target) => continue,
            _ if project.scenes.contains(holder) => "scene",
            _ if project.vocabulary.contains(holder) => "binding",
            _ => project.kinds.get(holder).map_or("meeting", |kind| kind.noun()),
        };
        add(holder, &project.name_of(holder), how);
    }
    uses
}

fn in_code(cx: &Cx, site: Site) -> Usage {
    let path = site.graph.filter(|graph| *graph != site.item).into_iter().chain([site.item]);
    let titles: Vec<String> = path.filter_map(|id| cx.project.title(id)).collect();
    Usage { item: site.item, place: titles.join(" › "), how: site.slot.noun() }
}

/// Lists an item's uses over the window. False once it is closed.
pub fn dialog(ctx: &Context, cx: &mut Cx, item: Id) -> bool {
    const MOST: usize = 200;
    let (Some(name), uses, mut left) = (cx.project.title(item), of(cx, item), false) else { return false };
    let reply = widgets::dialog(ctx, &format!("Where {name} is used"), &["Close"], |ui| {
        form::help(ui, if uses.is_empty() { "Nothing names it." } else { "Click a place to go there." });
        egui::ScrollArea::vertical().max_height(280.0).show(ui, |ui| left = list(ui, cx, &uses, MOST));
    });
    reply.is_none() && !left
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
