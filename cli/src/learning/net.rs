//! What `wits learn` and `wits teach` share for nets: their options, and what they print.

use std::path::Path;

use serde_json::{Value, json};
use wits_lab::net::{HeldOut, MOST_PASSES, Options, Report};
use wits_lab::{Contradiction, Examples, HoldOut, counted};
use wits_model::net::Net;
use wits_model::{GraphKind, Id, Project};

use super::contradictions_line;
use crate::failure::Failure;
use crate::input::pick;
use crate::output::numbers::rounded;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// For a net: the neurons in each hidden layer, with commas between them. 0 is no layer [default: 8]
    #[arg(long, value_name = "N,N", value_delimiter = ',', conflicts_with = "net")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=Net::MOST_WIDTH as i64))]
    hidden: Vec<u16>,
    /// For a net: how often training goes through the rows [default: from 5 to 1000, more for fewer rows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_PASSES)))]
    passes: Option<u32>,
    /// Train this net of the project again, on its own inputs and outputs
    #[arg(long, value_name = "NAME")]
    pub net: Option<String>,
}

impl Args {
    /// Refuses the options of one kind, where the other is learned.
    pub fn vet(&self, file: &Path, is_net: bool, shapes_a_tree: bool) -> Result<(), Failure> {
        let message = if is_net && shapes_a_tree {
            "--depth and --prune are for a tree. For a net, see --hidden and --passes.".to_owned()
        } else if !is_net && (!self.hidden.is_empty() || self.passes.is_some() || self.net.is_some()) {
            "--hidden, --passes and --net are for a net. Use --kind net.".to_owned()
        } else if self.hidden.len() > Net::MOST_HIDDEN_LAYERS {
            format!("A net has at most {} hidden layers. Give --hidden fewer.", Net::MOST_HIDDEN_LAYERS)
        } else {
            return Ok(());
        };
        Err(Failure::usage(file, message))
    }

    pub fn options(&self, hold_out: HoldOut) -> Options {
        let given = self.hidden.iter().filter(|width| **width > 0).map(|width| usize::from(*width));
        let hidden = if self.hidden.is_empty() { Options::default().hidden } else { given.collect() };
        Options { hidden, passes: self.passes, seed: hold_out.seed, hold_out }
    }

    /// The net to train again, if one is named.
    pub fn again(&self, file: &Path, project: &Project) -> Result<Option<Id>, Failure> {
        self.net.as_deref().map(|name| named(file, project, Some(name))).transpose()
    }
}

/// With no name, the first.
pub fn named(file: &Path, project: &Project, name: Option<&str>) -> Result<Id, Failure> {
    let nets = project.graphs.ordered().into_iter().filter(|graph| graph.body.kind() == GraphKind::Net);
    pick::named(file, "net", name, nets.map(|graph| (graph.name.as_str(), graph.id)))
}

pub fn json(examples: &Examples, report: &Report, remarks: &[String]) -> Value {
    let held_out = report.held_out.map(|HeldOut { score, guessing, repeats }| {
        let (accuracy, guessing) = (rounded(score.accuracy()), rounded(guessing.accuracy()));
        json!({"rows": score.rows, "accuracy": accuracy, "guessing": guessing, "repeats": repeats})
    });
    let short = |number: f32| rounded(number.into());
    let point = |it: &wits_lab::net::Loss| json!({"passes": short(it.passes), "learned": short(it.learned), "held_out": it.held_out.map(short)});
    json!({
        "rows": report.given.rows,
        "layers": report.widths,
        "passes": report.passes,
        "accuracy": rounded(report.given.accuracy()),
        "held_out": held_out,
        "loss": report.curve.iter().map(point).collect::<Vec<_>>(),
        "contradictions": report.contradictions.iter().map(Contradiction::rows).collect::<Vec<_>>(),
        "warnings": ([&examples.remarks[..], remarks].concat()),
    })
}

pub fn text(report: &Report) -> String {
    let mut lines = vec![format!("Net: {}", report.size())];
    if let [first, .., last] = &report.curve[..] {
        let passes = counted(report.passes as usize, "pass", "passes");
        let held_out = last.held_out.map(|loss| format!(", and {loss:.3} on rows held out")).unwrap_or_default();
        lines.push(format!("Loss: {:.3} bits at first, {:.3} after {passes}{held_out}", first.learned, last.learned));
    }
    lines.push(format!("Right on the rows given: {}", report.given));
    if let Some(held_out) = report.held_out {
        lines.push(format!("Right on rows held out: {}", held_out.score));
        lines.extend(held_out.caveats(report.given).map(|sentence| format!("  {sentence}")));
    }
    lines.push(contradictions_line(&report.contradictions));
    lines.join("\n")
}
