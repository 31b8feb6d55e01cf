use wits_lab::tune::{Change, Options, Tuned, tune};
use wits_lab::{LabError, Progress};
use wits_model::experiment::{Knob, Measure, Target};
use wits_model::{Analysis, Edit, Id, Range, VariantValue};
use wits_sketch::{Sketch, machine};

use crate::trials::{BOT, Trial, on_threads};

fn knob(of: Id, min: f32, max: f32) -> Knob {
    Knob { of, range: Range { min, max } }
}

impl Trial {
    pub fn aiming_at(mut self, value: f32, within: f32) -> Self {
        self.experiment.tuning.targets.push(Target { measure: self.experiment.measures[0].clone(), value, within });
        self
    }

    pub fn moving(mut self, title: &str, min: f32, max: f32) -> Self {
        self.experiment.tuning.knobs.push(knob(self.sketch.id(title), min, max));
        self
    }

    pub fn tune(&self, seed: u32) -> Result<Tuned, LabError> {
        tune(
            self.project(),
            &self.experiment,
            &Options { seed, ..Options::new(self.project()) },
            &Progress::default(),
            |_| (),
        )
    }

    pub fn keeping(&self, tuned: &Tuned) -> Self {
        let stored = self.sketch.edited([Edit::PutExperiment(self.experiment.clone())]);
        let sketch =
            stored.edited(Change::new(&stored.project, &self.experiment, "Tuned").unwrap().edits(&tuned.values));
        Self { experiment: sketch.project.experiments.get(self.experiment.id).unwrap().clone(), sketch }
    }

    pub fn mean(&self, from: u32, to: u32) -> f64 {
        self.sweep().summaries(&self.run(from, to))[0].spreads[0].as_ref().unwrap().estimate.mean
    }
}

#[test]
fn the_duel_starts_far_off_and_is_tuned_to_70_percent_on_seeds_that_it_never_saw() {
    let duel = Trial::duel();
    let tuned = duel.tune(0).unwrap();
    let (before, after) = (tuned.checks[0].before.unwrap(), tuned.checks[0].after.unwrap());
    assert!(
        before.mean < 0.2 && after.runs == 1000 && (after.mean - 0.7).abs() <= 0.05 && tuned.is_met(),
        "{:?}",
        tuned.checks
    );
    let kept = duel.keeping(&tuned);
    assert_eq!(Analysis::of(kept.project()).problems(), []);
    let elsewhere = kept.mean(50_000, 51_000);
    assert!((elsewhere - 0.7).abs() <= 0.05, "{elsewhere}");
}

#[test]
fn a_weight_ends_where_the_odds_say_whatever_the_searchs_luck() {
    let trial = Trial::coin("0.2", "3").aiming_at(0.7, 0.05).moving("Toss → Heads", 0.0, 20.0);
    for seed in 0..6 {
        let weight = trial.tune(seed).unwrap().values[0];
        assert!((weight / (weight + 3.0) - 0.7).abs() < 0.05, "{weight} with seed {seed}");
    }
}

#[test]
fn two_targets_are_met_at_once_and_threads_change_nothing() {
    let lines = [
        "Toss | chance",
        "Heads",
        "Tails",
        "Toss > Heads: 1 | steps tries = random(0, alarm)",
        "Toss > Tails: 1 | steps tries = alarm",
    ];
    let mut trial = Trial::of(machine(&lines), 0.02);
    let tries =
        Measure::Value { who: Some(BOT), of: trial.sketch.id("tries"), gist: wits_model::experiment::Gist::Last };
    trial.experiment.measures.push(Measure::Whether(trial.is_in("Heads")));
    let mut trial = trial.aiming_at(0.2, 0.08).moving("alarm", 0.0, 100.0).moving("Toss → Tails", 1.0, 9.0);
    trial.experiment.tuning.targets.push(Target { measure: tries, value: 36.0, within: 4.0 });
    let tuned = on_threads(1, || trial.tune(3)).unwrap();
    let (alarm, heads) = (tuned.values[0], 1.0 / (1.0 + tuned.values[1]));
    assert!(
        tuned.is_met() && (heads - 0.2).abs() < 0.08 && (alarm * (1.0 - heads / 2.0) - 36.0).abs() < 4.0,
        "{:?}",
        tuned.values
    );
    assert_eq!(tuned.moved.dials()[0].range, Range { min: 10.0, max: 60.0 });
    assert_eq!(on_threads(3, || trial.tune(3)).unwrap(), tuned);
}

