//! Scenes, the starter project, and how a vocabulary binds to the sandbox.

use wits_model::machine::State;
use wits_model::scene::{MOST_PER_SCENE, Position, Post, Prop, PropKind, Scene, SceneAgent};
use wits_model::world::{Action, Row, Sense, is_stand_in};
use wits_model::{Analysis, Edit, Entry, EntryKind, Graph, GraphKind, Order, Problem, Project, Variable, saved};

fn room(project: &Project) -> (&Scene, &SceneAgent) {
    let scene = project.scenes.ordered()[0];
    (scene, scene.agents.ordered()[0])
}

fn scene_problems(project: &Project) -> Vec<Problem> {
    let analysis = Analysis::of(project);
    analysis.problems().iter().filter(|problem| problem.item == Some(room(project).0.id)).cloned().collect()
}

#[test]
fn every_row_binds_to_the_entry_that_it_makes() {
    let entries = Row::entries(Row::all(), &Project::default());
    assert_eq!(entries.len(), Row::all().count() + 1, "find_cover brings the memory that it reports into");
    assert!(!entries.iter().any(is_stand_in));
    let project = Project::default().edited(entries.into_iter().map(Edit::PutEntry)).unwrap();
    assert_eq!(Row::entries(Row::all(), &project), []);
}

#[test]
fn binding_goes_by_type_as_well_as_name() {
    let sense = |variable| Entry::new("enemy", Order::default(), EntryKind::Sense(variable));
    assert_eq!(Sense::bound_to(&sense(Variable::Flag(false))), Some(Sense::SeesEnemy));
    assert_eq!(Sense::bound_to(&sense(Variable::Entity)), Some(Sense::Enemy));
    assert!(is_stand_in(&sense(Variable::number(0.0))));
    let action = |name| Entry::new(name, Order::default(), EntryKind::Action(Default::default()));
    assert_eq!(Action::bound_to(&action("retreat")), Some(Action::Flee));
    assert!(is_stand_in(&action("move_to")), "it has no point to move to");
}

#[test]
fn a_scenes_faults_are_warnings_whose_fixes_mend_them() {
    let starter = Project::starter();
    assert_eq!(scene_problems(&starter), []);
    let (scene, agent) = room(&starter);
    let post =
        Post { route: vec![Position::new(1.0, 1.0), Position::new(-4.0, 1.0)], ..Post::at(Position::new(7.0, 6.0)) };
    let mut project = starter.edited([scene.with_agent(SceneAgent { brain: None, post, ..agent.clone() })]).unwrap();
    for message in ["Guard 1 has no brain, so it will stand still.", "Guard 1 is in a wall."] {
        let problem = scene_problems(&project).remove(0);
        assert_eq!((problem.message.as_str(), problem.is_error()), (message, false));
        project = project.edited(problem.fixes[0].edits.clone()).unwrap();
    }
    assert_eq!(scene_problems(&project), []);
}

#[test]
fn too_long_a_route_is_refused() {
    let project = Project::starter();
    let (scene, agent) = room(&project);
    let post = Post { route: vec![Position::default(); MOST_PER_SCENE + 1], ..Post::default() };
    let error = project.edited([scene.with_agent(SceneAgent { post, ..agent.clone() })]).unwrap_err();
    assert_eq!(error.to_string(), "The number of points in a route is 2001, but must be from 0 to 2000.");
}

#[test]
fn running_another_graph_takes_over_a_blank_brain_and_spares_a_drawn_one() {
    let tree = Graph::new("Tree", Order::nth(1), GraphKind::Tree);
    let mut blank = Project::starter();
    let machine = blank.graphs.ordered()[0].id;
    let drawn = blank.edited([Edit::put(machine, State::new("Idle", Order::nth(0), None))]).unwrap();
    blank.graphs.put(tree.clone());
    let drawn = Project { graphs: drawn.graphs.iter().cloned().chain([tree.clone()]).collect(), ..drawn };
    for (project, brains) in [(blank, vec!["Guard"]), (drawn, vec!["Guard", "Tree"])] {
        let (scene, agent) = room(&project);
        let project = project.edited(scene.run_graph(&project, agent, tree.id)).unwrap();
        assert_eq!(project.brains.ordered().iter().map(|brain| &brain.name).collect::<Vec<_>>(), brains);
        assert_eq!(project.brains.get(room(&project).1.brain.unwrap()).unwrap().root, tree.id);
    }
}

#[test]
fn a_scene_saves_and_opens_unchanged() {
    let mut project = Project::starter();
    let (scene, agent) = room(&project);
    let mut scene = scene.clone();
    scene.agents.put(SceneAgent { team: "红".to_owned(), ..agent.clone() });
    scene.props =
        PropKind::ALL.into_iter().map(|kind| Prop::new(Order::nth(0), kind, Position::new(0.1, -7.0))).collect();
    project.scenes.put(scene);
    assert_eq!(saved::read(&saved::write(&project)).unwrap(), project);
}

#[test]
fn a_damaged_ground_is_refused_with_its_row() {
    let text = saved::write(&Project::starter());
    let fault = |damaged| saved::read(&text.replacen("......######", damaged, 1)).unwrap_err().to_string();
    assert!(fault("......#####").contains("Row 6 of this ground has 23 cells. Give it 24"));
    assert!(fault("......##x###").contains("Row 6 of this ground has 'x' in it"));
}
