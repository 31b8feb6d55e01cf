//! `wits run`

mod input;
mod line;
mod script;
pub mod values;

use std::path::{Path, PathBuf};

use input::Input;
use line::Line;
use script::Script;
use wits_runtime::{Output, Program};

use crate::failure::Failure;
use crate::input::{open, pick};
use crate::output::print;

const EXAMPLE: &str = r#"Each line of input is one tick, and every key is optional:
  {"dt": 0.1, "set": {"health": 20}, "events": ["hit"], "done": ["move_to"], "failed": [], "stop": false}
"ask": ["influenza"] asks for facts backwards, after the tick.
"variant": "Veteran", or "blend": {"from": "Rookie", "to": "Veteran", "share": 0.3}, writes settings.
"unlearn": true puts learned weights back.
One JSON line is printed after the start, and one after each tick."#;

/// Steps one agent with no world, from JSON lines to JSON lines
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// A .wits project, or a .witsb export that is not stripped
    file: PathBuf,
    /// The brain to run [default: the first]
    #[arg(long, value_name = "NAME")]
    brain: Option<String>,
    /// The variant whose settings it starts with [default: the designer's own]
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// Decides every random draw
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The file of ticks [default: standard input]
    #[arg(long, value_name = "STEPS")]
    script: Option<PathBuf>,
}

pub fn run(Args { file, brain, variant, seed, script }: Args) -> Result<(), Failure> {
    let program = load(&file)?;
    let brains = program.brains().map(|brain| (program.name(brain.id()).unwrap_or_default(), brain));
    let mut agent = pick::named(&file, "brain", brain.as_deref(), brains)?.agent(seed);
    let variant = variant.map(|name| input::variant(&program, &name)).transpose();
    let variant = variant.map_err(|message| Failure::usage(&file, message))?;
    agent.set_variant(variant).map_err(|error| Failure::in_file(&file, error))?;
    let mut script = Script::open(script.as_deref())?;

    let mut output = Output::new();
    agent.start(&mut output);
    print::result(Line::new(&program).with(&output).about(&agent))?;
    while let Some(tick) = script.next_tick()? {
        let warnings = Input::give(&program, &mut agent, &tick).map_err(|message| script.error(message))?;
        warnings.into_iter().for_each(|warning| script.warn(warning));
        agent.tick(tick.dt, &mut output);
        let mut line = Line::new(&program).with(&output);
        if tick.stop {
            agent.stop(&mut output);
            line = line.with(&output);
        }
        let mut line = line.about(&agent);
        for fact in &tick.ask {
            line["proofs"][fact] = line::proof(&program, &agent, fact).map_err(|message| script.error(message))?;
        }
        print::result(line)?;
    }
    Ok(())
}

/// A project runs as the bytes that it would export.
fn load(file: &Path) -> Result<Program, Failure> {
    match Program::load_whole(&open::bytes_of(file, "run")?).map_err(|error| Failure::in_file(file, error))? {
        program if program.has_names() => Ok(program),
        _ => Err(Failure::in_file(file, "This export has no names to run it by. Export it again without --strip.")),
    }
}
