//! Bindings that do not hold, or hold only in part.

use crate::data::world::{Action, Binding};
use crate::data::{Entry, EntryKind, Project, WarningKind};
use crate::edit::Edit;
use crate::lookup::{Column, Link};
use crate::problem::Problem;

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for entry in project.vocabulary.ordered().into_iter().filter(|entry| entry.is_from_game()) {
        let row = match project.bindings.get(&entry.id) {
            Some(Binding::Sandbox { row, .. }) => Some(row.as_str()),
            Some(Binding::Blend { .. }) => Some(Action::Blend.row().name()),
            Some(Binding::StandIn(_)) | None => None,
        };
        match (project.link(entry), row) {
            (Some(link), _) if link.is_blend() => problems.extend(lacks_ends(project, entry, link)),
            (Some(link), _) => problems.extend(lacks_item(project, entry, link).or(lacks_column(project, entry))),
            (None, Some(row)) => {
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

fn lacks_ends(project: &Project, entry: &Entry, link: Link) -> Option<Problem> {
    if link.variants[0] != link.variants[1] {
        return None;
    }
    let message = format!("Choose two different variants for {} to blend, under In the sandbox.", entry.name);
    let problem = WarningKind::Unbound.on(None, entry.id, message);
    Some(match Binding::widest_blend(project, link.tag) {
        blend @ Binding::Blend { from, to: to @ Some(_), .. } => {
            let label = format!("From {} to {}", project.variant_name(from), project.variant_name(to));
            problem.with_fix(label, vec![Edit::Bind { entry: entry.id, binding: Some(blend) }])
        }
        _ => problem,
    })
}

fn lacks_column(project: &Project, entry: &Entry) -> Option<Problem> {
    let EntryKind::List(list) = &entry.kind else { return None };
    let field = list.fields.iter().find(|field| Column::bound_to(field, project).is_none())?;
    let message = format!(
        "The sandbox has no {} called {}, so it leaves that column of {} blank. It fills a number that is named after \
         an attribute, and a flag that is named after a tag.",
        field.ty.noun(),
        field.name,
        entry.name
    );
    Some(WarningKind::Unbound.on(None, entry.id, message))
}
