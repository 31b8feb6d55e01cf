//! The large buttons of the start screen.

use std::sync::Arc;

use egui::emath::RectTransform;
use egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use wits_layout::fonts::Style;
use wits_layout::{Drawing, Shape};
use wits_model::GraphKind;
use wits_project::Sample;

use crate::theme::{self, size};
use crate::widgets;

const GAP: f32 = 12.0;
/// The room for the words under a picture.
const WORDS: f32 = 72.0;

pub struct Tile<'a> {
    pub face: Face,
    pub title: String,
    pub about: &'a str,
}

#[derive(Clone, Copy)]
pub enum Face {
    Kind(GraphKind),
    /// Its first graph, in small.
    Picture(Sample),
}

/// Gives the position of the one clicked.
pub fn grid(ui: &mut Ui, tiles: &[Tile], columns: usize, height: f32) -> Option<usize> {
    let step = vec2((ui.available_width() + GAP) / columns as f32, height + GAP);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), step.y * tiles.len().div_ceil(columns) as f32));
    tiles.iter().enumerate().fold(None, |clicked, (position, tile)| {
        let corner = area.min + step * vec2((position % columns) as f32, (position / columns) as f32);
        tile.show(ui, Rect::from_min_size(corner, step - Vec2::splat(GAP))).then_some(position).or(clicked)
    })
}

impl Tile<'_> {
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let (colors, painter) = (theme::colors(ui), ui.painter());
        let response = ui.interact(rect, ui.id().with(&self.title), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &self.title));
        let lit = response.hovered() || response.has_focus();
        let (fill, edge) = if lit { (colors.card, colors.selected) } else { (colors.panel, colors.border) };
        painter.rect(rect, size::CARD_RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let corner = match self.face {
            Face::Kind(kind) => {
                let (at, mark) = (rect.min + vec2(26.0, 21.0), crate::kinds::about(kind).icon);
                painter.text(at, Align2::CENTER_CENTER, mark, theme::sans(22.0), colors.kind(kind));
                rect.min + vec2(48.0, 11.0)
            }
            Face::Picture(sample) => {
                let frame = rect.with_max_y(rect.bottom() - WORDS).shrink(5.0);
                painter.rect_filled(frame, size::RADIUS, colors.canvas);
                picture(ui, sample, frame.shrink(8.0));
                frame.left_bottom() + vec2(7.0, 8.0)
            }
        };
        let width = rect.right() - corner.x - 10.0;
        painter.galley(
            corner,
            widgets::one_line(ui, &self.title, theme::bold(size::TEXT + 1.0), colors.text, width),
            colors.text,
        );
        let mut about = egui::text::LayoutJob::simple(self.about.into(), theme::sans(size::SMALL), colors.quiet, width);
        about.wrap.max_rows = if matches!(self.face, Face::Kind(_)) { 2 } else { 3 };
        let about = painter.layout_job(about);
        let response = if corner.y + 20.0 + size::SMALL < rect.bottom() {
            painter.galley(corner + vec2(0.0, 20.0), about, colors.quiet);
            response
        } else {
            response.on_hover_text(self.about)
        };
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}

fn picture(ui: &Ui, sample: Sample, frame: Rect) {
    let draw = || {
        let project = sample.project();
        project.graphs.ordered().first().map(|graph| (graph.body.kind(), Arc::new(Drawing::of(&project, graph))))
    };
    let id = egui::Id::new(("picture", sample.name));
    let Some((kind, drawing)) = ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, draw).clone()) else { return };
    let drawn =
        drawing.nodes.iter().map(|node| node.rect).chain(drawing.links.iter().map(|it| Rect::from_points(&it.points)));
    let bounds = drawn.fold(Rect::NOTHING, Rect::union);
    let scale = (frame.size() / bounds.size()).min_elem().min(0.6);
    let small = RectTransform::from_to(bounds, Rect::from_center_size(frame.center(), bounds.size() * scale));
    let (colors, painter) = (theme::colors(ui), ui.painter_at(frame.expand(2.0)));
    for node in drawing.nodes.iter().filter(|node| node.shape == Shape::Container) {
        let (rect, fill) = (small.transform_rect(node.rect), colors.floor_at(drawing.depth(node)));
        painter.rect(rect, 3.0, fill, Stroke::new(1.0, colors.border), StrokeKind::Inside);
    }
    for link in drawing.links.iter().filter(|link| !link.is_shy && link.sway.is_none_or(|sway| sway.abs() > 0.4)) {
        painter.line(link.points.iter().map(|point| small * *point).collect(), Stroke::new(1.0, colors.wire));
    }
    for node in drawing.nodes.iter().filter(|node| node.shape != Shape::Container) {
        let (rect, color) = (small.transform_rect(node.rect), colors.washed(colors.kind(kind), node.tint, 1.0));
        painter.rect(
            rect,
            3.0,
            colors.card.lerp_to_gamma(color, 0.18),
            Stroke::new(1.0, color.gamma_multiply(0.7)),
            StrokeKind::Inside,
        );
        let fits = (rect.width() - 6.0) / Style::Title.width(&node.card.title).max(1.0) * Style::Title.size();
        let font = fits.min(rect.height() - 3.0).min(10.0).floor();
        if font >= 7.0 {
            painter.text(rect.center(), Align2::CENTER_CENTER, &node.card.title, theme::bold(font), colors.text);
        }
    }
}

pub fn logo(ui: &mut Ui, side: f32) {
    let id = egui::Id::new("logo");
    let texture = ui.data(|data| data.get_temp::<egui::TextureHandle>(id)).unwrap_or_else(|| {
        let options = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        let texture = ui.load_texture("logo", egui::ColorImage::from(theme::app_icon()), options);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter().image(texture.id(), rect, Rect::from_min_size(egui::Pos2::ZERO, Vec2::ONE), Color32::WHITE);
}
