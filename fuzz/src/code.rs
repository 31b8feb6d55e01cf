//! An input is text, typed as a condition, as steps and as an activity. Whatever passes the checker must load and run.

#![no_main]

use std::sync::LazyLock;

use wits_exporters::{Names, export};
use wits_fuzz::{live_a_life, seed};
use wits_model::{Edit, Project, Site, Slot};
use wits_runtime::Program;

const LINES: [&str; 5] = [
    "seen and not (health <= alarm * 2 or weather == rain) and ready(slam)",
    "distance(home, point(1, 2, 3)) > best(piles where amount > 0 by lowest distance).amount",
    "if count(piles) > 1\ntries += random(1, 2)\nelse\nsend go after 2 s as later\nend",
    "hold look_around()\nmove_to(live near(home, 3 m))\nwait until seen at most 500 ms\nsay(\"hi\")",
    "start(slam, clamp(gap, 1, 2))\nraise hit\nwait for noise, go\ncancel later\nfail",
];

static PROJECT: LazyLock<(Project, [Site; 3])> = LazyLock::new(|| {
    let sketch = wits_sketch::machine(&["A", "B", "A > B: seen", "B > A: after 1 s"]);
    let site = |item, slot| Site::new(sketch.id("Main"), sketch.id(item), slot);
    let sites = [site("A → B", Slot::Condition), site("A", Slot::Entry), site("A", Slot::Activity)];
    (sketch.project, sites)
});

libfuzzer_sys::fuzz_target!(init: seed("code", LINES.map(Vec::from)), |text: &str| {
    let (project, sites) = &*PROJECT;
    for site in sites {
        let typed = project.edited([Edit::SetCode { site: *site, code: text.to_owned() }]).expect("any text can be typed");
        if let Ok(bytes) = export(&typed, Names::Keep) {
            let program = Program::load(&bytes).expect("what exports loads");
            program.brains().for_each(|brain| live_a_life(brain.agent(0)));
        }
    }
});
