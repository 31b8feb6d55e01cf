//! `wits sim`

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use wits_exporters::Names;
use wits_model::world::is_stand_in;
use wits_model::{Id, Project};
use wits_sandbox::{Body, BodyId, Brains, Happening, Input, Summary, TICKS_PER_SECOND, Words, World};

use crate::failure::Failure;
use crate::{pick, print, problems};

const LONGEST: f64 = 86_400.0;

/// Runs a scene with no window, and prints a summary. The same seed prints the same bytes
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// The scene to run [default: the first]
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// How long to run it for, in the world's time
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds, allow_negative_numbers = true)]
    seconds: f64,
    /// Decides all luck
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Before the summary, print all that happens, a line at a time
    #[arg(long, conflicts_with = "json")]
    log: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    scene: &'a str,
    seconds: f64,
    seed: u64,
    agents: Vec<AgentReport<'a>>,
    player: Option<BodyReport>,
    /// What a game would provide, and the sandbox does not.
    stand_ins: Vec<&'a str>,
}

#[derive(Serialize)]
struct AgentReport<'a> {
    name: &'a str,
    brain: Option<&'a str>,
    #[serde(flatten)]
    body: BodyReport,
    leaves: Vec<String>,
    seconds_in: BTreeMap<String, f64>,
    actions: BTreeMap<String, u64>,
    failures: BTreeMap<String, u64>,
    faults: BTreeMap<String, u64>,
}

#[derive(Serialize)]
struct BodyReport {
    position: [f64; 2],
    health: f32,
    ammo: u32,
    deaths: u64,
    gathered: u32,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LONGEST).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {LONGEST}"))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (file, project) = (&args.file, &wits_project::open(&args.file)?);
    let scenes = project.scenes.ordered().into_iter().map(|scene| (scene.name.as_str(), scene));
    let scene = pick::named(file, "scene", args.scene.as_deref(), scenes)?;
    let export =
        wits_exporters::export(project, Names::Keep).map_err(|it| problems::refuse(file, project, &it, "run"))?;
    let brains = Brains::load(project, &export).map_err(|error| Failure::in_file(file, error))?;

    let words = Words { project, scene };
    let (mut world, mut summary) = (World::new(scene, Some(Arc::new(brains)), args.seed), Summary::default());
    for _ in 0..(args.seconds * f64::from(TICKS_PER_SECOND)).round() as u64 {
        world.step(&Input::default());
        let happenings = world.take_happenings();
        summary.count(&world, &happenings);
        for Happening { who, what, .. } in happenings.iter().filter(|_| args.log) {
            let (who, what) = (words.entity(who.entity()), words.happening(what));
            print::result(format_args!("{:8.2} s  {who}: {what}", world.seconds()))?;
        }
    }
    let report = Report::of(words, &world, &summary);
    if args.json {
        print::result(serde_json::to_string(&report).map_err(|error| Failure::in_file(file, error))?)
    } else {
        report.lines().into_iter().try_for_each(print::result)
    }
}

impl<'a> Report<'a> {
    fn of(words: Words<'a>, world: &World, summary: &Summary) -> Self {
        let Words { project, scene } = words;
        let body = |id| world.stage().body(id).map(|body| BodyReport::of(body, summary));
        let agents = scene.agents.ordered().into_iter().filter_map(|agent| {
            let tally = summary.of(BodyId::Agent(agent.id));
            let ticks_in = by_name(project, tally.ticks_in).into_iter();
            Some(AgentReport {
                name: &agent.name,
                brain: agent.brain.and_then(|brain| project.brains.get(brain)).map(|brain| brain.name.as_str()),
                body: body(BodyId::Agent(agent.id))?,
                leaves: world.actor(agent.id)?.leaves().into_iter().map(|leaf| words.name(leaf)).collect(),
                seconds_in: ticks_in
                    .map(|(name, ticks)| (name, rounded(ticks as f64 / f64::from(TICKS_PER_SECOND))))
                    .collect(),
                actions: by_name(project, tally.actions),
                failures: by_name(project, tally.failures),
                faults: tally.faults,
            })
        });
        let stand_ins = project.vocabulary.ordered().into_iter().filter(|entry| is_stand_in(entry));
        Self {
            scene: &scene.name,
            seconds: rounded(world.seconds()),
            seed: world.seed(),
            agents: agents.collect(),
            player: body(BodyId::Player),
            stand_ins: stand_ins.map(|entry| entry.name.as_str()).collect(),
        }
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("{}, {} s, seed {}", self.scene, self.seconds, self.seed)];
        for agent in &self.agents {
            lines.push(format!("\n{} ({})", agent.name, agent.brain.unwrap_or("no brain")));
            let counts = |counts: &BTreeMap<String, u64>| {
                most_first(counts.iter().map(|(name, n)| (*n, format!("{name} ×{n}"))))
            };
            let times = agent.seconds_in.iter().map(|(name, time)| ((time * 100.0) as u64, format!("{name} {time} s")));
            let rows = [
                ("ends", agent.body.line()),
                ("doing", agent.leaves.join(", ")),
                ("time in", most_first(times)),
                ("actions", counts(&agent.actions)),
                ("failed", counts(&agent.failures)),
                ("faults", counts(&agent.faults)),
            ];
            lines.extend(
                rows.iter().filter(|(_, text)| !text.is_empty()).map(|(head, text)| format!("  {head:8} {text}")),
            );
        }
        lines.extend(self.player.iter().map(|player| format!("\nThe player\n  {:8} {}", "ends", player.line())));
        if !self.stand_ins.is_empty() {
            lines.push(format!("\nThe sandbox does not provide: {}.", self.stand_ins.join(", ")));
        }
        lines
    }
}

impl BodyReport {
    fn of(body: &Body, summary: &Summary) -> Self {
        let (position, deaths) = (body.at.to_array().map(|part| rounded(part.into())), summary.of(body.id).deaths);
        Self { position, health: body.health, ammo: body.ammo, deaths, gathered: body.gathered }
    }

    fn line(&self) -> String {
        let Self { position: [x, y], health, ammo, deaths, gathered } = self;
        let gathered = if *gathered > 0 { format!("; gathered {gathered}") } else { String::new() };
        format!("at {x}, {y}; health {health}; ammo {ammo}; {}{gathered}", print::counted(*deaths as usize, "death"))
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
