//! The combinations of an experiment's grid. Each is only moves at the start of a run, so all share one export, and
//! any of their runs can be opened, rewound and kept like one that was played by hand.

use wits_model::Project;
use wits_model::experiment::{Axis, Experiment};
use wits_model::testing::{Act, Move, Take, Venue};

/// The step that a combination takes on each axis. The last axis changes fastest.
pub fn steps(experiment: &Experiment, combination: usize) -> Vec<usize> {
    let backwards = experiment.grid.iter().rev().scan(combination, |rest, axis| {
        let step = *rest % axis.steps();
        *rest /= axis.steps();
        Some(step)
    });
    backwards.collect::<Vec<_>>().into_iter().rev().collect()
}

/// Each axis, with what it is in a combination.
pub fn labels(project: &Project, experiment: &Experiment, combination: usize) -> Vec<(String, String)> {
    let (scene, axes) = (experiment.scene, experiment.grid.iter().zip(steps(experiment, combination)));
    axes.map(|(axis, step)| (axis.title(project, scene), axis.label(project, scene, step))).collect()
}

/// One run, at its longest.
pub fn take(experiment: &Experiment, combination: usize, seed: u32) -> Take {
    let varied = experiment.grid.iter().zip(steps(experiment, combination)).map(|(axis, step)| match axis {
        Axis::Setting { who, setting, values } => Act::Set { who: *who, setting: *setting, value: values[step] },
        Axis::Variants { who, variants } => Act::Vary { who: *who, variant: variants[step] },
        Axis::Drivers(drivers) => Act::Drive { driver: Some(drivers[step]) },
    });
    let mut acts: Vec<Act> =
        experiment.driver.map(|it| Act::Drive { driver: Some(it) }).into_iter().chain(varied).collect();
    // The player needs its brain before it can have a variant, and a setting wins over a variant.
    acts.sort_by_key(|act| (!matches!(act, Act::Drive { .. }), matches!(act, Act::Set { .. })));
    let moves = acts.into_iter().map(|act| Move { tick: 0, act }).collect();
    Take { venue: Venue::Scene(experiment.scene), seed, seconds: experiment.seconds, moves }
}
