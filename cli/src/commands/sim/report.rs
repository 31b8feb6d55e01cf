//! What `wits sim` prints at the end.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use wits_model::scene::{PLAYER, Scene};
use wits_model::{Analysis, Id, Project};
use wits_sandbox::{Body, Plots, Summary, TICKS_PER_SECOND, Tally, World};

use crate::output::print;

#[derive(Serialize)]
pub struct Report<'a> {
    scene: &'a str,
    seconds: f64,
    seed: u64,
    agents: Vec<AgentReport<'a>>,
    player: Option<BodyReport>,
    /// All that were spawned or born, together.
    spawned: Option<SpawnedReport>,
    plots: Vec<PlotReport>,
    /// What a game would provide, and the sandbox does not.
    stand_ins: Vec<&'a str>,
}

#[derive(Serialize)]
struct AgentReport<'a> {
    name: &'a str,
    brain: Option<&'a str>,
    /// None for a director, and for one that has been removed.
    #[serde(flatten)]
    body: Option<BodyReport>,
    removed: bool,
    leaves: Vec<String>,
    #[serde(flatten)]
    deeds: DeedsReport,
}

#[derive(Serialize)]
struct SpawnedReport {
    count: u64,
    deaths: u64,
    #[serde(flatten)]
    deeds: DeedsReport,
}

#[derive(Serialize)]
struct PlotReport {
    title: String,
    /// Seconds and values.
    points: Vec<[f64; 2]>,
}

#[derive(Serialize)]
struct DeedsReport {
    seconds_in: BTreeMap<String, f64>,
    actions: BTreeMap<String, u64>,
    failures: BTreeMap<String, u64>,
    faults: BTreeMap<String, u64>,
}

#[derive(Serialize)]
struct BodyReport {
    position: [f64; 2],
    health: f64,
    ammo: f64,
    deaths: u64,
    carrying: f64,
    attributes: BTreeMap<String, f64>,
}

impl<'a> Report<'a> {
    pub fn of(project: &'a Project, scene: &'a Scene, world: &World, summary: &Summary, plots: &Plots) -> Self {
        let stage = world.stage();
        let body =
            |id| stage.body(id).filter(|body| !body.is_director).map(|body| BodyReport::of(project, body, summary));
        let agents = scene.agents.ordered().into_iter().map(|agent| AgentReport {
            name: &agent.name,
            brain: agent.brain.and_then(|brain| project.brains.get(brain)).map(|brain| brain.name.as_str()),
            body: body(agent.id),
            removed: stage.body(agent.id).is_none(),
            leaves: world.actor(agent.id).iter().flat_map(|it| it.leaves()).map(|leaf| project.name_of(leaf)).collect(),
            deeds: DeedsReport::of(project, summary.of(agent.id)),
        });
        let plots = plots.lines.iter().map(|(plot, points)| PlotReport {
            title: plot.title(project),
            points: points.iter().map(|point| point.map(rounded)).collect(),
        });
        let stand_ins = project.chores(&Analysis::of(project)).into_iter().filter(|chore| chore.link.is_none());
        Self {
            scene: &scene.name,
            seconds: rounded(world.seconds()),
            seed: world.seed(),
            agents: agents.collect(),
            player: body(PLAYER),
            spawned: (summary.births > 0).then(|| SpawnedReport {
                count: summary.births,
                deaths: summary.spawned.deaths,
                deeds: DeedsReport::of(project, summary.spawned.clone()),
            }),
            plots: plots.collect(),
            stand_ins: stand_ins.map(|chore| chore.entry.name.as_str()).collect(),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("{}, {} s, seed {}", self.scene, self.seconds, self.seed)];
        let mut add = |title: String, rows: Vec<(&str, String)>| {
            lines.push(format!("\n{title}"));
            lines.extend(
                rows.iter().filter(|(_, text)| !text.is_empty()).map(|(head, text)| format!("  {head:8} {text}")),
            );
        };
        for agent in &self.agents {
            let end =
                if agent.removed { "removed".to_owned() } else { agent.body.iter().map(BodyReport::line).collect() };
            let rows = [vec![("ends", end), ("doing", agent.leaves.join(", "))], agent.deeds.rows()].concat();
            add(format!("{} ({})", agent.name, agent.brain.unwrap_or("no brain")), rows);
        }
        if let Some(SpawnedReport { count, deaths, deeds }) = &self.spawned {
            add(format!("{count} spawned or born, with {}", print::counted(*deaths as usize, "death")), deeds.rows());
        }
        self.player.iter().for_each(|player| add("The player".to_owned(), vec![("ends", player.line())]));
        for PlotReport { title, points } in &self.plots {
            let values = || points.iter().map(|[_, value]| *value);
            let figures = [
                ("lowest", values().reduce(f64::min)),
                ("highest", values().reduce(f64::max)),
                ("ends", values().next_back()),
            ];
            add(
                format!("Plot of {title}"),
                figures.map(|(head, it)| (head, it.iter().map(f64::to_string).collect())).into(),
            );
        }
        if !self.stand_ins.is_empty() {
            lines.push(format!("\nThe sandbox does not provide: {}.", self.stand_ins.join(", ")));
        }
        lines
    }
}

