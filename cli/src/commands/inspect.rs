//! `wits inspect`

use std::path::PathBuf;

use serde_json::{Value, json};
use wits_exporters::sizes::{self, Share};
use wits_runtime::Program;

use crate::failure::Failure;
use crate::input::open;
use crate::output::print;

/// Shows where the bytes of an export go, and how large its agents are
#[derive(clap::Args)]
pub struct Args {
    /// A .witsb export, or a .wits project to measure the export of
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> Result<(), Failure> {
    let bytes = open::bytes_of(&file, "inspected")?;
    let program = Program::load(&bytes).map_err(|error| Failure::in_file(&file, error))?;
    let sections = sizes::of(&bytes, &program).map_err(|error| Failure::in_file(&file, error))?;
    let fingerprint = format!("{:016x}", program.fingerprint());
    let brains = program.brains().map(|brain| (sizes::title(&program, brain.id()), brain));
    if json {
        let brains = brains.map(|(name, brain)| {
            json!({"name": name, "id": format!("{:012x}", brain.id()), "agent_bytes": brain.agent_bytes()})
        });
        return print::result(json!({
            "file": file.display().to_string(),
            "bytes": bytes.len(),
            "stripped": !program.has_names(),
            "fingerprint": fingerprint,
            "sections": Vec::from_iter(sections.iter().map(as_json)),
            "brains": Vec::from_iter(brains),
        }));
    }
    let stripped = if program.has_names() { "" } else { ", stripped" };
    let size = print::counted(bytes.len(), "byte");
    print::result(format_args!("{}: {size}{stripped}, fingerprint {fingerprint}", file.display()))?;
    print::result("\n   Bytes   Share")?;
    sections.iter().try_for_each(|section| as_rows(section, bytes.len(), 0))?;
    print::result("\n   Bytes in each agent")?;
    brains.into_iter().try_for_each(|(name, brain)| print::result(format_args!("{:8}  {name}", brain.agent_bytes())))
}

fn as_json(Share { name, bytes, count, parts }: &Share) -> Value {
    json!({"name": name, "bytes": bytes, "count": count, "parts": Vec::from_iter(parts.iter().map(as_json))})
}

fn as_rows(Share { name, bytes, count, parts }: &Share, total: usize, depth: usize) -> Result<(), Failure> {
    let (percent, indent) = (100.0 * *bytes as f64 / total as f64, "  ".repeat(depth));
    let count = count.map(|count| format!(" ({count})")).unwrap_or_default();
    print::result(format_args!("{bytes:8}  {percent:5.1}%  {indent}{name}{count}"))?;
    parts.iter().try_for_each(|part| as_rows(part, total, depth + 1))
}
