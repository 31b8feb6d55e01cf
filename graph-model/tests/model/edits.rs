//! Edits keep a project whole, and undo takes them back.

use wits_model::machine::{Arrow, Machine, Start, State, StateKind};
use wits_model::rules::{Mode, Wire};
use wits_model::tree::{Answer, Branch};
use wits_model::*;

use crate::language::any_text::text;
use crate::language::desk;
use wits_sketch::{Sketch, machine};

fn main_machine(project: &Project) -> &Machine {
    let Body::Machine(machine) = &project.graphs.ordered()[0].body else { panic!("the first graph is a machine") };
    machine
}

fn moved(sketch: &Sketch, state: &str, parent: &str) -> Result<Project, EditError> {
    let state = main_machine(&sketch.project).states.get(sketch.id(state)).unwrap().clone();
    sketch.project.edited([Edit::put(sketch.id("Main"), State { parent: Some(sketch.id(parent)), ..state })])
}

#[test]
fn removing_a_container_takes_its_states_and_their_arrows() {
    let sketch = machine(&["A", "Box", "Box/B", "A > B: seen", "B > A: heard", "A > A: on hit"]);
    let project = sketch.edited([Edit::Remove(vec![sketch.id("Box")])]).project;
    assert_eq!(project.graphs.ordered()[0].body.ids(), [sketch.id("A"), sketch.id("A → A")]);
}

#[test]
fn removing_a_graph_takes_its_brain_and_its_own_memory() {
    let sketch = machine(&["A"]);
    let local = Entry::new("local", Order::nth(0), EntryKind::Memory(Variable::Entity));
    let sketch = sketch.edited([Edit::PutEntry(Entry { owner: Some(sketch.id("Main")), ..local.clone() })]);
    let project = sketch.edited([Edit::Remove(vec![sketch.id("Main")])]).project;
    assert!(project.brains.is_empty() && !project.vocabulary.contains(local.id));
}

#[test]
fn a_state_cannot_go_inside_itself_a_final_state_or_past_the_deepest_level() {
    let nest = (1..63).map(|n| format!("N{}/N{n}", n - 1));
    let lines: Vec<String> = ["N0", "Box", "Box/A", "End | final"].map(str::to_owned).into_iter().chain(nest).collect();
    let sketch = machine(&lines);
    for (state, parent, reason) in
        [("Box", "A", "inside itself"), ("A", "End", "cannot hold"), ("Box", "N62", "64 levels")]
    {
        assert!(moved(&sketch, state, parent).unwrap_err().to_string().contains(reason), "{state} into {parent}");
    }
    for (state, parent) in [("A", "N62"), ("Box", "N61")] {
        assert!(!Analysis::of(&moved(&sketch, state, parent).unwrap()).has_errors());
    }
}

#[test]
fn a_start_arrow_lets_go_of_a_state_that_leaves_its_container() {
    let sketch = machine(&["Box | start B", "Box/A", "Box/B", "Other"]);
    let project = moved(&sketch, "B", "Other").unwrap();
    assert_eq!(main_machine(&project).states.get(sketch.id("Box")).unwrap().start.targets, []);
}

#[test]
fn a_link_that_would_close_a_loop_is_refused() {
    let sketch = Sketch::new().tree("Tree", &["p = seen", "q = heard", "p > q: yes"]).rules(
        "Rules",
        Mode::Chain,
        &["R = rule", "f = fact <- R"],
    );
    let branch = Branch::new(Order::nth(9), sketch.id("heard?"), sketch.id("seen?"), Answer::Yes);
    let wire = Wire::new(Order::nth(9), sketch.id("f"), sketch.id("R"));
    for edit in [Edit::put(sketch.id("Tree"), branch), Edit::put(sketch.id("Rules"), wire.clone())] {
        assert!(matches!(sketch.project.edited([edit]), Err(EditError::Refused(_))));
    }
    assert_eq!(sketch.project.edited([Edit::put(sketch.id("Tree"), wire)]), Err(EditError::WrongKind));
}

#[test]
fn reordering_works_after_the_gaps_between_keys_run_out() {
    let mut sketch = machine(&["A", "B", "C"]);
    for round in 0..40 {
        let (item, before) = if round % 2 == 0 { ("C", "B") } else { ("B", "C") };
        sketch = sketch.edited([Edit::Reorder { item: sketch.id(item), before: Some(sketch.id(before)) }]);
        let names: Vec<&str> =
            main_machine(&sketch.project).states.ordered().iter().map(|it| it.name.as_str()).collect();
        assert_eq!(names, ["A", item, before]);
    }
}