impl DeedsReport {
    fn of(project: &Project, tally: Tally) -> Self {
        let seconds = |(name, ticks)| (name, rounded(ticks as f64 / f64::from(TICKS_PER_SECOND)));
        Self {
            seconds_in: by_name(project, tally.ticks_in).into_iter().map(seconds).collect(),
            actions: by_name(project, tally.actions),
            failures: by_name(project, tally.failures),
            faults: tally.faults,
        }
    }

    fn rows(&self) -> Vec<(&'static str, String)> {
        let counts =
            |counts: &BTreeMap<String, u64>| most_first(counts.iter().map(|(name, n)| (*n, format!("{name} ×{n}"))));
        let times = self.seconds_in.iter().map(|(name, time)| ((time * 100.0) as u64, format!("{name} {time} s")));
        let (actions, failed, faults) = (counts(&self.actions), counts(&self.failures), counts(&self.faults));
        vec![("time in", most_first(times)), ("actions", actions), ("failed", failed), ("faults", faults)]
    }
}

impl BodyReport {
    fn of(project: &Project, body: &Body, summary: &Summary) -> Self {
        let [x, y, health, ammo, carrying] =
            [body.at.x, body.at.y, body.health(), body.ammo(), body.amount()].map(|it| rounded(it.into()));
        let attributes = project.attributes.iter().map(|it| (it.name.clone(), rounded(body.attribute(it.id).into())));
        Self {
            position: [x, y],
            health,
            ammo,
            deaths: summary.of(body.id).deaths,
            carrying,
            attributes: attributes.collect(),
        }
    }

    fn line(&self) -> String {
        let Self { position: [x, y], health, ammo, deaths, carrying, attributes } = self;
        let carrying = if *carrying > 0.0 { format!("; carrying {carrying}") } else { String::new() };
        let attributes: String = attributes.iter().map(|(name, value)| format!("; {name} {value}")).collect();
        format!(
            "at {x}, {y}; health {health}; ammo {ammo}; {}{carrying}{attributes}",
            print::counted(*deaths as usize, "death")
        )
    }
}

/// Nodes that share a name are counted together.
fn by_name(project: &Project, counts: BTreeMap<Id, u64>) -> BTreeMap<String, u64> {
    let mut named = BTreeMap::new();
    for (id, count) in counts {
        *named.entry(project.title(id).unwrap_or_default()).or_default() += count;
    }
    named
}

fn most_first(items: impl Iterator<Item = (u64, String)>) -> String {
    let mut items: Vec<_> = items.collect();
    items.sort_by_key(|(count, _)| Reverse(*count));
    items.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(", ")
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
