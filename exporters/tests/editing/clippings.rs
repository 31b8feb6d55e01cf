use wits_model::rules::Mode;
use wits_model::{Analysis, Clipping, Edit, EntryKind, Graph, Id, Landing, Order, Place, Project, Slot, Variable};
use wits_sketch::{Sketch, machine};

use crate::errors;

/// Through text, as the system's clipboard carries it.
fn copied(project: &Project, selected: &[Id]) -> Clipping {
    Clipping::from_text(&Clipping::of(project, &Analysis::of(project), selected).unwrap().text()).unwrap()
}

fn pasted(clipping: &Clipping, project: &Project, graph: Id) -> Sketch {
    let (edits, _) = clipping.pasted(project, Some(Landing { graph, parent: None, by: Place::default() })).unwrap();
    Sketch { project: project.edited(edits).unwrap() }
}

fn code(sketch: &Sketch, title: &str, slot: Slot) -> String {
    sketch.project.graph_of(sketch.id(title)).unwrap().code(sketch.id(title), slot).unwrap().clone()
}

#[test]
fn every_graph_of_every_sample_pastes_into_a_bare_project_with_all_that_it_needs() {
    for sample in crate::samples() {
        for graph in sample.graphs.iter() {
            let home = Graph::new("Home", Order::nth(0), graph.body.kind());
            let bare = Project { graphs: [home.clone()].into_iter().collect(), ..Project::default() };
            for (selected, holder) in [(graph.body.ids(), "Home"), (vec![graph.id], &graph.name)] {
                let result = pasted(&copied(&sample, &selected), &bare, home.id).project;
                assert_eq!(errors(&result), [""; 0], "{}", graph.name);
                assert_eq!(
                    result.graphs.iter().find(|it| it.name == holder).unwrap().body.ids().len(),
                    graph.body.ids().len()
                );
            }
        }
    }
}

#[test]
fn only_what_is_needed_comes_along() {
    let source = machine(&["A | do say(\"Hi\")", "B", "C | do move_to(home)", "A > B: wet", "B > C: seen"])
        .formula("wet", "weather == rain");
    let bare = Sketch { project: Project::default() }.machine("Home", &["Z"]);
    let result = pasted(&copied(&source.project, &["A", "B"].map(|it| source.id(it))), &bare.project, bare.id("Home"));
    let names: Vec<&str> = result.project.vocabulary.ordered().iter().map(|entry| entry.name.as_str()).collect();
    assert_eq!((names, result.project.graphs.ordered()[0].body.ids().len()), (vec!["Sky", "weather", "say", "wet"], 4));
}

#[test]
fn copies_in_one_project_get_new_names_and_their_code_means_the_copies() {
    let source = machine(&["A", "B", "A > B: in(A) and seen"]);
    let clipping = copied(&source.project, &["A", "B"].map(|it| source.id(it)));
    let source = source.edited([Edit::Rename { item: source.id("seen"), name: "spotted".into() }]);
    let result = pasted(&clipping, &source.project, source.id("Main"));
    assert_eq!(
        ["A → B", "A 2 → B 2"].map(|it| code(&result, it, Slot::Condition)),
        ["in(A) and spotted", "in(`A 2`) and spotted"]
    );
    assert_eq!(result.project.vocabulary, source.project.vocabulary);

    let source = Sketch::new().rules("Main", Mode::Chain, &["R = rule", "wet = fact <- R", "c = wet"]);
    let result = pasted(&copied(&source.project, &[source.id("Main")]), &source.project, source.id("Main"));
    let copy = result.project.graphs.get(result.id("Main 2")).unwrap();
    assert!(copy.codes().any(|(_, code)| code == "wet_2") && errors(&result.project).is_empty());
}

#[test]
fn local_values_become_those_of_the_graph_that_is_pasted_into() {
    let source = machine(&["A | do turns += 1"])
        .local("turns", EntryKind::Memory(Variable::number(0.0)))
        .machine("Other", &["Z"]);
    let result = pasted(&copied(&source.project, &[source.id("A")]), &source.project, source.id("Other"));
    let owners = result.project.vocabulary.ordered().into_iter().filter_map(|entry| result.project.title(entry.owner?));
    assert_eq!(
        (owners.collect::<Vec<_>>(), errors(&result.project)),
        (vec!["Main".to_owned(), "Other".to_owned()], vec![])
    );
}

#[test]
fn parts_of_another_kind_are_refused_in_words() {
    let source = machine(&["A"]).tree("Pick", &["X = do"]);
    let landing = Landing { graph: source.id("Pick"), parent: None, by: Place::default() };
    let refusal = copied(&source.project, &[source.id("A")]).pasted(&source.project, Some(landing)).unwrap_err();
    assert_eq!(refusal.to_string(), "These are parts of a state machine. Open a state machine to paste them into.");
}
