//! Bindings that do not hold, or hold only in part.

use super::{Binding, Column, Link};
use crate::{Edit, Entry, EntryKind, Problem, Project, WarningKind};

pub(crate) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for entry in project.vocabulary.ordered().into_iter().filter(|entry| entry.is_from_game()) {
        match (project.link(entry), project.bindings.get(&entry.id)) {
            (Some(link), _) => problems.extend(lacks_item(project, entry, link).or(lacks_column(project, entry))),
            (None, Some(Binding::Sandbox { row, .. })) => {
                let message = format!("{} does not fit the sandbox's {row}, so it is a stand-in.", entry.name);
                let unbind = Edit::Bind { entry: entry.id, binding: None };
                problems.push(WarningKind::Unbound.on(None, entry.id, message).with_fix("Unbind it", vec![unbind]));
            }
            (None, _) => {}
        }
    }
}

fn lacks_item(project: &Project, entry: &Entry, link: Link) -> Option<Problem> {
    let needs = link.row.needs.filter(|_| link.item.is_none())?;
    let message = format!("Choose the {} that {} is for, under In the sandbox.", needs.noun(), entry.name);
    let problem = WarningKind::Unbound.on(None, entry.id, message);
    Some(project.candidates(needs).into_iter().rev().take(3).fold(problem, |problem, item| {
        let binding = Some(Binding::to(link.row, link.tag, Some(item)));
        problem.with_fix(format!("Use {}", project.name_of(item)), vec![Edit::Bind { entry: entry.id, binding }])
    }))
}

fn lacks_column(project: &Project, entry: &Entry) -> Option<Problem> {
    let EntryKind::List(list) = &entry.kind else { return None };
    let field = list.fields.iter().find(|field| Column::bound_to(field, project).is_none())?;
    let message = format!(
        "The sandbox has no {} called {}, so it leaves that column of {} blank. Add an attribute of that name.",
        field.ty.noun(),
        field.name,
        entry.name
    );
    Some(WarningKind::Unbound.on(None, entry.id, message))
}
