//! A long run stays within its limit.

use wits_debugger::Recording;
use wits_model::testing::Take;

use crate::rig::{Rig, version};

/// The limit is a fiftieth of the real one, so that minutes stand for hours.
#[test]
fn a_run_that_outgrows_its_limit_keeps_less_and_can_still_go_anywhere() {
    const LIMIT: usize = 2_000_000;
    for (name, seconds) in [("arena-bot", 900.0), ("squad", 400.0), ("foxes-and-rabbits", 40.0)] {
        let rig = Rig::sample(name, 0);
        let (version, take) =
            (version(&rig.project, rig.venue), Take { venue: rig.venue, seed: 1, seconds, moves: Vec::new() });
        let (mut kept, mut early) = (None, Recording::of(version.clone(), &take, LIMIT));
        (0..777).for_each(|_| _ = early.advance());
        let used = allocation_counter::measure(|| {
            let run = kept.insert(Recording::of(version, &take, LIMIT));
            (0..run.length()).for_each(|_| _ = run.advance());
        });
        let (run, most) = (kept.unwrap(), used.bytes_max as usize);
        assert!((LIMIT / 5..LIMIT).contains(&most), "{name} took {most} bytes");
        assert!(run.journal.since > 777, "{name} never reached the limit");
        assert!(run.world_at(777).stage() == early.world().stage(), "{name}");
    }
}
