//! Variants in a recorded run.

use wits_debugger::why::Knob;
use wits_model::scene::SceneAgent;
use wits_model::testing::Act;
use wits_model::{Analysis, VariantValue};

use crate::rig::Rig;

fn alarm(rig: &Rig, agent: &str) -> f32 {
    rig.debugger.world().actor(rig.id(agent)).unwrap().number(rig.id("alarm")).unwrap()
}

#[test]
fn a_variant_given_in_a_run_is_a_move_that_rewinds() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(1.0);
    rig.debugger.act(Act::Vary { who: None, variant: Some(rig.id("Veteran")) });
    rig.wait(1.0);
    rig.debugger.act(Act::Vary { who: Some(rig.id("Guard 2")), variant: Some(rig.id("Rookie")) });
    rig.wait(1.0);
    for (tick, expected) in [(30, [0.7, 0.7]), (170, [0.5, 0.9]), (90, [0.5, 0.5])] {
        rig.debugger.seek(tick);
        assert_eq!(["Guard 1", "Guard 2"].map(|agent| alarm(&rig, agent)), expected, "at {tick}");
    }
}

#[test]
fn the_slider_of_a_setting_turns_the_agents_variant_and_plays_the_run_again() {
    let mut rig = Rig::sample("stealth-guard", 0);
    let (scene, agent) = (rig.project.scenes.ordered()[0].clone(), rig.id("Guard 1"));
    let rookie = SceneAgent { variant: Some(rig.id("Rookie")), ..scene.agents.get(agent).unwrap().clone() };
    rig.edit([scene.with_agent(rookie)]);
    rig.peek();
    let (knob, analysis) = (Knob::Setting(rig.id("alarm")), Analysis::of(&rig.project));
    let scene = rig.project.scenes.ordered()[0];
    let dial = knob.dial(&rig.project, &analysis, scene, agent).unwrap();
    assert_eq!((dial.label.as_str(), dial.value), ("alarm of Rookie", 0.9));
    rig.edit(knob.turned_to(&rig.project, &analysis, scene, agent, 0.55));
    assert_eq!(rig.project.variants.ordered()[0].values[&rig.id("alarm")], VariantValue::Number(0.55));
    assert_eq!(rig.debugger.difference().unwrap().text, "Guard 1 now entered Combat");
    assert_eq!(alarm(&rig, "Guard 2"), 0.7);
}
