//! The forms of what is in a scene.

use egui::Ui;
use wits_model::scene::{Bulk, Latch, Object, Post, Route, Scene, SceneAgent, Zone};
use wits_model::world::Needs;
use wits_model::{Edit, Id, Project, Variable};
use wits_sandbox::Words;

use super::{effects, pickers};
use crate::forms::parts::{self, header, is_named};
use crate::items::scene_edits::{brain_menu, brain_name};
use crate::play::Play;
use crate::theme::icon;
use crate::widgets::{self, form};
use crate::{Command, Cx};

pub fn many(ui: &mut Ui, cx: &mut Cx) {
    ui.heading(widgets::counted(cx.focus.selection.ids().len(), "part"));
    form::help(ui, "Drag one to move them all.");
    ui.horizontal(|ui| {
        for command in [Command::Duplicate, Command::Delete] {
            parts::command(ui, cx, command);
        }
    });
}

pub fn show(ui: &mut Ui, cx: &mut Cx, play: &mut Play, stored: &Scene, id: Id) {
    if widgets::named(widgets::chip(ui, &format!("{} {}", icon::CARET_LEFT, stored.name)), "Back to the scene")
        .clicked()
    {
        cx.reveal(stored.id);
    }
    let mut scene = stored.clone();
    let noun = if let Some(it) = scene.agents.get_mut(id) {
        agent(ui, cx, stored, it)
    } else if let Some(it) = scene.objects.get_mut(id) {
        object(ui, cx, stored, it)
    } else if let Some(it) = scene.routes.get_mut(id) {
        route(ui, cx, stored, it)
    } else if let Some(it) = scene.zones.get_mut(id) {
        zone(ui, cx, stored, it)
    } else if let Some(it) = scene.cues.get_mut(id) {
        header(ui, cx, id, "cue", None);
        form::measure(ui, "At", &mut it.at, 0.0..=86_400.0, "s", "From the start. At 0 it shows before play.");
        form::optional_seconds(ui, "Repeats", &mut it.every, 5.0, ["Off: it comes once.", "apart."]);
        effects::show(ui, cx.project, &mut it.effects, effects::Holder::Cue);
        "cue"
    } else if let Some(player) = &mut scene.player {
        header(ui, cx, id, "player", None);
        form::text(ui, "Team", &mut player.team, "With none, it is everybody's enemy");
        post(ui, cx, stored, &mut player.post);
        super::driver::show(ui, cx, &mut scene);
        "player"
    } else {
        return;
    };
    now(ui, cx, play, id);
    if scene != *stored {
        cx.change(format!("Change {noun}"), [Edit::PutScene(scene)]);
    }
}

fn named_header(ui: &mut Ui, cx: &mut Cx, id: Id, noun: &'static str, name: &mut String) -> &'static str {
    let mut typed = name.clone();
    header(ui, cx, id, noun, Some(&mut typed));
    if is_named(cx, &typed, name) {
        *name = typed;
    }
    noun
}

fn agent(ui: &mut Ui, cx: &mut Cx, scene: &Scene, it: &mut SceneAgent) -> &'static str {
    let (project, noun) =
        (cx.project, named_header(ui, cx, it.id, if it.post.is_some() { "agent" } else { "director" }, &mut it.name));
    form::row(ui, "Brain", |ui| {
        form::chooser(ui, "Brain", brain_name(project, it), |ui| brain_menu(ui, cx, scene, it))
    });
    crate::inspector::variant::picker(ui, project, &mut it.variant);
    form::text(ui, "Team", &mut it.team, "Agents of different teams are enemies");
    pickers::own_tags(ui, &mut it.tags);
    match &mut it.post {
        Some(it) => post(ui, cx, scene, it),
        None => form::help(
            ui,
            "It has no body. It sees and hears the whole scene, and can spawn, remove, order and tune others.",
        ),
    }
    form::section_with(ui, "Its own values", |ui| {
        let all = project.candidates(Needs::Setting).into_iter().chain(pickers::attributes(project));
        if let Some(id) = pickers::adder(ui, project, "Value", all.filter(|id| !it.values.contains_key(id))) {
            it.values.insert(id, usual(project, it, id));
        }
    });
    if it.values.is_empty() {
        form::help(ui, "Give this one alone another setting, or another start for an attribute.");
    }
    it.values.retain(|id, value| {
        let (name, field) =
            (project.name_of(*id), |ui: &mut Ui| _ = ui.horizontal(|ui| pickers::own_value(ui, project, *id, value)));
        !form::row(ui, &name, |ui| pickers::removable(ui, &format!("Remove {name}"), field))
    });
    noun
}

