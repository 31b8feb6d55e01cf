use wits_model::machine::{Arrow, State};
use wits_model::{Analysis, Edit, EntryKind, Id, Order, Part, Place, Project, Slot, Variable, saved};
use wits_project::{Merged, diff, merge};
use wits_sketch::Sketch;

use crate::{code, guard, renamed, typed};

fn merged(base: &Sketch, ours: &Sketch, theirs: &Sketch) -> Merged {
    let merged = merge(&base.project, &ours.project, &theirs.project).unwrap();
    Merged { project: saved::read(&saved::write(&merged.project)).unwrap(), ..merged }
}

fn fixed(project: &Project, label: &str) -> Project {
    Sketch { project: project.clone() }.fixed(label).project
}

/// Changes one field of one node or link, in a way that depends on `mark`.
fn touched(project: &Project, part: Id, mark: i32) -> Project {
    let graph = project.graph_of(part).unwrap();
    let mut codes: Vec<_> = graph.codes().filter(|(site, _)| site.item == part).map(|(site, _)| site).collect();
    fastrand::shuffle(&mut codes);
    let edit = match codes.first() {
        Some(site) if graph.place(part).is_none() || fastrand::bool() => {
            Edit::SetCode { site: *site, code: format!("mark_{mark}") }
        }
        _ if graph.place(part).is_some() => {
            Edit::Move { graph: graph.id, places: vec![(part, Place { x: mark, y: mark })] }
        }
        _ => return project.clone(),
    };
    project.edited([edit]).unwrap()
}

#[test]
fn edits_of_different_nodes_merge_line_by_line_and_by_id_alike() {
    for seed in 0..300 {
        fastrand::seed(seed);
        let base = fastrand::choice(wits_project::samples()).unwrap().project();
        let mut parts = fastrand::choice(base.graphs.ordered()).unwrap().body.ids();
        parts.sort();
        // Neighbours in the file are the hardest case for a merge of lines.
        let first = fastrand::usize(..parts.len() - 1);
        let [ours, theirs] = [0, 1].map(|side| touched(&base, parts[first + side], side as i32));
        let by_lines = diffy::merge(&saved::write(&base), &saved::write(&ours), &saved::write(&theirs));
        let by_id = merge(&base, &ours, &theirs).unwrap();
        assert_eq!(by_id.conflicts, [""; 0]);
        assert_eq!(saved::read(&by_lines.expect("no conflict")).unwrap(), by_id.project, "seed {seed}");
        assert_eq!(diff(&ours, &by_id.project), diff(&base, &theirs), "seed {seed}");
    }
}

#[test]
fn additions_never_conflict() {
    let base = guard();
    let add = |name: &str, default: f32| {
        let state = State::new(name, Order::nth(50), None);
        let arrow = Arrow {
            condition: "speed > pace".into(),
            ..Arrow::new(Order::nth(50), Some(base.id("Walk")), vec![state.id])
        };
        let side = base
            .clone()
            .entry("speed", EntryKind::Sense(Variable::number(0.0)))
            .entry("pace", EntryKind::Setting(Variable::number(default)));
        side.edited([Edit::put(base.id("Main"), state), Edit::put(base.id("Main"), arrow)])
            .tree("Pick", &["X = do wait 1 s"])
    };
    let Merged { project, mut remarks, conflicts } = merged(&base, &add("Eat", 1.0), &add("Nap", 2.0));
    remarks.sort();
    assert_eq!(conflicts, [""; 0]);
    assert_eq!(
        remarks,
        ["Pick. Theirs is now called Pick 2.", "pace. Theirs is now called pace_2."]
            .map(|it| format!("Both sides used the new name {it}"))
    );
    assert_eq!(
        ["Walk → Eat", "Walk → Nap"].map(|it| code(&project, it, Slot::Condition)),
        ["speed > pace", "speed > pace_2"]
    );
    assert!(!Analysis::of(&project).has_errors());
}

#[test]
fn code_on_one_side_follows_a_rename_on_the_other() {
    let base = guard();
    let (renamer, typist) =
        (renamed(&base, "seen", "spotted"), typed(&base, "Walk → Run", Slot::Condition, "seen and heard"));
    for merged in [merged(&base, &renamer, &typist), merged(&base, &typist, &renamer)] {
        assert_eq!(
            (code(&merged.project, "Walk → Run", Slot::Condition).as_str(), merged.conflicts.len()),
            ("spotted and heard", 0)
        );
    }
}

#[test]
fn different_lines_of_one_activity_merge() {
    let base = guard();
    let with = |old: &str, new: &str| {
        typed(&base, "Walk", Slot::Activity, &code(&base.project, "Walk", Slot::Activity).replace(old, new))
    };
    let merged = merged(&base, &with("\"a\"", "\"A\""), &with("\"d\"", "\"D\""));
    assert_eq!(
        code(&merged.project, "Walk", Slot::Activity),
        "say(\"A\")\nsay(\"b\")\nsay(\"c\")\nsay(\"D\")\nlook_around()"
    );
}

#[test]
fn what_both_changed_is_a_warning_that_is_settled_either_way() {
    let base = guard();
    let [ours, theirs] = ["health < 10", "health < 30"].map(|code| typed(&base, "Walk → Hide", Slot::Condition, code));
    let Merged { project, conflicts, .. } = merged(&base, &ours, &theirs);
    let told = "Both sides of a merge changed the condition of Walk → Hide. Ours, which it has now: health < 10. Theirs: health < 30.";
    assert_eq!(conflicts, [told]);
    assert_eq!([fixed(&project, "Keep ours"), fixed(&project, "Use theirs")], [ours.project, theirs.project]);

    let [ours, theirs] = ["spotted", "sighted"].map(|name| renamed(&base, "seen", name));
    let project = merged(&base, &ours, &theirs).project;
    assert_eq!([fixed(&project, "Keep ours"), fixed(&project, "Use theirs")], [ours.project, theirs.project]);
}

