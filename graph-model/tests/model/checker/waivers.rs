//! Waiving warnings, and bringing them back.

use wits_model::{Analysis, Change, Document, Edit, EditError, Id, Waiver, WarningKind, saved};

use wits_sketch::{Sketch, machine};

fn stuck() -> Sketch {
    machine(&["A", "Box", "Box/B", "C", "A > B: seen", "A > C: heard"])
}

#[test]
fn a_waived_warning_is_set_aside_and_can_be_brought_back() {
    let sketch = stuck();
    let waived = sketch.finds(&["dead_end: B", "dead_end: C"]).fixed("Waive");
    waived.finds(&["dead_end: C"]);
    let analysis = Analysis::of(&waived.project);
    let [problem] = analysis.waived() else { panic!("one warning is waived") };
    assert_eq!(problem.waiver(), Some(Waiver { item: sketch.id("B"), kind: WarningKind::DeadEnd }));
    assert_eq!(waived.edited(problem.fixes[0].edits.clone()).project, sketch.project);
}

#[test]
fn a_waiver_covers_one_kind_only() {
    let sketch = stuck();
    let other_kind = Edit::Waive(Waiver { item: sketch.id("B"), kind: WarningKind::Unreachable });
    sketch.edited([other_kind]).finds(&["dead_end: B", "dead_end: C"]);
}

#[test]
fn waiving_is_the_last_fix_of_every_warning_and_of_no_error() {
    let sketch = machine(&["A | entry cancel nothing", "B", "C", "A > B", "B > A", "A > B: health > 200"]);
    let analysis = Analysis::of(&sketch.project);
    assert!(analysis.has_errors() && analysis.problems().len() > 4);
    for problem in analysis.problems() {
        let waives = problem.fixes.last().is_some_and(|fix| matches!(fix.edits[..], [Edit::Waive(_)]));
        assert_eq!(waives, !problem.is_error(), "{}", problem.message);
    }
}

#[test]
fn a_waiver_is_saved_and_an_unknown_kind_is_refused_by_name() {
    let project = stuck().fixed("Waive").project;
    let text = saved::write(&project);
    assert_eq!(saved::read(&text).unwrap(), project);
    let error = saved::read(&text.replace("dead_end", "dead_ant")).unwrap_err().to_string();
    assert!(error.contains("\"dead_ant\" is not a kind of warning"), "{error}");
}

#[test]
fn a_waiver_goes_with_its_node_and_undo_brings_both_back() {
    let sketch = stuck().fixed("Waive");
    let mut document = Document::new(sketch.project.clone());
    document.apply(Change::new("Delete", [Edit::Remove(vec![sketch.id("C")])])).unwrap();
    assert_eq!(document.project().waivers.len(), 1);
    document.apply(Change::new("Delete", [Edit::Remove(vec![sketch.id("Box")])])).unwrap();
    assert!(document.project().waivers.is_empty());
    document.undo();
    assert_eq!(document.project().waivers, sketch.project.waivers);
}

#[test]
fn nothing_can_be_waived_on_a_missing_item() {
    let waive = Edit::Waive(Waiver { item: Id::from_bits(1), kind: WarningKind::Unused });
    assert_eq!(stuck().project.edited([waive]), Err(EditError::Missing));
}
