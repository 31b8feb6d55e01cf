//! Random projects and inputs go through the export and the runtime, and through a plain interpreter of the model
//! that shares no code with either. After every tick the two must agree.
//!
//! `WITS_SEEDS=0..50000 cargo test -p wits-exporters --test reference` tries other seeds.

mod feature;
mod game;
mod generate;
#[path = "../running/input.rs"]
mod input;
mod interpreter;
mod observation;
mod subject;

use std::collections::BTreeSet;
use std::ops::Range;

use feature::Feature;
use wits_model::Body;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("WITS_SEEDS") else { return 0..1200 };
    let range = text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    range.expect("WITS_SEEDS is a range, such as 0..1000")
}

/// The test below holds lone optimized agents against the interpreter. A crowd runs the same routines in step.
#[test]
fn an_optimized_crowd_agrees_with_a_plain_one() {
    let mut ticks = [0, 0];
    for seed in seeds().step_by(14) {
        let (project, analysis) = generate::project(seed);
        let bytes = wits_exporters::export_analysed(&project, &analysis, wits_exporters::Names::Strip).unwrap();
        let brain = wits_runtime::Program::load(&bytes).unwrap().brains().next().unwrap();
        println!("Seed {seed}");
        let [plain, optimized] = input::compare_crowds(&brain, &brain.optimized_with(0.05), 110, 12);
        // Nets, scores, degrees and the filters that depend on the moment are always left to full ticks.
        let has_no_routine = |body: &Body| match body {
            Body::Rules(it) => it.mode.has_degrees() || !it.has_fixed_order(),
            other => matches!(other, Body::Net(_)),
        };
        if !project.graphs.iter().any(|graph| has_no_routine(&graph.body)) {
            ticks = [ticks[0] + plain, ticks[1] + optimized];
        }
    }
    assert!(ticks[1] * 3 < ticks[0] * 2, "full ticks, plain and optimized: {ticks:?}");
}

#[test]
fn the_runtime_agrees_with_the_reference_interpreter() {
    let (mut seen, mut runaways, mut failures) = (BTreeSet::new(), 0, Vec::new());
    for seed in seeds() {
        let (project, analysis) = generate::project(seed);
        match game::play(&project, &analysis, seed) {
            Ok(features) => {
                runaways += usize::from(features.contains(&Feature::Runaway));
                seen.extend(features);
            }
            Err(mismatch) => failures.push((seed, format!("{}\n{mismatch}", wits_model::saved::write(&project)))),
        }
    }
    if let Some((seed, account)) = failures.iter().min_by_key(|(_, account)| account.len()) {
        let seeds: Vec<u64> = failures.iter().map(|(seed, _)| *seed).collect();
        panic!("{account}\nThat was seed {seed}, the shortest of the failures {seeds:?}.");
    }
    let missing: Vec<_> = Feature::ALL.iter().filter(|feature| !seen.contains(feature)).collect();
    assert!(missing.is_empty(), "These never occurred: {missing:?}");
    assert!(runaways * 5 < seeds().count(), "{runaways} cases were cut short by a runaway");
}
