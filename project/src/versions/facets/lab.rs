//! The facets of experiments, and of stand-in players.

use wits_model::experiment::{Experiment, Unit};
use wits_model::scene::{Driver, Scene};
use wits_model::testing::{Move, Venue};
use wits_model::{Id, Project};

use super::{Described, titles};

pub(super) fn moves(moves: &[Move]) -> (&'static str, String) {
    let text = format!("{} (checksum {})", moves.len(), Id::derived(format!("{moves:?}").as_bytes()));
    ("moves", if moves.is_empty() { String::new() } else { text })
}

pub(super) fn driver(project: &Project, scene: Id, driver: Option<Driver>) -> (&'static str, String) {
    ("stand-in", driver.map(|it| it.name(project, scene).unwrap_or("?".to_owned())).unwrap_or_default())
}

pub(super) fn plays(scene: &Scene) -> impl Iterator<Item = Described> {
    scene.plays.ordered().into_iter().map(|play| {
        let facets = vec![("name", play.name.clone()), moves(&play.moves)];
        Described { within: Some(scene.id), ..Described::new(play.id, "recorded play", &play.name, facets) }
    })
}

pub(super) fn experiment(project: &Project, experiment: &Experiment) -> Described {
    fn lines<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
        items.iter().map(line).collect::<Vec<_>>().join("\n")
    }
    let (scene, tuning) = (experiment.scene, &experiment.tuning);
    let grid = lines(&experiment.grid, |axis| {
        let steps: Vec<String> = (0..axis.steps()).map(|step| axis.label(project, scene, step)).collect();
        format!("{}: {}", axis.title(project, scene), steps.join(", "))
    });
    let targets = lines(&tuning.targets, |it| {
        let unit = if let Unit::Named(unit) = it.measure.unit(project) { unit } else { "of the runs".to_owned() };
        format!("{}: {} ± {} {unit}", it.measure.title(project, scene), it.value, it.within).trim_end().to_owned()
    });
    let facets = vec![
        ("name", experiment.name.clone()),
        ("scene", titles(project, [scene])),
        driver(project, scene, experiment.driver),
        ("runs", experiment.runs.to_string()),
        ("length", format!("{} s", experiment.seconds)),
        ("endings", lines(&experiment.ends, |it| it.clause(project, scene))),
        ("measures", lines(&experiment.measures, |it| it.title(project, scene))),
        ("expectations", lines(&experiment.expectations, |it| it.sentence(project, Venue::Scene(scene)))),
        ("grid", grid),
        ("targets", targets),
        (
            "knobs",
            lines(&tuning.knobs, |it| format!("{} from {} to {}", it.title(project), it.range.min, it.range.max)),
        ),
        ("tuned agent", tuning.who.and_then(|who| Venue::Scene(scene).agent_name(project, who)).unwrap_or_default()),
    ];
    Described::new(experiment.id, "experiment", &experiment.name, facets)
}
