//! Tests without code.

use wits_debugger::testing::{Report, Runner, take_of};
use wits_model::testing::{Comparison, Demand, Expectation, Sign, Test};
use wits_model::{Analysis, Edit, Id, Order, Project};
use wits_sketch::machine;

use crate::rig::Rig;

pub fn report(project: &Project, test: &Test) -> Report {
    Runner::new(project, &Analysis::of(project)).run(test, || true).unwrap()
}

pub fn expecting(rig: &Rig, who: Option<Id>, demand: Demand) -> Test {
    let (take, expectations) = (take_of(rig.debugger.recording()), vec![Expectation { who, demand }]);
    Test { id: Id::fresh(), order: Order::nth(0), name: "It".to_owned(), take, expectations }
}

/// What happened instead, or nothing if it is met.
pub fn verdict(rig: &Rig, who: Option<&str>, demand: Demand) -> String {
    let failures = report(&rig.project, &expecting(rig, who.map(|who| rig.id(who)), demand)).failures;
    failures.into_iter().map(|failure| failure.happened).collect()
}

fn relay() -> Rig {
    let lines = [
        "Top",
        "Top/A",
        "Top/B | entry tries = 5",
        "Top/C | do look_around()",
        "Z",
        "A > B: after 1 s",
        "B > C: on go",
        "C > Z: seen",
    ];
    let mut rig = Rig::alone(machine(&lines));
    rig.wait(2.0);
    rig.post("go").wait(1.0);
    rig
}

#[test]
fn each_sort_of_expectation_passes_and_fails_where_it_should() {
    let rig = &relay();
    let part = |name: &str| Sign::Part(rig.id(name));
    let reaches = |sign, within| verdict(rig, None, Demand::Reaches { sign, within });
    let tries = |is| Sign::Value { of: rig.id("tries"), is, number: 5.0 };
    let in_order = |signs: &[Sign]| verdict(rig, None, Demand::InOrder(signs.to_vec()));
    let met = [
        reaches(part("B"), 1.0),
        reaches(part("B → C"), 2.5),
        reaches(Sign::Does(rig.id("look_around")), 3.0),
        reaches(Sign::Gets(rig.id("go")), 3.0),
        verdict(rig, None, Demand::Always(part("Top"))),
        verdict(rig, None, Demand::Always(tries(Comparison::AtMost))),
        verdict(rig, None, Demand::Never(part("Z"))),
        in_order(&[part("A"), tries(Comparison::Exactly), part("C")]),
    ];
    assert_eq!(met, [""; 8]);
    let unmet = [
        reaches(part("C"), 2.0),
        reaches(part("Z"), 4.0),
        verdict(rig, None, Demand::Always(part("A"))),
        verdict(rig, None, Demand::Always(tries(Comparison::Under))),
        verdict(rig, None, Demand::Never(part("C"))),
        in_order(&[part("B"), part("A")]),
        in_order(&[part("A"), part("A")]),
    ];
    assert_eq!(
        unmet,
        [
            "It came too late, at 2.02 s. At 2.00 s Main was in B.",
            "It did not happen. At 4.00 s Main was in C.",
            "It stopped being so. At 1.00 s Main was in B.",
            "It stopped being so. At 1.00 s Main was in B, and had tries at 5.",
            "It did happen. At 2.02 s Main was in C.",
            "It got as far as “is in B” at 1.00 s, and never to “is in A”. At 3.00 s Main was in C.",
            "It got as far as “is in A” at 0.02 s, and never to “is in A”. At 3.00 s Main was in C."
        ]
    );
}

#[test]
fn an_expectation_is_about_one_agent_or_about_any() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(12.0);
    let fights =
        |who| verdict(&rig, who, Demand::Reaches { sign: Sign::Part(rig.id("Combat")), within: 12.0 }).is_empty();
    assert_eq!([None, Some("Guard 1"), Some("Guard 2")].map(fights), [true, false, true]);
    let stays_calm = |who| verdict(&rig, who, Demand::Always(Sign::Part(rig.id("Calm")))).is_empty();
    assert_eq!([None, Some("Guard 1"), Some("Guard 2")].map(stays_calm), [false, true, false]);
}

