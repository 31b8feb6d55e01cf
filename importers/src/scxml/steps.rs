//! Executable content as steps.

use roxmltree::Node;
use wits_model::{Id, limits};

use super::{Importer, data};
use crate::script::{Lines, Reason, branches};
use crate::xml::attribute;

/// Why an element gives no steps.
pub(super) enum Refusal {
    /// It has a meaning, which Wits cannot follow.
    Unsupported(Reason),
    /// The standard says that it fails: `error.execution` is raised, and the rest of its block is skipped.
    Fails(Reason),
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self::Unsupported(reason)
    }
}

fn note(text: &str) -> Lines {
    text.trim().lines().map(|line| format!("# {}", line.trim()).trim_end().to_owned()).collect()
}

impl<'a> Importer<'a> {
    /// The steps inside an element. What cannot run is kept on `item`.
    pub(super) fn block(&mut self, item: Id, holder: Node<'a, 'a>) -> Lines {
        self.sequence(item, holder.children().collect(), 0)
    }

    fn sequence(&mut self, item: Id, nodes: Vec<Node<'a, 'a>>, depth: usize) -> Lines {
        let (mut lines, mut failed) = (Lines::new(), false);
        for node in nodes {
            if node.is_comment() {
                lines.extend(note(node.text().unwrap_or_default()));
            } else if !node.is_element() || node.tag_name().name() == "editorinfo" {
                // Qt Creator draws inside any element. Other foreign elements here are custom actions, and are kept.
            } else if failed {
                self.keep(item, node, "a step before it always fails");
            } else {
                match self.step(item, node, depth) {
                    Ok(step) => lines.extend(step),
                    Err(Refusal::Unsupported(reason)) => self.keep(item, node, reason),
                    Err(Refusal::Fails(reason)) => {
                        self.keep(item, node, format!("{reason}, so it raises error.execution"));
                        lines.push(format!("raise {}", self.event("error.execution")));
                        failed = true;
                    }
                }
            }
        }
        lines
    }

    fn step(&mut self, item: Id, element: Node<'a, 'a>, depth: usize) -> Result<Lines, Refusal> {
        let (lines, attributes): (Lines, &[&str]) = match self.source.tag(element) {
            Some("raise") => {
                let event = attribute(element, "event").ok_or("it names no event".to_owned())?;
                (vec![format!("raise {}", self.event(event))], &["event"])
            }
            Some("log") => {
                let parts = ["label", "expr"].into_iter().filter_map(|name| attribute(element, name));
                (note(&format!("log {}", parts.collect::<Vec<_>>().join(": "))), &["label", "expr"])
            }
            Some("assign") => (self.assign(element)?, &["location", "expr"]),
            Some("if") => (self.conditional(item, element, depth)?, &["cond"]),
            Some("cancel") => (self.cancel(element)?, &["sendid", "sendidexpr"]),
            Some("send") => return self.send(item, element),
            _ => {
                self.keep_unknown(item, element);
                return Ok(Lines::new());
            }
        };
        self.keep_other_attributes(item, element, attributes);
        Ok(lines)
    }

    fn assign(&self, element: Node) -> Result<Lines, Refusal> {
        let location = attribute(element, "location").unwrap_or_default();
        let variable = location.split(['.', '[']).next().unwrap_or_default();
        if self.data.get(variable).is_none() && !self.has_scripts {
            return Err(Refusal::Fails(format!("no <data> declares \"{variable}\"")));
        }
        Ok(self.data.assignment(location, &data::value(element)?)?)
    }

    fn conditional(&mut self, item: Id, element: Node<'a, 'a>, depth: usize) -> Result<Lines, Reason> {
        // A send may add levels of its own.
        if depth + 4 >= limits::NESTING {
            return Err("it is nested too deeply".to_owned());
        }
        let mut arms = vec![(element, Vec::new())];
        for child in element.children() {
            match (self.source.tag(child), arms.last_mut()) {
                (Some("elseif" | "else"), Some((last, _))) if last.tag_name().name() == "else" => {
                    return Err("it goes on after its <else>".to_owned());
                }
                (Some("elseif" | "else"), _) => arms.push((child, child.children().collect())),
                (_, arm) => arm.into_iter().for_each(|(_, nodes)| nodes.push(child)),
            }
        }
        let arms = arms.into_iter().map(|(head, nodes)| {
            let condition = (head.tag_name().name() != "else").then(|| self.condition(item, head));
            (condition, self.sequence(item, nodes, depth + 1))
        });
        Ok(branches(arms.collect()))
    }
}
