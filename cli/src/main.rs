//! The `wits` command.
//!
//! From the lowest layer up: `failure` is how a command stops early, `output` what it prints, and `input` what its
//! arguments name. `learning` is shared by the commands that learn a graph. `commands` has the rest.

mod commands;
mod failure;
mod input;
mod learning;
mod output;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{
    check, diff, distil, export, import, inspect, learn, merge, run, samples, sim, sweep, teach, test, to_do, tune,
};
use crate::failure::Failure;
use crate::output::print;

/// Checks, exports, inspects, imports, learns, runs, tests, compares and merges Wits projects.
#[derive(Parser)]
#[command(name = "wits", version)]
#[command(
    after_help = "Exit status: 0 fine, 1 the input has errors or a test failed, 2 wrong usage. `wits-editor [FILE]` opens the editor."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Diff(diff::Args),
    #[command(alias = "distill")]
    Distil(distil::Args),
    Export(export::Args),
    Import(import::Args),
    Inspect(inspect::Args),
    Learn(learn::Args),
    Merge(merge::Args),
    Run(run::Args),
    Samples(samples::Args),
    /// Prints the JSON Schema of a .wits file
    Schema,
    Sim(sim::Args),
    Teach(teach::Args),
    Sweep(sweep::Args),
    Test(test::Args),
    Todo(to_do::Args),
    Tune(tune::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Check(args) => check::run(args),
        Command::Export(args) => export::run(args),
        Command::Import(args) => import::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Learn(args) => learn::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Distil(args) => distil::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Run(args) => run::run(args),
        Command::Samples(args) => samples::run(args),
        Command::Schema => print::result(wits_model::saved::schema().trim_end()),
        Command::Sim(args) => sim::run(args),
        Command::Teach(args) => teach::run(args),
        Command::Test(args) => test::run(args),
        Command::Todo(args) => to_do::run(args),
        Command::Sweep(args) => sweep::run(args),
        Command::Tune(args) => tune::run(args),
    };
    result.map_or_else(report, |()| ExitCode::SUCCESS)
}

/// Says why a command stopped, and gives its exit status.
fn report(failure: Failure) -> ExitCode {
    let (message, status) = match failure {
        Failure::Input(message) => (message, 1),
        Failure::Usage(message) => (message, 2),
        Failure::Unread => return ExitCode::SUCCESS,
    };
    print::message(format_args!("error: {message}"));
    ExitCode::from(status)
}