#[test]
fn a_test_that_could_not_fail_does() {
    let rig = relay();
    let never = expecting(&rig, None, Demand::Never(Sign::Part(rig.id("Z"))));
    let without = rig.project.edited([Edit::PutTest(never.clone()), Edit::Remove(vec![rig.id("Z")])]).unwrap();
    assert_eq!(report(&without, &never).failures[0].happened, "It names something that has been deleted.");
    assert!(Analysis::of(&without).problems().iter().any(|problem| problem.item == Some(never.id)));
    assert!(
        report(&rig.project, &Test { expectations: Vec::new(), ..never }).failures[0]
            .happened
            .contains("expects nothing")
    );
    assert_eq!(verdict(&rig, None, Demand::InOrder(Vec::new())), "It lists nothing.");
}

#[test]
fn a_kept_run_passes_until_the_behaviour_changes_and_then_says_why() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.peek();
    let ignoring = rig.debugger.keep_as_test(&rig.project, Some(rig.id("Combat"))).unwrap();
    assert_eq!(ignoring.name, "Guard 1 never reaches Combat");
    let strict = rig.project.clone();
    rig.edit([rig.setting("alarm", 0.55)]);
    let test = rig.debugger.keep_as_test(&rig.project, Some(rig.id("Combat"))).unwrap();
    let sentences: Vec<String> = test.expectations.iter().map(|it| it.sentence(&rig.project, rig.venue)).collect();
    assert_eq!(
        sentences,
        [
            "Within 5 s: Guard 1 is in Combat",
            "In this order: Guard 1 is in Patrol, then is in Investigate, then is in Chase",
            "Never: anyone flickers, is stuck or has a fault"
        ]
    );
    assert!(report(&rig.project, &test).failures.is_empty() && report(&strict, &ignoring).failures.is_empty());
    assert_eq!(report(&rig.project, &ignoring).failures[0].because[0], "Wary → Combat, in this tick");
    let failure = report(&strict, &test).failures.remove(0);
    assert_eq!((failure.who, failure.item), (Some(rig.id("Guard 1")), Some(rig.id("Combat"))));
    assert_eq!(
        [vec![failure.happened], failure.because].concat(),
        [
            "It did not happen. At 4.32 s, when it came nearest, Guard 1 was in Investigate.",
            "Wary → Combat",
            "suspicion is 0.65; it needs to be alarm (0.7) or more: 0.05 short.",
            "suspicion was last raised in this tick by the rule Glimpse."
        ]
    );
}

#[test]
fn whatever_run_is_kept_passes() {
    for sample in wits_project::samples().iter().filter(|it| !["life", "diagnosis"].contains(&it.name)) {
        let mut rig = Rig::sample(sample.name, 3);
        rig.steer(wits_sandbox::Input { walk: [-1.0, 0.3].into(), ..Default::default() }, 2.3);
        let parts = rig.project.graphs.ordered()[0].body.ids();
        for asked in [None, parts.first().copied(), parts.last().copied()] {
            let test = rig.debugger.keep_as_test(&rig.project, asked).unwrap();
            assert_eq!(report(&rig.project, &test).failures, [], "{}: {test:?}", sample.name);
        }
    }
}

#[test]
fn coverage_has_what_was_reached_and_no_more() {
    let rig = relay();
    let coverage = report(&rig.project, &expecting(&rig, None, Demand::Never(Sign::Dead))).coverage;
    let missed = coverage.of(rig.project.graphs.ordered()[0]).into_iter().filter(|(_, is_reached)| !is_reached);
    assert_eq!(missed.map(|(part, _)| rig.project.name_of(part)).collect::<Vec<_>>(), ["Z", "C → Z"]);
}

