//! Evolving a net's weights toward an experiment's target.

use wits_lab::Progress;
use wits_lab::net::Shape;
use wits_lab::tune::{Options, Tuned, tune};
use wits_model::experiment::{Gist, Knob, Measure};
use wits_model::tree::Decides;
use wits_model::{Analysis, Body, EntryKind, Variable};
use wits_sketch::Sketch;

use crate::nets_again::drawn;
use crate::trials::{BOT, Trial, on_threads};

/// Each run deals two numbers, and the net scores 1 by calling whether just one is high. Guessing scores a half.
fn calling_game() -> Trial {
    let memory = || EntryKind::Memory(Variable::number(0.0));
    let outputs = [
        ("One", "if (a > 50) != (b > 50)\n  tries = 1\nend"),
        ("Not one", "if (a > 50) == (b > 50)\n  tries = 1\nend"),
    ];
    let mut body = drawn(&["a > 50", "b"], 4, &outputs);
    if let Body::Net(net) = &mut body {
        net.decides = Decides::Once;
    }
    let dealer = ["Deal | entry a = random(0, 100)\nb = random(0, 100) | do run Caller"];
    let sketch = Sketch::new().entry("a", memory()).entry("b", memory()).machine("Game", &dealer).graph("Caller", body);
    let mut trial = Trial::of(sketch, 0.02);
    trial.experiment.measures.push(Measure::Value { who: Some(BOT), of: trial.sketch.id("tries"), gist: Gist::Last });
    trial.experiment.tuning.knobs.push(Knob::net(trial.sketch.id("Caller")));
    trial
}

fn briefly(trial: &Trial, generations: u32) -> Tuned {
    let options = Options { generations, ..Options::new(trial.project()) };
    tune(trial.project(), &trial.experiment, &options, &Progress::default(), |_| ()).unwrap()
}

#[test]
fn an_untrained_net_evolves_to_win_on_seeds_that_it_never_played() {
    let trial = calling_game().aiming_at(1.0, 0.02);
    let tuned = trial.tune(0).unwrap();
    let (before, after) = (tuned.checks[0].before.unwrap().mean, tuned.checks[0].after.unwrap().mean);
    // With no hidden layer at work, three quarters is the most.
    assert!((before - 0.5).abs() < 0.05 && after > 0.9 && tuned.is_a_success(), "{:?}", tuned.checks);

    let kept = trial.keeping(&tuned);
    assert!(!Analysis::of(kept.project()).has_errors() && kept.project().variants.is_empty());
    assert_eq!(kept.mean(0, 1000), after);
    assert!(kept.mean(70_000, 71_000) > 0.9);
    let [was, is] = [&trial, &kept].map(|it| Shape::of(crate::nets::net(it.project())));
    assert_eq!(was, is);

    let further = briefly(&kept, 2).checks[0].after.unwrap().mean;
    assert!(further > 0.88, "it starts from the weights that it has, yet fell to {further}");
}

#[test]
fn threads_change_nothing_and_weights_keep_to_their_range() {
    let mut trial = calling_game().aiming_at(1.0, 0.02);
    trial.experiment.tuning.knobs[0].range = wits_model::Range { min: -0.5, max: 0.75 };
    let tuned = on_threads(1, || briefly(&trial, 3));
    assert_eq!(on_threads(3, || briefly(&trial, 3)), tuned);
    assert!(tuned.values.len() == 4 * 3 + 2 * 5 && tuned.values.iter().all(|it| (-0.5..=0.75).contains(it)));
}

#[test]
fn a_search_that_is_hurried_ends_as_a_shorter_one_would() {
    let (trial, progress) = (calling_game().aiming_at(1.0, 0.02), Progress::default());
    let hurried =
        tune(trial.project(), &trial.experiment, &Options::new(trial.project()), &progress, |_| progress.hurry());
    assert_eq!(hurried.unwrap(), briefly(&trial, 2));
}

#[test]
fn a_measure_that_the_net_cannot_sway_is_no_success() {
    let mut trial = calling_game();
    trial.experiment.measures[0] = Measure::Value { who: Some(BOT), of: trial.sketch.id("a"), gist: Gist::Last };
    assert!(!briefly(&trial.aiming_at(90.0, 1.0), 2).is_a_success());
}

#[test]
fn what_cannot_evolve_is_refused_with_its_cause() {
    let game = || calling_game().aiming_at(1.0, 0.02);
    let other = |body: Body| {
        let mut trial = game();
        trial.sketch = trial.sketch.graph("Other", body);
        trial.experiment.tuning.knobs = vec![Knob::net(trial.sketch.id("Other"))];
        trial
    };
    let mut cramped = game();
    cramped.experiment.tuning.knobs[0].range.max = -10.0;
    let cases = [
        (game().moving("alarm", 10.0, 20.0), "A net evolves by itself"),
        (other(drawn(&["seen"], 0, &[("Idle", "")])), "Nobody in Room runs Other"),
        (other(drawn(&[], 0, &[("Idle", "")])), "at least one input"),
        (cramped, "no room to move"),
    ];
    for (trial, cause) in cases {
        let reason = trial.tune(0).unwrap_err().to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}
