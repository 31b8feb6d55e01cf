//! What Why says of filters, timers, scores and fuzzy degrees; and the heat map of a fuzzy output.

use wits_debugger::surface::Surface;
use wits_model::Analysis;
use wits_model::rules::{Filter, Mode, Scoring};
use wits_sketch::Sketch;

use crate::rig::Rig;

#[test]
fn it_names_the_filter_that_decided() {
    let lines = ["s = seen", "h = heard", "Look = do wait forever <- s", "Listen = do wait forever <- s h"];
    let reason = |filter| {
        let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::PickOne, &lines).filtered(&[filter]));
        rig.flag("seen", true).tick().flag("heard", true).tick();
        rig.why("Look")[1].split(" | ").nth(1).unwrap().to_owned()
    };
    let first = "Listen matches too, and comes first:";
    assert_eq!(reason(Filter::MostConditions), format!("{first} it has 2 conditions, and this one 1."));
    assert_eq!(reason(Filter::Newest), format!("{first} its data changed more recently."));
}

#[test]
fn it_says_how_long_a_rule_has_to_wait() {
    let lines = ["s = seen", "Stare = rule | for 2 s <- s", "Blink = rule | every tick | cooldown 3 s <- s"];
    let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::Chain, &lines));
    rig.tick().flag("seen", true).tick().wait(0.5);
    assert_eq!(rig.why("Stare")[1], "No: Its inputs have not held for long enough | They have held for 0.5 s of 2 s.");
    assert!(rig.why("Blink")[1].starts_with("No: It matches, but is cooling down | It may fire again in 2.5 s."));
}

#[test]
fn a_score_is_told_vote_by_vote_beside_its_rivals() {
    let lines = [
        "far = vote gap: 0 0, 10 1",
        "well = vote health: 0 0, 100 1",
        "Club = do wait forever <- far*-3 well",
        "Bow = do wait forever <- far",
    ];
    let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::Score(Scoring::Highest), &lines).margin("0.2"));
    rig.number("gap", 9.0).number("health", 50.0).tick();
    assert_eq!(
        rig.why("Club"),
        [
            "Why does Main not run the rule Club?",
            "No: It matches, but is outranked | Bow scores 0.90, which is higher.",
            "Yes: It scores 0.20, the weighted average of its votes | not far votes 0.10, with weight 3. | gap is 9, where its curve gives 0.90. | well votes 0.50. | health is 50, where its curve gives 0.50.",
            "Idle: All the scores | Bow: 0.90 | Club: 0.20",
        ]
    );
    rig.number("gap", 4.5).tick();
    assert_eq!(
        rig.why("Club")[1],
        "No: It matches, but is outranked | Bow scores 0.45, but having the floor is worth 0.20."
    );
}

#[test]
fn a_veto_and_a_lost_draw_are_called_so() {
    let lines = ["far = vote gap: 0 0, 10 1", "A = do wait forever <- far*-1", "B = do wait forever | product <- far"];
    let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::Score(Scoring::Draw), &lines));
    assert_eq!(rig.tick().why("B")[1], "No: It is vetoed | far votes 0, so it scores 0.");
    assert_eq!(
        rig.number("gap", 4.0).tick().why("B")[1],
        "No: It was not drawn | A was, and runs until it ends or scores 0. This one's chance now is 40%."
    );
}

#[test]
fn a_fuzzy_output_is_traced_back_to_its_inputs() {
    let mut rig = Rig::sample("fuzzy-aggression", 0);
    rig.number("health", 35.0).number("distance", 12.5).tick();
    let story = rig.why("Unsure");
    assert_eq!(story[1].split(" | ").next(), Some("Yes: It applies, to a degree of 0.50"));
    assert!(story[2].contains("health is 35 (fair: triangle 20, 50, 80)."), "{story:?}");
    assert!(story[2].contains("distance is far: 0.50, and “very” makes that 0.25"), "{story:?}");
}

#[test]
fn the_heat_map_has_the_numbers_that_the_output_reads_and_gives_what_a_tick_would() {
    let project = wits_project::Sample::named("fuzzy-aggression").unwrap().project();
    let (graph, names) = (project.graphs.ordered()[0], Sketch { project: project.clone() });
    let output = graph.body.ids().into_iter().find(|id| graph.title(*id).unwrap() == "aggression").unwrap();
    let mut surface = Surface::of(&project, &Analysis::of(&project), graph.id, output).unwrap();
    let [health, distance] = ["health", "distance"].map(|name| names.id(name));
    assert_eq!(
        Vec::from_iter(surface.axes.iter().map(|it| (it.entry, it.range.max))),
        [(health, 100.0), (distance, 30.0)]
    );
    let sample = surface.sample(&[(health, 65.0), (distance, 12.0)], &mut wits_runtime::Output::new());
    assert!((sample.value - 0.669).abs() < 0.003 && !sample.is_default);
}
