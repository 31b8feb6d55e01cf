//! Behaviour trees, as an outline.

use wits_model::behaviour::{Behaviour, Needs, Stem, Task, TaskKind};
use wits_model::{Body, Id, Order};

use crate::{Sketch, activity};

impl Sketch {
    /// One task to a line, under the last line that is indented less. A line is `[weight: ][Name = ]kind`, and a kind is
    /// `[reactive] sequence`, `[reactive] selector`, `random`, `parallel all|any|N`, `if condition`, `do activity`,
    /// `invert`, `repeat [N]`, `retry [N]`, `timeout time`, `cooldown time`, `always done` or `always fails`. A first line
    /// `once` makes the tree end with its root.
    pub fn behaviour(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut lines = lines.iter().map(AsRef::as_ref).peekable();
        let mut tree = Behaviour { once: lines.next_if_eq(&"once").is_some(), ..Behaviour::default() };
        let mut above: Vec<(usize, Id)> = Vec::new();
        for (n, line) in lines.enumerate() {
            let (indent, line) = (line.len() - line.trim_start().len(), line.trim_start());
            let (weight, line) = lead(line, ": ");
            let (name, line) = lead(line, " = ");
            let task = Task { name: name.to_owned(), ..Task::new(Order::nth(n), kind(line)) };
            above.retain(|(outer, _)| *outer < indent);
            if let Some((_, parent)) = above.last() {
                tree.stems.put(Stem { weight: weight.to_owned(), ..Stem::new(Order::nth(n), *parent, task.id) });
            }
            above.push((indent, task.id));
            tree.tasks.put(task);
        }
        self.graph(name, Body::Behaviour(tree))
    }
}

/// A first word that this sign follows, if there is one, and the rest.
fn lead<'a>(line: &'a str, sign: &str) -> (&'a str, &'a str) {
    line.split_once(sign).filter(|(word, _)| !word.contains(' ')).unwrap_or(("", line))
}

fn kind(line: &str) -> TaskKind {
    match line.split_once(' ').unwrap_or((line, "")) {
        ("sequence", "") | ("reactive", "sequence") => TaskKind::Sequence { reactive: line != "sequence" },
        ("selector", "") | ("reactive", "selector") => TaskKind::Selector { reactive: line != "selector" },
        ("random", "") => TaskKind::Random,
        ("parallel", "all") => TaskKind::Parallel { needs: Needs::All },
        ("parallel", "any") => TaskKind::Parallel { needs: Needs::Any },
        ("parallel", count) => TaskKind::Parallel { needs: Needs::AtLeast(count.parse().unwrap()) },
        ("if", code) => TaskKind::Condition(code.to_owned()),
        ("do", code) => TaskKind::Action(activity(code)),
        ("invert", "") => TaskKind::Invert,
        ("repeat", times) => TaskKind::Repeat(times.to_owned()),
        ("retry", times) => TaskKind::Retry(times.to_owned()),
        ("timeout", time) => TaskKind::Timeout(time.to_owned()),
        ("cooldown", time) => TaskKind::Cooldown(time.to_owned()),
        ("always", way @ ("done" | "fails")) => TaskKind::Force { fails: way == "fails" },
        _ => panic!("{line} is no task"),
    }
}
