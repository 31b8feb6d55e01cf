//! What the window shows while no project is open.

use std::path::PathBuf;

use egui::{Align, Color32, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use wits_model::GraphKind;

use super::panes::{Panes, pane};
use super::top_bar::{self, Menus};
use crate::Command;
use crate::files::{Next, recent};
use crate::theme::{self, icon, size};
use crate::widgets::{self, ListRow, form};

const WIDTH: f32 = 860.0;
const COLUMNS: usize = 3;
const TILE_HEIGHT: f32 = 84.0;
const TILE_GAP: f32 = 12.0;

pub enum Choice {
    Command(Command),
    Begin(Next),
    Open(PathBuf),
}

struct Tile<'a> {
    icon: &'a str,
    color: Color32,
    title: String,
    about: &'a str,
}

pub fn show(ui: &mut Ui) -> Option<Choice> {
    let (colors, bar) = (theme::colors(ui), Panes::of(ui).top_bar);
    let top = &mut pane(ui, "top bar", bar, colors.panel);
    let command = Menus::of(None).show(&mut top_bar::row(top, "menus", bar, Layout::left_to_right(Align::Center)));

    let body = ui.max_rect().with_min_y(bar.bottom());
    let chosen = widgets::scrolling(&mut pane(ui, "start", body, colors.canvas), "start", |ui| {
        ui.add_space(((body.height() - 640.0) / 2.5).max(0.0));
        let width = WIDTH.min(ui.available_width());
        let column = ui.available_rect_before_wrap().shrink2(vec2((ui.available_width() - width) / 2.0, 0.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), offers).inner
    });
    chosen.or(command.map(Choice::Command))
}

fn offers(ui: &mut Ui) -> Option<Choice> {
    let colors = theme::colors(ui);
    ui.label(RichText::new("Wits").font(theme::bold(size::TITLE)));
    let motto = "Draw how a character thinks, play against it, and export it to your game.";
    ui.label(RichText::new(motto).size(size::HEADING).color(colors.quiet));
    ui.add_space(TILE_GAP);

    form::section(ui, "New project");
    let kinds = GraphKind::ALL.map(|kind| Tile {
        icon: widgets::kind_icon(kind),
        color: colors.kind(kind),
        title: format!("New {}", kind.noun()),
        about: widgets::kind_purpose(kind),
    });
    let mut chosen = tiles(ui, &kinds).map(|position| Choice::Begin(Next::blank(GraphKind::ALL[position])));

    form::section(ui, "Samples to play and take apart");
    let samples = wits_project::samples();
    let tile = |sample: &wits_project::Sample| Tile {
        icon: icon::PLAY_CIRCLE,
        color: colors.running,
        title: sample.title.to_owned(),
        about: sample.description,
    };
    if let Some(position) = tiles(ui, &samples.iter().map(tile).collect::<Vec<_>>()) {
        chosen = Some(Choice::Begin(Next::project(samples[position].project(), samples[position].name)));
    }

    form::section(ui, "Your projects");
    ui.horizontal(|ui| {
        if ui.button(Command::Open.label()).on_hover_text(Command::Open.tooltip(ui)).clicked() {
            chosen = Some(Choice::Command(Command::Open));
        }
        form::help(ui, "Or drop a .wits or .scxml file on this window.");
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    for path in recent::all(ui) {
        let [name, folder] = [path.file_name(), path.parent().map(|folder| folder.as_os_str())]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        if ListRow::new(&name).detail(&folder, None).show(ui).clicked() {
            chosen = Some(Choice::Open(path.clone()));
        }
    }
    chosen
}

/// Gives the position of the one clicked.
fn tiles(ui: &mut Ui, tiles: &[Tile]) -> Option<usize> {
    let step = vec2((ui.available_width() + TILE_GAP) / COLUMNS as f32, TILE_HEIGHT + TILE_GAP);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), step.y * tiles.len().div_ceil(COLUMNS) as f32));
    tiles.iter().enumerate().fold(None, |clicked, (position, tile)| {
        let corner = area.min + step * vec2((position % COLUMNS) as f32, (position / COLUMNS) as f32);
        tile.show(ui, Rect::from_min_size(corner, step - egui::Vec2::splat(TILE_GAP))).then_some(position).or(clicked)
    })
}

impl Tile<'_> {
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let (colors, painter) = (theme::colors(ui), ui.painter());
        let response = ui.interact(rect, ui.id().with(&self.title), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &self.title));
        let lit = response.hovered() || response.has_focus();
        let (fill, edge) = if lit { (colors.card, self.color) } else { (colors.panel, colors.border) };
        painter.rect(rect, size::CARD_RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        painter.text(
            rect.min + vec2(26.0, 23.0),
            egui::Align2::CENTER_CENTER,
            self.icon,
            theme::sans(22.0),
            self.color,
        );
        let width = rect.width() - 58.0;
        let title = widgets::one_line(ui, &self.title, theme::bold(size::TEXT + 1.0), colors.text, width);
        painter.galley(rect.min + vec2(48.0, 13.0), title, colors.text);
        let mut about = egui::text::LayoutJob::simple(self.about.into(), theme::sans(size::SMALL), colors.quiet, width);
        about.wrap.max_rows = 3;
        painter.galley(rect.min + vec2(48.0, 33.0), painter.layout_job(about), colors.quiet);
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}