#[test]
fn every_sample_has_tests_and_passes_them() {
    for sample in wits_project::samples() {
        let project = sample.project();
        assert!(!project.tests.is_empty(), "{}", sample.name);
        project
            .tests
            .iter()
            .for_each(|test| assert_eq!(report(&project, test).failures, [], "{}: {}", sample.name, test.name));
    }
}

#[test]
fn no_test_that_a_file_could_hold_panics() {
    use wits_model::testing::{Act, Datum, Move, Take};
    let (rig, rng) = (Rig::sample("stealth-guard", 0), &std::cell::RefCell::new(fastrand::Rng::with_seed(1)));
    let (project, scene) = (&rig.project, rig.project.scenes.ordered()[0]);
    let parts = project.graphs.iter().flat_map(|graph| graph.body.ids());
    let ids: Vec<Id> = project.listed().chain(parts).chain(scene.parts()).collect();
    let pick = |count: usize| rng.borrow_mut().usize(..count);
    let (id, agent) = (|| ids[pick(ids.len())], || scene.agents.ordered()[pick(2)].id);
    let entry = || project.vocabulary.ordered()[pick(project.vocabulary.len())].id;
    let number = || [0.0, -1.0, 3.5, 1e30, -1e30, f32::NAN, f32::INFINITY][pick(7)];
    let at = || wits_model::scene::Position::new(number(), number());
    let datum = |_| {
        [
            Datum::Flag(true),
            Datum::Number(number()),
            Datum::Option(id()),
            Datum::Point { x: number(), y: number(), z: 0.0 },
            Datum::Entity(Some(id())),
        ][pick(5)]
        .clone()
    };
    let values = || (0..pick(3)).map(datum).collect::<Vec<_>>();
    let act = || match pick(6) {
        0 => Act::Steer { walk: at(), sneak: false, shoot: true },
        1 => Act::Noise { at: at() },
        2 => Act::Put { body: [id(), agent()][pick(2)], at: at() },
        3 => Act::Hold { agent: agent(), sense: entry(), values: values() },
        4 => Act::Post { agent: agent(), event: entry(), values: values() },
        _ => Act::Report { agent: agent(), action: entry(), nth: pick(2) as u32, failed: false, values: values() },
    };
    let sign = || {
        [
            Sign::Part(id()),
            Sign::Does(id()),
            Sign::Value { of: entry(), is: Comparison::Over, number: number() },
            Sign::Choice { of: id(), option: id() },
        ][pick(4)]
        .clone()
    };
    let mut judged = 0;
    for _ in 0..150 {
        let moves = (0..40).map(|_| Move { tick: [pick(60) as u32, u32::MAX][pick(8) / 7], act: act() }).collect();
        let demands = [
            Demand::Reaches { sign: sign(), within: number().min(1.0) },
            Demand::Always(sign()),
            Demand::Never(sign()),
            Demand::InOrder(vec![sign(), sign()]),
        ];
        let expectations =
            demands.map(|demand| Expectation { who: [None, Some(id()), Some(agent())][pick(3)], demand }).into();
        let take = Take { venue: rig.venue, seed: 0, seconds: [1.5, 1.5, -1.0, f32::NAN][pick(4)], moves };
        let failures =
            report(project, &Test { id: id(), order: Order::nth(0), name: String::new(), take, expectations }).failures;
        judged += failures.iter().filter(|failure| failure.tick > 0).count();
    }
    assert!(judged > 20, "only {judged} failures were at a moment of their run");
}

#[test]
fn a_kept_run_expects_nothing_that_came_after_what_was_asked_about() {
    let mut rig = Rig::alone(machine(&["A", "B", "C", "A > B: after 1 s", "B > C: after 1 s"]));
    rig.wait(3.0);
    let test = rig.debugger.keep_as_test(&rig.project, Some(rig.id("B"))).unwrap();
    assert_eq!(test.expectations[1].demand, Demand::InOrder(["A", "B"].map(|it| Sign::Part(rig.id(it))).into()));
}
