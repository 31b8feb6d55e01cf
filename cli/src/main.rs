//! The `wits` command. Each subcommand is a module with its `Args` and its `run`.

mod check;
mod export;
mod failure;
mod import;
mod pick;
mod print;
mod problems;
mod run;
mod sim;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Checks, exports, imports and runs Wits projects.
#[derive(Parser)]
#[command(name = "wits", version)]
#[command(
    after_help = "Exit status: 0 fine, 1 the input has errors, 2 wrong usage. `wits-editor [FILE]` opens the editor."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Export(export::Args),
    Import(import::Args),
    Run(run::Args),
    Sim(sim::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Check(args) => check::run(args),
        Command::Export(args) => export::run(args),
        Command::Import(args) => import::run(args),
        Command::Run(args) => run::run(args),
        Command::Sim(args) => sim::run(args),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
