//! An input is an export's logic.

#![no_main]

use wits_fuzz::{HEADER, exports, live_a_life, sealed, seed};
use wits_runtime::Program;

/// A section's tag and length.
const SECTION: usize = 5;

libfuzzer_sys::fuzz_target!(
    init: seed("export", exports().iter().map(|bytes| bytes[HEADER + SECTION..].to_vec())),
    |logic: &[u8]| {
        _ = Program::load(logic);
        let body = [&[1][..], &(logic.len() as u32).to_le_bytes(), logic].concat();
        for program in [body, logic.to_vec()].iter().flat_map(|body| Program::load(&sealed(b"WITSB\0", body))) {
            for brain in program.brains().take(2) {
                live_a_life(brain.agent(0));
                live_a_life(brain.optimized_with(0.003).agent(0));
            }
        }
    }
);
