//! Picking from lists what a test or a breakpoint looks out for.

use egui::{Ui, vec2};
use wits_model::testing::{Comparison, Sign};
use wits_model::{EntryKind, Id, Part, Project, Role, Type, Variable};

use super::form;
use crate::theme::size;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Place,
    Link,
    Rule,
    Truth,
    Action,
    Event,
    Value,
    Count,
    Dead,
    Trouble,
}

const SORTS: [(Sort, &str); 10] = [
    (Sort::Place, "is in"),
    (Sort::Link, "takes"),
    (Sort::Rule, "runs the rule"),
    (Sort::Truth, "finds true"),
    (Sort::Action, "does"),
    (Sort::Event, "gets the event"),
    (Sort::Value, "has the value"),
    (Sort::Count, "the count of"),
    (Sort::Dead, "is dead"),
    (Sort::Trouble, "is in trouble"),
];

fn sort_of_part(part: &Part) -> Sort {
    match part.role() {
        Role::Place => Sort::Place,
        Role::Rule => Sort::Rule,
        Role::Truth => Sort::Truth,
        Role::Way | Role::Fitting => Sort::Link,
    }
}

fn sort_of(project: &Project, sign: &Sign) -> Sort {
    match sign {
        Sign::Part(part) => project.part(*part).map_or(Sort::Place, |part| sort_of_part(&part)),
        Sign::Does(_) => Sort::Action,
        Sign::Gets(_) => Sort::Event,
        Sign::Value { .. } | Sign::Choice { .. } => Sort::Value,
        Sign::Count { .. } => Sort::Count,
        Sign::Dead => Sort::Dead,
        Sign::Trouble => Sort::Trouble,
    }
}

/// The plainest sign that is about an item.
pub fn about(project: &Project, item: Id) -> Option<Sign> {
    let value = |is, number| Sign::Value { of: item, is, number };
    let sign = match project.vocabulary.get(item).map(|entry| (&entry.kind, entry.kind.variable())) {
        Some((EntryKind::Action(_), _)) => Sign::Does(item),
        Some((EntryKind::Event { .. }, _)) => Sign::Gets(item),
        Some((_, Some(Variable::Flag(_)))) => value(Comparison::Exactly, 1.0),
        Some((_, Some(Variable::Choice { .. }))) => {
            Sign::Choice { of: item, option: project.options_of(item).first()?.id }
        }
        Some((_, Some(Variable::Number { default, range, .. }))) => match range {
            Some(range) if *default >= range.max => value(Comparison::Under, range.min.midpoint(range.max)),
            Some(range) => value(Comparison::Over, default.midpoint(range.max)),
            None => value(Comparison::Over, *default),
        },
        Some(_) => value(Comparison::Over, 0.0),
        None if project.attribute(item).is_some() => value(Comparison::Over, 0.0),
        None => Sign::Part(item),
    };
    sign.exists_in(project).then_some(sign)
}

/// Something to begin with, from a graph if there is one.
pub fn first(project: &Project, graph: Option<Id>) -> Sign {
    let parts = graph.and_then(|graph| project.graphs.get(graph)).map(|graph| graph.body.parts()).unwrap_or_default();
    let part = parts.iter().find(|part| Sign::can_be(part) && matches!(sort_of_part(part), Sort::Place | Sort::Rule));
    part.map_or(Sign::Dead, |part| Sign::Part(part.id()))
}

/// All that a sign of one sort can be about, each with its name. They are made as they are read, since there may be
/// thousands.
fn subjects(project: &Project, sort: Sort) -> impl Iterator<Item = (Id, String)> {
    let of_parts = matches!(sort, Sort::Place | Sort::Link | Sort::Rule | Sort::Truth);
    let first = project.graphs.ordered().first().map(|graph| graph.id);
    let parts = project.graphs.ordered().into_iter().filter(move |_| of_parts).flat_map(move |graph| {
        let parts = graph.body.parts().into_iter().filter(move |part| Sign::can_be(part) && sort_of_part(part) == sort);
        parts.map(move |part| {
            let place = if Some(graph.id) != first { format!("  ({})", graph.name) } else { String::new() };
            (part.id(), format!("{}{place}", project.full_name(part.id())))
        })
    });
    let entries = project.vocabulary.ordered().into_iter().map(|entry| (entry.id, entry.name.clone()));
    let attributes = project.all_attributes().map(|it| (it.id, format!("{}  (of its body)", it.name)));
    let fits = move |(id, _): &(Id, String)| {
        !of_parts && about(project, *id).is_some_and(|sign| sort_of(project, &sign) == sort)
    };
    parts.chain(entries.chain(attributes).filter(fits))
}

