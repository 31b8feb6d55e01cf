//! Where the bytes of an export go.

use wits_runtime::tools::format::{self, Id, Labels, Logic, encoded_size};
use wits_runtime::{LoadError, Program};

/// Some of a file's bytes. If it has parts, theirs add up to its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub name: String,
    pub bytes: usize,
    /// How many things are in it, where that means something.
    pub count: Option<usize>,
    pub parts: Vec<Share>,
}

/// A section's tag and length.
const SECTION_HEAD: usize = 5;

impl Share {
    fn new(name: &str, bytes: usize, count: Option<usize>) -> Self {
        Self { name: name.to_owned(), bytes, count, parts: Vec::new() }
    }

    fn sum(name: &str, parts: Vec<Self>) -> Self {
        let bytes = parts.iter().map(|part| part.bytes).sum();
        Self { parts, ..Self::new(name, bytes, None) }
    }

    /// `rest` names whatever the parts leave over.
    fn split(name: &str, bytes: usize, mut parts: Vec<Self>, rest: &str) -> Self {
        parts.retain(|part| part.bytes > 0);
        parts.insert(0, Self::new(rest, bytes.saturating_sub(parts.iter().map(|part| part.bytes).sum()), None));
        Self::sum(name, parts)
    }
}

/// The header, then each section. `program` is what these bytes load as.
pub fn of(bytes: &[u8], program: &Program) -> Result<Vec<Share>, LoadError> {
    let (logic, labels) = format::decode(bytes)?;
    let sections = format::sections(bytes)?;
    // Of several sections of names, the loader keeps the last.
    let kept = sections.iter().rposition(|(tag, _)| *tag == format::LABELS);
    let sections = sections.iter().enumerate().map(|(position, (tag, content))| {
        let bytes = SECTION_HEAD + content.len();
        match &labels {
            _ if *tag == format::LOGIC => {
                Share::split("logic", bytes, of_logic(&logic, program), "options and lengths")
            }
            _ if *tag == format::VARIANTS => {
                let variants = logic.variants.iter();
                let parts =
                    variants.map(|it| Share::new(&title(program, it.id), encoded_size(it), Some(it.values.len())));
                Share::split("variants", bytes, parts.collect(), "lengths")
            }
            _ if *tag == format::LEARNERS => Share::new("nodes that learn", bytes, Some(logic.learners.len())),
            Some(labels) if kept == Some(position) => Share::split("labels", bytes, of_labels(labels), "lengths"),
            _ => Share::new(&format!("skipped section {tag:#04x}"), bytes, None),
        }
    });
    Ok(Share::split("", bytes.len(), sections.collect(), "header").parts)
}

macro_rules! tables {
    ($($name:literal $table:expr),+) => {
        vec![$(Share::new($name, $table.iter().map(encoded_size).sum(), Some($table.len()))),+]
    };
}

fn of_logic(logic: &Logic, program: &Program) -> Vec<Share> {
    let mut vocabulary = tables!(
        "choices" logic.choices, "values" logic.values, "lists" logic.lists, "timers" logic.timers,
        "events" logic.events, "actions" logic.actions, "formulas" logic.formulas
    );
    vocabulary.retain(|share| share.bytes > 0);
    let graphs =
        logic.graphs.iter().map(|it| Share::new(&title(program, it.id), encoded_size(it), Some(it.body.size())));
    let groups = [Share::sum("vocabulary", vocabulary), Share::sum("graphs", graphs.collect())];
    groups.into_iter().chain(tables!("texts" logic.texts, "brains" logic.brains)).collect()
}

fn of_labels(labels: &Labels) -> Vec<Share> {
    tables!("names" labels.names, "conditions as typed" labels.sources)
}

/// Its name, or in a stripped export its id.
pub fn title(program: &Program, id: impl Into<Id>) -> String {
    let id = u64::from(id.into());
    program.name(id).map_or_else(|| format!("{id:012x}"), str::to_owned)
}
