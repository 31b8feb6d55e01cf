//! The steps that reward and unlearn.

use wits_model::language::{StepKind, complete, step_templates};
use wits_model::machine::State;
use wits_model::{Analysis, Clipping, Edit, Graph, Landing, Learning, Part, Site, Slot};
use wits_sketch::{Sketch, machine};

use super::refuses;

/// A state is called after the tree that it runs.
fn fighter(code: &str) -> (Sketch, Site) {
    let main = ["Pick Attack | chance", "Big Moves | do run Big Moves", "Pick Attack > Big Moves: 1"];
    let sketch = machine(&main).learning("Pick Attack", Learning::default());
    let site = Site::new(sketch.id("Main"), sketch.id("Big Moves"), Slot::Entry);
    let sketch = sketch.tree("Big Moves", &["c = chance", "X = do wait 1 s", "c > X: 1"]);
    let tree = sketch.project.graphs.ordered()[1];
    let learns = tree.set_learning(tree.chance_nodes()[0].0, Some(Learning::default())).unwrap();
    (sketch.edited([learns, Edit::SetCode { site, code: code.to_owned() }]), site)
}

#[test]
fn a_reward_is_for_the_whole_brain_a_chance_node_or_a_graph() {
    let (sketch, site) =
        fighter("reward -0.5\nreward(gap) * 2 for Pick Attack\nreward 1 for Big Moves\nunlearn Main # all");
    let (analysis, tree) = (Analysis::of(&sketch.project), sketch.project.graphs.ordered()[1].id);
    let targets = analysis.steps(site).iter().map(|step| match step.kind {
        StepKind::Reward { only, .. } | StepKind::Unlearn { only } => only,
        _ => panic!("{step:?}"),
    });
    assert_eq!(Vec::from_iter(targets), [None, Some(sketch.id("Pick Attack")), Some(tree), Some(sketch.id("Main"))]);
    assert!(!analysis.has_errors());
}

#[test]
fn mistakes_in_a_reward_are_named() {
    refuses(Slot::Entry, "reward", "reward", "an amount, as in reward 1");
    refuses(Slot::Entry, "reward seen", "seen", "number");
    refuses(Slot::Entry, "reward 1 for", "for", "a chance node or a graph");
    refuses(Slot::Entry, "reward 1 for Here", "Here", "Here is a state, and this needs a chance node or a graph");
    refuses(Slot::Entry, "unlearn Find Cuver", "Find Cuver", "Did you mean Find Cover?");
}

#[test]
fn a_rename_follows_into_rewards_even_unfinished_ones() {
    let (sketch, site) = fighter("reward 1 for Pick Attack\nreward + for Big Moves\nunlearn Big Moves");
    let Some(Part::State(pick)) = sketch.project.part(sketch.id("Pick Attack")) else { panic!() };
    let tree = Graph { name: "Blows".into(), ..sketch.project.graphs.ordered()[1].clone() };
    let renamed = sketch.edited([Edit::PutGraph(tree)]);
    let renamed = renamed.edited([Edit::put(sketch.id("Main"), State { name: "Toss".into(), ..pick })]);
    assert_eq!(renamed.project.code(site).unwrap(), "reward 1 for Toss\nreward + for Blows\nunlearn Blows");
}

#[test]
fn completion_and_the_menu_offer_what_learns() {
    let (sketch, site) = fighter("");
    let offered = |code: &str| {
        let suggestions = complete(&sketch.project, site, code, code.len()).suggestions;
        Vec::from_iter(suggestions.into_iter().map(|it| it.insert))
    };
    assert_eq!(offered("rew"), ["reward "]);
    assert_eq!(offered("reward 1 "), ["for "]);
    assert_eq!(offered("reward 1 for "), ["Pick Attack", "Main", "Big Moves"]);
    assert_eq!(offered("unlearn Pick A"), ["Pick Attack"]);
    let lines = step_templates(&sketch.project, site).into_iter().filter(|it| it.group == "Learn").map(|it| it.code);
    let lines = Vec::from_iter(lines);
    assert!(lines.contains(&"reward 1 for Big Moves".to_owned()), "{lines:?}");
    fighter(&lines.join("\n")).0.finds(&["dead_end: Big Moves"]);
}

#[test]
fn a_pasted_chance_node_learns_as_it_did_from_the_rewards_that_came_with_it() {
    let (sketch, site) = fighter("reward 1 for Pick Attack");
    let (project, main) = (&sketch.project, sketch.id("Main"));
    let clipping = Clipping::of(project, &Analysis::of(project), &[sketch.id("Pick Attack"), site.item]).unwrap();
    let landing = Landing { graph: main, parent: None, by: Default::default() };
    let pasted =
        sketch.edited(Clipping::from_text(&clipping.text()).unwrap().pasted(project, Some(landing)).unwrap().0);
    let graph = pasted.project.graphs.get(main).unwrap();
    assert_eq!(graph.learners().last(), Some((pasted.id("Pick Attack 2"), Learning::default())));
    assert_eq!(graph.code(pasted.id("Big Moves 2"), Slot::Entry).unwrap(), "reward 1 for `Pick Attack 2`");
}
