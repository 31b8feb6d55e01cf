//! How long it takes to get to any tick of ten minutes with twenty guards, and how much memory that run holds.

#[path = "../../sandbox/benches/guards/tiled.rs"]
mod tiled;

use std::sync::Arc;
use std::time::{Duration, Instant};

use wits_debugger::{Debugger, LONGEST, SECOND, Tick, Version};
use wits_model::testing::Venue;
use wits_model::{Analysis, Id, Project, saved};
use wits_sandbox::{Input, Vec2};

const GUARDS: usize = 20;
const SEEKS: usize = 500;

/// A player who changes direction twice a second, and shoots now and then.
fn inputs(ticks: Tick) -> impl Iterator<Item = Input> {
    (0..ticks).map(|tick| {
        let mut rng = fastrand::Rng::with_seed((tick / 30).into());
        Input {
            walk: Vec2::new(rng.i8(-1..=1).into(), rng.i8(-1..=1).into()),
            shoot: rng.u8(..8) == 0,
            ..Input::default()
        }
    })
}

/// The median and the slowest.
fn timed(length: Tick, mut work: impl FnMut(Tick)) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut time = |_| {
        let (tick, began) = (rng.u32(1..length), Instant::now());
        work(tick);
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..SEEKS).map(&mut time).collect();
    times.sort();
    format!("{:.1}; {:.1} ms", times[SEEKS / 2].as_secs_f64() * 1e3, times[SEEKS - 1].as_secs_f64() * 1e3)
}

fn row(title: &str, sample: &Project, at_war: bool, length: Tick) {
    let (mut project, scene) = (sample.clone(), tiled::tiled(sample, GUARDS, at_war));
    project.scenes.put(scene.clone());
    let analysis = Analysis::of(&project);
    let version = Arc::new(Version::build(&project, &analysis, Venue::Scene(scene.id)).expect("the sample exports"));
    let named = |name: &str| {
        let mut all = project.vocabulary.ids().chain(project.graphs.iter().flat_map(|graph| graph.body.ids()));
        all.find(|id| project.name_of(*id) == name).expect("the sample has it")
    };
    let mut debugger = Debugger::new(version.clone(), 1);
    debugger.watch(scene.agents.ids().next());
    debugger.plot(&["suspicion", "health", "enemy_distance", "sees_enemy"].map(named));
    let memory = allocation_counter::measure(|| assert_eq!(debugger.play(inputs(length), &[]), None));
    let file = saved::write_recording(&debugger.recording().to_file()).len();
    let rewind = timed(length, |tick| debugger.seek(tick));
    let why = timed(length, |tick| {
        debugger.seek(tick);
        std::hint::black_box(debugger.why(&analysis, named("Combat")));
    });
    let began = Instant::now();
    debugger.revise(version, false);
    assert!(debugger.work(began + Duration::from_secs(3600)) && debugger.difference().is_none());
    let (again, megabytes) = (began.elapsed().as_secs_f64(), memory.bytes_max as f64 / 1e6);
    println!("| {title} | {rewind} | {why} | {megabytes:.0} MB | {} kB | {again:.1} s |", file / 1000);
}

fn main() {
    Id::seed(1);
    let project = wits_project::Sample::named("stealth-guard").expect("it is built in").project();
    println!("| Run | Rewind | Rewind and ask why | Memory | File | Played again |\n|---|---|---|---|---|---|");
    row("10 minutes, one team", &project, false, 600 * SECOND);
    row("10 minutes, at war", &project, true, 600 * SECOND);
    row("4 hours, at war", &project, true, LONGEST);
}
