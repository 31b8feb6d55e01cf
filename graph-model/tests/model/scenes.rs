//! Scenes, what they share, and the starter project.

use wits_model::experiment::{Experiment, Gist, Measure};
use wits_model::machine::State;
use wits_model::scene::*;
use wits_model::{Analysis, Edit, Graph, GraphKind, Order, Problem, Project, saved};

fn room(project: &Project) -> (&Scene, &SceneAgent) {
    let scene = project.scenes.ordered()[0];
    (scene, scene.agents.ordered()[0])
}

fn scene_problems(project: &Project) -> Vec<Problem> {
    let analysis = Analysis::of(project);
    analysis.problems().iter().filter(|problem| problem.item == Some(room(project).0.id)).cloned().collect()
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
fn a_damaged_ground_is_refused_with_its_row() {
    let text = saved::write(&Project::starter());
    let fault = |damaged| saved::read(&text.replacen("......######", damaged, 1)).unwrap_err().to_string();
    assert!(fault("......#####").contains("Row 6 of this ground has 23 cells. Give it 24"));
    assert!(fault("......##x###").contains("Row 6 of this ground has 'x' in it"));
}

#[test]
fn a_scenes_faults_are_warnings_whose_fixes_mend_them() {
    let starter = Project::starter();
    assert_eq!(scene_problems(&starter), []);
    let (scene, agent) = room(&starter);
    let broken = scene.changed(|scene| {
        scene.agents.put(SceneAgent { brain: None, post: Some(Post::at(Position::new(7.0, 6.0))), ..agent.clone() });
        scene.routes.update(|_| true, |route| route.points[1].x = -4.0);
    });
    let mut project = starter.edited([broken]).unwrap();
    let messages = [
        "Guard 1 has no brain, so it will stand still.",
        "Guard 1 is in a wall.",
        "Point 2 of Route 1 is outside the scene.",
    ];
    for message in messages {
        let problem = scene_problems(&project).remove(0);
        assert_eq!((problem.message.as_str(), problem.is_error()), (message, false));
        project = project.edited(problem.fixes[0].edits.clone()).unwrap();
    }
    assert_eq!(scene_problems(&project), []);
}

#[test]
fn too_long_a_route_is_refused() {
    let project = Project::starter();
    let route = Route::new("Long", Order::nth(1), vec![Position::default(); MOST_PER_SCENE + 1]);
    let error = project.edited([room(&project).0.changed(|scene| scene.routes.put(route))]).unwrap_err();
    assert_eq!(error.to_string(), "The number of points in a route is 2001, but must be from 0 to 2000.");
}

/// The starter, with a lamp in its room, and a cue and a meeting that name the lamp by its tag and by its kind.
fn lit(tag: &str) -> (Project, Kind) {
    let project = Project::starter();
    let lamp = Preset::Lamp.kind(&project);
    let effects = vec![Impact::Spawn { kind: lamp.id, count: 1 }.on(Party::Tagged(tag.to_owned()))];
    let scene = room(&project).0.changed(|scene| {
        scene.objects.put(Object::new(Order::nth(0), lamp.id, Position::new(1.5, 1.5)));
        scene.cues.put(Cue::new(Order::nth(0), 1.0, effects));
    });
    let meeting = Edit::PutMeeting(Meeting::new(Order::nth(0), tag, "Guard 1", Vec::new()));
    (project.edited([Edit::PutKind(lamp.clone()), scene, meeting]).unwrap(), lamp)
}

#[test]
fn an_experiment_goes_on_counting_a_kind_that_is_renamed() {
    let (project, lamp) = lit("lamp");
    let count = |tag: &str| vec![Measure::Count { tag: tag.to_owned(), gist: Gist::Last }];
    let experiment = Experiment { measures: count("lamp"), ..Experiment::new(&project, "Lamps", room(&project).0.id) };
    let project = project.edited([Edit::PutExperiment(experiment)]).unwrap();
    let renamed = project.edited([Edit::Rename { item: lamp.id, name: "Torch".to_owned() }]).unwrap();
    assert_eq!(renamed.experiments.ordered()[0].measures, count("Torch"));
}

#[test]
fn a_tag_follows_the_rename_of_all_that_had_it() {
    let (project, lamp) = lit(" LAMP");
    let (scene, agent) = room(&project);
    let renames = [
        Edit::Rename { item: lamp.id, name: "Torch".to_owned() },
        scene.with_agent(SceneAgent { name: "Ada".to_owned(), ..agent.clone() }),
    ];
    let renamed = project.edited(renames).unwrap();
    assert_eq!(renamed.meetings.ordered()[0].title(), "Torch meets Ada");
    assert_eq!(renamed.effects().last().unwrap().1.on, Party::Tagged("Torch".to_owned()));
    let still_a_lamp = Kind { name: "Torch".to_owned(), tags: "lamp".to_owned(), ..lamp };
    assert_eq!(project.edited([Edit::PutKind(still_a_lamp)]).unwrap().meetings, project.meetings);
}

#[test]
fn a_tag_that_nothing_has_is_a_warning_with_the_nearest() {
    assert_eq!(scene_problems(&lit("lamp").0), []);
    assert_eq!(scene_problems(&lit("lmap").0)[0].message, "Nothing has the tag lmap. Did you mean Lamp?");
}

#[test]
fn deleting_a_kind_or_a_route_leaves_no_mention_of_it() {
    let (project, lamp) = lit("");
    let route = room(&project).0.routes.ordered()[0].id;
    let project = project.edited([Edit::Remove(vec![lamp.id, route])]).unwrap();
    let (scene, agent) = room(&project);
    assert!(
        scene.objects.is_empty() && project.references().is_empty() && agent.post.as_ref().unwrap().route.is_none()
    );
}

#[test]
fn a_kind_that_a_merge_has_lost_is_a_warning_whose_fix_takes_it_out() {
    let (mut project, lamp) = lit("");
    project.kinds.remove(lamp.id);
    let problem = scene_problems(&project).remove(0);
    assert_eq!(problem.message, "Room names something that is no longer in the project.");
    assert_eq!(scene_problems(&project.edited(problem.fixes[0].edits.clone()).unwrap()), []);
}

#[test]
fn a_scenes_twin_shares_no_id_and_walks_its_own_routes() {
    let (project, _) = lit("");
    let (scene, twin) = (room(&project).0, room(&project).0.twin(&project));
    assert!(
        twin.parts().len() == 4 && twin.parts().iter().all(|part| !scene.holds(*part)) && twin.player == scene.player
    );
    let agent = twin.agents.ordered()[0];
    assert!(agent.name == "Guard 1" && twin.routes.contains(agent.post.as_ref().unwrap().route.unwrap()));
}

#[test]
fn an_event_that_only_the_scene_sends_is_unhandled_and_not_unused() {
    let sketch = wits_sketch::machine(&["Idle"]);
    let bell = vec![Impact::Tell { event: sketch.id("go") }.on(Party::First)];
    let project = sketch.edited([Edit::PutMeeting(Meeting::new(Order::nth(0), "", "", bell))]).project;
    let analysis = Analysis::of(&project);
    let about_it = analysis.problems().iter().filter(|problem| problem.item == Some(sketch.id("go")));
    assert_eq!(
        about_it.map(|problem| problem.kind).collect::<Vec<_>>(),
        [Some(wits_model::WarningKind::UnhandledEvent)]
    );
}

#[test]
fn effects_and_bindings_follow_an_entry_that_a_merge_replaces() {
    use wits_model::world::{Action, Binding};
    let sketch = wits_sketch::machine(&["Idle"]).lasting(&["cry", "yell"]);
    let [go, hit, cry, yell] = ["go", "hit", "cry", "yell"].map(|name| sketch.id(name));
    let naming = |event, entry| {
        let meeting =
            Meeting { id: go, ..Meeting::new(Order::nth(0), "", "", vec![Impact::Tell { event }.on(Party::First)]) };
        let binding = Some(Binding::to(Action::Shout.row(), "", Some(event)));
        sketch.edited([Edit::PutMeeting(meeting), Edit::Bind { entry, binding }]).project
    };
    let mut project = naming(go, cry);
    project.relink_entries(&[(go, hit), (cry, yell)].into_iter().collect());
    assert_eq!(project, naming(hit, yell));
}
