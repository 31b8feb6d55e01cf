//! What the checker says of variants.

use wits_model::VariantValue::{self, Between, Flag, Number};
use wits_model::world::{Action, Binding, Row};
use wits_model::{Edit, EntryKind, Id, Range, Variable};
use wits_sketch::{Sketch, machine};

/// The setting alarm ranges from 10 to 60.
fn with(value: VariantValue) -> Sketch {
    machine(&["A"]).variant("Rookie", &[("alarm", value)])
}

fn between(min: f32, max: f32) -> VariantValue {
    Between(Range { min, max })
}

fn values(sketch: &Sketch) -> Vec<VariantValue> {
    sketch.finds(&[]).project.variants.ordered()[0].values.values().copied().collect()
}

#[test]
fn numbers_have_to_be_in_the_settings_range_and_in_order() {
    for fine in [Number(10.0), between(10.0, 60.0), between(20.0, 20.0)] {
        with(fine).finds(&[]);
    }
    let high = with(Number(70.0));
    high.finds(&["variant_value: Rookie"]).says("Rookie sets alarm to 70, outside its range of 10 to 60.");
    assert_eq!(values(&high.fixed("Make it 60")), [Number(60.0)]);
    assert_eq!(values(&with(between(5.0, 20.0)).fixed("Make it 10 to 20")), [between(10.0, 20.0)]);
    assert_eq!(values(&with(between(1.0, 2.0)).fixed("Make it 10")), [Number(10.0)]);
    let backwards = with(between(30.0, 20.0));
    backwards.says("Rookie draws alarm from 30 to 20, which is backwards.");
    assert_eq!(values(&backwards.fixed("Swap them")), [between(20.0, 30.0)]);
}

#[test]
fn a_value_that_its_setting_has_left_behind_can_be_taken_out() {
    let sketch = with(Number(20.0));
    let entry = sketch.project.vocabulary.get(sketch.id("alarm")).unwrap();
    let made = |kind| sketch.edited([Edit::PutEntry(wits_model::Entry { kind, ..entry.clone() })]);
    let mut merged = with(Number(20.0));
    merged.project.vocabulary.remove(merged.id("alarm"));
    let sky = EntryKind::Setting(Variable::Choice { choice: sketch.id("Sky"), default: None });
    let lost_option = made(sky).variant("Odd", &[("alarm", VariantValue::Option(Id::fresh()))]);
    let cases = [
        (with(Flag(true)), "Rookie sets alarm to yes, but it has to be a number. The value is not used."),
        (
            made(EntryKind::Sense(Variable::number(0.0))),
            "Rookie has a value for alarm, which is no longer a setting, so it is not used.",
        ),
        (merged, "Rookie has a value for a setting that is no longer in the project."),
        (
            lost_option.edited([Edit::Remove(vec![sketch.id("Rookie")])]),
            "Odd sets alarm to a deleted option, but it has to be an option of Sky. The value is not used.",
        ),
    ];
    for (sketch, message) in cases {
        assert_eq!(values(&sketch.says(message).fixed("Take it out")), []);
    }
}

#[test]
fn a_game_has_to_be_able_to_find_each_by_its_name() {
    let twins = with(Number(20.0)).variant("Rookie", &[]);
    twins.finds(&["variant_name: Rookie"]).fixed("Call it Rookie 2").finds(&[]);
    machine(&["A"]).variant(" ", &[]).fixed("Call it Variant").finds(&[]);
}

#[test]
fn a_blend_needs_two_different_ends_and_loses_one_that_is_deleted() {
    let sketch = with(Number(20.0)).variant("Veteran", &[]);
    let sketch = sketch.edited(Row::entries([Action::Blend.row()], &sketch.project).into_iter().map(Edit::PutEntry));
    let bound = sketch.finds(&["unbound: blend_variants"]).fixed("From Rookie to Veteran");
    let ends = |sketch: &Sketch| sketch.finds(&[]).project.bindings[&sketch.id("blend_variants")].clone();
    let [from, to] = ["Rookie", "Veteran"].map(|name| Some(sketch.id(name)));
    assert_eq!(ends(&bound), Binding::Blend { tag: String::new(), from, to });
    let without = bound.edited([Edit::Remove(Vec::from_iter(from))]);
    assert_eq!(ends(&without), Binding::Blend { tag: String::new(), from: None, to });
}

#[test]
fn an_agent_whose_variant_a_merge_has_removed_is_found() {
    let mut project = wits_model::Project::starter();
    let (scene, gone) = (project.scenes.ordered()[0].clone(), Some(Id::fresh()));
    let agent = wits_model::scene::SceneAgent { variant: gone, ..scene.agents.ordered()[0].clone() };
    project = project.edited([scene.with_agent(agent)]).unwrap();
    let mended = Sketch { project }.finds(&[&format!("unbound: {}", scene.name)]).fixed("Take it out");
    assert_eq!(mended.finds(&[]).project.scenes.ordered()[0], &scene);
}