#[test]
fn a_gesture_is_one_undo_step_and_a_change_that_fails_or_alters_nothing_is_none() {
    let sketch = machine(&["A"]);
    let to = |x| Edit::Move { graph: sketch.id("Main"), places: vec![(sketch.id("A"), Place { x, y: 0 })] };
    let mut document = Document::new(sketch.project.clone());
    for x in 1..4 {
        document.apply(Change::new("Drag", [to(x)]).during(Gesture(1))).unwrap();
    }
    let dragged = document.project().clone();
    document.apply(Change::new("Nothing", [to(3)])).unwrap();
    let missing = Edit::Reorder { item: Id::from_bits(1), before: None };
    assert_eq!(document.apply(Change::new("Half", [to(9), missing])), Err(EditError::Missing));
    assert_eq!((document.project(), document.undo_label()), (&dragged, Some("Drag")));
    document.undo();
    assert_eq!((document.project(), document.undo_label()), (&sketch.project, None));
    document.apply(Change::new("Move", [to(5)])).unwrap();
    assert_eq!(document.redo_label(), None);
}

fn random_edits(project: &Project) -> Option<Vec<Edit>> {
    use StateKind::*;
    use fastrand::{bool as flag, choice};
    let (graph, machine) = (project.graphs.ordered()[0].id, main_machine(project));
    let state = || choice(machine.states.ordered()).cloned();
    let ends = || (0..fastrand::usize(..3)).filter_map(|_| Some(state()?.id)).collect();
    let part = || choice(choice(project.graphs.ordered())?.body.ids());
    let kind = choice([Plain, Parallel, Final { failed: flag() }, History { deep: flag() }, Chance])?;
    let edit = match fastrand::u8(..14) {
        0..=2 => {
            Edit::put(graph, State::new("New", machine.states.next_order(), state().filter(|_| flag()).map(|it| it.id)))
        }
        3 => Edit::put(graph, State { kind, ..state()? }),
        4 => Edit::put(
            graph,
            State { parent: state().map(|it| it.id), start: Start { targets: ends(), ..Start::default() }, ..state()? },
        ),
        5..=7 => {
            let arrow =
                Arrow::new(machine.arrows.next_order(), state().filter(|_| kind != Chance).map(|it| it.id), ends());
            let mut arrow = Arrow { interrupt: flag(), inside: flag(), ..arrow };
            arrow.set_label(choice(["", "seen", "gap < 2", "on go", "done", "failed", "after 1 s"])?);
            Edit::put(graph, arrow)
        }
        8 => Edit::SetCode { site: choice(project.codes().collect::<Vec<_>>())?.0, code: text() },
        9 => Edit::Remove(vec![part()?]),
        10 => Edit::Reorder { item: part()?, before: part() },
        11 => crate::language::renaming::rename(project, choice(project.vocabulary.ordered())?.id, &text()),
        _ => {
            let analysis = Analysis::of(project);
            let problem = choice(analysis.problems())?;
            return Some(choice(&problem.fixes)?.edits.clone());
        }
    };
    Some(vec![edit])
}

#[test]
fn any_run_of_edits_can_be_checked_saved_undone_and_redone() {
    for seed in 0..40 {
        Id::seed(seed);
        let sketch = desk().tree("Pick", &["q = weather", "X = do", "q > X: sun, rain", "q > X: otherwise"]);
        let mut document = Document::new(sketch.project.clone());
        let mut history = vec![sketch.project];
        for _ in 0..60 {
            let Some(edits) = random_edits(document.project()) else { continue };
            let made = document.apply(Change::new("Edit", edits)).is_ok();
            if Some(document.project()) != history.last() {
                assert!(made, "seed {seed}: a refused edit changed the project");
                history.push(document.project().clone());
            }
        }
        assert!(history.len() > 20, "seed {seed}");
        let reopened = saved::read(&saved::write(document.project())).unwrap();
        let messages =
            |project| Analysis::of(project).problems().iter().map(|it| it.message.clone()).collect::<Vec<_>>();
        assert_eq!(messages(&reopened), messages(document.project()), "seed {seed}");
        for expected in history.iter().rev().skip(1) {
            document.undo();
            assert_eq!(document.project(), expected, "seed {seed}");
        }
        for expected in &history[1..] {
            document.redo();
            assert_eq!(document.project(), expected, "seed {seed}");
        }
    }
}

#[test]
fn a_file_that_makes_no_sense_is_checked_without_a_panic() {
    let faulty = (0..300).filter(|seed| Analysis::of(&crate::saved::random::project(*seed)).has_errors());
    assert!(faulty.count() > 250);
}
