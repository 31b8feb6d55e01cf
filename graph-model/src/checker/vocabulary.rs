//! What can be wrong with names and with the vocabulary.

use crate::base::{Id, limits};
use crate::data::{Entry, EntryKind, Project, Type, Variable};
use crate::lookup::names::{self, Among};
use crate::problem::Problem;

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for (name, message) in names::faults(&names::all(project)) {
        let item = if let Among::Entry(entry) = name.among { entry } else { name.id };
        problems.push(Problem::error(project.graph_of(item).map(|graph| graph.id), item, message));
    }
    for entry in project.vocabulary.ordered() {
        problems.extend(fault(project, entry).map(|message| Problem::error(None, entry.id, message)));
    }
    let length = project.options.queue_length;
    if !(1..=limits::QUEUE_LENGTH).contains(&length) {
        let message =
            format!("An event queue holds 1 to {} events, and this project asks for {length}.", limits::QUEUE_LENGTH);
        problems.push(Problem::project_error(message));
    }
}

fn fault(project: &Project, entry: &Entry) -> Option<String> {
    let kind_of = |id: &Id| project.vocabulary.get(*id).filter(|entry| entry.owner.is_none()).map(|entry| &entry.kind);
    let mut types =
        entry.kind.variable().map(Variable::ty).into_iter().chain(entry.kind.fields().iter().map(|it| it.ty));
    let lacks_choice =
        |ty| matches!(ty, Type::Choice(choice) if !matches!(kind_of(&choice), Some(EntryKind::Choice(_))));
    let message = match &entry.kind {
        _ if types.any(lacks_choice) => "The choice that this picks from is missing. Give it another type.",
        _ if entry.owner.is_some_and(|graph| !project.graphs.contains(graph)) => {
            "The graph that this belongs to is missing."
        }
        EntryKind::Parameter(_) if entry.owner.is_none() => "A parameter must belong to a graph.",
        EntryKind::Parameter(variable) | EntryKind::Memory(variable) => return variable_fault(project, variable),
        _ if entry.owner.is_some() => "Only parameters and memory can belong to a graph.",
        EntryKind::Sense(variable) | EntryKind::Setting(variable) => return variable_fault(project, variable),
        EntryKind::Choice(options) if options.is_empty() => "A choice needs at least one option.",
        EntryKind::List(list) if !(1..=limits::LIST_LENGTH).contains(&list.most) => {
            return Some(format!(
                "A list holds 1 to {} records, and this asks for {}.",
                limits::LIST_LENGTH,
                list.most
            ));
        }
        EntryKind::List(list) if list.fields.iter().any(|field| field.ty == Type::Text) => "A list cannot hold text.",
        EntryKind::Event { carries } if !carries.iter().all(|id| matches!(kind_of(id), Some(EntryKind::Sense(_)))) => {
            "An event's values must land in senses."
        }
        EntryKind::Action(action)
            if !action.reports.iter().all(|id| matches!(kind_of(id), Some(EntryKind::Memory(_)))) =>
        {
            "An action's report must land in memory that the whole brain shares."
        }
        EntryKind::Action(action) if !action.lasting && !action.reports.is_empty() => {
            "Only a lasting action is reported on. Make this one lasting, or remove what it hands back."
        }
        _ => return None,
    };
    Some(message.to_owned())
}

fn variable_fault(project: &Project, variable: &Variable) -> Option<String> {
    let message = match variable {
        Variable::Number { default, .. } if !default.is_finite() => "The starting value must be a number.",
        Variable::Point(parts) if !parts.iter().all(|part| part.is_finite()) => "The starting point must be numbers.",
        Variable::Number { range: Some(range), .. }
            if range.min.partial_cmp(&range.max).is_none_or(|it| it.is_gt()) =>
        {
            "The range must run from a lower number to a higher one."
        }
        Variable::Number { default, range: Some(range), .. } if !(range.min..=range.max).contains(default) => {
            return Some(format!("The starting value {default} is outside the range {} to {}.", range.min, range.max));
        }
        Variable::Choice { choice, default: Some(default) }
            if project.vocabulary.get(*choice)?.kind.options().iter().all(|option| option.id != *default) =>
        {
            "The starting option is no longer among the options. Pick another."
        }
        _ => return None,
    };
    Some(message.to_owned())
}
