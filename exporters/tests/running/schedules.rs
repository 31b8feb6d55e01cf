//! Level of detail, and the deadlines that it wakes agents for.

use wits_runtime::{Agent, Cause, Outcome, Output, Pace, Scheduler};
use wits_sketch::{Sketch, machine};

use crate::game::Game;

const FRAME: f64 = 0.02;

/// Gives the agents that had a turn in one frame.
fn frame(scheduler: &mut Scheduler, agents: &mut [(Agent, Pace)], distance: f32) -> Vec<(usize, Cause)> {
    scheduler.begin_frame(FRAME);
    let turns = agents.iter_mut().enumerate().filter_map(|(index, (agent, pace))| {
        let turn = scheduler.turn(pace, agent, distance)?;
        agent.tick(turn.dt, &mut Output::new());
        Some((index, turn.cause))
    });
    turns.collect()
}

fn idlers(count: usize) -> Vec<(Agent, Pace)> {
    vec![(Game::started(&machine(&["A | do move_to(home)", "B", "A > B: on hit"])).agent, Pace::new()); count]
}

#[test]
fn far_agents_are_spread_evenly_and_lose_no_time() {
    let (mut scheduler, mut agents) = (Scheduler::new().level(50.0, 1.0).level(10.0, 0.2), idlers(200));
    assert_eq!(frame(&mut scheduler, &mut agents, 20.0).len(), 200);
    let counts: Vec<usize> = (0..100).map(|_| frame(&mut scheduler, &mut agents, 20.0).len()).collect();
    assert!(counts.iter().all(|count| (18..=22).contains(count)), "{counts:?}");
    assert_eq!(counts.iter().sum::<usize>(), 2000);
    assert_eq!((0..100).map(|_| frame(&mut scheduler, &mut agents, 50.0).len()).sum::<usize>(), 400);
    assert!(frame(&mut scheduler, &mut agents, 9.0).iter().map(|it| it.1).eq([Cause::Near; 200]));
    assert!(agents.iter().all(|(agent, _)| agent.time() == 4.04));
}

#[test]
fn a_budget_that_is_too_small_is_kept_and_shared_fairly() {
    let (mut scheduler, mut agents) = (Scheduler::new().level(10.0, 0.04).budget(7), idlers(70));
    let turns: Vec<_> = (0..100).map(|_| frame(&mut scheduler, &mut agents, 20.0)).collect();
    assert!(turns.iter().all(|turns| turns.len() == 7));
    let count = |index| turns.iter().flatten().filter(|it| it.0 == index).count();
    assert!((0..70).all(|index| (9..=11).contains(&count(index))));

    // Those that wait are served by a scheduler that takes its place, and when others in the queue have gone.
    agents.retain(|(_, pace)| pace.is_waiting());
    agents.truncate(14);
    for mut scheduler in [scheduler, Scheduler::new().level(10.0, 60.0).budget(7)] {
        let mut agents = agents.clone();
        let served: std::collections::BTreeSet<_> =
            (0..10).flat_map(|_| frame(&mut scheduler, &mut agents, 20.0)).map(|it| it.0).collect();
        assert_eq!(served.len(), 14);
    }
}

#[test]
fn an_event_or_a_report_wakes_an_agent_at_once_whatever_the_budget() {
    let (mut scheduler, mut agents) = (Scheduler::new().level(10.0, 1000.0).budget(1), idlers(5));
    let (hit, ticket) = (agents[0].0.brain().program().event("hit").unwrap(), agents[0].0.running().next().unwrap().1);
    agents[3].0.post(hit, &[]).unwrap();
    agents[4].0.report(ticket, Outcome::Done, &[]).unwrap();
    let mut next = || frame(&mut scheduler, &mut agents, 20.0);
    assert_eq!(next(), [(0, Cause::Interval), (3, Cause::News), (4, Cause::News)]);
    assert_eq!([next(), next(), next()], [vec![(1, Cause::Interval)], vec![(2, Cause::Interval)], vec![]]);
}

