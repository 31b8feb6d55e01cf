//! What the checker says of behaviour trees.

use wits_model::behaviour::{Stem, Task, TaskKind};
use wits_model::{Analysis, Body, Edit, EditError, Extraction, Order};
use wits_sketch::Sketch;

fn tree(lines: &[&str]) -> Sketch {
    Sketch::new().behaviour("Main", lines)
}

fn guard() -> Sketch {
    tree(&[
        "Top = reactive selector",
        "  Fight = reactive sequence",
        "    Sees = if seen",
        "    Chase = do move_to(home)",
        "  Slow = cooldown 2 s",
        "    Look = do look_around()",
    ])
}

fn stem(sketch: &Sketch, from: &str, to: &str) -> Stem {
    Stem::new(Order::nth(99), sketch.id(from), sketch.id(to))
}

/// Puts a stem in as a merge could, with none of an edit's checks.
fn merged(sketch: &Sketch, stem: Stem) -> Sketch {
    let mut graph = sketch.project.graphs.ordered()[0].clone();
    let Body::Behaviour(tree) = &mut graph.body else { panic!() };
    tree.stems.put(stem);
    sketch.edited([Edit::PutGraph(graph)])
}

#[test]
fn an_unfinished_task_is_an_error() {
    guard().finds(&[]);
    for (lines, message) in [
        (&["sequence"][..], "This has nothing to run. Draw a stem from it to a child."),
        (&["if"], "Type what this condition tests."),
        (&["timeout", "  do"], "Say how long its child may take, such as 5 s."),
        (&["cooldown", "  do"], "Say how long its child has to rest, such as 5 s."),
        (&["parallel 3", "  do", "  do"], "This needs 3 of its children to be done. Make that a number from 1 to 2."),
    ] {
        assert!(tree(lines).says(message).problems()[0].is_error());
    }
    tree(&["repeat", "  retry", "    do"]).finds(&[]);
}

#[test]
fn only_the_top_of_a_stray_subtree_is_reported() {
    let sketch = tree(&["Stray = invert", "  if", "sequence", "  if seen", "  do look_around()"]);
    sketch.finds(&["unreachable: Stray"]);
}

#[test]
fn a_child_behind_one_that_never_gives_way_is_hidden() {
    let hidden = ["hidden: Last"];
    tree(&["selector", "  do say(\"Hi\")", "  Last = do look_around()"]).finds(&hidden).fixed("Delete it").finds(&[]);
    tree(&["sequence", "  repeat", "    do look_around()", "  Last = do"]).finds(&hidden);
    tree(&["selector", "  invert", "    do fail", "  Last = do"]).finds(&hidden);
    tree(&["selector", "  if health >= 0", "  Last = do"]).finds(&hidden);
    tree(&["selector", "  do look_around()", "  do"]).finds(&[]);
    tree(&["selector", "  timeout 1 s", "    do wait forever", "  do"]).finds(&[]);
    tree(&["sequence", "  repeat 3", "    do look_around()", "  do"]).finds(&[]);
}

#[test]
fn an_action_that_ends_its_own_guard_is_cut_short() {
    let under = |parent| tree(&[parent, "  if ready(slam)", "  Slam = do start(slam, 3 s)\nlook_around()"]);
    under("reactive sequence").finds(&["cut_short: Slam"]).fixed("Make it committed").finds(&[]);
    under("sequence").finds(&[]);
}

#[test]
fn a_stem_moves_a_child_and_never_spoils_the_tree() {
    let sketch = guard();
    let drawn = |from, to| sketch.project.edited([Edit::put(sketch.id("Main"), stem(&sketch, from, to))]);
    let moved = Sketch { project: drawn("Top", "Chase").unwrap() };
    let stems =
        |sketch: &Sketch| sketch.project.graphs.ordered()[0].body.parts().iter().filter_map(|it| it.ends()).count();
    assert_eq!(stems(moved.finds(&[])), stems(&sketch));
    assert!(moved.project.part(sketch.id("Fight → Chase")).is_none());
    for (from, to, reason) in
        [("Look", "Sees", "no children"), ("Slow", "Sees", "one child"), ("Fight", "Top", "itself")]
    {
        assert!(matches!(drawn(from, to), Err(EditError::Refused(said)) if said.contains(reason)), "{from} {to}");
    }
}

#[test]
fn what_a_merge_can_leave_is_an_error_with_a_way_out() {
    let sketch = guard();
    merged(&sketch, stem(&sketch, "Top", "Chase")).finds(&["error: Top → Chase"]).fixed("Delete it").finds(&[]);
    let extra = Task::new(Order::nth(99), TaskKind::Condition("heard".into()));
    let sketch = sketch.edited([Edit::put(sketch.id("Main"), extra)]);
    merged(&sketch, stem(&sketch, "Slow", "heard?")).finds(&["error: Slow → heard?"]);
    merged(&sketch, stem(&sketch, "Fight", "Top")).says("This task lies under itself. Delete a stem of the loop.");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |levels: usize| {
        let line = |level: usize| " ".repeat(level) + if level + 1 == levels { "if seen" } else { "invert" };
        Sketch::new().behaviour("Main", &Vec::from_iter((0..levels).map(line)))
    };
    nested(64).finds(&[]);
    nested(65).says("Tasks can be nested at most 64 levels deep.");
}

#[test]
fn a_subtree_becomes_a_graph_that_ends_as_its_root_does() {
    let sketch = guard();
    let (analysis, graph) = (Analysis::of(&sketch.project), sketch.project.graphs.ordered()[0]);
    let extract = |titles: &[&str]| {
        Extraction::of(&sketch.project, &analysis, graph, &Vec::from_iter(titles.iter().map(|it| sketch.id(it))))
    };
    let extraction = extract(&["Look", "Slow"]).unwrap();
    let after = sketch.edited(extraction.edits);
    let inner = after.finds(&[]).project.graphs.get(extraction.graph).unwrap();
    assert!(matches!(&inner.body, Body::Behaviour(tree) if tree.once && tree.tasks.len() == 2));
    assert!(after.project.part(after.id("Top → run Slow")).is_some());
    assert!(extract(&["Look", "Sees"]).err().unwrap().starts_with("Select one task"));
}
