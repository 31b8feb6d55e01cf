//! Variants in a review and in a merge.

use wits_model::VariantValue::{self, Between, Number};
use wits_model::scene::SceneAgent;
use wits_model::{Edit, EntryKind, Range, Variable};
use wits_project::{Sample, diff, merge};
use wits_sketch::Sketch;

use crate::{guard, renamed};

fn base() -> Sketch {
    guard().entry("patience", EntryKind::Setting(Variable::number(2.0))).variant("Rookie", &[("alarm", Number(20.0))])
}

fn given(sketch: &Sketch, setting: &str, value: Option<VariantValue>) -> Sketch {
    sketch.edited([Edit::PutVariant(sketch.project.variants.ordered()[0].with(sketch.id(setting), value))])
}

const RANGE: Option<VariantValue> = Some(Between(Range { min: 15.0, max: 25.0 }));

#[test]
fn a_change_names_its_variant_and_its_setting() {
    let old = base();
    let told = |new: Sketch| diff(&old.project, &new.project);
    assert_eq!(
        told(given(&old, "alarm", RANGE)),
        ["Rookie: changed the value of the override of alarm from \"20\" to \"15 to 25\"."]
    );
    assert_eq!(told(given(&old, "alarm", None)), ["Rookie: removed the override of alarm."]);
    assert_eq!(
        told(old.edited([]).variant("Veteran", &[("patience", Number(5.0))])),
        ["Added the variant Veteran.", "Veteran: added the override of patience, with value \"5\"."]
    );
    assert_eq!(told(renamed(&old, "alarm", "nerve")), ["Renamed the setting alarm to nerve."]);
}

#[test]
fn who_has_a_variant_is_told() {
    let old = Sample::named("stealth-guard").unwrap().project();
    let (scene, variant) = (old.scenes.ordered()[0], Some(old.variants.ordered()[1].id));
    let new = old.edited([scene.with_agent(SceneAgent { variant, ..scene.agents.ordered()[0].clone() })]).unwrap();
    assert_eq!(diff(&old, &new), ["Warehouse: gave the agent Guard 1 the variant \"Veteran\"."]);
}

#[test]
fn values_merge_setting_by_setting_and_each_as_a_whole() {
    let base = base();
    let (ours, theirs) = (given(&base, "alarm", RANGE), given(&base, "patience", Some(Number(1.0))));
    let merged = merge(&base.project, &ours.project, &theirs.project).unwrap();
    assert_eq!(merged.project, given(&ours, "patience", Some(Number(1.0))).project);

    for (ours, theirs) in [(RANGE, Some(Number(30.0))), (RANGE, None), (None, RANGE)] {
        let [ours, theirs] = [ours, theirs].map(|value| given(&base, "alarm", value).project);
        let merged = merge(&base.project, &ours, &theirs).unwrap();
        assert!(merged.conflicts[0].starts_with("Both sides of a merge changed the value for alarm of Rookie."));
        assert_eq!(merged.project.variants, ours.variants);
        let other = Edit::TakeOtherSide(merged.project.conflicts.ordered()[0].id);
        assert_eq!(merged.project.edited([other]).unwrap(), theirs);
    }
}

#[test]
fn a_setting_that_both_sides_added_is_one_setting_to_their_variants() {
    let (base, pace) = (guard(), EntryKind::Setting(Variable::number(2.0)));
    let side = |name| base.edited([]).entry("pace", pace.clone()).variant(name, &[("pace", Number(3.0))]).project;
    let merged = Sketch { project: merge(&base.project, &side("Rookie"), &side("Veteran")).unwrap().project };
    let settings = merged.project.variants.iter().flat_map(|variant| variant.values.keys().copied());
    assert_eq!(Vec::from_iter(settings), [merged.id("pace"); 2]);
}
