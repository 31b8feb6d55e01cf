//! What the window shows while no project is open.

use std::path::PathBuf;

use egui::{Align, Layout, RichText, Ui, UiBuilder, vec2};
use wits_model::GraphKind;
use wits_project::Sample;

use super::dock::{bar_and_room, pane};
use super::tile::{self, Face, Tile};
use super::top_bar::{self, Menus};
use crate::Command;
use crate::theme::{self, size};
use crate::widgets::{self, ListRow, form};

const WIDTH: f32 = 1180.0;
const HEIGHT: f32 = 780.0;
const OWN_COLUMN: f32 = 290.0;
const GUTTER: f32 = 32.0;

pub enum Choice {
    Command(Command),
    Blank(GraphKind),
    Sample(Sample),
    Open(PathBuf),
}

pub fn show(ui: &mut Ui, recent: &[PathBuf]) -> Option<Choice> {
    let (colors, (bar, room)) = (theme::colors(ui), bar_and_room(ui));
    let top = &mut pane(ui, "top bar", bar, colors.panel);
    let command = Menus::of(None).show(&mut top_bar::row(top, "menus", bar, Layout::left_to_right(Align::Center)));

    let chosen = widgets::scrolling(&mut pane(ui, "start", room, colors.canvas), "start", |ui| {
        ui.add_space(((room.height() - HEIGHT) / 2.5).max(0.0));
        let width = WIDTH.min(ui.available_width() - 2.0 * size::GAP);
        let column = ui.available_rect_before_wrap().shrink2(vec2((ui.available_width() - width) / 2.0, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| offers(ui, recent)).inner
    });
    chosen.or(command.map(Choice::Command))
}

fn offers(ui: &mut Ui, recent: &[PathBuf]) -> Option<Choice> {
    ui.horizontal(|ui| {
        tile::logo(ui, 52.0);
        ui.add_space(size::GAP);
        ui.label(RichText::new("Wits").font(theme::bold(size::TITLE)));
        ui.add_space(size::GAP);
        let motto = "Draw how a character thinks, play against it, and export it to your game.";
        ui.label(RichText::new(motto).size(size::HEADING).color(theme::colors(ui).quiet));
    });
    ui.add_space(size::GAP);
    let rest = ui.available_rect_before_wrap();
    let left = rest.with_max_x(rest.left() + OWN_COLUMN);
    let own = ui.scope_builder(UiBuilder::new().id_salt("own").max_rect(left), |ui| own_projects(ui, recent)).inner;
    let right = rest.with_min_x(left.right() + GUTTER);
    let sample = ui.scope_builder(UiBuilder::new().id_salt("samples").max_rect(right), samples).inner;
    own.or(sample.map(Choice::Sample))
}

fn own_projects(ui: &mut Ui, recent: &[PathBuf]) -> Option<Choice> {
    form::section(ui, "New project");
    let kinds = GraphKind::ALL.map(|kind| Tile {
        face: Face::Kind(kind),
        title: format!("New {}", kind.noun()),
        about: crate::kinds::about(kind).purpose,
    });
    // Whoever has projects of their own needs room for those more than to be told what each kind is for.
    let mut chosen = tile::grid(ui, &kinds, 1, if recent.is_empty() { 68.0 } else { 40.0 })
        .map(|position| Choice::Blank(GraphKind::ALL[position]));

    form::section_with(ui, "Your projects", |ui| {
        if widgets::chip(ui, Command::Open.label()).on_hover_text(Command::Open.tooltip(ui)).clicked() {
            chosen = Some(Choice::Command(Command::Open));
        }
    });
    if recent.is_empty() {
        form::help(
            ui,
            "Those that you open or save are listed here. You can also drop a .wits file, an .scxml file, a behaviour tree's .xml or a table of rules or examples on this window.",
        );
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for path in recent {
        let [name, folder] = [path.file_name(), path.parent().and_then(|folder| folder.file_name())]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        if ListRow::new(&name).detail(&folder, None).show(ui).on_hover_text(path.to_string_lossy()).clicked() {
            chosen = Some(Choice::Open(path.clone()));
        }
    }
    chosen
}

fn samples(ui: &mut Ui) -> Option<Sample> {
    let (lessons, samples): (Vec<Sample>, Vec<Sample>) = wits_project::samples().iter().partition(|it| it.is_lesson());
    let shelves =
        [("Lessons, a minute each", lessons, 150.0, 140.0), ("Samples to play and take apart", samples, 190.0, 150.0)];
    shelves.into_iter().fold(None, |chosen, (title, samples, width, height)| {
        form::section(ui, title);
        let tile = |sample: &Sample| Tile {
            face: Face::Picture(*sample),
            title: sample.title.to_owned(),
            about: sample.description,
        };
        let columns = ((ui.available_width() / width) as usize).clamp(1, samples.len().max(1));
        tile::grid(ui, &samples.iter().map(tile).collect::<Vec<_>>(), columns, height).map(|it| samples[it]).or(chosen)
    })
}
