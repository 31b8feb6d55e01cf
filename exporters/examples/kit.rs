//! Writes the exports and bindings that the C and C# tests play, into the folder that it is given.

#[path = "../tests/bindings/kit.rs"]
mod kit;

use std::path::PathBuf;

use wits_exporters::{Format, Names, export_as};
use wits_model::Body;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give the folder to write into")?);
    let first = kit::first();

    let (mut cut, hunt) = (kit::shuffled(&first), first.id("Hunt"));
    if let Some(Body::Machine(machine)) = cut.project.graphs.get_mut(first.id("Hunting")).map(|graph| &mut graph.body) {
        machine.states.remove(hunt);
        machine.arrows.retain(|arrow| arrow.source != Some(hunt) && !arrow.targets.contains(&hunt));
    }
    let files = [
        ("kit", &first, Format::C, Names::Keep),
        ("kit", &first, Format::CSharp, Names::Keep),
        ("first", &first, Format::Binary, Names::Keep),
        ("shuffled", &kit::shuffled(&first), Format::Binary, Names::Strip),
        ("cut", &cut, Format::Binary, Names::Keep),
        ("broken", &kit::broken(&first), Format::Binary, Names::Strip),
    ];
    for (stem, sketch, format, names) in files {
        let bytes = export_as(&sketch.project, format, names, stem).map_err(|problems| format!("{problems:?}"))?;
        std::fs::write(folder.join(stem).with_extension(format.extension()), bytes)?;
    }
    Ok(())
}
