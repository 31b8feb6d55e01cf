use std::path::Path;

use wits_exporters::{Names, export};
use wits_model::rules::{Filter, Mode, Scoring};
use wits_model::{Edit, Entry, EntryKind, Graph, Learning, Place, Project, Range, Variable, VariantValue};
use wits_runtime::{Output, Program};
use wits_sketch::{Sketch, machine};

use crate::game::{bytes, load, play_at_random};

/// A brain with something of every kind.
pub fn everything() -> Sketch {
    let main = [
        "All | parallel",
        "All/Mind | do run Mind",
        "All/Body | exit cancel plan",
        "Body/Pick | chance",
        "Body/Walk | do hold look_around()\nmove_to(live home)\nwait until seen at most 2 s | committed",
        "Body/Fight | entry send go after 1 s as plan | do run Moves(reach: gap + 1)",
        "Body/End | final",
        "All/Back | history deep",
        "All/Mood | do run Timed",
        "All/Habit | do run Habits",
        "Stunned | do wait for noise\nraise go",
        "Pick > Walk: 2",
        "Pick > Fight: health if danger",
        "Walk > Pick: done | steps reward gap - 1",
        "Walk > End: failed",
        "Fight > Walk: not near for 1 s | cooldown 2 s",
        "Fight >: on go | steps if in(Mind)\ntries += random(0, time_in_state)\nend",
        "Body > Body: done",
        "All > Stunned: on hit | suspend | interrupt",
        "Stunned > Back: after 1 s to 2 s",
    ];
    let moves = [
        "q = best(piles where amount > 0 by lowest distance).distance",
        "w = weather",
        "c = chance",
        "Slam = do start(slam, 1 s)\nsay(\"ha\")\nwait reach",
        "Think = do reward 1 for Moves\nrun Floor\nunlearn Pick",
        "q > c: under 3",
        "q > w: otherwise",
        "w > Think: sun",
        "w > Slam: otherwise",
        "c > Slam: 1",
        "c > Think: remaining(slam)",
    ];
    let mind = ["a = happened(noise)", "b = heard", "g = any <- a b", "R = do wait 1 s <- g", "danger = fact <- R"];
    let timed = ["h = heard", "Slow = do run Votes | for 0.2 s | cooldown 1 s <- h", "Quick = do run Vague <- h"];
    let votes = ["v = vote gap: 0 0, 4 1", "A = do tries = degree | product <- v*2", "B = do wait 1 s <- v*-1"];
    let vague = ["s = set gap: 0 4 _ _", "Q = rule <- very:s", "t = set: 0 1 2 3 <- Q", "o = output tries else 1 <- t"];
    let habits = [
        "reactive selector",
        " do run Startle",
        " cooldown 1 s",
        "  timeout 2 s",
        "   parallel 2",
        "    do run Nerves",
        "    retry 2",
        "     do look_around() | committed",
        "    invert",
        "     if heard",
        " random",
        "  gap: always fails",
        "   do wait 1 s",
        "  repeat tries + 1",
        "   do say(\"hum\")",
    ];
    let nerves = ["in gap | 0 9", "in seen", "hidden 1 | 0 1 -1", "out Shake | 0 1 | wait 1 s", "out Hush | 0 -1"];
    (machine(&main).formula("near", "distance(home, point(1, 1, 0)) < 4 and enemy != none"))
        .rules("Mind", Mode::Chain, &mind)
        .rules("Floor", Mode::PickOne, &["d = dead", "n = not <- d", "Look = do look_around() <- n"])
        .rules("Timed", Mode::Chain, &timed)
        .filtered(&[Filter::Newest, Filter::NotLast, Filter::Priority, Filter::Random])
        .rules("Votes", Mode::Score(Scoring::Draw), &votes)
        .rules("Vague", Mode::Fuzzy, &vague)
        .behaviour("Habits", &habits)
        .behaviour("Startle", &["once", "reactive sequence", " if happened(go)", " do wait 0.5 s"])
        .net("Nerves", &nerves)
        .tree("Moves", &moves)
        .local("reach", EntryKind::Parameter(Variable::number(1.0)))
        .learning("Pick", Learning::default())
        .learning("Moves", Learning::default())
        .variant("Jumpy", &[("alarm", VariantValue::Between(Range { min: 10.0, max: 20.0 }))])
        .variant("Calm", &[("alarm", VariantValue::Number(60.0))])
}

