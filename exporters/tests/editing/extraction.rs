use wits_exporters::{Names, export};
use wits_model::rules::Mode;
use wits_model::{Analysis, EntryKind, Extraction, Project, Variable};
use wits_runtime::{Output, Program};
use wits_sketch::{Sketch, machine};

const FLAGS: [&str; 3] = ["seen", "heard", "dead"];

fn extracted(sketch: &Sketch, titles: &[&str]) -> Result<Project, String> {
    let (project, selected) = (&sketch.project, Vec::from_iter(titles.iter().map(|title| sketch.id(title))));
    let extraction =
        Extraction::of(project, &Analysis::of(project), project.graph_of(selected[0]).unwrap(), &selected)?;
    Ok(project.edited(extraction.edits).unwrap())
}

/// The actions that are running after each of many random changes of one flag.
fn conduct(project: &Project) -> Vec<Vec<String>> {
    let program = Program::load(&export(project, Names::Keep).unwrap()).unwrap();
    let (mut agent, mut output, mut random) =
        (program.brains().next().unwrap().agent(0), Output::new(), fastrand::Rng::with_seed(1));
    agent.start(&mut output);
    let step = |_| {
        agent.set(program.value(random.choice(FLAGS).unwrap()).unwrap(), random.bool()).unwrap();
        // A graph that starts in one tick may take its first arrow in the next.
        (0..3).for_each(|_| agent.tick(0.0, &mut output));
        let mut running: Vec<String> =
            agent.running().map(|(action, _)| program.name_of(action).unwrap().to_owned()).collect();
        running.sort();
        running
    };
    (0..400).map(step).collect()
}

#[track_caller]
fn does_the_same(sketch: Sketch, titles: &[&str]) {
    let sketch = sketch.lasting(&["a", "b", "c", "d"]);
    let (before, after) = (conduct(&sketch.project), extracted(&sketch, titles).unwrap());
    assert!(
        after.graphs.len() == sketch.project.graphs.len() + 1
            && before.windows(2).filter(|it| it[0] != it[1]).count() > 30
    );
    assert_eq!(conduct(&after), before);
}

const STATES: [&str; 7] = [
    "A | do a()",
    "B | do b()",
    "C | do c()",
    "D | do d()",
    "A > B: seen and not dead",
    "B > C: heard",
    "C > A: not seen",
];

#[test]
fn states_with_one_way_out_or_several_do_the_same_as_a_graph() {
    does_the_same(machine(&STATES), &["B", "C"]);
    does_the_same(machine(&STATES), &["A", "B"]);
    does_the_same(machine(&[&STATES[..], &["B > D: dead", "D > A: not dead"]].concat()), &["B", "C"]);
}

#[test]
fn a_subtree_does_the_same_as_a_graph_even_under_a_reactive_selector() {
    let lines = [
        "reactive selector",
        "  Fight = reactive sequence",
        "    if seen",
        "    reactive selector",
        "      reactive sequence",
        "        if dead",
        "        do a()",
        "      do b()",
        "  reactive sequence",
        "    if heard",
        "    do c()",
        "  do d()",
    ];
    does_the_same(Sketch::new().behaviour("Main", &lines), &["Fight"]);
}

#[test]
fn a_container_runs_what_it_held() {
    let lines = [
        "A | do a()",
        "Up",
        "Up/B | do b()",
        "Up/C | do c()",
        "A > Up: seen",
        "Up > A: not seen",
        "B > C: heard",
        "C > B: not heard",
    ];
    does_the_same(machine(&lines), &["Up"]);
}

#[test]
fn a_subtree_does_the_same_as_a_graph_and_what_it_shares_stays_too() {
    let lines = ["p = dead", "q = seen", "r = heard", "A = do a()", "B = do b()", "C = do c()"];
    let branches = ["p > A: yes", "p > q: no", "q > r: yes", "q > A: no", "r > B: yes", "r > C: no"];
    for top in ["seen?", "dead?"] {
        does_the_same(Sketch::new().tree("Main", &[lines, branches].concat()), &[top]);
    }
}

#[test]
fn rules_do_the_same_as_a_graph() {
    let picking =
        ["x = seen", "y = heard", "z = dead", "A = do a() <- z", "B = do b() <- x y", "C = do c() <- y", "D = do d()"];
    does_the_same(Sketch::new().rules("Main", Mode::PickOne, &picking), &["B", "C"]);
    let chained = [
        "x = seen",
        "y = heard",
        "A = do a() <- x",
        "f = fact <- A",
        "B = do b() <- f y",
        "g = fact <- B",
        "C = do c() <- g",
    ];
    does_the_same(Sketch::new().rules("Main", Mode::Chain, &chained), &["B"]);
}

#[test]
fn parameters_are_passed_on() {
    let sketch = machine(&["Go | do run Inner(4)"])
        .machine("Inner", &["A | do tries = reach"])
        .local("reach", EntryKind::Parameter(Variable::number(0.0)));
    let after = extracted(&sketch, &["A"]).unwrap();
    assert!(after.codes().any(|(_, code)| code == "run Group(reach)") && crate::errors(&after).is_empty());
}

#[test]
fn what_would_change_the_brain_is_refused_with_the_reason() {
    let refusal = extracted(&machine(&["A", "B", "C", "A > B: seen", "A > C: heard"]), &["B", "C"]).unwrap_err();
    assert_eq!(refusal, "A graph has one way in, and these states are entered at both B and C.");
    let rules = Sketch::new().rules("Main", Mode::PickOne, &["A = rule", "B = rule", "C = rule"]);
    assert!(extracted(&rules, &["A", "C"]).unwrap_err().starts_with("Another rule is tried between these."));
}
