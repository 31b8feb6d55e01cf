//! Times the runtime beside its peers: `cargo run --release --manifest-path benches/Cargo.toml`.
//!
//! All run on the same inputs, and must give the same checksum. With `-- guards`, `-- rules` or `-- planner`, only that
//! part runs.

mod brains;
mod by_hand;
mod by_lua;
mod by_statig;
mod by_wits;
mod chain;
mod planner;
mod race;
mod rich_by_hand;
mod senses;
mod threads;

use by_wits::{Alone, Together};
use race::{AGENTS, race};
use senses::{MIXED, SQUADS};

fn ratio(work: &str, measured: f64, target: &str) {
    println!("| {work} | {measured:.2}× | {target} |");
}

fn main() {
    let wanted = std::env::args().nth(1);
    for (name, report) in [("guards", guards as fn()), ("rules", chain::report), ("planner", planner::report)] {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            report();
        }
    }
}

fn guards() {
    let (guard, copies, rich) = (brains::guard(), brains::copies(), brains::rich());
    let (guard_brain, copies_brain) = (by_wits::brain(&guard), by_wits::brain(&copies));
    let rich_brain = by_wits::brain(&rich);
    let [mixed, squads] = [MIXED, SQUADS].map(|sharing| {
        race(sharing, || {
            [
                Box::new(Together::new(&guard_brain, AGENTS)),
                Box::new(Alone::new(&guard_brain)),
                Box::new(Together::new(&copies_brain, AGENTS)),
                Box::new(by_hand::Guards::new()),
                Box::new(by_statig::Guards::new()),
                Box::new(by_lua::Guards::new()),
            ]
        })
    });

    println!("| Nanoseconds for one agent's tick | Mixed | Squads |\n|---|---|---|");
    let names = ["Wits, in a `Crowd`", "Wits, one `Agent` at a time", "Wits, 16 copies", "`match`", "statig", "LuaJIT"];
    for (position, name) in names.iter().enumerate() {
        println!("| {name} | {:.1} | {:.1} |", mixed[position], squads[position]);
    }
    let began = std::time::Instant::now();
    let (optimized, optimizing) = (rich_brain.optimized(), began.elapsed());
    let [rich_wits, rich_by_hand] =
        race(MIXED, || [Box::new(Together::new(&optimized, AGENTS)), Box::new(rich_by_hand::Guards::new())]);
    let [rich_alone, rich_plain] =
        race(MIXED, || [Box::new(Alone::new(&optimized)), Box::new(Together::new(&rich_brain, AGENTS))]);
    println!("\n| The rich guard, mixed | Nanoseconds |\n|---|---|");
    println!("| Optimized, in a `Crowd` | {rich_wits:.1} |\n| Optimized, one `Agent` at a time | {rich_alone:.0} |");
    println!("| Not optimized | {rich_plain:.0} |\n| By hand | {rich_by_hand:.1} |");
    println!("\nOptimizing it took {optimizing:.0?}.");

    println!("\n| Work | Measured | Target |\n|---|---|---|");
    ratio("The guard, mixed, over `match`", mixed[0] / mixed[3], "1× at most");
    ratio("The guard, mixed, over statig", mixed[0] / mixed[4], "1× at most");
    ratio("The guard, in squads, over `match`", squads[0] / squads[3], "3× at most");
    ratio("The guard, in squads, over statig", squads[0] / squads[4], "3× at most");
    ratio("The guard, mixed, over LuaJIT", mixed[0] / mixed[5], "0.33× at most");
    ratio("16 copies of its states, over one", mixed[2] / mixed[0], "1.2× at most");
    ratio("The rich guard, over its hand-written twin", rich_wits / rich_by_hand, "4× at most");
    ratio("1,000,000 guards, the speed of two threads over one", threads::gain(&guard_brain), "1.7× at least");
    println!("| A guard in a `Crowd` | {} bytes | 64 at most |", guard_brain.agent_bytes());
    println!("| Its export, stripped | {} bytes | 512 at most |", brains::stripped(&guard).len());
}
