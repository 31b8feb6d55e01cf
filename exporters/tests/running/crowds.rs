//! Many agents side by side.

use wits_exporters::{Names, export};
use wits_model::Edit;
use wits_runtime::{Agent, Crowd, InputError, Output, Program};

use crate::bad_bytes::exports;
use crate::edits::{chasing, guard};
use crate::game::load;
use crate::input::give_random_input;

fn told(output: &Output) -> String {
    format!("{:?} {:?} {:?}", output.commands().collect::<Vec<_>>(), output.faults(), output.trace())
}

#[test]
fn on_any_number_of_threads_members_do_what_they_would_alone() {
    for brain in exports(Names::Strip).map(|bytes| Program::load(&bytes).unwrap().brains().next().unwrap()) {
        let (mut crowd, mut output) = (Crowd::new(&brain), Output::new());
        let mut alone: Vec<Agent> = (0..7).inspect(|seed| _ = crowd.add(*seed)).map(|it| brain.agent(it)).collect();
        for tick in 0..30 {
            let mut expected = Vec::new();
            for (index, (mut member, agent)) in crowd.iter_mut().zip(&mut alone).enumerate() {
                let input = || fastrand::Rng::with_seed(tick * 100 + index as u64);
                give_random_input(&mut member, &mut input());
                give_random_input(agent, &mut input());
                agent.tick(0.4, &mut output);
                expected.push((index, told(&output)));
            }
            expected.retain(|(_, story)| *story != told(&Output::new()));
            let found: Vec<_> = std::thread::scope(|scope| {
                let start = |mut part: wits_runtime::Part| {
                    let mut found = Vec::new();
                    part.tick(0.4, &mut Output::new(), |index, output| found.push((index, told(output))));
                    found
                };
                let threads: Vec<_> = crowd.parts(tick as usize % 9).map(|it| scope.spawn(move || start(it))).collect();
                threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
            });
            assert_eq!(found, expected);
        }
        assert!(crowd.iter().zip(&alone).all(|(member, agent)| member.save().to_bytes() == agent.save().to_bytes()));
    }
}

#[test]
fn members_join_leave_and_move_onto_an_edited_brain() {
    let sketch = guard();
    let game = chasing(&sketch);
    let mut crowd = Crowd::new(game.agent.brain());
    assert_eq!((crowd.add(0), crowd.add(1), crowd.push(&game.agent)), (0, 1, Ok(2)));
    assert_eq!(crowd.push(&chasing(&sketch).agent), Err(InputError::OtherBrain));
    assert!(!crowd.swap_remove(0).unwrap().is_running() && crowd.swap_remove(2).is_none());
    assert_eq!(crowd.iter().map(|member| member.time()).collect::<Vec<_>>(), [2.0, 0.0]);

    let edited = load(&sketch.edited([Edit::Remove(vec![sketch.id("Chase")])])).brains().next().unwrap();
    let mut losses = Vec::new();
    crowd.move_to(&edited, &mut Output::new(), |index, moved, cancels| {
        losses.push((index, moved.lost.len(), cancels.commands().len()));
    });
    assert_eq!((losses, crowd.brain()), (vec![(0, 1, 1), (1, 0, 0)], &edited));
}

#[test]
fn the_benchmark_s_guard_is_small_and_its_ticks_allocate_nothing() {
    let bytes = export(&wits_project::Sample::named("bench-guard").unwrap().project(), Names::Strip).unwrap();
    let brain = Program::load(&bytes).unwrap().brains().next().unwrap();
    assert!(bytes.len() <= 512, "{}", bytes.len());
    assert!(size_of::<Agent>() + brain.agent_bytes() <= 64, "{}", brain.agent_bytes());

    let (senses, mut output) = ([0, 1].map(|sense| brain.program().values().nth(sense).unwrap()), Output::new());
    let mut run = || {
        let (mut crowd, mut random, mut changes) = (Crowd::new(&brain), fastrand::Rng::with_seed(1), 0);
        (0..100).for_each(|seed| _ = crowd.add(seed));
        let memory = allocation_counter::measure(|| {
            for _ in 0..100 {
                for mut member in crowd.iter_mut() {
                    senses.iter().for_each(|sense| member.set(*sense, f32::from(random.u8(..60))).unwrap());
                }
                crowd.tick(1.0, &mut output, |_, _| changes += 1);
            }
        });
        (memory.count_total, changes > 1000)
    };
    assert!(run().0 > 0);
    assert_eq!(run(), (0, true));
}
