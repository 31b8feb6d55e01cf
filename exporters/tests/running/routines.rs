//! Optimized brains. The reference test holds them against random projects too.

use wits_exporters::Names;
use wits_model::rules::Mode;
use wits_runtime::{Brain, Crowd, Output, Program};
use wits_sketch::{Sketch, machine};

use crate::bad_bytes::exports;
use crate::game::load;
use crate::input::{compare_crowds, give_random_input};

fn untraced() -> Output {
    let mut output = Output::new();
    output.set_tracing(false);
    output
}

fn brain(sketch: &Sketch) -> Brain {
    load(sketch).brains().next().unwrap()
}

fn watchman() -> Brain {
    let states = ["Both | parallel", "Both/Legs", "Legs/Calm", "Legs/Alert | do run Act", "Both/Mind | do run Count"];
    let arrows = ["Calm > Alert: tries > 2", "Alert > Calm: on hit"];
    let act = [
        "near = gap < 4",
        "Go = do move_to(live home)",
        "Look = do look_around()",
        "near > Go: yes",
        "near > Look: no",
    ];
    let count = ["q = seen", "n = not <- q", "Up = do tries += dt | every tick <- q", "Down = do tries = 0 <- n"];
    brain(&machine(&[&states[..], &arrows].concat()).tree("Act", &act).rules("Count", Mode::Chain, &count))
}

#[test]
fn every_sample_does_the_same_when_it_is_optimized_and_needs_fewer_full_ticks() {
    let programs: Vec<Program> = exports(Names::Strip).map(|bytes| Program::load(&bytes).unwrap()).collect();
    let ticks =
        programs.iter().flat_map(Program::brains).map(|it| compare_crowds(&it, &it.optimized_with(0.1), 120, 30));
    let [plain, optimized] = ticks.fold([0, 0], |sum, ticks| [sum[0] + ticks[0], sum[1] + ticks[1]]);
    assert!(optimized * 3 < plain, "{optimized} of {plain}");
}

#[test]
fn a_crowd_of_several_batches_does_the_same_with_any_effort() {
    let plain = watchman();
    let ticks = [f32::NAN, 0.002, 1.0].map(|effort| compare_crowds(&plain, &plain.optimized_with(effort), 4200, 12));
    let [[all, none], [_, some], [_, most]] = ticks;
    assert!(all == none && some < none && most < some && most * 4 < all, "{ticks:?}");
}

#[test]
fn members_may_come_from_a_brain_that_is_optimized_in_another_way_or_not_at_all() {
    let plain = watchman();
    let brains = [plain.optimized(), plain.optimized_with(0.002), plain.clone()];
    let (mut agents, mut output) = ([plain.agent(1), plain.agent(1)], untraced());
    for tick in 0..300 {
        let mut crowd = Crowd::new(&brains[tick / 5 % 3]);
        if tick % 5 == 0 {
            crowd.push(&agents[1]).unwrap();
            agents[1] = crowd.swap_remove(0).unwrap();
        }
        // Tracing makes a tick a full one, which must find the rules as a routine left them.
        output.set_tracing(tick % 7 == 0);
        let [expected, found] = agents.each_mut().map(|agent| {
            give_random_input(agent, &mut fastrand::Rng::with_seed(tick as u64 / 3));
            agent.tick(0.9, &mut output);
            (format!("{:?}", output.commands().collect::<Vec<_>>()), agent.save().to_bytes())
        });
        assert_eq!(found, expected, "tick {tick}");
    }
}

#[test]
fn routines_allocate_nothing() {
    let (brain, mut output) = (watchman().optimized(), untraced());
    let [seen, gap] = ["seen", "gap"].map(|name| brain.program().value(name).unwrap());
    let mut run = |agents: u64| {
        let (mut crowd, mut random, mut commands) = (Crowd::new(&brain), fastrand::Rng::with_seed(1), 0);
        (0..agents).for_each(|seed| _ = crowd.add(seed));
        let memory = allocation_counter::measure(|| {
            for _ in 0..50 {
                for mut member in crowd.iter_mut() {
                    member.set(seen, random.u8(..9) > 0).and_then(|()| member.set(gap, random.f32() * 9.0)).unwrap();
                }
                crowd.tick(1.0, &mut output, |_, _| commands += 1);
            }
        });
        (memory.count_total, commands > agents * 10)
    };
    assert!(run(300).0 > 0);
    assert_eq!([run(300), run(10)], [(0, true); 2]);
}

#[test]
fn a_brain_with_more_poses_than_could_ever_be_listed_is_optimized_within_its_budget() {
    let rules =
        (0..200).flat_map(|it| [format!("q{it} = gap * {it} < health"), format!("R{it} = do tries += {it} <- q{it}")]);
    let plain = brain(&Sketch::new().rules("Many", Mode::Chain, &rules.collect::<Vec<_>>()));
    let mut optimized = plain.clone();
    let memory = allocation_counter::measure(|| optimized = plain.optimized());
    assert!(memory.bytes_max < 32 << 20, "{memory:?}");
    compare_crowds(&plain, &optimized, 3, 10);
}
