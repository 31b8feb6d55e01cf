//! A `run` line, read for the card that shows it.

use crate::data::graph::Graph;
use crate::data::{Entry, Project};
use crate::syntax::{Line, Parser};

/// The graph that a line runs, and what it gives to each of that graph's parameters.
pub struct GraphUse<'a> {
    pub graph: &'a Graph,
    /// Every parameter, with its argument as written. None where it is left to its default.
    pub arguments: Vec<(&'a Entry, Option<&'a str>)>,
}

impl<'a> GraphUse<'a> {
    /// None for any other line, and for one whose arguments do not fit the parameters.
    pub fn of(project: &'a Project, line: &'a str) -> Option<Self> {
        let Line::Run { graph, arguments: given } = Parser::new(line, 0..line.len()).line().ok()? else { return None };
        let graph = project.graphs.iter().find(|it| it.name == graph.text)?;
        let mut arguments: Vec<_> = project.parameters(graph.id).into_iter().map(|entry| (entry, None)).collect();
        for (position, given) in given.iter().enumerate() {
            let (_, argument) = match &given.label {
                Some(label) => arguments.iter_mut().find(|(parameter, _)| parameter.name == label.text)?,
                None => arguments.get_mut(position)?,
            };
            if argument.replace(line.get(given.value.span.clone())?).is_some() {
                return None;
            }
        }
        Some(Self { graph, arguments })
    }
}
