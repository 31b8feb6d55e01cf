//! Steps and activities as lines on a card.

use wits_model::language::GraphUse;
use wits_model::{Activity, EntryKind, Id, Project};

use crate::{Line, Tone};

const MOST_LINES: usize = 6;

pub(super) fn activity(project: &Project, activity: &Activity) -> Vec<Line> {
    let mut lines = Vec::new();
    for text in shown(&activity.code, MOST_LINES) {
        let Some(GraphUse { graph, arguments }) = GraphUse::of(project, &text) else {
            lines.push(Line::new(&text, Tone::Activity));
            continue;
        };
        let kind = graph.body.kind();
        let indent = &text[..text.len() - text.trim_start().len()];
        lines.push(Line::new(&format!("{indent}{} {}", kind.tag(), graph.name), Tone::Runs(graph.id, kind)));
        for (parameter, argument) in arguments {
            let (value, tone) = match argument {
                Some(argument) => (argument.to_owned(), Tone::Activity),
                None => (
                    format!(
                        "{} (default)",
                        parameter.kind.variable().map(|it| it.starting_value(project)).unwrap_or_default()
                    ),
                    Tone::Remark,
                ),
            };
            lines.push(Line::new(&format!("{indent}  {}: {value}", parameter.name), tone));
        }
        lines.extend(
            own_memory(project, graph.id).map(|memory| Line::new(&format!("{indent}  {memory}"), Tone::Remark)),
        );
    }
    if activity.committed {
        lines.push(Line::new("[committed]", Tone::Remark));
    }
    lines
}

/// Steps under a word such as `entry`.
pub(super) fn steps(word: &str, code: &str) -> Vec<String> {
    let lead = |line| if line == 0 { format!("{word}/") } else { " ".repeat(word.len() + 1) };
    shown(code, 3).iter().enumerate().map(|(line, text)| format!("{} {text}", lead(line))).collect()
}

pub(super) fn own_memory(project: &Project, graph: Id) -> Option<String> {
    let own = project.vocabulary.iter().filter(|entry| entry.owner == Some(graph));
    let mut memory: Vec<_> = own.filter(|entry| matches!(entry.kind, EntryKind::Memory(_))).collect();
    memory.sort_by_key(|entry| entry.order);
    listed("remembers", memory.into_iter().map(|entry| entry.name.as_str()))
}

pub(super) fn listed<'a>(verb: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let names: Vec<&str> = names.collect();
    (!names.is_empty()).then(|| format!("{verb} {}", names.join(", ")))
}

pub(super) fn shown(code: &str, most: usize) -> Vec<String> {
    let lines: Vec<&str> = code.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    let kept = if lines.len() > most { most - 1 } else { lines.len() };
    let rest = (kept < lines.len()).then(|| format!("… {} more lines", lines.len() - kept));
    lines[..kept].iter().map(|line| (*line).to_owned()).chain(rest).collect()
}
