//! What the watchdog flags, what it leaves alone, and that its cures cure.

use wits_model::rules::Mode;
use wits_model::world::{Binding, Ending};
use wits_model::{Analysis, Edit, Fix};
use wits_sketch::{Sketch, machine};

use crate::rig::Rig;

pub fn flags(rig: &Rig) -> Vec<String> {
    rig.debugger.recording().flags().iter().map(|flag| flag.trouble.predicate(&rig.project)).collect()
}

pub fn culprits(rig: &Rig) -> Vec<String> {
    let culprits = rig.debugger.recording().flags()[0].culprits(&rig.project, rig.debugger.diary().unwrap());
    culprits.into_iter().map(|item| rig.project.name_of(item)).collect()
}

/// Four seconds with a value that hovers at 5.
pub fn hovering(sketch: Sketch) -> Rig {
    let mut rig = Rig::alone(sketch);
    (0..40).for_each(|nth| _ = rig.number("gap", if nth % 2 == 0 { 4.9 } else { 5.1 }).wait(0.1));
    rig
}

/// Each cure's label, having seen that the same run has no flag with it.
pub fn working_cures(make: impl Fn() -> Rig) -> Vec<String> {
    let cures =
        |rig: &Rig| rig.debugger.recording().flags()[0].trouble.cures(&rig.project, &Analysis::of(&rig.project));
    let try_one = |nth: usize| {
        let mut rig = make();
        let Fix { label, edits } = cures(&rig).remove(nth);
        rig.edit(edits);
        assert_eq!(flags(&rig), [""; 0], "{label}");
        label
    };
    (0..cures(&make()).len()).map(try_one).collect()
}

#[test]
fn flicker_between_states_is_one_flag_with_three_cures() {
    let make = || hovering(machine(&["Chase", "Attack", "Chase > Attack: gap < 5", "Attack > Chase: gap >= 5 m"]));
    assert_eq!(flags(&make()), ["flickers between Chase and Attack"]);
    let cures = [
        "Leave a gap: Attack → Chase when gap >= 6 m",
        "Add “for 0.5 s” to Attack → Chase",
        "Give Attack → Chase a cooldown of 2 s",
    ];
    assert_eq!(working_cures(make), cures);
}

#[test]
fn trees_and_rules_flicker_too() {
    let tree = || {
        hovering(
            Sketch::new()
                .tree("Main", &["q = gap < 5", "A = do wait 3 s", "B = do wait 3 s", "q > A: yes", "q > B: no"]),
        )
    };
    assert_eq!(flags(&tree()), ["flickers between B and A"]);
    assert_eq!(working_cures(tree), ["Let Main decide every 0.4 s"]);
    assert_eq!(culprits(&tree()), ["gap < 5?"]);
    let rules = || {
        hovering(Sketch::new().rules(
            "Main",
            Mode::PickOne,
            &["q = gap < 5", "A = do wait 3 s <- q", "B = do wait 3 s"],
        ))
    };
    assert_eq!(flags(&rules()), ["flickers between B and A"]);
    assert_eq!(working_cures(rules), ["Commit A, so that it runs to its end"]);
    assert_eq!(culprits(&rules()), ["gap < 5"]);
    let endless = ["q = gap < 5", "A = do move_to(home) <- q", "B = do hold move_to(home)\nwait until seen"];
    let endless = || hovering(Sketch::new().rules("Main", Mode::PickOne, &endless));
    assert_eq!(working_cures(endless), [""; 0], "to commit what may never end would be worse than the flicker");
}

#[test]
fn loops_that_are_meant_are_left_alone() {
    let metronome = machine(&["Tick | do wait 0.1 s", "Tock", "Tick > Tock: done", "Tock > Tick: after 0.1 s"]);
    let brisk = Sketch::new()
        .tree("Main", &["q = gap < 5", "A = do tries += 1", "B = do tries -= 1", "q > A: yes", "q > B: no"]);
    for sketch in [metronome, brisk] {
        assert_eq!(flags(&hovering(sketch)), [""; 0]);
    }
    for name in ["stealth-guard", "squad", "boss", "workers", "household", "race"] {
        let mut rig = Rig::sample(name, 0);
        rig.wait(40.0);
        assert_eq!(flags(&rig), [""; 0], "{name}");
    }
}

fn failing(lines: &[&str], seconds: f32) -> Rig {
    let sketch = machine(lines);
    let binding = Some(Binding::StandIn(Ending::Failed { seconds }));
    let mut rig = Rig::alone(sketch.edited([Edit::Bind { entry: sketch.id("look_around"), binding }]));
    rig.wait(8.0);
    rig
}

#[test]
fn a_failure_that_nothing_answers_and_one_that_is_tried_without_end_are_flagged() {
    let stranded = || failing(&["Look | do look_around()"], 0.5);
    assert_eq!(flags(&stranded()), ["is stuck in Look, whose activity has failed"]);
    assert_eq!(working_cures(stranded), ["Try Look again, once a second"]);
    let frantic = failing(&["Look | do look_around()", "Look > Look: failed"], 0.05);
    assert!(
        matches!(&flags(&frantic)[..], [flag] if flag.starts_with("keeps failing to look_around")),
        "{:?}",
        flags(&frantic)
    );
}

#[test]
fn a_body_that_gets_nowhere_is_flagged() {
    let mut rig = Rig::sample("lesson-1-states", 0);
    let guard = rig.debugger.watched().unwrap();
    for _ in 0..60 {
        rig.debugger.act(wits_model::testing::Act::Put { body: guard, at: wits_model::scene::Position::new(4.5, 2.5) });
        rig.wait(0.1);
    }
    assert_eq!(flags(&rig), ["is stuck: it tries to move, and gets nowhere"]);
}

#[test]
fn a_fault_that_goes_on_is_one_flag() {
    let mut rig = Rig::alone(machine(&["A", "B", "A > B: 1 / gap > 2"]));
    rig.wait(3.0);
    assert_eq!(flags(&rig), ["has a fault: A → B divided by zero, which gave 0"]);
    let flag = &rig.debugger.recording().flags()[0];
    assert_eq!((flag.first, flag.last), (1, 180));
}
