//! The scene, lit where the runs went.

use egui::{Mesh, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_lab::stats::amount;
use wits_lab::sweep::Layer;
use wits_model::experiment::Unit;
use wits_model::scene::Cell;

use super::findings::Findings;
use crate::play::ground_color;
use crate::theme;
use crate::widgets::form;

/// A larger ground is drawn from this many of its cells along a side.
const MOST_CELLS: f32 = 128.0;

pub fn show(ui: &mut Ui, findings: &mut Findings) {
    let (colors, runs) = (theme::colors(ui), findings.results.seeds.count() as f64);
    let heat = &findings.results.combinations[findings.view.combination].heat;
    let Some(scene) = findings.sweep.project().scenes.get(findings.sweep.experiment().scene) else { return };
    let is_lit = |layer: &Layer| heat.layer(*layer).iter().any(|count| *count > 0);
    let Some(mut layer) = findings.view.layer.into_iter().chain(Layer::ALL).find(is_lit) else { return };
    let title = |layer: Layer| match layer {
        Layer::Player => "Where the player is",
        Layer::Agents => "Where the agents are",
        Layer::Deaths => "Where anyone dies",
    };
    if form::dropdown(ui, "Heat map", &mut layer, Layer::ALL.into_iter().filter(is_lit).map(|it| (it, title(it)))) {
        findings.view.layer = Some(layer);
    }
    let (ground, counts) = (&scene.ground, heat.layer(layer));
    let metres = vec2(ground.width() as f32, ground.height() as f32);
    let scale = ((ui.available_size() - vec2(0.0, 40.0)).max(vec2(40.0, 40.0)) / metres).min_elem();
    let (rect, response) = ui.allocate_exact_size(metres * scale, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, format!("Heat map of {}", scene.name)));
    let square = |x: f32, y: f32, side: f32| {
        Rect::from_min_size(rect.min + vec2(x, y) * scale, vec2(side, side) * scale).intersect(rect)
    };

    let (mut mesh, stride) = (Mesh::default(), (metres.max_elem() / MOST_CELLS).ceil() as usize);
    mesh.add_colored_rect(rect, colors.floor);
    for (x, y) in
        (0..ground.height()).step_by(stride).flat_map(|y| (0..ground.width()).step_by(stride).map(move |x| (x, y)))
    {
        if ground.cell(x, y) != Cell::Floor {
            mesh.add_colored_rect(square(x as f32, y as f32, stride as f32), ground_color(ground.cell(x, y), colors));
        }
    }
    let most = counts.iter().copied().max().unwrap_or(1);
    for (position, count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        // By the root, or the places where everybody starts would be all that shows.
        let warmth = (*count as f32 / most as f32).sqrt();
        let [x, y] = [position % heat.columns, position / heat.columns].map(|it| it as f32 * heat.metres);
        let color = colors.error.lerp_to_gamma(colors.warning, warmth).gamma_multiply((0.12 + 1.5 * warmth).min(1.0));
        mesh.add_colored_rect(square(x, y, heat.metres), color);
    }
    ui.painter().rect_filled(rect.expand(2.0), 3.0, colors.wall);
    ui.painter().add(mesh);
    let unit = Unit::Named(if layer == Layer::Deaths { "deaths" } else { "s" }.to_owned());
    let in_a_run = |count: u64| format!("{} a run", amount(layer.amount(count) / runs, &unit));
    if let Some(at) = response.hover_pos().map(|at| (at - rect.min) / scale / heat.metres) {
        let count = counts[(at.y as usize).min(heat.rows - 1) * heat.columns + (at.x as usize).min(heat.columns - 1)];
        response.on_hover_text_at_pointer(in_a_run(count));
    }
    form::help(ui, &format!("The hottest square has {}.", in_a_run(most)));
}
