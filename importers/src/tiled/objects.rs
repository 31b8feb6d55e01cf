//! A map's objects: points become the player, agents and objects; lines routes; and areas walls or zones.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use wits_model::scene::{Cell, Kind, Object, PLAYER, Player, Position, Post, Preset, Route, Scene, SceneAgent, Zone};
use wits_model::{Edit, Id, Order, Project};

use super::tiles::UNFLIPPED;
use super::{Placed, cell_named, cell_of, file, raise, words};

const AGENTS: [&str; 6] = ["agent", "enemy", "npc", "guard", "bot", "monster"];

pub(super) struct Builder {
    /// With the kinds that have been added so far.
    project: Project,
    edits: Vec<Edit>,
    scene: Scene,
    tile: [f32; 2],
    origin: [i64; 2],
    /// Each route by its number in the map, and each body with the route that it names.
    routes: BTreeMap<String, Id>,
    walkers: Vec<(Id, String)>,
    count: usize,
}

fn is_same(a: &str, b: &str) -> bool {
    !words(a).is_empty() && words(a).concat() == words(b).concat()
}

impl Builder {
    pub fn new(project: &Project, scene: Scene, tile: [f32; 2], origin: [i64; 2]) -> Self {
        let (edits, routes, walkers, count) = Default::default();
        Self { project: project.clone(), edits, scene, tile, origin, routes, walkers, count }
    }

    pub fn read(
        &mut self,
        layers: &[Placed],
        marked: &BTreeMap<u32, Cell>,
        remarks: &mut Vec<String>,
    ) -> (Scene, Vec<Edit>) {
        let (mut scenery, mut templated) = (0, 0);
        for (placed, object) in layers.iter().flat_map(|placed| placed.layer.objects.iter().map(move |it| (placed, it)))
        {
            self.count += 1;
            templated += usize::from(object.template.is_some());
            let (label, by_tile) = (&object.label, object.gid.and_then(|gid| marked.get(&(gid & UNFLIPPED)).copied()));
            let by_name = || cell_named([label.name.as_str()]).filter(|_| object.polyline.is_none());
            let cell = cell_of(label).or(placed.cell).or(by_tile).or_else(by_name);
            let is_picture =
                object.gid.is_some() && cell.is_none() && label.name.is_empty() && label.class().is_empty();
            if is_picture || object.text.is_some() {
                scenery += 1;
            } else {
                self.add(object, placed.offset, cell);
            }
        }
        for (body, named) in std::mem::take(&mut self.walkers) {
            let by_name = || self.scene.routes.iter().find(|route| route.name == named).map(|route| route.id);
            let route = self.routes.get(&named).copied().or_else(by_name);
            remarks.extend(
                route.is_none().then(|| format!("A body has the route \"{named}\", but no line is called that.")),
            );
            self.scene.post_mut(body).into_iter().for_each(|post| post.route = route);
        }
        remarks.extend(
            (scenery > 0)
                .then(|| format!("Text, and pictures with no name or class, were left out: {scenery} in all.")),
        );
        remarks.extend((templated > 0).then(|| {
            format!(
                "Objects made from templates ({templated}) have only what the map says of them. Detach them in Tiled."
            )
        }));
        (self.scene.clone(), std::mem::take(&mut self.edits))
    }

    /// Its corners in metres, turned as it is.
    fn outline(&self, object: &file::Object, offset: [f32; 2]) -> Vec<Position> {
        let (width, height) = (object.width, object.height);
        // A tile stands on its place, and any other shape hangs from it.
        let top = if object.gid.is_some() { -height } else { 0.0 };
        let round = |step: u8| (f32::from(step) * TAU / 16.0).sin_cos();
        let corners: Vec<[f32; 2]> = match object.polyline.as_ref().or(object.polygon.as_ref()) {
            Some(points) => points.iter().map(|point| [point.x, point.y]).collect(),
            None if object.ellipse => {
                (0..16).map(round).map(|(y, x)| [(x + 1.0) * width / 2.0, (y + 1.0) * height / 2.0]).collect()
            }
            None => vec![[0.0, top], [width, top], [width, top + height], [0.0, top + height]],
        };
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let metres = |[x, y]: [f32; 2]| {
            let pixels = [object.x + x * cosine - y * sine, object.y + x * sine + y * cosine];
            let part = |axis: usize| (pixels[axis] + offset[axis]) / self.tile[axis] - self.origin[axis] as f32;
            Position::new((part(0) * 100.0).round() / 100.0, (part(1) * 100.0).round() / 100.0)
        };
        corners.into_iter().map(metres).collect()
    }

