//! How much faster than real time the sandbox runs stealth guards at constant density.

mod tiled;

use std::sync::Arc;
use std::time::{Duration, Instant};

use tiled::tiled;
use wits_exporters::Names;
use wits_model::{Id, Project};
use wits_sandbox::{Brains, Input, TICKS_PER_SECOND, World};

const SECONDS: u32 = 60;
const TRIES: usize = 5;

/// The seconds that one second of the world takes. Every try is the same run, so each tick counts at its quickest, and a
/// busy machine is no harder on a long run than on a short one.
fn cost(project: &Project, brains: &Arc<Brains>, guards: usize, at_war: bool) -> f64 {
    let start = World::new(project, &tiled(project, guards, at_war), Some(brains.clone()), 1);
    assert_eq!(start.stage().bodies.len(), guards + 1);
    let mut quickest = vec![Duration::MAX; (SECONDS * TICKS_PER_SECOND) as usize];
    for _ in 0..TRIES {
        let mut world = start.clone();
        for time in &mut quickest {
            let began = Instant::now();
            world.step(&Input::default());
            std::hint::black_box(world.take_happenings());
            *time = began.elapsed().min(*time);
        }
    }
    quickest.iter().sum::<Duration>().as_secs_f64() / f64::from(SECONDS)
}

fn main() {
    Id::seed(1);
    let project = wits_project::Sample::named("stealth-guard").expect("it is built in").project();
    let export = wits_exporters::export(&project, Names::Keep).expect("the sample exports");
    let brains = Arc::new(Brains::load(&project, &export).expect("its export loads"));
    println!("| Guards | 10 | 100 | 1,000 | Cost of 100 over 10 | Of 1,000 over 100 |\n|---|---|---|---|---|---|");
    for (title, at_war) in [("One team, and the player", false), ("Two teams at war", true)] {
        let [few, some, many] = [10, 100, 1000].map(|guards| cost(&project, &brains, guards, at_war));
        let speeds = [few, some, many].map(|cost| format!("{:.1}×", 1.0 / cost)).join(" | ");
        println!("| {title} | {speeds} | {:.1} | {:.1} |", some / few, many / some);
    }
}