fn usual(project: &Project, agent: &SceneAgent, id: Id) -> f32 {
    let kind = agent.post.as_ref().and_then(|post| project.kinds.get(post.kind?));
    match (project.attribute(id), project.vocabulary.get(id).and_then(|entry| entry.kind.variable())) {
        (Some(attribute), _) => kind.map_or(attribute.start, |kind| kind.level(attribute).start),
        (_, Some(Variable::Number { default, .. })) => *default,
        (_, variable) => f32::from(variable == Some(&Variable::Flag(true))),
    }
}

fn post(ui: &mut Ui, cx: &mut Cx, scene: &Scene, post: &mut Post) {
    let project = cx.project;
    let bodies = project.kinds.ordered().into_iter().filter(|kind| kind.physique().is_some());
    pickers::optional(ui, project, ["Body", "Plain"], &mut post.kind, bodies.map(|kind| kind.id));
    let routes = scene.routes.ordered().into_iter().map(|route| (Some(route.id), route.name.as_str()));
    form::pick(ui, "Route", &mut post.route, [(None, "None")].into_iter().chain(routes));
    pickers::position(ui, scene, "Starts at", &mut post.at);
    form::measure(ui, "Facing", &mut post.facing, 0.0..=360.0, "°", "0 is right, and 90 is down.");
}

fn object(ui: &mut Ui, cx: &mut Cx, scene: &Scene, it: &mut Object) -> &'static str {
    let project = cx.project;
    header(ui, cx, it.id, "object", None);
    let kinds = project.kinds.ordered().into_iter().filter(|kind| kind.fixture().is_some());
    form::row(ui, "Kind", |ui| pickers::item(ui, project, "Kind", &mut it.kind, kinds.map(|kind| kind.id)));
    form::text(ui, "Tags", &mut it.tags, "With commas between");
    pickers::position(ui, scene, "Stands at", &mut it.at);
    if project.kinds.get(it.kind).and_then(|kind| kind.fixture()).is_some_and(|fixture| fixture.bulk == Bulk::Door) {
        let latches = [
            (Latch::Automatic, "Opening for whoever comes near"),
            (Latch::Shut, "Shut, as a wall"),
            (Latch::Open, "Open"),
        ];
        form::pick(ui, "Starts", &mut it.latch, latches);
        form::help(ui, "An effect, an action or its use can open it, or shut it to all.");
    }
    if widgets::chip(ui, "Change its kind's use and looks").clicked() {
        cx.reveal(it.kind);
    }
    "object"
}

fn route(ui: &mut Ui, cx: &mut Cx, scene: &Scene, it: &mut Route) -> &'static str {
    let noun = named_header(ui, cx, it.id, if it.smooth { "spline" } else { "route" }, &mut it.name);
    form::toggle(ui, "Smooth", &mut it.smooth, "A curve through its points.");
    let meaning =
        if it.looped { "Its last point leads back to its first." } else { "Off: a patrol walks it there and back." };
    form::toggle(ui, "Loop", &mut it.looped, meaning);
    form::help(ui, "Drag a point to move it, and right-click it to remove it. Drag a hollow point to add one.");
    form::section(ui, "Walked by");
    for (body, post) in scene.posts().take(200) {
        let (name, mut walks) =
            (scene.agents.get(body).map_or("The player", |agent| &agent.name), post.route == Some(it.id));
        let switch =
            |ui: &mut Ui| (form::switch(ui, &format!("{name} walks it"), &mut walks).changed(), ui.label(name)).0;
        if ui.push_id(body, |ui| ui.horizontal(switch).inner).inner {
            let route = walks.then_some(it.id);
            cx.change(
                "Choose route",
                [scene.changed(|scene| scene.post_mut(body).into_iter().for_each(|post| post.route = route))],
            );
        }
    }
    noun
}

fn zone(ui: &mut Ui, cx: &mut Cx, scene: &Scene, it: &mut Zone) -> &'static str {
    named_header(ui, cx, it.id, "zone", &mut it.name);
    pickers::own_tags(ui, &mut it.tags);
    pickers::position(ui, scene, "From", &mut it.from);
    pickers::position(ui, scene, "To", &mut it.to);
    pickers::tag_row(ui, cx.project, "Set off by", &mut it.by, "anybody who walks in");
    effects::show(ui, cx.project, &mut it.effects, effects::Holder::Zone);
    "zone"
}

/// Its attributes in the running world.
fn now(ui: &mut Ui, cx: &Cx, play: &Play, id: Id) {
    let Some(stage) = play.world().filter(|world| world.has_begun()).map(|world| world.stage()) else { return };
    let attributes = Words { project: cx.project, stage }.attributes(id);
    if !attributes.is_empty() {
        form::section(ui, "Now");
        form::help(ui, &attributes);
    }
}