#[test]
fn two_different_triggers_do_not_become_one() {
    let base = guard();
    let [ours, theirs] = ["on hit", "after 2 s"].map(|label| {
        let Some(Part::Arrow(mut arrow)) = base.project.graphs.ordered()[0].body.part(base.id("Walk → Run")) else {
            panic!()
        };
        arrow.set_label(label);
        base.edited([Edit::put(base.id("Main"), arrow)])
    });
    assert_eq!(fixed(&merged(&base, &ours, &theirs).project, "Use theirs"), theirs.project);
}

#[test]
fn what_one_side_deleted_and_the_other_changed_is_kept_unless_it_was_only_moved() {
    let base = guard();
    let (deleter, changer) =
        (base.edited([Edit::Remove(vec![base.id("Hide")])]), typed(&base, "Hide", Slot::Entry, "say(\"Shh\")"));
    let Merged { project, conflicts, .. } = merged(&base, &deleter, &changer);
    assert_eq!(conflicts, ["In a merge, ours deleted Hide and theirs changed it. It was kept."]);
    assert_eq!(code(&project, "Hide", Slot::Entry), "say(\"Shh\")");
    let problems = Analysis::of(&project).problems().to_vec();
    let delete = &problems.iter().find(|it| it.message == conflicts[0]).unwrap().fixes[1];
    assert_eq!(project.edited(delete.edits.clone()).unwrap(), deleter.project);

    let mover = base.edited([Edit::Move { graph: base.id("Main"), places: vec![(base.id("Hide"), Place::default())] }]);
    assert_eq!(merged(&base, &deleter, &mover).project, deleter.project);
}

#[test]
fn an_arrow_to_a_state_that_the_other_side_deleted_opens_and_is_mended() {
    let base = guard();
    let deleter = base.edited([Edit::Remove(vec![base.id("Hide")])]);
    let adder = base
        .edited([Edit::put(base.id("Main"), Arrow::new(Order::nth(50), Some(base.id("Run")), vec![base.id("Hide")]))]);
    let result = Sketch { project: merged(&base, &deleter, &adder).project };
    assert_eq!(
        result.says("The state at one end of this arrow is missing.").fixed("Delete it").project,
        deleter.project
    );
}

#[test]
fn a_graph_copied_by_hand_opens_as_two_whole_graphs() {
    let base = guard();
    let mut file = saved::to_json(&base.project);
    file["graphs"]["ffffffffffff"] = file["graphs"][base.id("Main").to_string()].clone();
    file["graphs"]["ffffffffffff"]["name"] = "Copy".into();
    let project = saved::read(&file.to_string()).unwrap();
    assert!(!Analysis::of(&project).has_errors());
    let [first, second] = [0, 1].map(|it| project.graphs.ordered()[it].body.ids());
    assert!(first.len() == 7 && second.len() == 7 && first.iter().all(|id| !second.contains(id)));
    assert_eq!(saved::read(&file.to_string()).unwrap(), project, "the new ids are the same each time");
}

#[test]
fn walls_merge_cell_by_cell() {
    let base = Project::starter();
    let walled = |from: &Project, x| {
        let mut scene = from.scenes.ordered()[0].clone();
        scene.ground.set(x, 1, wits_model::scene::Cell::Wall);
        from.edited([Edit::PutScene(scene)]).unwrap()
    };
    assert_eq!(merge(&base, &walled(&base, 1), &walled(&base, 2)).unwrap().project, walled(&walled(&base, 1), 2));
}

#[test]
fn changes_to_one_kind_merge_and_two_bindings_of_one_entry_conflict() {
    use wits_model::scene::{Nature, Stat};
    use wits_model::world::{Action, Binding, Ending};
    let base = wits_project::Sample::named("squad").unwrap().project();
    let tuned = |from: &Project, stat, value| {
        let mut kind = from.kinds.ordered()[0].clone();
        let Nature::Body(physique) = &mut kind.nature else { panic!() };
        physique.set(stat, value);
        from.edited([Edit::PutKind(kind)]).unwrap()
    };
    let (ours, theirs) = (tuned(&base, Stat::Speed, 5.0), tuned(&base, Stat::Sight, 3.0));
    assert_eq!(merge(&base, &ours, &theirs).unwrap().project, tuned(&ours, Stat::Sight, 3.0));
    assert_eq!(diff(&base, &theirs), ["Changed the sight of the kind of body Soldier from \"12 m\" to \"3 m\"."]);

    let entry = base.vocabulary.iter().find(|entry| entry.name == "patrol").unwrap().id;
    let [ours, theirs] = [Binding::StandIn(Ending::ByHand), Binding::to(Action::Wander.row(), "", None)]
        .map(|binding| base.edited([Edit::Bind { entry, binding: Some(binding) }]).unwrap());
    let merged = merge(&base, &ours, &theirs).unwrap();
    assert_eq!(merged.project.bindings, ours.bindings);
    assert!(
        merged.conflicts[0].starts_with("Both sides of a merge changed the binding of patrol."),
        "{:?}",
        merged.conflicts
    );
}
