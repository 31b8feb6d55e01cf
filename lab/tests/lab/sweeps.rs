use std::sync::Arc;

use wits_debugger::testing::Runner;
use wits_debugger::{MEMORY_LIMIT, Recording, Version, seconds};
use wits_lab::sweep::{Layer, Seeds, Sweep};
use wits_lab::{LabError, Progress};
use wits_model::experiment::{Axis, Experiment, Gist, Measure, Moment};
use wits_model::scene::{Driver, PLAYER};
use wits_model::testing::{Comparison, Demand, Expectation, Sign, Test, Venue};
use wits_model::{Analysis, Edit, Id, Order};
use wits_sketch::machine;

use crate::trials::{BOT, Trial, on_threads};

#[test]
fn each_sort_of_measure_gives_what_a_clockwork_agent_does() {
    let lines = [
        "Rest",
        "Work | entry tries += 1",
        "Never",
        "Rest > Work: after 1 s",
        "Work > Rest: after 0.5 s",
        "Rest > Never: seen",
    ];
    let mut trial = Trial::of(machine(&lines), 4.75);
    let (work, never, tries) = (trial.is_in("Work"), trial.is_in("Never"), trial.sketch.id("tries"));
    let often = Moment::Shows { who: Some(BOT), sign: Sign::Value { of: tries, is: Comparison::Exactly, number: 2.0 } };
    let value = |gist| Measure::Value { who: None, of: tries, gist };
    let expected = [
        (Measure::Whether(work.clone()), Some(1.0)),
        (Measure::Whether(never.clone()), Some(0.0)),
        (Measure::TimeUntil(work.clone()), Some(1.0)),
        (Measure::TimeUntil(never), None),
        (Measure::TimeIn(work.clone()), Some(1.5)),
        (Measure::Times(work), Some(3.0)),
        (Measure::Times(often.clone()), Some(1.0)),
        (Measure::TimeIn(often), Some(1.5)),
        (value(Gist::Last), Some(3.0)),
        (value(Gist::Least), Some(0.0)),
        (value(Gist::Most), Some(3.0)),
        (value(Gist::Mean), Some((1.5 + 2.0 * 1.5 + 3.0 * 0.75) / 4.75)),
        (Measure::Count { tag: "bot".to_owned(), gist: Gist::Mean }, Some(1.0)),
        (Measure::Whether(Moment::Wins { who: Some(BOT) }), Some(0.0)),
        (Measure::Length, Some(4.75)),
    ];
    trial.experiment.measures = expected.iter().map(|(measure, _)| measure.clone()).collect();
    let results = trial.run(0, 2);
    for (found, (measure, expected)) in results.combinations[0].runs[1].values.iter().zip(expected) {
        let is_near = found.zip(expected).map_or(*found == expected, |(a, b): (f64, f64)| (a - b).abs() < 0.02);
        assert!(is_near, "{measure:?} is {found:?}, and not {expected:?}");
    }
    let heat = &results.combinations[0].heat;
    let (own, counts) = (4 * heat.columns + 2, heat.layer(Layer::Agents));
    assert_eq!(
        (heat.metres, &*Layer::Agents.in_a_run(counts[own], 2), counts.iter().sum::<u64>()),
        (0.5, "4.75 s a run", counts[own])
    );
}

#[test]
fn a_run_that_is_opened_again_shows_what_was_measured_of_it() {
    let mut trial = Trial::duel();
    trial.experiment.grid = trial.project().experiments.ordered()[1].grid.clone();
    trial.experiment.measures.push(Measure::TimeUntil(Moment::Seen { who: PLAYER }));
    let (sweep, results, venue) = (trial.sweep(), trial.run(5, 8), Venue::Scene(trial.experiment.scene));
    let version = Arc::new(Version::build(trial.project(), &Analysis::of(trial.project()), venue).unwrap());
    let (champion, recover, mut wins) = (version.scene.agents.ordered()[0].id, trial.sketch.id("Recover"), [0, 0]);
    for (position, combination) in results.combinations.iter().enumerate() {
        let mut deaths = 0;
        for run in &combination.runs {
            let mut recording = Recording::of(version.clone(), &sweep.take(position, run), MEMORY_LIMIT);
            recording.finish();
            let (stage, diary) = (recording.world().stage(), recording.journal.diary(champion).unwrap());
            let [player, foe] = [PLAYER, champion].map(|who| stage.body(who).unwrap());
            let recovering = (1..=run.ticks).filter(|tick| diary.leaves_at(*tick) == [recover]).count();
            let has_won = player.is_alive() && !foe.is_alive();
            let expected = [
                has_won.into(),
                seconds(recording.played()),
                foe.health().into(),
                seconds(recovering as u32),
                seconds(1),
            ];
            assert!(
                run.values.iter().zip(expected).all(|(a, b)| (a.unwrap() - b).abs() < 1e-5),
                "{run:?}: {expected:?}"
            );
            assert!(recording.world_at(run.ticks - 1).stage().bodies.iter().all(|body| body.is_alive()));
            wins[usize::from(has_won)] += 1;
            deaths += stage.bodies.iter().filter(|body| !body.is_alive()).count() as u64;
        }
        assert_eq!(combination.heat.layer(Layer::Deaths).iter().sum::<u64>(), deaths);
    }
    assert!(wins[0] > 5 && wins[1] > 5, "{wins:?}");
}

