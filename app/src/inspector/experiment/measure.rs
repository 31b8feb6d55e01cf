//! Picking a measure, or a moment, from lists.

use std::mem::discriminant;

use egui::Ui;
use wits_model::experiment::{Gist, Measure, Moment};
use wits_model::testing::Sign;
use wits_model::{Id, Project};

use super::{Setting, pick};
use crate::widgets::sign;

/// A drop-down of sorts, each given by an example of it. Picking another sort gives its example.
fn sort<T: Clone>(ui: &mut Ui, width: f32, label: &str, value: &mut T, sorts: &[(T, &str)]) {
    let mut chosen = sorts.iter().position(|(it, _)| discriminant(it) == discriminant(value));
    if pick(ui, width, label, &mut chosen, sorts.iter().enumerate().map(|(nth, it)| (Some(nth), it.1))) {
        *value = sorts[chosen.unwrap_or_default()].0.clone();
    }
}

/// What has a number: the attributes of bodies, and the entries of the vocabulary.
fn numbers(project: &Project) -> impl Iterator<Item = (Id, String)> {
    let has_number = |id: &Id| matches!(sign::about(project, *id), Some(Sign::Value { .. }));
    let entries = project.vocabulary.ordered().into_iter().filter(move |it| has_number(&it.id));
    let attributes = project.all_attributes().map(|it| (it.id, format!("{}  (of its body)", it.name)));
    attributes.chain(entries.map(|it| (it.id, it.name.clone())))
}

pub fn picker(ui: &mut Ui, setting: Setting, label: &str, measure: &mut Measure) {
    let first = setting.everyone().first().map(|(id, _)| *id);
    let about = measure.moment().cloned().unwrap_or(Moment::Wins { who: first });
    let sorts = [
        (Measure::Whether(about.clone()), "Whether"),
        (Measure::TimeUntil(about.clone()), "Time until"),
        (Measure::TimeIn(about.clone()), "Time that"),
        (Measure::Times(about), "How often"),
        (Measure::Value { who: first, of: wits_model::scene::Attribute::HEALTH, gist: Gist::Last }, "A value"),
        (Measure::Count { tag: String::new(), gist: Gist::Last }, "A count"),
        (Measure::Length, "Length of the run"),
    ];
    sort(ui, if *measure == Measure::Length { 160.0 } else { 104.0 }, &format!("{label}: sort"), measure, &sorts);
    let gist = match measure {
        Measure::Value { who, of, gist } => {
            pick(ui, 180.0, &format!("{label}: value"), of, numbers(setting.project));
            let has_attribute = setting.project.attribute(*of).is_some();
            let objects = setting.project.usable_objects(setting.scene.id).into_iter().filter(|_| has_attribute);
            let named = setting.everyone().into_iter().chain(objects).map(|(id, name)| (Some(id), name));
            pick(ui, 120.0, &format!("{label}: who"), who, [(None, "the agents".to_owned())].into_iter().chain(named));
            gist
        }
        Measure::Count { tag, gist } => {
            let tags = setting.project.tags().into_values().map(|tag| (tag.to_owned(), tag));
            pick(ui, 150.0, &format!("{label}: tag"), tag, [(String::new(), "all bodies")].into_iter().chain(tags));
            gist
        }
        _ => return measure.moment_mut().into_iter().for_each(|it| moment(ui, setting, label, it)),
    };
    pick(ui, 120.0, &format!("{label}: when"), gist, Gist::ALL.map(|it| (it, it.words())));
}

pub fn moment(ui: &mut Ui, setting: Setting, label: &str, moment: &mut Moment) {
    let (project, everyone) = (setting.project, setting.everyone());
    match moment {
        Moment::Shows { who, .. } | Moment::Wins { who } => setting.who(ui, label, who, "someone"),
        Moment::Seen { who } => {
            _ = pick(ui, 120.0, &format!("{label}: who"), who, everyone.iter().map(|(id, name)| (*id, name)))
        }
    }
    let who = moment.who();
    let brain = setting
        .scene
        .agents
        .ordered()
        .into_iter()
        .find(|it| who.is_none_or(|who| who == it.id))
        .and_then(|it| it.brain);
    let graph = brain.and_then(|brain| project.brains.get(brain)).map(|brain| brain.root);
    let seen = who.or(everyone.first().map(|(id, _)| *id)).map(|who| (Moment::Seen { who }, "is seen"));
    let own: Vec<_> = [(Moment::Wins { who }, "wins")].into_iter().chain(seen).collect();
    let mut present = moment.sign_mut().cloned();
    let shown = own.iter().position(|(it, _)| discriminant(it) == discriminant(moment));
    let names: Vec<&str> = own.iter().map(|it| it.1).collect();
    match sign::picker_among(ui, project, label, (&names, shown), graph, &mut present) {
        Some(other) => *moment = own[other].0.clone(),
        None => {
            // A state or an event of the player's is seldom meant, since it often has no brain.
            let needs_brain = matches!(present, Some(Sign::Part(_) | Sign::Does(_) | Sign::Gets(_)));
            let who = who.filter(|who| !(needs_brain && shown.is_some() && *who == wits_model::scene::PLAYER));
            present.into_iter().for_each(|sign| *moment = Moment::Shows { who, sign })
        }
    }
}
