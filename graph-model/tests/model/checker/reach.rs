//! Which states can be entered and left.

use wits_sketch::machine;

#[test]
fn a_state_that_nothing_leads_to_is_unreachable_and_so_is_all_that_only_it_leads_to() {
    machine(&["A", "B", "C", "B > C: seen", "C > A: heard"])
        .finds(&["unreachable: B", "unreachable: C"])
        .fixed("Delete it")
        .finds(&["unreachable: C"]);
}

#[test]
fn an_unreachable_container_is_one_warning() {
    machine(&["A", "Box", "Box/B", "Box/C"]).finds(&["unreachable: Box"]);
}

#[test]
fn arrows_of_containers_and_of_the_whole_machine_lead_places() {
    machine(&["Box", "Box/A", "B", "C", "Box > B: seen", "* > C: on hit", "C > Box: after 1 s"]).finds(&[]);
}

#[test]
fn a_start_arrow_decides_where_a_container_begins() {
    machine(&["Box | start B", "Box/A", "Box/B", "Box > Box: on hit"]).finds(&["unreachable: A"]);
}

#[test]
fn a_container_entered_only_at_a_child_never_runs_its_start() {
    machine(&["Out", "Box", "Box/A", "Box/B", "Out > B: on hit", "Box > Out: on noise"]).finds(&["unreachable: A"]);
}

#[test]
fn entering_one_region_starts_the_others_but_not_that_one() {
    let states = ["Out", "P | parallel", "P/Left", "Left/A", "Left/B", "P/Right", "Right/C", "Right/D"];
    let with = |arrows: &[&str]| machine(&[&states[..], arrows, &["P > Out: on noise"]].concat());
    with(&["Out > B: on hit"]).finds(&["unreachable: A", "unreachable: D"]);
    with(&["Out > B, D: on hit"]).finds(&["unreachable: A", "unreachable: C"]);
    with(&["Out > B, D: on hit", "B > B: on hit"]).finds(&["unreachable: A", "unreachable: C"]);
    // Crossing between regions leaves the parallel state, so the region that it came from starts again.
    with(&["Out > B, D: on hit", "B > D: on hit"]).finds(&["unreachable: C"]);
}

#[test]
fn a_history_leads_to_its_default_and_must_itself_be_led_to() {
    let with = |history, arrow| machine(&["Out", "Box", history, "Box/A", "Box/B", "Box > Out: on noise", arrow]);
    with("Box/H | history | start B", "Out > H: on hit").finds(&["unreachable: A"]);
    with("Box/H | history", "Out > H: on hit").finds(&["unreachable: B"]);
    with("Box/H | history | start B", "Out > Box: on hit").finds(&["unreachable: B", "unreachable: H"]);
}

#[test]
fn a_shallow_history_starts_the_child_that_it_recalls_and_a_deep_one_does_not() {
    let with =
        |history| machine(&["Out", "Box", history, "Box/In", "In/A", "In/B", "Out > H: on hit", "Box > Out: on noise"]);
    with("Box/H | history | start B").finds(&[]);
    with("Box/H | history deep | start B").finds(&["unreachable: A"]);
}

#[test]
fn the_history_of_a_parallel_state_starts_every_region() {
    let lines = ["Out", "P | parallel", "P/H | history deep", "P/L", "L/A", "P/R", "R/B", "Out > H: on hit"];
    machine(&[&lines[..], &["P > Out: on noise"]].concat()).finds(&[]);
}

#[test]
fn a_chance_node_leads_on_or_is_a_dead_end() {
    machine(&["A", "Roll | chance", "B", "A > Roll: on hit", "Roll > B: 1", "B > A: on hit"]).finds(&[]);
    machine(&["A", "Roll | chance", "A > Roll: on hit"]).finds(&["dead_end: Roll"]);
}

#[test]
fn a_state_with_no_way_out_is_a_dead_end_unless_it_is_final() {
    machine(&["A", "B", "A > B: seen"]).finds(&["dead_end: B"]).fixed("Make it a final state").finds(&[]);
    machine(&["A", "B", "A > B: seen", "B > B: on hit", "B >: on noise"]).finds(&["dead_end: B"]);
    machine(&["A", "Dead", "* > Dead: on hit"]).finds(&["dead_end: Dead"]);
}

#[test]
fn staying_is_no_mistake_where_there_is_nowhere_else_or_something_else_can_leave() {
    machine(&["Only | do look_around()"]).finds(&[]);
    machine(&["P | parallel", "P/Legs", "P/Head", "Head/Stare"]).finds(&[]);
    machine(&["Box", "Box/A", "Box/B", "Out", "A > B: seen", "Box > Out: on hit", "Out > Box: on hit"]).finds(&[]);
    let regions = ["P | parallel", "P/L", "L/A", "L/B", "P/R", "End | final", "A > B: seen"];
    machine(&[&regions[..], &["R > End: dead"]].concat()).finds(&[]);
    machine(&["Only | do run Inner"]).machine("Inner", &["A", "B", "A > B: seen"]).finds(&[]);
}
