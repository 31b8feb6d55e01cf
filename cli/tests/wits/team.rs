use wits_model::{Edit, Project, Slot, saved};
use wits_project::Sample;

use crate::desk::Desk;

fn with_condition(old: &str, new: &str) -> Project {
    let project = Sample::named("lesson-1-states").unwrap().project();
    let (site, _) = project.codes().find(|(site, code)| site.slot == Slot::Condition && *code == old).unwrap();
    project.edited([Edit::SetCode { site, code: new.to_owned() }]).unwrap()
}

fn branches(ours: Project, theirs: Project) -> Desk {
    let desk = Desk::with(&with_condition("sees_enemy", "sees_enemy"));
    desk.write("ours", saved::write(&ours));
    desk.write("theirs", saved::write(&theirs));
    desk
}

#[test]
fn a_merge_replaces_ours_and_a_diff_tells_both_changes() {
    let desk = branches(
        with_condition("sees_enemy", "enemy_distance < 3"),
        with_condition("not sees_enemy", "enemy_distance > 9"),
    );
    assert_eq!(desk.wits("merge p.wits ours theirs").succeeds().out, "");
    let expected = "Guard: changed the label of the arrow Patrol → Chase from \"sees_enemy\" to \"enemy_distance < 3\".\n\
                    Guard: changed the label of the arrow Chase → Patrol from \"not sees_enemy for 3 s\" to \"enemy_distance > 9 for 3 s\".\n";
    assert_eq!(desk.wits("diff p.wits ours").succeeds().out, expected);
    assert_eq!(desk.wits("diff p.wits p.wits").succeeds().out, "");
}

#[test]
fn a_conflict_stops_git_and_leaves_a_file_that_opens() {
    let desk = branches(
        with_condition("sees_enemy", "enemy_distance < 3"),
        with_condition("sees_enemy", "enemy_distance < 4"),
    );
    desk.wits("merge p.wits ours theirs").fails(1, &["Patrol → Chase", "1 conflict"]);
    assert!(desk.wits("check ours").succeeds().out.contains("Theirs: enemy_distance < 4."));
}

#[test]
fn a_side_that_cannot_be_read_leaves_ours_as_it_was() {
    let desk = branches(with_condition("sees_enemy", "true"), Project::default());
    let ours = desk.read("ours");
    desk.write("theirs", "{\n<<<<<<< HEAD\n");
    desk.wits("merge p.wits ours theirs").fails(1, &["theirs", "Line 2", "conflict"]);
    assert_eq!(desk.read("ours"), ours);
}

#[test]
fn a_file_that_both_sides_added_has_an_empty_base() {
    let desk = branches(Project::starter(), Project::starter());
    desk.write("nothing", "");
    desk.wits("merge nothing ours theirs -o both.wits").succeeds();
    desk.wits("check both.wits").succeeds();
}

#[test]
fn any_graph_exports_as_a_picture() {
    let desk = Desk::with(&Sample::named("stealth-guard").unwrap().project());
    for (file, begins) in [("p.svg", "<?xml"), ("p.dot", "digraph \"Suspicion\"")] {
        desk.wits(&format!("export p.wits --graph Suspicion -o {file}")).succeeds();
        let text = String::from_utf8(desk.read(file)).unwrap();
        assert!(text.starts_with(begins) && text.contains("Calm down"));
    }
}
