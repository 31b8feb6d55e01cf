//! Loops of arrows that cannot settle.

use wits_sketch::machine;

fn errors(lines: &[&str]) -> usize {
    machine(lines).problems().iter().filter(|problem| problem.is_error()).count()
}

#[test]
fn two_states_that_point_at_each_other_with_no_conditions_are_an_error() {
    let sketch = machine(&["A", "B | do wait 1 s", "A > B", "B > A"]);
    sketch
        .finds(&["error: B → A"])
        .says("The loop A → B → A never stops: none of its arrows waits for anything. Give one a condition.");
    sketch.fixed("Take it after 1 s").finds(&[]);
    sketch.fixed("Take it when done").finds(&[]);
}

#[test]
fn loops_of_every_shape_are_one_error_each() {
    let loops: &[&[&str]] = &[
        &["A", "A > A"],
        &["A", "A > | repeat"],
        &["A", "B", "* > B"],
        &["In", "A", "B", "In > A", "A > B", "B > A"],
        &["Box", "Box/A", "Box/B", "Box > B | inside"],
        &["Box", "Box/A", "Box/End | final", "A > End", "Box > Box"],
        &["Out", "Box | start B", "Box/A", "Box/B", "Out > Box", "B > Out"],
        &["P | parallel", "P/L", "P/R", "Out", "P > Out", "Out > P"],
        &["P | parallel", "P/L", "P/R", "R/A", "R/B", "A > B", "B > A"],
        &["A", "Roll | chance", "B", "A > Roll", "Roll > A: 1", "Roll > B: 2", "B > A"],
        // None of these can get an agent out.
        &["A", "B", "C", "A > C: on hit", "A > B", "B > A"],
        &["A", "B", "C", "A > B", "A > C: seen", "B > A"],
        &["A", "B", "A >: seen", "A > B", "B > A"],
        &["A", "B", "A > B: seen", "A > B", "B > A"],
        &["Box", "Box/A", "Box/B", "C", "Box > C: seen", "A > B", "B > A"],
        &["A", "B", "C", "A > C: seen", "* > B | interrupt"],
    ];
    for lines in loops {
        assert_eq!(errors(lines), 1, "{lines:?}");
    }
}

#[test]
fn a_loop_that_may_settle_is_no_error() {
    let loops: &[&[&str]] = &[
        &["A", "B", "A > B: true", "B > A"],
        &["A", "B", "A > B | cooldown 1 s", "B > A"],
        &["A", "B", "A > B: always for 1 s", "B > A"],
        &["A", "B", "A > B: after 1 s", "B > A"],
        &["A", "B", "A > B: on hit", "B > A"],
        &["A", "A >"],
        &["A", "A >: tries < 3 | repeat | steps tries += 1"],
        &["A", "B | do wait 1 s | committed", "A > B", "B > A"],
        &["A", "B", "C", "A > C: tries > 3", "A > B | steps tries += 1", "B > A"],
        &["A", "B", "C", "A > C: after 0 s", "A > B", "B > A"],
        &["A", "B", "C | final", "A > B", "B > A", "* > C: tries > 3 | interrupt"],
        &["Box", "Box/A", "C", "A > C: seen", "Box > Box"],
        &["Box", "Box/A", "Box/End | final", "C", "A > End", "Box > C: done", "Box > Box"],
        &["Out", "Box | start B", "Box/A", "Box/B", "Out > Box", "A > Out"],
        &["A", "End | final", "* > End"],
        &["A", "Roll | chance", "B", "A > Roll", "Roll > A: 9", "Roll > B: 1"],
        &["A", "Roll | chance", "A > Roll", "Roll > A: 1 if seen"],
        &["Box", "Box/H | history | start B", "Box/A", "Box/B", "A > H"],
        &["P | parallel", "P/L", "P/R", "R/A", "R/B", "Out", "L > Out: tries > 3", "A > B", "B > A"],
        &["P | parallel", "P/L", "P/R", "Out", "R > | repeat", "P > Out: tries > 3"],
        &["Start", "A", "B", "A > B", "B > A"],
    ];
    for lines in loops {
        assert_eq!(errors(lines), 0, "{lines:?}");
    }
}

#[test]
fn conditions_that_overlap_on_one_value_spin() {
    machine(&["A", "B", "A > B: health < 50", "B > A: health > 30"]).finds(&["spins: A → B"]).says(
        "When \"health < 50\" and \"health > 30\" hold together, the loop A → B → A goes round without end, which is a fault.",
    );
    machine(&["A", "B", "A > B: seen", "B > A"]).finds(&["spins: A → B"]);
    machine(&["A", "A > A: seen"]).finds(&["spins: A → A"]);
    machine(&["A", "B", "C | final", "A > C: after 2 s", "A > B", "B > A"]).finds(&["spins: A → B"]);
}

#[test]
fn an_arrow_from_any_state_spins_in_its_own_target() {
    machine(&["A", "Down", "* > Down: dead or health < 1 # out", "Down > A: after 2 s"])
        .finds(&["spins: Any state → Down"])
        .fixed("Take it only from outside Down")
        .finds(&[]);
}

#[test]
fn conditions_that_part_ways_or_may_change_do_not_spin() {
    let loops: &[&[&str]] = &[
        &["A", "B", "A > B: health < 30", "B > A: health > 50"],
        &["A", "B", "A > B: seen", "B > A: not seen"],
        &["A", "B", "A > B: seen", "B > A: gap > 20"],
        &["A", "B", "A > B: seen", "B > A: seen for 1 s"],
        &["A", "A > A: tries < 3 | steps tries += 1"],
        &["A", "A > A: ready(slam) | steps start(slam, 1 s)"],
        &["A", "A > A: time_in_state > 2"],
        &["A", "A > A: random(0, 1) < 0.5"],
        &["A", "A > A: seen | cooldown 1 s"],
        &["A", "B", "C | final", "A > B: seen", "B > C: enemy != none", "B > A"],
    ];
    for lines in loops {
        assert_eq!(machine(lines).findings(), [""; 0], "{lines:?}");
    }
}