fn sized(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(vec2(width, size::ROW), content);
}

/// A few drop-downs, for a row that wraps.
pub fn picker(ui: &mut Ui, project: &Project, label: &str, sign: &mut Sign) {
    let mut picked = Some(sign.clone());
    picker_among(ui, project, label, (&[], None), None, &mut picked);
    picked.into_iter().for_each(|picked| *sign = picked);
}

/// The same, with `others` at the top of its first list. One of those is `shown` while there is no sign. Gives the one
/// that has been picked. A sign that is newly picked is about `graph`, if it can be.
pub fn picker_among(
    ui: &mut Ui,
    project: &Project,
    label: &str,
    (others, shown): (&[&str], Option<usize>),
    graph: Option<Id>,
    sign: &mut Option<Sign>,
) -> Option<usize> {
    let present = sign.as_ref().map(|sign| sort_of(project, sign)).ok_or(shown);
    let blank = |sort: Sort| match sort {
        Sort::Count => Some(Sign::Count { tag: String::new(), is: Comparison::AtLeast, number: 1.0 }),
        Sort::Dead => Some(Sign::Dead),
        Sort::Trouble => Some(Sign::Trouble),
        _ => {
            let own = Some(first(project, graph)).filter(|sign| sort_of(project, sign) == sort);
            own.or_else(|| about(project, subjects(project, sort).next()?.0))
        }
    };
    let mut picked = present;
    sized(ui, 124.0, |ui| {
        let sorts = SORTS.into_iter().filter(|(it, _)| Ok(*it) == present || blank(*it).is_some());
        let others = others.iter().enumerate().map(|(nth, name)| (Err(Some(nth)), *name));
        form::dropdown(
            ui,
            &format!("{label}: what"),
            &mut picked,
            others.chain(sorts.map(|(it, name)| (Ok(it), name))),
        );
    });
    match picked {
        Err(other) => return other.filter(|_| picked != present),
        Ok(sort) if picked != present => *sign = blank(sort).or(Some(Sign::Dead)),
        Ok(_) => {}
    }
    sign.iter_mut().for_each(|sign| details(ui, project, label, sign));
    None
}

/// What follows from its sort.
fn details(ui: &mut Ui, project: &Project, label: &str, sign: &mut Sign) {
    let sort = sort_of(project, sign);
    if let Some(mut subject) = sign.subject() {
        let room = if sort == Sort::Value { 0.0 } else { ui.available_size_before_wrap().x - 2.0 * size::ROW };
        sized(ui, room.clamp(130.0, 300.0), |ui| {
            if form::dropdown(ui, &format!("{label}: which"), &mut subject, subjects(project, sort)) {
                *sign = about(project, subject).unwrap_or(Sign::Dead);
            }
        });
    }
    let is_flag =
        |of: Id| project.vocabulary.get(of).and_then(|it| it.kind.variable()).is_some_and(|it| it.ty() == Type::Flag);
    let value = &format!("{label}: value");
    if let Sign::Count { tag, .. } = sign {
        let tags = project.tags().into_values().map(|tag| (tag.to_owned(), tag));
        let tags = [(String::new(), "all bodies")].into_iter().chain(tags);
        sized(ui, 160.0, |ui| _ = form::dropdown(ui, &format!("{label}: tag"), tag, tags));
    }
    match sign {
        Sign::Value { of, is: Comparison::Exactly, number } if is_flag(*of) => {
            sized(ui, 70.0, |ui| _ = form::dropdown(ui, value, number, [(1.0, "yes"), (0.0, "no")]));
        }
        Sign::Value { is, number, .. } | Sign::Count { is, number, .. } => {
            sized(ui, 92.0, |ui| {
                _ = form::dropdown(ui, &format!("{label}: test"), is, Comparison::ALL.map(|it| (it, it.words())))
            });
            sized(ui, 70.0, |ui| form::number(ui, value, number, f32::MIN..=f32::MAX, ""));
        }
        Sign::Choice { of, option } => {
            let options = project.options_of(*of).iter().map(|it| (it.id, &it.name));
            sized(ui, 110.0, |ui| _ = form::dropdown(ui, value, option, options));
        }
        _ => {}
    }
}