#[test]
fn layout_never_changes_an_export_and_names_never_change_a_stripped_one() {
    let sketch = everything();
    let places = vec![(sketch.id("Walk"), Place { x: 70, y: -9 })];
    let moved = sketch.edited([Edit::Move { graph: sketch.id("Main"), places }]);
    assert_eq!(bytes(&moved, Names::Keep), bytes(&sketch, Names::Keep));

    let mut renamed = sketch.clone();
    for entry in sketch.project.vocabulary.iter() {
        let entry = renamed.project.vocabulary.get(entry.id).unwrap().clone();
        renamed = renamed.edited([Edit::PutEntry(Entry { name: format!("z_{}", entry.name), ..entry })]);
    }
    let moves = renamed.project.graphs.get(sketch.id("Moves")).unwrap().clone();
    renamed = renamed.edited([Edit::PutGraph(Graph { name: "Blows".into(), ..moves })]);
    assert_eq!(bytes(&renamed, Names::Strip), bytes(&sketch, Names::Strip));
    assert_ne!(bytes(&renamed, Names::Keep), bytes(&sketch, Names::Keep));
}

#[test]
fn one_seed_gives_the_same_commands_stripped_or_watched_and_another_does_not() {
    let sketch = everything();
    let commands = |program: Program, seed, tracing| {
        let (mut agent, mut output) = (program.brains().next().unwrap().agent(seed), Output::new());
        output.set_tracing(tracing);
        let mut ticks = Vec::new();
        for input in 0..500 {
            play_at_random(&mut agent, &mut output, input, 1);
            ticks.push(format!("{:?}", output.commands().collect::<Vec<_>>()));
        }
        ticks
    };
    let plain = commands(load(&sketch), 3, true);
    assert_eq!(plain, commands(Program::load(&bytes(&sketch, Names::Strip)).unwrap(), 3, false));
    assert_eq!(plain, commands(Program::load_whole(&bytes(&sketch, Names::Keep)).unwrap(), 3, true));
    assert_ne!(plain, commands(load(&sketch), 4, true));
}

#[test]
fn moving_onto_the_same_brain_changes_nothing() {
    let brain = load(&everything()).brains().next().unwrap();
    let (mut still, mut moving) = (brain.agent(1), brain.agent(1));
    let (mut expected, mut found) = (Output::new(), Output::new());
    for input in 0..1000 {
        play_at_random(&mut still, &mut expected, input, 1);
        play_at_random(&mut moving, &mut found, input, 1);
        assert_eq!(found.trace(), expected.trace(), "tick {input}");
        assert!(found.commands().eq(expected.commands()), "tick {input}");
        assert_eq!(moving.move_to(&brain, &mut found), wits_runtime::Moved::default());
    }
}

#[test]
fn a_tick_allocates_nothing_once_the_output_has_grown() {
    let brain = load(&everything()).brains().next().unwrap();
    let mut output = Output::new();
    let mut allocations = || {
        let mut agent = brain.agent(1);
        let tick = |input| {
            crate::input::give_random_input(&mut agent, &mut fastrand::Rng::with_seed(input));
            allocation_counter::measure(|| agent.tick(0.3, &mut output)).count_total
        };
        (0..500).map(tick).sum::<u64>()
    };
    assert!(allocations() > 0);
    assert_eq!(allocations(), 0);
}

#[test]
fn a_project_with_errors_or_no_brain_does_not_export() {
    let errors = export(&machine(&["A", "B", "A > B: sene"]).project, Names::Keep).unwrap_err();
    assert!(errors[0].message.contains("seen"), "{}", errors[0].message);
    assert!(export(&Project::default(), Names::Keep).unwrap_err()[0].message.contains("no brain"));
}

#[test]
fn the_runtime_s_example_is_an_export_of_its_project() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../runtime/examples");
    let exported = export(&wits_project::open(&examples.join("guard.wits")).unwrap(), Names::Keep).unwrap();
    assert!(
        exported == std::fs::read(examples.join("guard.witsb")).unwrap(),
        "run: wits export runtime/examples/guard.wits -o runtime/examples/guard.witsb"
    );
}
