//! `wits distil`

use std::path::PathBuf;

use serde_json::json;
use wits_lab::net::{Likeness, Seat};
use wits_model::Id;

use crate::failure::Failure;
use crate::input::pick;
use crate::learning;
use crate::output::print;

/// Turns a neural net into a decision tree, and says how often the two agree
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// The net [default: the first]
    #[arg(long, value_name = "NAME")]
    net: Option<String>,
    /// The most questions on the way to a leaf [default: no limit, but only the 15 that matter most]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Write the project with the tree beside the net. It may be FILE [default: only print the tree]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Put the tree in the net's place, so that whatever ran the net runs the tree
    #[arg(long, requires = "output")]
    replace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, net, depth, output, replace, json }: Args) -> Result<(), Failure> {
    if let Some(output) = output.as_ref().filter(|it| pick::extension(it) != wits_project::EXTENSION) {
        return Err(Failure::usage(output, "The tree is kept in a project. End its name in .wits."));
    }
    let project = wits_project::open(&file)?;
    let net = learning::net::named(&file, &project, net.as_deref())?;
    let likeness = Likeness::of(&project, net, depth).map_err(|error| Failure::in_file(&file, error))?;
    if let Some(output) = output {
        // The same project always gives the same tree.
        Id::seed(Id::derived(wits_model::saved::write(&project).as_bytes()).to_bits());
        let addition = likeness.seated(&project, if replace { Seat::Instead } else { Seat::Beside });
        let edits = addition.map_err(|error| Failure::in_file(&file, error))?.edits;
        wits_project::save(&output, &project.edited(edits).map_err(|error| Failure::in_file(&file, error))?)?;
        print::message(format_args!("Wrote {}.", output.display()));
    }
    let (Likeness { tree, agreement, is_exhaustive, .. }, outline) = (&likeness, likeness.outline());
    if json {
        return print::result(json!({
            "net": project.name_of(net), "leaves": tree.leaves(), "depth": tree.depth(), "cases": agreement.rows,
            "exhaustive": is_exhaustive, "agreement": agreement.accuracy(), "outline": outline,
        }));
    }
    let (outline, size, agreement) = (outline.join("\n"), tree.size(), likeness.agreement_text());
    print::result(format_args!("{outline}\n\nTree: {size}\nAgrees with the net in {agreement}"))
}
