//! Saves, edits, forgeries, optimizing and allocation.

use fastrand::Rng;
use wits_exporters::Names;
use wits_model::{Edit, Site, Slot};
use wits_runtime::{Agent, Output, Program, SavedAgent};
use wits_sketch::Sketch;

use super::ahead::STICKS;
use super::nesting::layered;
use super::{CELLAR, soldier_with, vocabulary};
use crate::bad_bytes::{HEADER, sealed};
use crate::game::{Game, bytes, load, play_at_random};
use crate::input::{compare_crowds, give_random_input};

/// Between them they search for many ticks, have goals with no plan, run out of room, look ahead, and nest.
fn sketches() -> [Sketch; 4] {
    let more = [
        "* | budget 2 | room 12 | avoid 1 s",
        "Count | needs seen and count(piles where amount > tries) < 2 | effects tries += 1 | cost gap | do hide()",
        "Uncount | effects tries -= 2 | do wait 0.5 s",
        "Even | goal tries == health and not loaded | wanted heard or happened(hit) | priority gap - 3",
    ];
    let lines = ["A | do run Sticks", "B", "A > B: on hit", "B > A: after 1 s"];
    let inside = vocabulary().machine("Main", &lines).planner("Sticks", &STICKS);
    [soldier_with(&more), vocabulary().planner("Main", &STICKS), layered(), inside]
}

/// The world is still in most ticks, so that searches last.
fn stir(agent: &mut Agent, seed: u64) {
    let random = &mut Rng::with_seed(seed);
    if random.u8(..4) == 0 {
        give_random_input(agent, random);
    }
}

#[test]
fn saving_and_restoring_at_every_tick_changes_nothing_and_nor_does_explaining() {
    for sketch in sketches() {
        let (mut plain, mut restored, mut searches) = (Game::new(&sketch), Game::new(&sketch), 0);
        restored.output.set_explaining(true);
        for tick in 0..1500 {
            let [expected, found] = [&mut plain, restored.reload()].map(|game| {
                let deadline = game.agent.next_deadline();
                stir(&mut game.agent, tick);
                (deadline, game.tick(0.1), game.agent.view(), game.agent.save().to_bytes())
            });
            searches += usize::from(expected.2.plans.iter().any(|plan| plan.searching.is_some()));
            assert_eq!(found, expected, "tick {tick}");
        }
        assert!(searches > 50 || sketch.project.graphs.len() > 2, "{searches}");
    }
}

#[test]
fn after_an_edit_it_plans_again_and_keeps_a_running_step_that_heads_the_new_plan() {
    let before = soldier_with(&["Stab | needs at == enemy_room | effects dead = true | cost 5 | do stab()"]);
    let site = Site::new(before.id("Soldier"), before.id("Stab"), Slot::Cost);
    let cheaper = before.edited([Edit::SetCode { site, code: "1".into() }]);
    let moved = |mut game: Game, after: &Sketch| {
        let program = load(after);
        let moved = game.agent.move_to(&program.brains().next().unwrap(), &mut game.output);
        (Game { program, ..game }, moved)
    };
    let (mut game, kept) = moved(Game::started(&before), &cheaper);
    assert!(kept.is_whole());
    assert_eq!([game.tick(0.0), game.plan()], ["", "Move cellar, Stab"]);

    let mut loading = Game::new(&before);
    loading.set("at", CELLAR).start();
    let (mut game, lost) = moved(loading, &before.edited([Edit::Remove(vec![before.id("Load")])]));
    assert_eq!((lost.lost, lost.cancelled.len()), (vec![before.id("Load").to_bits()], 1));
    assert_eq!(game.tick(0.0), "Stab, start stab");
}

#[test]
fn an_optimized_brain_does_the_same() {
    for sketch in sketches() {
        let brain = load(&sketch).brains().next().unwrap();
        compare_crowds(&brain, &brain.optimized_with(0.1), 10, 120);
    }
}

#[test]
fn a_tick_allocates_nothing_once_the_output_has_grown() {
    for sketch in sketches() {
        let (brain, mut output) = (load(&sketch).brains().next().unwrap(), Output::new());
        let mut allocations = || {
            let mut agent = brain.agent(1);
            let tick = |seed| {
                stir(&mut agent, seed);
                allocation_counter::measure(|| agent.tick(0.1, &mut output)).count_total
            };
            (0..500).map(tick).sum::<u64>()
        };
        assert_eq!([allocations() > 0, allocations() > 0], [true, false]);
    }
}

fn forge(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut forged = bytes.to_vec();
    for _ in 0..random.usize(1..3) {
        // Graphs and their uses come after the vocabulary.
        let at = random.usize(HEADER.max(bytes.len() / 3)..bytes.len());
        forged[at] = [random.u8(..), random.u8(..8), forged[at].wrapping_add(1), forged[at] ^ 1][random.usize(..4)];
    }
    sealed(forged)
}

fn exercise(agent: &mut Agent, random: &mut Rng) {
    let (mut output, brain) = (Output::new(), agent.brain().clone());
    for _ in 0..2 {
        agent.view();
        (0..4).for_each(|_| agent.tick(0.1, &mut output));
        agent.move_to(&brain, &mut output);
        play_at_random(agent, &mut output, random.u64(..), 3);
    }
    agent.stop(&mut output);
    assert_eq!(agent.running().len(), 0);
}

#[test]
fn a_forged_planner_or_search_is_refused_or_runs_safely() {
    let (random, mut counts) = (&mut Rng::with_seed(1), [0; 2]);
    for sketch in sketches() {
        let (export, mut game) = (bytes(&sketch, Names::Strip), Game::new(&sketch));
        for tick in 0..1500 {
            if let Some(brain) = Program::load(&forge(&export, random)).ok().and_then(|it| it.brains().next()) {
                exercise(&mut brain.agent(0), random);
                counts[0] += 1;
            }
            stir(&mut game.agent, tick);
            game.tick(0.1);
            if let Ok(saved) = SavedAgent::from_bytes(&forge(&game.agent.save().to_bytes(), random)) {
                exercise(&mut game.agent.brain().restore(&saved).0, random);
                counts[1] += 1;
            }
        }
    }
    assert!(counts.iter().all(|ran| (1000..5500).contains(ran)), "{counts:?}");
}