#[test]
fn neither_threads_nor_shards_change_a_result() {
    let mut trial = Trial::duel();
    trial.experiment.grid = trial.project().experiments.ordered()[2].grid.clone();
    let (whole, sweep) = (on_threads(1, || trial.run(10, 30)), trial.sweep());
    assert_eq!(on_threads(5, || trial.run(10, 30)), whole);
    let [a, b, c] = [(10, 11), (11, 24), (24, 30)].map(|(from, to)| trial.run(from, to));
    assert_eq!(sweep.merge(vec![c.clone(), a.clone(), b.clone()]), Ok(Some(whole)));

    let refusal = |shards: Vec<_>| sweep.merge(shards).map_err(|it| format!("{}: {it}", it.shard)).unwrap_err();
    assert!(refusal(vec![c.clone(), a.clone()]).starts_with("0: No shard has the seeds 11..24"));
    assert!(refusal(vec![a.clone(), b.clone(), b.clone()]).starts_with("2: Another shard has the seeds 11..24"));
    let mut short = b.clone();
    short.combinations[1].runs[3].values.pop();
    assert!(refusal(vec![a.clone(), short]).starts_with("1: It is damaged"));
    for (measure, value) in [(0, Some(2.0)), (0, Some(0.5)), (1, Some(1e300))] {
        let mut odd = b.clone();
        odd.combinations[0].runs[0].values[measure] = value;
        assert!(refusal(vec![odd]).starts_with("0: It is damaged"), "{value:?}");
    }
    trial.experiment.seconds = 5.0;
    assert!(refusal(vec![a, trial.run(11, 12)]).starts_with("1: It is of another experiment"));
}

#[test]
fn a_grid_plays_every_combination_as_if_it_had_been_edited_in() {
    let mut trial = Trial::coin("alarm", "gap + 20");
    let (alarm, brain) = (trial.sketch.id("alarm"), trial.project().brains.ordered()[0].id);
    let scene = trial.project().scenes.get(trial.experiment.scene).unwrap().clone();
    let edited = [10.0, 60.0].map(|value| {
        let own = scene.changed(|scene| scene.agents.rewrite(|agent| _ = agent.values.insert(alarm, value)));
        let trial = Trial { sketch: trial.sketch.edited([own]), experiment: trial.experiment.clone() };
        trial.run(0, 400).combinations.remove(0).runs
    });
    trial.sketch = trial.sketch.edited([scene.changed(|it| it.player = Some(Default::default()))]);
    let by_setting = Axis::Setting { who: None, setting: alarm, values: vec![10.0, 60.0] };
    trial.experiment.grid = vec![by_setting, Axis::Drivers(vec![Driver::Brain(brain); 3])];
    let (sweep, results) = (trial.sweep(), trial.run(0, 400));
    let runs: Vec<_> = results.combinations.iter().map(|it| edited.iter().position(|runs| *runs == it.runs)).collect();
    assert_eq!(runs, [0, 0, 0, 1, 1, 1].map(Some));
    assert_eq!(sweep.labels(3)[0], ("alarm".to_owned(), "60".to_owned()));
    for (combination, truth) in [(0, 10.0 / 30.0), (3, 60.0 / 80.0)] {
        let (low, high) =
            sweep.summaries(&results)[0].spreads[combination].as_ref().unwrap().estimate.interval.unwrap();
        assert!((low - 0.03..high + 0.03).contains(&truth) && high - low < 0.1, "{low} to {high}");
    }
}

#[test]
fn an_expectation_breaks_in_just_the_runs_that_would_fail_as_tests() {
    let mut trial = Trial::coin("1", "1");
    let [heads, tails] = ["Heads", "Tails"].map(|state| Sign::Part(trial.sketch.id(state)));
    let demands = [
        Demand::Never(heads.clone()),
        Demand::Always(heads.clone()),
        Demand::Reaches { sign: tails.clone(), within: 0.02 },
        Demand::InOrder(vec![Sign::Part(trial.sketch.id("Toss")), tails]),
    ];
    trial.experiment.expectations = demands.map(|demand| Expectation { who: Some(BOT), demand }).into();
    let (sweep, results, analysis) = (trial.sweep(), trial.run(0, 20), Analysis::of(trial.project()));
    let mut runner = Runner::new(trial.project(), &analysis);
    for run in &results.combinations[0].runs {
        let (take, expectations) = (sweep.take(0, run), trial.experiment.expectations.clone());
        let test = Test { id: Id::fresh(), order: Order::nth(0), name: String::new(), take, expectations };
        let failed: Vec<_> = runner.run(&test, || true).unwrap().failures.into_iter().map(|it| it.expected).collect();
        assert_eq!(run.incidents.iter().map(|it| it.what.clone()).collect::<Vec<_>>(), failed);
        assert_eq!(failed.len(), if run.values[0] == Some(1.0) { 3 } else { 1 });
    }
    assert_eq!((results.broken(), results.combinations[0].incidents().len()), (20, 4));
}

