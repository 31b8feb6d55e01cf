//! Uses, meetings, zones and cues.

use wits_model::scene::{Attribute, Cue, Fixture, Impact, Kind, Meeting, Nature, Object, Party, Use, Zone};
use wits_model::{EntryKind, Field, Id, List, Order, Type, Variable};
use wits_runtime::Value;

use crate::rig::{Rig, at, point};

fn add(attribute: Id, amount: f32, on: Party) -> wits_model::scene::Effect {
    Impact::Add { attribute, amount }.on(on)
}

fn tagged(tag: &str) -> Party {
    Party::Tagged(tag.to_owned())
}

fn furnished(mut rig: Rig, name: &str, x: f32, seconds: f32, relief: f32) -> Rig {
    let offer = Some(Use::new("eat", seconds, vec![add(rig.id("@hunger"), -relief, Party::First)]));
    let kind = Kind::new(name, Order::nth(9), Nature::Object(Fixture { offer, ..Fixture::default() }));
    rig.scene.objects.put(Object::new(Order::nth(0), kind.id, point(x, 0.5)));
    rig.project.kinds.put(kind);
    rig
}

fn hungry(rows: &[&str]) -> Rig {
    let fields = [("thing", Type::Entity), ("hunger", Type::Number), ("duration", Type::Number), ("free", Type::Flag)];
    let uses = EntryKind::List(List { most: 8, fields: fields.map(|(name, ty)| Field::new(name, ty)).into() });
    Rig::room(rows).attribute("hunger", |it| it.start = 90.0).with("uses", uses).action(
        "use",
        true,
        &[("what", Type::Entity)],
    )
}

#[test]
fn a_brain_chooses_among_adverts_and_takes_up_a_new_object_unchanged() {
    let rig = furnished(hungry(&["....>...."]), "Apple", 0.5, 1.0, 10.0);
    let mut rig = rig.drawn(&[("Eat", "use(best(uses by lowest hunger / duration).thing)")], &[("Eat", "Eat", "done")]);
    let hunger = |rig: &Rig| rig.me().attribute(rig.id("@hunger"));
    rig.wait(2.0);
    assert_eq!(hunger(&rig), 90.0, "the effect comes when the duration is over");
    rig.wait(0.2);
    assert_eq!(hunger(&rig), 80.0);
    let mut rig = furnished(rig, "Stove", 8.5, 2.0, 60.0).built();
    rig.wait(5.5);
    assert!(hunger(&rig) == 10.0 && rig.me().at.x > 7.0, "{} at {}", hunger(&rig), rig.me().at);
}

#[test]
fn an_object_serves_one_at_a_time_and_says_when_it_is_taken() {
    let rig = furnished(hungry(&["..>.>", "....."]), "Stove", 3.5, 2.0, 50.0)
        .memory("n")
        .own(at(4, 0), "wait 0.5 s\nn = count(uses where free)\nuse(best(uses).thing)");
    let mut rig = rig.doing("use(best(uses).thing)");
    for expected in [[40.0, 90.0], [40.0, 40.0]] {
        rig.wait(2.2);
        assert_eq!([at(2, 0), at(4, 0)].map(|agent| rig.body(agent).attribute(rig.id("@hunger"))), expected);
    }
    assert_eq!(rig.number(at(4, 0), "n"), 0.0);
}

#[test]
fn a_pile_gives_no_more_than_it_has() {
    let mut rig = Rig::room(&[".>.", ">o>", ">>."])
        .drawn(&[("Take", "gather()"), ("Idle", "")], &[("Take", "Take", "done"), ("Take", "Idle", "failed")]);
    rig.wait(10.0);
    assert_eq!(rig.bodies("").map(|body| body.amount()).sum::<f32>(), 3.0);
    assert!(rig.bodies("").all(|body| rig.leaves_of(body.id) == ["Idle"]));
}

#[test]
fn a_shut_door_is_opened_by_using_it() {
    let mut rig = Rig::room(&[">..|..."])
        .bind("use_object", "use_object", "door", "")
        .doing("use_object()\nmove_to(point(6.5, 0.5, 0))");
    rig.wait(4.0);
    assert!(rig.me().at.x > 6.0);
}

#[test]
fn a_meeting_happens_once_for_each_touch_and_a_lasting_one_by_the_second() {
    for (lasting, health) in [(false, 80.0..80.1), (true, 50.0..58.0)] {
        let mut rig = Rig::room(&[">..*....."]).event("ouch", &[]);
        let effects = vec![
            add(Attribute::HEALTH, -10.0, Party::Second),
            Impact::Tell { event: rig.id("ouch") }.on(Party::Second),
        ];
        rig.project.meetings.put(Meeting { lasting, ..Meeting::new(Order::nth(0), "lamp", "Bot 0", effects) });
        let mut rig = rig
            .doing("move_to(point(3.5, 0.5, 0))\nwait 3.5 s\nmove_to(point(8.5, 0.5, 0))\nmove_to(point(0.5, 0.5, 0))");
        rig.wait(12.0);
        assert!(health.contains(&rig.me().health()), "{}", rig.me().health());
        assert_eq!(rig.logged("Got the event ouch").len(), 2);
    }
}