#[test]
fn a_target_out_of_reach_is_missed_at_the_edge_of_the_range() {
    let tuned = Trial::coin("1", "9").aiming_at(0.7, 0.05).moving("Toss → Heads", 0.5, 3.0).tune(0).unwrap();
    assert!(
        !tuned.is_met() && (2.5..=3.0).contains(&tuned.values[0]) && tuned.generations.len() == 30,
        "{:?}",
        tuned.values
    );
}

#[test]
fn the_change_is_what_was_checked_and_leaves_everyone_else_as_they_were() {
    let mut trial = Trial::coin("0.2", "alarm").aiming_at(0.4, 0.1).moving("Toss → Heads", 0.0, 30.0);
    trial.sketch = trial.sketch.variant("Jumpy", &[("alarm", VariantValue::Number(20.0))]);
    let (scene, jumpy) = (trial.project().scenes.ordered()[0].clone(), trial.sketch.id("Jumpy"));
    let wearing =
        |sketch: &Sketch| sketch.edited([scene.changed(|it| it.agents.rewrite(|it| it.variant = Some(jumpy)))]);
    trial.sketch = wearing(&trial.sketch);
    let tuned = trial.tune(0).unwrap();
    let mut kept = trial.keeping(&tuned);
    assert_eq!(kept.mean(0, 1000), tuned.checks[0].after.unwrap().mean);

    let [weight, alarm] = ["heads_weight", "alarm"].map(|name| kept.sketch.id(name));
    let values = [(weight, VariantValue::Number(tuned.values[0])), (alarm, VariantValue::Number(20.0))];
    assert_eq!(kept.project().variants.get(kept.sketch.id("Tuned")).unwrap().values, values.into());
    assert_eq!(kept.experiment.tuning.knobs, [knob(weight, 0.0, 30.0)]);
    assert_eq!(Change::new(kept.project(), &kept.experiment, "Again").unwrap().moved().dials()[0].was, tuned.values[0]);
    kept.sketch = wearing(&kept.sketch);
    assert_eq!(kept.run(0, 300).combinations, trial.run(0, 300).combinations);
}

#[test]
fn those_that_are_spawned_are_tuned_through_their_kind() {
    use wits_model::scene::{Cue, Impact, Kind, Nature, Party, Physique};
    let mut trial = Trial::coin("0.2", "3").aiming_at(0.6, 0.1).moving("Toss → Heads", 0.0, 20.0);
    let physique = Physique { brain: Some(trial.project().brains.ordered()[0].id), ..Physique::default() };
    let kind = Kind::new("Imp", Default::default(), Nature::Body(physique));
    let spawn = Impact::Spawn { kind: kind.id, count: 1 }.on(Party::Tagged(String::new()));
    let scene = trial.project().scenes.ordered()[0].changed(|scene| {
        scene.agents.remove(BOT);
        scene.cues.put(Cue::new(Default::default(), 0.0, vec![spawn]));
    });
    trial.sketch = trial.sketch.edited([Edit::PutKind(kind), scene]);
    let tuned = trial.tune(0).unwrap();
    assert!(tuned.is_met() && tuned.checks[0].before.unwrap().mean < 0.1, "{:?}", tuned.checks);
}

#[test]
fn what_cannot_be_tuned_is_refused_with_its_cause() {
    let coin = || Trial::coin("1", "gap + 1");
    let cases = [
        (coin().moving("Toss → Heads", 0.0, 1.0), "no target"),
        (coin().aiming_at(0.5, 0.1), "Nothing is marked"),
        (coin().aiming_at(70.0, 5.0).moving("Toss → Heads", 0.0, 1.0), "from 0% to 100%"),
        (coin().aiming_at(0.5, 0.0).moving("Toss → Heads", 0.0, 1.0), "tolerance over 0"),
        (coin().aiming_at(0.5, 0.1).moving("Toss → Heads", 2.0, 2.0), "no room to move"),
        (coin().aiming_at(0.5, 0.1).moving("alarm", 70.0, 80.0), "no room to move"),
        (coin().aiming_at(0.5, 0.1).moving("alarm", 10.0, 20.0), "has a brain that reads alarm"),
        (coin().aiming_at(0.5, 0.1).moving("Toss → Heads", 0.0, 1.0).moving("Toss → Heads", 0.0, 2.0), "marked twice"),
        (coin().aiming_at(0.5, 0.1).moving("Toss → Tails", 0.0, 1.0), "cannot run"),
    ];
    for (trial, cause) in cases {
        let reason = trial.tune(0).unwrap_err().to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}