#[test]
fn a_rare_stuck_agent_and_a_rare_slow_run_are_named_by_their_seeds() {
    let lines = [
        "Toss | chance",
        "Stuck | do fail",
        "Busy | do wait random(0.4, 0.5)",
        "Done",
        "Toss > Stuck: 1",
        "Toss > Busy: 15",
        "Busy > Done: done",
    ];
    let mut trial = Trial::of(machine(&lines), 5.0);
    (trial.experiment.ends, trial.experiment.measures) = (vec![trial.is_in("Done")], vec![Measure::Length]);
    let results = trial.run(0, 100);
    let incidents = results.combinations[0].incidents();
    let stuck: Vec<(u32, f64)> = incidents[0].iter().map(|(run, _)| (run.seed, 5.0)).collect();
    assert!((2..15).contains(&stuck.len()) && incidents.len() == 1 && results.broken() == 0, "{incidents:?}");
    assert_eq!(incidents[0][0].1.what, "Bot is stuck in Stuck, whose activity has failed");
    let spread = trial.sweep().summaries(&results).remove(0).spreads.remove(0).unwrap();
    assert_eq!((spread.outliers, spread.histogram.iter().sum::<usize>()), (stuck, 100));
}

#[test]
fn what_is_asked_of_one_who_has_no_such_state_has_no_value() {
    let mut trial = Trial::coin("1", "0");
    let scene = trial.project().scenes.ordered()[0].changed(|it| it.player = Some(Default::default()));
    trial.sketch = trial.sketch.edited([scene]);
    let tails = |who| Moment::Shows { who: Some(who), sign: Sign::Part(trial.sketch.id("Tails")) };
    let measures =
        [BOT, PLAYER].map(|who| [Measure::Whether, Measure::TimeIn, Measure::Times].map(|it| it(tails(who))));
    trial.experiment.measures = measures.concat();
    assert_eq!(trial.run(0, 1).combinations[0].runs[0].values, [[Some(0.0); 3], [None; 3]].concat());
}

#[test]
fn names_stay_text_in_the_csv() {
    let mut trial = Trial::coin("1", "0");
    let scene = trial.project().scenes.get(trial.experiment.scene).unwrap();
    let renamed = scene.changed(|scene| scene.agents.rewrite(|agent| agent.name = "=A,\"1\"".to_owned()));
    trial.sketch = trial.sketch.edited([renamed]);
    let never = Moment::Shows { who: Some(BOT), sign: Sign::Dead };
    trial.experiment.measures = vec![Measure::Whether(never.clone()), Measure::TimeUntil(never)];
    let header = r#"seed,"'=A,""1"" is dead","Time until =A,""1"" is dead (s)",broken expectations,trouble"#;
    assert_eq!(trial.sweep().csv(&trial.run(3, 5)), format!("{header}\n3,0,,,\n4,0,,,\n"));
}

#[test]
fn what_cannot_run_is_refused_with_its_cause() {
    let Trial { sketch, experiment } = Trial::coin("1", "1");
    let refusal = |project: &wits_model::Project, experiment: &Experiment, seeds: u32| {
        let progress = Progress::default();
        progress.cancel();
        let sweep = Sweep::new(project, &Analysis::of(project), experiment);
        sweep.and_then(|it| it.run(Seeds::first(seeds), &progress)).unwrap_err()
    };
    let axis = |steps| Axis::Setting { who: None, setting: sketch.id("alarm"), values: vec![20.0; steps] };
    let beyond = Axis::Setting { who: None, setting: sketch.id("alarm"), values: vec![10.0, 61.0] };
    let cases = [
        (Experiment { grid: vec![axis(0)], ..experiment.clone() }, "varies alarm over nothing"),
        (Experiment { grid: vec![axis(300); 40], ..experiment.clone() }, "more than 400 combinations"),
        (Experiment { grid: vec![beyond], ..experiment.clone() }, "alarm to 61, outside its range of 10 to 60"),
        (Experiment { seconds: f32::NAN, ..experiment.clone() }, "at most 3600"),
        (Experiment { scene: BOT, ..experiment.clone() }, "scene has been deleted"),
        (Experiment { driver: Some(Driver::Play(BOT)), ..experiment.clone() }, "no longer there"),
        (experiment.clone(), "at most 2000000"),
    ];
    for (experiment, cause) in cases {
        let reason = refusal(&sketch.project, &experiment, u32::MAX).to_string();
        assert!(reason.contains(cause), "{reason}");
    }
    assert!(matches!(refusal(&sketch.project, &experiment, 1_000_000), LabError::Cancelled));

    let project =
        sketch.edited([Edit::PutExperiment(experiment.clone()), Edit::Remove(vec![sketch.id("Heads")])]).project;
    let analysis = Analysis::of(&project);
    let problem = analysis.problems().iter().find(|it| it.item == Some(experiment.id)).unwrap();
    let mended = project.edited(problem.fixes[0].edits.clone()).unwrap();
    assert_eq!(mended.experiments.get(experiment.id).unwrap().fault(&mended), None);
}
