//! An input is a byte that picks one of the samples' brains, then a saved agent with no header.

#![no_main]

use std::sync::LazyLock;

use wits_fuzz::{HEADER, exports, live_a_life, play, sealed, seed};
use wits_runtime::{Brain, Program, SavedAgent};

static BRAINS: LazyLock<Vec<Brain>> = LazyLock::new(|| {
    let programs: Vec<Program> = exports().iter().map(|bytes| Program::load(bytes).expect("it loads")).collect();
    programs.iter().flat_map(Program::brains).map(|brain| brain.optimized_with(0.1)).collect()
});

fn saves() -> impl Iterator<Item = Vec<u8>> {
    (0..).zip(&*BRAINS).flat_map(|(pick, brain)| {
        [1, 5, 20].map(|ticks| {
            let mut agent = brain.agent(0);
            play(&mut agent, ticks as u64, ticks);
            [&[pick], &agent.save().to_bytes()[HEADER..]].concat()
        })
    })
}

libfuzzer_sys::fuzz_target!(init: seed("saved_agent", saves()), |input: &[u8]| {
    _ = SavedAgent::from_bytes(input);
    if let [pick, body @ ..] = input
        && let Ok(mut saved) = SavedAgent::from_bytes(&sealed(b"WITSA\0", body))
    {
        saved.remap_entities(|entity| entity.checked_sub(1));
        live_a_life(BRAINS[usize::from(*pick) % BRAINS.len()].restore(&saved).0);
    }
});
