use wits_model::scene::{Attribute, Death, End, Level, Stat};
use wits_model::{EntryKind, Range, Type, Variable};

use crate::rig::{Rig, at};

fn starving(death: Death) -> Rig {
    let rig = Rig::room(&[">..>"])
        .attribute("hunger", |it| (it.start, it.drift, it.fatal) = (70.0, 10.0, Some(End::Highest)));
    rig.with("hunger", EntryKind::Sense(Variable::number(0.0))).kind("Mortal", &[at(0, 0)], &[], |it| it.death = death)
}

#[test]
fn an_attribute_drifts_within_its_range_and_is_sensed_by_its_name() {
    let rig = Rig::room(&[">>"]).attribute("Energy", |it| (it.start, it.drift) = (50.0, -10.0));
    let mut rig = rig.with("energy", EntryKind::Sense(Variable::number(0.0))).kind("Robot", &[at(1, 0)], &[], |_| ());
    let level = Level { attribute: rig.id("@energy"), start: 90.0, drift: 4.0 };
    rig.project.kinds.get_mut(rig.id("Robot")).unwrap().levels.push(level);
    let mut rig = rig.doing("");
    for expected in [[30.0, 98.0], [10.0, 100.0], [0.0, 100.0]] {
        rig.wait(2.0);
        assert_eq!([at(0, 0), at(1, 0)].map(|agent| rig.number(agent, "energy").round()), expected);
    }
}

#[test]
fn the_dead_lie_come_back_or_vanish() {
    let fate = |death| {
        let mut rig = starving(death).doing("move_to(point(1.5, 0.5, 0))");
        rig.wait(2.9);
        assert!(rig.me().is_alive());
        rig.wait(1.3);
        let body = rig.world.stage().body(rig.agent);
        body.map(|body| (body.is_alive(), body.health(), body.attribute(rig.id("@hunger")).round(), body.at.x.round()))
    };
    assert_eq!(fate(Death::Lies), Some((false, 0.0, 100.0, 1.0)));
    assert_eq!(fate(Death::ComesBack { seconds: 1.0 }), Some((true, 100.0, 72.0, 1.0)));
    assert_eq!(fate(Death::Vanishes), None);
}

#[test]
fn an_edit_does_not_bring_back_the_vanished_or_forget_an_attribute() {
    let mut rig = starving(Death::Vanishes);
    let hunger = rig.id("@hunger");
    rig.scene.agents.get_mut(at(3, 0)).unwrap().values.insert(hunger, 0.0);
    let mut rig = rig.doing("");
    rig.wait(4.0);
    let rig = rig.attribute("fear", |it| (it.order, it.start) = (wits_model::Order(0), 9.0)).built();
    let left: Vec<_> =
        rig.bodies("").map(|body| (body.id, body.attribute(hunger).round(), body.attribute(rig.id("fear")))).collect();
    assert_eq!(left, [(at(3, 0), 40.0, 9.0)]);
}

#[test]
fn a_kinds_health_is_its_greatest() {
    let mut rig = Rig::room(&[">+"]).kind("Giant", &[at(0, 0)], &[], |_| ()).bind(
        "change_attribute",
        "change_attribute",
        "",
        "@health",
    );
    rig.project.kinds.get_mut(rig.id("Giant")).unwrap().levels.push(Level {
        attribute: Attribute::HEALTH,
        start: 500.0,
        drift: 0.0,
    });
    let mut rig = rig.doing("change_attribute(-360)\nwait 1 s\nchange_attribute(9999)");
    rig.wait(0.5);
    assert!(rig.me().health() == 140.0 && rig.is("low_health"));
    rig.wait(1.0);
    assert_eq!(rig.me().health(), 500.0);
}

#[test]
fn offspring_inherit_settings_and_those_with_a_range_mutate() {
    let setting = |range| EntryKind::Setting(Variable::Number { default: 1.0, unit: String::new(), range });
    let rig = Rig::room(
        &["........"; 8].map(|row| row.to_owned()).iter().map(String::as_str).chain([">......."]).collect::<Vec<_>>(),
    );
    let rig = rig.with("size", setting(Some(Range { min: 0.0, max: 200.0 }))).with("legs", setting(None));
    let mut rig = rig.kind("Blob", &[at(0, 8)], &[(Stat::Mutation, 10.0), (Stat::Most, 12.0)], |_| ());
    let values = [(rig.id("size"), 100.0), (rig.id("legs"), 4.0)];
    rig.scene.agents.get_mut(rig.agent).unwrap().values.extend(values);
    let mut rig = rig.drawn(&[("Live", "wait 1 s\nbreed()\nwander()")], &[("Live", "Live", "after 2 s")]);
    rig.wait(1.5);
    let child = rig.bodies("blob").find(|body| body.is_spawned).unwrap().id;
    assert!((rig.number(child, "size") - 100.0).abs() <= 20.0 && rig.number(child, "size") != 100.0);
    rig.watch(12.0, |rig| assert!(rig.overlap() < 0.04));
    let rig = rig.drawn(&[("Unused", "")], &[]);
    let mut sizes: Vec<f32> = rig.bodies("blob").map(|body| rig.number(body.id, "size")).collect();
    sizes.sort_by(f32::total_cmp);
    sizes.dedup();
    assert_eq!(sizes.len(), 12, "the kind's limit is reached, and each keeps its own value through an edit");
    assert!(rig.bodies("blob").all(|body| rig.number(body.id, "legs") == 4.0));
}

#[test]
fn one_who_starts_hurt_can_be_healed_but_not_by_the_dead() {
    let healed = |first: &str| {
        let mut rig = Rig::room(&["> >"]).action("mend", false, &[("by", Type::Number), ("target", Type::Entity)]);
        rig.scene.agents.get_mut(at(2, 0)).unwrap().values.insert(Attribute::HEALTH, 40.0);
        let rig = rig.bind("mend", "change_attribute", "", "@health").doing("wait forever");
        let mut rig = rig.own(at(0, 0), &format!("{first}\nwait 0.1 s\nmend(500, best(allies).thing)")).built();
        rig.wait(1.0);
        rig.body(at(2, 0)).attribute(Attribute::HEALTH)
    };
    assert_eq!([healed(""), healed("mend(-500, myself)")], [100.0, 40.0]);
}