#[test]
fn what_is_carried_is_handed_over() {
    let mut rig = Rig::room(&[">o....*"]);
    let hand_over = vec![Impact::HandOver { attribute: Attribute::AMOUNT }.on(Party::First)];
    rig.project.meetings.put(Meeting::new(Order::nth(0), "Bot 0", "lamp", hand_over));
    let mut rig = rig.doing("gather()\ngather()\nmove_to(point(6.5, 0.5, 0))");
    rig.wait(5.0);
    assert_eq!([rig.me().amount(), rig.world.stage().object(at(6, 0)).unwrap().amount()], [0.0, 3.0]);
}

#[test]
fn a_zone_is_sensed_and_set_off_only_by_its_tag() {
    for (by, alarms) in [("", 1), ("others", 0)] {
        let mut rig =
            Rig::room(&[">........."]).with("who", EntryKind::Sense(Variable::Entity)).event("alarm", &["who"]);
        let effects = vec![Impact::Tell { event: rig.id("alarm") }.on(tagged(""))];
        rig.scene.zones.put(Zone {
            by: by.to_owned(),
            effects,
            ..Zone::new("Vault", Order::nth(0), point(6.0, 1.0), point(3.0, 0.0))
        });
        let mut rig = rig
            .bind("in_zone", "in_zone", "vault", "")
            .bind("left_zone", "left_zone", "cellar", "")
            .doing("move_to(point(9.5, 0.5, 0))");
        rig.watch(4.0, |rig| {
            assert!(rig.is("in_zone") == (3.05..6.0).contains(&rig.me().at.x) || (rig.me().at.x % 3.0) < 0.1)
        });
        let counts =
            ["entered_zone", "left_zone", "alarm"].map(|event| rig.logged(&format!("Got the event {event}")).len());
        assert_eq!(counts, [1, 0, alarms]);
        assert_eq!(rig.value("who"), Value::Entity((alarms > 0).then_some(rig.agent.to_bits())));
    }
}

#[test]
fn a_spawn_with_no_tag_comes_once_and_not_beside_everybody() {
    let mut rig = Rig::room(&[">.>.>...", "........", "........"]).kind("Guest", &[], &[], |_| ());
    let spawn = vec![Impact::Spawn { kind: rig.id("Guest"), count: 1 }.on(tagged(""))];
    rig.scene.cues.put(Cue { every: Some(1.0), ..Cue::new(Order::nth(0), 1.0, spawn) });
    let mut rig = rig.doing("");
    rig.wait(3.5);
    assert_eq!(rig.bodies("guest").count(), 3);
}

#[test]
fn the_timeline_sets_senses_posts_events_and_spawns() {
    let mut rig = Rig::room(&[">....", ".....", "....."])
        .with("raining", EntryKind::Sense(Variable::Flag(false)))
        .event("bell", &[]);
    rig.scene.zones.put(Zone::new("Gate", Order::nth(0), point(3.0, 0.0), point(5.0, 3.0)));
    let mut rig = rig.kind("Guest", &[], &[], |_| ());
    let cues = [
        Cue::new(Order::nth(0), 1.0, vec![Impact::Put { entry: rig.id("raining"), value: 1.0 }.on(tagged("Bot 0"))]),
        Cue {
            every: Some(2.0),
            ..Cue::new(Order::nth(1), 0.5, vec![Impact::Tell { event: rig.id("bell") }.on(tagged(""))])
        },
        Cue::new(Order::nth(2), 3.0, vec![Impact::Spawn { kind: rig.id("Guest"), count: 3 }.on(tagged("gate"))]),
    ];
    rig.scene.cues = cues.into_iter().collect();
    let mut rig = rig.doing("wait forever");
    for expected in [(false, 1, 0), (true, 1, 0), (true, 2, 0), (true, 2, 3), (true, 3, 3)] {
        rig.wait(0.95);
        assert_eq!((rig.is("raining"), rig.logged("Got the event bell").len(), rig.bodies("guest").count()), expected);
    }
    assert!(rig.bodies("guest").all(|guest| guest.at.x >= 3.0
        && rig.leaves_of(guest.id) == ["Busy"]
        && rig.number(guest.id, "raining") == 0.0));
}
