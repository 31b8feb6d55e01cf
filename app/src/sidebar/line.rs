//! What each line of the sidebar says.

use std::borrow::Cow;

use egui::Color32;
use foldhash::HashSet;
use wits_model::{Entry, EntryKind, Id};

use crate::Cx;
use crate::items::Section;
use crate::theme::Palette;

pub struct Line<'a> {
    pub id: Id,
    pub name: Cow<'a, str>,
    pub description: &'a str,
    pub detail: (String, Option<Color32>),
    pub stripe: Option<Color32>,
}

impl<'a> Line<'a> {
    fn new(id: Id, name: impl Into<Cow<'a, str>>, detail: impl Into<String>) -> Self {
        Self { id, name: name.into(), description: "", detail: (detail.into(), None), stripe: None }
    }

    pub fn all_of(section: Section, cx: &Cx<'a>, colors: &Palette) -> Vec<Self> {
        let project = cx.project;
        let carriers = project.vocabulary.iter().filter(|_| section == Section::Senses);
        let carried = carriers.flat_map(|entry| entry.kind.landings()).copied().collect();
        match section {
            Section::Graphs => (project.graphs.ordered().into_iter())
                .map(|graph| Self {
                    description: &graph.description,
                    stripe: Some(colors.kind(graph.body.kind())),
                    ..Self::new(graph.id, &graph.name, graph.body.kind().tag())
                })
                .collect(),
            Section::Brains => (project.brains.ordered().into_iter())
                .map(|brain| Self::new(brain.id, &brain.name, project.title(brain.root).unwrap_or_default()))
                .collect(),
            Section::Variants => (project.variants.ordered().into_iter())
                .map(|variant| {
                    let detail = match cx.live.and_then(|live| Some((live, live.variants.get(&variant.id)?))) {
                        Some((live, 1.0)) => (live.agent.clone(), Some(colors.running)),
                        Some((_, share)) => (format!("{:.0}%", share * 100.0), Some(colors.running)),
                        None => (crate::widgets::counted(variant.values.len(), "setting"), None),
                    };
                    Self { detail, description: &variant.description, ..Self::new(variant.id, &variant.name, "") }
                })
                .collect(),
            Section::Scenes => (project.scenes.ordered().into_iter())
                .map(|scene| {
                    Self::new(scene.id, &scene.name, if cx.focus.scene == Some(scene.id) { "open" } else { "" })
                })
                .collect(),
            Section::Bodies | Section::Objects => (project.kinds.ordered().into_iter())
                .filter(|kind| kind.physique().is_some() == (section == Section::Bodies))
                .map(|kind| Self {
                    description: &kind.description,
                    detail: (
                        crate::widgets::glyph(&kind.icon).unwrap_or_default().to_owned(),
                        kind.tint.map(|it| colors.tint(it)),
                    ),
                    ..Self::new(kind.id, &kind.name, "")
                })
                .collect(),
            Section::Attributes => (project.attributes.ordered().into_iter())
                .map(|it| {
                    let drift = if it.drift == 0.0 { String::new() } else { format!("{:+}/s", it.drift) };
                    Self { description: &it.description, ..Self::new(it.id, &it.name, drift) }
                })
                .collect(),
            Section::Tests => (project.tests.ordered().into_iter())
                .map(|test| {
                    let detail = match cx.marks.tests.get(&test.id) {
                        Some(true) => (crate::theme::icon::CHECK.to_owned(), Some(colors.running)),
                        Some(false) => ("fails".to_owned(), Some(colors.error)),
                        None => (String::new(), None),
                    };
                    Self { detail, description: &test.name, ..Self::new(test.id, &test.name, "") }
                })
                .collect(),
            Section::Experiments => {
                project.experiments.ordered().into_iter().map(|it| Self::new(it.id, &it.name, "")).collect()
            }
            Section::Meetings => {
                project.meetings.ordered().into_iter().map(|it| Self::new(it.id, it.title(), "")).collect()
            }
            _ => (section.entries(project, cx.focus.graph).into_iter())
                .map(|entry| Self {
                    description: &entry.description,
                    detail: detail(entry, cx, colors, &carried),
                    stripe: cx.marks.breakpoints.get(&entry.id).map(|_| colors.error),
                    ..Self::new(entry.id, &entry.name, "")
                })
                .collect(),
        }
    }
}

fn detail(entry: &Entry, cx: &Cx, colors: &Palette, carried: &HashSet<Id>) -> (String, Option<Color32>) {
    if cx.live.is_some_and(|live| live.running.contains(&entry.id)) {
        return ("running".to_owned(), Some(colors.running));
    }

    let is_in_game = cx.live.is_some_and(|live| live.is_in_game);
    let is_brains_own = matches!(entry.kind, EntryKind::Event { .. }) && !cx.project.comes_from_outside(entry.id);
    match (cx.live.and_then(|live| live.values.get(&entry.id)), &entry.kind) {
        (Some(value), _) => (value.clone(), Some(colors.text)),
        _ if cx.project.is_stand_in(entry) && !is_in_game && !is_brains_own && !carried.contains(&entry.id) => {
            ("stand-in".to_owned(), Some(colors.warning))
        }
        (_, EntryKind::Setting(variable)) => (variable.starting_value(cx.project), None),
        (_, kind) => (kind.variable().map_or("", |variable| variable.ty().noun()).to_owned(), None),
    }
}