#[test]
fn an_agent_on_the_line_keeps_its_level() {
    let (mut scheduler, mut agents) = (Scheduler::new().level(10.0, 0.1).level(30.0, 1.0).margin(2.0), idlers(1));
    let levels = [10.5, 9.9, 10.1, 11.9, 12.0, 10.1, 31.0, 99.0, 30.5, 29.9, f32::NAN].map(|distance| {
        frame(&mut scheduler, &mut agents, distance);
        agents[0].1.level()
    });
    assert_eq!(levels, [1, 0, 0, 0, 1, 1, 1, 2, 2, 1, 0]);
}

#[test]
fn no_numbers_make_a_scheduler_panic() {
    let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e-9, 1.0, f32::MAX];
    let (mut random, mut agents) = (fastrand::Rng::with_seed(1), idlers(3));
    let mut any = || odd[random.usize(..odd.len())];
    for _ in 0..300 {
        let mut scheduler = Scheduler::new().level(any(), any()).level(any(), any()).margin(any()).budget(0);
        for (agent, pace) in (0..4).flat_map(|_| agents.clone()).collect::<Vec<_>>().iter_mut() {
            scheduler.begin_frame(any());
            assert!(scheduler.turn(pace, agent, any()).is_none_or(|turn| turn.dt >= 0.0));
        }
        frame(&mut scheduler, &mut agents, any());
    }
}

/// What an agent does in ten seconds and in which frame, and how many ticks that took.
fn diary(sketch: &Sketch, mut scheduler: Scheduler) -> (Vec<(usize, String)>, usize) {
    let (mut game, mut pace, mut ticks) = (Game::new(sketch), Pace::new(), 0);
    game.set("seen", true).set("gap", 1.25).start();
    let stories = (0..500).filter_map(|frame| {
        scheduler.begin_frame(FRAME);
        let turn = scheduler.turn(&mut pace, &game.agent, 20.0)?;
        ticks += 1;
        Some((frame, game.tick(turn.dt))).filter(|(_, story)| !story.is_empty())
    });
    (stories.collect(), ticks)
}

#[test]
fn a_sleeping_agent_meets_every_kind_of_deadline_in_the_same_frame_as_one_that_is_awake() {
    let between = |a: &str, arrow: &str| machine(&[a, "B", &format!("A > B: {arrow}"), "B > A: after 0.7 s"]);
    let running = || machine(&["A | do run Inner"]);
    let early_or_late = ["Early = do wait forever", "Late = do wait forever", "q > Early: yes", "q > Late: no"];
    let sketches = [
        between("A", "after gap * 2"),
        between("A", "after random(1, 2)"),
        between("A", "seen for 1.5 s"),
        between("A", "seen | cooldown 2 s"),
        between("A", "time_in_state >= 1 s and gap < time_in_state"),
        between("A", "time > 3 s"),
        between("A | entry start(slam, 2 s)", "ready(slam)"),
        between("A | entry start(slam, 2 s)", "remaining(slam) < 1 s"),
        between("A | entry send hit after 1.1 s", "on hit"),
        between("A | do send hit", "on hit"),
        between("A | do wait 0.9 s", "done"),
        between("A | do wait for hit at most 1.3 s", "failed"),
        between("A | do wait until time_in_state > 2 s", "done"),
        running().machine("Inner", &["C", "D", "C > D: after 2 s"]),
        running().tree("Inner", &[&["q = time_in_state < 4 s"], &early_or_late[..]].concat()),
        running().rules("Inner", wits_model::rules::Mode::Chain, &["late = time >= 5 s", "R = do say(\"x\") <- late"]),
    ];
    for (position, sketch) in sketches.iter().enumerate() {
        let (awake, (asleep, ticks)) =
            (diary(sketch, Scheduler::new()).0, diary(sketch, Scheduler::new().level(10.0, 1e6)));
        assert!(!awake.is_empty() && ticks < 40, "{position}: {ticks} ticks for {awake:?}");
        assert_eq!(asleep, awake, "{position}");
    }
    let mut game = Game::started(&sketches[10]);
    game.tick(0.25);
    assert_eq!((game.agent.next_deadline(), idlers(1)[0].0.next_deadline()), (Some(0.65), None));
}
