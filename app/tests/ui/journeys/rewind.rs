//! Finding and mending a fault by going back through a run.

use egui::{Key, Modifiers, vec2};
use wits_debugger::testing::Runner;
use wits_model::{Analysis, Project};

use crate::harness::Window;

fn lane(window: &Window) -> Vec<String> {
    window.debugger().diary().unwrap().stints().iter().map(|stint| window.project().name_of(stint.leaves[0])).collect()
}

/// What `wits test` makes of the saved file's one test.
fn failures(window: &mut Window, file: &std::path::Path) -> Vec<(String, String)> {
    window.keys(Modifiers::COMMAND, Key::S);
    let project = wits_project::open(file).unwrap();
    let report = Runner::new(&project, &Analysis::of(&project)).run(project.tests.ordered()[0], || true).unwrap();
    report.failures.into_iter().map(|failure| (failure.expected, failure.happened)).collect()
}

#[test]
fn a_guard_who_ignores_you_is_rewound_asked_why_mended_and_kept_as_a_test() {
    let folder = tempfile::tempdir().unwrap();
    let (file, sample) =
        (folder.path().join("guard.wits"), wits_project::Sample::named("stealth-guard").unwrap().project());
    wits_project::save(&file, &Project { tests: Default::default(), ..sample }).unwrap();
    let mut window = Window::of(|editor| editor.with_file(file.clone()));

    // The player peeks round the wall at Guard 1, and slips back.
    window.harness.key_press(Key::F5);
    window.harness.step();
    for (key, frames) in [(Key::W, 109), (Key::A, 40), (Key::Num9, 14), (Key::D, 70), (Key::S, 60)] {
        window.hold(key, frames);
    }
    window.key(Key::F5);
    assert_eq!(lane(&window), ["Patrol", "Investigate"]);

    let (end, moment) = (window.moment(4.9), window.moment(4.5));
    window.drag(end, moment - end);
    assert!((268..=272).contains(&window.debugger().tick()));
    window.click("Combat card");
    assert!(window.shows("Why is Guard 1 not in Combat?") && window.shows("it needs to be alarm (0.7) or more"));
    assert!(window.shows("suspicion was last lowered in this tick by the rule Calm down."));

    let slider = window.rect("Drag alarm");
    window.drag(slider.center(), vec2(-slider.width(), 0.0));
    window.finish_work();
    assert_eq!(lane(&window), ["Patrol", "Investigate", "Chase"]);
    assert!(window.shows("Why is Guard 1 in Combat?") && window.shows("Guard 1 now entered Combat."));
    assert!(window.painted().any(|text| text == "was: Investigate"), "the old run is a ghost on the map");

    window.click("Keep this run as a test");
    window.finish_work();
    assert!(window.shows("Guard 1 reaches Combat passes") && failures(&mut window, &file).is_empty());

    window.click("alarm setting");
    window.fill("Value", "0.7\n");
    window.finish_work();
    assert!(window.shows("The test fails"));
    let expected = "Within 5 s: Guard 1 is in Combat".to_owned();
    let happened = "It did not happen. At 4.32 s, when it came nearest, Guard 1 was in Investigate.".to_owned();
    assert_eq!(failures(&mut window, &file)[0], (expected, happened));

    window.click("Reset");
    window.click("Guard 1 reaches Combat fails");
    window.finish_work();
    assert!(
        window.debugger().tick() == 259
            && window.shows("The test “Guard 1 reaches Combat” fails.")
            && window.shows("Why is Guard 1 not in Combat?")
    );
}