    fn add(&mut self, object: &file::Object, offset: [f32; 2], cell: Option<Cell>) {
        let (outline, label, order) = (self.outline(object, offset), &object.label, Order::nth(self.count));
        let bound = |pick: fn(f32, f32) -> f32| {
            outline.iter().copied().reduce(|a, b| Position::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let Some((least, most)) = bound(f32::min).zip(bound(f32::max)) else { return };
        let name = |sort: &str| match (label.name.trim(), label.class()) {
            ("", "") => format!("{sort} {}", object.id),
            ("", class) => format!("{class} {}", object.id),
            (name, _) => name.to_owned(),
        };
        let tags = [label.class().to_owned(), label.property("tags").unwrap_or_default()];
        let tags = tags.into_iter().filter(|tag| !tag.is_empty()).collect::<Vec<_>>().join(", ");
        if let Some(cell) = cell.filter(|_| least != most) {
            return self.paint(&outline, [least, most], object.polyline.is_some(), cell);
        }
        if object.polyline.is_some() || object.polygon.is_some() {
            let smooth = label
                .switches()
                .chain([label.class(), &label.name])
                .flat_map(words)
                .any(|it| it == "smooth" || it == "spline");
            let route = Route { smooth, looped: object.polygon.is_some(), ..Route::new(name("Route"), order, outline) };
            self.routes.insert(object.id.to_string(), route.id);
            return self.scene.routes.put(route);
        }
        let at = Position::new(least.x.midpoint(most.x), least.y.midpoint(most.y));
        let is_area = least != most && object.gid.is_none();
        let is_called = |name: &str| is_same(name, label.class()) || is_same(name, &label.name);
        let kind = self.project.kinds.ordered().into_iter().find(|kind| is_called(&kind.name)).cloned();
        let said = [words(label.class()), words(&label.name)].concat();
        let post = Post {
            facing: object.rotation,
            kind: kind.as_ref().filter(|it| it.physique().is_some()).map(|it| it.id),
            ..Post::at(at)
        };
        let team = label
            .property("team")
            .or(kind.as_ref().and_then(Kind::physique).map(|it| it.team.clone()))
            .unwrap_or_default();
        let asked = label.property("brain").unwrap_or_default();
        let brain = self
            .project
            .brains
            .iter()
            .find(|brain| is_same(&brain.name, &asked) || is_called(&brain.name))
            .map(|it| it.id);
        // An area that only mentions them, such as "guard room", is a zone.
        let says = |word: &str| if is_area { is_called(word) } else { said.iter().any(|it| it == word) };
        let route = label.property("route").filter(|route| !matches!(route.as_str(), "" | "0"));
        if says("player") && self.scene.player.is_none() {
            self.scene.player = Some(Player { team, post, ..Player::default() });
            self.walkers.extend(route.map(|route| (PLAYER, route)));
        } else if post.kind.is_some() || brain.is_some() || AGENTS.into_iter().any(says) {
            let first = self.project.brains.ordered().first().map(|brain| brain.id);
            let brain = brain.or(kind.as_ref().and_then(|kind| kind.physique()?.brain)).or(first);
            let agent = SceneAgent { team, tags, ..SceneAgent::new(name("Agent"), order, brain, Some(post)) };
            self.walkers.extend(route.map(|route| (agent.id, route)));
            self.scene.agents.put(agent);
        } else {
            let preset = Preset::ALL.into_iter().find(|preset| is_called(preset.name()));
            let preset = preset.or((!is_area).then_some(Preset::Marker));
            match kind.map(|kind| kind.id).or_else(|| preset.map(|preset| self.adopt(preset))) {
                Some(kind) => {
                    let tags = [label.name.trim(), &tags]
                        .into_iter()
                        .filter(|it| !it.is_empty())
                        .collect::<Vec<_>>()
                        .join(", ");
                    self.scene.objects.put(Object { tags, ..Object::new(order, kind, at) });
                }
                None => self.scene.zones.put(Zone { tags, ..Zone::new(name("Zone"), order, least, most) }),
            }
        }
    }

    fn adopt(&mut self, preset: Preset) -> Id {
        let (id, edit) = preset.adopt(&self.project);
        if let Some(Edit::PutKind(kind)) = &edit {
            self.project.kinds.put(kind.clone());
        }
        self.edits.extend(edit);
        id
    }

    /// The cells whose middles are inside a shape. A line, and a shape too thin to hold a middle, take those that they cross.
    fn paint(&mut self, outline: &[Position], [least, most]: [Position; 2], is_line: bool, cell: Cell) {
        let ground = &mut self.scene.ground;
        let edges = || outline.iter().zip(outline.iter().cycle().skip(1)).take(outline.len() - usize::from(is_line));
        let span = |least: f32, most: f32, side: i32| (least as i32).max(0)..(most.ceil() as i32).min(side);
        let mut has_painted = false;
        for y in span(least.y, most.y, ground.height()).filter(|_| !is_line) {
            let level = y as f32 + 0.5;
            let crossing = edges().filter(|(a, b)| (a.y <= level) != (b.y <= level));
            let mut crossings: Vec<f32> =
                crossing.map(|(a, b)| a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y)).collect();
            crossings.sort_by(f32::total_cmp);
            let width = ground.width();
            for x in crossings.chunks_exact(2).flat_map(|ends| span((ends[0] - 0.5).ceil(), ends[1] - 0.5, width)) {
                raise(ground, x, y, cell);
                has_painted = true;
            }
        }
        for (a, b) in edges().filter(|_| !has_painted) {
            let steps = (((b.x - a.x).hypot(b.y - a.y) * 4.0) as u32).clamp(1, 8192);
            for along in (0..steps).map(|step| (step as f32 + 0.5) / steps as f32) {
                raise(
                    ground,
                    (a.x + (b.x - a.x) * along).floor() as i32,
                    (a.y + (b.y - a.y) * along).floor() as i32,
                    cell,
                );
            }
        }
    }
}
