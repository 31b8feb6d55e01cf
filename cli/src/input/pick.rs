//! Reading what the arguments name: a brain, a graph, a scene or a format.

use std::path::Path;

use crate::failure::Failure;

/// The most names that a message lists.
const LISTED: usize = 12;

/// The item that an option such as `--brain` names, or without that option the first. `noun` is the option's name.
pub fn named<'a, T>(
    file: &Path,
    noun: &str,
    wanted: Option<&str>,
    items: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, Failure> {
    let mut others = Vec::new();
    for (name, item) in items {
        if wanted.is_none_or(|wanted| wanted == name) {
            return Ok(item);
        }
        others.push(name);
    }
    Err(match wanted.filter(|_| !others.is_empty()) {
        Some(wanted) => Failure::usage(file, unknown(noun, wanted, &others)),
        None => Failure::in_file(file, format!("It has no {noun}. Add one in the editor.")),
    })
}

/// Says that a name is not among the known ones, and which of them may have been meant.
pub fn unknown(noun: &str, name: &str, known: &[&str]) -> String {
    let way_out = match wits_model::nearest(name, known.iter().copied()) {
        Some(near) => format!(" Did you mean {near}?"),
        None if known.is_empty() => String::new(),
        None if known.len() > LISTED => format!(" Use one of: {}, and others.", known[..LISTED].join(", ")),
        None => format!(" Use one of: {}.", known.join(", ")),
    };
    format!("There is no {noun} called \"{name}\".{way_out}")
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
