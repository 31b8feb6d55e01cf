//! `wits tune`

use std::path::PathBuf;

use serde_json::{Value, json};
use wits_lab::counted;
use wits_lab::stats::{Estimate, amount};
use wits_lab::tune::{CHECK_SEEDS, Change, Check, Generation, MOST_GENERATIONS, Moved, Options, Tuned, tune};
use wits_model::experiment::Knob;

use crate::failure::Failure;
use crate::input::{labour, pick};
use crate::learning;
use crate::output::numbers::{estimate, unit};
use crate::output::print;

/// Moves an experiment's marked settings and weights, or evolves its marked net, toward its targets, and shows the change
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    labour: labour::Args,
    /// Keep the change, in this .wits project. It may be FILE [default: change nothing]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The variant to keep it as. One with this name is replaced [default: Tuned, or Tuned 2…]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// Evolve this net, in the place of what the experiment marks
    #[arg(long, value_name = "NAME", conflicts_with = "name")]
    net: Option<String>,
    /// Decides all of the search's luck
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u32,
    /// The most to breed. It stops sooner when it is sure [default: 30]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_GENERATIONS)))]
    generations: Option<u32>,
}

pub fn run(Args { labour, output, name, net, seed, generations }: Args) -> Result<(), Failure> {
    if let Some(output) = output.as_ref().filter(|it| pick::extension(it) != wits_project::EXTENSION) {
        return Err(Failure::usage(output, "The change is kept in a project. End its name in .wits."));
    }
    let (file, project) = (&labour.file, &wits_project::open(&labour.file)?);
    let mut experiments = project.experiments.ordered();
    experiments.sort_by_key(|it| it.tuning.targets.is_empty());
    let (experiment, usual) = (labour.pick(experiments.into_iter())?, Options::new(project));
    let mut experiment = experiment.clone();
    if net.is_some() {
        experiment.tuning.knobs = vec![Knob::net(learning::net::named(file, project, net.as_deref())?)];
    }
    let experiment = &experiment;
    let options =
        Options { seed, generations: generations.unwrap_or(usual.generations), name: name.unwrap_or(usual.name) };
    let failure = |error| labour::failure(file, project, error);
    let tuned = labour.work(None, |progress, bar| {
        let mut count = 0;
        tune(project, experiment, &options, progress, |Generation(means)| {
            count += 1;
            let unit = experiment.tuning.targets[0].measure.unit(project);
            let best = means[0].map_or("nothing".to_owned(), |it| amount(it, &unit));
            bar.set_message(format!("The best of generation {count} gives {best}."));
        })
    })?;
    let tuned = tuned.map_err(failure)?;
    let edits = Change::new(project, experiment, &options.name).map_err(failure)?.edits(&tuned.values);
    let changed = project.edited(edits).map_err(|error| Failure::in_file(file, error))?;
    let changes = wits_project::diff(project, &changed);
    if let Some(output) = output.as_ref().filter(|_| tuned.is_a_success()) {
        wits_project::save(output, &changed)?;
    }
    if labour.json {
        print::result(json(&tuned, &options, &changes))?;
    } else {
        lines(&tuned, &changes).into_iter().try_for_each(print::result)?;
    }
    if !tuned.is_a_success() {
        let (cause, way_out) = match tuned.moved {
            Moved::Dials(_) => ("A target was missed", "Widen the ranges, mark more, or give it more --generations."),
            Moved::Net { .. } => ("The net came no nearer", "Give it more --generations, or a finer measure."),
        };
        return Err(Failure::in_file(file, format!("{cause}, so nothing was written. {way_out}")));
    }
    if tuned.was_met() {
        print::warn(file, ["It was on target already, so this change is not needed."]);
    }
    print::message(output.map_or("Nothing was written. To keep it, add -o OUT.wits.".to_owned(), |it| {
        format!("Wrote {}.", it.display())
    }));
    Ok(())
}

fn lines(tuned: &Tuned, changes: &[String]) -> Vec<String> {
    let (generations, runs) =
        (counted(tuned.generations.len(), "generation", "generations"), counted(tuned.runs as usize, "run", "runs"));
    let mut lines = vec![format!(
        "Searched for {generations}, in {runs}. Checked on the seeds {CHECK_SEEDS}, which it never played:"
    )];
    for check @ Check { title, unit, .. } in &tuned.checks {
        let text = |it: Option<Estimate>| it.map_or("in no run".to_owned(), |it| it.text(unit));
        let verdict = match check.is_met() {
            true => "met",
            false if tuned.is_a_success() => "not met",
            false => "MISSED",
        };
        lines.push(format!(
            "\n{title}\n  target  {} ± {}: {verdict}",
            amount(check.target, unit),
            amount(check.within, unit)
        ));
        lines.push(format!("  before  {}\n  after   {}", text(check.before), text(check.after)));
    }
    let Moved::Dials(dials) = &tuned.moved else {
        lines.push(format!("\nThe change is to the net's {}.", counted(tuned.values.len(), "weight", "weights")));
        return lines;
    };
    lines.push("\nValues".to_owned());
    lines.extend(dials.iter().zip(&tuned.values).map(|(it, value)| format!("  {}: {} → {value}", it.title, it.was)));
    lines.push("\nThe change".to_owned());
    lines.extend(changes.iter().map(|change| format!("  {change}")));
    lines
}

fn json(tuned: &Tuned, options: &Options, changes: &[String]) -> Value {
    // Through its text, so that 0.7 stays 0.7.
    let exact = |number: f32| number.to_string().parse::<f64>().ok();
    let check = |it: &Check| {
        json!({
            "title": it.title, "unit": unit(&it.unit), "target": it.target, "within": it.within,
            "before": estimate(it.before), "after": estimate(it.after), "met": it.is_met(),
        })
    };
    let values = tuned.moved.dials().iter().zip(&tuned.values);
    let variant = matches!(tuned.moved, Moved::Dials(_)).then_some(&options.name);
    let values =
        values.map(|(dial, it)| json!({ "title": dial.title, "before": exact(dial.was), "after": exact(*it) }));
    json!({
        "met": tuned.is_met(), "nearer": tuned.is_nearer(), "variant": variant,
        "generations": tuned.generations.len(), "runs": tuned.runs,
        "check_seeds": CHECK_SEEDS, "targets": tuned.checks.iter().map(check).collect::<Vec<_>>(),
        "values": values.collect::<Vec<_>>(), "changes": changes,
    })
}
