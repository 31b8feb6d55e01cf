use wits_model::machine::State;
use wits_model::{Comment, Edit, Order, Place, Slot, Tint};
use wits_project::diff;

use crate::{guard, renamed, typed};

#[test]
fn layout_is_no_change() {
    let (old, at) = (guard(), Place { x: 9, y: 9 });
    let (graph, walk) = (old.project.graphs.ordered()[0], old.id("Walk"));
    let comment = Edit::PutComment { graph: graph.id, comment: Comment::note(Order::nth(0), "Hello", at) };
    let new = old
        .edited([Edit::Move { graph: graph.id, places: vec![(walk, at)] }, comment])
        .edited(graph.tinting(&[walk], Some(Tint::Red)));
    assert_eq!(diff(&old.project, &new.project), [""; 0]);
}

#[test]
fn a_rename_is_told_once_however_much_code_followed_it() {
    let old = guard();
    assert_eq!(diff(&old.project, &renamed(&old, "seen", "spotted").project), ["Renamed the sense seen to spotted."]);
    assert_eq!(
        diff(&old.project, &renamed(&old, "Walk", "Stroll").project),
        ["Main: renamed the state Walk to Stroll."]
    );
}

#[test]
fn additions_removals_changes_and_ranks_are_told_in_words() {
    let old = guard();
    let main = old.id("Main");
    let mut sleep = State::new("Sleep", Order::nth(99), None);
    sleep.activity.code = "wait 1 s\nlook_around()".into();
    let new = typed(&old, "Run → Walk", Slot::Condition, "heard").edited([
        Edit::put(main, sleep),
        Edit::Remove(vec![old.id("Hide → Walk")]),
        Edit::Reorder { item: old.id("Walk → Hide"), before: Some(old.id("Walk → Run")) },
        Edit::Reorder { item: old.id("Run"), before: Some(old.id("Walk")) },
    ]);
    let expected = [
        "Main: removed the arrow Hide → Walk.",
        "Changed the start of the state machine Main from \"Walk\" to \"Run\".",
        "Main: added the state Sleep, with activity \"wait 1 s; look_around()\".",
        "Main: changed the label of the arrow Run → Walk from \"not seen\" to \"heard\".",
        "Main: the arrow Walk → Hide now comes before the arrow Walk → Run.",
    ];
    assert_eq!(diff(&old.project, &new.project), expected);
}

#[test]
fn a_change_to_any_code_of_any_sample_is_told() {
    for sample in wits_project::samples() {
        let old = sample.project();
        let is_set = |(_, code): &(_, &String)| !code.is_empty();
        for (site, _) in old.codes().filter(is_set) {
            let new = old.edited([Edit::SetCode { site, code: "changed".into() }]).unwrap();
            assert!(diff(&old, &new).iter().any(|line| line.contains("changed")), "{} {site:?}", sample.name);
        }
    }
}
