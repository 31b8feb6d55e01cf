//! `wits samples`

use std::path::PathBuf;

use wits_project::{Sample, samples};

use crate::failure::Failure;
use crate::input::pick;
use crate::output::print;

/// Lists the built-in samples, or writes one as a project
#[derive(clap::Args)]
pub struct Args {
    /// The sample to write
    #[arg(requires = "output")]
    name: Option<String>,
    /// The .wits file to write it to
    #[arg(short, long, value_name = "OUT", requires = "name")]
    output: Option<PathBuf>,
}

pub fn run(Args { name, output }: Args) -> Result<(), Failure> {
    let Some((name, output)) = name.zip(output) else {
        return samples().iter().try_for_each(|it| print::result(format_args!("{:22} {}", it.name, it.description)));
    };
    let names: Vec<&str> = samples().iter().map(|sample| sample.name).collect();
    let sample = Sample::named(&name).ok_or_else(|| Failure::Usage(pick::unknown("sample", &name, &names)))?;
    if pick::extension(&output) != wits_project::EXTENSION {
        return Err(Failure::usage(&output, "A project's name must end in .wits."));
    } else if output.exists() {
        return Err(Failure::in_file(&output, "It is there already. Give the sample another name."));
    }
    wits_project::save(&output, &sample.project())?;
    print::message(format_args!("Wrote {}.", output.display()));
    Ok(())
}
