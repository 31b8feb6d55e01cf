//! The facets of scenes, and of what they share.

use wits_model::scene::{Bulk, Cell, Death, Effect, End, Kind, Latch, Nature, Position, Post, Scene};
use wits_model::world::Binding;
use wits_model::{Entry, Id, Project};

use super::{Described, marks, titles};

type Facets = Vec<(&'static str, String)>;

pub(super) fn binding(project: &Project, entry: &Entry) -> Option<(&'static str, String)> {
    let text = match project.bindings.get(&entry.id)? {
        Binding::StandIn(ending) => format!("stand-in, {}", ending.sentence()),
        Binding::Sandbox { row, .. } => project.link(entry).map_or(row.clone(), |link| link.sentence(project)),
        Binding::Blend { .. } => project.link(entry)?.sentence(project),
    };
    Some(("binding", text))
}

pub(super) fn describe(project: &Project, all: &mut Vec<Described>) {
    for it in project.attributes.ordered() {
        let facets = vec![
            ("name", it.name.clone()),
            ("range", format!("{} to {}", it.range.min, it.range.max)),
            ("starting value", it.start.to_string()),
            ("drift", it.drift.to_string()),
            marks([
                (it.fatal == Some(End::Lowest), "fatal at lowest"),
                (it.fatal == Some(End::Highest), "fatal at highest"),
            ]),
            ("description", it.description.clone()),
        ];
        all.push(Described::new(it.id, "attribute", &it.name, facets));
    }
    all.extend(
        project.kinds.ordered().into_iter().map(|it| Described::new(it.id, it.noun(), &it.name, kind(project, it))),
    );
    for it in project.meetings.ordered() {
        let effects = Effect::sentences(&it.effects, project, it.parties());
        let facets = vec![("tags", it.title()), marks([(it.lasting, "lasting")]), ("effects", effects)];
        all.push(Described::new(it.id, "meeting", &it.title(), facets));
    }
    project.scenes.ordered().into_iter().for_each(|it| scene(project, it, all));
}

fn listed(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().collect::<Vec<_>>().join(", ")
}

fn place(at: &Position) -> String {
    format!("({}, {})", at.x, at.y)
}

fn kind(project: &Project, kind: &Kind) -> Facets {
    let levels =
        kind.levels.iter().map(|it| format!("{} {} drifting {}", project.name_of(it.attribute), it.start, it.drift));
    let mut facets = vec![
        ("name", kind.name.clone()),
        ("tags", kind.tags.clone()),
        ("attributes", listed(levels)),
        ("description", kind.description.clone()),
    ];
    match &kind.nature {
        Nature::Body(body) => {
            let death = match body.death {
                Death::Lies => String::new(),
                Death::ComesBack { seconds } => format!("comes back after {seconds} s"),
                Death::Vanishes => "vanishes".to_owned(),
            };
            facets.extend([("brain", titles(project, body.brain)), ("team", body.team.clone()), ("death", death)]);
            facets.push(("variant", titles(project, body.variant)));
            facets.extend(
                body.stats
                    .iter()
                    .map(|(stat, value)| (stat.key(), format!("{value} {}", stat.unit()).trim_end().to_owned())),
            );
            facets.push(marks([(body.ghostly, "ghostly")]));
        }
        Nature::Object(object) => {
            let by_touch = object.offer.as_ref().is_some_and(|offer| offer.by_touch);
            facets.extend([
                marks([
                    (object.bulk == Bulk::Cover, "cover"),
                    (object.bulk == Bulk::Door, "door"),
                    (by_touch, "by touch"),
                ]),
                ("light", listed((object.light != 0.0).then(|| format!("{} m", object.light)))),
                ("refill", listed(object.refills.map(|seconds| format!("after {seconds} s")))),
            ]);
            if let Some(offer) = &object.offer {
                facets.push(("use", format!("{}, {} s, {} at a time", offer.name, offer.seconds, offer.seats)));
                facets.push(("effects", Effect::sentences(&offer.effects, project, ["user", "object"])));
            }
        }
    }
    facets
}

fn plan(scene: &Scene) -> String {
    let ground = &scene.ground;
    let cells: Vec<u8> =
        (0..ground.height()).flat_map(|y| (0..ground.width()).map(move |x| ground.cell(x, y) as u8)).collect();
    let walls = cells.iter().filter(|cell| **cell == Cell::Wall as u8).count();
    format!(
        "{} by {} m with {walls} wall cells, plan {:.4}",
        ground.width(),
        ground.height(),
        Id::derived(&cells).to_string()
    )
}

fn scene(project: &Project, scene: &Scene, all: &mut Vec<Described>) {
    let post = |post: &Post| {
        let route = post.route.and_then(|route| scene.routes.get(route)).map(|route| route.name.clone());
        let at = format!("{} facing {}°", place(&post.at), post.facing);
        vec![("post", at), ("body", titles(project, post.kind)), ("route", listed(route))]
    };
    let plots = listed(scene.plots.iter().map(|plot| plot.title(project)));
    let detail = listed(scene.level_of_detail.iter().flat_map(|detail| {
        let levels = detail.ordered().into_iter().map(|it| format!("every {} s beyond {} m", it.every, it.beyond));
        let (budget, off) = (detail.budget.map(|it| format!("budget {it}")), detail.off.then(|| "off".to_owned()));
        levels.chain([format!("margin {} m", detail.margin)]).chain(budget).chain(off)
    }));
    let facets =
        vec![("name", scene.name.clone()), ("ground", plan(scene)), ("plots", plots), ("level of detail", detail)];
    all.push(Described::new(scene.id, "scene", &scene.name, facets));
    let mut add = |id, noun, title: &str, facets| {
        all.push(Described { within: Some(scene.id), ..Described::new(id, noun, title, facets) })
    };
    if let Some(player) = &scene.player {
        let own = vec![
            ("team", player.team.clone()),
            super::lab::driver(project, scene.id, player.driver),
            ("variant", titles(project, player.variant)),
        ];
        let facets = [post(&player.post), own].concat();
        add(Id::derived(scene.id.to_string().as_bytes()), "player", "", facets);
    }
    for agent in scene.agents.ordered() {
        let facets = vec![
            ("name", agent.name.clone()),
            ("brain", titles(project, agent.brain)),
            ("variant", titles(project, agent.variant)),
            ("team", agent.team.clone()),
            ("tags", agent.tags.clone()),
            ("own values", listed(agent.values.iter().map(|(id, value)| format!("{} {value}", project.name_of(*id))))),
        ];
        add(agent.id, "agent", &agent.name, [facets, agent.post.as_ref().map(post).unwrap_or_default()].concat());
    }
    for it in scene.objects.ordered() {
        let kind = project.name_of(it.kind);
        let facets = vec![
            ("kind", kind.clone()),
            ("place", place(&it.at)),
            ("tags", it.tags.clone()),
            marks([(it.latch == Latch::Open, "open"), (it.latch == Latch::Shut, "shut")]),
        ];
        add(it.id, "object", &kind, facets);
    }
    for it in scene.routes.ordered() {
        let marks = marks([(it.smooth, "smooth"), (it.looped, "looped")]);
        add(
            it.id,
            "route",
            &it.name,
            vec![("name", it.name.clone()), ("points", listed(it.points.iter().map(place))), marks],
        );
    }
    for it in scene.zones.ordered() {
        let facets = vec![
            ("name", it.name.clone()),
            ("place", format!("{} to {}", place(&it.from), place(&it.to))),
            ("tags", it.tags.clone()),
            ("trigger", it.by.clone()),
            ("effects", Effect::sentences(&it.effects, project, ["visitor", "zone"])),
        ];
        add(it.id, "zone", &it.name, facets);
    }
    for it in scene.cues.ordered() {
        let effects = Effect::sentences(&it.effects, project, ["nobody"; 2]);
        add(it.id, "cue", &it.title(), vec![("time", it.title()), ("effects", effects)]);
    }
}
